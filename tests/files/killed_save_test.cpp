// A child process saves, and is killed at each of its system calls in turn.
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "os/save.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

/// Whether `work` was killed: false once it needs fewer than `calls` system calls.
bool kill_after(int calls, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(1);
        raise(SIGSTOP);
        _exit(failure_of(work) == "no failure" ? 0 : 2);
    }
    int status = 0;
    waitpid(child, &status, 0);
    // A traced process stops on the way into each call, and on the way out.
    for (int stop = 0; stop < 2 * calls && WIFSTOPPED(status); ++stop) {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        waitpid(child, &status, 0);
    }
    if (!WIFSTOPPED(status)) {
        CHECK(status == 0);
        return false;
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return true;
}

/// A map and a new setup file in one folder, and a tileset in another.
struct Project : TempFolder {
    Project() {
        for (const char* folder : {"maps", "tiles"}) std::filesystem::create_directory(*this / folder);
        write("maps/map", "old");
        write("tiles/set", "old");
    }
    void save() const {
        save_files({{*this / "maps/map", "new"}, {*this / "maps/setup", "new"}, {*this / "tiles/set", "new"}},
                   {});
    }
    void open() const {
        settle_interrupted_save(*this / "maps/map");
        settle_interrupted_save(*this / "tiles/set");
    }
    /// What every file holds, in the order of their names.
    [[nodiscard]] std::string contents() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
            if (entry.is_regular_file()) names.insert(entry.path().lexically_relative(path()));
        }
        std::string all;
        for (const std::string& name : names) all += read(name) + ' ';
        return all;
    }
    [[nodiscard]] bool is_out_of_step() const { return read("maps/map") != read("tiles/set"); }
};

TEST_CASE("wherever a save is killed, the next open finds all old or all new, and no drafts") {
    std::set<std::string> outcomes;
    int torn_at = 0;
    for (int calls = 1;; ++calls) {
        const Project project;
        if (!kill_after(calls, [&] { project.save(); })) break;
        if (project.is_out_of_step()) torn_at = calls;
        project.open();
        outcomes.insert(project.contents());
    }
    CHECK(outcomes == std::set<std::string>{"old old ", "new new new "});
    REQUIRE(torn_at > 0);

    const auto after_outside_edit = [&](const char* name) {
        const Project project;
        kill_after(torn_at, [&] { project.save(); });
        REQUIRE(project.is_out_of_step());
        project.write(name, "theirs");
        project.open();
        return project.contents();
    };
    CHECK(after_outside_edit("tiles/set") == "old theirs ");
    CHECK(after_outside_edit("maps/map") == "theirs new new ");

    // The open that mends it may be killed too.
    for (int calls = 1;; calls += 3) {
        const Project project;
        kill_after(torn_at, [&] { project.save(); });
        const bool was_killed = kill_after(calls, [&] { project.open(); });
        project.open();
        CHECK(project.contents() == "new new new ");
        if (!was_killed) break;
    }
}

}  // namespace
}  // namespace graze
