#pragma once

#include "canvas/painter.hpp"

// The pieces that a construction is drawn with. Labels wait until all lines are there, to keep off them.
namespace graze {

struct PendingLabel {
    std::string text;
    Colour colour;
    std::vector<Labels::Place> places;
    std::string symbol;
};

/// How a mark is drawn: plainly, lit because it is pointed at, or faded because another step is.
struct Emphasis {
    double width = 1;
    double opacity = 1;
};

void paint_mark(Painter& painter, const Mark& mark, Emphasis emphasis, std::vector<PendingLabel>& labels);
void paint_shading(Painter& painter, const Shading& shading);
/// On an axis beside the inspected pair.
void paint_shadows(Painter& painter, const ShadowPair& shadows, std::vector<PendingLabel>& labels);
void add_labels(Painter& painter, std::vector<PendingLabel> labels);

/// Lets the pointer pick `symbol` out near a line or a dot, and puts a halo there while it is picked.
void paint_hot_spot(Painter& painter, const std::string& symbol, Vec2 from, Vec2 to);

/// Beside the line's middle if possible, then along it, then on its other side, then off its ends.
[[nodiscard]] std::vector<Labels::Place> places_along(const Painter& painter, Vec2 from, Vec2 to, Vec2 side);

}  // namespace graze
