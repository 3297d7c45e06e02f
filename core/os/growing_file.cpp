#include "os/growing_file.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

constexpr std::size_t bytes_per_read = std::size_t{1} << 20;
/// A game that is started again may repeat itself closely, so this is several frames' worth.
constexpr std::size_t compared_bytes = std::size_t{1} << 14;

}  // namespace

bool GrowingFile::was_replaced(const PlainFile& file) const {
    return bytes_read_ > 0 && (file.identity() != identity_ || file.size() < bytes_read_ ||
                               file.read_at(0, head_.size()) != head_ ||
                               file.read_at(bytes_read_ - tail_.size(), tail_.size()) != tail_);
}

std::string GrowingFile::next_text(const PlainFile& file) {
    if (bytes_read_ == 0 && has_wide_encoding(file.read_at(0, 4))) wide_text_taken_ = 0;
    if (!wide_text_taken_) {
        std::string bytes = file.read_at(bytes_read_, std::min(file.size() - bytes_read_, bytes_per_read));
        bytes_read_ += bytes.size();
        return bytes;
    }
    std::string bytes = read_file(path_);
    const std::size_t count = bytes.size();
    const std::string text = decode_text(std::move(bytes), path_);
    bytes_read_ = count;
    return text.substr(std::min(std::exchange(*wide_text_taken_, text.size()), text.size()));
}

bool GrowingFile::read_more(const std::function<void()>& start_over, const TakeLine& take) {
    const PlainFile file(path_);
    const bool replaced = was_replaced(file);
    if (replaced) {
        *this = GrowingFile(path_, line_limit_);
        start_over();
    }
    identity_ = file.identity();
    size_ = bytes_read_;
    if (file.size() == bytes_read_ || file.size() < 4) return replaced;

    const std::string text = next_text(file);
    size_ = text.empty() ? bytes_read_ : file.size();
    const std::size_t kept = std::min(compared_bytes, bytes_read_);
    if (head_.size() < kept) head_ = file.read_at(0, kept);
    tail_ = file.read_at(bytes_read_ - kept, kept);

    std::string_view rest = text;
    while (std::optional<TextLine> line = lines_.next(rest)) {
        if (!std::exchange(took_unfinished_, false)) take(std::move(*line), false);
    }
    if (!is_behind() && waiting_line()) took_unfinished_ = take(lines_.unfinished(), true);
    return true;
}

double GrowingFile::share_read() const {
    return is_behind() ? static_cast<double>(bytes_read_) / static_cast<double>(size_) : 1;
}

std::optional<std::size_t> GrowingFile::waiting_line() const {
    if (took_unfinished_ || trimmed(lines_.unfinished().bytes).empty()) return std::nullopt;
    return lines_.unfinished().number;
}

}  // namespace graze
