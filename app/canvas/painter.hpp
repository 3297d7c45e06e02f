#pragma once

#include <set>

#include "canvas/cell_grid.hpp"
#include "canvas/crowd.hpp"
#include "canvas/labels.hpp"
#include "explain/derivation.hpp"
#include "world/contact_set.hpp"

namespace graze {

/// The pair that the inspector is explaining.
struct Inspection {
    ShapeId a;
    ShapeId b;
    Derivation derivation;
};

/// A pair that meets, or that some other test than the exact one says does.
struct JudgedPair {
    Pair pair;
    /// Empty if that test has no rule, or no answer.
    std::optional<bool> hit;

    [[nodiscard]] Fault fault() const { return fault_in(hit, pair.verdict); }
};

/// The scene as some other test sees it.
struct Judgement {
    std::vector<JudgedPair> pairs;
    /// The shapes that were tried, sorted.
    std::vector<ShapeId> shapes;
};

struct Painter;
/// What a feature adds to the picture.
using PaintPass = std::function<void(Painter&)>;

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

    /// With no shape in view, a line of text says what to do.
    bool advises_when_empty = true;

    std::vector<ShapeId> with_handles;
    std::optional<ShapeId> hovered;
    const Inspection* inspection = nullptr;
    /// The step that the pointer is on in the inspector.
    std::optional<std::size_t> lit_step;
    /// The symbol that it is on, there or on the canvas.
    std::string lit_symbol;
    /// A selection box being dragged, in pixels.
    std::optional<Bounds> marquee;
    /// The point of the first selected shape that Delete would remove.
    std::optional<std::size_t> chosen_vertex;
    /// The points of a polygon or a polyline that is being drawn, and then the pointer.
    std::vector<Vec2> sketch;
    /// The shape whose move is being studied.
    std::optional<ShapeId> mover;
    std::vector<PaintPass> under_shapes;
    std::vector<PaintPass> over_shapes;
    /// Takes the place of the inspected pair's construction.
    PaintPass explanation;
    /// Over the shapes and the explanation, but ahead of the names.
    std::vector<PaintPass> pins;
    /// Legends and the like, which go over everything and stay upright.
    std::function<Drawing(Painter&)> insets;
    /// Set when a model, and not the exact core, says which pairs are highlighted.
    const Judgement* judged = nullptr;
    double grid_unit = 8;
    /// A map that is not orthogonal shows its own cells, in place of the square grid.
    const Level* level = nullptr;
    bool show_construction = true;
    bool show_names = true;
    bool show_grid = true;
    bool show_moves = true;
    /// Set when a pass has drawn all the shapes. Then only the selected and the hovered ones are drawn again
    /// and named, and no name goes inside a shape for which this holds.
    std::function<bool(ShapeId)> keeps_names_out;
    /// Off while the learner is to predict a verdict.
    bool show_contacts = true;
    /// Where the seams between tiles would hide what matters: the player, or the boxes of the index.
    bool marks_only_selected = false;
    /// The camera knows nothing of this: the finished picture is turned over, and so is the pointer.
    bool y_up = false;

    [[nodiscard]] bool is_selected(ShapeId id) const { return std::ranges::binary_search(selected, id); }
    /// Whose colour it has.
    [[nodiscard]] Owner owner_of(ShapeId id) const {
        if (inspection != nullptr && inspection->b == id) return Owner::b;
        return is_selected(id) || (inspection != nullptr && inspection->a == id) ? Owner::a : Owner::none;
    }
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

/// What `steps` always draw, and all of the step and the symbol that are pointed at. The exact steps are
/// counted after the others, and are drawn only while one of them is pointed at.
void paint_working(Painter& painter, const Working& working);
/// The picture of the last of `steps`, or of the one that is pointed at.
void paint_last_step(Painter& painter, std::span<const Step> steps);
/// Marks that go with no steps.
void paint_marks(Painter& painter, const std::vector<Mark>& marks);

/// The inspected pair's construction, and its gap if it has one.
void paint_construction(Painter& painter, const Inspection& inspection);

/// `ids` are in painting order. Those on top get the better places.
void add_names(Painter& painter, const std::vector<ShapeId>& ids, bool names_all);
/// For a view that `keeps_names_out`.
void add_names_in_open(Painter& painter, const std::vector<ShapeId>& ids);

}  // namespace graze
