#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/godot/stage.hpp"

// Collision shapes as Godot holds them, and to and from Graze's.
namespace graze::godot {

/// A Shape2D resource, or the points of a CollisionPolygon2D.
struct Form {
    enum class Kind : std::uint8_t {
        rect,
        circle,
        capsule,
        segment,
        convex,
        concave,
        ray,
        boundary,
        polygon,
        outline  ///< A CollisionPolygon2D that is built of segments.
    };

    Kind kind = Kind::rect;
    /// A rect's whole size. For a circle, a capsule and a ray: the radius, and the length from tip to tip.
    /// A boundary's normal.
    Vec2 size;
    std::vector<Vec2> points;
    /// A boundary's, along its normal.
    double distance = 0;

    [[nodiscard]] bool is_resource() const { return kind < Kind::polygon; }
};
/// As `graze list` calls it.
[[nodiscard]] const char* name(Form::Kind kind);
/// Empty for a class that is no 2D shape.
[[nodiscard]] std::optional<Form> read_form(const Stage& stage, const Resource& resource);

/// One shape or, for segments that do not all join up, one for each run. A boundary reaches past `room`.
[[nodiscard]] std::vector<Shape> shapes_of(const Form& form, const Transform& transform,
                                           const Bounds& room = {});

/// A CollisionShape2D or a CollisionPolygon2D that has a shape.
struct Collider {
    NodeId node = no_node;
    Body body;
    Form form;
    /// The section that holds `form`. Colliders that have the same one share their shape.
    MarkupRef form_section;
    Placing placing;
    /// From its parent's space to the scene.
    Transform frame;
    bool is_disabled = false;
    bool is_one_way = false;
    /// Which of `shapes_of` it stands for, and how many there are.
    std::uint32_t piece = 0;
    std::uint32_t pieces = 1;

    [[nodiscard]] Transform global() const { return placing.matrix().then(frame); }
    [[nodiscard]] Shape shape(const Bounds& room = {}) const {
        return shapes_of(form, global(), room).at(piece);
    }
};

[[nodiscard]] bool is_collision_node(const Node& node);
/// Empty if the node has no shape, or one that could not be read.
[[nodiscard]] std::optional<Collider> read_collider(const Stage& stage, NodeId id);

/// How much more `transform` stretches one way than another: 0 if it keeps circles round.
[[nodiscard]] double unevenness(const Transform& transform);
[[nodiscard]] bool is_convex(const std::vector<Vec2>& points);

}  // namespace graze::godot
