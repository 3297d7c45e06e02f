#pragma once

#include <unordered_map>
#include <unordered_set>

#include "editor/editor.hpp"
#include "formats/test_export.hpp"

// Commands that change the scene. Locked shapes are never moved, resized or deleted.
namespace graze {

/// Hands out names that no shape in a scene has.
class FreeNames {
public:
    explicit FreeNames(Scene scene) : scene_(std::move(scene)) {}

    /// `wanted` if it is free or empty; else "crate" gives "crate 2", and "crate 2" gives "crate 3".
    std::string like(const std::string& wanted);

private:
    Scene scene_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> last_number_;
};

// Parts of edits, shared with gestures.
[[nodiscard]] std::vector<Item> selected_items(const Document::State& state);
void move_selection(Document::State& state, const WideVec& offset);
/// Adds `items` under free names, and selects them.
void add_copies(Document::State& state, std::vector<Item> items, const WideVec& offset);

[[nodiscard]] Bounds selection_bounds(const Editor& editor);
/// One edit that changes each selected shape.
void reshape_selection(Editor& editor, std::string label, const std::function<Shape(const Shape&)>& change);

void select_all(Editor& editor);
void delete_selection(Editor& editor);
void duplicate_selection(Editor& editor);
void copy_selection(Editor& editor);
void cut_selection(Editor& editor);
/// Pastes at the copied coordinates, so that a case from a bug report stays that case.
void paste(Editor& editor);

enum class Nudge { unit, grid, ulp };
void nudge_selection(Editor& editor, Vec2 direction, Nudge size);

void rename(Editor& editor, ShapeId id, std::string_view name);
void set_layer(Editor& editor, const std::vector<ShapeId>& ids, std::string_view layer);
/// Turns `flag` (Item::hidden or Item::locked) on for all of `ids`, or off if it is on for all.
void toggle_flag(Editor& editor, const std::vector<ShapeId>& ids, bool Item::*flag);
/// Sets one number of a shape from typed text. False, with a notice, if it is refused.
bool set_field(Editor& editor, ShapeId id, std::string_view key, std::string_view typed);
void set_grid_size(Editor& editor, std::string_view typed);

/// Keeps the inspected pair as it is, though an edit may make another shape the nearest.
void hold_pair(Editor& editor);

// These act on the inspected pair, and move A.
void make_touching(Editor& editor);
void nudge_pair(Editor& editor, bool apart);
void swap_pair(Editor& editor);
void copy_derivation(Editor& editor, Markup markup);
/// As one line for `graze eval`.
void copy_case(Editor& editor);
void copy_test(Editor& editor, TestFramework framework);

}  // namespace graze
