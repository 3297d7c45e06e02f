#pragma once

#include "audit/response/level_solids.hpp"
#include "audit/search.hpp"

namespace graze {

/// Tries a mover against the sides of a level's solids. Each fault that it adds to `report` is a place on the
/// level, with the slowest move that went wrong there. Throws Failure if nothing could be tried.
void search_over_level(const AuditSubject& subject, const LevelSolids& level, const SearchOptions& options,
                       AuditReport& report);

}  // namespace graze
