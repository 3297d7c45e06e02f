#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/level_panels.hpp"
#include "numeric/number_text.hpp"
#include "widgets/icons.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

constexpr double layer_row_height = 28;
constexpr double matrix_cell = 22;
constexpr std::array<std::uint32_t, 7> layer_colours{0x4fd1a0, 0xf3c44b, 0xff9f5a, 0xf47ad8,
                                                     0x6fd6ee, 0xb8e05a, 0x8090ff};

/// Where the columns of a row start, in points from its left.
struct LayerColumns {
    double count = 176, eye = 224, lock = 248, role = 274, boxes = 336, matrix = 394;
};

using LayerRows = std::vector<const LayerTable::Row*>;

std::string layer_label(const LayerTable::Row& layer) {
    return layer.name.empty() ? "no layer" : printable(layer.name);
}

void next_colour(Layer& layer) {
    const auto* const current = std::ranges::find(layer_colours, layer.colour);
    const auto* const next = current == layer_colours.end() ? layer_colours.begin() : current + 1;
    layer.colour = next == layer_colours.end() ? std::nullopt : std::optional(*next);
}

void draw_matrix_row(Kit& kit, const Workbench& workbench, const LayerRows& layers,
                     const LayerTable::Row& own, Vec2 corner) {
    for (std::size_t column = 0;
         column < layers.size() && corner.x < ImGui::GetIO().DisplaySize.x + ImGui::GetScrollMaxX();
         ++column, corner.x += kit.px(matrix_cell)) {
        const bool on = workbench.document.scene().setup().collide(own.name, layers[column]->name);
        ImGui::PushID(static_cast<int>(column));
        if (kit.link("pair", {corner, corner + Vec2{kit.px(matrix_cell), kit.px(layer_row_height)}},
                     on ? "✓" : "–", on ? kit.palette.good : kit.palette.muted)) {
            kit.send([a = own.name, b = layers[column]->name, on](Workbench& w) {
                change_setup(w, "Change which layers collide",
                             [&](Setup& setup) { setup.set_collide(a, b, !on); });
            });
        }
        kit.tooltip(fmt::format("{} and {} {}", layer_label(own), layer_label(*layers[column]),
                                on ? "collide" : "do not collide"));
        ImGui::PopID();
    }
}

void draw_layer_row(Kit& kit, const Workbench& workbench, const LayerRows& layers, std::size_t index) {
    const LayerTable::Row& row = *layers[index];
    const std::string& name = row.name;
    const Layer layer = workbench.document.scene().setup().layer(name);
    const LayerColumns at;
    const Vec2 origin = pen();
    const auto cell = [&](double from, double to) {
        return Bounds{origin + Vec2{kit.px(from), 0}, origin + Vec2{kit.px(to), kit.px(layer_row_height)}};
    };

    if (kit.link("colour", cell(0, 24), {}, {}))
        kit.send([name](Workbench& w) { change_layer(w, name, next_colour); });
    kit.fill(inflated({centre_of(cell(0, 24)), centre_of(cell(0, 24))}, kit.px(6)),
             layer_colour(workbench, name), 3);
    kit.tooltip("Click for the next colour");
    if (kit.link("select", cell(24, at.eye), {}, {}))
        kit.send([name](Workbench& w) { w.document.select(Selection(shapes_on_layer(w, name))); });
    kit.write_in(cell(28, at.count), fmt::format("{}  {}", index + 1, layer_label(row)), Face::small,
                 kit.palette.text);
    kit.write_in(cell(at.count, at.eye - 6), std::to_string(row.shapes), Face::small, kit.palette.muted, 1);
    kit.tooltip(layer_label(row) + "\nClick to select its shapes");

    for (const bool is_eye : {true, false}) {
        const Bounds box = is_eye ? cell(at.eye, at.lock) : cell(at.lock, at.role - 2);
        if (kit.link(is_eye ? "hide" : "lock", box, {}, {}))
            kit.send([name, is_eye](Workbench& w) {
                toggle_flag(w, shapes_on_layer(w, name), is_eye ? &Item::hidden : &Item::locked);
            });
        (is_eye ? draw_eye_icon : draw_lock_icon)(
            kit, centre_of(box), row.shapes > 0 && (is_eye ? row.hidden : row.locked) == row.shapes,
            kit.palette.muted);
        kit.tooltip(is_eye ? "Hide or show the layer's shapes" : "Lock or unlock the layer's shapes");
    }
    if (kit.link("role", cell(at.role, at.boxes),
                 !layer.solid   ? "by name"
                 : *layer.solid ? "solid"
                                : "trigger",
                 layer.solid ? kit.palette.text : kit.palette.muted)) {
        kit.send([name](Workbench& w) {
            change_layer(w, name, [](Layer& each) {
                each.solid = !each.solid ? true : *each.solid ? std::optional(false) : std::nullopt;
            });
        });
    }
    kit.tooltip(
        "Solid or trigger? Only solids have findings and stop a move. By name, a ladder or a spawn is a "
        "trigger. Click to change");
    if (has_bare_tiles(workbench, name)) {
        if (kit.link("boxes", cell(at.boxes, at.matrix - 6), layer.boxes ? "✓ on" : "off",
                     layer.boxes ? kit.palette.good : kit.palette.muted))
            kit.send([name](Workbench& w) { toggle_boxes(w, name); });
        kit.tooltip("Give the tiles that have no collision shape their whole box as a hitbox");
    }
    draw_matrix_row(kit, workbench, layers, row, cell(at.matrix, at.matrix).min);
    move_pen(origin);
    Kit::reserve({kit.px(at.matrix) + kit.px(matrix_cell) * static_cast<double>(layers.size()),
                  kit.px(layer_row_height)});
}

void draw_layers_header(Kit& kit, std::size_t count) {
    const LayerColumns at;
    const Bounds row = Kit::reserve({kit.px(at.matrix), kit.px(18)});
    const auto write = [&](double left, double width, std::string_view text, double align) {
        kit.write_in({{row.min.x + left, row.min.y}, {row.min.x + left + width, row.max.y}}, text,
                     Face::heading, kit.palette.muted, align);
    };
    write(kit.px(28), kit.px(100), "Layer", 0);
    write(kit.px(at.count - 20), kit.px(at.eye - at.count + 14), "Shapes", 1);
    write(kit.px(at.role), kit.px(at.boxes - at.role), "Role", 0.5);
    write(kit.px(at.boxes), kit.px(at.matrix - at.boxes - 6), "Boxes", 0.5);
    for (std::size_t column = 0; column < count; ++column)
        write(kit.px(at.matrix) + kit.px(matrix_cell) * static_cast<double>(column), kit.px(matrix_cell),
              std::to_string(column + 1), 0.5);
}

void draw_art_row(Kit& kit, const Workbench& workbench) {
    const Setup& setup = workbench.document.scene().setup();
    if (!workbench.document.level() && setup.image.empty()) return;
    kit.write_in(Kit::reserve({kit.px(76), kit.px(28)}), "Art opacity", Face::small, kit.palette.muted);
    ImGui::SameLine();
    if (const std::optional<double> opacity =
            kit.slider("opacity", workbench.settings.art_opacity, kit.px(150)))
        kit.send([opacity](Workbench& w) { w.settings.art_opacity = *opacity; });
    kit.tooltip("How strongly the art shows under the hitboxes");
    for (int part = 0; part < 3 && !setup.image.empty(); ++part) {
        const auto number_in = [part](auto& of) -> auto& {
            return part == 0 ? of.image_at.x : part == 1 ? of.image_at.y : of.image_scale;
        };
        const std::string id = fmt::format("##{}", std::array{"x", "y", "scale"}.at(part));
        kit.same_line_if_room(96);
        kit.field(id.c_str(), full_text(number_in(setup)),
                  {kit.px(96), Face::mono_small, std::string_view(id).substr(2)},
                  [number_in, part](Workbench& w, const std::string& typed) {
                      const std::optional<double> value = parse_number(typed);
                      if (!value || std::abs(*value) > max_magnitude || (part == 2 && *value < least_pace))
                          return w.warn("Type a number; the scale must be positive.");
                      change_setup(w, "Place the picture",
                                   [&](Setup& changed) { number_in(changed) = *value; });
                  });
        kit.tooltip("Where the picture's top left is, and how large its pixels are");
    }
}

}  // namespace

void draw_layers_panel(Kit& kit, const Workbench& workbench, const Bounds& /*beside_tabs*/) {
    LayerRows layers;
    for (const LayerTable::Row& row : workbench.document.layers().rows()) {
        if (row.shapes > 0 || has_bare_tiles(workbench, row.name)) layers.push_back(&row);
    }
    draw_art_row(kit, workbench);
    ImGui::BeginChild("layer rows", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (const Level* level = workbench.document.level().get()) {
        for (const Diagnostic& warning : level->warnings)
            kit.paragraph("⚠ " + warning.cause, Face::small, kit.palette.touching);
    }
    if (layers.empty()) {
        kit.paragraph("No shapes yet. Give a shape a layer in the inspector, and it is listed here.",
                      Face::small, kit.palette.muted);
    } else {
        draw_layers_header(kit, layers.size());
        Kit::rows(layers.size(), kit.px(layer_row_height),
                  [&](std::size_t index) { draw_layer_row(kit, workbench, layers, index); });
    }
    ImGui::EndChild();
}

}  // namespace graze
