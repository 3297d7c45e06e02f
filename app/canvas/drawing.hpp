#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "canvas/palette.hpp"
#include "levels/picture.hpp"

namespace graze {

enum class Face { body, strong, small, heading, title, mono, mono_small };

/// The size of a line of text, in pixels.
using TextMeasure = std::function<Vec2(std::string_view text, Face face)>;

/// Corners in canvas pixels; of a convex shape, clockwise on the screen.
using Outline = std::vector<Vec2>;

/// A picture as plain data, in canvas pixels and in painting order.
struct Drawing {
    struct Fill {
        Outline convex;
        Colour colour;
    };
    /// All that an odd number of `loops` go round. They do not cross.
    struct Region {
        std::vector<Outline> loops;
        Colour colour;
    };
    struct Stroke {
        Outline points;
        bool closed;
        double width;
        Colour colour;
    };
    struct Block {
        Bounds box;
        Colour colour;
    };
    /// Covers the canvas, a pixel for a pixel. `version` is new whenever the picture is.
    struct Image {
        const Picture* picture;
        std::uint64_t version;
        double opacity;
        bool is_upside_down = false;
    };
    struct Text {
        Bounds box;
        std::string text;
        Face face;
        Colour colour;
    };

    /// Where the pointer picks out a symbol of the math: near a line, or in the box between its ends.
    /// `turn_over` leaves these as they are, as the pointer is turned over too.
    struct HotSpot {
        std::string symbol;
        Vec2 from;
        Vec2 to;
        bool is_box = false;
    };

    std::vector<std::variant<Fill, Region, Stroke, Block, Image, Text>> items;
    std::vector<HotSpot> hot_spots;

    /// Empty if there is none within `reach`.
    [[nodiscard]] std::string symbol_at(Vec2 pixel, double reach) const;

    void fill(Outline convex, Colour colour);
    /// Any outlines, by the even-odd rule.
    void fill_region(std::vector<Outline> loops, Colour colour);
    void arrow(Vec2 from, Vec2 to, double width, Colour colour);
    void loop(Outline points, double width, Colour colour);
    void line(Vec2 from, Vec2 to, double width, Colour colour);
    void dashes(Vec2 from, Vec2 to, double width, Colour colour);
    /// Mirrors it top to bottom, in a canvas of this height. Text stays upright.
    void turn_over(double height);
    void block(const Bounds& box, Colour colour) { items.emplace_back(Block{box, colour}); }
};

using Stretch = std::pair<Vec2, Vec2>;

[[nodiscard]] Outline box_outline(const Bounds& box);
[[nodiscard]] Outline disc_outline(Vec2 centre, double radius);
[[nodiscard]] Outline diamond_outline(Vec2 centre, double radius);

}  // namespace graze
