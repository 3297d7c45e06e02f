#pragma once

#include <optional>
#include <string>

#include "formats/file_io.hpp"

namespace graze {

inline constexpr std::size_t max_line_bytes = std::size_t{4} << 20;

/// Reads a file or a pipe a line at a time, handing each over as soon as it has arrived.
class LineReader {
public:
    /// "-" is standard input. Throws Failure.
    explicit LineReader(const std::string& path);

    struct Line {
        std::string bytes;
        std::size_t number;
        /// Longer than `max_line_bytes`; its bytes were dropped.
        bool too_long;
    };

    /// Empty at the end. UTF-16 and UTF-32 come out as UTF-8. Throws Failure.
    [[nodiscard]] std::optional<Line> next();

    /// Whether `next` can answer without waiting for more input.
    [[nodiscard]] bool has_line_ready() const;

    [[nodiscard]] const std::string& name() const { return name_; }

private:
    bool read_more();
    void decode_if_wide();

    std::string name_;
    Descriptor file_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t lines_read_ = 0;
    bool after_return_ = false;
};

}  // namespace graze
