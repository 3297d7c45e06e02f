#include <fmt/format.h>

#include "document/edits.hpp"
#include "features/edit/gestures.hpp"
#include "features/edit/shape_commands.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

/// The width, in interface points, of a shape drawn with a single click.
constexpr double clicked_size = 96;

/// A click for each point of a polygon or a polyline.
class AddPoint : public Gesture {
public:
    explicit AddPoint(const Pointer& pointer) : pointer_(pointer) {}

    void drag(Workbench& /*workbench*/, const Pointer& pointer) override { pointer_ = pointer; }
    void drop(Workbench& workbench) override {
        extend_sketch(
            workbench,
            Snapper(workbench, pointer_.modifiers).point(workbench.camera.to_scene(pointer_.pixel)));
    }
    void click(Workbench& workbench) override { drop(workbench); }
    [[nodiscard]] std::string_view hint() const override { return "Let go to place the point"; }

private:
    Pointer pointer_;
};

class Draw : public Gesture {
public:
    Draw(const Workbench& workbench, const Pointer& pointer)
        : tool_(current_tool(workbench)),
          pressed_(pointer),
          start_(Snapper(workbench, pointer.modifiers)
                     .rounded(workbench.camera.to_scene(pointer.pixel))
                     .rounded()),
          names_(workbench.document.scene()),
          layer_(layer_for_new_shapes(workbench)) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        show(workbench, workbench.camera.to_scene(pointer.pixel), pointer.modifiers);
    }

    void drop(Workbench& workbench) override {
        workbench.document.commit(label_);
        workbench.view.tool = select_tool;
    }

    void click(Workbench& workbench) override {
        const double size = workbench.camera.scene_length(clicked_size);
        DoubleDoubleVec end = workbench.camera.to_scene(pressed_.pixel);
        if (tool_ != Tool::point) end = DoubleDoubleVec(start_) + clicked_span() * size;
        show(workbench, end, pressed_.modifiers);
        drop(workbench);
    }

    [[nodiscard]] std::string_view hint() const override {
        return "Let go to finish · Ctrl turns snapping off · Esc cancels";
    }

private:
    [[nodiscard]] Vec2 clicked_span() const {
        switch (tool_) {
            case Tool::rect: return {1, 1};
            case Tool::circle: return {0.5, 0};
            case Tool::ellipse: return {0.6, 0.35};
            case Tool::capsule: return {0, 0.6};
            default: return {1, -0.5};
        }
    }

    /// The shapes that are drawn from end to end. `girth` is a pleasant radius at this zoom.
    [[nodiscard]] Shape along_line(const Snapper& snapper, const DoubleDoubleVec& end, bool straight,
                                   double girth) const {
        Vec2 to = snapper.point(end);
        if (straight) along(to, other(main_axis(to - start_))) = along(start_, other(main_axis(to - start_)));
        const double rounded = snapper.rounded(girth).high;
        const double radius = rounded > 0 ? rounded : girth;
        if (tool_ == Tool::segment) return Segment{start_, to};
        if (tool_ == Tool::capsule) return Capsule{start_, to, radius};
        const Vec2 span = (end - start_).rounded();
        const double step = straight ? 15 : 1;
        return plain_if_upright({start_.x, start_.y, snapper.rounded(length(span)).high, 2 * radius,
                                 std::round(degrees_of(span) / step) * step + 0.0});
    }

    [[nodiscard]] Snapper::Landing shape_to(const Snapper& snapper, const DoubleDoubleVec& end, bool square,
                                            double girth) const {
        const Vec2 span = (end - start_).rounded();
        switch (tool_) {
            case Tool::point: return snapper.moved(Point{start_.x, start_.y}, end - start_, std::nullopt);
            case Tool::circle:
                return snapper.resized(Circle{start_.x, start_.y, 0}, {1, 0},
                                       DoubleDoubleVec(start_) + Vec2{length(span), 0});
            case Tool::ellipse: return snapper.resized(Ellipse{start_.x, start_.y}, {1, 1}, end);
            case Tool::segment:
            case Tool::capsule:
            case Tool::turned_rect: return {along_line(snapper, end, square, girth)};
            case Tool::rect:
            // These have gestures of their own.
            case Tool::select:
            case Tool::polygon:
            case Tool::polyline:
            case Tool::arrow:
            case Tool::annotation: break;
        }
        if (!square) return snapper.resized(Rect{start_.x, start_.y, 0, 0}, {1, 1}, end);
        const double side = snapper.rounded(std::abs(along(span, main_axis(span)))).high;
        return {Rect{start_.x - (span.x < 0 ? side : 0), start_.y - (span.y < 0 ? side : 0), side, side}};
    }

    void show(Workbench& workbench, const DoubleDoubleVec& end, const Modifiers& modifiers) {
        // The old selection is not on the move, so it is something to snap to.
        if (!workbench.document.is_previewing())
            workbench.document.preview([](Document::State& state) { state.selection = {}; });
        const Snapper snapper(workbench, modifiers);
        const Snapper::Landing landing =
            shape_to(snapper, end, modifiers.shift, workbench.camera.scene_length(clicked_size / 4));
        if (name_.empty()) name_ = names_.like(fmt::format("{} 1", type_name(landing.shape)));
        label_ = fmt::format("Draw {}", type_name(landing.shape));
        workbench.document.preview(
            [&](Document::State& state) { add_drawn_shape(state, landing.shape, name_, layer_); });
        report_landing(workbench, landing);
    }

    Tool tool_;
    Pointer pressed_;
    Vec2 start_;
    FreeNames names_;
    std::string name_;
    std::string layer_;
    std::string label_;
};

}  // namespace

std::unique_ptr<Gesture> start_drawing(const Workbench& workbench, const Pointer& pointer) {
    if (current_tool(workbench) == Tool::polygon || current_tool(workbench) == Tool::polyline)
        return std::make_unique<AddPoint>(pointer);
    return std::make_unique<Draw>(workbench, pointer);
}

}  // namespace graze
