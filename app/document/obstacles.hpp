#pragma once

#include "document/document.hpp"
#include "motion/path.hpp"

namespace graze {

/// What is in the way of `mover`. It refers to `document`.
[[nodiscard]] IsObstacle obstacles_of(const Document& document, ShapeId mover);

/// The first selected shape that has a move and can be swept.
[[nodiscard]] std::optional<ShapeId> selected_mover(const Document& document);

}  // namespace graze
