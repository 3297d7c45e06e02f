// Tile maps in Godot 3.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "levels/godot/tile_maps.hpp"
#include "markup/godot_text.hpp"

namespace graze::godot {
namespace {

struct OldFlips {
    bool across, down, transposes;
};

/// Godot keeps a cell's size in whole numbers, and so cuts short what it works out with that.
Vec2 cut_short(Vec2 v) { return {std::trunc(v.x), std::trunc(v.y)}; }

/// Where a TileMap's cells are.
class OldGrid {
public:
    explicit OldGrid(const Properties& map)
        : size_(cut_short(map.vector("cell_size", {64, 64}))),
          half_offset_(map.whole("cell_half_offset", 2)),
          origin_(map.whole("cell_tile_origin")),
          quadrant_(map.flag("cell_y_sort") ? 1 : std::max(map.number("cell_quadrant_size", 16), 1.0)),
          is_centred_(map.flag("centered_textures")),
          is_compatible_(map.flag("compatibility_mode") && !is_centred_),
          axes_(Transform::scaling(size_)) {
        if (map.whole("mode") == 1) axes_ = {size_ * 0.5, {-size_.x / 2, size_.y / 2}};
        if (map.whole("mode") == 2) axes_ = map.matrix("cell_custom_transform", Transform::scaling({64, 64}));
        if (map.whole("mode") != 0)
            draw_offset_ =
                united(box_between({}, axes_.x_axis), box_between(axes_.y_axis, axes_.x_axis + axes_.y_axis))
                    .min;
    }

    [[nodiscard]] Vec2 size() const { return size_; }

    /// From the numbers of a tile's shapes to the map.
    [[nodiscard]] Transform transform(Cell cell, Vec2 tile, OldFlips flips) const {
        Vec2 offset;
        if (is_compatible_) {
            offset = origin_shift();
            const bool both = flips.across && flips.down;
            if (tile.y > tile.x && (both || (flips.transposes ? flips.across : flips.down)))
                offset.y += tile.y - tile.x;
            if (tile.y < tile.x && (both || (flips.transposes ? flips.down : flips.across)))
                offset.x += tile.x - tile.y;
        }
        Transform result;
        if (flips.transposes) {
            result = {{0, 1}, {1, 0}};
            offset = {offset.y, offset.x};
            tile = {tile.y, tile.x};
        }
        result = result.then(Transform::scaling({flips.across ? -1.0 : 1.0, flips.down ? -1.0 : 1.0}));
        if (flips.across) offset.x = tile.x - (is_compatible_ && origin_ == 1 ? offset.x / 2 : offset.x);
        if (flips.down) offset.y = is_compatible_ && origin_ != 0 ? offset.y + tile.y : tile.y - offset.y;
        if (is_centred_) offset = offset + cut_short(size_ * 0.5) - cut_short(tile * 0.5);
        result.origin = corner(cell) + offset;
        return result;
    }

    /// With these flips, a shape's own offset does not simply flip with it.
    [[nodiscard]] bool misplaces_offsets(OldFlips flips) const {
        return is_compatible_ && ((flips.across && origin_ == 1) || (flips.down && origin_ != 0));
    }

    /// Godot rounds it down, from the corner of a block of cells.
    [[nodiscard]] Vec2 corner(Cell cell) const {
        const Vec2 own{1.0 * cell.column, 1.0 * cell.row};
        const Vec2 block =
            in_map(Vec2{std::floor(own.x / quadrant_), std::floor(own.y / quadrant_)} * quadrant_) +
            origin_shift();
        const Vec2 within = in_map(own) - block;
        return block + draw_offset_ + Vec2{std::floor(within.x), std::floor(within.y)};
    }

private:
    [[nodiscard]] Vec2 origin_shift() const {
        return origin_ == 1 ? cut_short(size_ * 0.5) : origin_ == 2 ? Vec2{0, size_.y} : Vec2{};
    }

    [[nodiscard]] Vec2 in_map(Vec2 cell) const {
        const double half = half_offset_ > 2 ? -0.5 : 0.5;
        if ((half_offset_ == 0 || half_offset_ == 3) && std::fmod(cell.y, 2) != 0)
            return axes_(cell + Vec2{half, 0});
        if ((half_offset_ == 1 || half_offset_ == 4) && std::fmod(cell.x, 2) != 0)
            return axes_(cell + Vec2{0, half});
        return axes_(cell);
    }

    Vec2 size_;
    std::int64_t half_offset_;
    std::int64_t origin_;
    double quadrant_;
    bool is_centred_;
    bool is_compatible_;
    Transform axes_;
    Vec2 draw_offset_;
};

/// The entries of a tile's shapes. Early files list bare resources, or have only `shape`.
std::vector<MarkupRef> shape_entries(const Properties& set, const std::string& prefix) {
    if (set.has(prefix + "shapes")) return set.find(prefix + "shapes").items();
    return set.has(prefix + "shape") ? std::vector{set.find(prefix + "shape")} : std::vector<MarkupRef>();
}

}  // namespace

const TileMapReader::Known& TileMapReader::old_tile(const Resource& set, std::int64_t id, Vec2 coordinate) {
    const Stage stage = scene_.stage();
    const Properties own(set.section);
    const std::string prefix = fmt::format("{}/", id);
    const bool is_part = own.whole(prefix + "tile_mode", own.flag(prefix + "is_autotile") ? 1 : 0) != 0;
    if (!is_part) coordinate = {};
    const auto [found, is_new] = atlases_[{set.section.raw, nullptr}].tiles.try_emplace(
        {id, std::llround(coordinate.x), std::llround(coordinate.y)});
    Known& known = found->second;
    // Godot gives a tile that has no texture no shapes either.
    if (!is_new || !own.has(prefix + "texture")) return known;

    Bounds region = own.rect(prefix + "region");
    const Texture texture = reader_.options.with_art || region == Bounds()
                                ? read_texture(stage, own.find(prefix + "texture"))
                                : Texture();
    if (is_part) {
        const Vec2 size = own.vector(prefix + "autotile/tile_size", {64, 64});
        const double gap = own.number(prefix + "autotile/spacing");
        region.min = region.min + Vec2{coordinate.x * (size.x + gap), coordinate.y * (size.y + gap)};
        region.max = region.min + size;
    }
    if (region == Bounds()) region.max = texture.size;
    known.region = region.max - region.min;
    known.to_cell = Transform::shift(own.vector(prefix + "tex_offset"));
    known.z = own.whole(prefix + "z_index");

    TileData data{fmt::format("{}#{}{}", file_name_of(set.section), id,
                              is_part ? fmt::format(" at {}:{}", coordinate.x, coordinate.y) : ""),
                  prefix,
                  set.section,
                  {},
                  coordinate};
    const Transform usual =
        own.matrix(prefix + "shape_transform", Transform::shift(own.vector(prefix + "shape_offset")));
    for (const MarkupRef& stored : shape_entries(own, prefix)) {
        const Properties part(stored);
        if (is_part && part.vector("autotile_coord") != coordinate) continue;
        const Resource& shape = scene_.resources.find(
            stored.raw->kind == MarkupNode::Kind::object ? part.find("shape") : stored, "a tile's shape is");
        std::optional<Form> form = read_form(stage, shape);
        if (shape.section && (!form || form->kind == Form::Kind::boundary)) {
            reader_.warn(stored, fmt::format("a tile's {} is left out", printable(shape.type)));
        } else if (form) {
            data.parts.push_back(
                {.stored = stored,
                 .is_one_way = part.flag("one_way", own.flag(prefix + "shape_one_way")),
                 .to_pixels = part.matrix("shape_transform", usual).then(known.to_cell.inverse()),
                 .form = std::move(*form),
                 .form_section = shape.section});
        }
    }
    known.tile = add_tile(std::move(data), texture, region.min, known.region, known.to_cell.inverse());
    return known;
}

void TileMapReader::read_old_map(NodeId id, const Resource& set) {
    const Stage stage = scene_.stage();
    const Properties own = stage.of(id);
    const MarkupRef data = own.find("tile_data");
    if (!data) return;
    const std::vector<std::int64_t> numbers = packed_integers(data.file->source(), *data.raw);
    const std::size_t per_cell = own.whole("format") == 0 ? 2 : 3;
    if (numbers.size() % per_cell != 0)
        data.fail(fmt::format("the cells are damaged: each takes {} numbers", per_cell));
    reader_.count_cells(data, numbers.size() / per_cell);
    const OldGrid grid(own);
    if (reader_.level.grid == 0) reader_.level.grid = std::min(grid.size().x, grid.size().y);
    const Body body =
        own.flag("collision_use_parent")
            ? stage.body(scene_.tree[id].parent)
            : Body{id, BodyKind::fixed, static_cast<std::uint32_t>(own.whole("collision_layer", 1)),
                   static_cast<std::uint32_t>(own.whole("collision_mask", 1))};
    Run run = start_run(id, "", data, {body});
    run.collides = body.kind != BodyKind::none;
    run.is_sorted = own.flag("cell_y_sort");
    const auto pair_in = [](std::int64_t both) {
        return Cell{static_cast<std::int16_t>(both), static_cast<std::int16_t>(both >> 16)};
    };
    for (std::size_t at = 0; at < numbers.size(); at += per_cell) {
        const Cell cell = pair_in(numbers[at]);
        const Cell part = pair_in(per_cell == 3 ? numbers[at + 2] : 0);
        const auto value = static_cast<std::uint32_t>(numbers[at + 1]);
        const Known& known = old_tile(set, value & 0x1FFFFFFF, {1.0 * part.column, 1.0 * part.row});
        if (known.tile == Level::none) continue;
        const OldFlips flips{(value >> 29 & 1) != 0, (value >> 30 & 1) != 0, value >> 31 != 0};
        const Transform shapes = grid.transform(cell, known.region, flips);
        for (const TilePart& each : scene_.tiles.at(known.tile).parts) {
            const bool lacks_size =
                known.region == Vec2{} && (value >> 29 != 0 || own.flag("centered_textures"));
            if (lacks_size ||
                (grid.misplaces_offsets(flips) && known.to_cell(each.to_pixels.origin) != Vec2{})) {
                reader_.warn(data, fmt::format("some tiles of {} may be out of place, as {}",
                                               in_quotes(scene_.label(id)),
                                               lacks_size ? "their picture is missing"
                                                          : "they are flipped in compatibility mode"));
            }
            if (each.is_one_way) check_one_way(run, known.tile, shapes.of_vector(each.to_pixels.y_axis));
        }
        const Transform whole = known.to_cell.then(shapes);
        place(run, cell, known, whole, whole, grid.corner(cell).y);
    }
}

}  // namespace graze::godot
