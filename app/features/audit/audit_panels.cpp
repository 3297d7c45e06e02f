#include "features/audit/audit_panels.hpp"

#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "widgets/panels.hpp"

namespace graze {

namespace {

void draw_judge_choice(Kit& kit, const Workbench& workbench) {
    std::vector<std::string> ids{""};
    std::vector<std::string> names{"true overlaps"};
    for (const Model* model : workbench.feature<AuditFeature>().bench.models()) {
        ids.push_back(model->id);
        names.push_back(printable(model->name));
    }
    if (const CodeRun* run = workbench.feature<AuditFeature>().code.run.get();
        run != nullptr && !run->failure &&
        (!run->result || run->result->report.query == QueryKind::overlap)) {
        ids.emplace(ids.begin() + 1, CodeBench::judge_id);
        names.emplace(names.begin() + 1, CodeBench::judge_id);
    }
    const auto place = std::ranges::find(ids, workbench.feature<AuditFeature>().bench.judge_id);
    const std::string current = "Highlight by " + names[place == ids.end() ? 0 : place - ids.begin()];
    if (const auto chosen = kit.choice(
            "judge", current, names,
            "Light up pairs as an engine, your formula or your code sees them, and flag where it is wrong")) {
        kit.send([id = ids[*chosen]](Workbench& w) { w.feature<AuditFeature>().bench.judge_id = id; });
    }
}

}  // namespace

void AuditFeature::add_panels(Panels& panels) const {
    panels.toolbar.push_back({6, 220, {draw_judge_choice, {}, only_debug}});
    panels.bottom_tabs.push_back(
        {.id = formula_panel,
         .draw = [panel = FormulaPanel()](
                     Kit& kit, const Workbench& w,
                     const Bounds& beside_tabs) mutable { panel.draw(kit, w, beside_tabs); },
         .is_tall = true});
    panels.bottom_tabs.push_back(
        {.id = code_panel,
         .draw = [panel = CodePanel()](
                     Kit& kit, const Workbench& w,
                     const Bounds& beside_tabs) mutable { panel.draw(kit, w, beside_tabs); },
         .is_tall = true});
    panels.inspector.push_back({draw_mover_inspector,
                                [](const Workbench& w) {
                                    const CodeBench& own = w.feature<AuditFeature>().code;
                                    return own.session.is_open() ||
                                           (own.shown_place && w.view.panel == code_panel);
                                },
                                only_debug});
    panels.inspector_tabs.push_back({formula_panel, "My test", "My test",
                                     "What your formula or your code does with this pair, step by step",
                                     [](Kit& kit, const Workbench& w, const Inspection& pair) {
                                         w.feature<AuditFeature>().speaks_of_code
                                             ? draw_own_code(kit, w, pair)
                                             : draw_own_formula(kit, w, pair);
                                     }});
    panels.inspector_tabs.push_back(
        {engines_tab, "What engines say", "Engines", "How real engines answer for this pair, and why",
         [table = EnginesTable()](Kit& kit, const Workbench& w, const Inspection& pair) mutable {
             if (!w.withholds(engines_tab)) return table.draw(kit, w, pair);
             kit.paragraph("The engines' tests are hidden during this task.", Face::small, kit.palette.muted);
         }});
}

}  // namespace graze
