#include "os/encoding.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <iterator>

#include "base/diagnostic.hpp"

namespace graze {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::size_t unit_bytes = 1;
    bool big_endian = false;
};

/// Without a mark, the zeros around the first character tell: every format here starts in ASCII.
Encoding detect(std::string_view start) {
    const auto zero_at = [start](std::size_t index) { return index < start.size() && start[index] == 0; };
    if (start.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
    if (start.starts_with("\xFF\xFE")) return {2, false};
    if (start.starts_with("\xFE\xFF")) return {2, true};
    if (zero_at(0)) return {zero_at(1) ? 4U : 2U, true};
    if (zero_at(1)) return {zero_at(2) && zero_at(3) ? 4U : 2U, false};
    return {};
}

template <class Unit>
std::basic_string<Unit> code_units(std::string_view bytes, bool big_endian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t index = 0; index < units.size() * sizeof(Unit); ++index) {
        const std::size_t place = big_endian ? sizeof(Unit) - 1 - index % sizeof(Unit) : index % sizeof(Unit);
        units[index / sizeof(Unit)] |=
            static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[index])} << 8 * place);
    }
    return units;
}

std::string from_wide(std::string_view bytes, Encoding encoding, const std::string& name,
                      std::size_t first_line) {
    std::string text;
    bool whole = bytes.size() % encoding.unit_bytes == 0;
    try {
        if (encoding.unit_bytes == 2) {
            const std::u16string units = code_units<char16_t>(bytes, encoding.big_endian);
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        } else {
            const std::u32string units = code_units<char32_t>(bytes, encoding.big_endian);
            utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
        }
    } catch (const utf8::exception&) {
        whole = false;
    }
    if (!whole) {
        Source{name, text, first_line}.fail(
            text.size(), fmt::format("this is not text, or it is damaged UTF-{}", 8 * encoding.unit_bytes));
    }
    return text;
}

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    bool after_return = false;
    for (const char c : text) {
        if (!(after_return && c == '\n')) text[kept++] = c == '\r' ? '\n' : c;
        after_return = c == '\r';
    }
    text.resize(kept);
}

std::string to_utf8(std::string bytes, const std::string& name, std::size_t first_line) {
    return has_wide_encoding(bytes) ? from_wide(bytes, detect(bytes), name, first_line) : std::move(bytes);
}

std::size_t marks_length(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t end = 0;
    while (text.substr(end).starts_with(mark)) end += mark.size();
    return end;
}

void check_text(const Source& source) {
    const std::string_view text = source.text;
    if (const auto bad = utf8::find_invalid(text.begin(), text.end()); bad != text.end()) {
        source.fail(static_cast<std::size_t>(bad - text.begin()),
                    fmt::format("the byte 0x{:02X} is not UTF-8; if this is text, save it again as UTF-8",
                                static_cast<unsigned char>(*bad)));
    }
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        source.fail(zero, "a zero byte: this is not text, or it is damaged");
}

}  // namespace

bool has_wide_encoding(std::string_view start) { return detect(start).unit_bytes > 1; }

std::string decode_text(std::string bytes, const std::string& name, std::size_t first_line) {
    std::string text = to_utf8(std::move(bytes), name, first_line);
    text.erase(0, marks_length(text));
    if (text.find('\r') != std::string::npos) unify_line_ends(text);
    check_text({name, text, first_line});
    return text;
}

std::string decode_for_editing(std::string bytes, const std::string& name) {
    std::string text = to_utf8(std::move(bytes), name, 1);
    text.erase(0, marks_length(text));
    check_text({name, text});
    return text;
}

std::string encode_like(std::string_view original, std::string_view text) {
    const Encoding encoding = detect(original);
    const std::string start = to_utf8(std::string(original), {}, 1);
    std::string marked = start.substr(0, marks_length(start)).append(text);
    if (encoding.unit_bytes == 1) return marked;

    std::u32string units;
    if (encoding.unit_bytes == 2) utf8::utf8to16(marked.begin(), marked.end(), std::back_inserter(units));
    if (encoding.unit_bytes == 4) utf8::utf8to32(marked.begin(), marked.end(), std::back_inserter(units));
    std::string bytes;
    for (const char32_t unit : units) {
        for (std::size_t index = 0; index < encoding.unit_bytes; ++index) {
            bytes += static_cast<char>(unit >>
                                       8 * (encoding.big_endian ? encoding.unit_bytes - 1 - index : index));
        }
    }
    return bytes;
}

}  // namespace graze
