#pragma once

#include "workbench/workbench.hpp"

// Commands for layers, tiles and the picture behind a scene.

namespace graze {

inline constexpr std::array<std::string_view, 5> picture_endings{".png", ".jpg", ".jpeg", ".webp", ".svg"};

void change_layer(Workbench& workbench, const std::string& name, const std::function<void(Layer&)>& change);
void toggle_boxes(Workbench& workbench, const std::string& layer);
[[nodiscard]] std::vector<ShapeId> shapes_on_layer(const Workbench& workbench, const std::string& layer);
/// As chosen, or else as the level has it, or else the plain one.
[[nodiscard]] Colour layer_colour(const Workbench& workbench, const std::string& layer);
[[nodiscard]] bool has_bare_tiles(const Workbench& workbench, const std::string& layer);

/// Says so if the shapes of a tile differ from what they were `before`.
void mention_tile_edit(Workbench& workbench, const Scene& before);
[[nodiscard]] bool can_copy_tile_shapes(const Workbench& workbench);
/// From the tile of the first selected shape to those of the others.
void copy_shapes_to_tiles(Workbench& workbench);

void choose_picture(Workbench& workbench);
/// Puts it behind the user's own scene. A sample that they have not touched makes way for it.
void open_picture(Workbench& workbench, const std::string& path);
void put_picture_behind(Workbench& workbench, const std::string& path);

// "Only this one", for a selected Godot shape that others share.
[[nodiscard]] bool can_unshare(const Workbench& workbench);
[[nodiscard]] bool is_unshared(const Workbench& workbench);
void toggle_unshared(Workbench& workbench);

}  // namespace graze
