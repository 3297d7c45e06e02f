#pragma once

#include <optional>

#include "graze/contact.hpp"

namespace graze {

/// What a contact does to a move.
enum class Effect {
    blocks,  ///< Going on would overlap, or take it through a line.
    slides,  ///< The move runs along the contact.
    leaves,  ///< The move draws away from the contact.
};

/// "blocks", "slides" or "leaves".
[[nodiscard]] const char* name(Effect effect);

struct Impact {
    /// The part of the move done by then, from 0 to 1. Rounded, so a shape that is moved that far may be a
    /// hair inside the other: `push_out` mends that.
    double time = 0;
    /// A point of B where they meet.
    Vec2 point;
    /// Unit length, from B towards A. Corner to corner, it is the normal that opposes the move least.
    Vec2 normal;
    Effect effect = Effect::blocks;
};

/// Whether each part is there, and its effect, are exact. Shapes that overlap from the start block at time 0.
struct Sweep {
    /// When the shapes first meet, be it only a graze.
    std::optional<Impact> contact;
    /// When the move is first blocked: at `contact`, or after some sliding.
    std::optional<Impact> block;
};

/// `a` goes by `move` in a straight line, and `b` stands still. Throws std::invalid_argument for shapes that
/// `contact` refuses, and for a move that is not finite or is beyond `max_magnitude`.
[[nodiscard]] Sweep sweep(const Shape& a, Vec2 move, const Shape& b);

/// Both move, steadily and over the same time. Effects are those of the difference of the moves, which is not
/// rounded, and a point is where the shapes are by then.
[[nodiscard]] Sweep sweep(const Shape& a, Vec2 move_a, const Shape& b, Vec2 move_b);

}  // namespace graze
