#include "platform/web/browser_feature.hpp"

#include <algorithm>

#include "base/web/page.hpp"
#include "platform/web/page_window.hpp"
#include "widgets/panels.hpp"

namespace graze {
namespace {

constexpr std::string_view browser_sheet = "in-a-browser";

bool is_one_of(Key key, std::string_view characters) {
    return key < Key::escape && characters.find(static_cast<char>(key)) != std::string_view::npos;
}

/// site/keys.js leaves the same ones alone.
bool is_the_browsers(const Shortcut& shortcut) {
    const auto& [key, held] = shortcut;
    if (key == Key::f5 || (held.alt && !held.shift)) return true;
    return held.ctrl && key < Key::escape && !is_one_of(key, held.shift ? "Z" : "ZYXCVASO");
}

/// Shift takes the place of Ctrl, and joins Alt. A key that is taken, or that would mislead, is dropped.
void give_way_to_browser(ActionTable& actions) {
    actions.change_each([&](const ActionGroup&, Action& each) {
        if (each.shortcuts.empty()) return;
        const Shortcut first = each.shortcuts.front();
        std::erase_if(each.shortcuts, is_the_browsers);
        if (!each.shortcuts.empty() || first.key == Key::f5) return;
        const Shortcut other = each.id == "palette"
                                   ? plain('/')
                                   : Shortcut{first.key, {.shift = true, .alt = first.modifiers.alt}};
        if (!is_one_of(other.key, "NS+-0") && actions.with_shortcut(other) == nullptr)
            each.shortcuts.push_back(other);
    });
}

void choose_kept_file(Workbench& workbench) {
    const auto download = [](Workbench& w, const std::string& path) { w.host.hand_over({path}); };
    FileDialog dialog{"Download a file that this browser keeps",
                      {FileBrowser::Purpose::open, std::string(kept_files_folder), {}},
                      download};
    dialog.browser.show_all_files(true);
    dialog.was_offered_to_system = true;
    workbench.dialogs.file_dialog = std::move(dialog);
}

void offer_to_forget(Workbench& workbench) {
    workbench.dialogs.question = Question{
        "Erase what this browser keeps?",
        "That is every file opened or saved here, unsaved work, homework, settings and your progress "
        "in the course. Downloads and your own files are not touched.",
        {{"Erase", [](Workbench&) { ask_page("forget"); }}, {"Cancel"}}};
}

void draw_browser_sheet(Kit& kit, const Workbench& /*workbench*/, bool /*just_opened*/) {
    const double width = std::min(kit.px(520), ImGui::GetIO().DisplaySize.x - kit.px(80));
    const auto section = [&](std::string_view heading, std::string_view text) {
        kit.heading(heading);
        kit.paragraph(text, Face::small, kit.palette.text, width);
    };
    section("YOUR WORK",
            "Nothing is sent anywhere. This browser keeps your work and progress until its site data is "
            "cleared. Opening a file makes a copy, and saving downloads it: the original never changes.");
    section("TOUCH AND TRACKPAD",
            "Two fingers pan the canvas, and a pinch zooms it. The menus show the keys, some of which differ "
            "from the desktop's so that the browser keeps its own.");
    section("WHAT NEEDS THE DESKTOP APP",
            "Running code in any language but JavaScript. Following a file or a game's log as it changes. "
            "Showing Chinese, Japanese, Arabic and other letters that Graze's own fonts lack: they are kept, "
            "but drawn as placeholders.");
    if (!can_wait()) {
        section("IN THIS BROWSER",
                "It lacks JavaScript Promise Integration. So JavaScript is read and not run, and the page "
                "stands still while a large file opens or code is audited. A current Chrome has it.");
    }
    if (kit.button("Close", kit.px(100), true) || kit.pressed(Key::escape) || kit.pressed(Key::enter))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
}

}  // namespace

void BrowserFeature::add_actions(ActionTable& actions) const {
    actions.remove("quit");
    actions.remove("site-address");
    actions.add({"File",
                 {{"download-kept",
                   "Download a kept file…",
                   {},
                   "Any file that this browser keeps for Graze, such as your homework",
                   choose_kept_file},
                  {"forget-kept",
                   "Erase what this browser keeps…",
                   {},
                   "Before you leave a shared computer",
                   offer_to_forget}},
                 {},
                 3});
    actions.add(
        {"Help",
         {{browser_sheet,
           "Graze in a browser",
           {},
           "Where your work is kept, and what needs the desktop app",
           [](Workbench& w) { w.dialogs.sheet = browser_sheet; }},
          {"licences", "Licences and source", {}, "Of Graze and all that is built into it", [](Workbench&) {
               ask_page("showLicences");
           }}}});
    give_way_to_browser(actions);
    if (!is_embedded_) return;
    // With no menus in sight, only keys that act on the canvas are safe to press.
    actions.change_each([](const ActionGroup& group, Action& each) {
        if (group.menu != "Edit" && group.menu != "Pair" && !each.id.starts_with("zoom") &&
            !each.id.starts_with("frame"))
            each.shortcuts.clear();
    });
}

void BrowserFeature::add_panels(Panels& panels) const {
    panels.sheets.push_back(
        {browser_sheet, [](const Workbench&) { return "Graze in a browser"; }, draw_browser_sheet});
}

}  // namespace graze
