#pragma once

#include "canvas/camera.hpp"
#include "course/lesson.hpp"
#include "editor/document.hpp"
#include "editor/settings.hpp"

namespace graze {

/// A lesson being taken. The user's own work waits inside it, untouched.
struct LessonRun {
    Lesson lesson;
    Document own_document;
    Camera own_camera;
    Settings own_settings;

    std::size_t step = 0;
    bool is_solved = false;
    bool shows_hint = false;
    /// The last answer given to a question, and a remark on the last try.
    std::optional<std::size_t> chosen;
    std::string remark;
    /// The formulas that the learner has begun, by their lesson and step.
    std::map<std::pair<std::string, std::size_t>, std::vector<FormulaSource>> drafts;

    [[nodiscard]] const LessonStep& current() const { return lesson.steps[step]; }
    [[nodiscard]] bool hides_verdict() const { return !current().goal.choices.empty() && !is_solved; }
};

}  // namespace graze
