// The one program that a browser has is "node": a worker, which app/platform/web/site/children.js runs.
#include "os/child_process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/web/page.hpp"
#include "os/file_io.hpp"

namespace graze {

struct ChildProcess::State {
    std::string id;
    std::optional<std::string> ending;
    double silent_seconds = 0;
};

ChildProcess::ChildProcess(const ChildSetup& setup) : state_(std::make_unique<State>()) {
    const std::vector<std::string>& command = setup.command;
    if (!find_program(command.at(0)))
        throw Failure({.file = command[0], .cause = "running a program takes the desktop app"});
    if (command.back() == "--version") {
        state_->ending = "";
        return;
    }
    // node [OPTION...] HARNESS CODE
    const auto text_of = [&](std::size_t from_end) {
        return read_file(fmt::format("{}/{}", setup.folder, command.at(command.size() - from_end)));
    };
    state_->id = ask_page("startChild", {text_of(2), text_of(1)}).value_or("");
}

ChildProcess::~ChildProcess() { ask_page("endChild", {state_->id}); }

void ChildProcess::send(std::string_view bytes) { ask_page("sendToChild", {state_->id, bytes}); }

void ChildProcess::close_input() {}

bool ChildProcess::exchange(std::chrono::milliseconds patience) {
    State& state = *state_;
    if (state.ending) return false;
    const auto began = std::chrono::steady_clock::now();
    wait_for_page(patience);
    const std::string heard = ask_page("hearChild", {state.id}).value_or("");
    output += heard;
    state.ending = ask_page("childEnding", {state.id});
    // A page cannot see a worker's processor time. A long frame or a hidden tab must not pass for a hang, so
    // a wait counts for no more than was asked.
    const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - began;
    if (heard.empty())
        state.silent_seconds += std::min<std::chrono::duration<double>>(waited, patience).count();
    return true;
}

double ChildProcess::processor_seconds() const { return state_->silent_seconds; }

bool ChildProcess::succeeded() const { return state_->ending == ""; }

std::string ChildProcess::ending() const { return state_->ending.value_or(""); }

std::optional<std::string> find_program(const std::string& name) {
    return name == "node" && can_wait() ? std::optional(name) : std::nullopt;
}

std::vector<std::string> shell_command(const std::string& line) { return {"sh", "-c", line}; }

struct ScratchFolder::State {};

ScratchFolder::ScratchFolder() {
    static int made = 0;
    path_ = fmt::format("/tmp/graze-{}", ++made);
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    write_file(fmt::format("{}/{}", path_, name), bytes);
}

}  // namespace graze
