#pragma once

#include "editor/editor.hpp"

// Commands for the user's formula, the audit and logged cases.
namespace graze {

/// A model is tried on every pair of at most this many shapes: all of them, or else some that are in view.
inline constexpr std::size_t most_judged_shapes = 200;

void show_panel(Editor& editor, Panel panel);

/// The inspected pair's kind, or else the one last chosen.
[[nodiscard]] PairKind formula_kind(const Editor& editor);
/// The scene's formula of that kind; an empty one if it has none.
[[nodiscard]] FormulaSource current_formula(const Editor& editor);
/// Opens the formula panel on `kind`, with a pair of that kind selected if the scene has one.
void show_formula(Editor& editor, PairKind kind);
/// `goes_on` joins it to the edit before, so that a spell of typing is one undo step.
void set_formula(Editor& editor, FormulaSource formula, bool goes_on = false);
/// Makes the current formula's text the formula for another kind of pair.
void move_formula_to(Editor& editor, PairKind kind);
void forget_model(Editor& editor, const std::string& id);

[[nodiscard]] bool can_audit(const Editor& editor);
void start_audit(Editor& editor);

/// Puts two shapes on the canvas by themselves, as A and B. They take the place of the last example.
void show_example(Editor& editor, const ShapePair& example);
/// An example to try the current formula on.
void add_pair_for_formula(Editor& editor);

/// `place` is among all the log's cases.
void show_case(Editor& editor, std::size_t place);
/// To the next or the previous case that the filter lets through.
void step_case(Editor& editor, bool forwards);
/// Reads what has been added to the open log. Returns whether anything changed.
bool follow_case_log(Editor& editor);

/// Brings the bench up to date with the scene and the view; call it before each frame is drawn.
/// Returns the seconds until it should be called again, if it has more to do.
std::optional<double> advance_formula_work(Editor& editor);

}  // namespace graze
