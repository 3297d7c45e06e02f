#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "os/growing_file.hpp"
#include "recording/event_finder.hpp"
#include "recording/recording.hpp"
#include "scene/scene.hpp"

namespace graze {

/// All the shapes of a level, in its order, with their roles.
[[nodiscard]] std::vector<LevelShape> level_shapes_of(const Scene& level);

/// A recording's file, read and judged as it grows. Only the game's latest run is kept.
class Replay {
public:
    static constexpr std::size_t most_problems_kept = 100;

    explicit Replay(std::string path, std::vector<LevelShape> level = {});

    /// Reads a share of what is new. Returns whether anything changed. Throws Failure if the file cannot be
    /// read; a bad line is only noted.
    bool read_more();
    void read_all();
    /// For text that is in no file. Returns false, with nothing noted, for an `unfinished` line that is not
    /// yet a frame.
    bool take_line(TextLine line, bool unfinished = false);

    [[nodiscard]] const GrowingFile& file() const { return file_; }
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const EventFinder& finder() const { return finder_; }
    [[nodiscard]] const std::vector<ReplayEvent>& events() const { return finder_.events(); }
    /// Whether there is more to read.
    [[nodiscard]] bool is_behind() const { return file_.is_behind() && limit_reached_.empty(); }
    /// Whether the first line that was not a frame is a pair, as in the other kind of log.
    [[nodiscard]] bool is_log_of_cases() const { return is_log_of_cases_; }
    /// Rises whenever the game starts again, which leaves no frame or track as it was.
    [[nodiscard]] std::uint64_t run() const { return run_; }

    [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }
    /// Of the first bad lines.
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

    /// Runs earlier in the file, which were dropped when the frame numbers went back.
    struct EarlierRuns {
        std::size_t count = 0;
        std::size_t frames = 0;
        std::size_t events = 0;
        /// The line at which the latest run begins.
        std::size_t last_line = 0;
    };
    [[nodiscard]] const EarlierRuns& earlier_runs() const { return earlier_; }
    /// The limit at which reading stopped; empty if it did not.
    [[nodiscard]] const std::string& limit_reached() const { return limit_reached_; }

private:
    void start_run();
    void add_frame(const FrameLine& frame, std::size_t line);

    GrowingFile file_;
    std::vector<LevelShape> level_;
    Recording recording_;
    EventFinder finder_;
    std::uint64_t run_ = 0;
    std::size_t bad_lines_ = 0;
    std::vector<Diagnostic> problems_;
    bool is_log_of_cases_ = false;
    EarlierRuns earlier_;
    std::string limit_reached_;
};

}  // namespace graze
