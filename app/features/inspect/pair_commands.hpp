#pragma once

#include "formats/test_export.hpp"
#include "workbench/workbench.hpp"

namespace graze {

// These act on the inspected pair, and move A.

void make_touching(Workbench& workbench);
void nudge_pair(Workbench& workbench, bool apart);
void swap_pair(Workbench& workbench);
void copy_derivation(Workbench& workbench, Markup markup);
/// As one line for `graze eval`.
void copy_case(Workbench& workbench);
void copy_test(Workbench& workbench, TestFramework framework);

}  // namespace graze
