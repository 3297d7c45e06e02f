#include "canvas/picking.hpp"
#include "document/edits.hpp"
#include "features/edit/gestures.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/pointer.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

class BoxSelect : public Gesture {
public:
    BoxSelect(const Workbench& workbench, const Pointer& pointer)
        : start_(workbench.camera.to_scene(pointer.pixel)),
          kept_(pointer.modifiers.shift ? workbench.document.selection() : Selection()) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const Camera& camera = workbench.camera;
        const Vec2 start = camera.to_screen(start_);
        marquee_ = box_between(
            {std::clamp(start.x, -2.0, camera.size.x + 2), std::clamp(start.y, -2.0, camera.size.y + 2)},
            pointer.pixel);
        const Bounds box = box_between(start_.rounded(), camera.to_scene(pointer.pixel).rounded());
        workbench.document.select(
            kept_.with(shapes_in(box, workbench.document.scene(), workbench.document.world())));
    }
    void drop(Workbench& /*workbench*/) override {}
    void click(Workbench& workbench) override { workbench.document.select(kept_); }
    [[nodiscard]] std::string_view hint() const override {
        return "Selects all that the box meets · Esc cancels";
    }
    [[nodiscard]] std::optional<Bounds> marquee() const override { return marquee_; }

private:
    DoubleDoubleVec start_;
    Selection kept_;
    std::optional<Bounds> marquee_;
};

class Move : public Gesture {
public:
    Move(Workbench& workbench, const Pointer& pointer, ShapeId grabbed)
        : pressed_(pointer),
          start_(workbench.camera.to_scene(pointer.pixel)),
          grabbed_(grabbed),
          original_(workbench.document.scene().at(grabbed).shape),
          was_selected_(workbench.document.selection().contains(grabbed)),
          clicked_again_(is_near_last_click(workbench, pointer.pixel)) {
        const Selection& before = workbench.document.selection();

        const bool holds_pair = workbench.view.holds_pair && !pointer.modifiers.shift;
        if (pointer.modifiers.shift && !was_selected_) {
            workbench.document.select(before.with({grabbed}));
        } else if (!was_selected_ || (holds_pair && before.size() == 2)) {
            workbench.document.select(before.narrowed_to(grabbed));
        }
        if (holds_pair) hold_pair(workbench);
    }

    void drag(Workbench& workbench, const Pointer& pointer) override {
        const DoubleDoubleVec offset = workbench.camera.to_scene(pointer.pixel) - start_;
        const std::optional<Axis> only =
            pointer.modifiers.shift ? std::optional(main_axis(offset.rounded())) : std::nullopt;
        duplicating_ = pressed_.modifiers.alt || pointer.modifiers.alt;
        const Snapper::Landing landing =
            Snapper(workbench, pointer.modifiers, grabbed_).moved(original_, offset, only);
        const DoubleDoubleVec shift = DoubleDoubleVec(position(landing.shape)) - position(original_);

        const bool accepted = workbench.document.preview([&](Document::State& state) {
            if (duplicating_) return add_copies(state, selected_items(state), shift);
            move_selection(state, workbench.document.level().get(), [&](ShapeId id, const Shape& shape) {
                return id == grabbed_ ? landing.shape : shifted(shape, shift);
            });
        });
        report_landing(workbench, accepted ? landing : Snapper::Landing{});
    }

    void drop(Workbench& workbench) override {
        workbench.document.commit(duplicating_ ? "Duplicate" : "Move");
    }

    void click(Workbench& workbench) override {
        Document& document = workbench.document;
        if (!was_selected_) return;
        if (pressed_.modifiers.shift) return document.select(document.selection().toggled(grabbed_));

        const std::vector<ShapeId> pile = pile_at(workbench, pressed_.pixel);
        if (pile.empty()) return;
        const auto next = clicked_again_ ? std::ranges::find(pile, grabbed_) - pile.begin() + 1 : 0;
        document.select(document.selection().narrowed_to(pile[static_cast<std::size_t>(next) % pile.size()]));
    }

    [[nodiscard]] std::string_view hint() const override {
        return "Shift locks an axis · Ctrl turns snapping off · Alt leaves a copy behind · Esc cancels";
    }

private:
    Pointer pressed_;
    DoubleDoubleVec start_;
    ShapeId grabbed_;
    Shape original_;
    bool was_selected_;
    bool clicked_again_;
    bool duplicating_ = false;
};

}  // namespace

std::unique_ptr<Gesture> start_box_select(const Workbench& workbench, const Pointer& pointer) {
    return std::make_unique<BoxSelect>(workbench, pointer);
}

std::unique_ptr<Gesture> start_move(Workbench& workbench, const Pointer& pointer, ShapeId grabbed) {
    return std::make_unique<Move>(workbench, pointer, grabbed);
}

}  // namespace graze
