#pragma once

#include "canvas/tracing.hpp"
#include "editor/editor.hpp"

// Commands for layers, findings, tiles and the picture behind a scene.

namespace graze {

inline constexpr std::array<std::string_view, 3> picture_endings{".png", ".jpg", ".jpeg"};

/// One undo step.
void change_setup(Editor& editor, std::string label, const std::function<void(Setup&)>& change);
void change_layer(Editor& editor, const std::string& name, const std::function<void(Layer&)>& change);
void toggle_boxes(Editor& editor, const std::string& layer);
[[nodiscard]] std::vector<ShapeId> shapes_on_layer(const Editor& editor, const std::string& layer);
/// As chosen, or else as the level has it, or else the plain one.
[[nodiscard]] Colour layer_colour(const Editor& editor, const std::string& layer);
[[nodiscard]] bool has_bare_tiles(const Editor& editor, const std::string& layer);

/// Checks for a few milliseconds, while findings are wanted. Returns whether there is more to do.
bool advance_lint(Editor& editor);
/// The findings that the panel lists.
[[nodiscard]] std::vector<const LintFinding*> listed_findings(const Editor& editor);
void show_finding(Editor& editor, const LintFinding& finding);
void apply_fix(Editor& editor, const LintFinding::Fix& fix);
void set_lint_number(Editor& editor, double LintOptions::*option, std::string_view typed);

/// Says so if the shapes of a tile differ from what they were `before`.
void mention_tile_edit(Editor& editor, const Scene& before);
[[nodiscard]] bool can_copy_tile_shapes(const Editor& editor);
/// From the tile of the first selected shape to those of the others.
void copy_shapes_to_tiles(Editor& editor);

void choose_picture(Editor& editor);
void put_picture_behind(Editor& editor, const std::string& path);
/// Replaces the selected shape with one around the opaque pixels under it, or adds one around them all.
void fit_shape(Editor& editor, FitKind kind);

}  // namespace graze
