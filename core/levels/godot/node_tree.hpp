#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "levels/godot/resources.hpp"

namespace graze::godot {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

/// With every instance filled in.
inline constexpr std::size_t max_nodes = 500'000;
inline constexpr std::size_t max_node_depth = 100;

struct Node {
    std::string name;
    /// Its class; empty for an instance of a scene that could not be read.
    std::string type;
    NodeId parent = no_node;
    std::vector<NodeId> children;
    /// The one that makes it, and then each that overrides it.
    std::vector<MarkupRef> sections;
    /// The one of them that is in the opened file, if any is.
    MarkupRef own_section;
    /// The root of the scene that it was made in.
    NodeId owner = 0;
    /// It is the root of an instance, and not of the opened scene.
    bool is_instance = false;
    /// For the root of a scene tile: its cell, and the middle of that in its tile map.
    std::optional<Cell> cell;
    Vec2 cell_centre;
    /// The root of the scene tile that it is a part of.
    NodeId scene_tile = no_node;
    std::uint8_t depth = 0;
};

/// A scene's nodes, with instanced and inherited scenes filled in. The root is node 0, and parents come
/// first.
class NodeTree {
public:
    /// Throws Failure, as for a scene that includes itself.
    void read(LevelReader& reader, const Resources& resources);
    /// Puts an instance of `scene` under a tile map.
    void add_scene_tile(LevelReader& reader, const Resources& resources, NodeId map, const MarkupRef& scene,
                        Cell cell, Vec2 centre);

    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id]; }
    [[nodiscard]] NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
    /// Below the root, which is ".".
    [[nodiscard]] std::string path_of(NodeId id) const;
    /// `no_node` if a NodePath leads nowhere.
    [[nodiscard]] NodeId find(NodeId from, std::string_view path) const;
    [[nodiscard]] bool is_within(NodeId id, NodeId ancestor) const;
    /// Depth first, which is the order that Godot draws and lists them in.
    [[nodiscard]] std::vector<NodeId> in_order() const;

private:
    friend class Instancer;

    std::deque<Node> nodes_;
    std::map<std::pair<NodeId, std::string>, NodeId> by_name_;
    /// Those that `%Name` finds, by their owners.
    std::map<std::pair<NodeId, std::string>, NodeId> unique_;
    /// Of all sections that have been gone through.
    std::size_t sections_ = 0;
};

}  // namespace graze::godot
