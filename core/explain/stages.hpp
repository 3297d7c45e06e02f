#pragma once

#include "explain/step_writer.hpp"

// What each stage of a classic predicate says and draws.
namespace graze {

struct TracedPair {
    const Shape& a;
    const Shape& b;
    const Trace& trace;
};

[[nodiscard]] std::string stage_title(Stage stage, const TracedPair& pair);
[[nodiscard]] std::vector<Mark> stage_marks(Stage stage, const TracedPair& pair);
/// Where the shapes' own numbers lie. They belong to the first step.
[[nodiscard]] std::vector<Mark> field_marks(const TracedPair& pair);

/// One sentence on why `comparison`, made in `stage`, settles the verdict.
[[nodiscard]] std::string stage_reason(Stage stage, const TracedPair& pair, const TraceEntry& comparison);

}  // namespace graze
