#include "os/line_reader.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/diagnostic.hpp"
#include "os/encoding.hpp"
#include "os/reading.hpp"

namespace graze {

LineReader::LineReader(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? standard_input() : open_to_read(path)) {
    if (!file_) fail_with_errno(name_, "read");
    decode_if_wide();
}

bool LineReader::read_more() {
    if (!file_) return false;
    std::array<char, 1 << 16> block{};
    const std::size_t count = read_some(file_, block, name_);
    buffer_.erase(0, start_).append(block.data(), count);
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
    // One further on, in case the next is the second half of a CRLF.
    return buffer_.find_first_of("\r\n", start_ + 1) != std::string::npos;
}

std::optional<TextLine> LineReader::next() {
    while (start_ < buffer_.size() || read_more()) {
        std::string_view rest = std::string_view(buffer_).substr(start_);
        std::optional<TextLine> line = lines_.next(rest);
        start_ = buffer_.size() - rest.size();
        if (line) return line;
    }
    if (std::exchange(ended_, true) || lines_.unfinished().bytes.empty()) return std::nullopt;
    return lines_.unfinished();
}

std::optional<TextLine> LineSplitter::next(std::string_view& text) {
    while (!text.empty()) {
        if (std::exchange(after_return_, false) && text.front() == '\n') text.remove_prefix(1);
        // In blocks, so that a text with only one kind of line end is not searched to its end for each line.
        constexpr std::size_t block = 1024;
        std::string_view part = text.substr(0, block);
        part = part.substr(0, part.find('\n'));
        part = part.substr(0, part.find('\r'));
        const std::size_t room = limit_ - line_.bytes.size();
        line_.too_long = line_.too_long || part.size() > room;
        line_.bytes += part.substr(0, room);
        text.remove_prefix(part.size());
        if (text.empty() || part.size() == block) continue;
        after_return_ = text.front() == '\r';
        text.remove_prefix(1);
        return std::exchange(line_, {{}, line_.number + 1});
    }
    return std::nullopt;
}

}  // namespace graze
