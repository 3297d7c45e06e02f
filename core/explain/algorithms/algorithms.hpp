#pragma once

#include <graze/shapes.hpp>

#include <span>

#include "explain/working.hpp"

// The usual algorithms, a step at a time, on the user's own shapes. In each result, a step's picture is what
// it draws with the step, and what it and earlier ones draw always. Shapes that do not suit an algorithm get
// one step with no lines, whose title says what is needed.
namespace graze {

[[nodiscard]] std::vector<Step> separating_axes_steps(const Shape& a, const Shape& b);

/// Whether `point` is inside `polygon`, which is the shape `owner` of the pair.
[[nodiscard]] std::vector<Step> point_in_polygon_steps(Vec2 point, const Shape& polygon, Owner owner);

/// A segment as A is a ray. Any other shape goes by `move`, and is taken as its bounding box, as B is.
[[nodiscard]] std::vector<Step> slab_test_steps(const Shape& a, Vec2 move, const Shape& b);

/// Walks the cells that a ray passes, until one that B overlaps. The ray is the segment A, or `move` from
/// A's middle. `cell` is doubled until the walk is short.
[[nodiscard]] std::vector<Step> grid_ray_steps(const Shape& a, Vec2 move, const Shape& b, double cell);

// These draw the Minkowski difference with its (0, 0) at `origin`.
[[nodiscard]] std::vector<Step> gjk_steps(const Shape& a, const Shape& b, Vec2 origin);
[[nodiscard]] std::vector<Step> epa_steps(const Shape& a, const Shape& b, Vec2 origin);

struct NamedBox {
    /// Any text.
    std::string name;
    Bounds box;
};
[[nodiscard]] std::vector<Step> sweep_and_prune_steps(std::vector<NamedBox> boxes);

/// Each from 0 to 1, in hundredths.
struct BounceSurface {
    /// The share of the speed into the surface that comes back.
    double bounce = 0.5;
    /// The share of the speed along it that is lost.
    double friction = 0.2;

    friend bool operator==(const BounceSurface&, const BounceSurface&) = default;
};
[[nodiscard]] std::vector<Step> bounce_steps(const Shape& a, Vec2 move, const Shape& b,
                                             BounceSurface surface);

}  // namespace graze
