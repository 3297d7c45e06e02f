#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

#include "workbench/dialogs.hpp"

struct GLFWwindow;

namespace graze {

/// The system's file dialog over `window`. Null if there is none, or if GRAZE_FILE_DIALOG is "own".
[[nodiscard]] std::unique_ptr<SystemChooser> open_system_chooser(const FileDialog& dialog,
                                                                 GLFWwindow* window);

// The rest is each system's part.

/// What the system's file dialog is asked.
struct ChooserRequest {
    std::string title;
    bool is_saving = false;
    std::string folder;
    /// The name to suggest.
    std::string name;
    /// Such as ".json".
    std::vector<std::string> endings;
    /// From `native_window`.
    std::uintptr_t parent = 0;
};

/// The system's own number for the window, or 0.
[[nodiscard]] std::uintptr_t native_window(GLFWwindow* window);

/// False if there is surely none. It is quick.
[[nodiscard]] bool may_have_chooser();
/// Shows the dialog, and waits for the answer or for `closing`. Call it on a thread of its own.
[[nodiscard]] FileChoice run_chooser(const ChooserRequest& request, const std::atomic<bool>& closing);

}  // namespace graze
