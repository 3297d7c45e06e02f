#pragma once

#include <span>

#include "levels/level.hpp"

// Painting a level's cells. `cell_layer` is a place in Level::cell_layers.
namespace graze {

/// What a cell holds: an IntGrid value, or a Tile::value, which in Tiled may have the flip bits too. 0 is
/// empty.
[[nodiscard]] std::uint32_t cell_value(const Level& level, const Scene& scene, std::uint32_t cell_layer,
                                       Cell cell);

/// Whether the layer has that cell.
[[nodiscard]] bool can_paint(const CellLayer& layer, Cell cell);

/// Gives `cells` the value, and their shapes to match; 0 erases. Cells that the layer lacks are passed over.
/// Returns why the layer cannot hold the value, if so, and then changes nothing.
/// It looks once at each shape of the scene, so give it a whole stroke at a time.
std::string paint_cells(const Level& level, Scene& scene, std::uint32_t cell_layer,
                        std::span<const Cell> cells, std::uint32_t value);

struct LayerCell {
    std::uint32_t cell_layer;
    Cell cell;
};
/// The cell that a shape stands for, or whose tile it belongs to.
[[nodiscard]] std::optional<LayerCell> cell_of(const Level& level, const Scene& scene, const Origin& origin);

/// Deletes shapes. One that is a whole cell takes the cell's value or tile with it.
void delete_shapes(const Level& level, Scene& scene, std::span<const ShapeId> ids);

/// A warning that art made from painted cells is out of date; empty if none is.
[[nodiscard]] std::string stale_art_warning(const Level& level, const Scene& scene);

}  // namespace graze
