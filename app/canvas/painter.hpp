#pragma once

#include <span>

#include "canvas/camera.hpp"
#include "canvas/crowd.hpp"
#include "canvas/disagreement.hpp"
#include "canvas/labels.hpp"
#include "canvas/motion_study.hpp"
#include "canvas/overlay.hpp"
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
    const ContactSet& world;
    const Camera& camera;
    const Palette& palette;
    TextMeasure measure;

    /// Sorted.
    std::span<const ShapeId> selected;
    /// If there are any, the canvas shows these and nothing else.
    std::vector<ShapeId> isolated;
    /// The colour of the shapes in one of `world`'s groups.
    std::function<Colour(std::uint32_t)> group_colour = [colour = palette.shape](std::uint32_t) {
        return colour;
    };
    /// Keeps many shapes quick to draw. Without it, each is drawn by itself.
    Crowd* crowd = nullptr;
    const Raster* art = nullptr;
    double art_opacity = 1;
    /// Places to ring and name, such as findings.
    std::vector<std::pair<Vec2, std::string_view>> pins;
    std::vector<ShapeId> with_handles;
    std::optional<ShapeId> hovered;
    const Inspection* inspection = nullptr;
    /// The step that the pointer is on in the inspector.
    std::optional<std::size_t> lit_step;
    /// A selection box being dragged, in pixels.
    std::optional<Bounds> marquee;
    /// The point of the first selected shape that Delete would remove.
    std::optional<std::size_t> chosen_vertex;
    /// The points of a polygon or a polyline that is being drawn, and then the pointer.
    std::vector<Vec2> sketch;
    const Overlay* overlay = nullptr;
    const MotionStudy* motion = nullptr;
    /// How far along its path the moving shape is shown, from 0 to 1.
    double motion_time = 0;
    /// The steps to draw in place of the inspected pair's.
    const std::vector<Step>* sweep_steps = nullptr;
    const Trail* trail = nullptr;
    const DisagreementMap* map = nullptr;
    const UlpView* ulp_view = nullptr;
    /// Set when a model, and not the exact core, says which pairs are highlighted.
    const std::vector<JudgedPair>* judged = nullptr;
    double grid_unit = 8;
    bool show_construction = true;
    bool show_names = true;
    bool show_grid = true;
    /// Off while the learner is to predict a verdict.
    bool show_contacts = true;
    /// Where the seams between tiles would hide what matters: the player, or the boxes of the index.
    bool marks_only_selected = false;
    /// The camera knows nothing of this: the finished picture is turned over, and so is the pointer.
    bool y_up = false;

    [[nodiscard]] bool is_selected(ShapeId id) const { return std::ranges::binary_search(selected, id); }
    [[nodiscard]] bool is_shown(ShapeId id) const {
        return isolated.empty() || std::ranges::count(isolated, id) > 0;
    }
};

[[nodiscard]] Drawing paint(const CanvasView& view);

/// What the painting passes share.
struct Painter {
    const CanvasView& view;
    Drawing drawing;
    Labels labels;
    /// How many more times the whole canvas may be covered by tints, and by overlaps.
    double tints_left = 8;
    double overlaps_left = 4;
    /// The types and pixel boxes of the shapes that got only an outline. In a pile, one stands for many.
    std::set<std::pair<std::size_t, std::array<double, 4>>> outlined;

    /// Takes a box in pixels out of `canvases_left`. A pile would paint the same pixels thousands of times,
    /// so large boxes are refused once that is spent.
    [[nodiscard]] bool affords(const Bounds& box, double& canvases_left) const;
    /// Interface points in pixels.
    [[nodiscard]] double px(double points) const { return points * view.camera.ui_scale; }
    [[nodiscard]] bool on_canvas(Vec2 pixel) const;
    /// A dot with a rim that sets it off from what is behind.
    void dot(Vec2 pixel, double radius, Colour colour);
    /// A shape with an outline `width` points wide, filled with `tint` of its colour.
    void shape(const Shape& shape, double width, Colour colour, double tint);
    /// A label as near to `pixel` as there is room.
    void label(Vec2 pixel, std::string text, Colour colour, Vec2 side = {1, -1});
};

/// The overlap regions and touch marks among `visible`, which is sorted.
void paint_contacts(Painter& painter, std::span<const ShapeId> visible);
void paint_pins(Painter& painter);

/// The map, under the shapes.
void paint_map(Painter& painter, const DisagreementMap& map);

/// The map's legend and the ulp view, which go over everything. Keeps labels out from under them.
[[nodiscard]] Drawing paint_insets(Painter& painter);

/// A step's or an overlay's marks, in full strength.
void paint_marks(Painter& painter, const std::vector<Step>& steps);
/// Under the shapes.
void paint_overlay_areas(Painter& painter, const Overlay& overlay);
/// Two shadows on an axis beside the pair.
void paint_shadows(Painter& painter, const Overlay::Shadows& shadows);

/// Under the shapes: what the moving shape sweeps over, and where each frame finds it.
void paint_swept_area(Painter& painter, const MotionStudy& study);
void paint_impacts(Painter& painter, const MotionStudy& study);
void paint_move_arrow(Painter& painter, ShapeId id);
void paint_trail(Painter& painter, const Trail& trail);

/// The inspected pair's construction, and its gap if it has one.
void paint_construction(Painter& painter, const Inspection& inspection);

}  // namespace graze
