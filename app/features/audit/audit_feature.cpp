#include "features/audit/audit_feature.hpp"

#include <fmt/format.h>

#include "audit/model_file.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/paint_disagreement.hpp"

namespace graze {

namespace {

/// Loading a file again takes up its changes.
void add_model(Workbench& workbench, const std::string& path) {
    Model model = load_model(path);
    model.id = path;
    workbench.feature<AuditFeature>().bench.add_model(std::move(model));
    if (std::ranges::count(workbench.settings.model_files, path) == 0)
        workbench.settings.model_files.push_back(path);
}

void open_model(Workbench& workbench, const std::string& path) {
    try {
        add_model(workbench, full_path(path));
        workbench.view.inspector_tab = engines_tab;
        workbench.say("Loaded. It is listed under What engines say, and under Highlight by.");
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void choose_model_file(Workbench& workbench) {
    choose_file(workbench, "Load an engine model", {model_extension}, open_model);
}

}  // namespace

void AuditFeature::add_actions(ActionTable& actions) const {
    Action panel = panel_action(formula_panel, "Formula", '2',
                                "Run your own collision test, and see where it is wrong", outside_level);
    panel.run = show_formula_panel;
    actions.add({"Debug", {panel}});
    actions.add({{},
                 {{"highlight-exact",
                   "Highlight exactly",
                   {},
                   "Light up pairs as they really meet",
                   [](Workbench& w) { w.feature<AuditFeature>().bench.judge_id.clear(); }}}});
    actions.add(
        {"Debug",
         {{"audit",
           "Audit the formula",
           {{Key::enter, {.ctrl = true}}},
           "Search for inputs where the formula is wrong",
           start_audit,
           can_audit},
          setting("map", "Disagreement map", plain('M'), "Paint every place of A where the formula is wrong",
                  &SceneSettings::show_map),
          setting("ulps", "Ulp view", shift('M'),
                  "Show the formula's answers at the neighbouring floats around A, where rounding shows",
                  &Settings::show_ulps),
          {"load-model",
           "Load an engine model…",
           {},
           "Add an engine's rules from a .graze-model file",
           choose_model_file}}});
}

void AuditFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{model_extension}, open_model});
}

void AuditFeature::start(Workbench& workbench, const Launch& /*launch*/) {
    for (const std::string& file : std::exchange(workbench.settings.model_files, {})) {
        try {
            add_model(workbench, file);
        } catch (const Failure& failure) {
            workbench.warn(fmt::format("A model was left out. {}", failure.what()));
        }
    }
}

void AuditFeature::document_replaced(Workbench& workbench) {
    const std::vector<FormulaSource>& formulas = workbench.document.scene().formulas();
    if (formulas.empty()) workbench.view.inspector_tab = exact_tab;
    if (!formulas.empty() && workbench.view.workspace != Workspace::level)
        show_formula(workbench, formulas.front().pair);
}

WakeIn AuditFeature::tick(Workbench& workbench, double /*seconds*/) {
    return advance_formula_work(workbench);
}

void AuditFeature::decorate(const Workbench& /*workbench*/, CanvasView& view) const {
    if (bench.map)
        view.under_shapes.emplace(view.under_shapes.begin(),
                                  [this](Painter& painter) { paint_map(painter, *bench.map); });
    view.insets = [this](Painter& painter) { return paint_insets(painter, bench.map, bench.ulp_view); };
    view.judged = bench.judgement ? &*bench.judgement : nullptr;
}

void AuditFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    // A lesson may hide the map until the task is done.
    if (workbench.view.panel != formula_panel || (!workbench.scene_settings().show_map && !workbench.staging))
        return;
    clearance.around_b = 0.02;
    clearance.legend = 60;
}

}  // namespace graze
