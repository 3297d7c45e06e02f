#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// Asks where to write a file. `name` may be any text, and has no ending.
void choose_new_file(Workbench& workbench, std::string title, const std::string& folder,
                     std::string_view name, std::string_view ending, FileCommand on_chosen);
/// Says why in a dialog if it fails.
bool write_or_tell(Workbench& workbench, const std::string& path, std::string_view bytes,
                   const FilesRead& inputs);

[[nodiscard]] std::string folder_of_file(const std::string& path);

}  // namespace graze
