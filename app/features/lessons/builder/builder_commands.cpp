#include "features/lessons/builder/builder_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/builder/builder_files.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/lessons/running/stage.hpp"

namespace graze {
namespace {

std::vector<ShapeId> inspected_ids(const Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    return pair == nullptr ? std::vector<ShapeId>() : std::vector{pair->a, pair->b};
}

/// Of a large scene or a level, the shapes in view.
Scene scene_in_front(const Workbench& workbench) {
    constexpr std::size_t most_taken_whole = 50;
    const std::vector<ShapeId> pair = inspected_ids(workbench);
    Scene scene = workbench.document.scene();
    if (scene.size() > most_taken_whole) {
        const Scene whole = std::exchange(scene, without_shapes(scene));
        for (const ShapeId id : pair) scene.add(whole.at(id));
        for (const ShapeId id : workbench.document.world().query(workbench.camera.visible())) {
            if (scene.size() < max_step_shapes && std::ranges::count(pair, id) == 0) scene.add(whole.at(id));
        }
        return scene_for_step(scene, {});
    }
    return scene_for_step(scene, pair);
}

void insert_step(Workbench& workbench, LessonDraft& draft, LessonStep step) {
    std::vector<LessonStep>& steps = draft.lesson.steps;
    if (steps.size() < max_lesson_steps) {
        step.id = fresh_step_id(draft.lesson);
        set_task_kind(step, TaskKind::move, {});
        draft.step = steps.empty() ? 0 : draft.step + 1;
        draft.shows_solution = false;
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(draft.step), std::move(step));
        return show_builder(workbench);
    }
    show_builder(workbench);
    workbench.warn(fmt::format("A lesson can have at most {} steps.", max_lesson_steps));
}

void add_scene_in_front(Workbench& workbench) {
    LessonDraft& draft = *workbench.feature<LessonsFeature>().draft;
    LessonStep step{.scene = scene_in_front(workbench),
                    .grid = workbench.scene_settings().grid_size,
                    .speed = workbench.scene_settings().speed};
    set_word(step.show, "y up", workbench.y_runs_up());
    draft.own_formulas = step.scene.formulas();
    insert_step(workbench, draft, std::move(step));
}

void start_draft(Workbench& workbench) {
    workbench.feature<LessonsFeature>().draft =
        std::make_unique<LessonDraft>(LessonDraft{{.title = "My lesson"}});
    add_scene_in_front(workbench);
}

/// Runs `change` on the draft as it stands, and shows the step again.
void restage_draft(Workbench& workbench, const std::function<void(LessonDraft&)>& change) {
    follow_canvas(workbench);
    if (draft_of(workbench) == nullptr) return;
    change(*draft_of(workbench));
    show_builder(workbench);
}

/// The same, for a change that leaves the shapes where they are.
void restage_in_place(Workbench& workbench, const std::function<void(LessonDraft&)>& change) {
    const bool was_framed = !workbench.view.wants_framing;
    const std::string_view panel = workbench.view.panel;
    restage_draft(workbench, change);
    if (was_framed && workbench.view.panel == panel) workbench.view.wants_framing = false;
}

}  // namespace

void build_lesson(Workbench& workbench) {
    auto& lessons = workbench.feature<LessonsFeature>();
    // The builder would show a task's answer.
    if (lessons.is_building || (lessons.lesson && lessons.lesson->current.has_task())) end_staging(workbench);
    if (!lessons.draft) lessons.draft = recovered_draft(workbench);
    if (!lessons.draft) return start_draft(workbench);
    const LessonDraft& draft = *lessons.draft;
    workbench.dialogs.question = Question{
        "Go on with your lesson?",
        fmt::format("{} has {}.{}", in_quotes(draft.lesson.title), counted(draft.lesson.steps.size(), "step"),
                    draft.lesson == draft.saved
                        ? ""
                        : " It has changes that are not saved, which a new lesson would lose."),
        {{"Go on", show_builder},
         {"Add this scene to it", add_scene_in_front},
         {"New lesson", start_draft},
         {"Cancel"}}};
}

void show_builder(Workbench& workbench) {
    auto& lessons = workbench.feature<LessonsFeature>();
    if (!lessons.draft) return;
    LessonDraft& draft = *lessons.draft;
    keep_begun_formula(workbench);
    begin_staging(workbench, "Lesson builder");
    lessons.lesson.reset();
    lessons.is_building = true;
    LessonStep shown = draft.current();
    draft.shows_solution =
        draft.shows_solution && shown.scene.size() >= 2 && shown.has_task() && !shown.goal.is_question();
    if (draft.shows_solution) {
        shown = as_attempted(shown, solution_attempt(shown));
        shown.scene = locked_scene(shown);
    }
    stage_step(workbench, shown, shown.scene);
    if (shown.goal.needs_formula() && !shown.shows("exact")) run_action(workbench, "formula");
    workbench.staging->y_up = shown.shows("y up");
    if (draft.shows_solution) workbench.staging->withheld = {"lock", "hide"};
    draft.canvas_version = workbench.document.version();
}

bool follow_canvas(Workbench& workbench) {
    LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr || workbench.document.is_previewing()) return false;
    LessonStep& step = draft->current();
    const SceneSettings& settings = workbench.scene_settings();
    const bool is_edited =
        std::exchange(draft->canvas_version, workbench.document.version()) != workbench.document.version();
    if (!draft->shows_solution) {
        step.grid = settings.grid_size;
        step.speed = settings.speed;
        if (is_edited) take_as_start(step, scene_for_step(workbench.document.scene(), {}));
    } else if (is_edited ||
               (!step.goal.is_only_audit() && settings.speed != step.solution.speed.value_or(step.speed))) {
        take_as_solution(step, workbench.document.scene(), settings.speed);
    }
    if (!draft->check || draft->checked != step) {
        draft->checked = step;
        draft->check.emplace([step](Progress& progress) { return check_draft_step(step, &progress); },
                             workbench.host.scheduling);
    }
    // Most checks are over at once, and their line should not flicker.
    return !draft->check->poll(std::chrono::milliseconds(5));
}

void edit_step(Workbench& workbench, const std::function<void(LessonStep&)>& change) {
    if (LessonDraft* draft = draft_of(workbench)) change(draft->current());
}

void choose_task_kind(Workbench& workbench, TaskKind kind) {
    restage_in_place(workbench, [kind](LessonDraft& draft) {
        if (kind == task_kind(draft.current())) return;
        if (!draft.current().goal.audit && !draft.current().scene.formulas().empty())
            draft.own_formulas = draft.current().scene.formulas();
        set_task_kind(draft.current(), kind, draft.own_formulas);
        draft.shows_solution = kind == TaskKind::write;
    });
}

void choose_step_view(Workbench& workbench, std::string_view word) {
    edit_step(workbench, [&](LessonStep& step) {
        for (const std::string_view each : overlay_words) set_word(step.show, each, each == word);
        for (const std::string_view each : stepper_words) set_word(step.show, each, each == word);
        show_step_views(workbench, step);
    });
}

void show_start_or_solution(Workbench& workbench, bool solution) {
    restage_in_place(workbench, [solution](LessonDraft& draft) { draft.shows_solution = solution; });
}

bool can_choose_pair(const Workbench& workbench) {
    const LessonDraft* draft = draft_of(workbench);
    const std::vector<ShapeId> pair = inspected_ids(workbench);
    if (draft == nullptr || draft->shows_solution || pair.empty() || workbench.playback) return false;
    std::vector<ShapeId> ids = workbench.document.scene().ids();
    std::erase_if(ids, [&](ShapeId id) { return workbench.document.scene().at(id).hidden; });
    ids.resize(2);
    return pair != ids;
}

void choose_inspected_pair(Workbench& workbench) {
    if (!can_choose_pair(workbench)) return;
    const Scene scene = scene_for_step(workbench.document.scene(), inspected_ids(workbench));
    restage_in_place(workbench, [&](LessonDraft& draft) {
        LessonStep& step = draft.current();
        step.solution = {.formula = step.solution.formula};
        step.change.clear();
        take_as_start(step, scene);
    });
}

void go_to_draft_step(Workbench& workbench, std::size_t index) {
    restage_draft(workbench, [index](LessonDraft& draft) {
        draft.step = std::min(index, draft.lesson.steps.size() - 1);
        draft.shows_solution = false;
    });
}

void add_draft_step(Workbench& workbench) {
    follow_canvas(workbench);
    LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr) return;
    const LessonStep& last = draft->current();
    LessonStep step{.scene = last.scene, .grid = last.grid, .speed = last.speed};
    set_word(step.show, "y up", last.shows("y up"));
    insert_step(workbench, *draft, std::move(step));
}

void move_draft_step_up(Workbench& workbench) {
    restage_in_place(workbench, [](LessonDraft& draft) {
        if (draft.step == 0) return;
        std::swap(draft.lesson.steps[draft.step - 1], draft.lesson.steps[draft.step]);
        --draft.step;
    });
}

void remove_draft_step(Workbench& workbench) {
    const LessonDraft* draft = draft_of(workbench);
    if (draft == nullptr || draft->lesson.steps.size() < 2) return;
    const Command remove = [](Workbench& w) {
        restage_draft(w, [](LessonDraft& own) {
            own.lesson.steps.erase(own.lesson.steps.begin() + static_cast<std::ptrdiff_t>(own.step));
            own.step = std::min(own.step, own.lesson.steps.size() - 1);
        });
    };
    workbench.dialogs.question = Question{fmt::format("Remove step {}?", draft->step + 1),
                                          "Its shapes and its texts go, and Undo cannot bring them back.",
                                          {{"Remove", remove}, {"Cancel"}}};
}

void try_draft(Workbench& workbench) {
    std::optional<Lesson> lesson = finished_draft(workbench, "It cannot be tried yet");
    if (!lesson) return;
    LessonDraft& draft = *draft_of(workbench);
    LessonRun run{.is_trial = true, .student = fmt::format("Student {}", ++draft.trials), .step = draft.step};
    if (lesson->is_assignment) run.assignment = AssignmentRun{{run.student}};
    run.lesson = std::move(*lesson);
    start_run(workbench, std::move(run));
}

}  // namespace graze
