#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// Notes whether there is any to offer.
void look_for_lost_work(Workbench& workbench);
/// Offers it, unless it is of another file than the one that the user has just asked for.
void mention_lost_work(Workbench& workbench);
void offer_lost_work(Workbench& workbench);
/// Keeps the recovery copy fresh. Returns the seconds until it should be called again, if it should.
std::optional<double> keep_recovery_copy(Workbench& workbench);

}  // namespace graze
