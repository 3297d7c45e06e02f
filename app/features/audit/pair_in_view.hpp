#pragma once

#include "features/audit/code_run.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// What the code is asked about for the canvas and the inspector: a frame of play, a fault on the level, or
/// the selected shapes. Empty if they do not suit it. `for_map` gives a mover all the solids in view.
[[nodiscard]] std::optional<CodePair> code_pair_in_view(const Workbench& workbench,
                                                        const CodeRun::Result& result, bool for_map);

}  // namespace graze
