#pragma once

#include <graze/contact.hpp>

#include "formats/cases.hpp"
#include "os/growing_file.hpp"
#include "scene/fault.hpp"

namespace graze {

inline constexpr std::size_t max_log_cases = 1'000'000;

/// A JSON Lines file of cases, which a running game may still be writing.
class CaseLog {
public:
    struct Entry {
        std::size_t line;
        Shape a;
        Shape b;
        Verdict verdict;
        /// What the game said, if it recorded that.
        std::optional<bool> hit;
        /// What the game calls the two shapes; empty if it does not say.
        std::string a_name;
        std::string b_name;
        /// The line's other keys and its shapes', for reading: `frame: 7, a.layer: "enemies"`.
        std::string other_keys;

        [[nodiscard]] Fault fault() const { return fault_in(hit, verdict); }
    };

    explicit CaseLog(std::string path) : file_(std::move(path)) {}

    /// Reads on, a few megabytes at a time so as not to stall a window, and starts over if the file has been
    /// replaced. Returns whether anything changed. Throws Failure if the file cannot be read.
    bool read_more();
    /// Whether the last read stopped before the end of the file.
    [[nodiscard]] bool is_behind() const { return file_.is_behind() && entries_.size() < max_log_cases; }

    [[nodiscard]] const std::string& path() const { return file_.path(); }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The places in `entries` where the game was wrong.
    [[nodiscard]] const std::vector<std::size_t>& wrong() const { return wrong_; }
    [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }
    /// Why the first line that was left out was left out.
    [[nodiscard]] const std::string& first_problem() const { return first_problem_; }

private:
    /// False, with nothing noted, for an `unfinished` line that is not yet a case.
    bool take_line(TextLine line, bool unfinished);

    GrowingFile file_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> wrong_;
    std::size_t bad_lines_ = 0;
    std::string first_problem_;
};

}  // namespace graze
