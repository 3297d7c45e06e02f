#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/report_view.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/example_pair.hpp"

namespace graze {
namespace {

void draw_settings(Kit& kit, const FormulaSource& formula) {
    const std::vector<std::string> kinds(pair_kind_names.begin(), pair_kind_names.end());
    if (const auto chosen = kit.choice(
            "pair", name(formula.pair), kinds,
            "Which shapes the test is for: a is the first, b the second. Each pair has its own formula")) {
        kit.send([kind = static_cast<PairKind>(*chosen)](Workbench& w) { show_formula(w, kind); });
    }
    const auto change = [&](const std::function<void(FormulaSource&)>& alter) {
        FormulaSource changed = formula;
        alter(changed);
        kit.send([changed](Workbench& w) { set_formula(w, changed); });
    };
    ImGui::SameLine();
    if (const auto chosen = kit.choice("numbers", long_name(formula.numbers), {"float64", "float32", "int32"},
                                       "The numbers that your game uses. Every operation rounds to them")) {
        change([&](FormulaSource& changed) { changed.numbers = static_cast<Numbers>(*chosen); });
    }
    if (name(formula.pair).ends_with("rect")) {
        kit.same_line_if_room(130);
        // One list holds both switches, to keep the row short.
        const std::size_t current = static_cast<std::size_t>(formula.anchor) + (formula.y_up ? 2 : 0);
        const std::vector<std::string> brief{"corner, y down", "centre, y down", "corner, y up",
                                             "centre, y up"};
        if (const auto chosen = kit.choice(
                "anchor", brief.at(current),
                {"x, y at corner; y runs down", "x, y at centre; y runs down", "x, y at corner; y runs up",
                 "x, y at centre; y runs up"},
                "What a rect's x and y are in your game, and whether top is the smaller y or the larger")) {
            change([&](FormulaSource& changed) {
                changed.anchor = static_cast<Anchor>(*chosen % 2);
                changed.y_up = *chosen >= 2;
            });
        }
    }
}

void draw_formula_language(Kit& kit, const FormulaSource& formula, const Model::Rule* rule) {
    std::vector<std::string> titles;
    for (std::size_t index = 0; index < formula_language_names.size(); ++index)
        titles.emplace_back(long_name(static_cast<FormulaLanguage>(index)));
    const FormulaLanguage read_as = rule != nullptr ? rule->program.language : formula.language;
    const bool is_guessed = formula.language != read_as;
    kit.same_line_if_room(110);
    const auto chosen =
        kit.choice("language",
                   read_as == FormulaLanguage::automatic
                       ? "Language"
                       : fmt::format("{}{}", long_name(read_as), is_guessed ? "?" : ""),
                   titles, "Whose rules the text is read by. A question mark means that Graze has guessed");
    if (!chosen) return;
    FormulaSource changed = formula;
    changed.language = static_cast<FormulaLanguage>(*chosen);
    kit.send([changed](Workbench& w) { set_formula(w, changed); });
}

void draw_starters(Kit& kit, const Workbench& workbench, PairKind kind) {
    std::vector<std::string> names;
    std::vector<FormulaSource> rules;
    for (const Model* model : workbench.feature<AuditFeature>().bench.models()) {
        const Model::Rule* rule = model->rule_for(kind);
        if (rule == nullptr || model == &workbench.feature<AuditFeature>().bench.own()) continue;
        names.push_back(printable(model->name));
        rules.push_back(rule->program.source);
    }
    if (rules.empty()) return;
    kit.same_line_if_room(110);
    if (const auto chosen = kit.choice("start", "Start from", names,
                                       "Replace the text with an engine's test. Undo brings yours back")) {
        kit.send([rule = rules[*chosen]](Workbench& w) { set_formula(w, rule); });
    }
}

void draw_problem(Kit& kit, const FormulaSource& formula, const FormulaBench::Problem& problem) {
    const Diagnostic place = Source{{}, formula.text}.at(problem.range.begin, {});
    kit.label(fmt::format("⚠ Line {}, column {}", place.line, place.column), Face::strong,
              kit.palette.overlapping);
    // The button says it better than the command line's advice that ends the cause.
    const std::size_t advice = problem.needs_runner
                                   ? problem.cause.rfind(". ", problem.cause.find("graze audit"))
                                   : std::string::npos;
    kit.paragraph(advice == std::string::npos ? problem.cause : problem.cause.substr(0, advice + 1),
                  Face::small, kit.palette.text);
    if (problem.needs_runner) {
        if (kit.button("Run it as real code", 0, true)) kit.send(run_formula_as_code);
        kit.tooltip("Copy it to the Code panel, and build and run it on this computer");
    }
    if (problem.fits && kit.button(fmt::format("Use it for {}", name(*problem.fits)), 0, true)) {
        kit.send([kind = *problem.fits](Workbench& w) { move_formula_to(w, kind); });
    }
}

void draw_audit(Kit& kit, const Job<AuditReport>& job) {
    const AuditReport* report = job.result();
    if (report == nullptr) {
        kit.label(fmt::format("Searching… {:.0f}%", job.progress() * 100), Face::body, kit.palette.text);
        if (kit.button("Cancel"))
            kit.send([](Workbench& w) { w.feature<AuditFeature>().bench.audit.reset(); });
        return;
    }
    draw_report(
        kit, *report,
        {[](Workbench& w, const Finding& finding) { show_example(w, finding.example.a, finding.example.b); },
         copy_formula_fault});
}

/// Beside the text: its error, or the audit and how it was read.
void draw_results(Kit& kit, const Workbench& workbench, const FormulaSource& formula) {
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    if (const FormulaBench::Problem* problem = bench.problem_with(formula.pair))
        return draw_problem(kit, formula, *problem);

    const Model::Rule* rule = bench.own().rule_for(formula.pair);
    const auto [a, b] = blank_pair(formula.pair);
    if (rule == nullptr) {
        kit.paragraph(fmt::format("Type a test, or paste a short function. Graze reads it as you type, and "
                                  "runs nothing. Here a is a {} and b is a {}.\n"
                                  "For loops, classes and other shapes, use the Code panel.",
                                  type_name(a), type_name(b)),
                      Face::small, kit.palette.muted);
    } else if (bench.audit && bench.audit->formula == formula) {
        draw_audit(kit, bench.audit->job);
    } else {
        kit.paragraph(
            "Graze can read it. Drag A to try it, or press Audit to search for inputs that it gets wrong.",
            Face::small, kit.palette.muted);
    }
    if (workbench.inspection() == nullptr) {
        if (kit.button("Add a pair to try it on")) kit.send(add_pair_for_formula);
        kit.tooltip("Or select two shapes of these types");
    }
    if (rule != nullptr) draw_sentences(kit, "HOW IT WAS READ", rule->program.readings);
}

}  // namespace

void FormulaPanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    draw_map_switches(kit, workbench, beside_tabs);
    const FormulaSource formula = current_formula(workbench);
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    const Model::Rule* rule = bench.own().rule_for(formula.pair);
    draw_settings(kit, formula);
    if (workbench.view.workspace != Workspace::learn) draw_formula_language(kit, formula, rule);
    draw_starters(kit, workbench, formula.pair);
    kit.same_line_if_room(64);
    kit.action_button(workbench, "audit", kit.px(64), "Audit");

    const double height = std::max(room().y - kit.px(4), kit.px(60));
    move_pen(pen() + Vec2{1, 1});
    const FormulaLanguage language = rule != nullptr ? rule->program.language : formula.language;
    CodeEditor::Look look{language == FormulaLanguage::automatic ? "" : name(language),
                          "Click here, then type or paste.", max_formula_bytes};
    if (const FormulaBench::Problem* problem = bench.problem_with(formula.pair))
        look.wrong_range = problem->range;
    ImGui::PushID(static_cast<int>(formula.pair));
    if (const auto edit = editor_.draw(kit, formula.text, look, {std::floor(room().x * 0.6), height - 2})) {
        FormulaSource typed = formula;
        typed.text = edit->text;
        kit.send([typed, goes_on = edit->goes_on](Workbench& w) { set_formula(w, typed, goes_on); });
    }
    ImGui::PopID();
    ImGui::SameLine(0, static_cast<float>(kit.px(12)));
    ImGui::BeginChild("results", to_imgui({0, height - 2}));
    draw_results(kit, workbench, formula);
    ImGui::EndChild();
}

}  // namespace graze
