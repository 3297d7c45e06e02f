#pragma once

#include "base/job.hpp"
#include "features/lessons/builder/step_check.hpp"

// A lesson being built, and the edits that the builder makes to a step.

namespace graze {

struct LessonDraft {
    Lesson lesson;
    std::size_t step = 0;
    /// The canvas shows the step's solution, and not its start.
    bool shows_solution = false;
    /// The teacher's own formulas, which would give a task away. They are offered as its solution.
    std::vector<FormulaSource> own_formulas;

    /// Empty until it has a file.
    std::string path;
    /// As it was last saved, and as it was last copied for recovery.
    Lesson saved;
    Lesson copied;

    /// The version of the document that the step was last taken from.
    std::uint64_t canvas_version = 0;
    LessonStep checked;
    std::optional<Job<StepCheck>> check;
    /// Each trial is by another student.
    std::size_t trials = 0;

    [[nodiscard]] LessonStep& current() { return lesson.steps[step]; }
    [[nodiscard]] const LessonStep& current() const { return lesson.steps[step]; }
};

enum class TaskKind { move, predict, choose, number, write, find_fault, look };
inline constexpr std::array<std::string_view, 7> task_kind_names{
    "moves or resizes A", "predicts the verdict",      "picks an answer",        "types a number",
    "writes a formula",   "finds a formula's mistake", "only reads and explores"};

[[nodiscard]] TaskKind task_kind(const LessonStep& step);
/// Gives the step the usual goal of that kind, in place of its own.
void set_task_kind(LessonStep& step, TaskKind kind, const std::vector<FormulaSource>& own_formulas);
/// Also rewords the task, unless the teacher has.
void set_wanted_verdict(LessonStep& step, Verdict verdict);

/// The visible shapes of `scene` as a step has them: numbered from 0, with `first` ahead of the others.
[[nodiscard]] Scene scene_for_step(const Scene& scene, const std::vector<ShapeId>& first);
void take_as_start(LessonStep& step, const Scene& scene);
/// What the solution changes is what the student may change.
void take_as_solution(LessonStep& step, const Scene& scene, double speed);
// Whether A must end where the solution has it, or on the same side of B.
void ask_for_place(LessonStep& step, bool is_asked);
void ask_for_side(LessonStep& step, bool is_asked);

/// Over a few grid steps on each side of what it is now.
void vary_number(LessonStep& step, const std::string& name);

/// The reason for a wrong choice, counted from 0.
[[nodiscard]] std::string reason_for_choice(const LessonStep& step, std::size_t choice);
void set_reason_for_choice(LessonStep& step, std::size_t choice, const std::string& text);
void remove_choice(LessonStep& step, std::size_t choice);

/// Puts `word` in the list, or takes it out.
void set_word(std::vector<std::string>& words, std::string_view word, bool is_in);
/// An id that none of the lesson's steps has, nor is likely to be in another lesson.
[[nodiscard]] std::string fresh_step_id(const Lesson& lesson);

/// Checks the step as it would be read back from a file.
[[nodiscard]] StepCheck check_draft_step(const LessonStep& step, Progress* progress = nullptr);
/// The copy for students.
[[nodiscard]] Lesson as_handout(Lesson lesson);

}  // namespace graze
