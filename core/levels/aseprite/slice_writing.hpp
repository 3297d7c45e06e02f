#pragma once

#include <string>
#include <vector>

#include "levels/aseprite/sprite.hpp"
#include "markup/patch.hpp"

namespace graze {

/// A slice that is not as its file has it.
struct SliceChange {
    /// Null for a new one.
    const SpriteSlice* old = nullptr;
    std::string name;
    /// None to remove it.
    std::vector<SliceKey> keys;
};

// Both leave every other byte as it is.
void patch_binary_sprite(const MarkupFile& file, const Sprite& sprite,
                         const std::vector<SliceChange>& changes, Patch& patch);
void patch_sprite_export(const MarkupRef& root, const std::vector<SliceChange>& changes, Patch& patch);

}  // namespace graze
