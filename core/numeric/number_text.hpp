#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace graze {

/// The fewest digits that read back as the same double. Valid JSON for any finite number.
[[nodiscard]] std::string full_text(double value);

/// Six digits or so, for reading. Only zero is written as "0".
[[nodiscard]] std::string short_text(double value, int digits = 6);
[[nodiscard]] std::string short_text(Vec2 value, int digits = 6);

/// A finite number as a person types it: spaces around it, a leading plus and a typographic minus are fine.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace graze
