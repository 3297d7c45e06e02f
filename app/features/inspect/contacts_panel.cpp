#include "features/inspect/contacts_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "geometry/prepared_shape.hpp"
#include "numeric/number_text.hpp"
#include "widgets/icons.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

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

void draw_column_titles(Kit& kit, double width, ContactTable::Order& order, bool judged) {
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

void draw_contact_row(Kit& kit, const Workbench& workbench, Pair pair, const Judgement* judgement,
                      double width) {
    const Inspection* shown = workbench.inspection();
    // The inspected pair reads the same way round here as in the inspector, unless a model's answer hangs on
    // the order.
    const bool inspected = shown != nullptr && std::minmax(shown->a, shown->b) == std::minmax(pair.a, pair.b);
    if (inspected && judgement == nullptr) pair = {shown->a, shown->b, pair.verdict};
    if (ImGui::InvisibleButton("row", to_imgui({width, kit.px(contact_row_height)})))
        kit.send([pair](Workbench& w) { show_pair(w, pair.a, pair.b); });
    const Bounds row = last_item();
    if (inspected || ImGui::IsItemHovered())
        kit.fill(row, inspected ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
    kit.tooltip(
        "Select and frame this pair. ≈ marks the approximate answers of an ellipse, and ≥ a depth that may "
        "be less");

    const Scene& scene = workbench.document.scene();
    const ContactSet& world = workbench.document.world();
    const auto prepared = [&](ShapeId id) {
        return world.contains(id) ? world.prepared(id) : PreparedShape(scene.at(id).shape);
    };
    const PreparedShape a = prepared(pair.a);
    const PreparedShape b = prepared(pair.b);
    const Contact found = inspected && pair.a == shown->a ? shown->derivation.contact : measure(a, b).contact;
    const std::string about = is_approximate(a.shape()) || is_approximate(b.shape()) ? "≈ " : "";
    kit.write_in(cell(kit, row, Column::a), printable(scene.label(pair.a)), Face::body, kit.palette.text);
    kit.write_in(cell(kit, row, Column::b), printable(scene.label(pair.b)), Face::body, kit.palette.text);

    Bounds verdict = cell(kit, row, Column::verdict);
    draw_verdict_icon(kit, {verdict.min.x + kit.px(5), centre_of(row).y}, found.verdict);
    verdict.min.x += kit.px(16);
    kit.write_in(verdict, about + (is_hairline(a, b, found) ? "hairline overlap" : name(found.verdict)),
                 Face::body, kit.palette.of(found.verdict));
    kit.write_in(cell(kit, row, Column::distance),
                 (found.depth_is_bound ? "≥ " : "") + short_text(found.distance, 4), Face::mono_small,
                 kit.palette.text, 1);
    if (judgement != nullptr) {
        const auto judged = std::ranges::find(judgement->pairs, pair, &JudgedPair::pair);
        const bool has_answer = judged != judgement->pairs.end() && judged->hit;
        kit.write_in(cell(kit, row, Column::normal),
                     has_answer ? answer_text(judged->hit, found.verdict) : "no answer", Face::body,
                     has_answer ? kit.palette.of(judged->fault()) : kit.palette.muted);
        return;
    }
    kit.write_in(cell(kit, row, Column::normal), short_text(found.normal, 2), Face::mono_small,
                 kit.palette.text);
}

/// What the contact table leaves out, if anything.
std::string contacts_caption(const Workbench& workbench, const Judgement* judgement) {
    const ContactSet& world = workbench.document.world();
    if (judgement != nullptr) {
        const auto wrong = std::ranges::count_if(
            judgement->pairs, [](const JudgedPair& each) { return each.fault() != Fault::none; });
        const std::string scope =
            judgement->shapes.size() < world.size()
                ? fmt::format(" among {} in view", counted(judgement->shapes.size(), "shape"))
                : "";
        return fmt::format("The model is wrong on {}{}", counted(static_cast<std::size_t>(wrong), "pair"),
                           scope);
    }
    if (world.pair_count() == 0 && world.size() == workbench.document.scene().size())
        return "No shapes meet yet";
    if (!world.has_all_pairs()) return "Only the first " + count_text(world.pair_count());
    const std::size_t hidden = workbench.document.scene().size() - world.size();
    return hidden > 0                   ? counted(hidden, "hidden shape") + " left out"
           : workbench.document.level() ? "Tiles that only touch are left out"
                                        : "";
}

}  // namespace

void ContactsPanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    const Judgement* judgement = canvas_view(workbench, {}).judged;
    kit.write_in(beside_tabs, contacts_caption(workbench, judgement), Face::small, kit.palette.muted, 1);
    const std::vector<Pair>& rows = table_.rows(workbench.document, order_, judgement);
    if (rows.empty())
        return kit.paragraph("Drag one shape onto another, and the pair is listed here.", Face::small,
                             kit.palette.muted);

    const double width = std::max(room().x - ImGui::GetStyle().ScrollbarSize, 1.0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    draw_column_titles(kit, width, order_, judgement != nullptr);
    ImGui::BeginChild("rows");
    Kit::rows(rows.size(), kit.px(contact_row_height),
              [&](std::size_t index) { draw_contact_row(kit, workbench, rows[index], judgement, width); });
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace graze
