#include <fmt/format.h>

#include "editor/gestures.hpp"
#include "editor/snapping.hpp"
#include "geometry/transform.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// What every drag of a handle has in common.
class HandleDrag : public Gesture {
public:
    HandleDrag(const Editor& editor, const Pointer& pointer, ShapeId id, const Handle& handle)
        : id_(id),
          original_(editor.document.scene().at(id)),
          handle_(handle),
          pressed_at_(editor.camera.to_scene(pointer.pixel)) {}

protected:
    [[nodiscard]] WideVec offset(const Editor& editor, const Pointer& pointer) const {
        return editor.camera.to_scene(pointer.pixel) - pressed_at_;
    }
    void show(Editor& editor, const Shape& shape) const {
        editor.document.preview([&](Document::State& state) { state.scene.set_shape(id_, shape); });
    }

    ShapeId id_;
    Item original_;
    Handle handle_;
    WideVec pressed_at_;
};

class Resize : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Editor& editor, const Pointer& pointer) override {
        const Snapper::Landing landing =
            Snapper(editor, pointer.modifiers)
                .resized(original_.shape, handle_.side, handle_.place + offset(editor, pointer));
        show(editor, landing.shape);
        report_landing(editor, landing);
    }
    void drop(Editor& editor) override { editor.document.commit("Resize"); }
    [[nodiscard]] std::string_view hint() const override {
        return "Drag past the far side to flip · Ctrl turns snapping off · Esc cancels";
    }
};

class MovePoint : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Editor& editor, const Pointer& pointer) override {
        const Vec2 start = handle_.place.rounded();
        const auto* capsule = std::get_if<Capsule>(&original_.shape);
        const Shape tip =
            capsule != nullptr ? Shape(Circle{start.x, start.y, capsule->r}) : Point{start.x, start.y};
        const WideVec moved = offset(editor, pointer);
        const std::optional<Axis> only =
            pointer.modifiers.shift ? std::optional(main_axis(moved.rounded())) : std::nullopt;
        put_at(editor, position(Snapper(editor, pointer.modifiers).moved(tip, moved, only).shape));
    }
    void drop(Editor& editor) override {
        editor.document.commit(handle_.kind == Handle::Kind::insert ? "Add a point" : "Move a point");
        editor.document.select(editor.document.selection().narrowed_to(id_));
        editor.chosen_vertex = {id_, handle_.index};
    }
    void click(Editor& editor) override {
        put_at(editor, handle_.place.rounded());
        drop(editor);
    }
    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Ctrl turns snapping off · Esc cancels";
    }

private:
    void put_at(Editor& editor, Vec2 place) const {
        std::vector<Vec2> points = points_of(original_.shape);
        if (handle_.kind == Handle::Kind::insert) {
            if (points.size() == max_points)
                return editor.warn(fmt::format("A shape can have at most {} points.", max_points));
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(handle_.index), place);
        }
        points[handle_.index] = place;
        show(editor, with_points(original_.shape, std::move(points)));
    }
};

class Turn : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Editor& editor, const Pointer& pointer) override {
        const double swept = degrees_of((editor.camera.to_scene(pointer.pixel) - handle_.place).rounded()) -
                             degrees_of((pressed_at_ - handle_.place).rounded());
        const double start = angle_of(original_.shape);
        const double step = pointer.modifiers.ctrl ? 0.25 : 15;
        const double angle = std::remainder(std::round((start + swept) / step) * step, 360);
        show(editor,
             angle == start
                 ? original_.shape
                 : transformed(original_.shape, Transform::turning(angle - start, handle_.place.rounded())));
        editor.say(fmt::format("{}° · Ctrl turns finely · Esc cancels", short_text(angle)));
    }
    void drop(Editor& editor) override {
        editor.document.commit("Turn");
        editor.notice = {};
    }
    [[nodiscard]] std::string_view hint() const override { return "Ctrl turns finely · Esc cancels"; }
};

class DragArrow : public HandleDrag {
public:
    using HandleDrag::HandleDrag;

    void drag(Editor& editor, const Pointer& pointer) override {
        Item item = original_;
        item.move = Snapper(editor, pointer.modifiers)
                        .rounded(handle_.place + offset(editor, pointer) - middle_of(item.shape))
                        .rounded();
        if (pointer.modifiers.shift) along(item.move, other(main_axis(item.move))) = 0;
        editor.document.preview([&](Document::State& state) { state.scene.replace(id_, item); });
        editor.panel = Panel::motion;
    }
    void drop(Editor& editor) override {
        editor.document.commit("Set the move");
        editor.tool = Tool::select;
    }
    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Drag back to the middle to remove the arrow · Esc cancels";
    }
};

}  // namespace

std::unique_ptr<Gesture> start_handle_drag(Editor& editor, const Pointer& pointer, ShapeId id,
                                           const Handle& handle) {
    switch (handle.kind) {
        case Handle::Kind::side: return std::make_unique<Resize>(editor, pointer, id, handle);
        case Handle::Kind::turn: return std::make_unique<Turn>(editor, pointer, id, handle);
        case Handle::Kind::arrow: return std::make_unique<DragArrow>(editor, pointer, id, handle);
        default: return std::make_unique<MovePoint>(editor, pointer, id, handle);
    }
}

}  // namespace graze
