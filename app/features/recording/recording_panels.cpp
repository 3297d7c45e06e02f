#include "features/recording/recording_panels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "features/recording/recording_feature.hpp"
#include "recording/loggers.hpp"

namespace graze {
namespace {

void draw_logger_source(Kit& kit, const Logger& logger) {
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const Vec2 size{std::min(kit.px(880), screen.x - kit.px(80)),
                    std::clamp(screen.y - kit.px(260), kit.px(60), kit.px(440))};
    kit.fill({pen(), pen() + size}, kit.palette.field, 5);
    ImGui::BeginChild(std::string(logger.file).c_str(), to_imgui(size), true,
                      ImGuiWindowFlags_HorizontalScrollbar);
    std::string source;
    for (const char c : logger.source()) source += c == '\t' ? std::string(4, ' ') : std::string(1, c);
    kit.label(source, Face::mono_small, kit.palette.text);
    ImGui::EndChild();
}

void draw_logger_sheet(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const Logger& logger = loggers()[workbench.feature<RecordingFeature>().logger];
    kit.paragraph(
        "Put this file in your game, and add the few lines that its first comment shows. Then play, "
        "and open the recording here.",
        Face::small, kit.palette.muted, std::min(kit.px(800), ImGui::GetIO().DisplaySize.x - kit.px(80)));
    std::vector<std::string> titles;
    for (const Logger& each : loggers()) titles.emplace_back(each.title);
    if (const auto chosen = kit.choice("language", logger.title, titles, "Your game's language"))
        kit.send([chosen](Workbench& w) { w.feature<RecordingFeature>().logger = *chosen; });
    draw_logger_source(kit, logger);
    if (kit.button("Copy", kit.px(100), true) || kit.pressed(Key::enter)) {
        kit.send([&logger](Workbench& w) {
            w.host.write_clipboard(std::string(logger.source()));
            w.dialogs.sheet = {};
            w.say(fmt::format("Copied. Save it in your game as {}.", logger.file));
        });
    }
    kit.tooltip("Copy the whole file", "Enter");
    ImGui::SameLine();
    if (kit.button("Close", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
}

}  // namespace

void RecordingFeature::add_panels(Panels& panels) const {
    panels.bottom_tabs.push_back(cases_tab());
    panels.bottom_tabs.push_back(timeline_tab());
    panels.side.push_back(events_side());
    panels.sheets.push_back(
        {logger_sheet, [](const Workbench&) { return "Record your game"; }, draw_logger_sheet});
    panels.menu_items.emplace_back("seams", [](Kit& kit, const Workbench& w) {
        for (const char* id : {"sample-recording", "sample-recording-fixed"})
            kit.menu_item(w, w.actions.at(id));
    });
}

}  // namespace graze
