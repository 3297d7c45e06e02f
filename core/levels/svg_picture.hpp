#pragma once

#include <string_view>

#include "levels/picture.hpp"

namespace graze {

/// False where Graze is built without librsvg.
[[nodiscard]] bool draws_svg_text();

/// SVG that Graze itself has written, so it may be of any length. Throws Failure.
[[nodiscard]] Picture own_svg_picture(std::string_view svg);

}  // namespace graze
