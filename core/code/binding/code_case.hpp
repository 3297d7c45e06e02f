#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <vector>

namespace graze {

/// One question for the code under audit.
struct CodeCase {
    Shape a;
    /// A mover has `solids` in place of this.
    Shape b;
    /// A's move, for a sweep, a ray or a mover.
    std::optional<Vec2> move;
    /// At least one for a mover, each of B's kind. Otherwise none.
    std::vector<Shape> solids;

    friend bool operator==(const CodeCase&, const CodeCase&) = default;
};

}  // namespace graze
