#pragma once

#include "widgets/panels.hpp"

namespace graze {

[[nodiscard]] Panels::Tab cases_tab();
/// The timeline and its controls or, without a recording, how to make one.
[[nodiscard]] Panels::Tab timeline_tab();
/// The events and the user's values, in place of the list of shapes.
[[nodiscard]] Panels::Part events_side();

}  // namespace graze
