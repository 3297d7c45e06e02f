#include "editor/formula_commands.hpp"

#include <fmt/core.h>

#include "canvas/handles.hpp"
#include "editor/edit_commands.hpp"
#include "editor/view_commands.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr std::string_view example_layer = "example";

std::optional<KindMatch> inspected_kind(const Editor& editor) {
    const Inspection* pair = editor.inspection();
    const Scene& scene = editor.document.scene();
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
std::optional<Probe> probe_for(const Editor& editor) {
    const Model* model = editor.bench.judge();
    if (model == nullptr && editor.panel == Panel::formula) model = &editor.bench.own();
    const Inspection* pair = editor.inspection();
    const std::optional<KindMatch> match = inspected_kind(editor);
    const Model::Rule* rule = model != nullptr && match ? model->rule_for(match->kind) : nullptr;
    if (rule == nullptr) return std::nullopt;
    const Scene& scene = editor.document.scene();
    return Probe{rule->program, scene.at(pair->a).shape, scene.at(pair->b).shape, match->swapped};
}

void update_judgement(Editor& editor) {
    std::optional<Judgement>& judgement = editor.bench.judgement;
    const Model* judge = editor.bench.judge();
    if (judge == nullptr) return judgement.reset();

    const Document& document = editor.document;
    const bool takes_all = document.world().size() <= most_judged_shapes;
    std::vector<ShapeId> shapes =
        document.world().query(takes_all ? inflated({}, 4 * max_magnitude) : editor.camera.visible());
    if (shapes.size() > most_judged_shapes) {
        std::stable_partition(shapes.begin(), shapes.end(),
                              [&](ShapeId id) { return document.selection().contains(id); });
        shapes.resize(most_judged_shapes);
        std::sort(shapes.begin(), shapes.end());
    }
    if (judgement && judgement->model_id == judge->id && judgement->revision == document.revision() &&
        judgement->shapes == shapes)
        return;
    judgement = {judge_pairs(*judge, document.scene(), shapes), judge->id, document.revision(), shapes};
}

}  // namespace

void show_panel(Editor& editor, Panel panel) {
    editor.panel = panel;
    if (panel == Panel::formula) {
        editor.inspector_tab = InspectorTab::formula;
        hold_pair(editor);
    } else if (editor.inspector_tab == InspectorTab::formula) {
        editor.inspector_tab = InspectorTab::exact;
    }
}

PairKind formula_kind(const Editor& editor) {
    return inspected_kind(editor).value_or(KindMatch{editor.bench.chosen_kind, false}).kind;
}

FormulaSource current_formula(const Editor& editor) {
    const FormulaSource* saved = editor.document.scene().formula_for(formula_kind(editor));
    return saved != nullptr ? *saved : FormulaSource{formula_kind(editor)};
}

void show_formula(Editor& editor, PairKind kind) {
    editor.bench.chosen_kind = kind;
    if (editor.inspection() == nullptr || formula_kind(editor) != kind) {
        editor.document.select(pair_of_kind(editor.document.scene(), kind).value_or(Selection()));
    }
    show_panel(editor, Panel::formula);
}

void set_formula(Editor& editor, FormulaSource formula, bool goes_on) {
    if (formula.text.size() > max_formula_bytes)
        return editor.warn(fmt::format("A formula can have at most {} bytes.", max_formula_bytes));
    editor.bench.chosen_kind = formula.pair;
    editor.document.preview([&](Document::State& state) { state.scene.set_formula(std::move(formula)); });
    editor.document.commit("Edit the formula", goes_on);
}

void move_formula_to(Editor& editor, PairKind kind) {
    FormulaSource formula = current_formula(editor);
    editor.edit("Move the formula", [&](Document::State& state) {
        state.scene.set_formula({std::exchange(formula.pair, kind)});
        state.scene.set_formula(formula);
    });
    show_formula(editor, kind);
}

void forget_model(Editor& editor, const std::string& id) {
    editor.bench.remove_model(id);
    std::erase(editor.settings.model_files, id);
}

bool can_audit(const Editor& editor) { return editor.bench.own().rule_for(formula_kind(editor)) != nullptr; }

void start_audit(Editor& editor) {
    editor.bench.update(editor.document.scene());
    const Model::Rule* rule = editor.bench.own().rule_for(formula_kind(editor));
    if (rule == nullptr) return;
    editor.bench.audit = std::make_unique<AuditJob>(rule->program);
    show_panel(editor, Panel::formula);
}

void show_example(Editor& editor, const ShapePair& example) {
    editor.document.preview([&](Document::State& state) {
        const auto put = [&](const char* name, const Shape& shape) {
            const Item item{shape, name, std::string(example_layer)};
            std::optional<ShapeId> old;
            state.scene.for_each([&](ShapeId id, const Item& each) {
                if (each.name == item.name && each.layer == item.layer) old = id;
            });
            if (old) state.scene.replace(*old, item);
            return old ? *old : state.scene.add(item);
        };
        const ShapeId a = put("case a", example.a);
        state.selection = Selection(a, {.id = put("case b", example.b), .in_isolation = true});
    });
    editor.document.commit("Show an example", true);
    frame_selection(editor);
}

void add_pair_for_formula(Editor& editor) {
    const auto [a, b] = blank_pair(formula_kind(editor));
    const auto sized = [](const Shape& blank, Vec2 place) {
        return placed_at(resized(blank, {1, std::holds_alternative<Rect>(blank) ? 1.0 : 0.0}, Vec2{64, 48}),
                         place);
    };
    show_example(editor, {sized(a, {-96, -80}), sized(b, {})});
}

void show_case(Editor& editor, std::size_t place) {
    if (!editor.cases || place >= editor.cases->log.entries().size()) return;
    const CaseLog::Entry entry = editor.cases->log.entries()[place];
    editor.cases->shown = place;
    show_example(editor, {entry.a, entry.b});
}

void step_case(Editor& editor, bool forwards) {
    if (!editor.cases) return;
    editor.panel = Panel::cases;
    const CaseBrowser& browser = *editor.cases;
    const std::vector<CaseLog::Entry>& entries = browser.log.entries();
    const std::ptrdiff_t step = forwards ? 1 : -1;
    std::ptrdiff_t place = browser.shown ? static_cast<std::ptrdiff_t>(*browser.shown)
                           : forwards    ? -1
                                         : std::ssize(entries);
    for (place += step; place >= 0 && place < std::ssize(entries); place += step) {
        if (!browser.only_wrong || entries[place].fault() != Fault::none)
            return show_case(editor, static_cast<std::size_t>(place));
    }
    editor.say(forwards ? "That is the last case." : "That is the first case.");
}

bool follow_case_log(Editor& editor) {
    if (!editor.cases || (!editor.cases->following && !editor.cases->log.is_behind())) return false;
    CaseBrowser& browser = *editor.cases;
    try {
        const bool changed = browser.log.read_more();
        if (browser.shown >= browser.log.entries().size()) browser.shown.reset();
        return !std::exchange(browser.problem, {}).empty() || changed;
    } catch (const Failure& failure) {
        return std::exchange(browser.problem, failure.what()) != failure.what();
    }
}

std::optional<double> advance_formula_work(Editor& editor) {
    FormulaBench& bench = editor.bench;
    bench.update(editor.document.scene());
    bench.chosen_kind = formula_kind(editor);
    update_judgement(editor);
    follow_case_log(editor);

    const std::optional<Probe> probe = probe_for(editor);
    bench.ulp_view.reset();
    if (probe && editor.settings.show_ulps) bench.ulp_view.emplace(*probe);
    if (probe && editor.settings.show_map) {
        if (!bench.map) bench.map.emplace();
        bench.map->advance(*probe, editor.camera);
    } else {
        bench.map.reset();
    }

    constexpr double progress_interval = 0.05;
    if ((bench.map && !bench.map->is_complete()) ||
        (editor.cases && editor.cases->log.is_behind() && editor.cases->problem.empty()))
        return 0;
    return bench.audit && bench.audit->report() == nullptr ? std::optional(progress_interval) : std::nullopt;
}

}  // namespace graze
