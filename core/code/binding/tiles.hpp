#pragma once

#include <graze/shapes.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "code/binding/fitting.hpp"
#include "code/binding/inputs.hpp"
#include "code/binding/seen.hpp"

// Movers that take their solids as a grid of tiles, or ask a function about them.
namespace graze::usercode {

/// The parts of an Input of the form `tiles`. A callback, and a keyed grid, have no empty cell.
enum TilePart : std::size_t {
    /// A number that the adapter does not use. Its row is where the user sets the side of a tile.
    tile_side,
    /// A list with the two indices of each solid tile. For a callback, its x, its y and its side.
    solid_places,
    solid_cell,
    empty_cell,
};

using CellBuilder = std::function<Input(const std::string& path, const std::string& type, const Seen& seen)>;

/// False, with `input` as it was, unless the code uses it as a grid or as a callback.
bool fill_tiles(Input& input, const Seen& seen, const Project& project, const Usage& usage,
                const CellBuilder& build_cell);

/// For names such as `is_solid` and `walkable`.
[[nodiscard]] bool is_solid_test(std::string_view name);
[[nodiscard]] Input solid_test(const std::string& name, const std::string& path, const Project& project);
/// Gives a made-up record a callback for each such method that the code calls on it.
void add_solid_tests(Input& record, const Project& project);

[[nodiscard]] bool is_tile_size(std::string_view name);
/// For names such as `cols` and `MAP_WIDTH`.
[[nodiscard]] bool is_grid_length(std::string_view name);

/// The first input of the form `tiles`, or null.
[[nodiscard]] const Input* tiles_in(const CallInputs& inputs);

/// Sets the numbers of `tiles`.
void fit_tiles(const Input& tiles, const Project& project, const Usage& usage, Conventions& conventions,
               Fitting& fitting);

struct TileLayout {
    /// Whole tiles that were added to every position, to bring the case inside the grid.
    Vec2 shift;
    std::vector<Vec2> corners;
};
/// The tiles of `solids` around `path`. Empty if a solid there is not made of whole tiles, or if the path is
/// too long for a grid of `grid_side`.
[[nodiscard]] std::optional<TileLayout> lay_out_tiles(std::span<const Shape> solids, Bounds path, double tile,
                                                      std::size_t grid_side);

}  // namespace graze::usercode
