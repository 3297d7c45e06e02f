#pragma once

#include "canvas/painter.hpp"
#include "lint/finding_list.hpp"

namespace graze {

/// Rings and names those in view.
void paint_findings(Painter& painter, const std::vector<const LintFinding*>& findings);

}  // namespace graze
