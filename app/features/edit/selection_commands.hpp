#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// Commands for the selected shapes. Locked shapes are never moved, resized or deleted.

void select_all(Workbench& workbench);
void delete_selection(Workbench& workbench);
void duplicate_selection(Workbench& workbench);
void copy_selection(Workbench& workbench);
void cut_selection(Workbench& workbench);
/// Pastes at the copied coordinates, so that a case from a bug report stays that case.
void paste(Workbench& workbench);

enum class Nudge { unit, grid, ulp };
void nudge_selection(Workbench& workbench, Vec2 direction, Nudge size);

void rename(Workbench& workbench, ShapeId id, std::string_view name);
void set_grid_size(Workbench& workbench, std::string_view typed);

}  // namespace graze
