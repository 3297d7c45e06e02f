#pragma once

#include "levels/level.hpp"

// What a level's format can hold, asked while an edit is made. The cost is in proportion to the edit.
namespace graze {

/// Why the change from `before` to `after` could not be saved in the level, as a clause that starts in lower
/// case. Empty if it could. Arrows, hiding and locking are no edits of the level, and pass.
[[nodiscard]] std::string why_not_held(const Level& level, const Scene& before, const Scene& after);

/// Takes each changed object to the nearest shape that its format holds: an LDtk entity to whole pixels, and
/// an isometric rect with a dragged corner to a parallelogram. For a drag, before `why_not_held`.
void round_to_format(const Level& level, const Scene& before, Scene& after);

}  // namespace graze
