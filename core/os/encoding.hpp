#pragma once

#include <string>
#include <string_view>

// Bytes to UTF-8 and back. The bytes are UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or XML
// that declares ISO-8859-1 or windows-1252.
namespace graze {

/// Whether text that starts with these bytes is UTF-16 or UTF-32. Four bytes are enough.
[[nodiscard]] bool has_wide_encoding(std::string_view start);

/// With "\n" line ends. Throws Failure for any other bytes: one code page cannot be told from another.
[[nodiscard]] std::string decode_text(std::string bytes, const std::string& name, std::size_t first_line = 1);

/// The same, but line ends stay as they are.
[[nodiscard]] std::string decode_for_editing(std::string bytes, const std::string& name);
/// The way back: `text` with the encoding and the byte-order mark of the bytes `original`. What a code page
/// lacks is written as XML's `&#26085;`.
[[nodiscard]] std::string encode_like(std::string_view original, std::string_view text);

/// For a look at bytes that may not be text: what is not becomes U+FFFD.
[[nodiscard]] std::string decode_leniently(std::string_view bytes);

}  // namespace graze
