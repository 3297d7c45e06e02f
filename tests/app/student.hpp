#pragma once

#include <thread>

#include "app/simulated_user.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/lessons/running/task_commands.hpp"
#include "features/motion/motion_commands.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/framing.hpp"

namespace graze {

inline const Lesson& course_lesson(const std::string& id) {
    const auto found = std::ranges::find(course(), "course-" + id, &Lesson::id);
    if (found == course().end()) throw std::logic_error("the course has no lesson " + id);
    return *found;
}

/// Someone taking a lesson.
struct Student : SimulatedUser {
    using SimulatedUser::SimulatedUser;

    void go_to(const std::string& lesson_id, const std::string& step_id) {
        const Lesson& lesson = course_lesson(lesson_id);
        start_lesson(workbench, lesson,
                     static_cast<std::size_t>(std::ranges::find(lesson.steps, step_id, &LessonStep::id) -
                                              lesson.steps.begin()));
        resize_canvas(workbench, {800, 600}, 1);
    }

    [[nodiscard]] LessonRun& run() const { return *lesson_of(workbench); }

    /// Runs frames as the window does, for up to ten seconds of play.
    bool is_done() {
        resize_canvas(workbench, {800, 600}, 1);
        for (int frame = 0; frame == 0 || (frame < 600 && workbench.playback && !run().task.is_solved);
             ++frame) {
            advance_motion(workbench, 1.0 / 60);
            while (check_task(workbench)) std::this_thread::yield();
        }
        return run().task.is_solved;
    }
    /// What they are told about a task that is not done.
    std::string told() { return is_done() ? "done" : run().task.remark; }

    void type_field(const char* key, const char* value) { set_field(workbench, shape_a, key, value); }
    void type_formula(const std::string& text) {
        FormulaSource formula = scene().formulas().empty()
                                    ? formula_of(run().current).value_or(FormulaSource())
                                    : scene().formulas().front();
        formula.text = text;
        edit_formula(workbench, formula);
    }
    void type_answer(const std::string& text) {
        run().task.typed = text;
        hand_in_try(workbench);
    }
};

}  // namespace graze
