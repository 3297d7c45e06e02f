#include "formats/scene_file.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "lint/fix_all.hpp"
#include "lint/lint.hpp"
#include "motion/walker.hpp"
#include "scene/contacts.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

Scene scene_from(const std::vector<Item>& items) {
    Scene scene;
    for (const Item& item : items) scene.add(item);
    return scene;
}

/// Notes are in brackets.
std::string verdicts_on(const std::vector<Item>& items) {
    std::string all;
    for (const LintFinding& each : lint(scene_from(items)))
        all +=
            (all.empty() ? "" : " ") +
            (each.severity == Severity::note ? "(" + std::string(each.rule) + ")" : std::string(each.rule));
    return all;
}

Item one_way(const Shape& shape) { return {.shape = shape, .role = Role::one_way}; }

const Item first_floor{Rect{0, 0, 32, 16}};

TEST_CASE("only what changes play, or is plainly a slip, is a fault") {
    CHECK(verdicts_on({first_floor, {Rect{29, 0, 32, 16}}}) == "(overlap)");
    CHECK(verdicts_on({first_floor, {Rect{4, 4, 4, 4}}}) == "(buried)");
    CHECK(verdicts_on({first_floor, first_floor}) == "duplicate");
    CHECK(verdicts_on({first_floor, {first_floor.shape, "", "other"}}) == "(duplicate)");
    // A crack in a floor, a wall that misses the grid, and a post that was traced by hand.
    CHECK(verdicts_on({{Rect{0.3, 0.3, 32, 16}}, {Rect{32.7, 0.3, 32, 16}}}) == "gap");
    CHECK(verdicts_on({first_floor, {Rect{32.5, -40, 8, 56}}}) == "gap");
    CHECK(verdicts_on({{Rect{0.3, 0.3, 32, 16}}, {Rect{8.2, -20.4, 8, 20.3}}}) == "(gap)");
    CHECK(verdicts_on({first_floor, {Circle{16, -4.5, 4}}}) == "(gap)");
    CHECK(verdicts_on({first_floor, {Rect{32, 0.5, 4, 60}}}) == "(step)");
    // Sealed at both ends.
    CHECK(
        verdicts_on({first_floor, {Rect{32.5, 0, 32, 16}}, {Rect{0, -8, 64.5, 8}}, {Rect{0, 16, 64.5, 8}}}) ==
        "(gap)");
}

TEST_CASE("of a one-way shape only the top is checked") {
    CHECK(verdicts_on({first_floor, one_way(Rect{32.5, 0, 32, 4})}) == "gap");
    CHECK(verdicts_on({first_floor, one_way(Rect{32, -0.5, 32, 4})}) == "step");
    CHECK(verdicts_on({first_floor, one_way(Rect{28, 8, 32, 4}), one_way(Rect{0, -4.5, 32, 4})}).empty());
    Scene scene = scene_from({first_floor, one_way(Rect{0, -16, 32, 4})});
    scene.set_setup({.lint = {.actor = "12x16"}});
    CHECK(lint(scene).empty());
}

TEST_CASE("a one-way shape stops only a move down onto its top") {
    const ContactSet set = contacts_of(scene_from({{Rect{0, 0, 32, 4}}}));
    const auto stop_of = [&](Vec2 from, Vec2 move, double down = 1) {
        const auto met = encounters(
            Rect{from.x, from.y, 8, 8}, move, set, [](ShapeId) { return Obstacle(true, true); }, 9, down);
        return met.empty() ? -1 : met[0].block.value_or(Impact{-1}).time;
    };
    CHECK(stop_of({4, -18}, {0, 20}) == 0.5);
    CHECK(stop_of({4, -8}, {3, 3}) == 0);
    CHECK(stop_of({4, 14}, {0, -40}) == -1);
    CHECK(stop_of({-20, -2}, {60, 1}) == -1);
    CHECK(stop_of({4, -7}, {0, 20}) == -1);
    CHECK(stop_of({4, 14}, {0, -20}, -1) == 0.5);
}

TEST_CASE("a walker jumps up through a one-way shape, and stands on it") {
    const ContactSet set = contacts_of(scene_from({{Rect{-50, 0, 100, 8}}, {Rect{-50, -15.1, 100, 2}}}));
    for (const bool naive : {false, true}) {
        Walker walker(Rect{0, -10, 10, 10}, 10);
        for (int frame = 0; frame < 120; ++frame)
            walker.step({{0, frame == 5 ? -1.0 : 0.0}, true, naive}, set,
                        [](ShapeId id) { return Obstacle(true, id == 1); });
        CHECK(bounds(walker.shape()).max.y == doctest::Approx(-15.1));
    }
}

TEST_CASE("a step beside a sloped polyline is mended once") {
    Scene scene = scene_from({{Rect{0, 176, 64, 16}}, {Polyline{{{62.7, 175.6}, {131, 149.3}}}}});
    REQUIRE(lint(scene).back().rule == "step");
    lint(scene).back().fix.value_or(LintFinding::Fix{}).apply(scene);
    CHECK(lint(scene).empty());
}

TEST_CASE("every fix ends its finding, writes short numbers and deletes only a copy") {
    Dice dice(13);
    std::size_t fixes = 0;
    for (int round = 0; round < 60; ++round) {
        const auto near = [&](double whole) {
            const double stray = dice.whole(-7, 7) / 8.0;
            return whole + stray * dice.whole(0, 1);
        };
        Scene scene;
        for (const double left : {0, 32, 64, 96}) {
            const Vec2 start{near(left), near(0)};
            scene.add({dice.whole(0, 2) > 0 ? Shape(Rect{start.x, start.y, near(32), 16})
                                            : Polyline{{start, {near(left + 32), near(0)}}}});
        }
        for (const LintFinding& finding : lint(scene)) {
            if (!finding.fix) continue;
            ++fixes;
            Scene fixed = scene;
            finding.fix->apply(fixed);
            CHECK(fixed.size() == scene.size());
            for (const LintFinding& left : lint(fixed))
                CHECK(!(left.rule == finding.rule && left.shapes == finding.shapes));
            const std::string text = scene_json(fixed);
            for (std::size_t dot = text.find('.'); dot != std::string::npos; dot = text.find('.', dot + 1))
                CHECK_MESSAGE(text.find_first_not_of("0123456789", dot + 1) - dot <= 7, text);
        }
    }
    CHECK(fixes > 60);
}

TEST_CASE("Fix all mends the faults, and leaves the notes") {
    Opened opened = open_any(GRAZE_ASSETS "/meadow.tmx");
    const FixAllResult result =
        fix_all(opened.scene, opened.level->notes(),
                [&](const Scene& before, Scene& after) { spread_tile_edits(*opened.level, before, after); });
    CHECK(result.fixed == 3);
    CHECK(result.left == 0);
    CHECK(lint(opened.scene).size() == 2);

    Scene row;
    for (int index = 0; index < 40; ++index) row.add({Rect{16.0 * index, 0, 15.5, 16}});
    CHECK(fix_all(row).fixed == 39);
}

}  // namespace
}  // namespace graze
