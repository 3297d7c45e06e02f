// The one file that includes nlohmann/json: it does the parsing, and this adds places and limits.
#include "markup/json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/progress.hpp"
#include "base/text.hpp"

namespace graze {
namespace {

/// The text of a folded list.
constexpr const char* folded_mark = "…";

/// Lets the builder see how far the parser has read, and move it on.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* text;
    std::size_t* offset;

    reference operator*() const { return text[*offset]; }
    WatchedIterator& operator++() {
        ++*offset;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return *offset == *other.offset; }
};

/// Says what is wrong at `offset` in a person's words, where it is a well-known slip.
std::string syntax_cause(std::string_view text, std::size_t offset, std::string_view parser_message) {
    if (trimmed(text).empty()) return "there is nothing in it";
    if (parser_message.find("number overflow") != std::string_view::npos) return "this number is too large";
    if (offset >= text.size()) return "the JSON stops short: a closing bracket or quote is missing";

    const std::string_view rest = text.substr(offset);
    if ((rest[0] == '}' || rest[0] == ']') && trimmed(text.substr(0, offset)).ends_with(',')) {
        return fmt::format("JSON allows no comma before '{}'", rest[0]);
    }
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") || rest[0] == '\'') {
        return "JSON needs straight double quotes (\")";
    }
    if (rest.starts_with("\u00A0")) return "a no-break space (U+00A0); JSON needs a plain one";
    if (rest.starts_with("−")) return "a typographic minus (U+2212); JSON needs a plain '-'";
    if (rest.starts_with("NaN") || rest.starts_with("Infinity")) return "NaN and Infinity are not allowed";

    // The parser says "… syntax error while parsing X - CAUSE; last read: '…'; expected Y".
    const std::size_t dash = parser_message.find(" - ");
    if (dash != std::string_view::npos) parser_message.remove_prefix(dash + 3);
    const std::size_t last_read = parser_message.find("; last read");
    const std::string_view cause = parser_message.substr(0, last_read);
    if (cause != "invalid literal") return "not valid JSON: " + printable(cause);
    return "not valid JSON: unexpected " +
           in_quotes(from_code_points(to_code_points(rest.substr(0, 4)).substr(0, 1)));
}

/// Receives the parser's events.
class Builder {
public:
    Builder(const Source& source, const JsonElementReader& read_element,
            std::span<const std::string_view> packed_keys, std::vector<JsonComment>* comments,
            JsonRunReader read_run = {})
        : source_(source),
          read_element_(read_element),
          read_run_(std::move(read_run)),
          packed_keys_(packed_keys),
          comments_(comments) {}

    MarkupNode parse(std::string_view folded_key = {}) {
        folded_key_ = folded_key;
        return parse_part(0, source_.text.size());
    }

    MarkupNode parse_part(std::size_t begin, std::size_t end) {
        const char* const start = source_.text.data();
        consumed_ = previous_end_ = unseen_ = begin;
        nlohmann::json::sax_parse(WatchedIterator{start, &consumed_}, WatchedIterator{start, &end}, this,
                                  nlohmann::json::input_format_t::json, /*strict=*/true,
                                  /*ignore_comments=*/true);
        next_token(previous_end_);
        return std::move(root_);
    }

    bool null() { return skips() || finish(start(MarkupNode::Kind::null, "null")); }
    bool boolean(bool value) {
        return skips() || finish(start(MarkupNode::Kind::boolean, value ? "true" : "false"));
    }
    bool number_integer(std::int64_t value) {
        return skips() || number(static_cast<double>(value), std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return skips() || number(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(double value, const std::string& spelling) {
        return skips() || number(value, spelling);
    }
    bool string(std::string& value) {
        return skips() || finish(start(MarkupNode::Kind::string, std::move(value)));
    }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(MarkupNode::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(MarkupNode::Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        if (skips()) return true;
        if (comments_ != nullptr) next_token(previous_end_);
        key_ = std::move(name);
        previous_end_ = consumed_;
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        const std::size_t offset = std::min(unseen_ + position - 1, source_.text.size());
        source_.fail(offset, syntax_cause(source_.text, offset, error.what()));
    }

private:
    [[nodiscard]] bool skips() const { return folded_depth_ > 0; }

    MarkupNode start(MarkupNode::Kind kind, std::string text) {
        const std::size_t begin = next_token(previous_end_);
        previous_end_ = consumed_;
        if (++values_held_ > max_markup_values) {
            source_.fail(begin, fmt::format("more than the limit of {} JSON values", max_markup_values));
        }
        return {kind, 0, std::move(text), std::exchange(key_, {}), {}, begin, consumed_};
    }

    /// The parser says where tokens end. This passes over what lies between two, and keeps the comments
    /// there.
    std::size_t next_token(std::size_t offset) {
        const std::string_view text = source_.text;
        // Not find_first_not_of, which searches its set for each character.
        for (;;) {
            while (offset < text.size() && (text[offset] == ',' || text[offset] == ':' ||
                                            static_cast<unsigned char>(text[offset]) <= ' '))
                ++offset;
            if (offset >= text.size() || text[offset] != '/') break;
            const bool is_block = text.substr(offset).starts_with("/*");
            const std::size_t end = std::min(
                is_block ? text.find("*/", offset + 2) : text.find_first_of("\r\n", offset), text.size());
            if (comments_ != nullptr && offset >= comments_end_) keep_comment(offset, end);
            offset = is_block ? end + 2 : end;
        }
        return offset;
    }

    void keep_comment(std::size_t begin, std::size_t end) {
        const std::size_t line_end = source_.text.substr(comments_end_, begin - comments_end_).rfind('\n');
        if (line_end != std::string_view::npos) comment_line_ = comments_end_ + line_end + 1;
        comments_end_ = end;
        for (std::size_t from = begin + 2; from <= end;) {
            const std::string_view rest = source_.text.substr(from, end - from);
            const std::string_view line = rest.substr(0, rest.find('\n'));
            if (!trimmed(line).empty()) comments_->push_back({comment_line_, std::string(trimmed(line))});
            from += line.size() + 1;
        }
    }

    bool number(double value, std::string spelling) {
        if (!open_.empty() && open_.back().kind == MarkupNode::Kind::array &&
            std::ranges::count(packed_keys_, open_.back().key) > 0) {
            open_.back().text.append(spelling) += ',';
            previous_end_ = consumed_ - 1;
            return true;
        }
        MarkupNode json = start(MarkupNode::Kind::number, std::move(spelling));
        json.number = value;
        // The parser has read one character past a number.
        const char last = source_.text[consumed_ - 1];
        json.end = previous_end_ = consumed_ - (last >= '0' && last <= '9' ? 0 : 1);
        return finish(std::move(json));
    }

    bool open(MarkupNode::Kind kind) {
        if (open_.size() + folded_depth_ >= max_markup_depth) {
            source_.fail(consumed_ - 1,
                         fmt::format("nested deeper than the limit of {} levels", max_markup_depth));
        }
        if (skips()) {
            ++folded_depth_;
            return true;
        }
        const bool folds = kind == MarkupNode::Kind::array && open_.size() > 1 && !folded_key_.empty() &&
                           key_ == folded_key_;
        folded_depth_ = folds ? 1 : 0;
        open_.push_back(start(kind, folds ? folded_mark : ""));
        // A scene has a small object for each shape.
        if (kind == MarkupNode::Kind::object && read_element_) open_.back().children.reserve(8);
        return true;
    }

    bool close() {
        if (skips() && --folded_depth_ > 0) return true;
        report_progress(0.8 * static_cast<double>(consumed_) / static_cast<double>(source_.text.size()));
        MarkupNode json = std::move(open_.back());
        open_.pop_back();
        if (comments_ != nullptr) next_token(previous_end_);
        json.end = previous_end_ = consumed_;
        return finish(std::move(json));
    }

    static std::size_t value_count(const MarkupNode& json) {
        std::size_t count = 1;
        for (const MarkupNode& child : json.children) count += value_count(child);
        return count;
    }

    bool finish(MarkupNode&& json) {
        if (open_.empty()) {
            root_ = std::move(json);
            return true;
        }
        MarkupNode& parent = open_.back();
        const bool near_top =
            open_.size() == 1 || (open_.size() == 2 && open_[0].kind == MarkupNode::Kind::object);
        if (comments_ != nullptr && near_top) next_token(previous_end_);
        if (read_element_ && near_top && parent.kind == MarkupNode::Kind::array &&
            read_element_(open_[0], parent.key, json)) {
            values_held_ -= value_count(json);
            // After a number, the parser has read ahead.
            if (read_run_ && json.kind == MarkupNode::Kind::object) {
                consumed_ = previous_end_ = read_run_(json.end);
                unseen_ += consumed_ - json.end;
            }
        } else {
            parent.children.push_back(std::move(json));
        }
        return true;
    }

    const Source& source_;
    const JsonElementReader& read_element_;
    JsonRunReader read_run_;
    std::span<const std::string_view> packed_keys_;
    std::vector<JsonComment>* comments_;
    std::string_view folded_key_;
    /// How many lists and objects are open, from a folded list inwards.
    std::size_t folded_depth_ = 0;
    /// Of the last comment kept: where its line starts, and where it ends.
    std::size_t comment_line_ = 0;
    std::size_t comments_end_ = 0;
    std::vector<MarkupNode> open_;
    MarkupNode root_;
    std::string key_;
    std::size_t consumed_ = 0;
    /// How much of the text before that the parser was not shown.
    std::size_t unseen_ = 0;
    std::size_t previous_end_ = 0;
    std::size_t values_held_ = 0;
};

/// Receives the parser's events, and heeds only the outermost keys.
struct OuterKeys {
    const std::function<bool(std::string_view)>& is_wanted;
    std::size_t depth = 0;
    bool found = false;

    static bool null() { return true; }
    static bool boolean(bool /*value*/) { return true; }
    static bool number_integer(std::int64_t /*value*/) { return true; }
    static bool number_unsigned(std::uint64_t /*value*/) { return true; }
    static bool number_float(double /*value*/, const std::string& /*spelling*/) { return true; }
    static bool string(std::string& /*value*/) { return true; }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return ++depth <= max_markup_depth; }
    bool start_array(std::size_t size) { return start_object(size); }
    bool end_object() { return --depth > 0; }
    bool end_array() { return end_object(); }
    bool key(std::string& name) {
        found = depth == 1 && is_wanted(name);
        return !found;
    }
    static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                            const nlohmann::json::exception& /*error*/) {
        return false;
    }
};

}  // namespace

bool find_outer_key(const Source& source, const std::function<bool(std::string_view)>& is_wanted) {
    OuterKeys keys{is_wanted};
    nlohmann::json::sax_parse(source.text, &keys, nlohmann::json::input_format_t::json, /*strict=*/false,
                              /*ignore_comments=*/true);
    return keys.found;
}

MarkupNode parse_json(const Source& source, const JsonElementReader& read_element,
                      std::vector<JsonComment>* comments, const JsonRunReader& read_run) {
    return Builder(source, read_element, {}, comments, read_run).parse();
}

MarkupNode parse_json_packed(const Source& source, std::span<const std::string_view> keys,
                             std::string_view folded_key) {
    return Builder(source, {}, keys, nullptr).parse(folded_key);
}

bool is_folded(const MarkupNode& list) {
    return list.kind == MarkupNode::Kind::array && list.text == folded_mark;
}

MarkupNode unfold_json(const Source& source, std::span<const std::string_view> keys, const MarkupNode& list) {
    MarkupNode whole = Builder(source, {}, keys, nullptr).parse_part(list.begin, list.end);
    whole.key = list.key;
    return whole;
}

std::string json_text(const MarkupNode& value) {
    if (value.kind == MarkupNode::Kind::string) return json_string(value.text);
    if (value.kind != MarkupNode::Kind::array && value.kind != MarkupNode::Kind::object) return value.text;

    const bool is_object = value.kind == MarkupNode::Kind::object;
    std::string text(1, is_object ? '{' : '[');
    for (const MarkupNode& child : value.children) {
        if (text.size() > 1) text += ", ";
        if (is_object) text += json_string(child.key) + ": ";
        text += json_text(child);
    }
    return text + (is_object ? '}' : ']');
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace graze
