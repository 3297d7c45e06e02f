#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "levels/godot/clips.hpp"
#include "levels/godot/collider.hpp"
#include "levels/level.hpp"

namespace graze {
namespace godot {

/// One collision shape of a tile.
struct TilePart {
    /// Its points in Godot 4, and its entry among the tile's shapes in Godot 3.
    MarkupRef stored;
    /// In Godot 4: which physics layer it is on, and its number there.
    std::uint32_t physics = 0;
    std::int64_t polygon = 0;
    bool is_one_way = false;
    /// From its own numbers to the tile's pixels.
    Transform to_pixels;
    /// For a polygon, its points; in Godot 3, its resource.
    Form form;
    MarkupRef form_section;
    /// Its resource gives no other parts.
    bool is_whole = true;
};

struct TileData {
    /// The same in every scene of the project: "terrain.png#3:1".
    std::string name;
    /// Its keys in `section` start with this.
    std::string prefix;
    MarkupRef section;
    /// Beside Level::Tile::shapes.
    std::vector<TilePart> parts;
    /// In Godot 3, its place in an atlas or an autotile.
    Vec2 coordinate;
    /// Its tile set has a physics layer.
    bool can_collide = true;
};

struct TileLayer {
    /// One for each physics layer of its tile set.
    std::vector<Body> bodies;
    /// The node's name, or the layer's own if it has one.
    std::string name;
};

}  // namespace godot

/// What a Godot scene has beyond any level.
struct GodotLevel {
    int version = 4;
    godot::NodeTree tree;
    godot::Resources resources;
    godot::LayerNames layer_names;
    std::vector<godot::Clip> clips;
    /// Empty unless an animation was asked for.
    godot::Pose pose;
    /// What the endless shapes reach past.
    Bounds room;

    /// Beside Level::objects.
    std::vector<godot::Collider> colliders;
    /// The objects that have each `form_section`.
    std::map<const MarkupNode*, std::vector<std::uint32_t>> users;
    /// The instances that the opened file can move as a whole, with their objects.
    std::map<godot::NodeId, std::vector<std::uint32_t>> instances;
    /// By their places in Level::tiles and Level::layers.
    std::map<std::uint32_t, godot::TileData> tiles;
    std::map<std::uint32_t, godot::TileLayer> tile_layers;
    /// Beside Level::placements, if the art was asked for: the node that draws each, but for tiles.
    std::vector<godot::NodeId> art_nodes;

    [[nodiscard]] godot::Stage stage() const { return {tree, resources, pose, version}; }
    /// The one of `instances` that a node moves with, or Level::none.
    [[nodiscard]] godot::NodeId instance_of(godot::NodeId id) const;
    /// Its path, or the name of the root; cut short if it is too long for a name.
    [[nodiscard]] std::string label(godot::NodeId id) const;
};

namespace godot {

[[nodiscard]] const LevelFormat& scene_format();

void read_scene(LevelReader& reader);
[[nodiscard]] std::vector<FormatSlip> find_slips(const Level& level, Project& project);
[[nodiscard]] std::unique_ptr<LevelWriter> make_writer(const Level& level);

}  // namespace godot
}  // namespace graze
