#pragma once

#include "widgets/kit.hpp"

namespace graze {

/// Sends each event to ImGui, to the workbench or to both, by what has the keyboard.
struct InputRouter {
    Kit& kit;
    Workbench& workbench;
    // As of the last frame.
    bool is_typing = false;
    bool is_menu_open = false;

    void take_frame(EventQueue& events);
    void take_event(InputEvent event);
    /// Applies what is being typed in a field. Call before anything that closes the scene.
    void finish_typing();
};

}  // namespace graze
