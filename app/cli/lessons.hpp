#pragma once

#include "cli/commands.hpp"

namespace graze {

/// Those of the course or, if there are any, those in `files`. Returns whether a step fails its check.
bool print_lessons(const std::vector<std::string>& files);

struct MarksOptions {
    std::string lesson;
    /// Files, or folders of them.
    std::vector<std::string> results;
    Format format;
};
/// Returns whether every file could be marked.
bool print_marks(const MarksOptions& options);

}  // namespace graze
