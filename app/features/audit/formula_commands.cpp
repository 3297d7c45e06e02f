#include "features/audit/formula_commands.hpp"

#include "audit/report_text.hpp"
#include "canvas/handles.hpp"
#include "features/audit/audit_feature.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/example_pair.hpp"

namespace graze {
namespace {

std::optional<KindMatch> inspected_kind(const Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    const Scene& scene = workbench.document.scene();
    return pair == nullptr ? std::nullopt : kind_of(scene.at(pair->a).shape, scene.at(pair->b).shape);
}

/// The first shape of the kind's first type, and the nearest of its second.
std::optional<Selection> pair_of_kind(const Scene& scene, PairKind kind) {
    const std::array<Shape, 2> blanks = blank_pair(kind);
    std::optional<ShapeId> a;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!a && !item.hidden && item.shape.index() == blanks[0].index()) a = id;
    });
    std::optional<std::pair<double, ShapeId>> b;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!a || id == a || item.hidden || item.shape.index() != blanks[1].index()) return;
        const std::pair candidate{contact(scene.at(*a).shape, item.shape).distance, id};
        b = std::min(b.value_or(candidate), candidate);
    });
    if (!a || !b) return std::nullopt;
    return Selection(*a, {b->second});
}

/// The engine that highlights the scene or, while its panel is open, the user's formula.
std::optional<Probe> probe_for(const Workbench& workbench) {
    const Model* model = workbench.feature<AuditFeature>().bench.judge();
    if (model == nullptr && workbench.view.panel == formula_panel)
        model = &workbench.feature<AuditFeature>().bench.own();
    const Inspection* pair = workbench.inspection();
    const std::optional<KindMatch> match = inspected_kind(workbench);
    const Model::Rule* rule = model != nullptr && match ? model->rule_for(match->kind) : nullptr;
    if (rule == nullptr) return std::nullopt;
    const Scene& scene = workbench.document.scene();
    return Probe{rule->program, scene.at(pair->a).shape, scene.at(pair->b).shape, match->swapped};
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

void add_pair_for_formula(Workbench& workbench) {
    const auto [a, b] = blank_pair(formula_kind(workbench));
    const auto sized = [](const Shape& blank, Vec2 place) {
        return placed_at(resized(blank, {1, std::holds_alternative<Rect>(blank) ? 1.0 : 0.0}, Vec2{64, 48}),
                         place);
    };
    show_example(workbench, sized(a, {-96, -80}), sized(b, {}));
}

std::optional<double> advance_formula_work(Workbench& workbench) {
    FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    bench.update(workbench.document.scene());
    bench.chosen_kind = formula_kind(workbench);
    update_judgement(workbench);

    const std::optional<Probe> probe = probe_for(workbench);
    bench.ulp_view.reset();
    if (probe && workbench.settings.show_ulps) bench.ulp_view.emplace(*probe);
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
