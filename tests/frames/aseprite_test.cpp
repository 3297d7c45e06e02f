#include <algorithm>
#include <set>

#include "formats/scene_file.hpp"
#include "frames/box_edits.hpp"
#include "sprite_maker.hpp"

using namespace graze;
using Shapes = std::vector<Shape>;

namespace {

std::string four_frames(std::vector<std::string> first) {
    return made::sprite({std::move(first), {}, {}, {}});
}

std::string exported(const std::string& slices) {
    const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50})";
    return R"({"frames": {"b": )" + frame + R"(, "a": )" + frame + R"(, "c": )" + frame +
           R"(}, "meta": {"slices": [)" + slices + "]}}";
}

void nudge_on(Opened& file, Playhead at) {
    pose(file.scene, at);
    CHECK(made::edit(file, [](Scene& scene) {
              scene.set_shape(0, translated(scene.at(0).shape, {3, -1}));
          }).empty());
}

}  // namespace

TEST_CASE("a key holds until the next, and a zero size hides the slice") {
    Opened file = made::opened(four_frames({made::slice("hit", {{1, -2, 3, 4, 5}, {3, 0, 0, 0, 0}})}));
    CHECK(made::shapes_on(file.scene, 0).empty());
    CHECK(made::shapes_on(file.scene, 2) == Shapes{Rect{-2, 3, 4, 5}});
    CHECK(made::shapes_on(file.scene, 3).empty());

    const std::string before = made::saved(file);
    made::edit(file, [](Scene& scene) {
        Setup setup = scene.setup();
        setup.frames.keys_only = true;
        scene.set_setup(setup);
    });
    CHECK(made::shapes_on(file.scene, 1) == Shapes{Rect{-2, 3, 4, 5}});
    CHECK(made::shapes_on(file.scene, 2).empty());
    CHECK(made::saved(file) == before);
}

TEST_CASE("an edit of one frame adds its key and one that restores the box, and keeps the pivot") {
    Opened file = made::opened(four_frames({made::slice("box", {{0, 1, 1, 4, 4}, {3, 1, 1, 4, 4}}, true)}));
    nudge_on(file, {0, 1, 1});
    CHECK(made::saved(file) ==
          four_frames({made::slice(
              "box", {{0, 1, 1, 4, 4}, {1, 4, 0, 4, 4}, {2, 1, 1, 4, 4}, {3, 1, 1, 4, 4}}, true)}));
}

TEST_CASE("an edit of a range moves each frame's own box by as much") {
    Opened file = made::opened(four_frames({made::slice("box", {{0, 1, 1, 4, 4}, {2, 10, 10, 2, 2}})}));
    nudge_on(file, {0, 0, 3});
    CHECK(made::saved(file) == four_frames({made::slice("box", {{0, 4, 0, 4, 4}, {2, 13, 9, 2, 2}})}));
}

TEST_CASE("a drawn rect becomes a slice on whole pixels, and one that is on no frame is removed") {
    const std::string colour = made::chunk(0x2020, made::number(2, 4) + made::number(0xFFFF0000, 4));
    Opened file = made::opened(four_frames({made::slice("old", {{0, 1, 1, 4, 4}}), colour}));
    pose(file.scene, Playhead{0, 0, 3});
    made::edit(file, [](Scene& scene) { scene.remove(0); });
    pose(file.scene, Playhead{0, 2, 2});
    CHECK(has(made::edit(file, [](Scene& scene) { scene.add({Circle{1, 1, 1}}); }), "upright rect"));
    made::edit(file, [](Scene& scene) { scene.add({Rect{0.8, 2.2, 3.1, 4}, "new"}); });
    CHECK(made::saved(file) == four_frames({made::slice("new", {{2, 1, 2, 3, 4}, {3, 0, 0, 0, 0}}), colour}));
}

TEST_CASE("an export is patched in its own spelling") {
    const auto key = [](int frame, int x, int y) {
        return R"({"frame":)" + std::to_string(frame) + R"(,"bounds":{"x":)" + std::to_string(x) +
               R"(,"y":)" + std::to_string(y) + R"(,"w":2,"h":2},"pivot":{"x":1,"y":1}})";
    };
    const std::string text = exported(R"({"name": "a", "keys": [)" + key(0, 1, 1) + "]}");
    Opened file = made::opened(text);
    CHECK(made::saved(file) == text);
    CHECK(file.scene.flipbook()->frames[2].seconds == 0.05);
    nudge_on(file, {0, 1, 1});
    CHECK(made::saved(file) == exported(R"({"name": "a", "keys": [)" + key(0, 1, 1) + ", " + key(1, 4, 0) +
                                        ", " + key(2, 1, 1) + "]}"));
    CHECK(made::opened(exported(R"({"name": "a", "keys": [)" + key(7, 1, 1) + "]}")).level->unread.size() ==
          1);
}

TEST_CASE("layers named like a hitbox are read, hidden or not, and are no art") {
    Opened file = made::opened(
        made::sprite({{made::layer("hit"), made::layer("Hurt Box", false), made::cel(0, 0, 0, {"xx"}),
                       made::cel(1, 10, 20, {".aaa..b", ".a.a..b", ".aaa..."})},
                      {}}));
    CHECK(made::shapes_on(file.scene, 0) == Shapes{Rect{11, 20, 3, 3}, Rect{16, 20, 1, 2}});
    CHECK(made::shapes_on(file.scene, 1).empty());
    CHECK(file.scene.flipbook()->tracks[0].kind == BoxKind::hurt);
    CHECK(FrameArt{file.level.get(), file.scene, nullptr}.opaque_bounds(0) == Bounds{{0, 0}, {2, 1}});
    CHECK(has(made::edit(file, [](Scene& scene) { scene.remove(0); }), "painted on a layer"));

    made::edit(file, [](Scene& scene) {
        Setup setup = scene.setup();
        setup.frames.box_layers = {{"hit", true}, {"Hurt Box", false}};
        scene.set_setup(setup);
    });
    CHECK(made::shapes_on(file.scene, 0) == Shapes{Rect{0, 0, 2, 1}});
    CHECK(read_scene({"setup", scene_json(without_shapes(file.scene))}).setup() == file.scene.setup());
}

TEST_CASE("tags are played in their directions") {
    const Opened file = made::opened(four_frames({made::tag("back", 1, 3, 1), made::tag("swing", 0, 3, 2)}));
    CHECK(file.scene.flipbook()->animations[0].frames == FrameList{3, 2, 1});
    CHECK(file.scene.flipbook()->animations[1].frames == FrameList{0, 1, 2, 3, 2, 1});
}

TEST_CASE("a sprite that is cut short or too large is refused, with the place") {
    const std::string whole =
        four_frames({made::layer("a"), made::cel(0, 0, 0, {"x"}), made::slice("box", {{0, 1, 1, 4, 4}})});
    for (std::size_t size = 6; size < whole.size(); ++size)
        CHECK(has(failure_of([&] { made::opened(whole.substr(0, size)); }), "at byte"));
    const std::string huge =
        made::chunk(0x2005, made::zeros(7) + made::number(2, 2) + made::zeros(7) + made::number(-1, 4));
    CHECK(has(failure_of([&] {
                  made::opened(four_frames({made::layer("a"), huge}));
              }),
              "limit of 128 megapixels"));
}

TEST_CASE("every frame of the real sprites has its expected boxes" * doctest::test_suite("real-levels")) {
    const std::string folder = GRAZE_REAL_LEVELS "/../sprites/";
    const MarkupFile expected("expected.json", read_file(folder + "expected.json"));
    const auto check = [&](const std::string& path, const MarkupNode& entries) {
        INFO(path);
        for (const MarkupRef& entry : MarkupRef{&expected, &entries}.items()) {
            Opened file = open_any(path);
            CHECK(write_back(*file.level, file.scene).texts.empty());
            const Flipbook& book = *file.scene.flipbook();
            auto frame = static_cast<std::uint32_t>(entry.number("frame"));
            if (const Animation* animation = find_animation(book, entry.text("animation"))) {
                for (std::size_t step = 0; step < animation->frames.size(); ++step) {
                    if (start_of(book, *animation, step) <= entry.number("time"))
                        frame = animation->frames[step];
                }
            }
            if (entry["ms"]) CHECK(book.frames[frame].seconds == entry.number("ms") / 1000);
            CHECK(book.frames[frame].boxes.size() == entry["boxes"].items().size());
            for (const MarkupRef& box : entry["boxes"].items()) {
                const std::vector<MarkupRef> sides = box["bounds"].items();
                CHECK(std::ranges::any_of(book.frames[frame].boxes, [&](const FrameBox& own) {
                    const Bounds found = bounds(own.shape);
                    const Item& item = book.tracks[own.track].item;
                    const std::string& name =
                        book.has_rest_pose ? file.level->objects[item.origin.index].id : item.name;
                    return name == box.text("name") &&
                           length(found.min - Vec2{sides[0].number(), sides[1].number()}) <= 0.05 &&
                           length(found.max - Vec2{sides[2].number(), sides[3].number()}) <= 0.05;
                }));
            }
        }
    };
    for (const MarkupNode& entries : expected.root.children) {
        if (!entries.key.ends_with(".air")) check(folder + entries.key, entries);
        if (entries.key.ends_with("complex.aseprite"))
            check(GRAZE_REAL_LEVELS "/aseprite-test-data/complex.aseprite.json", entries);
    }
}
