#pragma once

#include <span>
#include <string_view>

namespace graze {

/// A small source file that a game takes in, to write recordings.
struct Logger {
    /// As in core/code/languages.
    std::string_view language;
    std::string_view title;
    std::string_view file;

    [[nodiscard]] std::string_view source() const;
};

[[nodiscard]] std::span<const Logger> loggers();

}  // namespace graze
