#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "os/line_reader.hpp"

namespace graze {

/// The lines of a file that another program may still be writing, or may begin again.
class GrowingFile {
public:
    /// An `unfinished` line has no line end yet. If that returns false it is offered again as it grows, and
    /// otherwise never.
    using TakeLine = std::function<bool(TextLine line, bool unfinished)>;

    explicit GrowingFile(std::string path, std::size_t line_limit = max_line_bytes)
        : path_(std::move(path)), line_limit_(line_limit), lines_(line_limit) {}

    /// Reads on, a share at a time so as not to stall a window. Calls `start_over` first if the file has been
    /// written anew. Returns whether anything changed. Throws Failure if the file cannot be read.
    bool read_more(const std::function<void()>& start_over, const TakeLine& take);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// Whether the last read stopped before the end of the file.
    [[nodiscard]] bool is_behind() const { return bytes_read_ < size_; }
    /// From 0 to 1.
    [[nodiscard]] double share_read() const;
    /// The number of a last line that is only half written.
    [[nodiscard]] std::optional<std::size_t> waiting_line() const;

private:
    [[nodiscard]] bool was_replaced(const PlainFile& file) const;
    [[nodiscard]] std::string next_text(const PlainFile& file);

    std::string path_;
    std::size_t line_limit_;
    LineSplitter lines_;
    std::uint64_t identity_ = 0;
    std::size_t size_ = 0;
    std::size_t bytes_read_ = 0;
    /// The first and the last bytes read, to tell a file that has grown from one that has been written anew.
    std::string head_;
    std::string tail_;
    /// For UTF-16 and UTF-32, which are decoded whole: how much of the decoded text has been taken.
    std::optional<std::size_t> wide_text_taken_;
    bool took_unfinished_ = false;
};

}  // namespace graze
