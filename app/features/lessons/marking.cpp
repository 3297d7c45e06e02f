#include "features/lessons/marking.hpp"

#include <fmt/format.h>

#include "document/obstacles.hpp"
#include "features/lessons/lesson_commands.hpp"
#include "geometry/measure.hpp"
#include "motion/sweep_study.hpp"

namespace graze {

namespace {

std::size_t box_pair_count(const ContactSet& world) {
    std::size_t count = 0;
    world.tree().visit(world.tree().box(), [&](ShapeId id, const Bounds& box) {
        count += std::ranges::count_if(world.query(box), [id](ShapeId other) { return other > id; });
        return true;
    });
    return count;
}

bool geometry_holds(const Goal& goal, const Workbench& workbench, const Shape& a, const Contact& found) {
    const auto is_close = [](std::optional<Vec2> wanted, Vec2 actual) {
        return !wanted || length(*wanted - actual) < 1e-6;
    };
    return goal.verdict.value_or(found.verdict) == found.verdict && is_close(goal.near, position(a)) &&
           is_close(goal.normal, found.normal) &&
           (!goal.distance || (goal.distance->x <= found.distance && found.distance <= goal.distance->y)) &&
           (!goal.slanted || (found.normal.x != 0 && found.normal.y != 0)) &&
           (!goal.box_pairs || *goal.box_pairs == box_pair_count(workbench.document.world()));
}

bool motion_holds(const Goal& goal, const Workbench& workbench) {
    const std::optional<Playback>& play = workbench.playback;
    if ((goal.playing && !play) || (goal.snags && (!play || play->snags == 0))) return false;
    if (!goal.safe && !goal.effect) return true;

    const Document& document = workbench.document;
    const SceneSettings& settings = workbench.scene_settings();
    const std::optional<ShapeId> mover = selected_mover(document);
    if (!mover || play) return false;
    const SweepStudy study(*mover, document.scene().at(*mover).move, document.world(),
                           obstacles_of(document, *mover), settings.speed, settings.frame_rate,
                           workbench.downwards());
    return (!goal.safe || study.safe_speed > settings.speed) &&
           (!goal.effect || (!study.met.empty() && study.met.front().contact.effect == goal.effect));
}

/// Those of the scene's formulas that compile.
Model compiled_formulas(const Scene& scene) {
    Model model;
    for (const FormulaSource& formula : scene.formulas()) {
        try {
            model.rules.push_back({compile(formula)});
        } catch (const FormulaError&) {
            // The Formula panel shows the error.
        }
    }
    return model;
}

/// Starts an audit of the formula if none has been made. Empty while it runs.
std::optional<bool> audit_passes(Workbench& workbench, LessonRun& run, const Model::Rule& rule) {
    constexpr std::size_t cases_in_a_lesson = 40'000;
    if (!run.marking || run.marking->first != rule.program.source) {
        const auto work = [model = Model{.rules = {rule}}](Progress& progress) {
            return audit(model, &progress, cases_in_a_lesson);
        };
        run.marking.emplace(rule.program.source, Job<AuditReport>(work, workbench.host.scheduling));
        // So that the Formula panel lists the cases.
        if (workbench.view.panel == "formula") run_action(workbench, "audit");
    }
    run.marking->second.poll();
    const AuditReport* report = run.marking->second.result();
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

bool check_task(Workbench& workbench) {
    if (lesson_of(workbench) == nullptr) return false;
    LessonRun& run = *lesson_of(workbench);
    const Goal& goal = run.current().goal;
    const Scene& scene = workbench.document.scene();
    const ContactSet& world = workbench.document.world();
    if (goal.audit) run.drafts[{progress_prefix(run.lesson), run.step}] = scene.formulas();
    // A stray click must not empty the inspector that the task is about.
    if (!workbench.input.press && workbench.document.selection().empty() && world.contains(shape_a) &&
        world.contains(shape_b))
        select_subject(workbench, run.current());
    // Only where a shape is let go counts, not what it is dragged across.
    if (run.is_solved || !goal.choices.empty() || workbench.input.press) return false;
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
    if (!geometry_holds(goal, workbench, a, found) || !motion_holds(goal, workbench)) return false;
    if (goal.audit || goal.formula_says || !goal.fault.empty()) {
        const Model formulas = compiled_formulas(scene);
        const std::optional<Model::Answer> answer = formulas.answer(a, scene.at(shape_b).shape);
        if (!answer || (!goal.audit && scene.formulas() != run.current().scene.formulas())) return false;
        if (goal.formula_says && goal.formula_says != answer->outcome.hit) return false;
        if (!goal.fault.empty() && goal.fault != name(fault_in(answer->outcome.hit, found.verdict)))
            return false;
        const std::optional<bool> passes = goal.audit ? audit_passes(workbench, run, *answer->rule) : true;
        if (passes != true) return !passes;
    }
    note_solved(workbench, run);
    // What was to be found can now be seen whole.
    workbench.scene_settings().show_map = true;
    return false;
}

}  // namespace graze
