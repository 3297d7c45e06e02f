#pragma once

#include <span>

#include "canvas/camera.hpp"
#include "canvas/disagreement.hpp"
#include "canvas/labels.hpp"
#include "explain/derivation.hpp"
#include "scene/scene.hpp"

namespace graze {

/// The pair that the inspector is explaining.
struct Inspection {
    ShapeId a;
    ShapeId b;
    Derivation derivation;
};

/// Everything that the canvas shows.
struct CanvasView {
    const Scene& scene;
    const World& world;
    const Camera& camera;
    const Palette& palette;
    TextMeasure measure;

    std::function<bool(ShapeId)> is_selected = [](ShapeId) { return false; };
    std::function<bool(ShapeId)> is_shown = [](ShapeId) { return true; };
    std::vector<ShapeId> with_handles;
    std::optional<ShapeId> hovered;
    const Inspection* inspection = nullptr;
    /// The step that the pointer is on in the inspector.
    std::optional<std::size_t> lit_step;
    /// A selection box being dragged, in pixels.
    std::optional<Bounds> marquee;
    const DisagreementMap* map = nullptr;
    const UlpView* ulp_view = nullptr;
    /// Set when a model, and not the exact core, says which pairs are highlighted.
    const std::vector<JudgedPair>* judged = nullptr;
    double grid_unit = 8;
    bool show_construction = true;
    bool show_names = true;
};

[[nodiscard]] Drawing paint(const CanvasView& view);

/// What the painting passes share.
struct Painter {
    const CanvasView& view;
    Drawing drawing;
    Labels labels;

    /// Interface points in pixels.
    [[nodiscard]] double px(double points) const { return points * view.camera.ui_scale; }
    [[nodiscard]] bool on_canvas(Vec2 pixel) const;
    /// A dot with a rim that sets it off from what is behind.
    void dot(Vec2 pixel, double radius, Colour colour);
};

/// The overlap regions and touch marks among `visible`, which is sorted.
void paint_contacts(Painter& painter, std::span<const ShapeId> visible);

/// The map, under the shapes.
void paint_map(Painter& painter, const DisagreementMap& map);

/// The map's legend and the ulp view, which go over everything. Keeps labels out from under them.
[[nodiscard]] Drawing paint_insets(Painter& painter);

/// The inspected pair's construction, and its gap if it has one.
void paint_construction(Painter& painter, const Inspection& inspection);

}  // namespace graze
