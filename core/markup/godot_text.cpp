#include "markup/godot_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <utility>

#include "base/text.hpp"

namespace graze {
namespace {

bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

/// Past spaces and comments.
std::size_t next_godot_token(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        if (text[at] == ';') {
            at = std::min(text.find_first_of("\r\n", at), text.size());
        } else if (static_cast<unsigned char>(text[at]) <= ' ') {
            ++at;
        } else {
            break;
        }
    }
    return at;
}

bool is_packed_integers(std::string_view name) {
    return name == "PackedByteArray" || name == "PackedInt32Array" || name == "PackedInt64Array" ||
           name == "PoolByteArray" || name == "PoolIntArray";
}

class GodotTextParser {
public:
    explicit GodotTextParser(const Source& source) : source_(source), text_(source.text) {}

    MarkupNode file() {
        MarkupNode root{.kind = Kind::array, .end = text_.size()};
        while (skip()) {
            if (text_[at_] == '[') {
                root.children.push_back(section());
                continue;
            }
            if (root.children.empty()) root.children.push_back({.kind = Kind::object, .children = {{}}});
            MarkupNode& last = root.children.back();
            last.children.push_back(property());
            last.end = at_;
        }
        return root;
    }

private:
    using Kind = MarkupNode::Kind;

    /// Returns whether anything is left.
    bool skip() { return (at_ = next_godot_token(text_, at_)) < text_.size(); }
    bool take(char wanted) {
        const std::size_t next = next_godot_token(text_, at_);
        if (next == text_.size() || text_[next] != wanted) return false;
        at_ = next + 1;
        return true;
    }
    [[noreturn]] void fail_for_want_of(std::string_view wanted) {
        if (!skip()) source_.fail(at_, fmt::format("the file ends where {} should be", wanted));
        const std::string_view line = text_.substr(at_, text_.find_first_of("\r\n", at_) - at_);
        source_.fail(at_, fmt::format("expected {}, but found {}", wanted, in_quotes(line)));
    }
    void expect(char wanted) {
        if (!take(wanted)) fail_for_want_of(fmt::format("'{}'", wanted));
    }
    std::string word(std::string_view also = {}) {
        skip();
        const std::size_t start = at_;
        while (at_ < text_.size() && (is_word_character(text_[at_]) || also.find(text_[at_]) != also.npos))
            ++at_;
        return std::string(text_.substr(start, at_ - start));
    }

    MarkupNode section() {
        count();
        MarkupNode heading{.kind = Kind::object, .begin = at_++};
        MarkupNode whole{.kind = Kind::object, .begin = heading.begin};
        // A project's own sections may have any name.
        whole.key = text_.substr(at_, text_.find_first_of("] \t\r\n", at_ + 1) - at_);
        at_ += whole.key.size();
        whole.key = trimmed(whole.key);
        while (!take(']')) {
            std::string key = word();
            if (key.empty()) fail_for_want_of("']'");
            if (!take('=')) continue;
            heading.children.push_back(value(1));
            heading.children.back().key = std::move(key);
        }
        whole.end = heading.end = at_;
        whole.children.push_back(std::move(heading));
        return whole;
    }

    MarkupNode property() {
        const std::size_t start = at_;
        if (text_.substr(at_).starts_with("<<<<<<<"))
            source_.fail(at_, "this is a merge conflict; resolve it first");
        std::string key;
        if (text_[at_] == '"') {
            key = string();
        } else {
            at_ = std::min(text_.find_first_of("=\r\n", at_), text_.size());
            key = trimmed(text_.substr(start, at_ - start));
        }
        if (key.empty() || !take('=')) {
            at_ = start;
            fail_for_want_of("a line like key = value");
        }
        MarkupNode result = value(1);
        result.key = std::move(key);
        return result;
    }

    void count() {
        if (++values_ > max_markup_values)
            source_.fail(at_, fmt::format("more than the limit of {} values", count_text(max_markup_values)));
    }

    MarkupNode value(std::size_t depth) {
        if (!skip()) fail_for_want_of("a value");
        if (depth > max_markup_depth)
            source_.fail(at_, fmt::format("values are nested deeper than the limit of {}", max_markup_depth));
        count();
        MarkupNode node{.begin = at_};
        // A StringName, a NodePath, and Godot 3's StringName.
        if (text_.substr(at_ + 1).starts_with('"') && std::string_view("&^@").find(text_[at_]) != text_.npos)
            ++at_;
        const char first = text_[at_];
        if (first == '"') {
            node.kind = Kind::string;
            node.text = string();
        } else if (take('[')) {
            elements(node, ']', depth);
        } else if (take('{')) {
            entries(node, depth);
        } else if (take('#')) {
            node.kind = Kind::string;
            node.text = '#' + word();
        } else if (is_digit(first) || first == '-' || first == '+' || first == '.') {
            number(node, word("+-."));
        } else {
            std::string name = word();
            if (name.empty()) fail_for_want_of("a value");
            if ((name == "Array" || name == "Dictionary") && take('[')) return typed(depth);
            named(node, std::move(name), depth);
        }
        node.end = at_;
        return node;
    }

    void number(MarkupNode& node, std::string spelling) {
        node.kind = Kind::number;
        node.text = std::move(spelling);
        const char* const end = node.text.data() + node.text.size();
        const auto read = std::from_chars(node.text.data() + (node.text[0] == '+' ? 1 : 0), end, node.number);
        if (read.ptr != end) source_.fail(node.begin, in_quotes(node.text) + " is not a number");
        if (read.ec != std::errc()) node.number = std::numeric_limits<double>::infinity();
    }

    void named(MarkupNode& node, std::string name, std::size_t depth) {
        if (name == "inf" || name == "nan") return number(node, name);
        if (name == "inf_neg") return number(node, "-inf");
        node.text = std::move(name);
        if (node.text == "null" || node.text == "nil") return;
        if (node.text == "true" || node.text == "false") {
            node.kind = Kind::boolean;
        } else if (!take('(')) {
            // The class of an Object, or the type of a typed array.
            if (depth == 1) source_.fail(node.begin, in_quotes(node.text) + " is not a value");
            node.kind = Kind::string;
        } else if (is_packed_integers(node.text) && skip() && text_[at_] != '"') {
            node.kind = Kind::array;
            at_ = std::min(text_.find_first_not_of("0123456789-+, \t\r\n", at_), text_.size());
            expect(')');
        } else {
            elements(node, ')', depth);
        }
    }

    MarkupNode typed(std::size_t depth) {
        MarkupNode types;
        elements(types, ']', depth);
        expect('(');
        MarkupNode held = value(depth + 1);
        expect(')');
        return held;
    }

    void elements(MarkupNode& list, char closing, std::size_t depth) {
        list.kind = Kind::array;
        while (!take(closing)) {
            list.children.push_back(value(depth + 1));
            if (take(',') || (list.text == "Object" && take(':'))) continue;
            if (!take(closing)) fail_for_want_of(fmt::format("',' or '{}'", closing));
            break;
        }
    }

    void entries(MarkupNode& dictionary, std::size_t depth) {
        dictionary.kind = Kind::object;
        while (!take('}')) {
            MarkupNode key = value(depth + 1);
            expect(':');
            dictionary.children.push_back(value(depth + 1));
            dictionary.children.back().key = std::move(key.text);
            if (take(',')) continue;
            if (!take('}')) fail_for_want_of("',' or '}'");
            break;
        }
    }

    std::string string() {
        const std::size_t start = at_++;
        std::string result;
        while (true) {
            const std::size_t stop = text_.find_first_of("\"\\", at_);
            if (stop == text_.npos || (text_[stop] == '\\' && stop + 1 == text_.size()))
                source_.fail(start, "this text has no closing quote");
            result += text_.substr(at_, stop - at_);
            at_ = stop + 1;
            if (text_[stop] == '"') return result;
            result += escaped();
        }
    }

    std::string escaped() {
        const char letter = text_[at_++];
        if (letter != 'u' && letter != 'U') {
            const std::size_t known = std::string_view("btnfr").find(letter);
            return {known == text_.npos ? letter : "\b\t\n\f\r"[known]};
        }
        char32_t code = hex(letter == 'u' ? 4 : 6);
        if (code >> 10 == 0xD800 >> 10 && text_.substr(at_).starts_with("\\u")) {
            at_ += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (hex(4) & 0x3FF);
        }
        const bool is_character = code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
        return from_code_points(std::u32string(1, is_character ? code : U'\uFFFD'));
    }

    char32_t hex(std::size_t count) {
        const std::string_view digits = text_.substr(at_, count);
        std::uint32_t code = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() !=
            static_cast<std::ptrdiff_t>(count))
            source_.fail(at_, fmt::format("this escape needs {} hexadecimal digits", count));
        at_ += count;
        return code;
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t values_ = 0;
};

}  // namespace

bool is_godot_text(std::string_view text) {
    const std::size_t start = next_godot_token(text, 0);
    return text.substr(start).starts_with('[') &&
           text.substr(next_godot_token(text, start + 1)).starts_with("gd_");
}

MarkupNode parse_godot_text(const Source& source) { return GodotTextParser(source).file(); }

std::vector<std::int64_t> packed_integers(const Source& source, const MarkupNode& array) {
    if (array.kind != MarkupNode::Kind::array || !is_packed_integers(array.text) || !array.children.empty())
        source.fail(array.begin, in_quotes(array.key) + " must be a packed array of whole numbers");
    const std::string_view text = source.text.substr(0, array.end - 1);
    std::vector<std::int64_t> numbers;
    for (std::size_t at = next_godot_token(text, text.find('(', array.begin) + 1); at < text.size();) {
        const auto read = std::from_chars(&text[at], text.data() + text.size(), numbers.emplace_back());
        const std::size_t next = next_godot_token(text, static_cast<std::size_t>(read.ptr - text.data()));
        if (read.ec != std::errc() || (next < text.size() && text[next] != ','))
            source.fail(at, "expected a whole number");
        at = next_godot_token(text, next + 1);
    }
    return numbers;
}

}  // namespace graze
