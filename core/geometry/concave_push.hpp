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
    /// A shorter one could not be ruled out.
    bool is_bound = false;
};

/// The shortest escape of A, given that one of length `longest` exists. Each move is checked by translating
/// `moved`, which is the shape of `mover`; only if that is A is the push sure to survive A's rounding. Empty
/// if the shapes are so tangled that the search gives up: its effort is capped, so that a drag goes on.
[[nodiscard]] std::optional<Escape> shortest_escape(const RoundShapePair& pair, Owner mover,
                                                    const Shape& moved, double longest);

}  // namespace graze
