#include <fmt/format.h>

#include "features/help/command_palette.hpp"
#include "features/help/help_feature.hpp"
#include "widgets/icons.hpp"
#include "widgets/panels.hpp"
#include "widgets/popups.hpp"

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

struct SheetColumn {
    std::vector<const SheetSection*> sections;
    Vec2 size;
};

constexpr double sheet_row_height = 18;
constexpr double sheet_section_gap = 12;
constexpr double sheet_column_gap = 24;

Vec2 size_of(const Kit& kit, const SheetSection& section) {
    double width = 0;
    for (const SheetRow& row : section.rows)
        width = std::max(width,
                         kit.measure(row.effect, Face::small).x + kit.measure(row.keys, Face::mono_small).x);
    return {
        std::ceil(width) + kit.px(10),
        static_cast<double>(section.rows.size() + 1) * kit.px(sheet_row_height) + kit.px(sheet_section_gap)};
}

Vec2 size_of(const Kit& kit, const std::vector<SheetColumn>& columns) {
    Vec2 size{-kit.px(sheet_column_gap), 0};
    for (const SheetColumn& column : columns)
        size = {size.x + column.size.x + kit.px(sheet_column_gap), std::max(size.y, column.size.y)};
    return size;
}

/// The lowest columns that fit in `width`. Each section goes whole into the first that has room for it.
std::vector<SheetColumn> sheet_columns(const Kit& kit, const std::vector<SheetSection>& sections,
                                       double width) {
    std::vector<Vec2> sizes(sections.size());
    std::ranges::transform(sections, sizes.begin(),
                           [&](const SheetSection& each) { return size_of(kit, each); });
    double height = std::ranges::max(sizes, {}, &Vec2::y).y;
    while (true) {
        std::vector<SheetColumn> columns;
        for (std::size_t index = 0; index < sections.size(); ++index) {
            const Vec2 size = sizes[index];
            const auto found = std::ranges::find_if(
                columns, [&](const SheetColumn& each) { return each.size.y + size.y <= height; });
            SheetColumn& column = found != columns.end() ? *found : columns.emplace_back();
            column.sections.push_back(&sections[index]);
            column.size = {std::max(column.size.x, size.x), column.size.y + size.y};
        }
        if (columns.size() == 1 || size_of(kit, columns).x <= width) return columns;
        height += kit.px(sheet_row_height);
    }
}

void draw_sheet_column(Kit& kit, const SheetColumn& column, Vec2 corner) {
    const auto next_row = [&] {
        const Vec2 top = std::exchange(corner, corner + Vec2{0, kit.px(sheet_row_height)});
        return Bounds{top, corner + Vec2{column.size.x, 0}};
    };
    for (const SheetSection* section : column.sections) {
        kit.write_in(next_row(), section->title, Face::strong, kit.palette.a);
        for (const SheetRow& row : section->rows) {
            const Bounds box = next_row();
            kit.write_in(box, row.keys, Face::mono_small, kit.palette.muted, 1);
            kit.write_in(box, row.effect, Face::small, kit.palette.text);
        }
        corner.y += kit.px(sheet_section_gap);
    }
}

void draw_shortcut_sheet(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const Vec2 most = from_imgui(ImGui::GetIO().DisplaySize) - Vec2{kit.px(76), kit.px(130)};
    const std::vector<SheetSection> sections = sheet_sections(workbench);
    const std::vector<SheetColumn> columns = sheet_columns(kit, sections, most.x);
    const Vec2 size = size_of(kit, columns);
    const double height = std::clamp(most.y, kit.px(sheet_row_height), size.y);
    // Only the columns scroll, so Close is always in sight.
    ImGui::BeginChild("columns", to_imgui({size.x + (height < size.y ? kit.px(18) : 0), height}));
    const double pages = (kit.pressed(Key::page_down) ? 0.9 : 0) - (kit.pressed(Key::page_up) ? 0.9 : 0) +
                         (kit.pressed(Key::down) ? 0.2 : 0) - (kit.pressed(Key::up) ? 0.2 : 0);
    if (pages != 0)
        ImGui::SetScrollY(static_cast<float>(std::max(ImGui::GetScrollY() + pages * height, 0.0)));
    Vec2 corner = Kit::reserve(size).min;
    for (const SheetColumn& column : columns) {
        draw_sheet_column(kit, column, corner);
        corner.x += column.size.x + kit.px(sheet_column_gap);
    }
    ImGui::EndChild();
    draw_close_button(kit);
}

void draw_about_sheet(Kit& kit, const Workbench& /*workbench*/, bool /*just_opened*/) {
    const double width = dialog_width(kit, 460);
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
