#pragma once

#include "workbench/workbench.hpp"

// Saving never overwrites, unasked, a file that has changed on the disk, and never drops an edit unsaid.

namespace graze {

void save(Workbench& workbench);
/// For a level, this writes a copy as a scene file.
void save_as(Workbench& workbench);
/// Runs `then` once the open scene's work is safe, or given up on purpose.
void when_safe_to_leave(Workbench& workbench, const Command& then);

/// "map.tmx and tiles.tsx"
[[nodiscard]] std::string file_names(const std::vector<std::string>& paths);

}  // namespace graze
