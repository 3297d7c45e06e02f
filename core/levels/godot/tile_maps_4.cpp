// Tile maps in Godot 4.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <map>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "levels/cells.hpp"
#include "levels/godot/tile_maps.hpp"
#include "markup/godot_text.hpp"

namespace graze::godot {
namespace {

/// x, y, the source, the place in its atlas, and the alternative with its flips.
using StoredCell = std::array<std::uint16_t, 6>;

std::vector<StoredCell> stored_cells(const MarkupRef& data, bool has_bytes) {
    std::string bytes;
    if (has_bytes && data.raw->children.size() == 1) {
        bytes = from_base64(data.items().front());
    } else {
        for (const std::int64_t number : packed_integers(data.file->source(), *data.raw)) {
            for (int shift = 0; shift < (has_bytes ? 8 : 32); shift += 8)
                bytes += static_cast<char>(number >> shift);
        }
    }
    if (has_bytes && !bytes.empty()) {
        if (!bytes.starts_with(std::string(2, '\0')))
            data.fail("the cells are in a newer form than Graze reads");
        bytes.erase(0, 2);
    }
    if (bytes.size() % sizeof(StoredCell) != 0) data.fail("the cells are damaged: each takes 12 bytes");
    std::vector<StoredCell> cells(bytes.size() / sizeof(StoredCell));
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::uint16_t& number = cells[at / 12][at % 12 / 2];
        number = static_cast<std::uint16_t>(number | static_cast<unsigned char>(bytes[at]) << at % 2 * 8);
    }
    return cells;
}

/// Where a tile set's cells are.
class Grid {
public:
    explicit Grid(const Properties& set)
        : size_(set.vector("tile_size", {16, 16})),
          shape_(set.whole("tile_shape")),
          layout_(set.whole("tile_layout")),
          is_vertical_(set.whole("tile_offset_axis") == 1) {
        if (shape_ < 0 || shape_ > 3 || layout_ < 0 || layout_ > 5)
            set.find(shape_ < 0 || shape_ > 3 ? "tile_shape" : "tile_layout").fail("Godot has no such grid");
    }

    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] Vec2 centre(Cell cell) const {
        const double x = cell.column, y = cell.row;
        Vec2 place{x, y};
        if (shape_ != 0) {
            const double odd = (is_vertical_ ? cell.column : cell.row) % 2 != 0 ? 0.5 : 0;
            const std::array<Vec2, 6> across{{{x + odd, y},
                                              {x + 0.5 - odd, y},
                                              {x + y / 2, y},
                                              {x / 2, 2 * y + x},
                                              {(x + y) / 2, y - x},
                                              {(x - y) / 2, x + y}}};
            const std::array<Vec2, 6> down{{{x, y + odd},
                                            {x, y + 0.5 - odd},
                                            {2 * x + y, y / 2},
                                            {x, y + x / 2},
                                            {x + y, (y - x) / 2},
                                            {x - y, (x + y) / 2}}};
            place = (is_vertical_ ? down : across).at(static_cast<std::size_t>(layout_));
            (is_vertical_ ? place.x : place.y) *= shape_ == 1 ? 0.5 : shape_ == 3 ? 0.75 : 1;
        }
        return {(place.x + 0.5) * size_.x, (place.y + 0.5) * size_.y};
    }

private:
    Vec2 size_;
    std::int64_t shape_;
    std::int64_t layout_;
    bool is_vertical_;
};

Transform flipping(bool across, bool down, bool transposes) {
    return (transposes ? Transform{{0, 1}, {1, 0}} : Transform())
        .then(Transform::scaling({across ? -1.0 : 1.0, down ? -1.0 : 1.0}));
}

std::vector<Body> physics_layers_of(const Resource& set, NodeId node) {
    std::vector<Body> bodies;
    for (const MarkupNode& property : set.section.raw->children) {
        std::string_view key = property.key;
        constexpr std::int64_t most_layers = 1000;
        const std::optional<std::int64_t> number = take_index(key, "physics_layer_");
        if (!number || *number < 0 || *number >= most_layers) continue;
        const auto place = static_cast<std::size_t>(*number);
        if (place >= bodies.size()) bodies.resize(place + 1, {node, BodyKind::fixed});
        if (key == "collision_layer" || key == "collision_mask")
            (key == "collision_layer" ? bodies[place].layer : bodies[place].mask) =
                static_cast<std::uint32_t>(Properties(set.section).whole(property.key, 1));
    }
    return bodies;
}

/// By each tile's x, y and alternative: the keys of its polygons' points.
std::map<std::array<std::int64_t, 3>, std::vector<TilePart>> parts_by_tile(const MarkupRef& source) {
    std::map<std::array<std::int64_t, 3>, std::vector<TilePart>> tiles;
    for (const MarkupNode& property : source.raw->children) {
        std::string_view key = property.key;
        const auto x = take_index(key);
        const auto y = x ? take_index(key) : std::nullopt;
        const auto alternative = y ? take_index(key) : std::nullopt;
        if (!alternative) continue;
        std::vector<TilePart>& parts = tiles[{*x, *y, *alternative}];
        const auto physics = take_index(key, "physics_layer_");
        const auto polygon = physics ? take_index(key, "polygon_") : std::nullopt;
        if (polygon && key == "points")
            parts.push_back({{source.file, &property}, static_cast<std::uint32_t>(*physics), *polygon});
    }
    return tiles;
}

}  // namespace

const TileMapReader::Atlas& TileMapReader::atlas_of(const Resource& set, const Resource& source,
                                                    std::size_t physics_layers) {
    const auto [found, is_new] = atlases_.try_emplace({set.section.raw, source.section.raw});
    Atlas& atlas = found->second;
    if (!is_new) return atlas;
    const Properties own(source.section);
    if (reader_.options.with_art) atlas.texture = read_texture(scene_.stage(), own.find("texture"));
    const std::string picture =
        std::filesystem::path(scene_.resources.path_of(own.find("texture"))).filename().string();
    const std::string name =
        picture.empty() ? file_name_of(source.section) + " " + text_of(attribute(source.section, "id"))
                        : picture;
    const Vec2 region = own.vector("texture_region_size", {16, 16});
    const Vec2 gap = own.vector("separation");
    const Vec2 margins = own.vector("margins");
    for (auto& [key, parts] : parts_by_tile(source.section)) {
        const std::string place = fmt::format("{}:{}/", key[0], key[1]);
        const std::string prefix = fmt::format("{}{}/", place, key[2]);
        const Vec2 span = own.vector(place + "size_in_atlas", {1, 1});
        const Vec2 size{span.x * (region.x + gap.x) - gap.x, span.y * (region.y + gap.y) - gap.y};
        Known& known = atlas.tiles[key];
        known.origin = own.vector(prefix + "texture_origin", own.vector(prefix + "texture_offset"));
        known.to_cell = Transform::shift(size * -0.5)
                            .then(flipping(own.flag(prefix + "flip_h"), own.flag(prefix + "flip_v"),
                                           own.flag(prefix + "transpose")))
                            .then(Transform::shift(known.origin * -1));
        known.z = own.whole(prefix + "z_index");
        known.sort_origin = own.number(prefix + "y_sort_origin");
        std::erase_if(parts, [&](const TilePart& part) { return part.physics >= physics_layers; });
        for (TilePart& part : parts) {
            part.form = {Form::Kind::polygon, {}, own.points(part.stored.raw->key)};
            part.is_one_way = own.flag(
                fmt::format("{}physics_layer_{}/polygon_{}/one_way", prefix, part.physics, part.polygon));
            part.to_pixels = known.to_cell.inverse();
        }
        const Vec2 corner{static_cast<double>(key[0]) * (region.x + gap.x),
                          static_cast<double>(key[1]) * (region.y + gap.y)};
        const std::string number =
            fmt::format("{}:{}{}", key[0], key[1], key[2] == 0 ? "" : fmt::format("/{}", key[2]));
        known.tile = add_tile({fmt::format("{}#{}", name, number),
                               prefix,
                               source.section,
                               std::move(parts),
                               {},
                               physics_layers > 0},
                              atlas.texture, margins + corner, size, known.to_cell.inverse());
    }
    return atlas;
}

void TileMapReader::read_layer(NodeId id, const Resource& set, const std::string& prefix,
                               const std::string& name) {
    const Properties own = scene_.stage().of(id);
    const MarkupRef data = own.find(prefix.empty() ? "tile_map_data" : prefix + "tile_data");
    if (!data || !own.flag(prefix + "enabled", true)) return;
    if (!prefix.empty() && own.whole("format", 2) != 2)
        return reader_.warn(data, "these cells are not in format 2, so they are left out");
    const std::vector<StoredCell> cells = stored_cells(data, prefix.empty());
    reader_.count_cells(data, cells.size());
    const Properties of_set(set.section);
    const Grid grid(of_set);
    if (reader_.level.grid == 0) reader_.level.grid = std::min(grid.size().x, grid.size().y);
    const std::vector<Body> bodies = physics_layers_of(set, id);
    Run run = start_run(id, name, data, bodies);
    run.collides = own.flag("collision_enabled", true);
    run.is_sorted = own.flag(prefix + "y_sort_enabled");
    const double sort_origin = own.number(prefix + "y_sort_origin");
    if (!prefix.empty()) {
        run.z = own.whole(prefix + "z_index");
        run.look.multiply(own.numbers(prefix + "modulate", {1, 1, 1, 1}));
    }
    std::map<std::uint16_t, const Resource*> sources;
    for (const StoredCell& stored : cells) {
        const Cell cell{static_cast<std::int16_t>(stored[0]), static_cast<std::int16_t>(stored[1])};
        const Resource*& source = sources[stored[2]];
        if (source == nullptr)
            source =
                &scene_.resources.find(of_set.find(fmt::format("sources/{}", stored[2])), "its tiles are");
        if (!source->section) continue;
        constexpr int across = 0x1000, down = 0x2000, transposes = 0x4000;
        const int flips = stored[5] & (across | down | transposes);
        const Vec2 centre = grid.centre(cell);
        if (source->type == "TileSetScenesCollectionSource") {
            if (flips != 0)
                reader_.warn(data,
                             "some scene tiles are flipped or turned, and are shown as if they were not");
            scene_.tree.add_scene_tile(
                reader_, scene_.resources, id,
                entry(source->section, fmt::format("scenes/{}/scene", stored[5] - flips)), cell, centre);
            continue;
        }
        const Atlas& atlas = atlas_of(set, *source, bodies.size());
        const auto found = atlas.tiles.find({stored[3], stored[4], stored[5] - flips});
        if (found == atlas.tiles.end()) continue;
        const Known& known = found->second;
        const Transform flip =
            flipping((flips & across) != 0, (flips & down) != 0, (flips & transposes) != 0);
        // The shapes flip about the middle of the cell, but the art about its own middle.
        const Transform art = known.to_cell.then(Transform::shift(known.origin))
                                  .then(flip)
                                  .then(Transform::shift(centre - known.origin));
        place(run, cell, known, known.to_cell.then(flip).then(Transform::shift(centre)), art,
              centre.y + sort_origin + known.sort_origin);
        check_one_way(run, known.tile, {0, 1});
    }
}

}  // namespace graze::godot
