// RapidJSON tells the forms of Unicode apart, pugixml reads XML's declaration, and ICU converts.
#include "os/encoding.hpp"

#include <fmt/core.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>
#include <utf8.h>

#include <array>
#include <cstdint>
#include <limits>
#include <pugixml.hpp>

#include "base/diagnostic.hpp"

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
    UErrorCode status = U_ZERO_ERROR;
    const char* const declared =
        ucnv_getStandardName(prolog.first_child().attribute("encoding").value(), "IANA", &status);
    const std::string_view name = declared == nullptr ? "" : declared;
    return name == "ISO_8859-1:1987" || name == "windows-1252" ? name : utf8_name;
}

struct Converted {
    std::string bytes;
    /// False if it stops at bytes that are not text.
    bool is_whole = false;
};

Converted convert(std::string_view bytes, std::string_view from, std::string_view to,
                  UConverterToUCallback on_bad_bytes = UCNV_TO_U_CALLBACK_STOP) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer reader(ucnv_open(std::string(from).c_str(), &status));
    const icu::LocalUConverterPointer writer(ucnv_open(std::string(to).c_str(), &status));
    ucnv_setToUCallBack(reader.getAlias(), on_bad_bytes, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(writer.getAlias(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr,
                          nullptr, &status);
    if (U_FAILURE(status) != 0)
        throw Failure({{}, 0, 0, fmt::format("ICU cannot convert {} to {}", from, to)});

    Converted result;
    std::array<UChar, 1024> pivot{};
    std::array<char, 4096> block{};
    UChar* pivot_from = pivot.data();
    UChar* pivot_to = pivot.data();
    const char* const first = bytes.empty() ? "" : bytes.data();
    const char* next = first;
    do {
        status = U_ZERO_ERROR;
        char* filled = block.data();
        ucnv_convertEx(writer.getAlias(), reader.getAlias(), &filled, block.data() + block.size(), &next,
                       first + bytes.size(), pivot.data(), &pivot_from, &pivot_to,
                       pivot.data() + pivot.size(),
                       /*reset=*/0, /*flush=*/1, &status);
        result.bytes.append(block.data(), filled);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    result.is_whole = U_SUCCESS(status) != 0;
    return result;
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
        Converted text = convert(bytes, encoding, utf8_name);
        if (!text.is_whole) {
            Source{name, text.bytes, first_line}.fail(
                text.bytes.size(), fmt::format("this is not text, or it is damaged {}", encoding));
        }
        bytes = std::move(text.bytes);
    }
    bytes.erase(0, marks_length(bytes));
    return bytes;
}

/// ICU checks text several times as quickly, but does not say where it is bad.
std::size_t first_invalid(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    if (text.size() <= std::numeric_limits<std::int32_t>::max())
        u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) return text.size();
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
    const std::string start = convert(original.substr(0, 256), encoding, utf8_name).bytes;
    return convert(start.substr(0, marks_length(start)).append(text), utf8_name, encoding).bytes;
}

std::string decode_leniently(std::string_view bytes) {
    const std::string text =
        convert(bytes, encoding_of(bytes), utf8_name, UCNV_TO_U_CALLBACK_SUBSTITUTE).bytes;
    return text.substr(marks_length(text));
}

}  // namespace graze
