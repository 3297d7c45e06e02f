#include "workbench/pointer.hpp"

#include "canvas/picking.hpp"

namespace graze {
namespace {

/// A press that strays less than this is a click.
constexpr double drag_threshold = 4;
constexpr double zoom_per_notch = 1.25;

class Pan : public Gesture {
public:
    explicit Pan(Vec2 pixel) : last_(pixel) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        workbench.camera.pan(pointer.pixel - std::exchange(last_, pointer.pixel));
    }
    void drop(Workbench& /*workbench*/) override {}
    [[nodiscard]] std::string_view hint() const override { return "Panning · Home frames the whole scene"; }

private:
    Vec2 last_;
};

std::unique_ptr<Gesture> gesture_for(Workbench& workbench, Button button, const Pointer& pointer) {
    if (button == Button::left && !workbench.input.is_held(Key::space)) {
        end_playback(workbench);
        for (auto feature = workbench.features.rbegin(); feature != workbench.features.rend(); ++feature) {
            if (std::unique_ptr<Gesture> gesture = (*feature)->gesture_at(workbench, pointer)) return gesture;
        }
    }
    return std::make_unique<Pan>(pointer.pixel);
}

}  // namespace
std::vector<ShapeId> pile_at(const Workbench& workbench, Vec2 pixel) {
    const Document& document = workbench.document;
    std::vector<ShapeId> pile = shapes_at(pixel, document.scene(), document.world(), workbench.camera);
    std::erase_if(pile, [&](ShapeId id) { return !document.selection().lets_show(id); });
    return pile;
}

bool is_near_last_click(const Workbench& workbench, Vec2 pixel) {
    return workbench.input.last_click &&
           length(pixel - *workbench.input.last_click) < drag_threshold * workbench.camera.ui_scale;
}

void press_button(Workbench& workbench, Button button, const Pointer& pointer) {
    if (workbench.input.press || workbench.dialogs.is_open()) return;
    workbench.input.pointer = pointer;
    workbench.notice = {};
    Selection before = workbench.document.selection();
    workbench.input.press =
        Press{gesture_for(workbench, button, pointer), button, pointer.pixel, std::move(before)};
}

void move_pointer(Workbench& workbench, const Pointer& pointer) {
    if (std::exchange(workbench.input.pointer, pointer) == pointer || !workbench.input.press) return;
    Press& press = *workbench.input.press;
    press.dragging =
        press.dragging || length(pointer.pixel - press.pixel) >= drag_threshold * workbench.camera.ui_scale;
    if (!press.dragging) return;
    const Scene before = workbench.document.scene();
    press.gesture->drag(workbench, pointer);
    for (const auto& feature : workbench.features) feature->edited(workbench, before);
    mention_refusal(workbench);
}

void release_button(Workbench& workbench, Button button) {
    if (!workbench.input.press || workbench.input.press->button != button) return;
    const Press press = std::move(*workbench.input.press);
    workbench.input.press.reset();
    if (press.dragging) {
        press.gesture->drop(workbench);
        workbench.input.last_click.reset();
    } else {
        const Scene before = workbench.document.scene();
        press.gesture->click(workbench);
        for (const auto& feature : workbench.features) feature->edited(workbench, before);
        mention_refusal(workbench);
        workbench.input.last_click = press.pixel;
    }
}

void turn_wheel(Workbench& workbench, Vec2 pixel, double notches) {
    workbench.camera.zoom_about(pixel, std::pow(zoom_per_notch, std::clamp(notches, -100.0, 100.0)));
}

void cancel_gesture(Workbench& workbench) {
    end_playback(workbench);
    if (!workbench.input.press) return;
    workbench.document.cancel();
    workbench.document.select(std::move(workbench.input.press->selection_before));
    workbench.input.press.reset();
    workbench.notice = {};
}

}  // namespace graze
