#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// Edits that several features make. Each is one undo step.

[[nodiscard]] Bounds selection_bounds(const Workbench& workbench);
/// One edit that changes each selected shape.
void reshape_selection(Workbench& workbench, std::string label,
                       const std::function<Shape(const Shape&)>& change);
/// One edit that moves each selected shape by its `offset`, as a drag does.
void shift_selection(Workbench& workbench, std::string label,
                     const std::function<Vec2(const Shape&)>& offset);
void set_layer(Workbench& workbench, const std::vector<ShapeId>& ids, std::string_view layer);
/// Turns `flag` (Item::hidden or Item::locked) on for all of `ids`, or off if it is on for all.
void toggle_flag(Workbench& workbench, const std::vector<ShapeId>& ids, bool Item::*flag);
/// Sets one number of a shape from typed text. False, with a notice, if it is refused.
bool set_field(Workbench& workbench, ShapeId id, std::string_view key, std::string_view typed);
/// Keeps the inspected pair as it is, though an edit may make another shape the nearest.
void hold_pair(Workbench& workbench);
void change_setup(Workbench& workbench, std::string label, const std::function<void(Setup&)>& change);
/// `goes_on` joins it to the edit before, so that a spell of typing is one undo step.
void edit_formula(Workbench& workbench, FormulaSource formula, bool goes_on = false);

void mention_locked(Workbench& workbench);
/// Warns if it does not.
bool fits_name_limit(Workbench& workbench, std::string_view text);
/// For a setting that is any positive number, such as the speed.
void set_positive(Workbench& workbench, double& setting, std::string_view typed);

}  // namespace graze
