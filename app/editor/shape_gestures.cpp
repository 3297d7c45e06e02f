#include <fmt/core.h>

#include "editor/edit_commands.hpp"
#include "editor/gestures.hpp"
#include "editor/snapping.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// The width, in interface points, of a shape drawn with a single click.
constexpr double clicked_size = 96;

class Resize : public Gesture {
public:
    Resize(const Editor& editor, const Pointer& pointer, ShapeId id, const Handle& handle)
        : id_(id),
          original_(editor.document.scene().at(id).shape),
          side_(handle.side),
          grip_(handle.place - editor.camera.to_scene(pointer.pixel)) {}

    void drag(Editor& editor, const Pointer& pointer) override {
        const WideVec place = editor.camera.to_scene(pointer.pixel) + grip_;
        const Snapper::Landing landing = Snapper(editor, pointer.modifiers).resized(original_, side_, place);
        editor.document.preview([&](Document::State& state) { state.scene.set_shape(id_, landing.shape); });
        report_landing(editor, landing);
    }
    void drop(Editor& editor) override { editor.document.commit("Resize"); }
    [[nodiscard]] std::string_view hint() const override {
        return "Drag past the far side to flip · Ctrl turns snapping off · Esc cancels";
    }

private:
    ShapeId id_;
    Shape original_;
    Vec2 side_;
    WideVec grip_;
};

class Draw : public Gesture {
public:
    Draw(const Editor& editor, const Pointer& pointer)
        : tool_(editor.tool),
          pressed_(pointer),
          start_(Snapper(editor, pointer.modifiers).rounded(editor.camera.to_scene(pointer.pixel)).rounded()),
          names_(editor.document.scene()) {
        const Selection& selection = editor.document.selection();
        if (!selection.empty()) layer_ = editor.document.scene().at(selection.ids().front()).layer;
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        show(editor, editor.camera.to_scene(pointer.pixel), pointer.modifiers);
    }

    void drop(Editor& editor) override {
        editor.document.commit(label_);
        editor.tool = Tool::select;
    }

    void click(Editor& editor) override {
        const double size = editor.camera.scene_length(clicked_size);
        WideVec end = editor.camera.to_scene(pressed_.pixel);
        if (tool_ != Tool::point)
            end = WideVec(start_) + (tool_ == Tool::rect ? Vec2{size, size} : Vec2{size / 2, 0});
        show(editor, end, pressed_.modifiers);
        drop(editor);
    }

    [[nodiscard]] std::string_view hint() const override {
        return "Let go to finish · Ctrl turns snapping off · Esc cancels";
    }

private:
    [[nodiscard]] Snapper::Landing shape_to(const Snapper& snapper, const WideVec& end, bool square) const {
        const Vec2 span = (end - start_).rounded();
        if (tool_ == Tool::point) return snapper.moved(Point{start_.x, start_.y}, end - start_, std::nullopt);
        if (tool_ == Tool::circle) {
            return snapper.resized(Circle{start_.x, start_.y, 0}, {1, 0},
                                   WideVec(start_) + Vec2{length(span), 0});
        }
        if (!square) return snapper.resized(Rect{start_.x, start_.y, 0, 0}, {1, 1}, end);
        const double side = snapper.rounded(std::abs(along(span, main_axis(span)))).high;
        return {Rect{start_.x - (span.x < 0 ? side : 0), start_.y - (span.y < 0 ? side : 0), side, side}};
    }

    void show(Editor& editor, const WideVec& end, const Modifiers& modifiers) {
        // The old selection is not on the move, so it is something to snap to.
        if (!editor.document.is_previewing())
            editor.document.preview([](Document::State& state) { state.selection = {}; });
        const Snapper::Landing landing = shape_to(Snapper(editor, modifiers), end, modifiers.shift);
        if (name_.empty()) name_ = names_.like(fmt::format("{} 1", type_name(landing.shape)));
        label_ = fmt::format("Draw {}", type_name(landing.shape));
        editor.document.preview([&](Document::State& state) {
            state.selection = Selection({state.scene.add({landing.shape, name_, layer_})});
        });
        report_landing(editor, landing);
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

std::unique_ptr<Gesture> start_resize(const Editor& editor, const Pointer& pointer, ShapeId id,
                                      const Handle& handle) {
    return std::make_unique<Resize>(editor, pointer, id, handle);
}

std::unique_ptr<Gesture> start_drawing(const Editor& editor, const Pointer& pointer) {
    return std::make_unique<Draw>(editor, pointer);
}

}  // namespace graze
