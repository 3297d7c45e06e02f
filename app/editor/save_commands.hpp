#pragma once

#include "editor/editor.hpp"

// Saving never overwrites, unasked, a file that has changed on the disk, and never drops an edit unsaid.

namespace graze {

void save(Editor& editor);
/// For a level, this writes a copy as a scene file.
void save_as(Editor& editor);
/// Runs `then` once the open scene's work is safe, or given up on purpose.
void when_safe_to_leave(Editor& editor, const Command& then);

/// Absolute, with links followed.
[[nodiscard]] std::string full_path(const std::string& path);
/// Where file dialogs start.
[[nodiscard]] std::string starting_folder(const Editor& editor);

}  // namespace graze
