#include "formats/line_reader.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "formats/encoding.hpp"
#include "scene/diagnostic.hpp"

namespace graze {

LineReader::LineReader(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_) fail_with_errno(name_, "read");
    decode_if_wide();
}

bool LineReader::read_more() {
    if (!file_) return false;
    std::array<char, 1 << 16> block{};
    ssize_t count = 0;
    while ((count = read(file_.number(), block.data(), block.size())) < 0) {
        if (errno != EINTR) fail_with_errno(name_, "read");
    }
    buffer_.erase(0, start_).append(block.data(), static_cast<std::size_t>(count));
    start_ = 0;
    if (count == 0) file_ = Descriptor();
    return count > 0;
}

/// Wide text cannot be cut at line-feed bytes, so it is read whole.
void LineReader::decode_if_wide() {
    while (buffer_.size() < 4 && read_more()) {
    }
    if (!has_wide_encoding(buffer_)) return;
    while (read_more()) {
        if (buffer_.size() <= max_file_bytes) continue;
        throw Failure({name_, 0, 0,
                       fmt::format("UTF-16 input is limited to {} MiB; UTF-8 is not", max_file_bytes >> 20)});
    }
    buffer_ = decode_text(std::move(buffer_), name_);
}

bool LineReader::has_line_ready() const {
    return buffer_.find_first_of("\r\n", start_ + (after_return_ ? 1 : 0)) != std::string::npos;
}

std::optional<LineReader::Line> LineReader::next() {
    Line line{{}, ++lines_read_, false};
    while (start_ < buffer_.size() || read_more()) {
        const char c = buffer_[start_++];
        const bool ends_crlf = after_return_ && c == '\n';
        after_return_ = c == '\r';
        if (ends_crlf) continue;
        if (c == '\r' || c == '\n') return line;
        line.too_long = line.too_long || line.bytes.size() == max_line_bytes;
        if (!line.too_long) line.bytes += c;
    }
    if (line.bytes.empty()) return std::nullopt;
    return line;
}

}  // namespace graze
