#pragma once

#include <string>
#include <string_view>

namespace graze {

/// Whether text that starts with these bytes is UTF-16 or UTF-32. Four bytes are enough.
[[nodiscard]] bool has_wide_encoding(std::string_view start);

/// UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, as UTF-8 with "\n" line ends.
/// Throws Failure for anything else: a legacy code page cannot be told from another.
[[nodiscard]] std::string decode_text(std::string bytes, const std::string& name, std::size_t first_line = 1);

/// The same, but line ends stay as they are.
[[nodiscard]] std::string decode_for_editing(std::string bytes, const std::string& name);
/// The way back: `text` with the encoding and the byte-order mark of the bytes `original`.
[[nodiscard]] std::string encode_like(std::string_view original, std::string_view text);

}  // namespace graze
