#pragma once

#include <span>
#include <string_view>

namespace graze {

/// A file compiled into the program by cmake/embed.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace graze
