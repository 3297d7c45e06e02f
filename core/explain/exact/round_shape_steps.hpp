#pragma once

#include "explain/step_writer.hpp"
#include "geometry/round_shape.hpp"

namespace graze {

/// Runs the predicates that settled a pair of round shapes again, traced, on the corners and edges that
/// settled it. The rest are folded into a note.
void write_round_shape_steps(StepWriter& writer, const RoundShapePair& pair);

/// An edge as a line, with dots for its two named ends.
[[nodiscard]] std::vector<Mark> named_edge_marks(const Edge& edge, Owner owner, const char* from,
                                                 const char* to);
[[nodiscard]] Mark dot_mark(const DoubleDoubleVec& place, const std::string& name, Owner owner);
/// The sum of the radii that are not 0, as a number of `trace`.
[[nodiscard]] Traced traced_reach(Trace& trace, const RoundShapePair& pair);

}  // namespace graze
