#include <algorithm>

#include "lint/lint.hpp"
#include "support/support.hpp"

using namespace graze;

TEST_CASE("a pile's findings are listed as one, and hide none beside it") {
    Dice dice(9);
    Scene scene;
    for (int index = 0; index < 600; ++index)
        scene.add({Rect{dice.real(0, 8), dice.real(0, 8), 16, 16}, "crate " + std::to_string(index)});
    scene.add({Rect{100, 0, 16, 16}, "west"});
    scene.add({Rect{116.5, 0, 16, 16}, "east"});
    const std::vector<LintFinding> found = lint(scene);
    REQUIRE(found.size() == 2);
    CHECK(found[0].rule == "pile");
    CHECK(found[0].places == 600);
    CHECK(found[1].rule == "gap");
}

TEST_CASE("a huge actor is still too wide for the way between two masses of blocks") {
    Scene scene;
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 20; ++column)
            scene.add({Rect{4.0 * column + (column < 10 ? 0 : 300), 4.0 * row, 4, 4}, "block"});
    }
    Setup setup;
    setup.lint.actor = "400x400";
    scene.set_setup(setup);
    const std::vector<LintFinding> found = lint(scene);
    CHECK(std::ranges::count(found, "tight", &LintFinding::rule) >= 20);
    CHECK(std::ranges::all_of(found, [](const LintFinding& each) { return each.places == 1; }));
}
