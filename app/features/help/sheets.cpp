#include <fmt/format.h>

#include "features/help/command_palette.hpp"
#include "features/help/help_feature.hpp"
#include "widgets/icons.hpp"
#include "widgets/panels.hpp"

namespace graze {
namespace {

struct SheetRow {
    std::string effect;
    std::string keys;
};

struct SheetSection {
    std::string_view title;
    std::vector<SheetRow> rows;
};

std::vector<SheetSection> sheet_sections(const Workbench& workbench) {
    std::vector<SheetSection> sections{{"Mouse"}};
    for (const MouseHelp& help : mouse_help())
        sections[0].rows.push_back({std::string(help.effect), std::string(help.gesture)});
    for (const ActionGroup& group : workbench.actions.groups()) {
        if (std::ranges::all_of(group.actions, [](const Action& each) { return each.shortcuts.empty(); }))
            continue;
        if (sections.back().title != group.menu) sections.push_back({group.menu});
        std::vector<SheetRow>& rows = sections.back().rows;
        if (!group.submenu.empty() && !group.actions.front().shortcuts.empty()) {
            const std::string first = group.actions.front().shortcut();
            rows.push_back({std::string(group.submenu), first.substr(0, first.rfind('+') + 1) + "Arrows"});
            continue;
        }
        for (const Action& each : group.actions) {
            if (!each.shortcuts.empty()) rows.push_back({std::string(each.label), each.shortcut()});
        }
    }
    return sections;
}

void draw_close_button(Kit& kit) {
    if (kit.button("Close", kit.px(100), true) || kit.pressed(Key::escape) || kit.pressed(Key::enter) ||
        kit.pressed(Key::f1))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
}

void draw_shortcut_sheet(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const std::vector<SheetSection> sections = sheet_sections(workbench);
    const Vec2 pitch{kit.px(290), kit.px(18)};
    const double columns =
        std::clamp(std::floor((ImGui::GetIO().DisplaySize.x - kit.px(50)) / pitch.x), 1.0, 4.0);
    std::vector<double> heights(static_cast<std::size_t>(columns));
    const Vec2 origin = pen();
    for (const SheetSection& section : sections) {
        const auto shortest = std::ranges::min_element(heights);
        const auto next_row = [&] {
            const Vec2 corner =
                origin + Vec2{static_cast<double>(shortest - heights.begin()) * pitch.x, *shortest};
            *shortest += pitch.y;
            return Bounds{corner, corner + pitch - Vec2{kit.px(30), 0}};
        };
        kit.write_in(next_row(), section.title, Face::strong, kit.palette.a);
        for (const SheetRow& row : section.rows) {
            Bounds box = next_row();
            box.max.x -= kit.write_in(box, row.keys, Face::mono_small, kit.palette.muted, 1);
            kit.write_in(box, row.effect, Face::small, kit.palette.text);
        }
        *shortest += kit.px(12);
    }
    Kit::reserve({columns * pitch.x - kit.px(30), *std::ranges::max_element(heights)});
    draw_close_button(kit);
}

void draw_about_sheet(Kit& kit, const Workbench& /*workbench*/, bool /*just_opened*/) {
    const double width = kit.px(460);
    kit.label(fmt::format("Version {} · MIT licence · Dear ImGui {}", GRAZE_VERSION, ImGui::GetVersion()),
              Face::small, kit.palette.muted);
    kit.paragraph(
        "A workbench for 2D collisions. Every verdict is exact for the stored numbers: there is no epsilon.",
        Face::body, kit.palette.text, width);
    const auto meaning = [&](Verdict verdict, std::string_view text) {
        draw_verdict_icon(kit, Kit::reserve({kit.px(14), kit.px(17)}).min + Vec2{kit.px(6), kit.px(8)},
                          verdict);
        ImGui::SameLine();
        kit.paragraph(text, Face::small, kit.palette.text, width - kit.px(20));
    };
    meaning(Verdict::overlapping, "Overlapping: one shape meets the other's inside, or two lines cross.");
    meaning(Verdict::touching, "Touching: they share an edge, a corner or a point, and no more.");
    meaning(Verdict::separate, "Separate: they have no point in common.");
    kit.paragraph(
        "An ulp is the step from one double to the next. A gap or an overlap of a few ulps is called a "
        "hairline.",
        Face::small, kit.palette.muted, width);
    draw_close_button(kit);
}

}  // namespace

void HelpFeature::add_panels(Panels& panels) const {
    const auto titled = [](const char* title) { return [title](const Workbench&) { return title; }; };
    panels.sheets.push_back(
        {"palette", titled("Find a command"),
         [palette = CommandPalette()](Kit& kit, const Workbench& w, bool just_opened) mutable {
             palette.draw(kit, w, just_opened);
         }});
    panels.sheets.push_back({"shortcuts", titled("Shortcuts"), draw_shortcut_sheet});
    panels.sheets.push_back({"about", titled("Graze"), draw_about_sheet});
}

}  // namespace graze
