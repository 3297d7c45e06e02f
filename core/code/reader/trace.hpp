#pragma once

#include <set>

#include "code/reader/program.hpp"

namespace graze {

/// One sub-expression of a formula, or one round of a loop, and what it came to.
struct TraceRow {
    int depth = 0;
    /// As the user wrote it, on one line.
    std::string written;
    /// The same with its operands' values: "3 + 7". May be empty.
    std::string working;
    /// Empty if it was skipped, the answer being known without it.
    std::optional<Value> value;
    Trouble trouble = Trouble::none;
    bool deciding = false;
    /// For what is not one number, in place of `value`: "5 rounds", "= (3, 4)".
    std::optional<std::string> summary;
    /// Set for a round of a loop. It is the same for that round whatever the shapes are.
    std::optional<std::uint64_t> round;
    /// The round's own rows follow.
    bool is_open = false;
};

struct FormulaTrace {
    Outcome outcome;
    /// Each expression is followed by its parts, one level deeper.
    std::vector<TraceRow> rows;
};

/// A loop has a row for each round, and only the round that matters most is open. Each round in `toggled` is
/// the other way.
[[nodiscard]] FormulaTrace trace(const Program& program, const Shape& a, const Shape& b, Vec2 move = {},
                                 const std::set<std::uint64_t>& toggled = {});

}  // namespace graze
