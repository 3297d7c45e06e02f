#include <numbers>

#include "app/simulated_user.hpp"
#include "canvas/grid.hpp"
#include "canvas/outline.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

double area(const Outline& points) {
    double twice = 0;
    for (std::size_t index = 0; index < points.size(); ++index)
        twice += cross(points[index], points[(index + 1) % points.size()]);
    return twice / 2;
}

Drawing painted(const Workbench& workbench) {
    return paint(canvas_view(workbench, [](std::string_view text, Face) {
        return Vec2{7.0 * static_cast<double>(text.size()), 16};
    }));
}

template <class Part>
std::vector<Part> parts_of(const Drawing& drawing) {
    std::vector<Part> parts;
    for (const auto& item : drawing.items) {
        if (const auto* part = std::get_if<Part>(&item)) parts.push_back(*part);
    }
    return parts;
}

}  // namespace

TEST_CASE("the filled region is the overlap itself") {
    const SimulatedUser user({{Rect{0, 0, 100, 100}}, {Circle{0, 0, 50}}});
    double filled = 0;
    for (const Drawing::Fill& fill : parts_of<Drawing::Fill>(painted(user.workbench))) {
        if (fill.colour.rgb == palette_for(false).overlapping.rgb) filled += area(fill.convex);
    }
    CHECK(filled == doctest::Approx(std::numbers::pi * 100 * 100 / 4).epsilon(0.003));
}

TEST_CASE("a touch marks the shared edge and no more") {
    const SimulatedUser user({{Rect{0, 0, 100, 20}}, {Rect{60, 20, 100, 20}}});
    std::vector<Outline> marks;
    for (const Drawing::Stroke& stroke : parts_of<Drawing::Stroke>(painted(user.workbench))) {
        if (stroke.colour == palette_for(false).touching) marks.push_back(stroke.points);
    }
    CHECK(marks == std::vector<Outline>{{{520, 340}, {600, 340}}});
}

TEST_CASE("the wheel alone zooms steadily down to a gap of one ulp") {
    const Rect left{1000, 0, 24, 10};
    const Rect right{1024 + 0x1p-42, 0, 24, 10};
    SimulatedUser user({{left}, {right}});
    Camera& camera = user.workbench.camera;
    camera.look_at({1000, 5}, 2);
    const Vec2 pixel = camera.to_screen({1024, 5});
    while (camera.scale < 0x1p48) {
        turn_wheel(user.workbench, camera.to_screen({1024, 5}), 1);
        REQUIRE(length(camera.to_screen({1024, 5}) - pixel) < 1e-6);
    }
    const double gap = screen_box(right, camera).min.x - screen_box(left, camera).max.x;
    CHECK(gap == doctest::Approx(0x1p-42 * camera.scale));
    camera.pan({1, 0});
    CHECK(screen_box(left, camera).max.x == doctest::Approx(pixel.x + 1));
}

TEST_CASE("zoom to contact shows a gap finer than an ulp, on a curve too") {
    SimulatedUser rects({{Rect{0.1, 0, 0.2, 1}}, {Rect{0.1 + 0.2, 0, 1, 1}}});
    show_pair(rects.workbench, 0, 1);
    rects.key('Z');
    CHECK(screen_box(rects.shape(1), rects.workbench.camera).min.x -
              screen_box(rects.shape(0), rects.workbench.camera).max.x ==
          doctest::Approx(180));

    SimulatedUser circles({{Circle{0, 0, 2}}, {Circle{3, 4, 3 - 0x1p-51}}});
    show_pair(circles.workbench, 0, 1);
    circles.key('Z');
    const auto furthest = [&](ShapeId id, Vec2 way) {
        double most = -1e9;
        for (const Vec2 point : visible_outline(circles.shape(id), circles.workbench.camera))
            most = std::max(most, dot(point, way));
        return most;
    };
    CHECK(-furthest(1, {-0.6, -0.8}) - furthest(0, {0.6, 0.8}) == doctest::Approx(180));
}

TEST_CASE("the grid keeps a readable spacing at every zoom") {
    Camera camera;
    for (int exponent = -15; exponent <= 24; ++exponent) {
        camera.look_at({1234.5, 0}, std::pow(10.0, exponent));
        const GridLines grid = grid_lines(camera, Axis::x, 8);
        REQUIRE(grid.lines.size() >= 36);
        REQUIRE(grid.lines.size() <= 74);
        for (const GridLine& line : grid.lines) REQUIRE(line.label.size() <= 12);
    }
    camera.look_at({0, 0}, 2);
    for (const GridLine& line : grid_lines(camera, Axis::x, 8).lines) {
        if (line.major) CHECK(std::stod(line.label) == (line.pixel - 400) / 2);
    }
}

TEST_CASE("labels never collide, and nothing painted is far off the canvas") {
    Dice dice(51);
    for (int round = 0; round < 200; ++round) {
        const auto pair = dice.awkward_pair();
        INFO(pair.first, " and ", pair.second);
        SimulatedUser user({{pair.first}, {pair.second}});
        show_pair(user.workbench, 0, 1);
        if (round % 2 == 0) user.key('Z');
        const Drawing drawing = painted(user.workbench);
        const std::vector<Drawing::Text> texts = parts_of<Drawing::Text>(drawing);
        for (const Drawing::Text& text : texts) {
            REQUIRE(std::ranges::count_if(texts, [&](const Drawing::Text& other) {
                        return boxes_meet(text.box, other.box);
                    }) == 1);
        }
        for (const Drawing::Stroke& stroke : parts_of<Drawing::Stroke>(drawing)) {
            REQUIRE(std::ranges::all_of(stroke.points, [](Vec2 point) { return length(point) < 1e4; }));
        }
    }
}
