#include <algorithm>
#include <cmath>

#include "formats/scene_file.hpp"
#include "frames/box_edits.hpp"
#include "frames/frame_data.hpp"
#include "frames/frame_findings.hpp"
#include "frames/sheet_cutting.hpp"
#include "frames/spar.hpp"
#include "lint/lint.hpp"
#include "sprite_maker.hpp"

using namespace graze;

namespace {

/// A block of art from (28, 20) to (36, 40) on each of four frames, about an axis at 32.
Opened fighter(std::vector<std::string> first) {
    const std::string body = made::cel(0, 28, 20, std::vector<std::string>(20, "xxxxxxxx"));
    first.insert(first.begin(), {made::layer("art"), body});
    return made::opened(made::sprite({first, {body}, {body}, {body}}));
}

std::string whole_body(const std::string& name) { return made::slice(name, {{0, 28, 20, 8, 20}}); }

std::string rules_of(const Opened& file) {
    ArtBounds known;
    std::string rules;
    for (const FrameFinding& each : check_frames({file.level.get(), file.scene, nullptr}, known).findings)
        rules.append(each.lint.rule)
            .append(each.lint.severity == Severity::note ? "?" : "")
            .append(each.at ? std::to_string(each.at->step) : "")
            .append(" ");
    return rules;
}

}  // namespace

TEST_CASE("each slip is found on its frame, and sound boxes have none") {
    const std::string hurt = whole_body("hurtbox");
    CHECK(rules_of(fighter({hurt, whole_body("pushbox"),
                            made::slice("hitbox", {{1, 36, 22, 9, 4}, {2, 38, 24, 9, 4}})}))
              .empty());
    CHECK(rules_of(fighter({made::slice("hitbox", {{1, 36, 22, 9, 4}}), made::tag("jab", 0, 1),
                            made::tag("walk", 2, 3)})) == "stays-on?0 ");
    CHECK(rules_of(fighter({whole_body("Slice 1")})) == "unchecked ");

    const std::string blinks =
        made::slice("hurtbox", {{0, 28, 20, 8, 20}, {2, 0, 0, 0, 0}, {3, 28, 20, 8, 20}});
    CHECK(rules_of(fighter({blinks})) == "no-hurtbox2 ");
    CHECK(rules_of(fighter({blinks, made::tag("DodgeRoll", 0, 3)})) == "no-hurtbox?2 ");

    CHECK(rules_of(fighter({hurt, made::slice("hitbox", {{3, 39, 22, 9, 4}})})).empty());
    CHECK(rules_of(fighter({hurt, made::slice("hitbox", {{3, 45, 22, 9, 4}})})) == "off-art3 ");

    CHECK(rules_of(fighter({made::slice("pushbox", {{0, 28, 20, 8, 20}, {1, 28, 30, 8, 10}})})).empty());
    CHECK(rules_of(fighter({made::slice("pushbox", {{0, 28, 20, 8, 20}, {3, 28, 20, 8, 10}})})) ==
          "feet-move3 ");
}

TEST_CASE("a hitbox skips only where a target fits its gap") {
    const auto skips = [](int second_x) {
        return has(rules_of(fighter({whole_body("hurtbox"),
                                     made::slice("hitbox", {{0, 36, 22, 4, 4}, {1, second_x, 22, 4, 4}})})),
                   "skips0");
    };
    CHECK_FALSE(skips(47));
    CHECK(skips(49));
    // From one side of the body to the other.
    CHECK_FALSE(skips(23));
}

TEST_CASE("an attack connects from as far as its box reaches, and a touch is no hit") {
    // The fist ends 14 from the axis, and the target's front is 4 from its own.
    const Opened file = fighter({whole_body("hurtbox"), whole_body("pushbox"),
                                 made::slice("hitbox", {{1, 40, 22, 6, 4}, {3, 0, 0, 0, 0}})});
    const FrameArt art{file.level.get(), file.scene, nullptr};
    const Animation& attack = file.scene.flipbook()->animations[0];
    const SparTarget target = spar_target(art, Playhead());
    CHECK(frame_data_text(file.scene, attack) == "startup 6, active 12, recovery 6");

    const SparResult near = spar(art, attack, target, {17.5});
    CHECK(near.spans == std::vector<DistanceSpan>{{4, 18}});
    CHECK(near.point_blank == 8);
    CHECK(spar_summary(file.scene, attack, target, {17.5}, near) ==
          "It connects on frames 1, 2, with 0.5 to spare.");
    CHECK_FALSE(spar(art, attack, target, {18}).steps[1].connects);
    CHECK(spar(art, attack, target, {10, 18}).spans.empty());

    // A ball of radius 5, whose centre is 3 above the fist's top, is first met at its corner: 4 away.
    const SparTarget ball{{Circle{0, -21, 5}}, {}, {}, 1};
    CHECK(spar(art, attack, ball, {}).spans == std::vector<DistanceSpan>{{4, 18}});
}

TEST_CASE("a box is mirrored about the axis, and fitted to the pixels") {
    const Opened file = fighter({made::slice("hitbox", {{0, 34, 10, 10, 14}})});
    Flipbook book = *file.scene.flipbook();
    const FrameArt art{file.level.get(), file.scene, nullptr};
    mirror_boxes(book, 0, {0});
    fit_boxes(book, 0, {1}, art, FitTo::whole_frame);
    fit_boxes(book, 0, {2}, art, FitTo::pixels_inside);
    CHECK(*book.frames[0].box(0) == Shape(Rect{20, 10, 10, 14}));
    CHECK(*book.frames[1].box(0) == Shape(Rect{28, 20, 8, 20}));
    CHECK(*book.frames[2].box(0) == Shape(Rect{34, 20, 2, 4}));
}

TEST_CASE("a sheet is cut between its drawings, and a scene keeps its frames") {
    Picture sheet{48, 40, std::vector<std::uint32_t>(std::size_t{48} * 40)};
    for (const int cell : {0, 1, 2, 3, 4}) {
        for (int pixel = 0; pixel < 12 * 16; ++pixel)
            sheet.pixels.at((cell / 3 * 20 + 2 + pixel / 12) * 48 + cell % 3 * 16 + 2 + pixel % 12) =
                0xFFFFFFFF;
    }
    const SheetCut cut = guess_cut(sheet);
    CHECK(cut == SheetCut{{16, 20}, {}, {}, 3});

    Scene scene;
    CHECK(has(scene_json(scene), "\"graze\": 1"));
    scene.add({Circle{24, 30, 3}, "hurtbox"});
    REQUIRE(cut_sheet(scene, sheet, cut).empty());
    const Scene again = read_scene({"sheet", scene_json(scene)});
    CHECK(has(scene_json(scene), "\"graze\": 2"));
    CHECK(scene_json(again) == scene_json(scene));
    CHECK(again.flipbook()->animations[1].frames == FrameList{3, 4});
    CHECK(made::shapes_on(again, 4) == std::vector<Shape>{Circle{8, 10, 3}});
    CHECK(made::shapes_on(again, 3).empty());
}

TEST_CASE("a sprite of format version 2 opens, and in version 1 the key is the user's own") {
    const Scene scene = load_scene(GRAZE_TEST_DATA "/sprite-2.graze.json");
    CHECK(scene.flipbook()->animations[0].name == "jab");
    CHECK(scene.flipbook()->frames[1].seconds == 0.05);
    CHECK(made::shapes_on(scene, 1) == std::vector<Shape>{Rect{10, 4, 12, 28}, Circle{26, 12, 4}});
    CHECK(kind_of(scene.flipbook()->tracks[1], scene.setup()) == BoxKind::hit);
    CHECK(read_scene({"old", R"({"graze": 1, "sprite": 7, "shapes": []})"}).flipbook() == nullptr);
}

TEST_CASE("a character needs no terrain, unless a layer looks like some") {
    const Opened file = fighter({whole_body("hurtbox")});
    CHECK(lint(file.scene).empty());
    LevelNotes notes;
    notes.likely_layers = {"Main"};
    CHECK(lint(file.scene, notes).at(0).rule == "unchecked");
}
