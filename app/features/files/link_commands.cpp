#include "features/files/link_commands.hpp"

#include "base/text.hpp"
#include "features/files/files_feature.hpp"
#include "workbench/links.hpp"

namespace graze {
namespace {

void copy_link_to_scene(Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    const Document& document = workbench.document;
    const bool has_art = document.level() || !document.scene().setup().image.empty();
    copy_scene_link(workbench, document.scene(),
                    pair != nullptr ? std::optional(std::pair(pair->a, pair->b)) : std::nullopt,
                    has_art ? "these shapes, without the art" : "this scene");
}

void ask_for_site_address(Workbench& workbench) {
    workbench.feature<FilesFeature>().typed_site_address = workbench.settings.site_address;
    workbench.dialogs.sheet = site_sheet;
}

}  // namespace

void add_link_actions(ActionTable& actions) {
    actions.add(
        {"File",
         {{"copy-link",
           "Copy a link to this scene",
           {},
           "The link itself holds the shapes, the formula and the code. Nothing is uploaded",
           copy_link_to_scene,
           [](const Workbench& w) { return !w.hides_verdict(); }},
          {"open-link",
           "Open the link on the clipboard",
           {},
           "A scene, a counterexample or a lesson. Pasting it on the canvas works too",
           [](Workbench& w) { open_link(w, w.host.read_clipboard()); }},
          {site_sheet, "Site address…", {}, "What the links that you copy start with", ask_for_site_address}},
         "Links",
         2});
}

void accept_site_address(Workbench& workbench) {
    const std::string_view typed = trimmed(workbench.feature<FilesFeature>().typed_site_address);
    if (!typed.empty() && !site_address_problem(typed).empty()) return;
    workbench.settings.site_address = typed.substr(0, typed.find('#'));
    workbench.dialogs.sheet = {};
}

}  // namespace graze
