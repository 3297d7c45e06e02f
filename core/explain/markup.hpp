#pragma once

#include "explain/derivation.hpp"

namespace graze {

/// Any text, so that it shows as it is and is never taken for markup.
[[nodiscard]] std::string as_prose(std::string_view text, Markup markup);
/// A line of Graze's own math, for between dollar signs. It needs no package.
[[nodiscard]] std::string latex_math(std::string_view text);

}  // namespace graze
