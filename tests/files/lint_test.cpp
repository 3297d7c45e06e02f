#include "lint/lint.hpp"

#include "formats/scene_file.hpp"
#include "levels/open.hpp"
#include "scene/role_words.hpp"
#include "scene/roles.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

Scene scene_with(const std::vector<Item>& items, const LintOptions& options = {}) {
    Scene scene;
    for (const Item& item : items) scene.add(item);
    scene.set_setup({.lint = options});
    return scene;
}

std::string rules_in(const Scene& scene) {
    std::string rules;
    for (const LintFinding& finding : lint(scene))
        rules.append(rules.empty() ? "" : " ").append(finding.rule);
    return rules;
}

std::string rules_among(const std::vector<Shape>& shapes, const LintOptions& options = {}) {
    std::vector<Item> items;
    items.reserve(shapes.size());
    for (const Shape& shape : shapes) items.push_back({shape});
    return rules_in(scene_with(items, options));
}

std::optional<bool> sounds_solid(std::string_view name) {
    const std::optional<Sense> sense = sense_of(name);
    return sense ? std::optional(is_solid(*sense)) : std::nullopt;
}

const Rect slab{0, 0, 32, 16};

}  // namespace

TEST_CASE("each rule finds its fault") {
    CHECK(rules_among({slab, Rect{32.5, 0, 32, 16}}) == "gap");
    CHECK(rules_among({slab, Rect{32, 0.25, 32, 16}}) == "step");
    CHECK(rules_among({slab, Polygon{{{32, -0.5}, {64, -16}, {64, 16}, {32, 16}}}}) == "step");
    CHECK(rules_among({slab, Rect{29, 0, 32, 16}}) == "overlap");
    CHECK(rules_among({slab, Polygon{{{32, 0}, {0, 0}, {0, 16}, {32, 16}}}}) == "duplicate");
    CHECK(rules_among({slab, Circle{8, 8, 8}}) == "buried");
    CHECK(rules_among({Rect{0, 0, 0, 16}, Circle{40, 0, 0}, Polygon{{{50, 0}, {60, 0}, {70, 0}}}}) ==
          "degenerate degenerate degenerate");
    CHECK(rules_among({Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}}) == "self-crossing");
    CHECK(rules_among({slab, Rect{34, 0, 32, 16}}, {.min_gap = 3}) == "gap");
}

TEST_CASE("what a designer meant is no finding") {
    CHECK(rules_among({slab, Rect{32, 0, 32, 16}, Rect{65, 0, 32, 16}, Rect{97, -1, 32, 16}}).empty());
    CHECK(rules_among({Rect{0.1, 0.3, 0.7, 5}, Rect{0.8, 0.1 + 0.2, 0.3, 5}, Rect{1.1, 0.3, 5, 5}}).empty());
    // A crack that is filled, and a seam inside a wall.
    CHECK(rules_among({slab, Rect{32, 0, 0.5, 16}, Rect{32.5, 0, 32, 16}}).empty());
    CHECK(rules_among({slab, Rect{32, 0.5, 32, 16}, Rect{0, -16, 32, 16}, Rect{32, -16, 32, 16.5}}).empty());
    CHECK(rules_in(scene_with({{slab},
                               {Point{4, 4}},
                               {Rect{2, 2, 4, 4}, "playerSpawn"},
                               {Rect{8, -8, 8, 16}, "a", "Triggers"},
                               {Rect{9, 9, 0, 0}, "checkpoint 2"}}))
              .empty());
    CHECK(sounds_solid("wall_trigger") == false);
    CHECK(sounds_solid("WALLS") == true);
    CHECK(sounds_solid("background") == false);
}

TEST_CASE("an actor finds tight passages and thin walls") {
    CHECK(rules_among({slab, Rect{0, -30, 32, 16}}, {.actor = "12x16"}) == "tight");
    CHECK(rules_among({slab, Rect{0, -32, 32, 16}}, {.actor = "12x16"}).empty());
    // A wall 4 thick and an actor 8 wide overlap for 12 units, which is 720 a second.
    CHECK(rules_among({Rect{0, 0, 4, 200}}, {.actor = "8x8", .speed = 730}) == "thin");
    CHECK(rules_among({Rect{0, 0, 4, 200}}, {.actor = "8x8", .speed = 710}).empty());
    CHECK(rules_among({Rect{0, 0, 4, 200}, Rect{4, 0, 4, 200}}, {.actor = "8x8", .speed = 730}).empty());
    CHECK(has(failure_of([] { (void)rules_among({slab}, {.actor = "nobody"}); }),
              "neither a shape's name nor a size"));
}

TEST_CASE("the sample level has three faults and two notes, and each fix mends one") {
    Scene scene = open_any(GRAZE_ASSETS "/meadow.tmx").scene;
    CHECK(rules_in(scene) == "gap duplicate step overlap buried");
    for (std::size_t left = 5; left > 1; --left) {
        const std::vector<LintFinding> found = lint(scene);
        REQUIRE(found.size() == left);
        CHECK((found.front().severity == Severity::fault) == (left > 2));
        found.front().fix.value_or(LintFinding::Fix{}).apply(scene);
    }
    // A buried solid may be there for when a wall is broken.
    CHECK(rules_in(scene) == "buried");
    CHECK(!lint(scene).at(0).fix.has_value());
}

TEST_CASE("a slip between shapes that are not rects is mended by rounding, or else by a move") {
    const auto fixed = [](const std::vector<Item>& items) {
        Scene scene = scene_with(items);
        const std::vector<LintFinding> found = lint(scene);
        REQUIRE(!found.empty());
        found.front().fix.value_or(LintFinding::Fix{}).apply(scene);
        return scene.at(1).shape;
    };
    const Polygon ramp{{{0, 16}, {32, 0}, {32, 16}}};
    const Polygon slipped{{{32.2, 0.1}, {64, 16}, {32.3, 16}}};
    CHECK(fixed({{ramp}, {slipped}}) == Shape(Polygon{{{32, 0}, {64, 16}, {32, 16}}}));
    // Rounding would leave a gap of 1.
    CHECK(fixed({{ramp}, {Circle{36.75, 8, 4}}}) == Shape(Circle{36, 8, 4}));
    CHECK(fixed({{ramp}, {.shape = slipped, .locked = true}}) == Shape(slipped));
    // Its far side is against a wall.
    const Item wall{.shape = Polygon{{{40.75, 0}, {60, 0}, {40.75, 16}}}, .locked = true};
    CHECK(fixed({{ramp}, {Circle{36.75, 8, 4}}, wall}) == Shape(Circle{36.75, 8, 4}));
}

TEST_CASE("an ignored finding stays ignored through a file, and layers that are apart have none") {
    Scene scene = scene_with({{Point{}}, {slab, "", "a"}, {Rect{29, 0, 32, 16}, "", "b"}});
    Setup setup;
    setup.set_ignored(lint(scene).at(0).key, true);
    setup.set_layer({"a", 0x102030, true});
    scene.set_setup(setup);
    scene.remove(0);
    const Scene again = read_scene({"saved", scene_json(scene)});
    CHECK(again.setup() == setup);
    CHECK(lint(again).empty());
    scene.set_setup({.apart = {{"a", "b"}}});
    CHECK(lint(scene).empty());
}

TEST_CASE("keys tell apart levels, and places that are close together far from the origin") {
    const Scene scene = scene_with({{Rect{100000.25, -0.0, 0, 0}, "dot"}, {Rect{100000.26, 0, 0, 0}, "dot"}});
    const std::vector<LintFinding> found = lint(scene, {"Cave"});
    REQUIRE(found.size() == 2);
    CHECK(found[0].key == "degenerate | dot at 100000.25,0 | in Cave");
    CHECK(lint(scene)[1].key == "degenerate | dot at 100000.26,0");
}

TEST_CASE("findings that follow edits equal those made afresh") {
    Dice dice(71);
    Scene scene = scene_with({}, {.actor = "3x3"});
    ContactSet set;
    Linter linter;
    for (int step = 0; step < 150; ++step) {
        const Shape shape = Rect{dice.whole(0, 80) * 0.5, dice.whole(0, 30) * 0.5, 1.0 * dice.whole(0, 8),
                                 1.0 * dice.whole(2, 6)};
        const ShapeId id = scene.size() < 12 ? scene.add({shape}) : scene.ids()[dice.whole(0, 11)];
        if (set.contains(id)) set.remove(id);
        step % 5 == 4 ? scene.remove(id) : (scene.set_shape(id, shape), set.add(id, shape));
        linter.follow(scene, set);
        linter.work(set, 1000);
        const auto text_of = [](const LintFinding& each) {
            return each.key + each.message + std::to_string(each.places);
        };
        std::vector<std::string> followed;
        for (const FindingList::Row& row : linter.findings()) followed.push_back(text_of(*row.finding));
        std::vector<std::string> afresh;
        for (const LintFinding& each : lint(scene)) afresh.push_back(text_of(each));
        REQUIRE(followed == afresh);
    }
}

TEST_CASE("the list folds findings by key, and hides the overlaps of a shape while it is buried") {
    FindingList list;
    const auto listed = [&] {
        std::string text;
        for (const FindingList::Row& row : list.rows())
            text += row.finding->key + std::to_string(row.finding->shapes[0]) + "x" +
                    std::to_string(row.finding->places) + " ";
        return text;
    };
    list.set(5, {{.rule = "gap", .shapes = {5, 6}, .key = "g"}});
    list.set(1, {{.rule = "overlap", .shapes = {1, 3}, .key = "o"},
                 {.rule = "gap", .shapes = {1, 2}, .key = "g"}});
    CHECK(listed() == "o1x1 g1x2 ");
    list.set(3, {{.rule = "buried", .shapes = {3, 4}, .key = "b"}});
    CHECK(listed() == "g1x2 b3x1 ");
    list.set(3, {});
    CHECK(listed() == "o1x1 g1x2 ");
    list.set(1, {});
    CHECK(listed() == "g5x1 ");
}

TEST_CASE("a pile of triggers hides no finding") {
    const std::vector<Item> pile(70, Item{slab, "", "triggers"});
    std::vector<Item> items = pile;
    items.insert(items.end(), {Item{slab}, Item{Rect{32.5, 0, 32, 16}}});
    items.insert(items.end(), pile.begin(), pile.end());
    CHECK(rules_in(scene_with(items)) == "gap");
}

TEST_CASE("compound names tell solids from triggers") {
    for (const char* name : {"Collision Areas", "solid_regions", "PlayerBlockers", "mapcollision"})
        CHECK_MESSAGE(sounds_solid(name) == true, name);
    for (const char* name : {"killzone", "UIArea", "NPCs", "NPCSpawn", "collision trigger", "floor zone"})
        CHECK_MESSAGE(sounds_solid(name) == false, name);
}
