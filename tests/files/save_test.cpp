#include <filesystem>

#include "os/file_io.hpp"
#include "os/save.hpp"
#include "os/system.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

Fingerprints changes_that_stop(const FileContents& files, const FilesRead& inputs) {
    try {
        save_files(files, inputs);
    } catch (const ChangedOnDisk& stop) {
        return stop.changed;
    }
    return {};
}

TEST_CASE("a fingerprint is the size and the FNV-1a hash, because recovery copies keep it") {
    CHECK(fingerprint("foobar") == "6-85944171f73967e8");
}

TEST_CASE("a save names every file that has changed, and writes none") {
    const TempFolder folder;
    const std::string map = folder.write("map", "1"), tiles = folder.write("tiles", "2");
    FilesRead inputs{{{map, fingerprint("1")}, {tiles, fingerprint("2")}, {folder / "setup", {}}}};
    const FileContents mine{{map, "mine"}, {folder / "./tiles", "mine"}, {folder / "setup", "mine"}};

    // The same size and the same time: only the content tells.
    const auto time = fs::last_write_time(map);
    fs::last_write_time(folder.write("map", "3"), time);
    folder.write("tiles", "4");
    folder.write("setup", "5");
    const Fingerprints changed = changes_that_stop(mine, inputs);
    CHECK(changed.size() == 3);
    CHECK(folder.read("map") + folder.read("tiles") + folder.read("setup") == "345");
    CHECK(folder.file_count() == 3);

    inputs.accept(changed);
    folder.write("tiles", "6");
    CHECK(changes_that_stop(mine, inputs) == Fingerprints{{tiles, fingerprint("6")}});
    folder.write("tiles", "4");
    CHECK(changes_that_stop(mine, inputs).empty());
    CHECK(folder.read("tiles") == "mine");
    inputs.note_saved(mine);
    CHECK(changes_that_stop(mine, inputs).empty());
    CHECK(folder.file_count() == 3);
}

TEST_CASE("a file that was only touched, or deleted, does not stop a save") {
    const TempFolder folder;
    const FilesRead inputs{
        {{folder.write("map", "1"), fingerprint("1")}, {folder / "gone", fingerprint("2")}}};
    save_files({{folder / "map", "a"}, {folder / "gone", "b"}}, inputs);
    CHECK(folder.read("map") + folder.read("gone") == "ab");
}

#ifndef _WIN32
TEST_CASE("an output never replaces an input, by any name") {
    const TempFolder folder;
    const FilesRead inputs{{{folder / "setup", {}}}, {folder.write("art", "pixels")}};
    fs::create_symlink("art", folder / "soft");
    fs::create_hard_link(folder / "art", folder / "hard");
    fs::create_directory_symlink(".", folder / "here");
    for (const char* name : {"art", "./art", "soft", "hard", "here/art", "here/setup"})
        CHECK(has(failure_of([&] { write_output(folder / name, "svg", inputs); }), "choose another name"));
    CHECK(folder.read("art") == "pixels");
    write_output(folder / "figure", "svg", inputs);
    CHECK(folder.read("figure") == "svg");
}

TEST_CASE("a journal has no power outside its folder") {
    const TempFolder folder;
    fs::create_directory(folder / "download");
    folder.write("precious", "mine");
    fs::create_symlink("../precious", folder / "download/link");
    for (const std::string& name : {std::string("../precious"), folder / "precious", std::string("link")}) {
        // The first of two files is in place, so the second is due.
        std::string journal = "graze save journal 1\n";
        for (const std::string& field :
             {std::string(".graze-save-1.0"), std::string("map"), fingerprint("old"), fingerprint("new"),
              std::string(".graze-save-1.1"), name, fingerprint("mine"), fingerprint("theirs")})
            journal += field + '\0';
        folder.write("download/.graze-save-1.journal", journal);
        folder.write("download/.graze-save-1.1", "theirs");
        settle_interrupted_save(folder.write("download/map", "new"));
        CHECK(folder.read("precious") == "mine");
    }
}
#endif

TEST_CASE("a lock file has one holder at a time") {
    const TempFolder folder;
    std::optional<LockFile> first = LockFile::try_hold(folder / "lock");
    CHECK(first.has_value());
    CHECK(!LockFile::try_hold(folder / "lock").has_value());
    first.reset();
    CHECK(LockFile::try_hold(folder / "lock").has_value());
}

}  // namespace
}  // namespace graze
