// What the page calls. site/main.js is the loop around it.
#include <fmt/format.h>

#include <memory>

#include "base/web/page.hpp"
#include "platform/web/browser_feature.hpp"
#include "platform/web/page_window.hpp"
#include "platform/web/session.hpp"
#include "shell/features.hpp"
#include "shell/settings_file.hpp"
#include "shell/shell.hpp"

namespace graze {
namespace {

/// A browser that cannot wait has only what was last copied or pasted here.
std::string page_clipboard() { return wait_for_answer("readClipboard"); }

Host page_host() {
    return {.read_clipboard = page_clipboard,
            .write_clipboard = [](const std::string& text) { ask_page("writeClipboard", {text}); },
            .recovery_folder = fmt::format("{}/recovery", kept_state_folder),
            .sample_folder = fmt::format("{}/samples", kept_files_folder),
            .patience = std::chrono::milliseconds(150),
            .scheduling = can_wait() ? Scheduling::thread : Scheduling::slices,
            .hand_over =
                [](const std::vector<std::string>& paths) {
                    for (const std::string& path : paths) ask_page("download", {path});
                }};
}

Features page_features(bool is_embedded) {
    Features all = all_features();
    all.push_back(std::make_unique<BrowserFeature>(is_embedded));
    return all;
}

class PageApplication {
public:
    explicit PageApplication(bool is_embedded)
        : workbench_(page_host(), page_features(is_embedded)),
          settings_(workbench_.settings, std::string(kept_state_folder)) {
        workbench_.settings.site_address = ask_page("siteAddress").value_or("");
        workbench_.view.is_embedded = workbench_.view.is_presenting = is_embedded;
        if (is_embedded) workbench_.settings.light_theme = ask_page("wantsLight").has_value();
        window_.last_opened = resume_session(workbench_);
    }

    WakeIn frame() {
        // Each click and key takes a frame of its own, and a screen may show only sixty a second.
        constexpr double longest_catching_up = 0.025;
        window_.take_events(workbench_, shell_.canvas());
        const double began = window_.time();
        WakeIn wake_in = shell_.frame();
        while (!window_.events().empty() && window_.time() - began < longest_catching_up)
            wake_in = shell_.frame();

        if (!ImGui::IsAnyMouseDown()) settings_.save_if_changed();
        if (TabSession now = session_of(workbench_, window_.last_opened); now != session_)
            keep_session(session_ = std::move(now));
        window_.describe(workbench_, shell_.canvas());
        return window_.events().empty() ? wake_in : 0;
    }

    bool rest() { return watch(workbench_); }

private:
    PageWindow window_;
    Workbench workbench_;
    SettingsFile settings_;
    Shell shell_{workbench_, window_};
    TabSession session_;
};

PageApplication& page_application() {
    // It is never destroyed: the page just ends.
    static auto* const application = new PageApplication(ask_page("isEmbedded").has_value());
    return *application;
}

}  // namespace

extern "C" {

/// Returns the seconds until another frame is wanted, or -1 for none until there is input.
double graze_frame() { return page_application().frame().value_or(-1); }

/// For when the frames have stopped. Returns whether that calls for another.
bool graze_rest() { return page_application().rest(); }
}

}  // namespace graze
