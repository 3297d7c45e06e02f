#include "platform/desktop/application.hpp"

#include "os/system.hpp"
#include "platform/desktop/terminal.hpp"
#include "platform/desktop/window.hpp"
#include "shell/features.hpp"
#include "shell/settings_file.hpp"
#include "shell/shell.hpp"

namespace graze {

namespace {

/// Open files and followed logs are looked at now and then. That costs a frame only when one has changed.
void idle(const Window& window, Workbench& workbench, WakeIn wake_in) {
    constexpr double watch_interval = 0.25;
    const double end = window.time() + wake_in.value_or(HUGE_VAL);
    while (!window.wait(std::min(watch_interval, end - window.time())) && !watch(workbench) &&
           window.time() < end) {
    }
}

}  // namespace

void run_editor(const std::string& file, const std::string& level, const std::string& over) {
    std::optional<Window> window;
    const std::string state_folder = user_folder(UserFolder::state);
    Workbench workbench(
        {[&] { return window->clipboard(); }, [&](const std::string& text) { window->set_clipboard(text); },
         state_folder.empty() ? "" : state_folder + "/recovery",
         state_folder.empty() ? "" : state_folder + "/samples", std::chrono::milliseconds(150)},
        all_features());
    SettingsFile settings(workbench.settings, user_folder(UserFolder::settings));
    // Before there is a window, since a bad file is best told of in the terminal.
    start(workbench, {file, level, over});
    Shell shell(workbench, window.emplace());
    leave_terminal();

    while (!workbench.wants_to_quit) {
        Window::poll();
        const WakeIn wake_in = shell.frame();
        if (workbench.wants_to_quit) break;
        if (!window->is_button_down()) settings.save_if_changed();
        idle(*window, workbench, wake_in);
    }
    settings.save_if_changed();
}

}  // namespace graze
