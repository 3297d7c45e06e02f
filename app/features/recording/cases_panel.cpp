#include <fmt/format.h>

#include "base/text.hpp"
#include "features/recording/recording_feature.hpp"
#include "features/recording/recording_panels.hpp"
#include "os/paths.hpp"
#include "scene/shape_fields.hpp"
#include "widgets/icons.hpp"
#include "widgets/panels.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

constexpr double case_row_height = 24;

void draw_switch(Kit& kit, const CaseBrowser& browser, bool CaseBrowser::*flag, const std::string& label,
                 std::string_view hint) {
    kit.same_line_if_room(170);
    if (kit.toggle(label, browser.*flag)) {
        kit.send([flag](Workbench& w) {
            if (w.feature<RecordingFeature>().cases)
                *w.feature<RecordingFeature>().cases.*flag = !(*w.feature<RecordingFeature>().cases.*flag);
        });
    }
    kit.tooltip(hint);
}

void draw_row(Kit& kit, const CaseBrowser& browser, std::size_t place) {
    const CaseLog::Entry& entry = browser.log.entries()[place];
    if (ImGui::InvisibleButton("case", to_imgui({room().x, kit.px(case_row_height)})))
        kit.send([place](Workbench& w) { show_case(w, place); });
    const Bounds row = last_item();
    if (browser.shown == place || ImGui::IsItemHovered())
        kit.fill(row, browser.shown == place ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
    const auto called = [](const std::string& name, std::string_view otherwise) {
        return name.empty() ? std::string(otherwise) : printable(name);
    };
    kit.tooltip(fmt::format("Put this case on the canvas:\n{}: {}\n{}: {}{}{}", called(entry.a_name, "a"),
                            describe(entry.a), called(entry.b_name, "b"), describe(entry.b),
                            entry.other_keys.empty() ? "" : "\n", entry.other_keys));

    const auto cell = [&](double from, double to) {
        const double width = row.max.x - row.min.x;
        return Bounds{{row.min.x + from * width + kit.px(8), row.min.y}, {row.min.x + to * width, row.max.y}};
    };
    kit.write_in(cell(0, 0.13), fmt::format("line {}", entry.line), Face::mono_small, kit.palette.muted);
    kit.write_in(cell(0.13, 0.36),
                 fmt::format("{}, {}", called(entry.a_name, type_name(entry.a)),
                             called(entry.b_name, type_name(entry.b))),
                 Face::body, kit.palette.text);
    Bounds verdict = cell(0.36, 0.55);
    draw_verdict_icon(kit, {verdict.min.x + kit.px(5), centre_of(row).y}, entry.verdict);
    verdict.min.x += kit.px(16);
    kit.write_in(verdict, name(entry.verdict), Face::body, kit.palette.of(entry.verdict));
    Bounds rest = cell(0.55, 1);
    if (entry.hit) {
        rest.min.x += kit.write_in(rest, "game said " + answer_text(entry.hit, entry.verdict), Face::body,
                                   kit.palette.of(entry.fault())) +
                      kit.px(12);
    }
    kit.write_in(rest, entry.other_keys, Face::mono_small, kit.palette.muted, 1);
}

class CasesPanel {
public:
    void draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

private:
    std::optional<std::size_t> scrolled_to_;
};

}  // namespace

void CasesPanel::draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    if (!workbench.feature<RecordingFeature>().cases) {
        kit.paragraph(
            "Have your game write one line for each pair that it tests, and Graze shows where it was wrong:",
            Face::small, kit.palette.muted);
        kit.paragraph(
            R"({"a": {"type": "point", "x": 3, "y": 4}, "b": {"type": "circle", "x": 0, "y": 0, "r": 5}, "hit": true})",
            Face::mono_small, kit.palette.text);
        return kit.action_button(workbench, "open-log", 0);
    }
    const CaseBrowser& browser = *workbench.feature<RecordingFeature>().cases;
    const CaseLog& log = browser.log;
    kit.write_in(beside_tabs, printable(file_name_of(log.path())), Face::small, kit.palette.muted, 1);
    kit.action_button(workbench, "previous-case", 0, "← Previous");
    ImGui::SameLine();
    kit.action_button(workbench, "next-case", 0, "Next →");
    draw_switch(kit, browser, &CaseBrowser::only_wrong, fmt::format("Only the {} wrong", log.wrong().size()),
                "Only the cases where the game's \"hit\" is a phantom or a miss");
    draw_switch(kit, browser, &CaseBrowser::following, "Follow the file",
                "Add cases as a running game writes them");

    std::string problem = browser.problem.empty() ? log.first_problem() : browser.problem;
    if (browser.problem.empty() && log.bad_lines() > 0)
        problem = fmt::format("{} left out. {}", counted(log.bad_lines(), "line"), problem);
    if (!problem.empty()) kit.paragraph("⚠ " + problem, Face::small, kit.palette.touching);
    if (browser.shown && !log.entries()[*browser.shown].other_keys.empty())
        kit.write_in(Kit::reserve({room().x, kit.px(16)}), log.entries()[*browser.shown].other_keys,
                     Face::mono_small, kit.palette.text);
    const std::size_t count = browser.only_wrong ? log.wrong().size() : log.entries().size();
    if (count == 0)
        return kit.paragraph(log.entries().empty() ? "No cases yet." : "No recorded \"hit\" is wrong.",
                             Face::small, kit.palette.muted);

    ImGui::BeginChild("rows");
    if (std::exchange(scrolled_to_, browser.shown) != browser.shown && browser.shown) {
        const auto among_wrong = static_cast<std::size_t>(
            std::ranges::lower_bound(log.wrong(), *browser.shown) - log.wrong().begin());
        Kit::scroll_to_row(browser.only_wrong ? among_wrong : *browser.shown, kit.px(case_row_height));
    }
    Kit::rows(count, kit.px(case_row_height), [&](std::size_t index) {
        draw_row(kit, browser, browser.only_wrong ? log.wrong()[index] : index);
    });
    ImGui::EndChild();
}

Panels::Tab cases_tab() {
    return {cases_panel,
            [panel = CasesPanel()](Kit& kit, const Workbench& w, const Bounds& beside_tabs) mutable {
                panel.draw(kit, w, beside_tabs);
            },
            [](const Workbench& w) {
                const std::optional<CaseBrowser>& cases = w.feature<RecordingFeature>().cases;
                return cases ? count_text(cases->log.entries().size()) : "";
            }};
}

}  // namespace graze
