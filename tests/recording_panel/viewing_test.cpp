#include <fstream>

#include "app/simulated_user.hpp"
#include "features/recording/frame_commands.hpp"
#include "features/recording/recording_feature.hpp"
#include "formats/scene_file.hpp"
#include "recording/games.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

std::string walking_frames(int first, int last) {
    std::string lines;
    for (int frame = first; frame <= last; ++frame) {
        lines += fmt::format("{{\"frame\":{},\"shapes\":[{}{}]}}\n", frame,
                             box_json("player", {10.0 * frame, 0, 8, 8}, move_json({10, 0}) + R"(,"hp":3)"),
                             frame == 0 ? "," + box_json("floor", {0, 8, 900, 8}) : "");
    }
    return lines;
}

std::string inspected_names(const SimulatedUser& user) {
    const Inspection* pair = user.workbench.inspection();
    return pair == nullptr ? "" : user.scene().label(pair->a) + " / " + user.scene().label(pair->b);
}

}  // namespace

TEST_CASE("the sample opens on its first event, with the pair in the inspector, and its fix is clean") {
    const TempFolder folder;
    SimulatedUser user({}, {}, folder.path());
    run_action(user.workbench, "sample-recording");
    const Viewing& viewing = *viewing_of(user.workbench);
    CHECK(viewing.frame == 155);
    CHECK(inspected_names(user) == "player / tile 9,5");
    CHECK(window_title(user.workbench) == "seam_game.jsonl - Graze");
    user.key(']', with_shift);
    CHECK(inspected_names(user) == "player / tile 7,5");
    user.key('[');
    CHECK(viewing.frame == 258);
    user.key('P', with_shift);
    for (int frame = 0; frame < 11; ++frame) tick(user.workbench, 0.05);
    CHECK(viewing.frame == 288);

    run_action(user.workbench, "sample-recording-fixed");
    CHECK(is_clean(viewing_of(user.workbench)->replay));
    run_action(user.workbench, "new");
    CHECK(viewing_of(user.workbench) == nullptr);
}

TEST_CASE("the window keeps up with a running game until the user stops on a frame") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, folder.write("run.jsonl", ""));
    const auto append = [&](const std::string& text) {
        std::ofstream(folder / "run.jsonl", std::ios::app) << text;
        watch(user.workbench);
    };
    append(walking_frames(0, 80));
    CHECK(user.shape(0) == Shape{Rect{800, 0, 8, 8}});
    resize_canvas(user.workbench, {400, 300}, 1);
    tick(user.workbench, 0.01);
    CHECK(boxes_meet(user.workbench.camera.visible(), bounds(user.shape(0))));
    user.key('[');
    append(walking_frames(81, 85));
    CHECK(user.shape(0) == Shape{Rect{790, 0, 8, 8}});
    folder.write("run.jsonl", walking_frames(0, 2));
    watch(user.workbench);
    CHECK(user.shape(0) == Shape{Rect{20, 0, 8, 8}});
    CHECK_FALSE(user.workbench.document.is_modified());
}

TEST_CASE("a frame saves as a scene, and no work is dropped without a question") {
    const TempFolder folder;
    SimulatedUser user({{Circle{0, 0, 5}}});
    user.workbench.document.mark_modified();
    open_file(user.workbench, folder.write("run.jsonl", walking_frames(0, 5)));
    user.answer("Don't save");
    go_to_frame_number(user.workbench, "3");
    run_action(user.workbench, "save-frame");
    user.choose(folder / "frame");
    const Scene saved = load_scene(folder / "frame.graze.json");
    CHECK(saved.at(0).shape == Shape{Rect{30, 0, 8, 8}});
    CHECK(has(folder.read("frame.graze.json"), R"("wanted": [10, 0], "hp": 3)"));

    run_action(user.workbench, "sweep-frame");
    CHECK(user.shape(0) == Shape{Rect{20, 0, 8, 8}});
    CHECK(user.scene().at(0).move == Vec2{10, 0});
    user.key(']');
    user.answer("Cancel");
    CHECK(user.shape(0) == Shape{Rect{20, 0, 8, 8}});
    user.key(']');
    user.answer("Drop the edits");
    CHECK(user.shape(0) == Shape{Rect{40, 0, 8, 8}});
    CHECK(user.workbench.document.path().empty());

    open_file(user.workbench, folder.write("bad.jsonl", "nonsense\n"));
    user.answer("OK");
    CHECK(user.shape(0) == Shape{Rect{40, 0, 8, 8}});
}

TEST_CASE("a recording that is opened on a level plays over it, and never saves into it") {
    const TempFolder folder;
    SimulatedUser user({}, {}, folder.path());
    run_action(user.workbench, "sample-level");
    const std::size_t level_shapes = user.scene().size();
    open_file(user.workbench, folder.write("run.jsonl", walking_frames(0, 5)));
    CHECK(user.scene().size() == level_shapes + 2);
    CHECK(canvas_view(user.workbench, {}).art != nullptr);
    user.key('S', with_ctrl);
    CHECK(user.workbench.dialogs.file_dialog);
    user.workbench.dialogs.file_dialog.reset();
    run_action(user.workbench, "without-level");
    CHECK(user.scene().size() == 2);
}

TEST_CASE("a logged case goes on the canvas under its shapes' names") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, folder.write("log.jsonl", ""));
    folder.write("log.jsonl",
                 R"({"a":{"name":"hero","type":"point","x":0,"y":0},"b":{"type":"point","x":1,"y":0}})"
                 "\n");
    watch(user.workbench);
    user.key(']');
    CHECK(inspected_names(user) == "hero (case a) / case b");
}

}  // namespace graze
