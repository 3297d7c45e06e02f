#pragma once

#include <string>
#include <string_view>

// From one encoding to another, with what each system has. Only os/ uses it. An encoding is "UTF-8",
// "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "ISO_8859-1:1987" or "windows-1252".
namespace graze {

/// One of the last two, by any of its labels, such as "latin1". Empty for any other encoding.
[[nodiscard]] std::string_view code_page_named(const std::string& label);

struct ConvertedText {
    std::string bytes;
    /// False if it stops at bytes that are not text.
    bool is_whole = false;
};

enum class OnBadBytes {
    stop,
    replace,  ///< With U+FFFD.
};

/// A byte-order mark is a character like any other. What a code page lacks is written as XML's `&#26085;`.
[[nodiscard]] ConvertedText convert_text(std::string_view bytes, std::string_view from, std::string_view to,
                                         OnBadBytes on_bad_bytes = OnBadBytes::stop);

/// A quick check, which may also say false of good text.
[[nodiscard]] bool is_surely_utf8(std::string_view text);

}  // namespace graze
