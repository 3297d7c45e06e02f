#include <fmt/format.h>

#include "features/edit/gestures.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

/// What every drag of a handle has in common.
class HandleDrag : public Gesture {
public:
    HandleDrag(const Workbench& workbench, const Pointer& pointer, ShapeId id, const Handle& handle)
        : id_(id),
          original_(workbench.document.scene().at(id)),
          handle_(handle),
          pressed_at_(workbench.camera.to_scene(pointer.pixel)) {}

protected:
    [[nodiscard]] DoubleDoubleVec offset(const Workbench& workbench, const Pointer& pointer) const {
        return workbench.camera.to_scene(pointer.pixel) - pressed_at_;
    }
    void show(Workbench& workbench, const Shape& shape) const {
        workbench.document.preview([&](Document::State& state) { state.scene.set_shape(id_, shape); });
    }

    ShapeId id_;
    Item original_;
    Handle handle_;
    DoubleDoubleVec pressed_at_;
};

class Resize : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const Snapper::Landing landing =
            Snapper(workbench, pointer.modifiers)
                .resized(original_.shape, handle_.side, handle_.place + offset(workbench, pointer));
        show(workbench, landing.shape);
        report_landing(workbench, landing);
    }
    void drop(Workbench& workbench) override { workbench.document.commit("Resize"); }
    [[nodiscard]] std::string_view hint() const override {
        return "Drag past the far side to flip · Ctrl turns snapping off · Esc cancels";
    }
};

class MovePoint : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const Vec2 start = handle_.place.rounded();
        const auto* capsule = std::get_if<Capsule>(&original_.shape);
        const Shape tip =
            capsule != nullptr ? Shape(Circle{start.x, start.y, capsule->r}) : Point{start.x, start.y};
        const DoubleDoubleVec moved = offset(workbench, pointer);
        const std::optional<Axis> only =
            pointer.modifiers.shift ? std::optional(main_axis(moved.rounded())) : std::nullopt;
        put_at(workbench, position(Snapper(workbench, pointer.modifiers).moved(tip, moved, only).shape));
    }
    void drop(Workbench& workbench) override {
        workbench.document.commit(handle_.kind == Handle::Kind::insert ? "Add a point" : "Move a point");
        workbench.document.select(workbench.document.selection().narrowed_to(id_));
        workbench.document.choose_point(id_, handle_.index);
    }
    void click(Workbench& workbench) override {
        put_at(workbench, handle_.place.rounded());
        drop(workbench);
    }
    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Ctrl turns snapping off · Esc cancels";
    }

private:
    void put_at(Workbench& workbench, Vec2 place) const {
        std::vector<Vec2> points = points_of(original_.shape);
        if (handle_.kind == Handle::Kind::insert) {
            if (points.size() == max_points)
                return workbench.warn(fmt::format("A shape can have at most {} points.", max_points));
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(handle_.index), place);
        }
        points[handle_.index] = place;
        show(workbench, with_points(original_.shape, std::move(points)));
    }
};

class Turn : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const double swept =
            degrees_of((workbench.camera.to_scene(pointer.pixel) - handle_.place).rounded()) -
            degrees_of((pressed_at_ - handle_.place).rounded());
        const double start = angle_of(original_.shape);
        const double step = pointer.modifiers.ctrl ? 0.25 : 15;
        const double angle = std::remainder(std::round((start + swept) / step) * step, 360);
        show(workbench,
             angle == start
                 ? original_.shape
                 : transformed(original_.shape, Transform::turning(angle - start, handle_.place.rounded())));
        workbench.say(fmt::format("{}° · Ctrl turns finely · Esc cancels", short_text(angle)));
    }
    void drop(Workbench& workbench) override {
        workbench.document.commit("Turn");
        workbench.notice = {};
    }
    [[nodiscard]] std::string_view hint() const override { return "Ctrl turns finely · Esc cancels"; }
};

class DragArrow : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Workbench& workbench, const Pointer& pointer) override {
        Item item = original_;
        item.move = Snapper(workbench, pointer.modifiers)
                        .rounded(handle_.place + offset(workbench, pointer) - middle_of(item.shape))
                        .rounded();
        if (pointer.modifiers.shift) along(item.move, other(main_axis(item.move))) = 0;
        workbench.document.preview([&](Document::State& state) { state.scene.replace(id_, item); });
        show_panel(workbench, "motion");
    }
    void drop(Workbench& workbench) override {
        workbench.document.commit("Set the move");
        workbench.view.tool = select_tool;
    }
    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Drag back to the middle to remove the arrow · Esc cancels";
    }
};

}  // namespace

std::unique_ptr<Gesture> start_handle_drag(Workbench& workbench, const Pointer& pointer, ShapeId id,
                                           const Handle& handle) {
    switch (handle.kind) {
        case Handle::Kind::side: return std::make_unique<Resize>(workbench, pointer, id, handle);
        case Handle::Kind::turn: return std::make_unique<Turn>(workbench, pointer, id, handle);
        case Handle::Kind::arrow: return std::make_unique<DragArrow>(workbench, pointer, id, handle);
        default: return std::make_unique<MovePoint>(workbench, pointer, id, handle);
    }
}

}  // namespace graze
