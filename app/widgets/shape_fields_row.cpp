#include <fmt/format.h>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "widgets/parts.hpp"
#include "widgets/theme.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

// Four fields go beside the name while the numbers are short. Longer ones go under it, so that every digit
// shows.
void draw_shape_fields(Kit& kit, const Workbench& workbench, ShapeId id, Owner owner, double& needed,
                       bool with_name) {
    const Item& item = workbench.document.scene().at(id);
    Shape shape = item.shape;
    std::vector<Field> numbers = fields_of(shape);
    // Of a list of points, one shows: that last clicked.
    const bool has_list = std::holds_alternative<Polygon>(shape) || std::holds_alternative<Polyline>(shape);
    const std::size_t point_count = numbers.size() / 2;
    if (has_list) {
        const std::size_t point = workbench.document.selection().ids().front() == id
                                      ? workbench.document.chosen_point().value_or(0)
                                      : 0;
        numbers = {numbers[2 * point], numbers[2 * point + 1]};
    }
    const auto prefix_of = [](const Field& field) { return field.key == "angle" ? "°" : field.key; };
    if (!ImGui::GetIO().WantTextInput) {
        needed = 0;
        for (const Field& field : numbers)
            needed =
                std::max(needed, kit.measure(prefix_of(field) + full_text(*field.value), Face::mono_small).x +
                                     kit.px(19));
    }
    const double gap = kit.px(4);
    const double whole = room().x;
    const auto width_of = [gap](double span, std::size_t count) {
        return std::floor((span + gap) / static_cast<double>(count)) - gap;
    };
    std::size_t per_row = std::max<std::size_t>(numbers.size(), 4);
    // Tiles differ only at the ends of their names.
    const bool beside =
        with_name && !item.origin.is_tile() && needed <= width_of(whole - kit.px(84) - gap, per_row);
    while (per_row > 1 && needed > width_of(whole, per_row))
        per_row = per_row > 4 ? 3 : per_row - 1 - per_row / 4;

    ImGui::PushID(static_cast<int>(id));
    const std::string label = printable(workbench.document.scene().label(id));
    if (with_name) {
        kit.write_in(Kit::reserve({beside ? kit.px(84) : whole, kit.px(beside ? 28 : 18)}),
                     (owner == Owner::none ? ""
                      : owner == Owner::a  ? "A  "
                                           : "B  ") +
                         label,
                     Face::strong, owner == Owner::b ? kit.palette.b : kit.palette.a);
        kit.tooltip(
            fmt::format("{}: {}{}{}", label, type_name(shape), item.locked ? ", locked" : "",
                        item.origin.kind == Origin::Kind::tile_shape
                            ? "\nThe shape of a tile: changing these numbers changes it wherever that tile is"
                            : ""));
    }

    // Still open to typing, which is refused in words: keys typed at a dead box would act as shortcuts.
    ImGui::PushStyleColor(ImGuiCol_Text, packed(item.locked ? kit.palette.muted : kit.palette.text));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const Field& field = numbers[index];
        if (beside || index % per_row != 0) ImGui::SameLine(0, static_cast<float>(gap));
        const std::string prefix = prefix_of(field);
        kit.field(
            fmt::format("##{}", field.key).c_str(), full_text(*field.value),
            {width_of(beside ? whole - kit.px(84) - gap : whole, per_row), Face::mono_small, prefix},
            [id, key = field.key](Workbench& w, const std::string& typed) { set_field(w, id, key, typed); });
        kit.tooltip(item.locked
                        ? (workbench.staging ? "Locked for this task" : "Locked. Unlock it in the shape list")
                        : fmt::format("The {}. Type a number at full precision", field.meaning));
    }
    ImGui::PopStyleColor();
    if (has_list && per_row > 2) {
        ImGui::SameLine();
        kit.write_in(Kit::reserve({room().x, kit.px(28)}), "of " + counted(point_count, "point"), Face::small,
                     kit.palette.muted);
        kit.tooltip("Click a point on the canvas to see and type its numbers");
    }
    ImGui::PopID();
}

}  // namespace graze
