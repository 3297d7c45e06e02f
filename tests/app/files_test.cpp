#include <filesystem>
#include <thread>

#include "app/simulated_user.hpp"
#include "features/files/recovery_commands.hpp"
#include "features/files/save_commands.hpp"
#include "formats/scene_file.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

constexpr std::string_view one_point = R"({"graze":1,"shapes":[{"type":"point","x":1,"y":2}]})";

void make_an_edit(SimulatedUser& user) {
    user.key('A', with_ctrl);
    user.key(Key::right);
}

}  // namespace

TEST_CASE("a first save asks for a name, and the title follows the file") {
    const TempFolder folder;
    SimulatedUser user({{Point{1, 2}}});
    make_an_edit(user);
    CHECK(window_title(user.workbench) == "*Untitled - Graze");
    user.key('S', with_ctrl);
    user.choose(folder.path());
    user.choose("my level");
    CHECK(window_title(user.workbench) == "my level.graze.json - Graze");
    CHECK(load_scene(folder / "my level.graze.json").at(0).shape == Shape{Point{2, 2}});
    CHECK(user.workbench.settings.recent_files.size() == 1);
    user.key('Z', with_ctrl);
    CHECK(user.workbench.document.is_modified());
}

TEST_CASE("saving over another file asks first") {
    const TempFolder folder;
    SimulatedUser user;
    save_as(user.workbench);
    user.choose(folder.write("taken.json", "precious"));
    CHECK(folder.read("taken.json") == "precious");
    user.answer("Replace");
    CHECK(has(folder.read("taken.json"), "\"shapes\": []"));
}

TEST_CASE("quitting with unsaved work asks, and a failed save stops the quit") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, folder.write("gone/scene.json", one_point));
    make_an_edit(user);
    user.key('Q', with_ctrl);
    user.answer("Cancel");
    CHECK_FALSE(user.workbench.wants_to_quit);

    std::filesystem::remove_all(folder / "gone");
    user.key('Q', with_ctrl);
    user.answer("Save");
    CHECK(has(user.workbench.dialogs.question.value_or(Question{}).text, "No such file or directory"));
    CHECK_FALSE(user.workbench.wants_to_quit);
    user.answer("Save elsewhere…");
    user.choose(folder / "safe.json");
    CHECK(user.workbench.wants_to_quit);
    CHECK(load_scene(folder / "safe.json").at(0).shape == Shape{Point{2, 2}});
}

TEST_CASE("a broken file leaves the open scene and its history alone") {
    const TempFolder folder;
    SimulatedUser user({{Point{1, 2}}});
    make_an_edit(user);
    open_file(user.workbench, folder.write("bad.json", "{\n  oops"));
    user.answer("Don't save");
    CHECK(has(user.workbench.dialogs.question.value_or(Question{}).text, "bad.json:2:3"));
    CHECK(user.shape(0) == Shape{Point{2, 2}});
    CHECK(user.workbench.document.undo_label() == "Nudge");
}

TEST_CASE("work is recovered from an editor that died, and only from one that did") {
    const TempFolder folder;
    const TempFolder recovery;
    const std::string path = folder.write("scene.json", one_point);
    {
        SimulatedUser doomed({}, recovery.path());
        open_file(doomed.workbench, path);
        make_an_edit(doomed);
        keep_recovery_copy(doomed.workbench);

        SimulatedUser neighbour({}, recovery.path());
        start(neighbour.workbench, {});
        CHECK_FALSE(neighbour.workbench.dialogs.question);
    }
    SimulatedUser user({}, recovery.path());
    start(user.workbench, {});
    user.answer("Later");
    run_action(user.workbench, "recover");
    user.answer("Recover");
    CHECK(user.shape(0) == Shape{Point{2, 2}});
    CHECK(window_title(user.workbench) == "*scene.json - Graze");
    CHECK(folder.read("scene.json") == one_point);

    user.key('S', with_ctrl);
    keep_recovery_copy(user.workbench);
    CHECK(recovery.file_count() == 0);
}

TEST_CASE("the dialog lists folders and scenes in natural order") {
    const TempFolder folder;
    for (const char* name : {"b10.json", "b9.JSON", "notes.txt", ".hidden.json", "z/inner.json"})
        folder.write(name, "");
    FileBrowser browser(FileBrowser::Purpose::open, folder.path(), "missing");
    std::string listed;
    for (const FileBrowser::Entry& entry : browser.entries()) listed += entry.name + " ";
    CHECK(listed == "z b9.JSON b10.json ");
    CHECK_FALSE(browser.accept());
    CHECK(has(browser.problem(), "no file \"missing\""));
}

TEST_CASE("the system's dialog agrees only to replacing the very file that it names") {
    struct Answering : SystemChooser {
        FileChoice choice;
        std::optional<FileChoice> poll() override { return choice; }
    };
    SimulatedUser user;
    const auto save_through_system = [&](const FileChoice& choice) {
        user.key('S', {.ctrl = true, .shift = true});
        follow_system_chooser(user.workbench, [&](const FileDialog&) {
            auto chooser = std::make_unique<Answering>();
            chooser->choice = choice;
            return chooser;
        });
    };
    const TempFolder folder;
    const std::string path = folder.write("old.graze.json", "old");

    save_through_system({FileChoice::Outcome::cancelled});
    CHECK_FALSE(user.workbench.dialogs.is_open());
    save_through_system({FileChoice::Outcome::chosen, path, false});
    user.answer("Choose another name");
    user.workbench.dialogs.file_dialog.reset();
    save_through_system({FileChoice::Outcome::chosen, folder / "old", true});
    user.answer("Choose another name");
    user.workbench.dialogs.file_dialog.reset();
    CHECK(folder.read("old.graze.json") == "old");

    save_through_system({FileChoice::Outcome::chosen, path, true});
    CHECK(has(folder.read("old.graze.json"), "shapes"));
    save_through_system({FileChoice::Outcome::unavailable});
    user.choose(folder / "new");
    CHECK(has(folder.read("new.graze.json"), "shapes"));
}

TEST_CASE("settings come back as saved, and odd values are tamed") {
    const TempFolder folder;
    Settings settings{.light_theme = true, .text_scale = 1.3, .inspector_width = 500};
    settings.note_recent("/a \"b\".json");
    settings.note_recent("/é.json");
    save_settings(folder / "new/settings.json", settings);
    CHECK(load_settings(folder / "new/settings.json") == settings);
    CHECK(load_settings(folder.write("odd", R"({"text_scale": 99, "grid_size": "big"})")) ==
          Settings{.text_scale = 2});
}

TEST_CASE("two windows keep each other's settings and progress") {
    const TempFolder folder;
    const std::string path = folder / "settings.json";
    const Settings before{.lesson_progress = {"a 1", "b 1"}};
    save_settings(path, {.light_theme = true, .lesson_progress = {"a 2", "b 1"}}, before);
    save_settings(path, {.text_scale = 2, .lesson_progress = {"b 3", "a 1"}}, before);
    CHECK(load_settings(path) ==
          Settings{.light_theme = true, .text_scale = 2, .lesson_progress = {"b 3", "a 2"}});
}

TEST_CASE("without threads, a job advances only when it is polled") {
    int steps = 0;
    Job<int> job(
        [&](Progress&) -> std::optional<int> {
            std::this_thread::sleep_for(std::chrono::milliseconds(9));
            report_progress(++steps / 4.0);
            return steps == 4 ? std::optional(42) : std::nullopt;
        },
        Scheduling::slices);
    CHECK(steps == 0);
    CHECK(!job.poll());
    CHECK(job.progress() == 0.25);
    CHECK(job.take() == 42);
}

TEST_CASE("a job hands on what it throws, and stops when it is dropped") {
    for (const Scheduling scheduling : {Scheduling::thread, Scheduling::slices}) {
        Job<int> failing([](Progress&) -> int { throw Failure({"file", 0, 0, "bad"}); }, scheduling);
        CHECK(failure_of([&] { failing.take(); }) == "file: bad");
        Job<int> endless([](Progress&) { return std::optional<int>(); }, scheduling);
        CHECK(!endless.poll());
    }
}

TEST_CASE("a file that is dropped on a question does not change what the question is about") {
    SimulatedUser user({{Point{1, 2}}});
    make_an_edit(user);
    user.key('Q', with_ctrl);
    open_file(user.workbench, GRAZE_TEST_DATA "/formats/version-1.graze-lesson");
    CHECK(user.shape(0) == Shape{Point{2, 2}});
    CHECK(has(user.workbench.notice.text, "Close the dialog first"));
}

TEST_CASE("settings that cannot be read are not written over") {
    const TempFolder folder;
    const std::string path = folder.write("settings.json", R"({"lesson_progress": ["a 2"],, })");
    CHECK(has(failure_of([&] { save_settings(path, {.light_theme = true}); }), "settings.json:1:"));
    CHECK(has(folder.read("settings.json"), "a 2"));
}
