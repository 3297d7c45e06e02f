#include "features/lessons/running/lesson_commands.hpp"

#include <fmt/format.h>

#include "features/lessons/builder/builder_commands.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/file_choice.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/running/stage.hpp"
#include "features/lessons/running/task_commands.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// The step as it begins.
void stage_current(Workbench& workbench, LessonRun& run) {
    run.task = {};
    run.task.is_solved = !run.current.has_task();
    run.task.shows_hint = run.saved() != nullptr && run.saved()->took_hint;
    stage_step(workbench, run.current, locked_scene(run.current));
    guard_task(workbench, run.current, false);
    if (run.task.is_solved && !run.assignment && !run.is_trial)
        note_done(workbench.settings, run.lesson, run.step);
}

void put_on_canvas(Workbench& workbench, const LessonStep& step, const TaskAttempt& attempt,
                   std::string label) {
    LessonStep start = step;
    start.scene = workbench.document.scene();
    const LessonStep done = as_attempted(start, attempt);
    if (done.scene != start.scene)
        workbench.edit(std::move(label), [&](Document::State& state) { state.scene = done.scene; });
    workbench.scene_settings().speed = done.speed;
    workbench.scene_settings().frame_rate =
        attempt.frame_rate.value_or(workbench.scene_settings().frame_rate);
}

void put_answer(Workbench& workbench, LessonRun& run, const TaskAttempt& attempt, std::string label) {
    if (!run.current.goal.is_question())
        return put_on_canvas(workbench, run.current, attempt, std::move(label));
    if (attempt.number) run.task.typed = short_text(*attempt.number);
    mark_answer(workbench, run, attempt);
}

void tell_course_end(Workbench& workbench) {
    const auto done = std::ranges::count_if(course(), [&](const Lesson& each) {
        return steps_done(workbench.settings, each) == each.steps.size();
    });
    workbench.dialogs.question = Question{
        "That is the end of the course",
        fmt::format("You have finished {} of its {} lessons, and the Learn workspace has them all, with more "
                    "edge cases in its menu. To go on, paste your own game's test into the Formula panel.",
                    done, course().size()),
        {{"OK"}}};
}

}  // namespace

std::optional<std::size_t> place_in_course(const LessonRun& run) {
    const auto own = std::ranges::find(course(), progress_key(run.lesson), progress_key);
    if (own == course().end() || run.is_trial || run.assignment) return std::nullopt;
    return static_cast<std::size_t>(own - course().begin());
}

void start_run(Workbench& workbench, LessonRun run) {
    auto& lessons = workbench.feature<LessonsFeature>();
    keep_begun_formula(workbench);
    begin_staging(workbench, run.lesson.title);
    if (lessons.lesson && !run.assignment && !run.is_trial) run.drafts = std::move(lessons.lesson->drafts);
    lessons.is_building = run.is_trial;
    lessons.lesson = std::make_unique<LessonRun>(std::move(run));
    workbench.settings.offers_course = false;
    show_step(workbench, lessons.lesson->step);
}

void start_lesson(Workbench& workbench, const Lesson& lesson, std::size_t step) {
    start_run(workbench, {.lesson = lesson, .step = step});
}

void resume_lesson(Workbench& workbench, const Lesson& lesson) {
    const std::vector<bool> done = which_done(workbench.settings, lesson);
    start_lesson(
        workbench, lesson,
        static_cast<std::size_t>(std::find(done.begin(), done.end(), false) - done.begin()) % done.size());
}

void continue_course(Workbench& workbench) {
    const auto next = std::ranges::find_if(course(), [&](const Lesson& each) {
        return steps_done(workbench.settings, each) < each.steps.size();
    });
    resume_lesson(workbench, next == course().end() ? course().front() : *next);
}

void choose_lesson_file(Workbench& workbench) {
    choose_file(workbench, "Open a lesson", {lesson_extension}, open_lesson_file);
}

void open_lesson_file(Workbench& workbench, const std::string& path) {
    try {
        const Lesson lesson = load_lesson(path);
        lesson.is_assignment ? offer_assignment(workbench, lesson, folder_of_file(path))
                             : resume_lesson(workbench, lesson);
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"The lesson could not be opened", failure.what(), {{"OK"}}};
    }
}

void leave_lesson(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return;
    lesson_of(workbench)->is_trial ? show_builder(workbench) : end_staging(workbench);
}

void show_step(Workbench& workbench, std::size_t index) {
    if (lesson_of(workbench) == nullptr) return;
    keep_begun_formula(workbench);
    LessonRun& run = *lesson_of(workbench);
    run.step = index;
    run.current = step_for(run.lesson.steps[index], run.student);
    stage_current(workbench, run);

    const SavedAnswer* saved = run.saved();
    if (saved != nullptr && saved->tries > 0) put_answer(workbench, run, saved->attempt, "Your last try");
    if (const auto draft = run.drafts.find(draft_key(run)); draft != run.drafts.end())
        put_on_canvas(workbench, run.current, {.formula = draft->second}, "Edit the formula");
}

void reset_step(Workbench& workbench) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr) return;
    // After Show me, the student's own formula comes back.
    if (run->task.was_shown || run->current.goal.is_question()) return show_step(workbench, run->step);
    run->drafts.erase(draft_key(*run));
    stage_current(workbench, *run);
}

bool has_previous_step(const LessonRun& run) { return run.step > 0 || place_in_course(run) > std::size_t{0}; }

void previous_step(Workbench& workbench) {
    const LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !has_previous_step(*run)) return;
    if (run->step > 0) return show_step(workbench, run->step - 1);
    const Lesson& before = course()[place_in_course(*run).value_or(1) - 1];
    start_lesson(workbench, before, before.steps.size() - 1);
}

void next_step(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return;
    const LessonRun& run = *lesson_of(workbench);
    if (run.step + 1 < run.lesson.steps.size()) return show_step(workbench, run.step + 1);
    if (run.is_trial) return leave_lesson(workbench);
    if (run.assignment) return finish_assignment(workbench);
    const std::optional<std::size_t> place = place_in_course(run);
    if (place && *place + 1 < course().size()) return start_lesson(workbench, course()[*place + 1], 0);
    end_staging(workbench);
    workbench.say("Your own scene is back.");
    if (place) tell_course_end(workbench);
}

void show_solution(Workbench& workbench) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || run->assignment) return;
    stage_current(workbench, *run);
    run->task.was_shown = true;
    put_answer(workbench, *run, solution_attempt(run->current), "Show me");
    const std::string& hold = run->current.solution.hold;
    if (!hold.empty()) run_action(workbench, hold == "left" ? "run-left" : "run-right");
}

}  // namespace graze
