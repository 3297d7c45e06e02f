#pragma once

#include <graze/shapes.hpp>

// Every function here throws std::invalid_argument for a shape that fails `is_valid` or has a
// `self_crossing`.
namespace graze {

/// How two shapes meet, from the weakest to the strongest. Exact for the stored doubles: no tolerance.
enum class Verdict {
    separate,     ///< No common point.
    touching,     ///< Any other meeting: a shared edge or corner, a tangent, equal points, a T.
    overlapping,  ///< One meets the other's interior; or neither has area and they cross properly.
};

/// "separate", "touching" or "overlapping".
[[nodiscard]] const char* name(Verdict verdict);

[[nodiscard]] Verdict verdict(const Shape& a, const Shape& b);

/// Whether the shapes overlap. Touching does not count.
[[nodiscard]] inline bool collides(const Shape& a, const Shape& b) {
    return verdict(a, b) == Verdict::overlapping;
}

/// Whether the shapes have a common point. Touching counts.
[[nodiscard]] inline bool meets(const Shape& a, const Shape& b) { return verdict(a, b) != Verdict::separate; }

// The four classic strict tests. Each is `collides` for one pair of types.

/// left < x < right and top < y < bottom
[[nodiscard]] bool point_in_rect(const Point& point, const Rect& rect);

/// On both axes, each rect starts before the other ends.
[[nodiscard]] bool rects_overlap(const Rect& a, const Rect& b);

/// dx² + dy² < r²
[[nodiscard]] bool point_in_circle(const Point& point, const Circle& circle);

/// dx² + dy² < (a.r + b.r)²
[[nodiscard]] bool circles_overlap(const Circle& a, const Circle& b);

struct Contact {
    Verdict verdict = Verdict::separate;
    /// The gap, 0 when touching, or minus the penetration depth. Rounded, but its sign always matches.
    /// The depth is the length of the shortest move of A that ends the overlap, unless `depth_is_bound`.
    double distance = 0;
    /// Unit length: the way that takes A away from B. Among equally good ways, +x comes first, then -x,
    /// +y and -y, so concentric circles get (1, 0). Where concave shapes touch in several places, it is the
    /// way that the fewest of them block.
    Vec2 normal;
    /// The closest points; in an overlap, the deepest. `on_a - on_b` is `normal * distance`, up to rounding.
    /// Where a whole stretch of edge is equally close, these are its middle.
    Vec2 on_a;
    Vec2 on_b;
    /// The search for the shortest move gave up, as it may in a deep tangle of very long concave outlines.
    /// The move given does end the overlap, so the true depth is at most this one.
    bool depth_is_bound = false;
};

[[nodiscard]] Contact contact(const Shape& a, const Shape& b);

/// The move of `a` that `Contact::distance` measures, or (0, 0) if there is no overlap. It is lengthened just
/// enough to survive rounding: `translated(a, push_out(a, b))` never collides with `b`.
[[nodiscard]] Vec2 push_out(const Shape& a, const Shape& b);

}  // namespace graze
