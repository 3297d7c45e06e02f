#pragma once

#include <string>

namespace graze {

/// Opens the window on `file`, or on the sample if it is empty, and returns when the user quits.
/// Throws Failure if the file is bad or there can be no window.
void run_editor(const std::string& file, const std::string& level, const std::string& over);

}  // namespace graze
