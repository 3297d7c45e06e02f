#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "levels/godot/node_tree.hpp"

namespace graze::godot {

/// Where a 2D node is in its parent.
struct Placing {
    Vec2 position;
    /// In radians, clockwise.
    double rotation = 0;
    Vec2 scale{1, 1};
    double skew = 0;

    /// Files keep six digits, so an angle within 0.00001 of a right angle is taken for one.
    [[nodiscard]] Transform matrix() const;
};

enum class BodyKind : std::uint8_t {
    none,
    area,
    fixed,      ///< A static or an animatable body, or a tile map.
    character,  ///< Moved by a script.
    rigid,
};

/// What collides: a body, an area, or one physics layer of a tile map.
struct Body {
    NodeId node = no_node;
    BodyKind kind = BodyKind::none;
    std::uint32_t layer = 1;
    std::uint32_t mask = 1;
    /// For an area: it detects others, and other areas can detect it.
    bool is_monitoring = true;
    bool is_monitorable = true;

    [[nodiscard]] bool moves() const { return kind >= BodyKind::character; }
};

/// A tree's nodes as they stand in one pose.
struct Stage {
    const NodeTree& tree;
    const Resources& resources;
    const Pose& pose;
    /// 3 or 4.
    int version;

    [[nodiscard]] Properties of(NodeId id) const { return {tree[id].sections, &pose, &tree[id]}; }
    [[nodiscard]] Properties of(const Resource& resource) const {
        return Properties(resource.section, &pose);
    }

    [[nodiscard]] bool is_2d(NodeId id) const;
    [[nodiscard]] bool is_control(NodeId id) const;
    /// Whether its parent's transform carries on to it.
    [[nodiscard]] bool follows_parent(NodeId id) const;
    /// Whether it moves with `ancestor`.
    [[nodiscard]] bool follows(NodeId id, NodeId ancestor) const;
    [[nodiscard]] Placing placing(NodeId id) const;
    /// From the space that its `position` is in to the scene.
    [[nodiscard]] Transform frame(NodeId id) const;
    /// From its own space to the scene.
    [[nodiscard]] Transform global(NodeId id) const;
    [[nodiscard]] Body body(NodeId id) const;
};

[[nodiscard]] bool is_any_of(std::string_view type, std::initializer_list<std::string_view> types);

}  // namespace graze::godot
