#include <fmt/format.h>

#include "base/text.hpp"
#include "features/files/export_commands.hpp"
#include "features/files/files_feature.hpp"
#include "features/files/link_commands.hpp"
#include "features/files/open_commands.hpp"
#include "formats/link.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"
#include "widgets/panels.hpp"
#include "widgets/popups.hpp"

namespace graze {

namespace {

void draw_recent_rows(Kit& kit, const Workbench& workbench) {
    for (const std::string& path : workbench.settings.recent_files) {
        ImGui::PushID(&path);
        const std::size_t slash = path.size() - file_name_of(path).size();
        const double width = dialog_width(kit, 400);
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
}

void draw_recent_files(Kit& kit, const Workbench& workbench) {
    draw_submenu("Open recent", !workbench.settings.recent_files.empty(),
                 [&] { draw_recent_rows(kit, workbench); });
}

void draw_opening(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const std::optional<FilesFeature::Opening>& opening = workbench.feature<FilesFeature>().opening;
    kit.progress_bar(opening ? opening->job.progress() : 1, dialog_width(kit, 420));
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape)) kit.send(cancel_opening);
}

void draw_site_address(Kit& kit, const Workbench& workbench, bool just_opened) {
    const double width = dialog_width(kit, 460);
    const std::string& before = workbench.feature<FilesFeature>().typed_site_address;
    kit.paragraph(
        "Where Graze for browsers is served. Links that you copy start with this, so anyone can open them "
        "with "
        "nothing installed. What a link holds is never sent to the site.",
        Face::small, kit.palette.muted, width);
    std::string typed = before;
    if (just_opened) kit.focus_next();
    kit.live_field("##site", typed, {width, Face::body, {}, "https://example.org/graze/"});
    if (typed != before)
        kit.send([typed](Workbench& w) { w.feature<FilesFeature>().typed_site_address = typed; });
    const std::string problem = trimmed(typed).empty() ? "" : site_address_problem(trimmed(typed));
    kit.label(problem.empty() ? " " : problem, Face::small, kit.palette.touching);
    if (kit.button("OK", kit.px(100), true) || kit.pressed(Key::enter)) kit.send(accept_site_address);
    ImGui::SameLine();
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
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

/// `typed` holds the width and the height.
void draw_export_size(Kit& kit, const Workbench& workbench, bool just_opened,
                      std::array<std::string, 2>& typed) {
    const auto fill_in = [&](Vec2 size) {
        typed = {full_text(std::round(size.x)), full_text(std::round(size.y))};
    };
    if (just_opened) {
        fill_in(usual_export_size(workbench));
        kit.focus_next();
    }
    const double width = dialog_width(kit, 420);
    const double field_width = (width - kit.px(80)) / 2;
    kit.live_field("##width", typed[0], {field_width, Face::body, "Width"});
    ImGui::SameLine();
    kit.live_field("##height", typed[1], {field_width, Face::body, "Height"});
    ImGui::SameLine();
    kit.write_in(Kit::reserve({kit.px(60), kit.px(28)}), "pixels", Face::body, kit.palette.muted);

    const Vec2 canvas = workbench.camera.size;
    const std::array<std::pair<const char*, Vec2>, 3> presets{
        {{"As the canvas", canvas}, {"Twice the canvas", canvas * 2}, {"A slide", {1920, 1080}}}};
    for (const auto& [title, size] : presets) {
        if (title != presets[0].first) ImGui::SameLine();
        if (kit.button(title)) fill_in(size);
        kit.tooltip(fmt::format("{:.0f} by {:.0f} pixels", size.x, size.y));
    }
    const Vec2 size{parse_number(trimmed(typed[0])).value_or(0), parse_number(trimmed(typed[1])).value_or(0)};
    const bool fits = is_figure_side(size.x) && is_figure_side(size.y);
    kit.paragraph(fits ? "All that is in view is drawn afresh at this size."
                       : fmt::format("⚠ Each must be a whole number from {} to {}.", least_figure_side,
                                     greatest_figure_side),
                  Face::small, fits ? kit.palette.muted : kit.palette.overlapping, width);
    if ((kit.button("Choose a file…", kit.px(140), fits) || kit.pressed(Key::enter)) && fits)
        kit.send([size](Workbench& w) { choose_export_file(w, size); });
    ImGui::SameLine();
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
}

}  // namespace

void FilesFeature::add_panels(Panels& panels) const {
    panels.sheets.push_back(
        {export_sheet,
         [this](const Workbench&) {
             return fmt::format("Export the canvas as {}",
                                export_format == FigureFormat::png ? "PNG" : "SVG");
         },
         [typed = std::array<std::string, 2>()](Kit& kit, const Workbench& w, bool just_opened) mutable {
             draw_export_size(kit, w, just_opened, typed);
         }});
    panels.menu_items.emplace_back("open", draw_recent_files);
    panels.sheets.push_back(
        {opening_sheet,
         [this](const Workbench&) { return "Opening " + printable(opening ? opening->name : ""); },
         draw_opening});
    panels.sheets.push_back({site_sheet, [](const Workbench&) { return "Site address"; }, draw_site_address});
    panels.toolbar.push_back(
        {0,
         200,
         {[](Kit& kit, const Workbench& w) { draw_level_choice(kit, *w.document.level()); },
          [](const Workbench& w) {
              return w.document.level() && w.document.level()->level_names.size() > 1;
          }}});
}

}  // namespace graze
