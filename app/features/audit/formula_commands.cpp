#include "features/audit/formula_commands.hpp"

#include "audit/report_text.hpp"
#include "canvas/handles.hpp"
#include "features/audit/audit_feature.hpp"
#include "scene/pair_kinds.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/example_pair.hpp"

namespace graze {
namespace {

std::optional<KindMatch> inspected_kind(const Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return std::nullopt;
    const Scene& scene = workbench.document.scene();
    const Item& a = scene.at(pair->a);
    const Item& b = scene.at(pair->b);
    const PairKind chosen = workbench.feature<AuditFeature>().bench.chosen_kind;
    if (const std::optional<KindMatch> match = match_of(chosen, a, b)) return match;
    std::optional<KindMatch> best;
    const auto rank = [&](PairKind kind) {
        return std::pair(scene.formula_for(kind) != nullptr, is_ray(kind) == is_ray(chosen));
    };
    for (std::size_t index = 0; index < pair_kind_names.size(); ++index) {
        const std::optional<KindMatch> match = match_of(static_cast<PairKind>(index), a, b);
        if (match && (!best || rank(match->kind) > rank(best->kind))) best = match;
    }
    return best;
}

/// The first shape that suits the kind's first type, and the nearest that suits its second.
std::optional<Selection> pair_of_kind(const Scene& scene, PairKind kind) {
    const std::array<Shape, 2> blanks = blank_pair(kind);
    const auto suits = [&](const Item& first, const Item& second) {
        return first.shape.index() == blanks[0].index() && second.shape.index() == blanks[1].index() &&
               !first.hidden && !second.hidden &&
               !match_of(kind, first, second).value_or(KindMatch{kind, true}).swapped;
    };
    const Item any_second{blanks[1]};
    std::optional<ShapeId> a;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!a && suits(item, any_second)) a = id;
    });
    std::optional<std::pair<double, ShapeId>> b;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!a || id == a || !suits(scene.at(*a), item) || self_crossing(item.shape) ||
            self_crossing(scene.at(*a).shape))
            return;
        const std::pair candidate{contact(scene.at(*a).shape, item.shape).distance, id};
        b = std::min(b.value_or(candidate), candidate);
    });
    if (!a || !b) return std::nullopt;
    return Selection(*a, {b->second});
}

/// The engine that highlights the scene or, while its panel is open, the user's formula.
std::optional<Probe> probe_for(const Workbench& workbench) {
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    const Model* model = bench.judge();
    if (model == nullptr && workbench.view.panel == formula_panel) model = &bench.own();
    const Inspection* pair = workbench.inspection();
    if (model == nullptr || pair == nullptr) return std::nullopt;
    const Item& a = workbench.document.scene().at(pair->a);
    const Item& b = workbench.document.scene().at(pair->b);
    for (const KindMatch& match : model == &bench.own()
                                      ? std::vector{inspected_kind(workbench).value_or(KindMatch{})}
                                      : kinds_for(a.shape, b.shape)) {
        const Model::Rule* rule = model->rule_for(match.kind);
        if (rule == nullptr || !match_of(match.kind, a, b)) continue;
        return Probe{rule->program, a.shape, b.shape, match.swapped,
                     is_ray(match.kind) ? std::optional((match.swapped ? b : a).move) : std::nullopt};
    }
    return std::nullopt;
}

/// An example of that type, about 64 across.
Shape example_for(PairSide side) {
    switch (side) {
        case PairSide::ray:
        case PairSide::point: return Point{};
        case PairSide::circle: return Circle{0, 0, 64};
        case PairSide::segment: return Segment{{-16, 64}, {64, -16}};
        case PairSide::capsule: return Capsule{{0, 48}, {64, 0}, 16};
        case PairSide::rect: return Rect{0, 0, 64, 48};
        case PairSide::triangle: return Polygon{{{0, 0}, {80, 16}, {24, 64}}};
        case PairSide::convex: return Polygon{{{0, 16}, {40, -8}, {80, 16}, {64, 64}, {16, 64}}};
        case PairSide::polygon: break;
    }
    return Polygon{{{0, 0}, {40, 24}, {80, 0}, {72, 64}, {8, 64}}};
}

void update_judgement(Workbench& workbench) {
    std::optional<Judgement>& judgement = workbench.feature<AuditFeature>().bench.judgement;
    const Model* judge = workbench.feature<AuditFeature>().bench.judge();
    if (judge == nullptr) return judgement.reset();

    const Document& document = workbench.document;
    const std::vector<ShapeId> shapes = shapes_to_judge(workbench);
    const std::pair inputs{judge->id, document.revision()};
    if (std::exchange(workbench.feature<AuditFeature>().bench.judged, inputs) == inputs && judgement &&
        judgement->shapes == shapes)
        return;
    judgement = {judge_pairs(*judge, document.scene(), shapes), shapes};
}

}  // namespace

std::vector<ShapeId> shapes_to_judge(const Workbench& workbench) {
    const Document& document = workbench.document;
    const bool takes_all = document.world().size() <= most_judged_shapes;
    std::vector<ShapeId> shapes =
        document.world().query(takes_all ? inflated({}, 4 * max_magnitude) : workbench.camera.visible());
    if (shapes.size() > most_judged_shapes) {
        std::stable_partition(shapes.begin(), shapes.end(),
                              [&](ShapeId id) { return document.selection().contains(id); });
        shapes.resize(most_judged_shapes);
        std::sort(shapes.begin(), shapes.end());
    }
    return shapes;
}

void show_formula_panel(Workbench& workbench) {
    show_panel(workbench, formula_panel);
    workbench.feature<AuditFeature>().speaks_of_code = false;
    workbench.view.inspector_tab = formula_panel;
    workbench.view.holds_pair = true;
    hold_pair(workbench);
}

void set_formula(Workbench& workbench, FormulaSource formula, bool goes_on) {
    workbench.feature<AuditFeature>().bench.chosen_kind = formula.pair;
    edit_formula(workbench, std::move(formula), goes_on);
}

PairKind formula_kind(const Workbench& workbench) {
    return inspected_kind(workbench)
        .value_or(KindMatch{workbench.feature<AuditFeature>().bench.chosen_kind, false})
        .kind;
}

FormulaSource current_formula(const Workbench& workbench) {
    const FormulaSource* saved = workbench.document.scene().formula_for(formula_kind(workbench));
    return saved != nullptr ? *saved : FormulaSource{formula_kind(workbench)};
}

void show_formula(Workbench& workbench, PairKind kind) {
    workbench.feature<AuditFeature>().bench.chosen_kind = kind;
    if (workbench.inspection() == nullptr || formula_kind(workbench) != kind) {
        workbench.document.select(pair_of_kind(workbench.document.scene(), kind).value_or(Selection()));
    }
    show_formula_panel(workbench);
}

void move_formula_to(Workbench& workbench, PairKind kind) {
    FormulaSource formula = current_formula(workbench);
    workbench.edit("Move the formula", [&](Document::State& state) {
        state.scene.set_formula({std::exchange(formula.pair, kind)});
        state.scene.set_formula(formula);
    });
    show_formula(workbench, kind);
}

void forget_model(Workbench& workbench, const std::string& id) {
    workbench.feature<AuditFeature>().bench.remove_model(id);
    std::erase(workbench.settings.model_files, id);
}

bool can_audit(const Workbench& workbench) {
    return workbench.feature<AuditFeature>().bench.own().rule_for(formula_kind(workbench)) != nullptr;
}

void start_audit(Workbench& workbench) {
    workbench.feature<AuditFeature>().bench.update(workbench.document.scene());
    const Model::Rule* rule = workbench.feature<AuditFeature>().bench.own().rule_for(formula_kind(workbench));
    if (rule == nullptr) return;
    const auto search = std::make_shared<ModelAudit>(Model{.name = "formula", .rules = {{rule->program}}});
    workbench.feature<AuditFeature>().bench.audit = FormulaAudit{
        rule->program.source,
        {[search](Progress& progress) { return search->step(&progress); }, workbench.host.scheduling}};
    show_formula_panel(workbench);
}

void copy_formula_fault(Workbench& workbench, std::size_t index) {
    const std::optional<FormulaAudit>& done = workbench.feature<AuditFeature>().bench.audit;
    const AuditReport* report = done ? done->job.result() : nullptr;
    if (!done || report == nullptr || index >= report->faults.size()) return;
    workbench.host.write_clipboard(handover_text(*report, report->faults[index], done->formula.text, {}, {}));
    workbench.say("Copied the formula, the counterexample, the situation and the picture, as Markdown.");
}

CodeVerdict verdict_on_ray(const ShapePair& asked, const Outcome& outcome) {
    const Query& query = ray_query();
    CodeVerdict verdict{
        .asked = asked, .answer = answer_in(outcome), .query = &query, .is_judged = query.admits(asked)};
    if (!verdict.is_judged) return verdict;
    verdict.exact = query.exact_answer(asked);
    // A formula gives only the time.
    verdict.exact.normal.reset();
    verdict.fault = outcome.hit ? query.judge(asked, verdict.answer) : failure_in(verdict.answer);
    verdict.is_on_a_touch = verdict.fault != Fault::none &&
                            query.excuse_for(asked, verdict.answer, false, {}) == Excuse::touching;
    if (verdict.fault == Fault::none && outcome.hit == false) verdict.answer = {CodeAnswer::Kind::miss};
    return verdict;
}

void show_formula_finding(Workbench& workbench, const Finding& finding) {
    const ShapePair& example = finding.example;
    if (!example.move) return show_example(workbench, example.a, example.b);
    show_moving_example(workbench, example.a, *example.move, {&example.b, 1});
}

void add_pair_for_formula(Workbench& workbench) {
    const auto [first, second] = sides_of(formula_kind(workbench));
    const Shape b = example_for(second);
    // Two segments that ran side by side could never cross.
    const Shape a =
        translated(first == PairSide::segment ? Segment{{0, 0}, {80, 32}} : example_for(first), {-96, -80});
    first == PairSide::ray ? show_moving_example(workbench, a, {176, 144}, {&b, 1})
                           : show_example(workbench, a, b);
}

std::optional<DisagreementMap> finished_map(const Workbench& workbench) {
    // Enough for any formula that is not very slow. One that is gets a coarser map.
    constexpr int most_shares = 600;
    const std::optional<Probe> probe = probe_for(workbench);
    if (!probe) return std::nullopt;
    DisagreementMap map;
    for (int share = 0; share == 0 || (share < most_shares && !map.is_complete()); ++share)
        map.advance(*probe, workbench.camera);
    return map;
}

std::optional<double> advance_formula_work(Workbench& workbench) {
    FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    bench.update(workbench.document.scene());
    bench.chosen_kind = formula_kind(workbench);
    update_judgement(workbench);

    const std::optional<Probe> probe = probe_for(workbench);
    bench.ulp_view.reset();
    if (probe && !probe->move && workbench.settings.show_ulps && !workbench.withholds("ulps"))
        bench.ulp_view.emplace(*probe);
    bench.ray.reset();
    if (probe && probe->move && !workbench.hides_verdict()) {
        const ShapePair asked{probe->swapped ? probe->fixed : probe->moving,
                              probe->swapped ? probe->moving : probe->fixed, probe->move};
        bench.ray = verdict_on_ray(asked, probe->outcome(probe->moving, probe->fixed));
    }
    if (probe && workbench.scene_settings().show_map) {
        if (!bench.map) bench.map.emplace();
        bench.map->advance(*probe, workbench.camera);
    } else {
        bench.map.reset();
    }

    constexpr double progress_interval = 0.05;
    const bool is_auditing = bench.audit && !bench.audit->job.poll();
    if (bench.map && !bench.map->is_complete()) return 0;
    return is_auditing ? std::optional(progress_interval) : std::nullopt;
}

}  // namespace graze
