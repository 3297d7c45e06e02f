#include <random>
#include <set>

#include "base/progress.hpp"
#include "formats/scene_file.hpp"
#include "reach/courses.hpp"

namespace graze::test {
namespace {

Stage room() {
    Stage stage;
    stage.add(Rect{-200, 0, 400, 16});
    stage.walls(-200, 200);
    return stage;
}

std::vector<std::string_view> rules_in(const Stage& stage) {
    std::vector<std::string_view> rules;
    for (const ReachFinding& finding : findings_of(stage.search())) rules.push_back(finding.rule);
    return rules;
}
using Rules = std::vector<std::string_view>;

TEST_CASE("narrow ways are found wherever they lie") {
    for (const double shift : {0.0, 0.37, 3.1, 7.77}) {
        for (const double width : {12.3, 11.9}) {
            CAPTURE(shift);
            Stage down;
            down.add(Rect{-100, 0, 150 + shift, 100});
            down.add(Rect{50 + shift + width, 0, 100, 100});
            down.coin(56 + shift, 80);
            CHECK(down.reaches_all() == (width > 12));

            Stage up = room();
            up.add(Rect{-200, -90, 250 + shift, 60});
            up.add(Rect{50 + shift + width, -90, 200, 60});
            up.coin(56 + shift, -55);
            CHECK(up.reaches_all() == (width > 12));

            Stage between_spikes;
            between_spikes.add(Rect{-100, 0, 100, 8});
            between_spikes.add(Rect{-300, 200, 350 + shift, 8}, Role::hazard);
            between_spikes.add(Rect{50 + shift + width, 200, 400, 8}, Role::hazard);
            between_spikes.coin(56 + shift, 300);
            CHECK(between_spikes.reaches_all() == (width > 12));

            Stage slot;
            slot.add(Rect{-100, 0, 100, 8});
            slot.add(Rect{40, -100, 200, 300 + shift});
            slot.add(Rect{40, 204 + shift + width, 200, 100});
            slot.coin(150, 204 + shift + width);
            CHECK(slot.reaches_all() == (width > 12));
        }
    }
}

TEST_CASE("the player can jump out and back around an overhang") {
    Stage stage{.start = "-50,0"};
    stage.add(Rect{-100, 0, 100, 8});
    stage.add(Rect{-116, -200, 16, 208});
    stage.add(Rect{-100, -40, 105, 8});
    stage.coin(-90, -40);
    CHECK(stage.reaches_all());
}

TEST_CASE("one-way platforms, ladders and hazards count") {
    for (const Role role : {Role::solid, Role::one_way}) {
        Stage stage = room();
        stage.add(Rect{-200, -40, 400, 4}, role);
        stage.coin(0, -90);
        CHECK(stage.reaches_all() == (role == Role::one_way));
    }
    Stage tower = room();
    tower.add(Rect{-200, -300, 400, 4}, Role::one_way);
    tower.coin(-150, -300);
    CHECK(!tower.reaches_all());
    for (int tile = 0; tile < 17; ++tile) tower.add(Rect{100, -300.0 + 16 * tile, 16, 16}, Role::ladder);
    // It leads back down through the platform too, so the top is no trap.
    CHECK(rules_in(tower).empty());

    for (const double width : {60.0, 70.0}) {
        // Flush with the floor. The flight is 80 at most, less the body's 12.
        Stage lava = room();
        lava.add(Rect{30, 0, width, 16}, Role::hazard);
        lava.coin(190, 0);
        CHECK(lava.reaches_all() == (width == 60));
    }
}

TEST_CASE("a leak is a way out past a side, and a pit is none") {
    CHECK(rules_in(room()).empty());
    Stage pit;
    pit.add(Rect{-200, 0, 250, 16});
    pit.walls(-200, 200);
    CHECK(rules_in(pit).empty());
    CHECK(pit.search().pit);

    for (const double height : {47.0, 49.0}) {
        Stage low;
        low.add(Rect{-200, 0, 400, 16});
        low.add(Rect{-216, -100, 16, 116});
        low.add(Rect{200, -height, 16, height + 16});
        const ReachReport report = low.search();
        REQUIRE(report.leaks.size() == (height < 48 ? 1 : 0));
        if (height < 48) CHECK(report.leaks[0].at == Vec2{216, -47});
        low.player.closed_sides = true;
        CHECK(rules_in(low).empty());
    }

    Stage door;
    door.add(Rect{-200, 0, 416, 16});
    door.add(Rect{-216, -100, 16, 116});
    door.add(Rect{200, -100, 16, 70});
    CHECK(rules_in(door) == Rules{"leak"});
    door.add(Rect{200, -30, 16, 30}, Role::trigger, "Level Exit");
    CHECK(rules_in(door).empty());
}

TEST_CASE("a trap leads to neither the start nor a goal") {
    const auto with_wells = [](double depth) {
        Stage stage;
        stage.walls(-200, 200);
        for (const double x : {-200.0, -60.0, 100.0}) stage.add(Rect{x, 0, x == -60 ? 120.0 : 100.0, 200});
        for (const double x : {-100.0, 60.0}) stage.add(Rect{x, depth, 40, 100});
        return stage;
    };
    CHECK(rules_in(with_wells(47)).empty());
    Stage deep = with_wells(49);
    CHECK(rules_in(deep) == Rules{"trap", "trap"});
    deep.add(Rect{-90, 40, 8, 8}, Role::trigger, "goal");
    const ReachReport report = deep.search();
    REQUIRE(report.traps.size() == 1);
    CHECK(report.traps[0].at == Vec2{80, 49});

    Stage wedge{.start = "-150,0"};
    wedge.walls(-200, 200);
    wedge.add(Polygon{{{-200, 0}, {-41.3, 0}, {0.7, 150}, {43, 0}, {200, 0}, {200, 200}, {-200, 200}}});
    CHECK(rules_in(wedge) == Rules{"trap"});
}

TEST_CASE("hills, round rocks and round players raise no false trap") {
    std::mt19937 random(3);
    for (int trial = 0; trial < 4; ++trial) {
        Stage stage{.start = "20,-60"};
        stage.walls(0, 400);
        Polygon ground{{{400, 100}, {0, 100}}};
        for (int corner = 0; corner <= 10; ++corner)
            ground.points.push_back({40.0 * corner, static_cast<double>(random() % 300) / 10});
        stage.add(ground);
        stage.add(Circle{200, ground.points[7].y, 14});
        stage.coin(390, 0);
        if (trial % 2 == 1) {
            stage.add(Capsule{{0, -900}, {0, -894}, 5}, Role::spawn, "hero");
            stage.player.actor = "hero";
        }
        if (trial >= 2) stage.player.acceleration = 700;
        CAPTURE(trial);
        CHECK(rules_in(stage).empty());
    }
}

TEST_CASE("the spawn is the player's and not an enemy's, and one inside a solid is a finding") {
    Stage stage = room();
    stage.start = "";
    stage.add(Point{-50, 0}, Role::spawn, "enemy spawn");
    CHECK_THROWS_WITH_AS((void)stage.search(), doctest::Contains("no spawn"), Failure);
    const ShapeId own = stage.add(Rect{40, -16, 16, 16}, Role::spawn, "PlayerStart");
    CHECK(stage.search().course.start.at == Vec2{48, 0});
    stage.scene.set_shape(own, Rect{40, -13, 16, 16});
    CHECK(findings_of(stage.search()).at(0).message.starts_with("The player starts 3 inside a solid."));
    stage.add(Polygon{{{-100, -100}, {0, -60}, {150, -100}, {150, 80}, {-100, 80}}});
    CHECK(stage.search().course.start_fault == Course::StartFault::buried);
}

TEST_CASE("from above, the player goes through any door that it fits") {
    for (const double width : {12.4, 11.9}) {
        Stage stage{.player = {.top_down = true}, .start = "50,50"};
        stage.add(Polyline{{{0, 0}, {700, 0}, {700, 300}, {0, 300}, {0, 0}}});
        stage.add(Rect{0, 100, 533.3, 10});
        stage.add(Rect{533.3 + width, 100, 166.7 - width, 10});
        stage.add(Rect{300, 110, 10, 77.7});
        stage.add(Rect{300, 191.7 + width, 10, 108.3 - width});
        stage.coin(50, 250);
        CHECK(rules_in(stage) == (width > 12 ? Rules{} : Rules{"unreachable"}));
    }
    Stage slanted{.player = {.top_down = true}, .start = "20,30"};
    slanted.add(Polyline{{{300, 130}, {40, 0}, {0, 0}, {0, 40}, {20, 40}, {300, 180}}});
    slanted.coin(280, 160);
    CHECK(rules_in(slanted) == Rules{"leak"});
}

/// Tiles of 16, a fifth of them filled.
Stage random_tiles(std::mt19937& random, int columns, int rows, bool with_slopes_and_ladders = false) {
    Stage stage{.start = "8,0"};
    stage.walls(0, 16.0 * columns);
    stage.add(Rect{0, 0, 16.0 * columns, 16});
    for (int cell = 2; cell < columns * rows; ++cell) {
        const std::div_t place = std::div(cell, columns);
        const Rect tile{16.0 * place.rem, -16.0 * (place.quot + 1), 16, 16};
        const auto roll = random() % 100;
        if (roll < 18) stage.add(tile, roll < 13 ? Role::solid : roll < 15 ? Role::one_way : Role::hazard);
        if (with_slopes_and_ladders && roll >= 18 && roll < 24) {
            const Vec2 peak{tile.x + (roll % 2 == 0 ? 0 : 16), tile.y - (roll < 20 ? 14 : 0)};
            stage.add(Polygon{{{tile.x, tile.y + 16}, peak, {tile.x + 16, tile.y + 16}}},
                      roll == 23 ? Role::one_way : Role::solid);
        }
        if (with_slopes_and_ladders && roll == 24) stage.add(Rect{tile.x, tile.y - 32, 16, 48}, Role::ladder);
        if (roll >= 92) stage.coin(tile.x + 8, tile.y + 10);
    }
    return stage;
}

/// Random play that starts again and again from where it has been.
struct RandomPlay {
    std::set<ShapeId> touched;
    std::vector<PlayerState> visited;

    RandomPlay(const Course& course, const PlayerState& start, std::mt19937& random, int frames)
        : visited{start} {
        const auto tilt = [&] { return static_cast<double>(random() % 3) - 1; };
        PlayerState state = start;
        PlayerInput input;
        for (int frame = 0; frame < frames; ++frame) {
            if (random() % 12 == 0) input = {tilt(), tilt(), random() % 2 == 0};
            std::vector<ShapeId> now;
            state = step(course.motion, *course.terrain, state, input, &now);
            if (!state.is_hurt) touched.insert(now.begin(), now.end());
            if (state.is_hurt || frame % 200 == 0) state = visited[random() % visited.size()];
            if (frame % 20 == 0) visited.push_back(state);
        }
    }
};

TEST_CASE("whatever random play touches the search has found, and it gets out of no trap") {
    std::mt19937 random(7);
    const std::vector<PlayerPhysics> players{
        {},
        {.actor = "9x13"},
        {.actor = "11x14", .launch = 310, .top_fall = 300, .step_height = 4},
        {.short_hop = 10, .coyote = 0.1},
        {.jump = 30, .extra_jumps = 1},
        {.acceleration = 900},
        {.top_down = true}};
    for (std::size_t trial = 0; trial < 2 * players.size(); ++trial) {
        Stage stage = random_tiles(random, 16, 8, trial >= players.size());
        stage.player = players[trial % players.size()];
        stage.add(Rect{0, -160, 256, 16});
        const ReachReport report = stage.search();
        const RandomPlay play(report.course, report.course.start, random, 20'000);
        CAPTURE(trial);
        CHECK(play.visited.size() > 900);
        for (const ReachReport::Target& target : report.targets)
            CHECK((target.route || !play.touched.contains(target.id)));
        CHECK(std::ranges::count_if(play.visited, [&](const PlayerState& each) {
                  return !report.area->comes_near({each.at, each.at});
              }) == 0);
        for (const ReachReport::Spot& trap : report.traps) {
            const RandomPlay trapped(report.course, report.graph.nodes()[trap.route.node].arrival, random,
                                     5000);
            CHECK(std::ranges::none_of(
                trapped.visited, [](const PlayerState& each) { return each.at.y == 0 && each.at.x < 26; }));
        }
    }
}

TEST_CASE("after an edit, a search that keeps what it knew agrees with a new one, and does less") {
    std::mt19937 random(11);
    Stage stage = random_tiles(random, 120, 6);
    ReachSearch kept;
    std::size_t searched = 0;
    std::size_t afresh = 0;
    for (int edit = 0; edit < 10; ++edit) {
        const ShapeId id = stage.scene.ids()[3 + random() % (stage.scene.size() - 3)];
        stage.scene.set_shape(
            id, translated(stage.scene.at(id).shape, {static_cast<double>(random() % 21) - 10, -7.5}));
        const ReachReport quick = kept.run(stage.whole());
        const ReachReport fresh = ReachSearch().run(stage.whole());
        CHECK(quick.area->boxes() == fresh.area->boxes());
        CHECK(quick.graph.nodes().size() == fresh.graph.nodes().size());
        CHECK(quick.is_trapped == fresh.is_trapped);
        if (edit == 9) check_routes(quick);
        searched += edit > 0 ? quick.searched : 0;
        afresh += edit > 0 ? fresh.searched : 0;
    }
    CHECK(searched * 3 < afresh);
}

TEST_CASE("a cancelled search stops, and the next one is whole") {
    Stage stage = room();
    stage.coin(100, 0);
    ReachSearch search;
    {
        Progress progress{0, true};
        const ReportingTo reporting(progress);
        CHECK_THROWS_AS((void)search.run(stage.whole()), Failure);
    }
    CHECK(search.run(stage.whole()).targets.at(0).route);
}

TEST_CASE("a crack is out of the way only if the player can come to no part of it") {
    Stage stage = room();
    const std::vector<ShapeId> high{stage.add(Rect{0, -300, 50, 16}), stage.add(Rect{50.5, -300, 50, 16})};
    const std::vector<ShapeId> tall{stage.add(Rect{100, -300, 20, 260}),
                                    stage.add(Rect{120.5, -300, 20, 260})};
    const ReachReport report = stage.search();
    CHECK(is_out_of_the_way(*report.area, stage.scene, "gap", high));
    CHECK(!is_out_of_the_way(*report.area, stage.scene, "gap", tall));
    CHECK(!is_out_of_the_way(*report.area, stage.scene, "duplicate", high));
}

TEST_CASE("the player is saved with a scene, and a first-version key of that name stays the user's") {
    Stage stage{.player = {.actor = "hero", .launch = 310, .extra_jumps = 1, .top_down = true}};
    const std::string text = scene_json(stage.whole());
    CHECK(text.find("\"graze\": 2") != std::string::npos);
    CHECK(read_scene({"a", text}).setup() == stage.whole().setup());

    const Scene old = read_scene({"a", R"({"graze": 1, "setup": {"player": "mine"}, "shapes": []})"});
    CHECK(!old.setup().player);
    CHECK(scene_json(old).find(R"("player": "mine")") != std::string::npos);
    CHECK_THROWS_WITH_AS(
        (void)read_scene({"a", R"({"graze": 2, "setup": {"player": {"jmup": 3}}, "shapes": []})"}),
        doctest::Contains("no setting \"jmup\""), Failure);
}

TEST_CASE("another mover can stand between the two halves of a frame") {
    const PlayerMotion motion({});
    PlayerState state{.at = {0, -10}};
    double highest = 0;
    for (int frame = 0; frame < 90; ++frame) {
        const Intent intent = motion.wanted_move(state, {1, 0, frame == 30});
        state = motion.after_move(intent, Vec2{intent.move.x, std::min(intent.move.y, -state.at.y)});
        highest = std::min(highest, state.at.y);
    }
    CHECK(highest == doctest::Approx(-48));
    CHECK(state.at == Vec2{180, 0});
    CHECK(state.footing == Footing::ground);
}

}  // namespace
}  // namespace graze::test
