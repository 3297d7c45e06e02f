#include <filesystem>
#include <future>

#include "formats/scene_file.hpp"
#include "os/draft.hpp"
#include "os/journal.hpp"
#include "os/paths.hpp"
#include "os/save.hpp"
#include "os/windows/win32.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

Handle held_open(const std::string& path, DWORD access, DWORD sharing) {
    return owned_handle(
        CreateFileW(to_wide(path).c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST_CASE("a name reaches the disk as the characters that it has") {
    const TempFolder folder;
    write_file(folder / "壁📦é", "1");
    CHECK(GetFileAttributesW((to_wide(folder.path()) + L"\\\u58C1\U0001F4E6\u00E9").c_str()) !=
          INVALID_FILE_ATTRIBUTES);
    CHECK(std::filesystem::path("壁📦é").native() == L"\u58C1\U0001F4E6\u00E9");
}

TEST_CASE("paths are split and joined at drives, shares and either slash") {
    CHECK(file_name_of(R"(C:\a/b\c.tmx)") == "c.tmx");
    CHECK(file_name_of("C:c.tmx") == "c.tmx");
    CHECK(parent_folder(R"(C:\c.tmx)") == R"(C:\)");
    CHECK(parent_folder(R"(\\server\share\a\c.tmx)") == R"(\\server\share\a)");
    CHECK(absolute_path("C:/a/../b/./c") == R"(C:\b\c)");
    CHECK(tidy_path(R"(\\server\share\a\..\b)") == R"(\\server\share\b)");
    CHECK(path_from(R"(C:\a)", R"(D:\b)") == R"(D:\b)");
    CHECK(path_from(R"(C:\a)", R"(\\server\share\b)") == R"(\\server\share\b)");
    CHECK(relative_path(R"(C:\a\b)", R"(C:\a\art\x.png)") == "../art/x.png");
    CHECK(relative_path(R"(C:\a)", R"(D:\x.png)") == R"(D:\x.png)");
    CHECK(relative_path(R"(\\server\one\a)", R"(\\server\two\x.png)") == R"(\\server\two\x.png)");
    CHECK(resolved_path(R"(C:/not/there)") == R"(C:\not\there)");
}

TEST_CASE("a scene names its picture with slashes that every system reads") {
    const TempFolder folder;
    Scene scene;
    scene.set_setup([&] {
        Setup setup;
        setup.image = folder / "art/back.png";
        return setup;
    }());
    CHECK(has(scene_file_text(folder / "scenes/one.graze.json", scene), R"("../art/back.png")"));
}

TEST_CASE("an output never replaces an input, in any letter case or by any slash") {
    const TempFolder folder;
    const FilesRead inputs{{}, {folder.write("in/Art.png", "pixels")}};
    std::filesystem::create_hard_link(folder / "in/Art.png", folder / "hard");
    for (const char* name : {"/in/art.PNG", R"(\IN\..\in\Art.png)", R"(\in\Art.png.)", "/hard"})
        CHECK(has(failure_of([&] { write_output(folder.path() + name, "svg", inputs); }),
                  "choose another name"));
    CHECK(folder.read("in/Art.png") == "pixels");
}

TEST_CASE("a save that cannot replace one of its files says why, and leaves them all as they were") {
    const TempFolder folder;
    const FileContents mine{{folder.write("a", "1"), "new"}, {folder.write("b", "2"), "new"}};
    {
        const Handle other_program = held_open(folder / "b", GENERIC_READ, FILE_SHARE_READ);
        CHECK(has(failure_of([&] { save_files(mine, {}); }), "another program has it open"));
    }
    CHECK(has(failure_of([&] { write_file(folder / "a?", ""); }), "Windows allows none of"));
    CHECK(has(failure_of([&] { write_file(folder.path(), ""); }), "not a plain file"));
    SetFileAttributesW(to_wide(folder / "b").c_str(), FILE_ATTRIBUTE_READONLY);
    CHECK(has(failure_of([&] { save_files(mine, {}); }), "Permission denied"));
    SetFileAttributesW(to_wide(folder / "b").c_str(), FILE_ATTRIBUTE_NORMAL);
    CHECK(folder.read("a") + folder.read("b") == "12");
    CHECK(folder.file_count() == 2);
}

TEST_CASE("a save in two folders that was cut short between its renames is finished") {
    const TempFolder folder;
    const std::string stem = new_save_stem();
    std::vector<Replacement> replacements;
    for (const char* place : {"maps/", "tiles/"}) {
        const std::string in = place;
        replacements.push_back({folder.write(in + "file", "old"), folder.write(in + stem + ".0", "new"),
                                fingerprint("old"), fingerprint("new")});
    }
    write_journals(stem, replacements);
    REQUIRE(replace_file(replacements[0].draft, replacements[0].target).empty());
    settle_interrupted_save(folder / "maps/file");
    CHECK(folder.read("maps/file") + folder.read("tiles/file") == "newnew");
    CHECK(folder.file_count() == 2);
}

TEST_CASE("saves at the same time take turns") {
    const TempFolder folder;
    const std::string path = folder.write("count", "");
    const auto add_ten = [&] {
        for (int turn = 0; turn < 10; ++turn) {
            redo_if_overtaken([&] {
                const std::string old = read_file(path);
                save_files({{path, old + "x"}}, {{{path, fingerprint(old)}}});
            });
        }
    };
    auto other = std::async(std::launch::async, add_ten);
    add_ten();
    other.get();
    CHECK(folder.read("count").size() == 20);
}

TEST_CASE("a log is read while a game writes it, unless the game forbids that") {
    const TempFolder folder;
    const std::string log = folder.write("log", "frame");
    Handle game = held_open(log, GENERIC_WRITE, FILE_SHARE_READ);
    CHECK(PlainFile(log).read_at(1, 100) == "rame");
    game.reset();
    game = held_open(log, GENERIC_WRITE, 0);
    CHECK(has(failure_of([&] { std::ignore = read_file(log); }), "another program has it open"));
    CHECK(std::get<1>(stamp_of(log)) == 5);
}

}  // namespace
}  // namespace graze
