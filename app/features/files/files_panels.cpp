#include "base/text.hpp"
#include "features/files/files_feature.hpp"
#include "features/files/open_commands.hpp"
#include "widgets/panels.hpp"

namespace graze {

namespace {

void draw_recent_files(Kit& kit, const Workbench& workbench) {
    if (!ImGui::BeginMenu("Open recent", !workbench.settings.recent_files.empty())) return;
    for (const std::string& path : workbench.settings.recent_files) {
        ImGui::PushID(&path);
        const std::size_t slash = path.rfind('/') + 1;
        const double width = kit.px(400);
        if (ImGui::Selectable("##file", false, 0, to_imgui({width, 0})))
            kit.send([path](Workbench& w) { open_file(w, path); });
        Bounds row = last_item();
        row.min.x += kit.px(6);
        row.min.x +=
            kit.write_in(row, printable(path.substr(slash)), Face::body, kit.palette.text) + kit.px(12);
        kit.write_in(row, printable(path.substr(0, slash)), Face::small, kit.palette.muted);
        kit.tooltip(printable(path));
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void draw_opening(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const std::optional<FilesFeature::Opening>& opening = workbench.feature<FilesFeature>().opening;
    kit.progress_bar(opening ? opening->job.progress() : 1, kit.px(420));
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape)) kit.send(cancel_opening);
}

void draw_level_choice(Kit& kit, const Level& level) {
    std::vector<std::string> names;
    names.reserve(level.level_names.size());
    for (const std::string& name : level.level_names) names.push_back(printable(name));
    if (const auto chosen =
            kit.choice("level", printable(level.level_name), names, "Open another level of this project")) {
        kit.send([name = level.level_names[*chosen]](Workbench& w) { open_level(w, name); });
    }
}

}  // namespace

void FilesFeature::add_panels(Panels& panels) const {
    panels.menu_items.emplace_back("open", draw_recent_files);
    panels.sheets.push_back(
        {opening_sheet,
         [this](const Workbench&) { return "Opening " + printable(opening ? opening->name : ""); },
         draw_opening});
    panels.toolbar.push_back(
        {0,
         200,
         {[](Kit& kit, const Workbench& w) { draw_level_choice(kit, *w.document.level()); },
          [](const Workbench& w) {
              return w.document.level() && w.document.level()->level_names.size() > 1;
          }}});
}

}  // namespace graze
