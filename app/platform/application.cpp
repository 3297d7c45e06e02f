#include "platform/application.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

#include "editor/export_commands.hpp"
#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/view_commands.hpp"
#include "platform/window.hpp"
#include "render/surface.hpp"
#include "ui/interface.hpp"

namespace graze {
namespace {

/// ImGui needs a few frames to settle after input: popups size themselves, hover catches up.
constexpr int frames_after_activity = 3;
/// While input is queued, frames are worked through but shown no more often than this.
constexpr double longest_unshown_time = 0.03;

/// Graze's folder under an XDG base directory; empty if there is no home.
std::string user_folder(const char* variable, const char* usual_place) {
    const char* const base = std::getenv(variable);
    if (base != nullptr && base[0] == '/') return fmt::format("{}/graze", base);
    const char* const home = std::getenv("HOME");
    return home == nullptr ? "" : fmt::format("{}/{}/graze", home, usual_place);
}

/// Keeps the settings file in step with the editor's settings.
class SettingsFile {
public:
    explicit SettingsFile(Editor& editor) : editor_(editor) {
        const std::string folder = user_folder("XDG_CONFIG_HOME", ".config");
        if (folder.empty()) return;
        path_ = folder + "/settings.json";
        try {
            saved_ = editor.settings = load_settings(path_);
        } catch (const Failure& failure) {
            fmt::print(stderr, "graze: using the default settings. {}\n", failure.what());
        }
    }

    void save_if_changed() {
        if (path_.empty() || saved_ == editor_.settings) return;
        saved_ = editor_.settings;
        try {
            save_settings(path_, saved_);
        } catch (const Failure& failure) {
            fmt::print(stderr, "graze: settings are not kept. {}\n", failure.what());
            path_.clear();
        }
    }

private:
    Editor& editor_;
    std::string path_;
    Settings saved_;
};

void handle_window_requests(Window& window, Interface& interface, Editor& editor) {
    const bool closing = window.take_close_request();
    const std::optional<std::string> dropped = window.take_dropped_file();
    if (closing || dropped) interface.finish_typing();
    if (closing) quit(editor);
    if (dropped) open_file(editor, *dropped);
}

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
    return a && (!b || *a < *b) ? a : b;
}

/// The open files, and a log that is being followed, are looked at now and then. That costs a frame only when
/// one has changed.
void sleep(const Window& window, Editor& editor, std::optional<double> wake_in) {
    constexpr double log_check_interval = 0.25;
    constexpr double file_check_interval = 1;
    std::optional<double> nap = wake_in;
    if (!editor.document.path().empty()) nap = sooner(nap, file_check_interval);
    if (editor.cases && editor.cases->following) nap = sooner(nap, log_check_interval);
    while (!window.wait(nap) && !notice_changed_files(editor) && !wake_in && !follow_case_log(editor)) {
    }
}

}  // namespace

void run_editor(const std::string& file, const std::string& level) {
    std::optional<Document> opened;
    // A bad file is best told of in the terminal, but a slow one should not keep the window waiting.
    std::unique_ptr<OpenJob> job;
    if (!file.empty() && holds_scene(file)) job = std::make_unique<OpenJob>(full_path(file), level, false);
    if (job && job->is_done_within(std::chrono::seconds(1))) opened = std::exchange(job, {})->take();

    Window window;
    const std::string state_folder = user_folder("XDG_STATE_HOME", ".local/state");
    Editor editor({[&] { return window.clipboard(); },
                   [&](const std::string& text) { window.set_clipboard(text); },
                   state_folder.empty() ? "" : state_folder + "/recovery",
                   state_folder.empty() ? "" : state_folder + "/samples", std::chrono::milliseconds(150)});
    SettingsFile settings(editor);
    editor.opening = std::move(job);
    start(editor, std::move(opened), file);
    Interface interface(editor);

    int frames_owed = frames_after_activity;
    double shown_at = 0;
    double frame_seconds = 0;
    while (!editor.wants_to_quit) {
        window.poll();
        handle_window_requests(window, interface, editor);
        if (window.take_activity() || !window.events().empty()) frames_owed = frames_after_activity;

        const double started = Window::time();
        const FrameResult frame = interface.run_frame(
            {window.size(), window.content_scale(), started, frame_seconds}, window.events());
        if (editor.png_path) frames_owed = frames_after_activity;
        const std::optional<double> wake_in = sooner(frame.wake_in, keep_recovery_copy(editor));
        window.set_title(window_title(editor));
        window.set_cursor(frame.cursor);
        if (window.events().empty() || Window::time() - shown_at > longest_unshown_time) {
            clear_surface(window.size(), palette_for(editor.settings.light_theme).panel);
            Interface::render();
            if (editor.png_path && frame.bare_canvas)
                finish_png(editor, read_surface(window.size(), *frame.bare_canvas));
            window.show_frame();
            shown_at = Window::time();
            frame_seconds = shown_at - started;
        }

        if (--frames_owed > 0 || editor.wants_to_quit) continue;
        if (!frame.is_dragging) settings.save_if_changed();
        sleep(window, editor, wake_in);
    }
    settings.save_if_changed();
}

}  // namespace graze
