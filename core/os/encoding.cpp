// RapidJSON tells the forms of Unicode apart, and pugixml reads XML's declaration.
#include "os/encoding.hpp"

#include <fmt/core.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <utf8.h>

#include <array>
#include <pugixml.hpp>

#include "base/diagnostic.hpp"
#include "os/conversion.hpp"

namespace graze {
namespace {

constexpr std::string_view utf8_name = "UTF-8";

std::string_view unicode_form_of(std::string_view bytes) {
    // In the order of rapidjson::UTFType.
    constexpr std::array<std::string_view, 5> names{utf8_name, "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                                    "UTF-32BE"};
    const std::string start = fmt::format("{}    ", bytes.substr(0, 4));
    rapidjson::MemoryStream stream(start.data(), start.size());
    return names.at(rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(stream).GetType());
}

/// Other declarations are passed over, because exporters write "UTF-16" or "US-ASCII" above UTF-8.
std::string_view encoding_of(std::string_view bytes) {
    if (!bytes.starts_with("<?xml")) return unicode_form_of(bytes);
    pugi::xml_document prolog;
    prolog.load_buffer(bytes.data(), std::min(bytes.find('>'), bytes.size() - 1) + 1,
                       pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    const std::string_view declared = code_page_named(prolog.first_child().attribute("encoding").value());
    return declared.empty() ? utf8_name : declared;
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

std::size_t marks_length(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t end = 0;
    while (text.substr(end).starts_with(mark)) end += mark.size();
    return end;
}

/// Without its marks, and not yet checked if it was UTF-8 already.
std::string to_utf8(std::string bytes, const std::string& name, std::size_t first_line) {
    if (const std::string_view encoding = encoding_of(bytes); encoding != utf8_name) {
        ConvertedText text = convert_text(bytes, encoding, utf8_name);
        if (!text.is_whole) {
            Source{name, text.bytes, first_line}.fail(
                text.bytes.size(), fmt::format("this is not text, or it is damaged {}", encoding));
        }
        bytes = std::move(text.bytes);
    }
    bytes.erase(0, marks_length(bytes));
    return bytes;
}

std::size_t first_invalid(std::string_view text) {
    if (is_surely_utf8(text)) return text.size();
    return static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
}

void check_text(const Source& source) {
    const std::string_view text = source.text;
    if (const std::size_t bad = first_invalid(text); bad < text.size()) {
        source.fail(bad,
                    fmt::format("the byte 0x{:02X} is not UTF-8; if this is text, save it again as UTF-8",
                                static_cast<unsigned char>(text[bad])));
    }
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        source.fail(zero, "a zero byte: this is not text, or it is damaged");
}

}  // namespace

bool has_wide_encoding(std::string_view start) { return unicode_form_of(start) != utf8_name; }

std::string decode_text(std::string bytes, const std::string& name, std::size_t first_line) {
    std::string text = to_utf8(std::move(bytes), name, first_line);
    if (text.find('\r') != std::string::npos) unify_line_ends(text);
    check_text({name, text, first_line});
    return text;
}

std::string decode_for_editing(std::string bytes, const std::string& name) {
    std::string text = to_utf8(std::move(bytes), name, 1);
    check_text({name, text});
    return text;
}

std::string encode_like(std::string_view original, std::string_view text) {
    const std::string_view encoding = encoding_of(original);
    const std::string start = convert_text(original.substr(0, 256), encoding, utf8_name).bytes;
    return convert_text(start.substr(0, marks_length(start)).append(text), utf8_name, encoding).bytes;
}

std::string decode_leniently(std::string_view bytes) {
    const std::string text = convert_text(bytes, encoding_of(bytes), utf8_name, OnBadBytes::replace).bytes;
    return text.substr(marks_length(text));
}

}  // namespace graze
