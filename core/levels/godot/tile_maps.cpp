#include "levels/godot/tile_maps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace graze::godot {

Shape rect_if_upright(Shape shape) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr || polygon->points.size() != 4) return shape;
    const std::vector<Vec2>& p = polygon->points;
    const bool is_upright = (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y) ||
                            (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x);
    const Bounds box = box_between(p[0], p[2]);
    return is_upright ? Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y} : shape;
}

std::string file_name_of(const MarkupRef& section) {
    return std::filesystem::path(section.file->path).filename().string();
}

void TileMapReader::read(NodeId id) {
    const Properties own = scene_.stage().of(id);
    const Resource& set = scene_.resources.find(own.find("tile_set"), "its tiles are");
    if (!set.section) {
        const bool has_cells =
            own.has("tile_map_data") || own.has("layer_0/tile_data") ||
            (own.has("tile_data") && own.find("tile_data").raw->end - own.find("tile_data").raw->begin > 20);
        if (has_cells && !own.has("tile_set"))
            reader_.warn(scene_.tree[id].sections.back(),
                         fmt::format("{} has cells but no tile set, so they are left out",
                                     in_quotes(scene_.label(id))));
        return;
    }
    if (engine_version(*set.section.file) != scene_.version) {
        return reader_.warn(
            own.find("tile_set"),
            fmt::format("the tile set of {} is from another version of Godot, so its tiles are left out",
                        in_quotes(scene_.label(id))));
    }
    if (scene_.version == 3) return read_old_map(id, set);
    if (scene_.tree[id].type == "TileMapLayer") return read_layer(id, set, "", "");
    if (own.has("tile_data"))
        reader_.warn(own.find("tile_data"), "these cells are still in Godot 3's form, so they are left out");

    std::set<std::int64_t> numbers;
    for (const MarkupRef& section : scene_.tree[id].sections) {
        for (const MarkupNode& property : section.raw->children) {
            std::string_view key = property.key;
            if (const auto number = take_index(key, "layer_"); number && key == "tile_data")
                numbers.insert(*number);
        }
    }
    std::set<std::string> names;
    for (const std::int64_t number : numbers) {
        const std::string prefix = fmt::format("layer_{}/", number);
        std::string name = own.text(prefix + "name");
        if (numbers.size() > 1 && (name.empty() || !names.insert(name).second))
            name += fmt::format("{}{}", name.empty() ? "" : " ", number);
        read_layer(id, set, prefix, name);
    }
}

TileMapReader::Run TileMapReader::start_run(NodeId id, const std::string& name, const MarkupRef& data,
                                            std::vector<Body> bodies) {
    // The tile maps of a scene tile are as many as its cells, so they share a layer.
    const Node& node = scene_.tree[id];
    const std::string label =
        node.scene_tile == no_node ? scene_.label(id) : "scene tiles: " + file_name_of(data);
    const std::uint32_t layer = reader_.layer(data, name.empty() ? label : label + ": " + name);
    scene_.tile_layers[layer] = {std::move(bodies), name.empty() ? node.name : name};
    return {id, data, scene_.stage().global(id), layer, true};
}

std::uint32_t TileMapReader::add_tile(TileData data, const Texture& texture, Vec2 corner, Vec2 size,
                                      const Transform& to_pixels) {
    Level& level = reader_.level;
    if (level.tiles.size() >= max_listed_tiles || data.parts.size() > max_shapes_in_tile) {
        data.section.fail(fmt::format("more than the limit of {} kinds of tile, or of {} shapes in one",
                                      count_text(max_listed_tiles), max_shapes_in_tile));
    }
    const auto [set, is_new] = tilesets_.try_emplace(data.section.raw, level.tilesets.size());
    if (is_new)
        level.tilesets.push_back({.name = data.name.substr(0, data.name.rfind('#')), .holds_shapes = true});
    const auto index = static_cast<std::uint32_t>(level.tiles.size());
    auto& listed = level.tilesets[set->second].tiles;
    Level::Tile tile{.picture = reader_.options.with_art ? texture.picture : nullptr,
                     .corner = texture.part.min + corner,
                     .size = {std::max(size.x, 1.0), std::max(size.y, 1.0)},
                     .tileset = data.section,
                     .id = static_cast<std::uint32_t>(listed.size()),
                     .key = static_cast<std::uint32_t>(stable_hash(data.name)),
                     .set = set->second,
                     .shape_projection = to_pixels};
    listed[tile.id] = index;
    for (TilePart& part : std::exchange(data.parts, {})) {
        const std::vector<Shape> shapes = shapes_of(part.form, part.to_pixels);
        part.is_whole = shapes.size() == 1;
        for (const Shape& shape : shapes) {
            if (!is_valid(shape) || data.parts.size() == max_shapes_in_tile)
                part.stored.fail("this lies beyond the limit of 1e18, or has too many parts");
            tile.shapes.push_back({.node = part.stored, .item = {rect_if_upright(shape)}});
            data.parts.push_back(part);
        }
    }
    level.tiles.push_back(std::move(tile));
    scene_.tiles[index] = std::move(data);
    return index;
}

void TileMapReader::place(const Run& run, Cell cell, const Known& known, const Transform& shapes,
                          const Transform& art, double y) {
    Level& level = reader_.level;
    const Level::Tile& tile = level.tiles[known.tile];
    if (!(std::abs(cross(run.to_scene.x_axis, run.to_scene.y_axis)) > 1e-50)) return;
    const bool art_agrees = run.collides && (tile.shapes.empty() || shapes == art);
    if (run.collides) {
        reader_.place(run.data, {.transform = (art_agrees ? art : shapes).then(run.to_scene),
                                 .tile = known.tile,
                                 .layer = run.layer,
                                 .column = cell.column,
                                 .row = cell.row,
                                 .opacity = art_agrees ? run.look.opacity : 0,
                                 .tint = run.look.tint});
    }
    if (!art_agrees) {
        if (Level::Placement* drawing =
                reader_.place_art(run.data, tile.picture, {tile.corner, tile.corner + tile.size},
                                  art.then(run.to_scene), run.look.opacity))
            drawing->tint = run.look.tint;
    }
    drawn.resize(
        level.placements.size(),
        {run.node, run.z + known.z, run.is_sorted ? std::optional(run.to_scene({0, y}).y) : std::nullopt});
}

void TileMapReader::check_one_way(const Run& run, std::uint32_t tile, Vec2 down) {
    down = run.to_scene.of_vector(down);
    if (down.y > std::abs(down.x) || !run.collides ||
        std::ranges::none_of(scene_.tiles.at(tile).parts, &TilePart::is_one_way))
        return;
    reader_.warn(run.data,
                 fmt::format("some one-way tiles of {} do not face up, and are checked as if they did",
                             in_quotes(scene_.label(run.node))));
}

}  // namespace graze::godot
