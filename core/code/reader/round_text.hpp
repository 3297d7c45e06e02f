#pragma once

#include "code/reader/run_record.hpp"

// A round of a loop in one line.
namespace graze {

/// "3", or "5 items" for a list.
[[nodiscard]] std::string value_text(const RunRecord& record, RunPlace place);

struct RoundText {
    /// What the loop's own variables are: "i = 2".
    std::string start;
    /// What it leaves changed, and how it ends: "inside = true". Empty if there is nothing to tell.
    std::string effect;
};
[[nodiscard]] RoundText round_text(const RunRecord& record, RunPlace loop, RunPlace round);

}  // namespace graze
