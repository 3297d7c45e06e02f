#include "canvas/picking.hpp"
#include "editor/edit_commands.hpp"
#include "editor/gestures.hpp"
#include "editor/pointer.hpp"
#include "editor/snapping.hpp"

namespace graze {
namespace {

class Pan : public Gesture {
public:
    explicit Pan(Vec2 pixel) : last_(pixel) {}

    void drag(Editor& editor, const Pointer& pointer) override {
        editor.camera.pan(pointer.pixel - std::exchange(last_, pointer.pixel));
    }
    void drop(Editor& /*editor*/) override {}
    [[nodiscard]] std::string_view hint() const override { return "Panning · Home frames the whole scene"; }

private:
    Vec2 last_;
};

class BoxSelect : public Gesture {
public:
    BoxSelect(const Editor& editor, const Pointer& pointer)
        : start_(editor.camera.to_scene(pointer.pixel)),
          kept_(pointer.modifiers.shift ? editor.document.selection() : Selection()) {}

    void drag(Editor& editor, const Pointer& pointer) override {
        const Camera& camera = editor.camera;
        const Vec2 start = camera.to_screen(start_);
        marquee_ = box_between(
            {std::clamp(start.x, -2.0, camera.size.x + 2), std::clamp(start.y, -2.0, camera.size.y + 2)},
            pointer.pixel);
        const Bounds box = box_between(start_.rounded(), camera.to_scene(pointer.pixel).rounded());
        editor.document.select(kept_.with(shapes_in(box, editor.document.scene(), editor.document.world())));
    }
    void drop(Editor& /*editor*/) override {}
    void click(Editor& editor) override { editor.document.select(kept_); }
    [[nodiscard]] std::string_view hint() const override {
        return "Selects all that the box meets · Esc cancels";
    }
    [[nodiscard]] std::optional<Bounds> marquee() const override { return marquee_; }

private:
    WideVec start_;
    Selection kept_;
    std::optional<Bounds> marquee_;
};

class Move : public Gesture {
public:
    Move(Editor& editor, const Pointer& pointer, ShapeId grabbed)
        : pressed_(pointer),
          start_(editor.camera.to_scene(pointer.pixel)),
          grabbed_(grabbed),
          original_(editor.document.scene().at(grabbed).shape),
          was_selected_(editor.document.selection().contains(grabbed)),
          clicked_again_(is_near_last_click(editor, pointer.pixel)) {
        const Selection& before = editor.document.selection();
        // Beside a formula, the point of a drag is to move one shape of the pair against the other.
        const bool beside_formula = editor.panel == Panel::formula && !pointer.modifiers.shift;
        if (pointer.modifiers.shift && !was_selected_) {
            editor.document.select(before.with({grabbed}));
        } else if (!was_selected_ || (beside_formula && before.size() == 2)) {
            editor.document.select(before.narrowed_to(grabbed));
        }
        if (beside_formula) hold_pair(editor);
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        const WideVec offset = editor.camera.to_scene(pointer.pixel) - start_;
        const std::optional<Axis> only =
            pointer.modifiers.shift ? std::optional(main_axis(offset.rounded())) : std::nullopt;
        duplicating_ = pressed_.modifiers.alt || pointer.modifiers.alt;
        const Snapper::Landing landing = Snapper(editor, pointer.modifiers).moved(original_, offset, only);
        const WideVec shift = WideVec(position(landing.shape)) - position(original_);

        const bool accepted = editor.document.preview([&](Document::State& state) {
            if (duplicating_) return add_copies(state, selected_items(state), shift);
            move_selection(state, shift);
            state.scene.set_shape(grabbed_, landing.shape);
        });
        report_landing(editor, accepted ? landing : Snapper::Landing{});
    }

    void drop(Editor& editor) override { editor.document.commit(duplicating_ ? "Duplicate" : "Move"); }

    void click(Editor& editor) override {
        Document& document = editor.document;
        if (!was_selected_) return;
        if (pressed_.modifiers.shift) return document.select(document.selection().toggled(grabbed_));

        const std::vector<ShapeId> pile = pile_at(editor, pressed_.pixel);
        if (pile.empty()) return;
        const auto next = clicked_again_ ? std::ranges::find(pile, grabbed_) - pile.begin() + 1 : 0;
        document.select(document.selection().narrowed_to(pile[static_cast<std::size_t>(next) % pile.size()]));
    }

    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Ctrl turns snapping off · Alt leaves a copy behind · Esc cancels";
    }

private:
    Pointer pressed_;
    WideVec start_;
    ShapeId grabbed_;
    Shape original_;
    bool was_selected_;
    bool clicked_again_;
    bool duplicating_ = false;
};

}  // namespace

std::unique_ptr<Gesture> start_pan(const Pointer& pointer) { return std::make_unique<Pan>(pointer.pixel); }

std::unique_ptr<Gesture> start_box_select(const Editor& editor, const Pointer& pointer) {
    return std::make_unique<BoxSelect>(editor, pointer);
}

std::unique_ptr<Gesture> start_move(Editor& editor, const Pointer& pointer, ShapeId grabbed) {
    return std::make_unique<Move>(editor, pointer, grabbed);
}

}  // namespace graze
