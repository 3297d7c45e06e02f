#include "document/recovery.hpp"
#include "features/frames/timeline_commands.hpp"
#include "scene/posing.hpp"
#include "simulated_user.hpp"

using namespace graze;

TEST_CASE("a fighter's boxes are edited frame by frame, with undo, and saved") {
    const TempFolder folder;
    SimulatedUser user({}, {}, folder.path());
    Workbench& workbench = user.workbench;
    run_action(workbench, "sample-character");
    const std::string original = folder.read("fighter.aseprite");
    const auto hurtbox_on = [&](std::uint32_t frame) {
        return *user.scene().flipbook()->frames[frame].box(0);
    };
    CHECK(count_frame_faults(workbench) == 3);

    user.key(Key::right, with_ctrl);
    user.key(Key::right, {.ctrl = true, .shift = true});
    CHECK_FALSE(workbench.document.is_modified());
    choose_row(workbench, 0);
    user.key(Key::right);
    CHECK(hurtbox_on(0) == Shape(Rect{34, 12, 14, 40}));
    CHECK(hurtbox_on(1) == Shape(Rect{35, 12, 14, 40}));
    CHECK(hurtbox_on(2) == Shape(Rect{35, 12, 14, 40}));
    CHECK(hurtbox_on(3) == Shape(Rect{34, 12, 14, 40}));

    Recovery recovery(folder / "lost");
    recovery.update(workbench.document, true);
    recovery = Recovery(folder / "lost");
    const std::optional<RecoveryCopy> lost = recovery.find_lost_work({});
    CHECK((lost && lost->read().scene().flipbook()->frames == user.scene().flipbook()->frames));

    user.key('S', with_ctrl);
    CHECK(folder.read("fighter.aseprite").size() == original.size() + 40);
    user.key(Key::down, with_ctrl);
    user.key('Z', with_ctrl);
    CHECK(shown_frame(user.scene()) == 2);
    user.key('S', with_ctrl);
    CHECK(folder.read("fighter.aseprite") == original);

    user.key(Key::enter, with_shift);
    tick(workbench, 0);
    tick(workbench, 0.31);
    CHECK(shown_frame(user.scene()) == 0);
}
