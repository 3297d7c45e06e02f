#pragma once

#include <set>

#include "code/binding/call_plan.hpp"

namespace graze::usercode {

/// The declarations that a call needs. The rest of the project is left out, so that a game's main loop does
/// not start, and what only it needs may be absent.
struct Slice {
    std::set<const Declaration*> kept;
    /// The names that kept code uses and does not make itself, without those of members.
    Names mentioned;

    [[nodiscard]] bool has(const Declaration* declaration) const { return kept.contains(declaration); }
};

[[nodiscard]] Slice slice_for(const CallPlan& plan);

}  // namespace graze::usercode
