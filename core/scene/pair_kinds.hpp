#pragma once

#include "scene/formula_source.hpp"

// Which shapes suit which kind of formula.
namespace graze {

/// What one side of a formula takes. A kind names the earlier of its two first.
enum class PairSide { ray, point, circle, segment, capsule, rect, triangle, convex, polygon };

inline constexpr std::array<std::string_view, 9> side_names{
    "ray", "point", "circle", "segment", "capsule", "rect", "triangle", "convex", "polygon"};

[[nodiscard]] inline std::string_view name(PairSide side) {
    return side_names.at(static_cast<std::size_t>(side));
}
[[nodiscard]] std::array<PairSide, 2> sides_of(PairKind kind);
/// In either order. Empty for a ray with a ray or a point.
[[nodiscard]] std::optional<KindMatch> kind_with(PairSide a, PairSide b);

/// Its formula gives the time of a hit, and its `a` is a point with a move.
[[nodiscard]] inline bool is_ray(PairKind kind) { return kind >= PairKind::ray_circle; }
/// Of points, rects and circles alone.
[[nodiscard]] inline bool is_classic(PairKind kind) { return kind <= PairKind::point_point; }

/// Empty unless a formula of `kind` can be asked about the two. One for polygons also takes a triangle.
[[nodiscard]] std::optional<KindMatch> match_of(PairKind kind, const Shape& a, const Shape& b);
/// Every kind that holds the pair, the narrowest first. None is that of a ray.
[[nodiscard]] std::vector<KindMatch> kinds_for(const Shape& a, const Shape& b);

}  // namespace graze
