#pragma once

#include <string_view>
#include <vector>

#include "levels/picture.hpp"

namespace graze {

inline constexpr std::size_t max_boxes_in_cel = 32;

/// Like hitbox, hurtbox or pushbox, in any spelling. A layer called "hit" or "body" is art.
[[nodiscard]] bool is_named_for_boxes(std::string_view layer_path);

/// The bounds of each patch of paint, from left to right, in the picture's pixels. A patch that is no rect
/// gives a box for each of its colours, if it has few. Past the limit, one box goes round them all.
[[nodiscard]] std::vector<Rect> painted_boxes(const Picture& picture);

}  // namespace graze
