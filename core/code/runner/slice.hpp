#pragma once

#include <map>
#include <set>

#include "base/diagnostic.hpp"
#include "code/binding/aftermath.hpp"
#include "code/binding/call_plan.hpp"

namespace graze::usercode {

/// The declarations that a call needs. The rest of the project is left out, so that a game's main loop does
/// not start, and what only it needs may be absent.
struct Slice {
    std::set<const Declaration*> kept;
    /// The names that kept code uses and does not make itself, without those of members.
    Names mentioned;
    /// Statements that are left out, as they only act on a hit or a miss.
    std::set<const Node*> aftermath;
    /// Branches that did not build, and why. They are replaced by a trap.
    std::map<const Node*, Diagnostic> unbuilt;
    /// Fields that are kept without their first values.
    std::set<const Declaration*> without_values;

    [[nodiscard]] bool has(const Declaration* declaration) const { return kept.contains(declaration); }
};

/// A slice goes by names, so it may hold more than the call runs. These are such parts that did not build.
struct Omissions {
    std::set<const Declaration*> whole;
    /// Fields that the adapter sets, which lose only their first values.
    std::set<const Declaration*> values;
    /// Statements that only act on a hit or a miss.
    std::set<const Node*> side_effects;
    /// A case that enters one of these ends the audit, with the error that it gave.
    std::map<const Node*, Diagnostic> branches;
    /// The real engines are installed, but the call did not build with them.
    bool real_engines = false;

    /// Adds the part in which `error` lies. False if the call needs it.
    bool add_cause_of(const CallPlan& plan, const Diagnostic& error);

private:
    /// For a variable that does not build, such as a sound.
    bool add_uses_of(const std::string& name, const CallPlan& plan, Diagnostic error);
    bool add_part_of(const Declaration& function, const CallPlan& plan, const Diagnostic& error);
};

[[nodiscard]] Slice slice_for(const CallPlan& plan, const Omissions& omissions = {});

/// What a trap says as it stops a case, before the line that it stands on.
inline constexpr std::string_view trap_mark = "graze_unbuilt_";

}  // namespace graze::usercode
