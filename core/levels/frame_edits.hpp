#pragma once

#include <string>

#include "levels/level.hpp"

namespace graze {

/// Ends an edit of an animated scene, whether it was made to the shapes on view or to the flipbook: brings
/// the two into step, as the file would hold them. Returns why it cannot, as a clause, or nothing. `level` is
/// null for a scene file.
[[nodiscard]] std::string settle_frames(const Level* level, const Scene& before, Scene& after);

}  // namespace graze
