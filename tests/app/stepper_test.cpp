#include "canvas/outline.hpp"
#include "canvas/svg.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "simulated_user.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

SimulatedUser& with_pair_shown(SimulatedUser& user) {
    show_pair(user.workbench, 0, 1);
    tick(user.workbench, 0);
    return user;
}

std::string copied_math(SimulatedUser& user) {
    tick(user.workbench, 0);
    run_action(user.workbench, "copy-derivation");
    return user.clipboard;
}

std::optional<Bounds> text_box(const Drawing& drawing, std::string_view text) {
    for (const auto& item : drawing.items) {
        const auto* label = std::get_if<Drawing::Text>(&item);
        if (label != nullptr && label->text == text) return label->box;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("each algorithm brings an example to an empty scene, and steps to its end") {
    for (const AlgorithmName& name : algorithm_names) {
        INFO(name.label);
        SimulatedUser user;
        run_action(user.workbench, name.id);
        tick(user.workbench, 0);
        const Stepper& stepper = user.workbench.feature<InspectFeature>().stepper;
        const std::vector<Step>& steps = stepper.all_steps(user.workbench);
        REQUIRE(steps.size() >= 4);
        for (std::size_t shown = 1; shown <= steps.size(); ++shown) {
            CHECK(stepper.steps_so_far(user.workbench).size() == shown);
            CHECK(has(copied_math(user), steps[shown - 1].title));
            CHECK(!has(svg_of(canvas_view(user.workbench, svg_text_size)), "nan"));
            user.key(Key::page_down);
        }
        user.key(Key::page_up);
        CHECK(stepper.steps_so_far(user.workbench).size() == steps.size() - 1);
        user.key('Z', with_ctrl);
        CHECK(user.scene().size() == 0);
    }
}

TEST_CASE("stepping the axis takes the math along, and so does copying it") {
    SimulatedUser user({{Rect{0, -30, 8, 8}}, {Polygon{{{0, 0}, {40, -30}, {40, 0}}}}});
    with_pair_shown(user).key('1');
    CHECK(has(copied_math(user), "1. Axis 3 of 3 runs across the edge B1B2"));
    user.key(Key::page_down);
    CHECK(has(copied_math(user), "1. Axis 1 of 3 runs across the edge"));
}

TEST_CASE("in the Motion panel, copying the math copies the sweep") {
    Item bullet{Circle{0, 0, 8}, "ball"};
    bullet.move = {280, 0};
    SimulatedUser user({bullet, {Rect{176, -72, 4, 144}, "wall"}});
    user.click({0, 4});
    CHECK(has(copied_math(user), "separate, gap 168"));
    show_panel(user.workbench, "motion");
    CHECK(has(copied_math(user), "Blocked, t = 0.6"));
    CHECK(has(user.clipboard, "(176 - 8) / 280"));
}

TEST_CASE("a symbol is found where it is drawn, and one that is not drawn shows while it is pointed at") {
    SimulatedUser user({{Capsule{{0, 200}, {160, 200}, 24}}, {Capsule{{96, 232}, {200, 304}, 16}}});
    CanvasView view = canvas_view(with_pair_shown(user).workbench, svg_text_size);
    CHECK(paint(view).symbol_at(user.at({96, 200}).pixel, 8) == "Q");
    CHECK(paint(view).symbol_at(user.at({96, 216}).pixel, 8) == "d");
    CHECK(!text_box(paint(view), "t = 0.6"));
    view.lit_symbol = "t";
    CHECK(text_box(paint(view), "t = 0.6"));
}

TEST_CASE("a shape's name is never inside the other shape of the pair") {
    Dice dice(186);
    for (int round = 0; round < 150; ++round) {
        SimulatedUser user({{dice.any_shape(8), "one"}, {dice.any_shape(8), "two"}});
        with_pair_shown(user).workbench.camera.zoom_about({400, 300}, 0.7);
        const Drawing drawing = paint(canvas_view(user.workbench, svg_text_size));
        for (const ShapeId id : {0, 1}) {
            INFO(toString(user.shape(id)), toString(user.shape(1 - id)));
            const std::optional<Bounds> box = text_box(drawing, id == 0 ? "A  one" : "B  two");
            REQUIRE(box);
            const Vec2 middle = user.workbench.camera.to_scene(centre_of(box.value_or(Bounds()))).rounded();
            CHECK(!collides(Point{middle.x, middle.y}, user.shape(1 - id)));
        }
    }
}

TEST_CASE("the stepper covers an overlay, and choosing an overlay closes the stepper") {
    SimulatedUser user;
    Workbench& workbench = user.workbench;
    run_action(workbench, "minkowski");
    run_action(workbench, "steps-gjk");
    CHECK(shown_overlay(workbench) == nullptr);
    run_action(workbench, "steps-off");
    CHECK(shown_overlay(workbench) != nullptr);
    run_action(workbench, "steps-gjk");
    run_action(workbench, "minkowski");
    CHECK_FALSE(is_stepping(workbench));
    CHECK(shown_overlay(workbench) != nullptr);
}
