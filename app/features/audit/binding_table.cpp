#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/report_view.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

void draw_query_choice(Kit& kit, QueryKind query) {
    static const std::vector<std::string> entries{
        "overlap  ·  whether two shapes meet", "push  ·  the move that parts them",
        "sweep  ·  when a moving shape hits", "ray  ·  when a ray hits",
        "move  ·  where a body ends among solids"};
    if (const auto chosen = kit.choice("query", name(query), entries, "What the function works out"))
        kit.send([kind = static_cast<QueryKind>(*chosen)](Workbench& w) { choose_code_query(w, kind); });
    kit.same_line_if_room(110);
}

void draw_operand_choices(Kit& kit, OperandPair pair) {
    static const std::vector<std::string> kinds{"point",          "rect",    "circle",
                                                "segment",        "capsule", "triangle",
                                                "convex polygon", "polygon", "turned rect"};
    for (Operand OperandPair::*const side : {&OperandPair::a, &OperandPair::b}) {
        const bool is_a = side == &OperandPair::a;
        if (!is_a) kit.same_line_if_room(110);
        const std::string current =
            fmt::format("{}: {}", is_a ? 'a' : 'b', kinds.at(static_cast<std::size_t>(pair.*side)));
        const auto chosen =
            kit.choice(is_a ? "a" : "b", current, kinds,
                       is_a ? "The first shape. For a method, it is the object itself" : "The second shape");
        if (!chosen) continue;
        OperandPair changed = pair;
        changed.*side = static_cast<Operand>(*chosen);
        kit.send([changed](Workbench& w) { choose_code_pair(w, changed); });
    }
}

void draw_binding_row(Kit& kit, const Binding& binding, const BindingRow& row) {
    const double value_width = std::min(kit.px(140), room().x * 0.55);
    const Bounds label = Kit::reserve({std::max(room().x - value_width - kit.px(8), 1.0), kit.px(28)});
    kit.write_in(label, (row.value.empty() ? "⚠ " : "") + printable(row.name), Face::mono_small,
                 row.value.empty() ? kit.palette.touching
                 : row.edited      ? kit.palette.a
                                   : kit.palette.text);
    kit.tooltip(printable(row.type.empty() ? row.name : row.type + " " + row.name) +
                (row.edited ? "\nSet by you" : ""));
    ImGui::SameLine(0, static_cast<float>(kit.px(4)));

    const std::vector<BindingChoice> choices = choices_for(binding, row);
    std::vector<std::string> entries;
    std::vector<std::string> values;
    std::string hint = row.name == "result" ? "What the function's result means" : "What feeds this input";
    for (const BindingChoice& choice : choices) {
        entries.push_back(printable(choice.value + "  ·  " + choice.meaning));
        values.push_back(choice.value);
        if (choice.value == row.value) hint += ": " + printable(choice.meaning);
    }
    if (row.name != "result" && !row.takes_names) {
        entries.emplace_back("A number");
        values.emplace_back("0");
    }
    if (row.edited) {
        entries.emplace_back("Let Graze choose");
        values.emplace_back();
    }
    const bool is_number = row.name != "result" && parse_number(row.value);
    if (is_number) {
        kit.field("##number", row.value, {value_width - kit.px(44), Face::mono_small},
                  [input = row.name](Workbench& w, const std::string& typed) {
                      bind_input(w, input, std::string(trimmed(typed)));
                  });
        ImGui::SameLine(0, static_cast<float>(kit.px(4)));
    }
    if (const auto chosen = kit.choice("value",
                                       is_number           ? ""
                                       : row.value.empty() ? "unbound"
                                                           : printable(row.value),
                                       entries, hint))
        kit.send([input = row.name, value = values[*chosen]](Workbench& w) { bind_input(w, input, value); });
}

}  // namespace

void draw_binding_table(Kit& kit, const CodeBench& bench) {
    const Binding* binding = bench.binding();
    if (binding == nullptr) {
        kit.paragraph(bench.problem() != nullptr ? printable(bench.problem()->cause) : "Reading the code…",
                      Face::small, kit.palette.muted);
    } else {
        draw_query_choice(kit, binding->query);
        draw_operand_choices(kit, binding->pair);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                            to_imgui({ImGui::GetStyle().ItemSpacing.x, kit.px(3)}));
        for (std::size_t index = 0; index < binding->rows.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            draw_binding_row(kit, *binding, binding->rows[index]);
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
        draw_sentences(kit, "STILL UNBOUND", binding->unbound);
        draw_sentences(kit, "ASSUMES", binding->assumes);
    }
    if (bench.saved().binds.empty() && bench.saved().pair.empty() && bench.saved().query.empty()) return;
    if (kit.button("Forget my edits"))
        kit.send([function = bench.saved().function](Workbench& w) { choose_function(w, function); });
    kit.tooltip("Go back to the binding that Graze proposes");
}

}  // namespace graze
