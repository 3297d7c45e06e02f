#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/view_commands.hpp"
#include "geometry/measure.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

using Column = ContactTable::Column;

constexpr double contact_row_height = 26;

struct ColumnDesign {
    const char* title;
    /// Its left and right, as parts of the table's width.
    double from, to;
    double align;
};

/// In the order of Column.
constexpr std::array<ColumnDesign, 5> columns{{{"A", 0, 0.17, 0},
                                               {"B", 0.17, 0.34, 0},
                                               {"Verdict", 0.34, 0.585, 0},
                                               {"Distance", 0.585, 0.76, 1},
                                               {"Normal", 0.775, 1, 0}}};

Bounds cell(const Kit& kit, const Bounds& row, Column column) {
    const ColumnDesign& design = columns.at(static_cast<std::size_t>(column));
    const double width = row.max.x - row.min.x;
    return {{row.min.x + design.from * width + kit.px(8), row.min.y},
            {row.min.x + design.to * width, row.max.y}};
}

void draw_header(Kit& kit, double width, ContactTable::Order& order, bool judged) {
    const Bounds row{pen(), pen() + Vec2{width, kit.px(22)}};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto column = static_cast<Column>(index);
        const Bounds box = cell(kit, row, column);
        move_pen(box.min);
        if (ImGui::InvisibleButton(columns.at(index).title,
                                   to_imgui({std::max(box.max.x - box.min.x, 1.0), kit.px(22)}))) {
            order = {column, order.column == column && !order.descending};
        }
        const char* const arrow = order.column != column ? "" : order.descending ? " ↓" : " ↑";
        kit.write_in(
            box,
            fmt::format("{}{}", judged && column == Column::normal ? "Model says" : columns.at(index).title,
                        arrow),
            Face::small, ImGui::IsItemHovered() ? kit.palette.text : kit.palette.muted,
            columns.at(index).align);
        kit.tooltip("Sort by this column. Click again to reverse");
    }
}

void draw_row(Kit& kit, const Editor& editor, Pair pair, double width) {
    const Inspection* shown = editor.inspection();
    // The inspected pair reads the same way round here as in the inspector, unless a model's answer hangs on
    // the order.
    const bool inspected = shown != nullptr && std::minmax(shown->a, shown->b) == std::minmax(pair.a, pair.b);
    if (inspected && !editor.bench.judgement) pair = {shown->a, shown->b, pair.verdict};
    if (ImGui::InvisibleButton("row", to_imgui({width, kit.px(contact_row_height)})))
        kit.send([pair](Editor& e) { show_pair(e, pair.a, pair.b); });
    const Bounds row = last_item();
    if (inspected || ImGui::IsItemHovered())
        kit.fill(row, inspected ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
    kit.tooltip("Select and frame this pair. ≈ marks the approximate answers of an ellipse");

    const Scene& scene = editor.document.scene();
    const Shape& a = scene.at(pair.a).shape;
    const Shape& b = scene.at(pair.b).shape;
    const Contact found = inspected && pair.a == shown->a ? shown->derivation.contact : measure(a, b).contact;
    const std::string about = is_approximate(a) || is_approximate(b) ? "≈ " : "";
    kit.write_in(cell(kit, row, Column::a), printable(scene.label(pair.a)), Face::body, kit.palette.text);
    kit.write_in(cell(kit, row, Column::b), printable(scene.label(pair.b)), Face::body, kit.palette.text);

    Bounds verdict = cell(kit, row, Column::verdict);
    draw_verdict_icon(kit, {verdict.min.x + kit.px(5), centre_of(row).y}, found.verdict);
    verdict.min.x += kit.px(16);
    kit.write_in(verdict, about + (is_hairline(a, b, found) ? "hairline overlap" : name(found.verdict)),
                 Face::body, kit.palette.of(found.verdict));
    kit.write_in(cell(kit, row, Column::distance), short_text(found.distance, 4), Face::mono_small,
                 kit.palette.text, 1);
    if (const Model* judge = editor.bench.judge()) {
        const std::optional<Model::Answer> answer = judge->answer(a, b);
        const Colour colour =
            answer ? kit.palette.of(fault_in(answer->outcome.hit, found.verdict)) : kit.palette.muted;
        kit.write_in(cell(kit, row, Column::normal),
                     answer ? answer_text(answer->outcome.hit, found.verdict) : "no rule", Face::body,
                     colour);
        return;
    }
    kit.write_in(cell(kit, row, Column::normal), short_text(found.normal, 2), Face::mono_small,
                 kit.palette.text);
}

}  // namespace

void ContactsPanel::draw(Kit& kit, const Editor& editor) {
    const std::optional<Judgement>& judgement = editor.bench.judgement;
    const std::vector<Pair>& rows = table_.rows(editor.document, order_, judgement ? &*judgement : nullptr);
    if (rows.empty())
        return kit.paragraph("No shapes meet. Drag one onto another, and the pair is listed here.",
                             Face::small, kit.palette.muted);

    const double width = std::max(room().x - ImGui::GetStyle().ScrollbarSize, 1.0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    draw_header(kit, width, order_, judgement.has_value());
    ImGui::BeginChild("rows");
    Kit::rows(rows.size(), kit.px(contact_row_height),
              [&](std::size_t index) { draw_row(kit, editor, rows[index], width); });
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace graze
