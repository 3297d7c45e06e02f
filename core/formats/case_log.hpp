#pragma once

#include <graze/contact.hpp>

#include "formats/cases.hpp"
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

        [[nodiscard]] Fault fault() const { return fault_in(hit, verdict); }
    };

    explicit CaseLog(std::string path) : path_(std::move(path)) {}

    /// Reads on, a few megabytes at a time so as not to stall a window, and starts over if the file has been
    /// replaced. Returns whether anything changed. Throws Failure if the file cannot be read.
    bool read_more();
    /// Whether the last read stopped before the end of the file.
    [[nodiscard]] bool is_behind() const { return behind_; }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The places in `entries` where the game was wrong.
    [[nodiscard]] const std::vector<std::size_t>& wrong() const { return wrong_; }
    [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }
    /// Why the first line that was left out was left out.
    [[nodiscard]] const std::string& first_problem() const { return first_problem_; }

private:
    [[nodiscard]] bool was_replaced(const PlainFile& file) const;
    void take_text(std::string_view text);
    /// False, with nothing noted, for an `unfinished` line that is not yet a case.
    bool take_line(TextLine line, bool unfinished);

    std::string path_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> wrong_;
    std::size_t bad_lines_ = 0;
    std::string first_problem_;

    std::uint64_t identity_ = 0;
    std::size_t bytes_read_ = 0;
    /// The last bytes read, to tell a file that has grown from one that has been written anew.
    std::string tail_;
    /// For UTF-16 and UTF-32, which are decoded whole: how much of the decoded text has been taken.
    std::optional<std::size_t> wide_text_taken_;
    LineSplitter lines_;
    /// The unfinished last line was already a whole case.
    bool took_unfinished_ = false;
    bool behind_ = false;
};

}  // namespace graze
