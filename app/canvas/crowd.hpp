#pragma once

#include "canvas/raster.hpp"
#include "scene/scene.hpp"

namespace graze {

struct CanvasView;

/// Thousands of shapes in view, as one raster. The selected ones are left out of it, so dragging them does
/// not make it stale; and a group that is smaller than a pixel is not even looked into.
class Crowd {
public:
    /// With more shapes than this in view, they are a crowd.
    static constexpr std::size_t most_detailed = 2500;

    /// Brings the raster up to date. Returns the shapes that are still to be drawn one by one, sorted.
    std::vector<ShapeId> update(const CanvasView& view);
    [[nodiscard]] const Raster& raster() const { return raster_; }

private:
    void draw(const CanvasView& view);

    Raster raster_;
    /// Too large for their outlines to be rough.
    std::vector<ShapeId> large_;

    // What it was drawn from.
    Scene scene_;
    Camera camera_;
    const Palette* palette_ = nullptr;
    std::vector<ShapeId> selected_;
};

}  // namespace graze
