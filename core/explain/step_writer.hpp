#pragma once

#include "explain/derivation.hpp"
#include "geometry/operands.hpp"
#include "numeric/traced.hpp"

namespace graze {

using Trace = TracedMath<Stage>;

/// Gathers steps, and writes their numbers once it has seen them all: a number should read the same wherever
/// it appears.
class StepWriter {
public:
    struct Draft {
        std::string title;
        std::vector<TraceEntry> entries;
        std::vector<Mark> marks;
        std::string note;
        /// Finished lines, before and after the entries.
        std::vector<Line> opening;
        std::vector<Line> closing;
        /// The place among `entries` of the comparison that decides.
        std::optional<std::size_t> deciding;
        /// That comparison is the tightest of several that must all hold, so it decides only by failing.
        bool is_one_of_many = false;
        /// The entries are one comparison made again and again, so a number takes the place of its symbols.
        bool is_list = false;
    };

    Draft& add(Draft draft);
    /// Marks the last entry so far.
    void last_decides(bool is_one_of_many = false) {
        drafts_.back().deciding = drafts_.back().entries.size() - 1;
        drafts_.back().is_one_of_many = is_one_of_many;
    }

    /// For a hairline, the deciding comparison is also given as a difference.
    [[nodiscard]] std::vector<Step> steps(bool is_hairline) const;

private:
    std::vector<Draft> drafts_;
};

/// "P = (3, 4)"
[[nodiscard]] Line point_line(std::string_view name, Owner owner, const DoubleDoubleVec& place);
/// All that `trace` recorded, as one list.
[[nodiscard]] std::vector<TraceEntry> entries_of(const Trace& trace);

}  // namespace graze
