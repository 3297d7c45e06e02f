#pragma once

#include "lint/finding_list.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// Checks for a few milliseconds, while findings are wanted. Returns whether there is more to do.
bool advance_lint(Workbench& workbench);
/// A crack or a step where the player can never be.
[[nodiscard]] bool is_out_of_the_way(const Workbench& workbench, const LintFinding& finding);
/// Its own, but a note if it is out of the way.
[[nodiscard]] Severity severity_of(const Workbench& workbench, const LintFinding& finding);
/// The findings that the panel lists: the faults, and then any notes that are unfolded.
[[nodiscard]] std::vector<const LintFinding*> listed_findings(const Workbench& workbench);
void show_finding(Workbench& workbench, const LintFinding& finding);
void apply_fix(Workbench& workbench, const LintFinding::Fix& fix);
void set_lint_number(Workbench& workbench, double LintOptions::*option, std::string_view typed);
/// Every fault that has a fix, as one undo step.
void fix_all_faults(Workbench& workbench);

/// Ignored ones are left out.
struct FindingCounts {
    std::size_t faults = 0;
    std::size_t fixable = 0;
    std::size_t notes = 0;
    std::size_t ignored = 0;
};
[[nodiscard]] FindingCounts count_findings(const Workbench& workbench);

}  // namespace graze
