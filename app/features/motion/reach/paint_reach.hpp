#pragma once

#include "canvas/painter.hpp"
#include "features/motion/reach/reach_feature.hpp"

namespace graze {

/// Where the player can pass, and the ledges that it can stand on.
void paint_reach_area(Painter& painter, const ReachReport& report);
/// Ticks and crosses on the targets, and a pin on each other finding.
void paint_reach_marks(Painter& painter, const ReachAnswer& answer);
/// Full jumps from one place, and fainter, a way to each ledge that its own leads to.
void paint_jump_arcs(Painter& painter, const ReachReport& report, const PlayerState& standing);
void paint_proof(Painter& painter, const ReachReport& report, const Proof& proof);
void paint_player_run(Painter& painter, const PlayerRun& run);

}  // namespace graze
