#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

struct ChildSetup {
    /// The program and its arguments. No shell reads them.
    std::vector<std::string> command;
    /// Where it runs; empty for the current folder.
    std::string folder;
    /// Added to Graze's own.
    std::map<std::string, std::string> environment;
    /// Sends its standard error to `output` too, so that the two keep their order.
    bool merge_errors = true;
    /// For its heap; 0 for no limit.
    std::size_t memory_bytes = 0;
    /// For any one file that it writes; 0 for no limit.
    std::size_t file_bytes = 0;
};

/// A running program. It and its descendants end with this object, or with Graze, however Graze ends.
class ChildProcess {
public:
    /// Throws Failure.
    explicit ChildProcess(const ChildSetup& setup);
    ~ChildProcess();

    /// Queues bytes for its standard input.
    void send(std::string_view bytes);
    /// Its input ends after what is queued.
    void close_input();

    /// Writes and reads what can be, waiting up to `patience` for that. False once it has ended and all its
    /// output is read.
    bool exchange(std::chrono::milliseconds patience);

    /// Processor time that it has used so far, without that of its descendants.
    [[nodiscard]] double processor_seconds() const;

    /// These two hold once `exchange` has returned false.
    [[nodiscard]] bool succeeded() const;
    /// "exit status 3", "segmentation fault"
    [[nodiscard]] std::string ending() const;

    /// What it has written. The owner takes from these as it likes.
    std::string output;
    std::string errors;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The path of a program on PATH.
[[nodiscard]] std::optional<std::string> find_program(const std::string& name);

/// The command that has the system's shell run `line`.
[[nodiscard]] std::vector<std::string> shell_command(const std::string& line);

/// A new private folder, removed with this object or when Graze ends.
class ScratchFolder {
public:
    /// Throws Failure.
    ScratchFolder();
    ~ScratchFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    /// The file appears whole, but is not flushed to the disk. Throws Failure.
    void write(const std::string& name, std::string_view bytes) const;

private:
    struct State;
    std::string path_;
    std::unique_ptr<State> state_;
};

}  // namespace graze
