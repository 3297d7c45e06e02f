#pragma once

#include <string>
#include <vector>

#include "audit/query.hpp"

namespace graze {

/// The parts drawn in their letters, with `#` where they overlap, and a last line that gives the scale.
/// It survives any terminal, chat or bug tracker that has a fixed-width font.
[[nodiscard]] std::string text_picture(const std::vector<PicturePart>& parts);

}  // namespace graze
