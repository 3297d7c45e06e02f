#pragma once

#include <optional>
#include <vector>

#include "levels/aseprite/sprite.hpp"

// A slice as keys, and as a box on each frame. See FrameChoices for `keys_only`.
namespace graze {

using BoxPerFrame = std::vector<std::optional<Rect>>;

[[nodiscard]] BoxPerFrame boxes_of_keys(const std::vector<SliceKey>& keys, std::size_t frames,
                                        bool keys_only);

/// `keys`, changed as little as gives `wanted`. No key is dropped for being redundant, since some games use
/// a box only where it has one. Empty if the slice is left with no box at all.
[[nodiscard]] std::vector<SliceKey> keys_for_boxes(const std::vector<SliceKey>& keys,
                                                   const BoxPerFrame& wanted, bool keys_only);

}  // namespace graze
