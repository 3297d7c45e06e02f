#include <map>

#include "app/simulated_user.hpp"
#include "canvas/annotations.hpp"
#include "canvas/svg.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/edit/annotating.hpp"
#include "features/files/export_commands.hpp"
#include "formats/scene_file.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

void write_label(SimulatedUser& user, Vec2 place, const std::string& text) {
    user.key('Y');
    user.click(place);
    REQUIRE(user.workbench.dialogs.sheet == label_sheet);
    set_annotation_text(user.workbench, text);
}

std::string exported(SimulatedUser& user, const TempFolder& folder, const std::string& ending, Vec2 size) {
    std::string path = folder.path() + "/figure" + std::to_string(static_cast<int>(size.x)) + "." + ending;
    run_action(user.workbench, "export-" + ending);
    choose_export_file(user.workbench, size);
    user.choose(path);
    return path;
}

std::string failure_reading(const std::string& annotations) {
    const std::string text = R"({"graze": 2, "shapes": [], "annotations": )" + annotations + "}";
    try {
        (void)read_scene({"scene", text});
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "none";
}

}  // namespace

TEST_CASE("a label is written, moved, reworded and deleted, and each step can be undone") {
    SimulatedUser user({{Rect{-40, -40, 80, 80}}});
    const auto all = [&] { return user.scene().annotations(); };
    write_label(user, {10, 20}, " the gap ");
    CHECK(all() == std::vector{Annotation::label({10, 20}, "the gap")});
    CHECK((user.scene().size() == 1 && user.pairs().empty()));

    user.drag({12, 20}, {42, 25});
    user.key(Key::left);
    CHECK(all() == std::vector{Annotation::label({39, 25}, "the gap")});
    CHECK(user.shape(0) == Shape{Rect{-40, -40, 80, 80}});

    user.click({39, 25});
    CHECK_FALSE(user.workbench.dialogs.is_open());
    user.click({39, 25});
    set_annotation_text(user.workbench, "depth");
    CHECK(all().at(0).text == "depth");
    user.key(Key::erase);
    CHECK((all().empty() && user.scene().size() == 1));

    user.key('Z', with_ctrl);
    CHECK(all().at(0).text == "depth");
    for (int step = 0; step < 4; ++step) user.key('Z', with_ctrl);
    CHECK(all().empty());
    write_label(user, {0, 0}, "  ");
    CHECK(user.workbench.document.undo_label().empty());
}

TEST_CASE("an arrow snaps, moves by either end or whole, and leaves the point at its tail to be picked") {
    SimulatedUser user({{Point{0, 0}}});
    user.key('Y');
    user.drag({1, 1}, {63, 33});
    CHECK(user.scene().annotations() == std::vector{Annotation::arrow({0, 0}, {64, 32})});
    user.drag({64, 32}, {80, 9}, with_shift);
    user.key(Key::f2);
    set_annotation_text(user.workbench, "v");
    CHECK(user.scene().annotations() == std::vector{Annotation::arrow({0, 0}, {80, 0}, "v")});

    user.key(Key::escape);
    user.click({0, 0});
    CHECK(user.selected() == Ids{0});
    user.drag({60, 0}, {60, 16});
    CHECK(user.scene().annotations() == std::vector{Annotation::arrow({0, 16}, {80, 16}, "v")});
    CHECK(user.selected().empty());
}

TEST_CASE("annotations are saved as version 2, only when there are any, and bad ones are placed") {
    Scene scene;
    scene.set_annotations(
        {Annotation::label({0.1, -2}, "two\nlines \"é\""), Annotation::arrow({0, 0}, {3, 4})});
    CHECK(has(scene_json(scene), R"("graze": 2)"));
    CHECK(read_scene({"scene", scene_json(scene)}) == scene);
    scene.set_annotations({});
    CHECK(has(scene_json(scene), R"("graze": 1)"));

    Scene old = read_scene({"scene", R"({"graze": 1, "annotations": "mine", "shapes": []})"});
    old.set_annotations({Annotation::label({}, "new")});
    CHECK(has(scene_json(old), R"("own_annotations": "mine")"));

    CHECK(has(failure_reading(R"([{"type": "label", "x": 0, "text": "a"}])"),
              R"(annotation 1: "y" is missing)"));
    CHECK(has(failure_reading(R"([{"type": "arrow", "points": [[0, 0], [1e19, 0]]}])"),
              "point 2 is beyond the limit"));
    CHECK(has(failure_reading(R"([{"type": "circle"}])"), "neither label nor arrow"));
}

TEST_CASE("lines of text keep their order when y runs up, and no name is put over them") {
    SimulatedUser user({{Point{0, 0}, "spot"}});
    user.workbench.settings.y_up = true;
    user.workbench.edit("Label", [](Document::State& state) {
        state.scene.set_annotations({Annotation::label({12, 0}, "first\nsecond")});
    });
    std::map<std::string, Bounds> boxes;
    for (const auto& item : paint(canvas_view(user.workbench, svg_text_size)).items) {
        if (const auto* text = std::get_if<Drawing::Text>(&item)) boxes[text->text] = text->box;
    }
    CHECK(boxes.at("first").max.y <= boxes.at("second").min.y);
    CHECK_FALSE(boxes_meet(boxes.at("spot"), united(boxes.at("first"), boxes.at("second"))));
}

TEST_CASE("an export has the size that was asked for, and a label in it stays text") {
    const TempFolder folder;
    SimulatedUser user({{Rect{-100, -50, 200, 100}}});
    write_label(user, {0, 0}, "a < b & </text>");
    const Camera before = user.workbench.camera;
    (void)exported(user, folder, "svg", {1600, 1600});
    const std::string svg = folder.read("figure1600.svg");
    CHECK(has(svg, R"(width="1600" height="1600")"));
    CHECK(has(svg, ">a &lt; b &amp; &lt;/text&gt;</text>"));
    // The 800 by 600 canvas, at two pixels to the unit, is drawn twice as large about the middle.
    CHECK(has(svg, "400.00 600.00"));
    CHECK(has(svg, "1200.00 1000.00"));
    CHECK(user.workbench.camera == before);
}

TEST_CASE("a PNG of other proportions has the formula's map drawn afresh to its edges") {
    const TempFolder folder;
    SimulatedUser user({{Point{-100, 0}}, {Rect{0, 0, 40, 40}}});
    user.workbench.camera.size = {120, 120};
    user.workbench.camera.scale = 0.5;
    user.workbench.scene_settings().grid_size = 1e9;
    show_formula(user.workbench, PairKind::point_rect);
    // A phantom only beyond the right edge of the canvas.
    set_formula(user.workbench, {PairKind::point_rect, "a.x > 200"});
    (void)advance_formula_work(user.workbench);
    const Picture picture = load_picture(exported(user, folder, "png", {360, 120}));
    REQUIRE((picture.width == 360 && picture.height == 120));
    const auto redness = [&](int left) {
        int sum = 0;
        for (int x = left; x < left + 20; ++x) sum += static_cast<int>(picture.at(x, 30) & 0xFF);
        return sum / 20;
    };
    CHECK(redness(310) > redness(250) + 20);
}
