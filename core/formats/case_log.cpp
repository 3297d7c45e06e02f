#include "formats/case_log.hpp"

#include <fmt/core.h>

#include <utility>

#include "os/encoding.hpp"

namespace graze {
namespace {

constexpr std::size_t bytes_per_read = std::size_t{1} << 20;
constexpr std::size_t tail_length = 256;

std::optional<bool> recorded_hit(const Case& logged, const Source& source) {
    const MarkupNode* hit = logged.json.member("hit", source);
    if (hit == nullptr || hit->kind == MarkupNode::Kind::null) return std::nullopt;
    // printf("%d") is the usual way to log a bool from C.
    if (hit->kind == MarkupNode::Kind::boolean ||
        (hit->kind == MarkupNode::Kind::number && (hit->number == 0 || hit->number == 1))) {
        return hit->text == "true" || hit->number == 1;
    }
    source.fail(0, "\"hit\" must be true or false, but is " + hit->description());
}

}  // namespace

bool CaseLog::was_replaced(const PlainFile& file) const {
    return bytes_read_ > 0 && (file.identity() != identity_ || file.size() < bytes_read_ ||
                               file.read_at(bytes_read_ - tail_.size(), tail_.size()) != tail_);
}

bool CaseLog::read_more() {
    const PlainFile file(path_);
    const std::size_t size = file.size();
    const bool replaced = was_replaced(file);
    if (replaced) *this = CaseLog(path_);
    identity_ = file.identity();
    behind_ = false;
    if (size == bytes_read_ || size < 4 || entries_.size() == max_log_cases) return replaced;

    if (bytes_read_ == 0 && has_wide_encoding(file.read_at(0, 4))) wide_text_taken_ = 0;
    if (wide_text_taken_) {
        std::string bytes = read_file(path_);
        bytes_read_ = bytes.size();
        const std::string text = decode_text(std::move(bytes), path_);
        take_text(std::string_view(text).substr(
            std::min(std::exchange(*wide_text_taken_, text.size()), text.size())));
    } else {
        const std::string bytes = file.read_at(bytes_read_, std::min(size - bytes_read_, bytes_per_read));
        bytes_read_ += bytes.size();
        behind_ = !bytes.empty() && bytes_read_ < size;
        take_text(bytes);
    }
    const std::size_t kept = std::min(tail_length, bytes_read_);
    tail_ = file.read_at(bytes_read_ - kept, kept);
    if (!behind_ && !took_unfinished_) took_unfinished_ = take_line(lines_.unfinished(), true);
    return true;
}

void CaseLog::take_text(std::string_view text) {
    while (std::optional<TextLine> line = lines_.next(text)) {
        if (!std::exchange(took_unfinished_, false)) take_line(std::move(*line), false);
    }
}

bool CaseLog::take_line(TextLine line, bool unfinished) {
    const Source source{path_, {}, line.number};
    if (entries_.size() == max_log_cases) return false;
    try {
        const std::optional<Case> logged = read_case(std::move(line), path_);
        if (!logged) return false;
        entries_.push_back({source.first_line, logged->a, logged->b, verdict(logged->a, logged->b),
                            recorded_hit(*logged, source)});
        if (entries_.back().fault() != Fault::none) wrong_.push_back(entries_.size() - 1);
        if (entries_.size() == max_log_cases)
            first_problem_ = fmt::format("Only the first {} cases are read.", max_log_cases);
        return true;
    } catch (const Failure& failure) {
        if (!unfinished && bad_lines_++ == 0) first_problem_ = failure.what();
        return false;
    }
}

}  // namespace graze
