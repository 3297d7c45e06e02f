#pragma once

#include "features/lessons/builder/draft.hpp"
#include "features/lessons/marking/class_marks.hpp"
#include "features/lessons/running/lesson_run.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// The course, teachers' lessons, homework and the lesson builder. A lesson drives the other features through
/// their actions, and lays its own settings over the user's.
class LessonsFeature final : public Feature {
public:
    /// It lasts no longer than the workbench's staging.
    std::unique_ptr<LessonRun> lesson;
    /// The overlay that the user had on before the staging, if any. Empty outside one.
    std::optional<std::string_view> own_overlay;

    /// An assignment that waits for its student's name.
    struct Offer {
        Lesson lesson;
        std::string folder;
        std::string student;
    } offer;

    /// It is kept when the builder is left.
    std::unique_ptr<LessonDraft> draft;
    bool is_building = false;

    std::optional<Job<ClassMarks>> class_marks;
    std::string marked_folder;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    bool watch(Workbench& workbench) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
};

/// Null outside a lesson.
[[nodiscard]] inline LessonRun* lesson_of(const Workbench& workbench) {
    return workbench.feature<LessonsFeature>().lesson.get();
}

/// Null unless the builder has the canvas.
[[nodiscard]] inline LessonDraft* draft_of(const Workbench& workbench) {
    const auto& lessons = workbench.feature<LessonsFeature>();
    return lessons.is_building && !lessons.lesson ? lessons.draft.get() : nullptr;
}

}  // namespace graze
