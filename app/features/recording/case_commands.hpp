#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/case_log.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// An open log of cases.
struct CaseBrowser {
    CaseLog log;
    /// The place in the log of the case on the canvas.
    std::optional<std::size_t> shown;
    bool only_wrong = false;
    bool following = true;
    /// Why the file cannot be read just now; empty if it can.
    std::string problem;
};

inline constexpr std::string_view cases_panel = "cases";

void open_case_log(Workbench& workbench, const std::string& path);
/// `place` is among all the log's cases.
void show_case(Workbench& workbench, std::size_t place);
/// To the next or the previous case that the filter lets through.
void step_case(Workbench& workbench, bool forwards);
/// Returns whether anything changed.
bool read_more_cases(CaseBrowser& browser);

}  // namespace graze
