#include "canvas/labels.hpp"

#include "canvas/outline.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

Labels::Labels(Vec2 canvas_size, double ui_scale, TextMeasure measure)
    : canvas_size_(canvas_size), ui_scale_(ui_scale), measure_(std::move(measure)) {}

bool Labels::is_free(const Bounds& box) const {
    if (box.min.x < 0 || box.min.y < 0 || box.max.x > canvas_size_.x || box.max.y > canvas_size_.y)
        return false;
    const Bounds padded = inflated(box, 3 * ui_scale_);
    return std::ranges::none_of(taken_, [&](const Bounds& other) { return boxes_meet(padded, other); }) &&
           !crosses(inflated(box, ui_scale_), lines_);
}

bool Labels::crosses(const Bounds& box, const Lines& lines) {
    return std::ranges::any_of(lines, [&](const std::pair<Vec2, Vec2>& line) {
        return boxes_meet(box, box_between(line.first, line.second)) &&
               !common_outline({line.first, line.second}, box_outline(box)).empty();
    });
}

void Labels::avoid(const Outline& outline) {
    for (std::size_t index = 0; index < outline.size(); ++index)
        outlines_.emplace_back(outline[index], outline[(index + 1) % outline.size()]);
}

Bounds Labels::box_at(const Place& place, Vec2 size) const {
    const Vec2 half = size * 0.5;
    const auto shift = [gap = 5 * ui_scale_](double side, double half_size) {
        return std::clamp(2 * side, -1.0, 1.0) * half_size + side * gap;
    };
    const Vec2 corner = place.anchor + Vec2{shift(place.side.x, half.x), shift(place.side.y, half.y)} - half;
    const Vec2 whole{std::round(corner.x), std::round(corner.y)};
    return {whole, whole + size};
}

bool Labels::add(std::string text, Face face, Colour colour, const std::vector<Place>& places) {
    const Vec2 size = measure_(text, face);
    std::optional<Bounds> best;
    for (const Place& place : places) {
        const Bounds box = box_at(place, size);
        if (!is_free(box)) continue;
        const bool clear = !crosses(box, outlines_);
        if (clear || !best) best = box;
        if (clear) break;
    }
    if (!best) return false;
    taken_.push_back(*best);
    placed_.push_back({*best, std::move(text), face, colour});
    return true;
}

void Labels::draw(Drawing& drawing, Colour backing, bool is_busy) const {
    const Vec2 padding{2 * ui_scale_, 0};
    for (const Drawing::Text& text : placed_) {
        const bool is_name = text.face == Face::small || text.face == Face::strong;
        if (is_busy || !is_name || text.face == Face::strong || crosses(text.box, outlines_))
            drawing.block({text.box.min - padding, text.box.max + padding}, backing);
        drawing.items.emplace_back(text);
    }
}

}  // namespace graze
