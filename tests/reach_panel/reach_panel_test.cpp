#include "app/simulated_user.hpp"
#include "features/files/open_commands.hpp"
#include "features/levels/finding_commands.hpp"
#include "features/motion/reach/reach_commands.hpp"
#include "levels/open.hpp"

using namespace graze;

namespace {

/// A sample level, copied, opened and searched.
struct ReachUser : SimulatedUser {
    ReachUser(const TempFolder& home, std::string_view sample)
        : SimulatedUser({}, home / "recovery", home.path()) {
        open_sample_level(workbench, sample);
        wait();
    }

    ReachFeature& reach() { return workbench.feature<ReachFeature>(); }
    void wait() {
        do {
            advance_reach(workbench, 0);
        } while (reach().job && (reach().job->poll(std::chrono::seconds(1)), true));
        while (advance_lint(workbench)) {
        }
    }
    ShapeId id_of(std::string_view name) {
        const Ids ids = scene().ids();
        return *std::ranges::find(ids, name,
                                  [&](ShapeId id) { return std::string_view(scene().at(id).name); });
    }
    std::vector<std::string_view> faults() {
        std::vector<std::string_view> rules;
        for (const ReachFinding& finding : reach().answer->findings) {
            if (finding.is_fault()) rules.push_back(finding.rule);
        }
        return rules;
    }
};

using ReachRules = std::vector<std::string_view>;

const PlayerField& jump_field() { return *std::ranges::find(player_fields(), "jump", &PlayerField::key); }

}  // namespace

TEST_CASE("the sample has a coin out of reach, a leak and a trap, and the answer follows a drag") {
    const TempFolder home;
    ReachUser user(home, "meadow-cliffs.tmx");
    CHECK(user.workbench.view.shows_column_tab(reach_panel));
    CHECK(user.faults() == ReachRules{"unreachable", "leak", "trap"});

    const Vec2 plank = centre_of(bounds(user.shape(user.id_of("high plank"))));
    const Shape other_plank = user.shape(user.id_of("low plank"));
    user.press(plank);
    user.move(plank - Vec2{0, 8});
    user.wait();
    CHECK(user.shape(user.id_of("low plank")) == other_plank);
    CHECK(user.faults() == ReachRules{"leak", "trap"});
    user.key(Key::escape);
    user.wait();
    CHECK(user.faults().size() == 3);
}

TEST_CASE("a drag of a slider is one undo step, and the player is saved for the whole project") {
    const TempFolder home;
    ReachUser user(home, "meadow-cliffs.tmx");
    for (const double height : {60.0, 70.0}) slide_player_number(user.workbench, jump_field(), height);
    user.wait();
    CHECK(user.faults() == ReachRules{"leak"});
    drop_player_slider(user.workbench);
    set_player_number(user.workbench, jump_field(), "-3");
    CHECK(user.workbench.notice.is_warning);

    user.key('S', with_ctrl);
    CHECK(open_any(home / "meadow.tmx").scene.setup().player == PlayerPhysics{.jump = 70});
    user.key('Z', with_ctrl);
    CHECK(user.scene().setup().player == PlayerPhysics{.jump = 52});
    CHECK(user.workbench.document.undo_label().empty());
}

TEST_CASE("a click on a target gives its route, which play mode replays") {
    const TempFolder home;
    ReachUser user(home, "meadow-cliffs.tmx");
    const ShapeId goal = user.id_of("goal");
    user.click(centre_of(bounds(user.shape(goal))));
    user.wait();
    user.key('J');
    for (int frame = 0; frame < 200; ++frame) tick(user.workbench, 0.1);
    const PlayerRun run = user.reach().run.value_or(PlayerRun{user.reach().answer->report.course});
    CHECK(meets(translated(run.course.terrain->body(), run.state.at), user.shape(goal)));
    CHECK(!user.workbench.document.is_modified());

    user.key(Key::escape);
    user.key('W');
    user.workbench.input.hold(Key::right, true);
    tick(user.workbench, 0.0501);
    // Three frames at 120.
    CHECK(user.reach().run.value_or(run).state.at == run.course.start.at + Vec2{6, 0});
}

TEST_CASE("a crack where the player can never be is a note") {
    const TempFolder home;
    ReachUser user(home, "meadow.tmx");
    CHECK(count_findings(user.workbench).faults == 3);
    run_action(user.workbench, "set-up-player");
    // It cannot get to the walkway's step, but it crosses the bridge's crack.
    set_player_number(user.workbench, jump_field(), "10");
    user.wait();
    CHECK(count_findings(user.workbench).faults == 2);
    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    user.wait();
    CHECK(count_findings(user.workbench).faults == 3);
}

TEST_CASE("a click places the start, as one undo step") {
    const TempFolder home;
    ReachUser user(home, "meadow-cliffs.tmx");
    run_action(user.workbench, "place-start");
    user.click({232, 290});
    user.wait();
    CHECK(user.scene().setup().start == "232,290");
    // It is in the well now.
    CHECK(user.faults() == ReachRules(5, "unreachable"));
    user.key('Z', with_ctrl);
    CHECK(user.scene().setup().start.empty());
}

TEST_CASE("a scene of version 2 keeps its player") {
    const Setup setup = open_any(GRAZE_TEST_DATA "/formats/version-2-player.graze.json").scene.setup();
    CHECK(setup.player ==
          PlayerPhysics{"10x14", 110, 40, 800, 290, 700, 0.5, 400, 9, 0.1, 1, 3, 46, 50, true, true});
    CHECK(setup.start == "8,0");
}
