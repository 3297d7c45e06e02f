#pragma once

#include "canvas/camera.hpp"
#include "canvas/drawing.hpp"
#include "geometry/transform.hpp"

namespace graze {

/// A picture the size of the canvas, for what is too much to draw as triangles on every frame.
class Raster {
public:
    void clear(Vec2 size);

    /// The part of `source` at `corner`, as `to_canvas` places it. Pixels stay sharp, and their colours are
    /// multiplied by `tint`.
    void stamp(const Picture& source, Vec2 corner, Vec2 size, const Transform& to_canvas, double opacity,
               std::uint32_t tint = 0xFFFFFF);
    /// A tint with an outline, at least a pixel large.
    void box(const Bounds& pixels, Colour colour);
    void loop(const Outline& points, Colour colour);

    /// For a caller that sets the pixels itself. The picture then counts as new.
    [[nodiscard]] Picture& edit();

    [[nodiscard]] Drawing::Image image(double opacity) const { return {&picture_, version_, opacity}; }

private:
    Picture picture_;
    std::uint64_t version_ = 0;
};

/// As a Picture holds it.
[[nodiscard]] std::uint32_t pixel_of(Colour colour);

}  // namespace graze
