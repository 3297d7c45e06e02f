#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/report_view.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

/// One list for each of the two shapes.
void draw_kind(Kit& kit, PairKind kind) {
    const std::array<PairSide, 2> sides = sides_of(kind);
    for (const std::size_t place : {0, 1}) {
        std::vector<std::string> titles;
        std::vector<PairKind> kinds;
        for (std::size_t index = place; index < side_names.size(); ++index) {
            const auto side = static_cast<PairSide>(index);
            const std::optional<KindMatch> match = kind_with(side, sides.at(1 - place));
            if (!match && side != PairSide::ray) continue;
            titles.emplace_back(side == PairSide::convex ? "convex polygon" : name(side));
            kinds.push_back(match ? match->kind : PairKind::ray_rect);
        }
        if (place == 1) ImGui::SameLine(0, static_cast<float>(kit.px(3)));
        const auto chosen = kit.choice(
            place == 0 ? "a" : "b", name(sides.at(place)), titles,
            place == 0 ? "What the test's a is. The simpler shape comes first. Each pair has its own formula"
                       : "What the test's b is. Each pair has its own formula");
        if (chosen) kit.send([wanted = kinds[*chosen]](Workbench& w) { show_formula(w, wanted); });
    }
}

std::string fields_sentence(char letter, PairSide side) {
    constexpr std::array<std::string_view, 9> texts{
        "{0} is where a ray starts ({0}.x, {0}.y), and move is how far it goes (move.x, move.y).",
        "{0} is a point: {0}.x, {0}.y.",
        "{0} is a circle: {0}.x, {0}.y, {0}.r.",
        "{0} is a segment from {0}.p1 to {0}.p2.",
        "{0} is a capsule: {0}.p1, {0}.p2, {0}.r.",
        "{0} is a rect: {0}.x, {0}.y, {0}.w, {0}.h.",
        "{0} is a triangle: {0}.p1, {0}.p2, {0}.p3.",
        "{0} is a convex polygon: {0}.points is a list.",
        "{0} is a polygon: {0}.points is a list."};
    return fmt::format(fmt::runtime(texts.at(static_cast<std::size_t>(side))), letter);
}

void draw_settings(Kit& kit, const FormulaSource& formula) {
    draw_kind(kit, formula.pair);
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
    if (const auto [a, b] = sides_of(formula.pair); a == PairSide::rect || b == PairSide::rect) {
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
    titles.reserve(formula_language_names.size());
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
    if (rules.empty() || workbench.withholds(engines_tab)) return;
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
    draw_report(kit, *report, {show_formula_finding, copy_formula_fault});
}

/// Beside the text: its error, or the audit and how it was read.
void draw_results(Kit& kit, const Workbench& workbench, const FormulaSource& formula) {
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    if (const FormulaBench::Problem* problem = bench.problem_with(formula.pair))
        return draw_problem(kit, formula, *problem);

    const Model::Rule* rule = bench.own().rule_for(formula.pair);
    const auto [a, b] = sides_of(formula.pair);
    if (rule == nullptr) {
        kit.paragraph(
            fmt::format(
                "Type a test, or paste a short function. Graze reads it as you type, and runs "
                "nothing.\n{}\n{}{}",
                fields_sentence('a', a), fields_sentence('b', b),
                is_ray(formula.pair) ? "\nReturn the time of the hit, from 0 to 1, or -1 for a miss." : ""),
            Face::small, kit.palette.muted);
    } else if (bench.audit && bench.audit->formula == formula) {
        draw_audit(kit, bench.audit->job);
    } else if (workbench.withholds("audit")) {
        kit.paragraph("Drag A to try it. My test, in the inspector, shows what each part comes to.",
                      Face::small, kit.palette.muted);
    } else {
        kit.paragraph(
            "Graze can read it. Drag A to try it, or press Audit to search for inputs that it gets wrong.",
            Face::small, kit.palette.muted);
    }
    if (workbench.inspection() == nullptr) {
        if (kit.button("Add a pair to try it on")) kit.send(add_pair_for_formula);
        kit.tooltip(is_ray(formula.pair) ? "Or select a point that has a move, and a shape"
                                         : "Or select two shapes of these types");
    }
    if (rule != nullptr) draw_sentences(kit, "HOW IT WAS READ", rule->program.readings);
}

}  // namespace

void FormulaPanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    draw_map_switches(kit, workbench, beside_tabs);
    const FormulaSource formula = current_formula(workbench);
    const FormulaBench& bench = workbench.feature<AuditFeature>().bench;
    const Model::Rule* rule = bench.own().rule_for(formula.pair);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui({kit.px(4), kit.px(6)}));
    draw_settings(kit, formula);
    if (workbench.view.workspace != Workspace::learn) draw_formula_language(kit, formula, rule);
    draw_starters(kit, workbench, formula.pair);
    kit.same_line_if_room(56);
    kit.action_button(workbench, "audit", kit.px(56), "Audit");
    ImGui::PopStyleVar();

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
