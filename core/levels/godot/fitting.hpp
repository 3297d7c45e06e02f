#pragma once

#include <optional>
#include <string>

#include "levels/godot/collider.hpp"

// From an edited shape back to the numbers that Godot holds.
namespace graze::godot {

/// Nearer than files can say.
[[nodiscard]] bool is_close(double a, double b);
[[nodiscard]] inline bool is_close(Vec2 a, Vec2 b) { return is_close(a.x, b.x) && is_close(a.y, b.y); }
[[nodiscard]] bool is_close(const Form& a, const Form& b);
/// Empty unless `after` is `before`, moved.
[[nodiscard]] std::optional<Vec2> shift_between(const Shape& before, const Shape& after);

struct Fit {
    Collider collider;
    /// Why the shape cannot be held, as a clause; empty if it can.
    std::string why_not;
};
/// `collider`, whose shape is `before`, with the position, rotation and form that make it `after`.
[[nodiscard]] Fit fitted(const Collider& collider, const Shape& before, const Shape& after);
/// What `collider` can be that is nearest to `after`, which it is being changed to from `before`.
[[nodiscard]] Shape nearest_shape(const Collider& collider, const Shape& before, const Shape& after);
/// For a new node whose parent has `frame`. Empty for a shape that Godot lacks.
[[nodiscard]] std::optional<Collider> collider_for(const Shape& shape, const Transform& frame);

/// Those of a rect, turned or not, or of a polygon. Other shapes have none.
[[nodiscard]] std::vector<Vec2> polygon_points(const Shape& shape);

}  // namespace graze::godot
