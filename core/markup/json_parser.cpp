// The one file that includes nlohmann/json: it does the parsing, and this adds places and limits.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "markup/json.hpp"

namespace graze {
namespace {

/// Lets the builder see how far the parser has read.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* next;
    std::size_t* consumed;

    reference operator*() const { return *next; }
    WatchedIterator& operator++() {
        ++next;
        ++*consumed;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return next == other.next; }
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
            std::span<const std::string_view> packed_keys = {})
        : source_(source), read_element_(read_element), packed_keys_(packed_keys) {}

    Json parse() {
        const char* const start = source_.text.data();
        nlohmann::json::sax_parse(
            WatchedIterator{start, &consumed_}, WatchedIterator{start + source_.text.size(), &consumed_},
            this, nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        return std::move(root_);
    }

    bool null() { return finish(start(Json::Kind::null, "null")); }
    bool boolean(bool value) { return finish(start(Json::Kind::boolean, value ? "true" : "false")); }
    bool number_integer(std::int64_t value) {
        return number(static_cast<double>(value), std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return number(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(double value, const std::string& spelling) { return number(value, spelling); }
    bool string(std::string& value) { return finish(start(Json::Kind::string, std::move(value))); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        key_ = std::move(name);
        previous_end_ = consumed_;
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        const std::size_t offset = std::min(position - 1, source_.text.size());
        source_.fail(offset, syntax_cause(source_.text, offset, error.what()));
    }

private:
    Json start(Json::Kind kind, std::string text) {
        const std::size_t begin = next_token(previous_end_);
        previous_end_ = consumed_;
        if (++values_held_ > max_json_values) {
            source_.fail(begin, fmt::format("more than the limit of {} JSON values", max_json_values));
        }
        return {kind, 0, std::move(text), std::exchange(key_, {}), {}, begin, consumed_};
    }

    /// Skips the spaces, separators and comments that the parser has already accepted.
    [[nodiscard]] std::size_t next_token(std::size_t offset) const {
        const std::string_view text = source_.text;
        while ((offset = text.find_first_not_of(" \t\r\n,:", offset)) < consumed_ && text[offset] == '/') {
            offset = text[offset + 1] == '*' ? text.find("*/", offset + 2) + 2 : text.find('\n', offset);
        }
        return offset;
    }

    bool number(double value, std::string spelling) {
        if (!open_.empty() && open_.back().kind == Json::Kind::array &&
            std::ranges::count(packed_keys_, open_.back().key) > 0) {
            open_.back().text.append(spelling) += ',';
            previous_end_ = consumed_ - 1;
            return true;
        }
        Json json = start(Json::Kind::number, std::move(spelling));
        json.number = value;
        // The parser has read one character past a number.
        json.end = previous_end_ =
            std::min(source_.text.find_first_not_of("+-.0123456789eE", json.begin), consumed_);
        return finish(std::move(json));
    }

    bool open(Json::Kind kind) {
        if (open_.size() == max_json_depth) {
            source_.fail(consumed_ - 1,
                         fmt::format("nested deeper than the limit of {} levels", max_json_depth));
        }
        open_.push_back(start(kind, {}));
        // A scene has a small object for each shape.
        if (kind == Json::Kind::object && read_element_) open_.back().children.reserve(8);
        return true;
    }

    bool close() {
        report_progress(0.8 * static_cast<double>(consumed_) / static_cast<double>(source_.text.size()));
        Json json = std::move(open_.back());
        open_.pop_back();
        json.end = previous_end_ = consumed_;
        return finish(std::move(json));
    }

    static std::size_t value_count(const Json& json) {
        std::size_t count = 1;
        for (const Json& child : json.children) count += value_count(child);
        return count;
    }

    bool finish(Json json) {
        if (open_.empty()) {
            root_ = std::move(json);
            return true;
        }
        Json& parent = open_.back();
        const bool near_top = open_.size() == 1 || (open_.size() == 2 && open_[0].kind == Json::Kind::object);
        if (read_element_ && near_top && parent.kind == Json::Kind::array &&
            read_element_(open_[0], parent.key, json)) {
            values_held_ -= value_count(json);
        } else {
            parent.children.push_back(std::move(json));
        }
        return true;
    }

    const Source& source_;
    const JsonElementReader& read_element_;
    std::span<const std::string_view> packed_keys_;
    std::vector<Json> open_;
    Json root_;
    std::string key_;
    std::size_t consumed_ = 0;
    std::size_t previous_end_ = 0;
    std::size_t values_held_ = 0;
};

}  // namespace

Json parse_json(const Source& source, const JsonElementReader& read_element) {
    return Builder(source, read_element).parse();
}

Json parse_json_packed(const Source& source, std::span<const std::string_view> keys) {
    return Builder(source, {}, keys).parse();
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace graze
