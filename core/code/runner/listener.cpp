#include <optional>
#include <utility>

#include "code/runner/listener.hpp"

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace graze::usercode {
namespace {

constexpr std::size_t max_chatter = 65'536;
constexpr std::size_t max_quoted_bytes = 200;
constexpr Patience tool_patience{.processor_seconds = 120, .seconds = 300};
constexpr std::chrono::milliseconds check_interval{20};

}  // namespace

Heard Listener::listen(Patience patience, const std::function<bool(std::string_view)>& take) {
    using Clock = std::chrono::steady_clock;
    chatter.clear();
    std::optional<std::pair<Clock::time_point, double>> start;
    std::size_t passed = 0;
    const auto pass_over = [&](std::string_view text) {
        passed += text.size();
        if (chatter.size() < max_chatter) chatter += text.substr(0, max_chatter);
    };
    for (bool is_running = true;;) {
        if (cancelled_ && *cancelled_) throw Failure({.cause = "cancelled"});
        for (std::size_t end = 0; (end = child.output.find('\n', read_)) != std::string::npos;) {
            const std::string_view line = std::string_view(child.output).substr(read_, end + 1 - read_);
            read_ = end + 1;
            if (take(line.substr(0, line.size() - 1))) return Heard::line;
            pass_over(line);
        }
        child.output.erase(0, std::exchange(read_, 0));
        pass_over(std::exchange(child.errors, {}));
        if (!is_running) return Heard::ended;
        if (!start) start = {Clock::now(), child.processor_seconds()};
        if (passed + child.output.size() > max_child_output ||
            child.processor_seconds() - start->second > patience.processor_seconds ||
            std::chrono::duration<double>(Clock::now() - start->first).count() > patience.seconds) {
            return Heard::silence;
        }
        is_running = child.exchange(check_interval);
        if (!is_running && !child.output.empty()) child.output += '\n';
    }
}

Finished run_tool(const ChildSetup& setup, const std::atomic<bool>* cancelled) {
    Listener listener(setup, cancelled);
    listener.child.close_input();
    if (listener.listen(tool_patience, [](std::string_view) { return false; }) == Heard::silence) {
        return {false, fmt::format("{}\nerror: {} ran past Graze's limit of time or output", listener.chatter,
                                   setup.command[0])};
    }
    return {listener.child.succeeded(), listener.chatter};
}

std::string last_words(std::string_view output) {
    const std::string_view text = trimmed(output);
    return printable(from_code_points(
        to_code_points(trimmed(text.substr(text.rfind('\n') + 1)).substr(0, max_quoted_bytes))));
}

}  // namespace graze::usercode
