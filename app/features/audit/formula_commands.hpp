#pragma once

#include "features/audit/code_probe.hpp"
#include "workbench/workbench.hpp"

// Commands for the user's formula and its audit.
namespace graze {

/// A model is tried on every pair of at most this many shapes: all of them, or else some that are in view.
inline constexpr std::size_t most_judged_shapes = 200;
[[nodiscard]] std::vector<ShapeId> shapes_to_judge(const Workbench& workbench);

void show_formula_panel(Workbench& workbench);

/// The kind last chosen, unless the inspected pair does not suit it. Then one that it does, with a formula if
/// there is any.
[[nodiscard]] PairKind formula_kind(const Workbench& workbench);
/// The scene's formula of that kind; an empty one if it has none.
[[nodiscard]] FormulaSource current_formula(const Workbench& workbench);
/// Opens the formula panel on `kind`, with a pair of that kind selected if the scene has one.
void show_formula(Workbench& workbench, PairKind kind);
/// `goes_on` joins it to the edit before, so that a spell of typing is one undo step.
void set_formula(Workbench& workbench, FormulaSource formula, bool goes_on = false);
/// Makes the current formula's text the formula for another kind of pair.
void move_formula_to(Workbench& workbench, PairKind kind);
void forget_model(Workbench& workbench, const std::string& id);

[[nodiscard]] bool can_audit(const Workbench& workbench);
void start_audit(Workbench& workbench);
/// `index` counts the last audit's faults.
void copy_formula_fault(Workbench& workbench, std::size_t index);

[[nodiscard]] CodeVerdict verdict_on_ray(const ShapePair& asked, const Outcome& outcome);
/// Puts its example on the canvas.
void show_formula_finding(Workbench& workbench, const Finding& finding);

/// An example to try the current formula on.
void add_pair_for_formula(Workbench& workbench);

/// The whole map for the workbench's camera, worked out at once. Empty if there is no formula to map.
[[nodiscard]] std::optional<DisagreementMap> finished_map(const Workbench& workbench);

/// Brings the bench up to date with the scene and the view.
/// Returns the seconds until it should be called again, if it has more to do.
std::optional<double> advance_formula_work(Workbench& workbench);

}  // namespace graze
