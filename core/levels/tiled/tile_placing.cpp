#include "levels/tiled/tile_placing.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::uint32_t horizontal_flip = 0x80000000;
constexpr std::uint32_t vertical_flip = 0x40000000;
constexpr std::uint32_t diagonal_flip = 0x20000000;
constexpr std::uint32_t third_of_turn = 0x10000000;
constexpr std::int64_t largest_cell = 1 << 20;

}  // namespace

std::shared_ptr<const Projection> projection_of(const MarkupRef& map) {
    const Vec2 size{static_cast<double>(map.whole("tilewidth", -1, 1, largest_cell)),
                    static_cast<double>(map.whole("tileheight", -1, 1, largest_cell))};
    const std::string orientation = map.word("orientation");
    if (orientation.empty() || orientation == "orthogonal") return orthogonal_projection(size);
    if (orientation == "isometric")
        return isometric_projection(size, static_cast<double>(map.whole("height", 0, 0, 1 << 30)));
    if (orientation != "staggered" && orientation != "hexagonal") {
        map["orientation"].fail(
            fmt::format("the map is {}; Graze opens orthogonal, isometric, staggered and hexagonal maps",
                        printable(orientation.substr(0, 40))));
    }
    const std::int64_t side = orientation == "hexagonal" ? map.whole("hexsidelength", 0, 0, largest_cell) : 0;
    return hexagonal_projection(size, {map.word("staggeraxis") == "x" ? Axis::x : Axis::y,
                                       map.word("staggerindex") == "even", static_cast<double>(side)});
}

Rect art_box(const Level::Tileset& set, Vec2 tile_size, Vec2 box) {
    const Vec2 size = set.keeps_aspect ? tile_size * std::min(box.x / tile_size.x, box.y / tile_size.y) : box;
    const Vec2 corner =
        (box - size) * 0.5 + Vec2{set.offset.x * size.x / tile_size.x, set.offset.y * size.y / tile_size.y};
    return {corner.x, corner.y, size.x, size.y};
}

Transform tile_in_box(const Level& level, const Level::Tile& tile, std::uint32_t gid, Vec2 box) {
    const Rect art = art_box(level.tilesets[tile.set], tile.size, box);
    Vec2 size{art.w, art.h};
    Vec2 corner{art.x, art.y};
    Transform transform = Transform::scaling({art.w / tile.size.x, art.h / tile.size.y});
    if ((gid & diagonal_flip) != 0 && !level.turns_tiles) {
        // The box's sides change places, and its bottom left stays.
        transform = transform.then({{0, 1}, {1, 0}, {}});
        corner = corner + Vec2{1, 1} * ((box.y - box.x) / 2) + Vec2{art.w - art.h, art.h - art.w} * 0.5;
        size = {art.h, art.w};
    }
    if ((gid & horizontal_flip) != 0) transform = transform.then(Transform::mirror(Axis::x, size * 0.5));
    if ((gid & vertical_flip) != 0) transform = transform.then(Transform::mirror(Axis::y, size * 0.5));
    const double degrees = ((gid & diagonal_flip) != 0 ? 60 : 0) + ((gid & third_of_turn) != 0 ? 120 : 0);
    if (level.turns_tiles && degrees > 0) transform = transform.then(Transform::turning(degrees, size * 0.5));
    return transform.then(Transform::shift(corner));
}

Transform tiled_tile_in_cell(const Level& level, const CellLayer& layer, Cell cell, const Level::Tile& tile,
                             std::uint32_t gid) {
    const Vec2 cell_size = layer.projection->cell_size;
    const Vec2 box = level.tilesets[tile.set].fits_grid ? cell_size : tile.size;
    // A tile sits on the bottom left of its cell.
    return tile_in_box(level, tile, gid, box)
        .then(Transform::shift(layer.projection->box_corner(cell) + Vec2{0, cell_size.y - box.y} +
                               layer.offset));
}

}  // namespace graze
