#pragma once

#include "base/progress.hpp"

namespace graze {

/// What the calling thread reports to. It may be null.
[[nodiscard]] Progress*& watching_progress();

#ifdef GRAZE_WEB
/// A browser's threads take turns, so a long loop calls this now and then. `report_progress` does.
void give_way();
#else
inline void give_way() {}
#endif

}  // namespace graze
