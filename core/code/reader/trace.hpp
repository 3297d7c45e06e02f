#pragma once

#include "code/reader/program.hpp"

namespace graze {

/// One sub-expression of a formula, and what it came to.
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
};

struct FormulaTrace {
    Outcome outcome;
    /// Each expression is followed by its parts, one level deeper.
    std::vector<TraceRow> rows;
};

[[nodiscard]] FormulaTrace trace(const Program& program, const Shape& a, const Shape& b);

}  // namespace graze
