#pragma once

#include <optional>

#include "geometry/round_shape.hpp"

namespace graze {

/// A move of A that ends an overlap.
struct Escape {
    double depth;
    Vec2 normal;
    /// A point where the shapes touch afterwards.
    DoubleDoubleVec on_b;
    /// `normal * depth`, adjusted until it survives rounding.
    Vec2 push;
};

/// The shortest escape of `a`, whose round shape is `pair.a`, given that one of length `longest` exists.
/// Empty if the shapes are so tangled that the search gives up; its effort is capped, so that a drag stays
/// smooth.
[[nodiscard]] std::optional<Escape> shortest_escape(const Shape& a, const RoundShapePair& pair,
                                                    double longest);

}  // namespace graze
