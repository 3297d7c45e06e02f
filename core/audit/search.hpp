#pragma once

#include "audit/examiner.hpp"
#include "base/progress.hpp"

namespace graze {

struct LevelSolids;

struct SearchOptions {
    /// How many cases to make. Those that the code's types cannot hold are not asked.
    std::size_t cases = 0;
    /// Watches and cancels. A cancelled search reports what it had found.
    Progress* progress = nullptr;
    /// Hears of the first counterexample of each fault as soon as it has been shrunk, on the searching
    /// thread.
    std::function<void(const Finding&)> on_fault;
    /// End at the first fault.
    bool first_only = false;
    /// For a mover: the longest move to try on either axis, if its game has a limit.
    std::optional<double> top_speed;
    /// For a mover: the user's level, to try it on in place of made-up ones.
    std::shared_ptr<const LevelSolids> over;
};

/// Enough for a slow interpreter to answer in about half a second.
[[nodiscard]] std::size_t usual_cases_for(OperandPair kinds);

/// Searches for cases that `subject` gets wrong, and adds what it finds to `report`. The search is seeded, so
/// the same answers give the same report. Throws the Failure of an answerer.
void search_for_faults(AuditSubject subject, SearchOptions options, AuditReport& report);

/// The same, a batch of cases for each call of the result, which returns whether there is more to do.
[[nodiscard]] std::function<bool()> search_in_steps(AuditSubject subject, SearchOptions options,
                                                    AuditReport& report);

/// The share of a few hundred plain cases that `subject` gets wrong, for comparing conventions. Empty if it
/// can hold too few of them to tell.
[[nodiscard]] std::optional<double> share_wrong(const AuditSubject& subject, std::size_t wanted = 600);

}  // namespace graze
