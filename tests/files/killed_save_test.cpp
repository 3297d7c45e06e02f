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

/// Kills `work` at the first system call at which `is_time` holds. False if it ends before that.
bool kill_when(const std::function<bool(int calls)>& is_time, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(1);
        raise(SIGSTOP);
        _exit(failure_of(work) == "no failure" ? 0 : 2);
    }
    int status = 0;
    waitpid(child, &status, 0);
    // A traced process stops on the way into each call, and on the way out.
    for (int stop = 0; WIFSTOPPED(status) && !is_time(stop / 2); ++stop) {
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

bool kill_after(int calls, const std::function<void()>& work) {
    return kill_when([calls](int made) { return made >= calls; }, work);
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
    /// Kills a save before its last rename. The allocator's own calls would upset a count.
    void tear() const {
        kill_when([this](int) { return std::filesystem::exists(*this / "maps/setup"); }, [this] { save(); });
        REQUIRE(is_out_of_step());
    }
};

TEST_CASE("wherever a save is killed, the next open finds all old or all new, and no drafts") {
    std::set<std::string> outcomes;
    for (int calls = 1;; ++calls) {
        const Project project;
        if (!kill_after(calls, [&] { project.save(); })) break;
        project.open();
        outcomes.insert(project.contents());
    }
    CHECK(outcomes == std::set<std::string>{"old old ", "new new new "});

    const auto after_outside_edit = [&](const char* name) {
        const Project project;
        project.tear();
        project.write(name, "theirs");
        project.open();
        return project.contents();
    };
    CHECK(after_outside_edit("tiles/set") == "old theirs ");
    CHECK(after_outside_edit("maps/map") == "theirs new new ");

    // The open that mends it may be killed too.
    for (int calls = 1;; calls += 3) {
        const Project project;
        project.tear();
        const bool was_killed = kill_after(calls, [&] { project.open(); });
        project.open();
        CHECK(project.contents() == "new new new ");
        if (!was_killed) break;
    }
}

}  // namespace
}  // namespace graze
