#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// Sees whether the task is done. Returns whether it is waiting for an audit.
bool check_task(Workbench& workbench);

}  // namespace graze
