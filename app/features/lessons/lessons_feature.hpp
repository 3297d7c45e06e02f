#pragma once

#include "audit/audit.hpp"
#include "features/lessons/lesson.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// A lesson being taken.
struct LessonRun {
    Lesson lesson;

    /// The overlay that the user had on, if any.
    std::string_view own_overlay;
    std::size_t step = 0;
    bool is_solved = false;
    bool shows_hint = false;
    /// The last answer given to a question, and a remark on the last try.
    std::optional<std::size_t> chosen;
    std::string remark;
    /// The formulas that the learner has begun, by their lesson and step.
    std::map<std::pair<std::string, std::size_t>, std::vector<FormulaSource>> drafts;
    /// The audit that marks a formula, and that formula.
    std::optional<std::pair<FormulaSource, Job<AuditReport>>> marking;

    [[nodiscard]] const LessonStep& current() const { return lesson.steps[step]; }
};

/// The course, and teachers' lessons. A lesson drives the other features through their actions, and lays
/// its own settings over the user's.
class LessonsFeature final : public Feature {
public:
    /// It lasts no longer than the workbench's staging.
    std::unique_ptr<LessonRun> lesson;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
};

/// Null outside a lesson.
[[nodiscard]] inline LessonRun* lesson_of(const Workbench& workbench) {
    return workbench.feature<LessonsFeature>().lesson.get();
}

}  // namespace graze
