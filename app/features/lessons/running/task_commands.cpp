#include "features/lessons/running/task_commands.hpp"

#include "base/text.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/running/stage.hpp"

namespace graze {
namespace {

/// What differs from the step as it began.
TaskAttempt attempt_on_canvas(const Workbench& workbench, const LessonStep& step) {
    const Scene& scene = workbench.document.scene();
    TaskAttempt attempt;
    if (const std::optional<FormulaSource> given =
            step.goal.needs_formula() ? formula_of(step) : std::nullopt) {
        const FormulaSource* now = scene.formula_for(given->pair);
        if (std::string text = now != nullptr ? now->text : ""; text != given->text)
            attempt.formula = std::move(text);
    }
    const Item* a = scene.find(shape_a);
    if (step.goal.is_only_audit() || a == nullptr) return attempt;
    if (a->shape != step.scene.at(shape_a).shape) attempt.shape = a->shape;
    if (a->move != step.scene.at(shape_a).move) attempt.move = a->move;
    const SceneSettings& settings = workbench.scene_settings();
    if (settings.speed != step.speed) attempt.speed = settings.speed;
    if (settings.frame_rate != SceneSettings().frame_rate) attempt.frame_rate = settings.frame_rate;
    return attempt;
}

/// What an attempt cannot hold, and so would leave the canvas saying one thing and the mark another.
std::string why_unmarkable(const Workbench& workbench, const LessonStep& step) {
    const Scene& scene = workbench.document.scene();
    if (std::optional<FormulaSource> given = step.goal.needs_formula() ? formula_of(step) : std::nullopt) {
        const FormulaSource* now = scene.formula_for(given->pair);
        if (now != nullptr &&
            (now->numbers != given->numbers || now->anchor != given->anchor || now->y_up != given->y_up))
            return "The lists above the formula have been changed. Put them back as they were: the task is "
                   "about the text.";
    }
    if (step.goal.is_only_audit()) return {};
    if (scene.find(shape_a) == nullptr) return "A has been deleted. Press Reset to bring it back.";
    if (step.goal.needs_play() && changes_in(step).empty() && !workbench.document.undo_label().empty())
        return "This task is done in play mode, from where the shapes began. Press Reset to put them back.";
    return {};
}

bool play_holds(const Workbench& workbench, const Goal& goal) {
    const std::optional<Playback>& play = workbench.playback;
    return goal.needs_play() == play.has_value() && (!goal.snags || (play && play->snags > 0));
}

void set_solved(Workbench& workbench, LessonRun& run, bool is_solved) {
    TaskState& task = run.task;
    task.is_solved = is_solved;
    if (!is_solved) return;
    task.remark.clear();
    if (std::exchange(task.has_passed, true)) return;
    guard_task(workbench, run.current, true);
    if (!task.was_shown && !run.assignment && !run.is_trial)
        note_done(workbench.settings, run.lesson, run.step);
}

/// Leaves `task.mark` empty while an audit runs.
void advance_marking(Workbench& workbench, LessonRun& run, const TaskAttempt& attempt) {
    TaskState& task = run.task;
    if (std::exchange(task.marked, attempt) != attempt) {
        task.mark.reset();
        task.marking.reset();
        if (!run.current.goal.audit) {
            task.mark = mark_attempt(run.current, attempt);
            return;
        }
        task.marking.emplace([step = run.current,
                              attempt](Progress& progress) { return mark_attempt(step, attempt, &progress); },
                             workbench.host.scheduling);
    }
    if (task.mark || !task.marking || !task.marking->poll()) return;
    const TaskMark* found = task.marking->result();
    task.mark = found != nullptr ? *found : TaskMark{false, "The formula could not be audited."};
    // So that the Formula panel lists the cases.
    if (!task.mark->is_right && workbench.view.panel == "formula") run_action(workbench, "audit");
}

void update_readout(const Workbench& workbench, LessonRun& run) {
    if (run.current.readout.empty()) return;
    const TaskAttempt attempt = attempt_on_canvas(workbench, run.current);
    const LessonStep now = as_attempted(run.current, attempt);
    try {
        run.task.readout = filled_in(now.readout, numbers_of(now, {}, workbench.scene_settings().frame_rate));
    } catch (const ArithmeticError&) {
        // A has lost a number that the readout names, and the remark says so.
        run.task.readout.clear();
    }
}

}  // namespace

std::pair<std::string, std::string> draft_key(const LessonRun& run) {
    return {progress_key(run.lesson), run.current.id};
}

bool check_task(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return false;
    LessonRun& run = *lesson_of(workbench);
    TaskState& task = run.task;
    const Goal& goal = run.current.goal;
    const ContactSet& world = workbench.document.world();
    update_readout(workbench, run);
    if (!workbench.view.wants_framing && !std::exchange(task.is_framed, true) && !goal.is_question())
        keep_grid_in_reach(workbench);
    // Only where a shape is let go counts, not what it is dragged across.
    if (workbench.input.press) return false;
    // A stray click must not empty the inspector that the task is about.
    if (workbench.document.selection().empty() && world.contains(shape_a) && world.contains(shape_b))
        select_subject(workbench, run.current);
    // What happened in play mode stays done when that ends, and playing changes no other task.
    if (!run.current.has_task() || goal.is_question() ||
        (goal.needs_play() ? task.is_solved : workbench.playback.has_value()))
        return false;

    const TaskAttempt attempt = attempt_on_canvas(workbench, run.current);
    if (goal.audit && !task.was_shown) {
        if (attempt.formula) run.drafts[draft_key(run)] = *attempt.formula;
        if (!attempt.formula) run.drafts.erase(draft_key(run));
    }
    if (std::string why = why_unmarkable(workbench, run.current); !why.empty()) {
        task.is_solved = false;
        task.remark = std::move(why);
        return false;
    }
    const SavedAnswer* saved = run.saved();
    if (run.assignment && (saved == nullptr || saved->tries == 0)) {
        task.remark.clear();
        return false;
    }
    const TaskAttempt& handed_in = run.assignment ? saved->attempt : attempt;
    advance_marking(workbench, run, handed_in);
    if (!task.mark) {
        task.is_solved = false;
        task.remark.clear();
        return true;
    }
    const bool is_untouched = !run.assignment && !task.has_passed && attempt == TaskAttempt{};
    task.remark = is_untouched || goal.needs_play() ? ""
                  : handed_in == attempt            ? task.mark->reason
                  : task.mark->is_right
                      ? "Your last try was right, and is saved. Check would replace it with this one."
                      : "About your last try: " + task.mark->reason;
    if (!task.remark.empty() && !task.mark->is_right &&
        workbench.document.scene().size() > run.current.scene.size() && !goal.audit)
        task.remark += " Shapes that you have added do not count.";
    set_solved(workbench, run, task.mark->is_right && handed_in == attempt && play_holds(workbench, goal));
    return false;
}

void mark_answer(Workbench& workbench, LessonRun& run, const TaskAttempt& attempt) {
    const TaskMark mark = mark_attempt(run.current, attempt);
    run.task.marked = attempt;
    run.task.remark = mark.reason;
    set_solved(workbench, run, mark.is_right);
}

void answer_question(Workbench& workbench, std::size_t choice) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || run->task.is_solved || choice >= run->current.goal.choices.size()) return;
    count_try(workbench, {.choice = choice});
    mark_answer(workbench, *run, {.choice = choice});
}

void hand_in_try(Workbench& workbench) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || run->task.is_solved || !run->current.goal.choices.empty()) return;
    if (!run->current.goal.number) {
        end_playback(workbench);
        if (why_unmarkable(workbench, run->current).empty())
            count_try(workbench, attempt_on_canvas(workbench, run->current));
        return;
    }
    const std::string_view typed = trimmed(run->task.typed);
    const std::optional<double> number = parse_answer(typed);
    if (!number) {
        run->task.remark =
            typed.empty() ? "Type a number in the box first."
            : typed.find(',') != std::string_view::npos
                ? "Write the number without commas, and with a point for decimals: 1200, or 0.5."
                : in_quotes(typed) + " is not a number. Type one like -12, 0.75 or 3/4.";
        return;
    }
    count_try(workbench, {.number = number});
    mark_answer(workbench, *run, {.number = number});
}

bool has_unchecked_work(const Workbench& workbench) {
    const LessonRun* run = lesson_of(workbench);
    if (run == nullptr || !run->assignment || !run->current.has_task() || run->task.has_passed) return false;
    const TaskAttempt now = run->current.goal.is_question()
                                ? TaskAttempt{.number = parse_answer(run->task.typed)}
                                : attempt_on_canvas(workbench, run->current);
    return now != TaskAttempt{} && (run->saved() == nullptr || run->saved()->attempt != now);
}

void take_hint(Workbench& workbench) {
    LessonRun* run = lesson_of(workbench);
    if (run == nullptr || run->current.hint.empty() || run->task.is_solved) return;
    run->task.shows_hint = true;
    count_hint(workbench);
}

}  // namespace graze
