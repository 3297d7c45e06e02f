// These read other people's levels, which are not part of the project.

#include "levels/open.hpp"
#include "reach/courses.hpp"

namespace graze::test {
namespace {

ReachReport search_real_level(const std::string& path, const PlayerPhysics& player) {
    const Opened opened = open_any(GRAZE_REAL_LEVELS "/" + path);
    ReachReport report = ReachSearch().run(Stage{opened.scene, player, ""}.whole(),
                                           {opened.level->extent, opened.level->notes()});
    check_routes(report);
    return report;
}

TEST_CASE("in platformers that have been played through, all is in reach and nothing traps" *
          doctest::test_suite("real-levels")) {
    const std::vector<std::pair<std::string, PlayerPhysics>> games{
        {"melonjs/map/map2.json", {.actor = "35x90", .run = 240, .gravity = 2400, .launch = 900}},
        {"tiled/sticker-knight/map/sandbox.tmx",
         {.actor = "64x128", .run = 500, .jump = 260, .gravity = 2400}},
        {"bevy_ecs_tiled/demo_platformer/demo.tmx",
         {.actor = "60x100", .run = 600, .jump = 300, .gravity = 3000}},
        {"ldtk/Typical_2D_platformer_example.ldtk", {.actor = "12x22", .jump = 52}}};
    for (const auto& game : games) {
        CAPTURE(game.first);
        const ReachReport report = search_real_level(game.first, game.second);
        CHECK(report.graph.nodes().size() > 10);
        CHECK(report.traps.empty());
        for (const ReachReport::Target& target : report.targets) CHECK(target.route);
    }
}

}  // namespace
}  // namespace graze::test
