#pragma once

#include <string>

#include "workbench/workbench.hpp"

// Commands that open a recording. Any that would lose unsaved work asks first, and any that fails says why
// and leaves the open scene as it was.
namespace graze {

/// A recording or a log of cases, by what is in it. One that is still empty waits as a recording. A level
/// that is open goes under it.
void open_log(Workbench& workbench, const std::string& path);
/// The same, but one that is still empty waits as a log of cases.
void open_cases_or_recording(Workbench& workbench, const std::string& path);
void open_sample_recording(Workbench& workbench, bool fixed);

void choose_level_under(Workbench& workbench);
/// `level` picks one of an LDtk project. Throws Failure.
void put_level_under(Workbench& workbench, const std::string& path, const std::string& level);
void drop_level_under(Workbench& workbench);

}  // namespace graze
