#pragma once

#include <functional>

#include "scene/scene.hpp"

namespace graze {

struct FixAllResult {
    /// Faults that are gone, and those still there. Ignored ones are in neither.
    std::size_t fixed = 0;
    std::size_t left = 0;
};

/// Makes other shapes follow an edit, as the placements of a tile do.
using SpreadEdits = std::function<void(const Scene& before, Scene& after)>;

/// Makes the fix of each fault that has one, and then those that this makes possible. Notes are left alone.
FixAllResult fix_all(Scene& scene, const LevelNotes& level = {}, const SpreadEdits& spread = {});

}  // namespace graze
