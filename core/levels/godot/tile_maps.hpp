#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "levels/godot/art.hpp"
#include "levels/godot/godot_level.hpp"

namespace graze::godot {

/// Reads TileMap and TileMapLayer nodes into a level, with their tile sets and their scene tiles.
class TileMapReader {
public:
    TileMapReader(LevelReader& reader, GodotLevel& scene) : reader_(reader), scene_(scene) {}

    void read(NodeId id);

    /// What the order and the look of a placement depend on.
    struct Drawn {
        NodeId node;
        std::int64_t z = 0;
        /// The y that it is sorted by, in the scene, if its layer is sorted.
        std::optional<double> y;
    };
    /// Beside Level::placements.
    std::vector<Drawn> drawn;

private:
    /// One layer's cells, as they are being placed.
    struct Run {
        NodeId node;
        MarkupRef data;
        Transform to_scene;
        std::uint32_t layer;
        bool collides;
        bool is_sorted;
        std::int64_t z;
        Look look;
    };
    /// How a tile is drawn.
    struct Known {
        std::uint32_t tile = Level::none;
        /// From its pixels to the numbers of its shapes.
        Transform to_cell;
        /// Its `texture_origin` in Godot 4.
        Vec2 origin;
        /// Its size in Godot 3; zero if that is not known.
        Vec2 region;
        std::int64_t z = 0;
        double sort_origin = 0;
    };
    struct Atlas {
        Texture texture;
        /// By x, y and alternative.
        std::map<std::array<std::int64_t, 3>, Known> tiles;
    };

    // In tile_maps.cpp.
    Run start_run(NodeId id, const std::string& name, const MarkupRef& data, std::vector<Body> bodies);
    std::uint32_t add_tile(TileData data, const Texture& texture, Vec2 corner, Vec2 size,
                           const Transform& to_pixels);
    void place(const Run& run, Cell cell, const Known& known, const Transform& shapes, const Transform& art,
               double y);
    void check_one_way(const Run& run, std::uint32_t tile, Vec2 down);

    // In tile_maps_4.cpp.
    void read_layer(NodeId id, const Resource& set, const std::string& prefix, const std::string& name);
    const Atlas& atlas_of(const Resource& set, const Resource& source, std::size_t physics_layers);

    // In tile_maps_3.cpp.
    void read_old_map(NodeId id, const Resource& set);
    const Known& old_tile(const Resource& set, std::int64_t id, Vec2 coordinate);

    LevelReader& reader_;
    GodotLevel& scene_;
    /// By their tile sets and their sources. All of a Godot 3 tile set is one.
    std::map<std::pair<const MarkupNode*, const MarkupNode*>, Atlas> atlases_;
    std::map<const MarkupNode*, std::uint32_t> tilesets_;
};

/// A Rect if that is what the points make, as rects are checked more closely and more quickly.
[[nodiscard]] Shape rect_if_upright(Shape shape);
/// The name of a resource's file, or of the file that it is in.
[[nodiscard]] std::string file_name_of(const MarkupRef& section);

}  // namespace graze::godot
