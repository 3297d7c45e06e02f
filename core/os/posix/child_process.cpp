#include "os/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "os/file_io.hpp"

namespace graze {
namespace {

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_errno("a pipe", "cannot make");
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
    }
};

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

void set_limit(int resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
}

/// Starts it in process group `group`, or in a new one for 0, with `streams` as its three standard ones.
pid_t spawn(const ChildSetup& setup, pid_t group, std::array<int, 3> streams) {
    std::vector<std::string> command = setup.command;
    const auto program = find_program(command.at(0));
    if (!program) throw Failure({.file = command[0], .cause = "there is no such program"});
    std::vector<std::string> environment;
    for (char** entry = environ; *entry; ++entry) {
        if (!setup.environment.contains(std::string(*entry, std::strcspn(*entry, "=")))) {
            environment.emplace_back(*entry);
        }
    }
    for (const auto& [key, value] : setup.environment)
        environment.push_back(fmt::format("{}={}", key, value));
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> variables = pointers_to(environment);

    const pid_t id = fork();
    if (id < 0) fail_with_errno(command[0], "cannot start");
    if (id > 0) {
        // Both sides set the group, so that it is set whichever runs first.
        setpgid(id, group);
        return id;
    }
    // Other threads may have held locks at the fork, so only system calls follow.
    setpgid(0, group);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    closefrom(3);
    set_limit(RLIMIT_CORE, 0);
    if (setup.memory_bytes > 0) set_limit(RLIMIT_DATA, setup.memory_bytes);
    if (setup.file_bytes > 0) set_limit(RLIMIT_FSIZE, setup.file_bytes);
    if (setup.folder.empty() || chdir(setup.folder.c_str()) == 0) {
        execve(program->c_str(), arguments.data(), variables.data());
    }
    _exit(127);
}

void reap(pid_t id) {
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

/// A shell that runs `last_act` when the pipe from Graze closes, which the system does even after SIGKILL.
/// It leads a process group of its own.
class Watchdog {
public:
    explicit Watchdog(std::string_view last_act, const std::string& argument = {}) {
        const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
        std::vector<std::string> command = shell_command(fmt::format("read line; {}", last_act));
        command.insert(command.end(), {"graze-watchdog", argument});
        id_ =
            spawn({.command = command}, 0, {lifeline_.reading.number(), nowhere.number(), nowhere.number()});
    }
    Watchdog(const Watchdog&) = delete;
    ~Watchdog() {
        kill(-id_, SIGKILL);
        reap(id_);
    }

    [[nodiscard]] pid_t group() const { return id_; }

private:
    Pipe lifeline_;
    pid_t id_ = 0;
};

/// Appends what can be read now, and closes `from` at its end. False if there was nothing.
bool drain(Descriptor& from, std::string& into) {
    if (!from) return false;
    std::array<char, 65536> buffer;
    const ssize_t count = read(from.number(), buffer.data(), buffer.size());
    if (count == 0) from = Descriptor();
    if (count > 0) into.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0;
}

}  // namespace

struct ChildProcess::State {
    Watchdog watchdog{"kill -s KILL 0"};
    /// The reading end of `input` stays open here too, so that writing to a dead child raises no SIGPIPE.
    Pipe input, output, errors;
    pid_t id = 0;
    std::optional<int> status;
    std::string queued;
    std::size_t sent = 0;
    bool closing = false;

    void write_queued() {
        if (!input.writing) return;
        if (sent < queued.size()) {
            const ssize_t count = write(input.writing.number(), queued.data() + sent, queued.size() - sent);
            if (count > 0) sent += static_cast<std::size_t>(count);
        }
        if (sent < queued.size()) return;
        queued.clear();
        sent = 0;
        if (closing) input.writing = Descriptor();
    }
};

ChildProcess::ChildProcess(const ChildSetup& setup) : state_(std::make_unique<State>()) {
    State& state = *state_;
    const Pipe& for_errors = setup.merge_errors ? state.output : state.errors;
    state.id =
        spawn(setup, state.watchdog.group(),
              {state.input.reading.number(), state.output.writing.number(), for_errors.writing.number()});
    state.output.writing = Descriptor();
    state.errors.writing = Descriptor();
    for (const Descriptor* end : {&state.input.writing, &state.output.reading, &state.errors.reading}) {
        fcntl(end->number(), F_SETFL, O_NONBLOCK);
    }
}

ChildProcess::~ChildProcess() {
    if (state_->status) return;
    kill(state_->id, SIGKILL);
    reap(state_->id);
}

void ChildProcess::send(std::string_view bytes) { state_->queued += bytes; }

void ChildProcess::close_input() { state_->closing = true; }

bool ChildProcess::exchange(std::chrono::milliseconds patience) {
    State& state = *state_;
    state.write_queued();
    std::array<pollfd, 3> waits{{{state.output.reading.number(), POLLIN, 0},
                                 {state.errors.reading.number(), POLLIN, 0},
                                 {state.queued.empty() ? -1 : state.input.writing.number(), POLLOUT, 0}}};
    const bool ending = state.status || !state.output.reading;
    poll(waits.data(), waits.size(), ending ? 1 : static_cast<int>(patience.count()));
    const bool got_output = drain(state.output.reading, output);
    const bool got_errors = drain(state.errors.reading, errors);
    if (state.status) return got_output || got_errors;
    int status = 0;
    if (!got_output && waitpid(state.id, &status, WNOHANG) == state.id) state.status = status;
    return true;
}

double ChildProcess::processor_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(state_->id, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

bool ChildProcess::succeeded() const { return state_->status == 0; }

std::string ChildProcess::ending() const {
    const int status = state_->status.value_or(0);
    if (!WIFSIGNALED(status)) return fmt::format("exit status {}", WEXITSTATUS(status));
    // The system's own words for SIGFPE mislead: floats do not raise it.
    if (WTERMSIG(status) == SIGFPE) return "whole-number division by zero, or its overflow";
    return folded(strsignal(WTERMSIG(status)));
}

std::optional<std::string> find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) return name;
    const char* path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code ignored;
        if (access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file, ignored)) {
            return std::filesystem::absolute(file).string();
        }
    }
    return std::nullopt;
}

std::vector<std::string> shell_command(const std::string& line) { return {"/bin/sh", "-c", line}; }

struct ScratchFolder::State {
    /// The pause lets the children that write there be killed first.
    explicit State(const std::string& path) : watchdog(R"(sleep 1; rm -rf -- "$1")", path) {}
    Watchdog watchdog;
};

ScratchFolder::ScratchFolder() {
    std::error_code problem;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(problem);
    if (problem) throw Failure({.file = "the folder for temporary files", .cause = problem.message()});
    path_ = (std::filesystem::absolute(parent) / "graze-XXXXXX").string();
    if (!mkdtemp(path_.data())) fail_with_errno(path_, "cannot make");
    state_ = std::make_unique<State>(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    const std::string path = fmt::format("{}/{}", path_, name);
    const std::string partial = path + ".partial";
    std::ofstream file(partial, std::ios::binary);
    file << bytes;
    file.close();
    if (!file || rename(partial.c_str(), path.c_str()) != 0) fail_with_errno(path, "cannot write");
}

}  // namespace graze
