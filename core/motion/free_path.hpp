#pragma once

#include <graze/shapes.hpp>

#include <span>

namespace graze {

/// Whether `body` could get from where it is to the offset `end` without passing through a solid, by any path
/// whose offsets stay in `region`. It errs towards yes: the body is made a little smaller, solids that it
/// starts or ends in do not count, and a search that grows too large gives up.
[[nodiscard]] bool has_free_path(const Shape& body, Vec2 end, const Bounds& region,
                                 std::span<const Shape> solids);

}  // namespace graze
