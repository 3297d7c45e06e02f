#include "audit/text_picture.hpp"

#include <fmt/core.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr double most_columns = 60;
constexpr double most_rows = 16;

/// A shape with an area has the cells whose middles it holds. One without has the cells that it runs through.
bool shows_in(const PicturePart& part, const Skeleton& outline, Vec2 middle, Vec2 cell) {
    const Bounds box = bounds(part.shape);
    const bool is_slight = box.max.x - box.min.x < cell.x || box.max.y - box.min.y < cell.y;
    if (outline.has_area() && !is_slight) return outline.distance_to(middle) <= 0;
    const Vec2 corner = middle - cell * 0.51;
    return unchecked_verdict(part.shape, Rect{corner.x, corner.y, cell.x, cell.y}) != Verdict::separate;
}

}  // namespace

std::vector<PicturePart> picture_of(const ShapePair& pair, Vec2 offset) {
    std::vector<PicturePart> parts{{'A', translated(pair.a, offset)}};
    for (const Shape& shape : obstacles_of(pair)) parts.push_back({'B', shape});
    return parts;
}

std::string text_picture(const std::vector<PicturePart>& parts) {
    Bounds box = bounds(parts.front().shape);
    std::vector<Skeleton> outlines;
    for (const PicturePart& part : parts) {
        box = united(box, bounds(part.shape));
        outlines.emplace_back(part.shape);
    }
    const Vec2 size = box.max - box.min;
    // A character is about twice as tall as it is wide. A power of two keeps whole numbers on the cells'
    // edges.
    const double least_width = std::max({size.x / most_columns, size.y / most_rows / 2, 1e-9});
    const double width = size == Vec2{} ? 1 : std::exp2(std::ceil(std::log2(least_width)));
    const Vec2 cell{width, 2 * width};

    std::string text;
    for (int row = -1; row <= static_cast<int>(std::ceil(size.y / cell.y)); ++row) {
        for (int column = -2; column <= static_cast<int>(std::ceil(size.x / cell.x)) + 1; ++column) {
            const Vec2 middle = box.min + Vec2{(column + 0.5) * cell.x, (row + 0.5) * cell.y};
            const PicturePart* shown = nullptr;
            char mark = '.';
            for (std::size_t index = 0; index < parts.size(); ++index) {
                const PicturePart& part = parts[index];
                if (!shows_in(part, outlines[index], middle, cell)) continue;
                // Shapes that are apart can share a cell, and must not seem to overlap there.
                if (shown == nullptr || !outlines[index].has_area()) mark = part.letter;
                if (shown != nullptr && shown->letter != part.letter &&
                    unchecked_verdict(shown->shape, part.shape) == Verdict::overlapping)
                    mark = '#';
                if (shown == nullptr) shown = &part;
                if (mark == '#') break;
            }
            text += mark;
        }
        text += '\n';
    }
    return text + fmt::format("x {} to {}, y {} to {} (down); # is in both\n", short_text(box.min.x),
                              short_text(box.max.x), short_text(box.min.y), short_text(box.max.y));
}

}  // namespace graze
