#include "levels/cell_edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "levels/level_scene.hpp"

namespace graze {
namespace {

using Painted = LevelEdits::Painted;

std::uint32_t value_as_read(const CellLayer& layer, Cell cell) {
    for (auto block = layer.blocks.rbegin(); block != layer.blocks.rend(); ++block) {
        if (const std::optional<std::size_t> place = block->place_of(cell)) return block->values[*place];
    }
    return 0;
}

/// `index` is one of the layer's own.
Cell cell_as_read(const Level& level, const CellLayer& layer, std::uint32_t index) {
    if (!layer.is_int_grid) return {level.placements[index].column, level.placements[index].row};
    const Rect& rect = level.cells[index].first;
    return layer.cell_at({rect.x + rect.w / 2, rect.y + rect.h / 2});
}

/// One call of `paint_cells`.
class Stroke {
public:
    Stroke(const Level& level, Scene& scene, std::uint32_t cell_layer)
        : level_(level),
          scene_(scene),
          number_(cell_layer),
          layer_(level.cell_layers.at(cell_layer)),
          edits_(scene.level_edits()) {}

    std::string paint(std::span<const Cell> cells, std::uint32_t value) {
        Painted model{number_, {}, value, layer_.layer};
        if (std::string why = choose(model); !why.empty()) return why;
        std::map<Cell, std::uint32_t> painted_before;
        for (const auto& [index, each] : edits_.painted) {
            if (each.cell_layer == number_) painted_before[each.cell] = index;
        }
        for (const Cell cell : cells) {
            const auto before = painted_before.find(cell);
            const std::uint32_t old = before == painted_before.end()
                                          ? value_as_read(layer_, cell)
                                          : edits_.painted.at(before->second).value;
            if (old == value || !can_paint(layer_, cell)) continue;
            changed_.insert(cell);
            if (before != painted_before.end()) gone_.insert(before->second);
        }
        if (changed_.empty()) return {};

        std::vector<std::uint32_t> shown = cover(value);
        const std::map<std::uint32_t, TileShapes> shapes =
            layer_.is_int_grid ? std::map<std::uint32_t, TileShapes>() : tile_shapes_in(level_, scene_);
        remove_shapes(shapes);
        std::uint32_t next =
            static_cast<std::uint32_t>(std::max(level_.placements.size(), level_.cells.size()));
        if (!edits_.painted.empty()) next = edits_.painted.rbegin()->first + 1;
        for (const std::uint32_t index : gone_) edits_.painted.erase(index);
        for (const Cell cell : changed_) {
            if (value == value_as_read(layer_, cell)) continue;
            model.cell = cell;
            if (value != 0) {
                model.transform = layer_.is_int_grid
                                      ? Transform::shift(layer_.projection->box_corner(cell) + layer_.offset)
                                      : level_.format->tile_in_cell(level_, layer_, cell, model.tile, value);
                shown.push_back(next);
            }
            edits_.painted[next++] = model;
        }
        scene_.set_level_edits(std::move(edits_));
        for (const std::uint32_t index : shown) show(index, shapes);
        return {};
    }

private:
    std::string choose(Painted& model) const {
        if (model.value == 0) return {};
        if (layer_.is_int_grid) {
            const auto found = std::ranges::find(layer_.values, model.value, &CellLayer::Value::value);
            if (found == layer_.values.end())
                return fmt::format("the layer {} has no value {}", in_quotes(layer_.name), model.value);
            model.layer = found->layer;
            return {};
        }
        const auto found = std::ranges::find_if(level_.tiles, [&](const Level::Tile& tile) {
            return tile.value == (model.value & tile_value_bits) &&
                   layer_.tileset.value_or(tile.set) == tile.set;
        });
        if (found == level_.tiles.end() || found->value == 0)
            return fmt::format("that tile is in no tileset of the layer {}", in_quotes(layer_.name));
        model.tile = static_cast<std::uint32_t>(found - level_.tiles.begin());
        return {};
    }

    /// Covers what the file has in the changed cells. Returns what is uncovered, where `value` is the file's
    /// again.
    std::vector<std::uint32_t> cover(std::uint32_t value) {
        std::set<std::uint32_t>& covered =
            layer_.is_int_grid ? edits_.covered_cells : edits_.covered_placements;
        std::vector<std::uint32_t> uncovered;
        for (std::uint32_t index = layer_.begin; index < layer_.end; ++index) {
            const Cell cell = cell_as_read(level_, layer_, index);
            if (!changed_.contains(cell)) continue;
            if (value == value_as_read(layer_, cell)) {
                covered.erase(index);
                uncovered.push_back(index);
            } else if (covered.insert(index).second) {
                gone_.insert(index);
            }
        }
        return uncovered;
    }

    void remove_shapes(const std::map<std::uint32_t, TileShapes>& shapes) {
        Scene(scene_).for_each([&](ShapeId id, const Item& item) {
            const bool is_of_kind =
                item.origin.is_tile() && (item.origin.kind == Origin::Kind::cell) == layer_.is_int_grid;
            if (is_of_kind && gone_.contains(item.origin.index)) scene_.remove(id);
        });
        // A tile keeps its shapes when its last placement goes.
        for (const std::uint32_t index : gone_) {
            if (layer_.is_int_grid || (edits_.painted.contains(index) && edits_.painted.at(index).value == 0))
                continue;
            const std::uint32_t tile = placement_at(level_, scene_, index).tile;
            keep_tile_shapes(level_, edits_, tile, shapes.contains(tile) ? shapes.at(tile) : TileShapes());
        }
    }

    void show(std::uint32_t index, const std::map<std::uint32_t, TileShapes>& shapes) {
        if (layer_.is_int_grid) return (void)scene_.add(cell_item(level_, scene_, index));
        const auto found = shapes.find(placement_at(level_, scene_, index).tile);
        add_placement_shapes(level_, scene_, index, found == shapes.end() ? TileShapes() : found->second);
    }

    const Level& level_;
    Scene& scene_;
    std::uint32_t number_;
    const CellLayer& layer_;
    LevelEdits edits_;
    std::set<Cell> changed_;
    /// The origins of what the changed cells held.
    std::set<std::uint32_t> gone_;
};

}  // namespace

std::uint32_t cell_value(const Level& level, const Scene& scene, std::uint32_t cell_layer, Cell cell) {
    for (const auto& [index, each] : scene.level_edits().painted) {
        if (each.cell_layer == cell_layer && each.cell == cell) return each.value;
    }
    return value_as_read(level.cell_layers.at(cell_layer), cell);
}

bool can_paint(const CellLayer& layer, Cell cell) {
    constexpr std::int32_t farthest = 1 << 29;
    if (layer.is_infinite) return std::max(std::abs(cell.column), std::abs(cell.row)) < farthest;
    return std::ranges::any_of(
        layer.blocks, [&](const CellLayer::Block& block) { return block.place_of(cell).has_value(); });
}

std::string paint_cells(const Level& level, Scene& scene, std::uint32_t cell_layer,
                        std::span<const Cell> cells, std::uint32_t value) {
    return Stroke(level, scene, cell_layer).paint(cells, value);
}

std::optional<LayerCell> cell_of(const Level& level, const Scene& scene, const Origin& origin) {
    if (!origin.is_tile()) return std::nullopt;
    const auto& painted = scene.level_edits().painted;
    if (const auto found = painted.find(origin.index); found != painted.end())
        return LayerCell{found->second.cell_layer, found->second.cell};
    for (std::uint32_t number = 0; number < level.cell_layers.size(); ++number) {
        const CellLayer& layer = level.cell_layers[number];
        if (layer.is_int_grid == (origin.kind == Origin::Kind::cell) && origin.index >= layer.begin &&
            origin.index < layer.end)
            return LayerCell{number, cell_as_read(level, layer, origin.index)};
    }
    return std::nullopt;
}

void delete_shapes(const Level& level, Scene& scene, std::span<const ShapeId> ids) {
    const Scene before = scene;
    std::map<std::uint32_t, std::vector<Cell>> erased;
    for (const ShapeId id : ids) {
        const Origin origin = before.at(id).origin;
        const std::optional<LayerCell> found =
            origin.kind == Origin::Kind::tile_shape ? std::nullopt : cell_of(level, before, origin);
        found ? erased[found->cell_layer].push_back(found->cell) : scene.remove(id);
    }
    spread_tile_edits(level, before, scene);
    for (const auto& [cell_layer, cells] : erased) paint_cells(level, scene, cell_layer, cells, 0);
}

std::string stale_art_warning(const Level& level, const Scene& scene) {
    for (const auto& [index, each] : scene.level_edits().painted) {
        const CellLayer& layer = level.cell_layers[each.cell_layer];
        if (!layer.has_auto_tiles) continue;
        return fmt::format(
            "The auto-tiles made from {} are stale: only LDtk can run their rules. In LDtk, switch one of "
            "the rules off and on, and save.",
            in_quotes(layer.name));
    }
    return {};
}

}  // namespace graze
