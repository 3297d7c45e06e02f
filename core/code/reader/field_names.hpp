#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/pair_kinds.hpp"

// The many names that people give to the parts of a shape.
namespace graze {

enum class Part {
    x,
    y,
    w,
    h,
    r,
    diameter,
    left,
    right,
    top,
    bottom,
    centre_x,
    centre_y,
    half_w,
    half_h,
    // Each of these is two numbers.
    position,
    centre,
    min,
    max,
    size,
    half_size,
    /// The shape itself, as in `player.rect.x`.
    whole,
    // The rest belong to rays, and to shapes that are made of points.
    x1,
    y1,
    x2,
    y2,
    x3,
    y3,
    move_x,
    move_y,
    tip_x,
    tip_y,
    count,
    // Each of these is two of the numbers above, in their order.
    p1,
    p2,
    p3,
    move,
    /// The end of a ray's move.
    tip,
    // Each of these is a list.
    points,
    xs,
    ys
};

[[nodiscard]] inline bool is_vector(Part part) {
    return (part >= Part::position && part < Part::whole) || (part >= Part::p1 && part <= Part::tip);
}
[[nodiscard]] inline bool is_made_of_points(PairSide side) {
    return side == PairSide::segment || side == PairSide::capsule || side >= PairSide::triangle;
}

/// Ignores letter case, underscores, and a leading "get" or "m_".
[[nodiscard]] std::optional<Part> part_named(std::string_view field);
/// Empty also if a shape of that type lacks it. A rect's `x2` is its right edge, and a segment's is not.
[[nodiscard]] std::optional<Part> part_named(std::string_view field, PairSide side);
/// In lower case, without underscores or a leading "get" or "m_".
[[nodiscard]] std::string plain_field_name(std::string_view field);
/// Whether `written`, a name for `part`, says "top" or "bottom" rather than the least or the greatest y.
[[nodiscard]] bool depends_on_up(std::string_view written, Part part);
[[nodiscard]] std::string_view name(Part part);
[[nodiscard]] bool has_part(const Shape& shape, Part part);
/// The usual names of the parts that it has, for suggestions.
[[nodiscard]] std::vector<std::string> part_names(PairSide side);

/// A name such as `x1`, `rectWidth` or `circle_r`, taken apart.
struct LooseName {
    Part part;
    /// What says whose it is, in lower case: "1", "rect", "circle". May be empty.
    std::string tag;
};

/// Without a circle in the pair, `r1` is a right edge and not a radius.
[[nodiscard]] std::optional<LooseName> split_loose_name(std::string_view written, bool pair_has_circle);

}  // namespace graze
