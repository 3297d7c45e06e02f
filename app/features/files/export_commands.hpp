#pragma once

#include "workbench/workbench.hpp"

// The canvas as a figure: what is in view, without handles.

namespace graze {

void choose_svg_file(Workbench& workbench);
void choose_png_file(Workbench& workbench);

}  // namespace graze
