#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <memory>

namespace graze {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

/// Takes a run of digits off the front of `text`, and returns it without leading zeros.
std::string_view take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string folded(std::string_view text) {
    if (is_ascii(text)) {
        std::string result(text);
        std::ranges::transform(result, result.begin(), ascii_lower);
        return result;
    }
    const std::string valid = from_code_points(to_code_points(text));
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    if (size < 0) throw std::bad_alloc();
    return {mapped, mapped + size};
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::u32string to_code_points(std::string_view text) {
    std::u32string result;
    for (auto next = text.begin(); next != text.end();) {
        const auto valid_end = utf8::find_invalid(next, text.end());
        utf8::unchecked::utf8to32(next, valid_end, std::back_inserter(result));
        if (valid_end == text.end()) break;
        result += U'\uFFFD';
        next = valid_end + 1;
    }
    return result;
}

std::string from_code_points(std::u32string_view code_points) {
    std::string result;
    utf8::unchecked::utf32to8(code_points.begin(), code_points.end(), std::back_inserter(result));
    return result;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
    std::string result;
    for (const char32_t c : to_code_points(text)) {
        const bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c == U'\n') {
            result += "\\n";
        } else if (c == U'\t') {
            result += "\\t";
        } else if (c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders_text) {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
        } else {
            utf8::unchecked::append(c, std::back_inserter(result));
        }
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::u32string start = to_code_points(text.substr(0, 4 * (longest + 1)));
    return fmt::format("\"{}{}\"", printable(from_code_points(start.substr(0, longest))),
                       start.size() > longest ? "…" : "");
}

std::string xml_escaped(std::string_view text) {
    std::u32string result;
    for (const char32_t c : to_code_points(text)) {
        constexpr std::u32string_view special = U"&<>\"'\n\r\t";
        constexpr std::array entities{U"&amp;",  U"&lt;",  U"&gt;",  U"&quot;",
                                      U"&apos;", U"&#10;", U"&#13;", U"&#9;"};
        if (const std::size_t place = special.find(c); place != std::u32string_view::npos) {
            result += entities.at(place);
        } else {
            result += c < 0x20 || c == 0xFFFE || c == 0xFFFF ? U'\uFFFD' : c;
        }
    }
    return from_code_points(result);
}

std::string csv_field(std::string_view text) {
    const bool is_formula = trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    std::string field = is_formula ? "\"'" : "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

std::uint64_t stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    return hash;
}

bool has_all_words(const std::string& text, std::string_view words) {
    while (!(words = trimmed(words)).empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (text.find(word) == std::string::npos) return false;
        words.remove_prefix(word.size());
    }
    return true;
}

std::string count_text(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count_text(count), noun, count == 1 ? "" : "s");
}

bool natural_less(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (is_digit(a.front()) && is_digit(b.front())) {
            const std::string_view first = take_number(a);
            const std::string_view second = take_number(b);
            if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
            continue;
        }
        const auto first = static_cast<unsigned char>(ascii_lower(a.front()));
        const auto second = static_cast<unsigned char>(ascii_lower(b.front()));
        if (first != second) return first < second;
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    return a.empty() && !b.empty();
}

}  // namespace graze
