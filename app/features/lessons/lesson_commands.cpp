#include "features/lessons/lesson_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/pointer.hpp"

namespace graze {
namespace {

constexpr std::array<std::string_view, 5> overlay_actions{"axes", "minkowski", "rays", "regions",
                                                          "broad-phase"};

/// Empty if there is none.
std::string_view overlay_where(const std::function<bool(std::string_view)>& holds) {
    const auto* const found = std::ranges::find_if(overlay_actions, holds);
    return found == overlay_actions.end() ? std::string_view() : *found;
}

auto place_in_course(const Lesson& lesson) {
    return std::ranges::find(course(), progress_prefix(lesson), progress_prefix);
}

}  // namespace

std::size_t steps_done(const Settings& settings, const Lesson& lesson) {
    const std::string prefix = progress_prefix(lesson);
    for (const std::string& entry : settings.lesson_progress) {
        if (entry.starts_with(prefix))
            return static_cast<std::size_t>(
                std::clamp<double>(parse_number(entry.substr(prefix.size())).value_or(0), 0,
                                   static_cast<double>(lesson.steps.size())));
    }
    return 0;
}

void start_lesson(Workbench& workbench, const Lesson& lesson, std::size_t step) {
    cancel_gesture(workbench);
    if (!workbench.staging) {
        workbench.staging = std::make_unique<Staging>(
            Staging{std::exchange(workbench.document, Document()), workbench.camera});
        workbench.feature<LessonsFeature>().lesson = std::make_unique<LessonRun>();
        lesson_of(workbench)->own_overlay =
            overlay_where([&](std::string_view id) { return workbench.actions.at(id).is_on(workbench); });
    }
    workbench.staging->title = lesson.title;
    lesson_of(workbench)->lesson = lesson;
    workbench.settings.offers_course = false;
    show_step(workbench, step);
}

void resume_lesson(Workbench& workbench, const Lesson& lesson) {
    start_lesson(workbench, lesson, steps_done(workbench.settings, lesson) % lesson.steps.size());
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
        resume_lesson(workbench, load_lesson(path));
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"The lesson could not be opened", failure.what(), {{"OK"}}};
    }
}

void show_step(Workbench& workbench, std::size_t index) {
    if (lesson_of(workbench) == nullptr) return;
    LessonRun& run = *lesson_of(workbench);
    run.step = index;
    const LessonStep& step = run.current();
    run.is_solved = run.shows_hint = false;
    run.chosen.reset();
    run.remark.clear();

    replace_document(workbench, Document(step.scene));
    for (const FormulaSource& draft : run.drafts[{progress_prefix(run.lesson), index}])
        edit_formula(workbench, draft);
    select_subject(workbench, step);

    const bool shows_formula = !step.scene.formulas().empty() && !step.shows("exact");
    const bool shows_motion = step.shows("motion") || step.scene.at(shape_a).move != Vec2{};
    workbench.view.inspector_tab = exact_tab;
    run_action(workbench, shows_formula ? "formula" : shows_motion ? "motion" : "contacts");
    run_action(workbench, "highlight-exact");
    show_overlay(workbench, overlay_where([&](std::string_view id) { return step.shows(id); }));

    Staging& staging = *workbench.staging;
    staging.settings = {.grid_size = step.grid,
                        .show_construction = !step.shows("gravity"),
                        .show_map = !step.shows("no map"),
                        .speed = step.speed,
                        .gravity = step.shows("gravity"),
                        .naive_push = step.shows("naive")};
    staging.y_up = step.task.empty() ? std::nullopt : std::optional(step.shows("y up"));
    staging.hides_verdict = !step.goal.choices.empty();
    workbench.notice = {};
}

void reset_step(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return;
    lesson_of(workbench)->drafts.erase(
        {progress_prefix(lesson_of(workbench)->lesson), lesson_of(workbench)->step});
    show_step(workbench, lesson_of(workbench)->step);
}

bool has_previous_step(const LessonRun& run) {
    const auto own = place_in_course(run.lesson);
    return run.step > 0 || (own != course().begin() && own != course().end());
}

void previous_step(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr || !has_previous_step(*lesson_of(workbench))) return;
    if (lesson_of(workbench)->step > 0) return show_step(workbench, lesson_of(workbench)->step - 1);
    const Lesson& before = place_in_course(lesson_of(workbench)->lesson)[-1];
    start_lesson(workbench, before, before.steps.size() - 1);
}

void next_step(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return;
    const LessonRun& run = *lesson_of(workbench);
    if (run.step + 1 < run.lesson.steps.size()) return show_step(workbench, run.step + 1);
    const auto own = place_in_course(run.lesson);
    if (own != course().end() && own + 1 != course().end()) return start_lesson(workbench, own[1], 0);
    const bool was_course = own != course().end();
    end_staging(workbench);
    workbench.say("Your own scene is back.");
    if (!was_course) return;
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

void answer_question(Workbench& workbench, std::size_t choice) {
    if (lesson_of(workbench) == nullptr) return;
    LessonRun& run = *lesson_of(workbench);
    run.chosen = choice;
    run.remark = "Not quite. Look again, or take the hint, and choose another.";
    if (choice == run.current().goal.answer) note_solved(workbench, run);
}

void show_solution(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return;
    reset_step(workbench);
    const LessonStep& step = lesson_of(workbench)->current();
    const Solution& solution = step.solution;
    if (!step.goal.choices.empty()) answer_question(workbench, step.goal.answer);
    if (solution.shape)
        workbench.edit("Show me",
                       [&](Document::State& state) { state.scene.set_shape(shape_a, *solution.shape); });
    if (solution.formula && !step.scene.formulas().empty()) {
        const std::optional<KindMatch> match =
            kind_of(step.scene.at(shape_a).shape, step.scene.at(shape_b).shape);
        const FormulaSource* of_pair = match ? step.scene.formula_for(match->kind) : nullptr;
        FormulaSource formula = of_pair != nullptr ? *of_pair : step.scene.formulas().front();
        formula.text = *solution.formula;
        edit_formula(workbench, formula);
    }
    workbench.scene_settings().speed = solution.speed.value_or(workbench.scene_settings().speed);
    if (!solution.hold.empty()) run_action(workbench, solution.hold == "left" ? "run-left" : "run-right");
}

// A hash, so that lessons of one name from two teachers are told apart, and any name is safe to keep.
std::string progress_prefix(const Lesson& lesson) {
    return fmt::format("{:016x} ", stable_hash(lesson.id + "\n" + lesson.title));
}

void select_subject(Workbench& workbench, const LessonStep& step) {
    // Alone, A is explained against whatever is nearest.
    const bool roams = step.shows("broad-phase") || step.shows("gravity");
    workbench.document.select(roams ? Selection({shape_a}) : Selection(shape_a, {shape_b}));
}

void note_solved(Workbench& workbench, LessonRun& run) {
    run.is_solved = true;
    workbench.staging->hides_verdict = false;
    run.remark.clear();
    if (steps_done(workbench.settings, run.lesson) != run.step) return;
    std::vector<std::string>& progress = workbench.settings.lesson_progress;
    std::erase_if(progress,
                  [&](const std::string& entry) { return entry.starts_with(progress_prefix(run.lesson)); });
    progress.insert(progress.begin(), progress_prefix(run.lesson) + std::to_string(run.step + 1));
}

void show_overlay(Workbench& workbench, std::string_view id) {
    for (const std::string_view each : overlay_actions) set_switch(workbench, each, false);
    if (!id.empty()) set_switch(workbench, id, true);
}

}  // namespace graze
