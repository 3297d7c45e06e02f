#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/outline.hpp"
#include "features/levels/level_panels.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/painting.hpp"
#include "levels/cell_edits.hpp"
#include "levels/level_scene.hpp"
#include "widgets/kit.hpp"

namespace graze {

namespace {

void draw_cell_layer_choice(Kit& kit, const Workbench& workbench, const CellLayer& current) {
    std::vector<std::string> names;
    for (const CellLayer& layer : workbench.document.level()->cell_layers)
        names.push_back(printable(layer.name));
    if (const auto chosen = kit.choice("cell layer", "Paint on " + printable(current.name), names,
                                       "The layer that the paint and erase tools change"))
        kit.send(
            [index = static_cast<std::uint32_t>(*chosen)](Workbench& w) { choose_cell_layer(w, index); });
}

void draw_grid_values(Kit& kit, const Workbench& workbench, const CellLayer& layer) {
    ImGui::BeginChild("values");
    Kit::rows(layer.values.size(), kit.px(28), [&](std::size_t index) {
        const CellLayer::Value& value = layer.values[index];
        const Bounds row{pen(), pen() + Vec2{room().x, kit.px(28)}};
        if (kit.link("value", row, {}, {})) {
            kit.send([value](Workbench& w) {
                w.feature<LevelsFeature>().brush.value = value.value;
                choose_brush_tool(w, paint_tool);
            });
        }
        kit.tooltip("Paint with this value");
        const bool is_brush = workbench.feature<LevelsFeature>().brush.value == value.value;
        if (is_brush) kit.fill(row, kit.palette.a.faded(0.17), 5);
        const std::string& name = workbench.document.level()->layers[value.layer].name;
        const std::string_view own =
            name.starts_with(layer.name + ": ") ? std::string_view(name).substr(layer.name.size() + 2) : name;
        kit.write_in({row.min + Vec2{kit.px(8), 0}, row.max},
                     fmt::format("{}  {}", value.value, printable(own)), is_brush ? Face::strong : Face::body,
                     kit.palette.text);
    });
    ImGui::EndChild();
}

void draw_tileset_choice(Kit& kit, const Workbench& workbench) {
    const Level& level = *workbench.document.level();
    const auto& levels = workbench.feature<LevelsFeature>();
    std::vector<std::string> names;
    names.reserve(level.tilesets.size());
    for (const Level::Tileset& set : level.tilesets) names.push_back(printable(set.name));
    if (const auto chosen =
            kit.choice("tileset", "Tileset " + names[levels.tileset], names, "The tileset to show")) {
        kit.send([index = static_cast<std::uint32_t>(*chosen)](Workbench& w) {
            w.feature<LevelsFeature>().tileset = index;
            w.feature<LevelsFeature>().chosen_tiles.clear();
        });
    }
}

void draw_tile_buttons(Kit& kit, const Workbench& workbench) {
    const auto& levels = workbench.feature<LevelsFeature>();
    const Level::Tileset& set = workbench.document.level()->tilesets[levels.tileset];
    if (!set.holds_shapes)
        return kit.paragraph("Click a tile to paint with it. This format keeps no shapes on tiles.",
                             Face::small, kit.palette.muted);

    const Bounds line = Kit::reserve({room().x, kit.px(22)});
    kit.write_in(line,
                 levels.chosen_tiles.empty() ? "Click or drag to choose tiles"
                                             : "Shapes of " + counted(levels.chosen_tiles.size(), "tile"),
                 Face::small, kit.palette.muted);
    if (kit.link("all", {{line.max.x - kit.px(36), line.min.y}, line.max}, "All", kit.palette.a)) {
        kit.send([&set](Workbench& w) {
            for (const auto& tile : set.tiles) w.feature<LevelsFeature>().chosen_tiles.insert(tile.second);
        });
    }
    kit.tooltip("Choose every tile of this tileset");
    const UsingFace using_face(kit.fonts, Face::small);
    const double half = std::floor((room().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    for (const auto& [left, right] : {std::pair{"tile-rect", "tile-polygon"}, {"tile-box", "tile-clear"}}) {
        kit.action_button(workbench, left, half);
        ImGui::SameLine();
        kit.action_button(workbench, right, half);
    }
}

}  // namespace

/// Where a tileset's tiles are in the panel: as in its picture, or else in rows.
struct TilesPanel::Sheet {
    const Level& level;
    std::vector<std::uint32_t> tiles;
    std::size_t columns;
    double cell;
    Vec2 origin;
    /// On the screen.
    Bounds in_view;

    [[nodiscard]] Vec2 cell_at(Vec2 pixel) const {
        return {std::floor((pixel.x - origin.x) / cell), std::floor((pixel.y - origin.y) / cell)};
    }

    /// From the tile's pixels to the screen. It keeps its proportions.
    [[nodiscard]] Transform placing(std::uint32_t tile, const Bounds& box) const {
        const Vec2 size = level.tiles[tile].size;
        const double scale = (cell - 2) / std::max({size.x, size.y, 1.0});
        return {{scale, 0}, {0, scale}, centre_of(box) - size * (scale / 2)};
    }

    /// Calls `visit(tile, box)` for those from one cell to another.
    template <class Visitor>
    void for_each_tile(const Bounds& cells, const Visitor& visit) const {
        const auto index = [](double place) { return static_cast<std::size_t>(std::max(place, 0.0)); };
        for (std::size_t row = index(cells.min.y);
             row < index(cells.max.y + 1) && row * columns < tiles.size(); ++row) {
            for (std::size_t column = index(cells.min.x);
                 column < std::min(index(cells.max.x + 1), columns) && row * columns + column < tiles.size();
                 ++column) {
                const Vec2 corner =
                    origin + Vec2{static_cast<double>(column), static_cast<double>(row)} * cell;
                visit(tiles[row * columns + column], Bounds{corner, corner + Vec2{cell, cell}});
            }
        }
    }

    template <class Visitor>
    void for_each_in_view(const Visitor& visit) const {
        for_each_tile({cell_at(in_view.min), cell_at(in_view.max)}, visit);
    }
};

void TilesPanel::draw_art(Kit& kit, const Workbench& workbench, const Sheet& sheet) {
    const std::tuple wanted{workbench.document.level(), workbench.feature<LevelsFeature>().tileset,
                            Bounds{sheet.in_view.min - sheet.origin, sheet.in_view.max - sheet.origin},
                            sheet.cell};
    if (std::exchange(drawn_for_, wanted) != wanted) {
        art_.clear(sheet.in_view.max - sheet.in_view.min);
        sheet.for_each_in_view([&](std::uint32_t index, const Bounds& box) {
            const Level::Tile& tile = sheet.level.tiles[index];
            if (tile.picture == nullptr || tile.picture->pixels.empty()) return;
            art_.stamp(*tile.picture, tile.corner, tile.size,
                       sheet.placing(index, box).then(Transform::shift(sheet.in_view.min * -1)), 1);
        });
    }
    sheet.for_each_in_view(
        [&](std::uint32_t, const Bounds& box) { kit.fill(inflated(box, -1), kit.palette.raised); });
    kit.draw({{art_.image(1)}}, sheet.in_view.min);
}

void TilesPanel::read_pointer(Kit& kit, const Sheet& sheet) {
    if (!ImGui::IsItemActive()) return;
    const Vec2 cell = sheet.cell_at(from_imgui(ImGui::GetMousePos()));
    if (ImGui::IsItemActivated()) first_cell_ = cell;
    if (ImGui::IsItemActivated() && !ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) kept_.clear();
    std::set<std::uint32_t> chosen = kept_;
    sheet.for_each_tile(box_between(first_cell_, cell), [&](std::uint32_t tile, const Bounds&) {
        if (chosen.erase(tile) == 0) chosen.insert(tile);
    });
    kit.send([chosen](Workbench& w) { choose_tiles(w, chosen); });
}

void TilesPanel::draw_sheet(Kit& kit, const Workbench& workbench) {
    const Level& level = *workbench.document.level();
    const auto& levels = workbench.feature<LevelsFeature>();
    const Level::Tileset& set = level.tilesets[levels.tileset];
    if (std::exchange(revision_, workbench.document.revision()) != workbench.document.revision())
        shapes_ = tile_shapes_in(level, workbench.document.scene());

    const double width = room().x - ImGui::GetStyle().ScrollbarSize;

    const std::size_t columns =
        set.columns > 0 ? set.columns : static_cast<std::size_t>(std::max(width / kit.px(60), 1.0));
    const double cell = std::clamp(std::floor(width / static_cast<double>(columns)), kit.px(26), kit.px(66));
    const std::size_t rows = std::max<std::size_t>((set.tiles.size() + columns - 1) / columns, 1);
    const double height =
        std::min(room().y, static_cast<double>(rows) * cell + ImGui::GetStyle().ScrollbarSize + 2);
    ImGui::BeginChild(fmt::format("sheet {}", levels.tileset).c_str(), to_imgui({0, height}), false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    const Vec2 corner = from_imgui(ImGui::GetWindowPos());
    Sheet sheet{level, {}, columns, cell, pen(), {corner, corner + from_imgui(ImGui::GetWindowSize())}};
    for (const auto& tile : set.tiles) sheet.tiles.push_back(tile.second);

    draw_art(kit, workbench, sheet);
    Drawing marks;
    sheet.for_each_in_view([&](std::uint32_t tile, const Bounds& box) {
        if (const auto found = shapes_.find(tile); found != shapes_.end()) {
            const Camera screen{sheet.in_view.max * 0.5, 1, sheet.in_view.max};
            for (const auto& part : found->second) {
                const Outline outline =
                    visible_outline(transformed(part.second, sheet.placing(tile, inflated(box, -1))), screen);
                marks.loop(outline, kit.px(3), kit.palette.canvas.faded(0.6));
                marks.loop(outline, 1.2 * kit.scale, kit.palette.text);
            }
        }
        if (!levels.chosen_tiles.contains(tile)) return;
        marks.block(box, kit.palette.a.faded(0.3));
        marks.loop(box_outline(inflated(box, -1)), kit.px(2), kit.palette.a);
    });
    kit.draw(marks, {});
    ImGui::InvisibleButton("sheet",
                           to_imgui(Vec2{static_cast<double>(columns), static_cast<double>(rows)} * cell));
    if (!ImGui::IsItemActive()) kept_ = levels.chosen_tiles;
    read_pointer(kit, sheet);
    ImGui::EndChild();
}

void TilesPanel::draw(Kit& kit, const Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    if (level == nullptr || (level->cell_layers.empty() && level->tilesets.empty()))
        return kit.paragraph(
            "There are no tiles here. Open a Tiled map or an LDtk project to paint cells and shape tiles, or "
            "a Godot scene to shape them.",
            Face::small, kit.palette.muted);
    if (has_cells(workbench)) {
        const CellLayer& layer = level->cell_layers[workbench.feature<LevelsFeature>().brush.cell_layer];
        draw_cell_layer_choice(kit, workbench, layer);
        if (const std::string stale = stale_art_warning(*level, workbench.document.scene()); !stale.empty())
            kit.paragraph("⚠ " + stale, Face::small, kit.palette.touching);
        if (layer.is_int_grid) return draw_grid_values(kit, workbench, layer);
    }
    if (level->tilesets.empty())
        return kit.paragraph("The level has no tileset that could be read.", Face::small, kit.palette.muted);
    draw_tileset_choice(kit, workbench);
    draw_tile_buttons(kit, workbench);
    draw_sheet(kit, workbench);
}

}  // namespace graze
