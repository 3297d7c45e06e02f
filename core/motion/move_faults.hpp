#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <optional>
#include <span>

// Judges one move of a game's mover. It allows for every fair way of moving: along the straight line, axis by
// axis, in small steps, sliding, or in whole pixels. docs/response.md gives the rules.
namespace graze {

/// Response code may keep this far off a surface, or sink this far into it.
inline constexpr double allowed_skin = 0.01;

struct MoveFault {
    enum class Kind { tunnels, ends_inside, snags };

    Kind kind = Kind::tunnels;
    /// Among the solids, the one that it passed through, ended in or caught on. A snag in the open has none.
    std::optional<std::size_t> solid;
    /// For a snag at a seam, the solid on the seam's near side.
    std::optional<std::size_t> neighbour;
    Vec2 at;
    /// In scene units: how far it went past the block, how deep it is, or how much of the move it lost.
    double amount = 0;
    /// For a snag, which part of the move was lost.
    bool is_along_y = false;
};

/// `fault_in_move` must be given every solid that meets this box.
[[nodiscard]] Bounds surroundings_of_move(const Shape& start, Vec2 wanted, Vec2 moved);

/// Empty if a right mover might have taken `start` by `moved` when it wanted `wanted`. Shapes in `may_stop`,
/// such as one-way platforms, excuse a stop and may also be passed through. All shapes must be valid.
/// Without `may_keep_fractions`, the mover is known not to move in whole pixels.
[[nodiscard]] std::optional<MoveFault> fault_in_move(const Shape& start, Vec2 wanted, Vec2 moved,
                                                     std::span<const Shape> solids,
                                                     std::span<const Shape> may_stop = {},
                                                     bool may_keep_fractions = true);

}  // namespace graze
