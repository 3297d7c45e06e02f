#pragma once

#include "widgets/fonts.hpp"

namespace graze {

/// An installed outline font that has `character`, if there is one.
[[nodiscard]] std::optional<SystemFont> system_font_for(char32_t character);

}  // namespace graze
