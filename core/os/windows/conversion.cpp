// Windows has the code pages, and UTF8-CPP does the forms of Unicode.
#include "os/conversion.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "base/text.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

constexpr std::string_view latin1_name = "ISO_8859-1:1987";
constexpr std::string_view western_name = "windows-1252";
constexpr char32_t not_a_character = 0xFFFFFFFF;

/// What each of the 256 bytes stands for.
std::wstring characters_of(std::string_view code_page) {
    constexpr int count = 256;
    std::string bytes;
    for (int byte = 0; byte < count; ++byte) bytes += static_cast<char>(byte);
    std::wstring characters(count, L'\0');
    MultiByteToWideChar(code_page == western_name ? 1252 : 28591, 0, bytes.data(), count, characters.data(),
                        count);
    return characters;
}

class Codec {
public:
    explicit Codec(std::string_view name)
        : width_(name.starts_with("UTF-32")   ? 4
                 : name.starts_with("UTF-16") ? 2
                                              : 1),
          is_big_endian_(name.ends_with("BE")),
          table_(name.starts_with("UTF") ? L"" : characters_of(name)) {}

    /// Takes one from the front of `bytes`, or takes what is none.
    char32_t take(std::string_view& bytes) const {
        if (!table_.empty()) return table_[take_unit(bytes)];
        if (width_ == 1) {
            const std::string_view start = bytes.substr(0, 4);
            const char* end = start.data();
            const bool is_valid = utf8::find_invalid(start.begin(), start.end()) != start.begin();
            const char32_t character = is_valid ? utf8::unchecked::next(end) : not_a_character;
            bytes.remove_prefix(is_valid ? end - start.data() : 1);
            return character;
        }
        const char32_t unit = take_unit(bytes);
        if (width_ == 2 && unit >> 10 == 0xD800 >> 10) {
            std::string_view rest = bytes;
            if (const char32_t low = take_unit(rest); low >> 10 == 0xDC00 >> 10) {
                bytes = rest;
                return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
            }
        }
        return unit > 0x10FFFF || unit >> 11 == 0xD800 >> 11 ? not_a_character : unit;
    }

    void put(char32_t character, std::string& bytes) const {
        if (!table_.empty()) {
            const std::size_t byte =
                character > 0xFFFF ? table_.npos : table_.find(static_cast<wchar_t>(character));
            bytes += byte == table_.npos ? fmt::format("&#{};", static_cast<unsigned>(character))
                                         : std::string(1, static_cast<char>(byte));
        } else if (width_ == 1) {
            utf8::unchecked::append(character, std::back_inserter(bytes));
        } else if (width_ == 2 && character > 0xFFFF) {
            put_unit(0xD800 + ((character - 0x10000) >> 10), bytes);
            put_unit(0xDC00 + (character & 0x3FF), bytes);
        } else {
            put_unit(character, bytes);
        }
    }

private:
    [[nodiscard]] std::size_t shift_of(std::size_t place) const {
        return 8 * (is_big_endian_ ? width_ - 1 - place : place);
    }

    char32_t take_unit(std::string_view& bytes) const {
        const std::string_view part = bytes.substr(0, width_);
        bytes.remove_prefix(part.size());
        if (part.size() < width_) return not_a_character;
        char32_t unit = 0;
        for (std::size_t place = 0; place < width_; ++place)
            unit |= char32_t{static_cast<unsigned char>(part[place])} << shift_of(place);
        return unit;
    }

    void put_unit(char32_t unit, std::string& bytes) const {
        for (std::size_t place = 0; place < width_; ++place)
            bytes += static_cast<char>(unit >> shift_of(place));
    }

    std::size_t width_;
    bool is_big_endian_;
    /// Empty for Unicode.
    std::wstring table_;
};

}  // namespace

std::string_view code_page_named(const std::string& label) {
    std::string name = folded(label);
    std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    constexpr std::array latin1{"iso88591", "iso885911987", "latin1",      "l1",
                                "ibm819",   "cp819",        "csisolatin1", "isoir100"};
    if (std::ranges::count(latin1, name) > 0) return latin1_name;
    return name == "windows1252" || name == "cp1252" ? western_name : "";
}

ConvertedText convert_text(std::string_view bytes, std::string_view from, std::string_view to,
                           OnBadBytes on_bad_bytes) {
    const Codec reader(from), writer(to);
    ConvertedText result;
    result.bytes.reserve(bytes.size());
    while (!bytes.empty()) {
        const char32_t character = reader.take(bytes);
        if (character == not_a_character && on_bad_bytes == OnBadBytes::stop) return result;
        writer.put(character == not_a_character ? U'\uFFFD' : character, result.bytes);
    }
    result.is_whole = true;
    return result;
}

bool is_surely_utf8(std::string_view text) {
    return text.size() <= max_file_bytes &&
           MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), static_cast<int>(text.size()),
                               nullptr, 0) > 0;
}

}  // namespace graze
