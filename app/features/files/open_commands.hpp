#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// Commands that replace the scene. Any that would lose unsaved work asks first, and any that
// fails says why and leaves the open scene as it was.

inline constexpr std::string_view welcome_sample = "welcome";

/// Throws Failure if the file is soon found to be bad. A slow one goes on opening in the background.
void open_at_start(Workbench& workbench, const Launch& launch);

void new_scene(Workbench& workbench);
/// `name` is a file in app/assets, without its ending.
void open_sample(Workbench& workbench, std::string_view name);
/// The same, but it asks nothing.
void show_sample(Workbench& workbench, std::string_view name);
/// A scene or a level.
void open_scene_file(Workbench& workbench, const std::string& path);
/// Another level of the open LDtk project.
void open_level(Workbench& workbench, const std::string& name);
void open_sample_level(Workbench& workbench, std::string_view name = "meadow.tmx");
void open_godot_sample(Workbench& workbench);
/// Shows the file that is being opened in the background, if it is ready.
void finish_opening(Workbench& workbench);
void cancel_opening(Workbench& workbench);
/// Offers to reload if a file of the document has changed on the disk. Returns whether it did.
bool notice_changed_files(Workbench& workbench);
void choose_file_to_open(Workbench& workbench);
void quit(Workbench& workbench);

}  // namespace graze
