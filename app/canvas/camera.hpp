#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <utility>

#include "numeric/double_double.hpp"

namespace graze {

/// Maps the scene to canvas pixels, whose origin is the canvas's top left.
/// The centre is subtracted in DoubleDouble before anything is scaled, so the picture is steady below one
/// ulp.
struct Camera {
    DoubleDoubleVec centre;
    /// Pixels per scene unit.
    double scale = 1;
    Vec2 size{800, 600};
    /// Pixels per point of the interface: strokes, handles and tolerances grow by this.
    double ui_scale = 1;

    /// May be far outside the canvas, but is always finite.
    [[nodiscard]] Vec2 to_screen(const DoubleDoubleVec& place) const;
    [[nodiscard]] DoubleDoubleVec to_scene(Vec2 pixel) const;
    /// The scene length of so many interface points.
    [[nodiscard]] double scene_length(double points) const { return points * ui_scale / scale; }

    /// What the canvas shows, with a margin for strokes, rounded outwards.
    [[nodiscard]] Bounds visible() const;
    /// The part of a line that may be on the canvas, in pixels.
    [[nodiscard]] std::optional<std::pair<Vec2, Vec2>> visible_part(const DoubleDoubleVec& from,
                                                                    const DoubleDoubleVec& to) const;

    void pan(Vec2 pixels);
    /// The scene point under `pixel` stays there.
    void zoom_about(Vec2 pixel, double factor);
    void look_at(const DoubleDoubleVec& place, double new_scale);
    void frame(const Bounds& box) { frame(box, {{}, size}); }
    /// In a part of the canvas.
    void frame(const Bounds& box, const Bounds& pixels);

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace graze
