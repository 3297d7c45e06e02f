#pragma once

#include <string>
#include <vector>

#include "audit/query.hpp"

namespace graze {

/// A shape in the picture of a case.
struct PicturePart {
    char letter;
    Shape shape;
};

/// A, moved by `offset`, with B or the solids, which are all drawn as B.
[[nodiscard]] std::vector<PicturePart> picture_of(const ShapePair& pair, Vec2 offset = {});

/// The parts drawn in their letters, with `#` where they overlap, and a last line that gives the scale.
/// It survives any terminal, chat or bug tracker that has a fixed-width font.
[[nodiscard]] std::string text_picture(const std::vector<PicturePart>& parts);

}  // namespace graze
