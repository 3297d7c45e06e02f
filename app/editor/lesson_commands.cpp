#include "editor/lesson_commands.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/motion_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"
#include "geometry/measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr ShapeId shape_a = 0;
constexpr ShapeId shape_b = 1;

/// A hash, so that lessons of one name from two teachers are told apart, and any name is safe to keep.
std::string progress_prefix(const Lesson& lesson) {
    return fmt::format("{:016x} ", stable_hash(lesson.id + "\n" + lesson.title));
}

auto place_in_course(const Lesson& lesson) {
    return std::ranges::find(course(), progress_prefix(lesson), progress_prefix);
}

void select_subject(Editor& editor, const LessonStep& step) {
    // Alone, A is explained against whatever is nearest.
    const bool roams = step.shows("broad-phase") || step.shows("gravity");
    editor.document.select(roams ? Selection({shape_a}) : Selection(shape_a, {shape_b}));
}

void note_solved(Editor& editor, LessonRun& run) {
    run.is_solved = true;
    run.remark.clear();
    if (steps_done(editor.settings, run.lesson) != run.step) return;
    std::vector<std::string>& progress = editor.settings.lesson_progress;
    std::erase_if(progress,
                  [&](const std::string& entry) { return entry.starts_with(progress_prefix(run.lesson)); });
    progress.insert(progress.begin(), progress_prefix(run.lesson) + std::to_string(run.step + 1));
}

std::size_t box_pair_count(const ContactSet& world) {
    std::size_t count = 0;
    world.tree().visit(world.tree().box(), [&](ShapeId id, const Bounds& box) {
        count += std::ranges::count_if(world.query(box), [id](ShapeId other) { return other > id; });
        return true;
    });
    return count;
}

bool geometry_holds(const Goal& goal, const Editor& editor, const Shape& a, const Contact& found) {
    const auto is_close = [](std::optional<Vec2> wanted, Vec2 actual) {
        return !wanted || length(*wanted - actual) < 1e-6;
    };
    return goal.verdict.value_or(found.verdict) == found.verdict && is_close(goal.near, position(a)) &&
           is_close(goal.normal, found.normal) &&
           (!goal.distance || (goal.distance->x <= found.distance && found.distance <= goal.distance->y)) &&
           (!goal.slanted || (found.normal.x != 0 && found.normal.y != 0)) &&
           (!goal.box_pairs || *goal.box_pairs == box_pair_count(editor.document.world()));
}

bool motion_holds(const Goal& goal, const Editor& editor) {
    const std::optional<MotionStudy>& study = editor.motion.study;
    const std::optional<Play>& play = editor.motion.play;
    return (!goal.safe || (study && study->safe_speed > editor.settings.speed)) &&
           (!goal.effect ||
            (study && !study->met.empty() && study->met.front().contact.effect == goal.effect)) &&
           (!goal.playing || play) && (!goal.snags || (play && play->snags > 0));
}

/// Starts an audit of the formula if none has been made. Empty while it runs.
std::optional<bool> audit_passes(Editor& editor, LessonRun& run, const Model::Rule& rule) {
    std::unique_ptr<AuditJob>& job = editor.bench.audit;
    constexpr std::size_t cases_in_a_lesson = 40'000;
    if (!job || job->formula() != rule.program.source)
        job = std::make_unique<AuditJob>(rule.program, cases_in_a_lesson);
    const AuditReport* report = job->report();
    if (report == nullptr) return std::nullopt;
    const std::string& wanted = run.current().goal.touching;
    const bool touches_right = wanted.empty() || report->conventions.front().touching == wanted;
    run.remark = !report->faults.empty()
                     ? "Not yet. The audit has found a case: " + report->faults.front().message()
                 : touches_right ? ""
                                 : fmt::format("No fault, but touching is not always a {} yet.", wanted);
    return run.remark.empty();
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

void start_lesson(Editor& editor, const Lesson& lesson, std::size_t step) {
    cancel_gesture(editor);
    if (!editor.lesson)
        editor.lesson = std::make_unique<LessonRun>(
            LessonRun{{}, std::exchange(editor.document, Document()), editor.camera, editor.settings});
    editor.lesson->lesson = lesson;
    editor.settings.offers_course = false;
    show_step(editor, step);
}

void resume_lesson(Editor& editor, const Lesson& lesson) {
    start_lesson(editor, lesson, steps_done(editor.settings, lesson) % lesson.steps.size());
}

void continue_course(Editor& editor) {
    const auto next = std::ranges::find_if(
        course(), [&](const Lesson& each) { return steps_done(editor.settings, each) < each.steps.size(); });
    resume_lesson(editor, next == course().end() ? course().front() : *next);
}

void choose_lesson_file(Editor& editor) {
    editor.file_dialog =
        FileDialog{"Open a lesson",
                   {FileBrowser::Purpose::open, starting_folder(editor), {}, {lesson_extension}},
                   open_lesson_file};
}

void open_lesson_file(Editor& editor, const std::string& path) {
    try {
        resume_lesson(editor, load_lesson(path));
    } catch (const Failure& failure) {
        editor.question = Question{"The lesson could not be opened", failure.what(), {{"OK"}}};
    }
}

void leave_lesson(Editor& editor) {
    if (!editor.lesson) return;
    const std::unique_ptr<LessonRun> run = std::move(editor.lesson);
    const Selection selection = run->own_document.selection();
    editor.panel = Panel::contacts;
    replace_document(editor, std::move(run->own_document));
    editor.document.select(selection);
    editor.wants_framing = false;
    editor.camera.look_at(run->own_camera.centre, run->own_camera.scale);
    editor.overlay_kind = OverlayKind::none;
    for (const auto flag : {&Settings::snap_to_grid, &Settings::snap_to_contact, &Settings::show_construction,
                            &Settings::show_map, &Settings::gravity, &Settings::naive_push}) {
        editor.settings.*flag = run->own_settings.*flag;
    }
    for (const auto amount : {&Settings::grid_size, &Settings::speed, &Settings::frame_rate})
        editor.settings.*amount = run->own_settings.*amount;
}

void show_step(Editor& editor, std::size_t index) {
    if (!editor.lesson) return;
    LessonRun& run = *editor.lesson;
    run.step = index;
    const LessonStep& step = run.current();
    run.is_solved = run.shows_hint = false;
    run.chosen.reset();
    run.remark.clear();

    replace_document(editor, Document(step.scene));
    for (const FormulaSource& draft : run.drafts[{progress_prefix(run.lesson), index}])
        set_formula(editor, draft);
    select_subject(editor, step);

    const bool shows_formula = !step.scene.formulas().empty() && !step.shows("exact");
    editor.panel = shows_formula                                                   ? Panel::formula
                   : step.shows("motion") || step.scene.at(shape_a).move != Vec2{} ? Panel::motion
                                                                                   : Panel::contacts;
    editor.inspector_tab = shows_formula ? InspectorTab::formula : InspectorTab::exact;
    editor.bench.judge_id.clear();
    editor.shown_axis.reset();
    editor.overlay_kind = OverlayKind::none;
    for (std::size_t kind = 0; kind < overlay_ids.size(); ++kind) {
        if (step.shows(overlay_ids.at(kind))) editor.overlay_kind = static_cast<OverlayKind>(kind + 1);
    }
    Settings& settings = editor.settings;
    settings.snap_to_grid = settings.snap_to_contact = true;
    settings.show_construction = !step.shows("gravity");
    settings.show_map = !step.shows("no map");
    settings.gravity = step.shows("gravity");
    settings.naive_push = step.shows("naive");
    settings.grid_size = step.grid;
    settings.speed = step.speed;
    settings.frame_rate = Settings().frame_rate;
    editor.notice = {};
}

void reset_step(Editor& editor) {
    if (!editor.lesson) return;
    editor.lesson->drafts.erase({progress_prefix(editor.lesson->lesson), editor.lesson->step});
    show_step(editor, editor.lesson->step);
}

bool has_previous_step(const LessonRun& run) {
    const auto own = place_in_course(run.lesson);
    return run.step > 0 || (own != course().begin() && own != course().end());
}

void previous_step(Editor& editor) {
    if (!editor.lesson || !has_previous_step(*editor.lesson)) return;
    if (editor.lesson->step > 0) return show_step(editor, editor.lesson->step - 1);
    const Lesson& before = place_in_course(editor.lesson->lesson)[-1];
    start_lesson(editor, before, before.steps.size() - 1);
}

void next_step(Editor& editor) {
    if (!editor.lesson) return;
    const LessonRun& run = *editor.lesson;
    if (run.step + 1 < run.lesson.steps.size()) return show_step(editor, run.step + 1);
    const auto own = place_in_course(run.lesson);
    if (own != course().end() && own + 1 != course().end()) return start_lesson(editor, own[1], 0);
    const bool was_course = own != course().end();
    leave_lesson(editor);
    editor.say("Your own scene is back.");
    if (!was_course) return;
    const auto done = std::ranges::count_if(
        course(), [&](const Lesson& each) { return steps_done(editor.settings, each) == each.steps.size(); });
    editor.question = Question{"That is the end of the course",
                               fmt::format("You have finished {} of its {} lessons, and the Learn menu has "
                                           "them all. To go on, paste your own game's "
                                           "test into the Formula panel, or try Learn → Edge cases.",
                                           done, course().size()),
                               {{"OK"}}};
}

void answer_question(Editor& editor, std::size_t choice) {
    if (!editor.lesson) return;
    LessonRun& run = *editor.lesson;
    run.chosen = choice;
    run.remark = "Not quite. Look again, or take the hint, and choose another.";
    if (choice == run.current().goal.answer) note_solved(editor, run);
}

void show_solution(Editor& editor) {
    if (!editor.lesson) return;
    reset_step(editor);
    const LessonStep& step = editor.lesson->current();
    const Solution& solution = step.solution;
    if (!step.goal.choices.empty()) answer_question(editor, step.goal.answer);
    if (solution.shape)
        editor.edit("Show me",
                    [&](Document::State& state) { state.scene.set_shape(shape_a, *solution.shape); });
    if (solution.formula) {
        FormulaSource formula = current_formula(editor);
        formula.text = *solution.formula;
        set_formula(editor, formula);
    }
    editor.settings.speed = solution.speed.value_or(editor.settings.speed);
    if (!solution.hold.empty() && can_play(editor)) toggle_playing(editor);
    if (editor.motion.play) editor.motion.play->autopilot = solution.hold == "left" ? -1 : 1;
}

bool check_task(Editor& editor) {
    if (!editor.lesson) return false;
    LessonRun& run = *editor.lesson;
    const Goal& goal = run.current().goal;
    const Scene& scene = editor.document.scene();
    const ContactSet& world = editor.document.world();
    if (goal.audit) run.drafts[{progress_prefix(run.lesson), run.step}] = scene.formulas();
    // A stray click must not empty the inspector that the task is about.
    if (!editor.press && editor.document.selection().empty() && world.contains(shape_a) &&
        world.contains(shape_b))
        select_subject(editor, run.current());
    // Only where a shape is let go counts, not what it is dragged across.
    if (run.is_solved || !goal.choices.empty() || editor.press) return false;
    if (!world.contains(shape_a) || !world.contains(shape_b) || !world.is_answered(shape_a) ||
        !world.is_answered(shape_b))
        return false;

    const Shape& a = scene.at(shape_a).shape;
    const Contact found = measure(a, scene.at(shape_b).shape).contact;
    const bool wants_curve_hint = goal.verdict == Verdict::touching && found.normal.x != 0 &&
                                  found.normal.y != 0 && found.verdict != Verdict::touching &&
                                  is_hairline(a, scene.at(shape_b).shape, found);
    run.remark = wants_curve_hint ? "Very nearly. Few points that a computer can store lie exactly on a "
                                    "curve. Try another place, or take the hint."
                                  : "";
    if (!geometry_holds(goal, editor, a, found) || !motion_holds(goal, editor)) return false;
    if (goal.audit || goal.formula_says || !goal.fault.empty()) {
        editor.bench.update(scene);
        const std::optional<Model::Answer> answer = editor.bench.own().answer(a, scene.at(shape_b).shape);
        if (!answer || (!goal.audit && scene.formulas() != run.current().scene.formulas())) return false;
        if (goal.formula_says && goal.formula_says != answer->outcome.hit) return false;
        if (!goal.fault.empty() && goal.fault != name(fault_in(answer->outcome.hit, found.verdict)))
            return false;
        const std::optional<bool> passes = goal.audit ? audit_passes(editor, run, *answer->rule) : true;
        if (passes != true) return !passes;
    }
    note_solved(editor, run);
    // What was to be found can now be seen whole.
    editor.settings.show_map = true;
    return false;
}

}  // namespace graze
