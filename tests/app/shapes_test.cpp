#include "app/simulated_user.hpp"
#include "canvas/handles.hpp"
#include "canvas/outline.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "features/motion/motion_commands.hpp"
#include "features/motion/motion_feature.hpp"
#include "formats/scene_file.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

const Polygon hollow{{{0, 0}, {32, 0}, {32, 64}, {64, 64}, {64, 0}, {96, 0}, {96, 96}, {0, 96}}};

double area_of(const Loops& loops) {
    double area = 0;
    for (const std::array<Vec2, 4>& piece : trapezoids(loops))
        area += cross(piece[2] - piece[0], piece[3] - piece[1]) / 2;
    return area;
}

Vec2 handle_place(const SimulatedUser& user, Handle::Kind kind) {
    const std::vector<Handle> handles =
        handles_of(user.scene().at(user.selected().front()), user.workbench.camera);
    return user.workbench.camera.to_scene(std::ranges::find(handles, kind, &Handle::kind)->pixel).rounded();
}

Drawing picture_of(const Workbench& workbench) {
    return paint(canvas_view(workbench, [](std::string_view text, Face) {
        return Vec2{7.0 * static_cast<double>(text.size()), 14};
    }));
}

}  // namespace

TEST_CASE("each tool draws its shape, which undo takes back and a file keeps") {
    SimulatedUser user;
    user.workbench.scene_settings().snap_to_contact = false;
    const auto drawn = [&](char key) {
        user.key(key);
        user.drag({0, 0}, {64, 32});
        return user.shape(user.selected().front());
    };
    CHECK(drawn('S') == Shape(Segment{{0, 0}, {64, 32}}));
    CHECK(drawn('U') == Shape(Capsule{{0, 0}, {64, 32}, 16}));
    CHECK(drawn('E') == Shape(Ellipse{0, 0, 64, 32}));
    CHECK(drawn('B') == Shape(RotatedRect{0, 0, 72, 32, 27}));

    user.key('G');
    for (const Vec2 point : {Vec2{0, 0}, {40, 0}, {80, 80}}) user.click(point);
    user.key(Key::backspace);
    for (const Vec2 point : {Vec2{40, 40}, {1, 1}}) user.click(point);
    CHECK(user.shape(4) == Shape(Polygon{{{0, 0}, {40, 0}, {40, 40}}}));
    user.key('L');
    for (const Vec2 point : {Vec2{0, 0}, {40, 8}}) user.click(point);
    user.key(Key::enter);
    CHECK(user.shape(5) == Shape(Polyline{{{0, 0}, {40, 8}}}));

    CHECK(read_scene({"saved", scene_json(user.scene())}) == user.scene());
    for (int step = 0; step < 6; ++step) user.key('Z', with_ctrl);
    CHECK(user.scene().size() == 0);
}

TEST_CASE("points are added, moved and deleted by their handles") {
    SimulatedUser user({{Polygon{{{0, 0}, {96, 0}, {0, 96}}}}});
    user.click({20, 20});
    user.drag({48, 48}, {96, 96});
    CHECK(user.shape(0) == Shape(Polygon{{{0, 0}, {96, 0}, {96, 96}, {0, 96}}}));
    user.click({0, 0});
    user.key(Key::erase);
    CHECK(user.shape(0) == Shape(Polygon{{{96, 0}, {96, 96}, {0, 96}}}));
    user.click({96, 0});
    user.key(Key::erase);
    CHECK(points_of(user.shape(0)).size() == 3);
    CHECK(user.workbench.notice.is_warning);
}

TEST_CASE("turning snaps to 15 degrees about the middle, and flipping mirrors") {
    SimulatedUser user({{Rect{-40, -16, 80, 32}}, {Polygon{{{100, 0}, {140, 0}, {140, -20}}}}});
    user.click({0, 0});
    user.drag(handle_place(user, Handle::Kind::turn), {50, -80});
    CHECK(angle_of(user.shape(0)) == 30);
    CHECK(length(middle_of(user.shape(0))) < 1e-12);
    user.click({135, -4});
    user.key('H', with_shift);
    CHECK(user.shape(1) == Shape(Polygon{{{140, 0}, {100, 0}, {100, -20}}}));
}

TEST_CASE("a box dragged near a slope lands exactly on it") {
    SimulatedUser user({{Polygon{{{0, 64}, {128, 0}, {128, 64}}}}, {Rect{0, -64, 24, 24}}});
    user.drag({12, -52}, {51.3, 17.7});
    CHECK(user.pairs() == std::vector<Pair>{{0, 1, Verdict::touching}});
}

TEST_CASE("a polygon dragged across itself gets no verdict, and says so on the canvas") {
    SimulatedUser user({{Polygon{{{0, 0}, {64, 0}, {64, 64}, {0, 64}}}}, {Circle{8, 32, 4}}});
    user.click({40, 20});
    user.drag({64, 0}, {32, 96});
    CHECK(user.pairs().empty());
    CHECK(user.workbench.inspection() == nullptr);
    CHECK(std::ranges::any_of(picture_of(user.workbench).items, [](const auto& item) {
        return std::holds_alternative<Drawing::Text>(item) &&
               has(std::get<Drawing::Text>(item).text, "crosses itself");
    }));
    user.key('Z', with_ctrl);
    CHECK(user.pairs().size() == 1);
}

TEST_CASE("concave areas, their overlaps and Minkowski regions have the right size") {
    CHECK(area_of({hollow.points}) == 96 * 96 - 32 * 64);
    CHECK(area_of(common_region(hollow.points, box_outline({{16, 16}, {80, 32}}))) ==
          doctest::Approx(2 * 16 * 16));
    // An 8 by 8 box adds 4 all round.
    CHECK(area_of(minkowski_difference(RoundShape(hollow), RoundShape(Rect{0, 0, 8, 8})).loops) ==
          doctest::Approx(104 * 104 - 24 * 64).epsilon(1e-4));
    CHECK(area_of(minkowski_difference(RoundShape(Segment{{0, 0}, {10, 0}}), RoundShape(Circle{5, 5, 1}))
                      .loops) == doctest::Approx(23.1416).epsilon(1e-3));
}

TEST_CASE("overlays say what they show") {
    const Shape ramp = Polygon{{{0, 0}, {40, 0}, {40, -30}}};
    const Overlay axes = overlay_for(OverlayKind::axes, Rect{0, -30, 8, 8}, ramp, std::nullopt);
    CHECK(axes.axis_count == 3);
    CHECK(has(axes.caption, "gap 12.8. ★"));
    CHECK(!has(overlay_for(OverlayKind::axes, Rect{0, -30, 8, 8}, ramp, axes.axis + 1).caption, "★"));
    CHECK(has(overlay_for(OverlayKind::rays, Point{8, 8}, hollow, {}).caption, "3 edges of B: odd"));
    CHECK(has(overlay_for(OverlayKind::regions, Circle{-9, -9, 2}, Rect{0, 0, 8, 8}, {}).caption, "corner"));
    CHECK(has(overlay_for(OverlayKind::regions, Circle{-9, 4, 2}, Rect{0, 0, 8, 8}, {}).caption, "edge"));
}

TEST_CASE("any pair is painted with finite numbers, under every overlay and at any zoom") {
    Dice dice(61);
    for (int round = 0; round < 200; ++round) {
        SimulatedUser user(
            {{.shape = dice.any_shape(8, 2), .move = {round % 3 * 40.0, 0}}, {dice.any_shape(8, 2)}});
        user.workbench.document.select(Selection({0, 1}));
        user.workbench.feature<InspectFeature>().choose_overlay(user.workbench,
                                                                static_cast<OverlayKind>(round % 5));
        user.workbench.camera.look_at(position(user.shape(0)), round % 4 == 0 ? 1e15 : 3);
        advance_motion(user.workbench, 0);
        for (const auto& item : picture_of(user.workbench).items) {
            const auto* stroke = std::get_if<Drawing::Stroke>(&item);
            if (stroke != nullptr)
                CHECK_MESSAGE(length(box_around(stroke->points).max) < 1e5, describe(user.shape(0)),
                              describe(user.shape(1)));
        }
    }
}

TEST_CASE("an arrow shows the first contact, and whether a game would tunnel") {
    SimulatedUser user({{Circle{-96, 0, 8}}, {Rect{0, -64, 4, 128}}});
    user.key('A');
    user.drag({-96, 0}, {80, 0});
    CHECK(user.scene().at(0).move == Vec2{176, 0});
    user.workbench.scene_settings().speed = 2400;
    advance_motion(user.workbench, 0);
    const std::optional<MotionStudy>& study = user.workbench.feature<MotionFeature>().study;
    REQUIRE(study);
    CHECK(study->tunnels());
    CHECK(has(study->frames_text(), "below 1200 is safe"));
    user.key('I');
    CHECK(user.workbench.feature<MotionFeature>().time == 0.5);

    user.workbench.scene_settings().speed = 1199;
    advance_motion(user.workbench, 0);
    CHECK(!study->tunnels());
}

TEST_CASE("play mode steers a shape up to a wall, and any way of leaving puts it back") {
    SimulatedUser user({{Rect{0, 0, 16, 16}}, {Rect{64, -64, 16, 128}}});
    user.click({8, 8});
    for (const Shortcut& leave : {Shortcut{Key::escape}, Shortcut{Key{'W'}}, Shortcut{Key{'C'}, with_ctrl}}) {
        user.key('W');
        user.workbench.input.hold(Key::right, true);
        user.key(Key::right);
        for (int frame = 0; frame < 90; ++frame) advance_motion(user.workbench, 1.0 / 60);
        CHECK(position(user.shape(0)).x == doctest::Approx(48));
        user.key(leave.key, leave.modifiers);
        CHECK(user.shape(0) == Shape(Rect{0, 0, 16, 16}));
        CHECK(!user.workbench.document.is_modified());
    }
}

TEST_CASE("a key that is still held when play mode ends does not edit the scene") {
    SimulatedUser user({{Rect{0, 0, 16, 16}}, {Rect{0, 16, 16, 16}}});
    user.workbench.scene_settings().gravity = true;
    user.click({8, 8});
    user.key('W');
    user.workbench.input.hold(Key::right, true);
    user.key(Key::right);
    for (int frame = 0; frame < 2000 && user.workbench.playback; ++frame) tick(user.workbench, 1.0 / 60);
    REQUIRE(has(user.workbench.notice.text, "fell out"));
    press_key(user.workbench, {Key::right}, true);
    CHECK(user.shape(0) == Shape(Rect{0, 0, 16, 16}));
    CHECK(!user.workbench.document.is_modified());

    user.key(Key::right);
    press_key(user.workbench, {Key::right}, true);
    CHECK(user.shape(0) == Shape(Rect{2, 0, 16, 16}));
}
