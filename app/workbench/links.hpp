#pragma once

#include "formats/link.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// Puts it on the clipboard, or says why not. `what` finishes "a link to".
void copy_link(Workbench& workbench, const SharedLink& link, std::string_view what);
/// With the panel that is open. `pair` is the shapes to inspect.
void copy_scene_link(Workbench& workbench, Scene scene, std::optional<std::pair<ShapeId, ShapeId>> pair,
                     std::string_view what);

/// Asks about unsaved work first, and says why if the link is bad. It runs no code.
void open_link(Workbench& workbench, std::string_view address);

}  // namespace graze
