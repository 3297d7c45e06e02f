#pragma once

#include <optional>
#include <string>

#include "os/file_io.hpp"

namespace graze {

inline constexpr std::size_t max_line_bytes = std::size_t{4} << 20;

struct TextLine {
    std::string bytes;
    std::size_t number = 1;
    /// Longer than the limit; the rest was dropped.
    bool too_long = false;
};

/// Cuts text that arrives in pieces at LF, CRLF or CR.
class LineSplitter {
public:
    explicit LineSplitter(std::size_t limit = max_line_bytes) : limit_(limit) {}

    /// Takes from the front of `text` up to the next line end. Empty if `text` runs out first.
    [[nodiscard]] std::optional<TextLine> next(std::string_view& text);
    /// What has come since the last line end.
    [[nodiscard]] const TextLine& unfinished() const { return line_; }

private:
    std::size_t limit_;
    TextLine line_;
    bool after_return_ = false;
};

/// Reads a file or a pipe a line at a time, handing each over as soon as it has arrived.
class LineReader {
public:
    /// "-" is standard input. Throws Failure.
    explicit LineReader(const std::string& path);

    /// Empty at the end. UTF-16 and UTF-32 come out as UTF-8. Throws Failure.
    [[nodiscard]] std::optional<TextLine> next();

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
    LineSplitter lines_;
    bool ended_ = false;
};

}  // namespace graze
