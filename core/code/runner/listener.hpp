#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "os/child_process.hpp"

namespace graze::usercode {

inline constexpr std::size_t max_child_memory = std::size_t{2} << 30;
inline constexpr std::size_t max_child_file = std::size_t{256} << 20;
/// What a child may write between two answers.
inline constexpr std::size_t max_child_output = std::size_t{16} << 20;

/// How long to wait for one line that is wanted.
struct Patience {
    /// Counts the child's own work, so that a busy machine does not make a hang.
    double processor_seconds = 0;
    /// For a child that sleeps or waits.
    double seconds = 0;
};

enum class Heard { line, ended, silence };

/// Reads a child's output by lines.
class Listener {
public:
    /// Throws Failure.
    Listener(const ChildSetup& setup, const std::atomic<bool>* cancelled)
        : child(setup), cancelled_(cancelled) {}

    /// Shows `take` each line until it returns true. Throws Failure if the work is cancelled.
    Heard listen(Patience patience, const std::function<bool(std::string_view)>& take);

    ChildProcess child;
    /// The start of what `take` passed over in the last `listen`, and of the child's standard error.
    std::string chatter;

private:
    const std::atomic<bool>* cancelled_;
    std::size_t read_ = 0;
};

struct Finished {
    bool succeeded = false;
    std::string output;
};
/// Runs a compiler or the like to its end. Throws Failure if it is cancelled.
[[nodiscard]] Finished run_tool(const ChildSetup& setup, const std::atomic<bool>* cancelled);

/// The last line that has any text, cut short if it is long.
[[nodiscard]] std::string last_words(std::string_view output);

}  // namespace graze::usercode
