#include <fmt/format.h>

#include "features/lessons/course/course.hpp"
#include "features/lessons/course/progress.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/homework/marks_commands.hpp"
#include "features/lessons/lesson_panels.hpp"

namespace graze {
namespace {

/// In the menu bar, where it is in nobody's way.
void draw_course_offer(Kit& kit, const Workbench& workbench) {
    const std::string_view offer = "New here? Take the course";
    const Vec2 corner{last_item().max.x + kit.px(14), kit.px(3)};
    const Bounds pill{
        corner,
        {corner.x + kit.measure(offer, Face::small).x + kit.px(24), ImGui::GetFrameHeight() - kit.px(3)}};
    const Bounds close{{pill.max.x, pill.min.y}, pill.max + Vec2{kit.px(24), 0}};
    if (close.max.x > ImGui::GetIO().DisplaySize.x - kit.px(170)) return;
    kit.fill({pill.min, close.max}, kit.palette.a.faded(0.16), 5);
    if (kit.link("offer", pill, offer, kit.palette.a)) kit.send(workbench.actions.at("course"));
    kit.tooltip("Short lessons, done on this canvas. Your scene waits as it is");
    if (kit.link("no thanks", close, "×", kit.palette.muted))
        kit.send([](Workbench& w) { w.settings.offers_course = false; });
    kit.tooltip("No thanks. The course stays in the Learn workspace");
}

void draw_course_row(Kit& kit, const Workbench& workbench, std::size_t index) {
    const Lesson& lesson = course()[index];
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(30)}};
    if (kit.link("lesson", row, {}, {})) kit.send(workbench.actions.at(lesson.name));
    kit.tooltip(lesson.summary);
    const std::size_t done = steps_done(workbench.settings, lesson);
    const bool is_finished = done == lesson.steps.size();
    Bounds text{row.min + Vec2{kit.px(32), 0}, row.max - Vec2{kit.px(6), 0}};
    kit.write_in({row.min, {row.min.x + kit.px(22), row.max.y}}, std::to_string(index + 1), Face::small,
                 kit.palette.muted, 1);
    text.max.x -= kit.write_in(text,
                               is_finished ? "✓"
                               : done == 0 ? ""
                                           : fmt::format("{}/{}", done, lesson.steps.size()),
                               Face::small, is_finished ? kit.palette.good : kit.palette.muted, 1);
    kit.write_in(text, lesson.title, Face::body, kit.palette.text);
}

void draw_course(Kit& kit, const Workbench& workbench) {
    kit.heading("THE COURSE");
    kit.paragraph("Short lessons, done on this canvas. Your own scene waits as it is.", Face::small,
                  kit.palette.muted);
    if (kit.button(workbench.settings.lesson_progress.empty() ? "Start" : "Go on", room().x, true))
        kit.send(workbench.actions.at("course"));
    kit.tooltip(workbench.actions.at("course").hint);
    // Where the list would be only a few rows high, the whole panel scrolls.
    const double height =
        room().y - ImGui::GetScrollY() - 2 * ImGui::GetFrameHeightWithSpacing() - kit.px(30);
    const bool scrolls_alone = height >= kit.px(180);
    if (scrolls_alone) ImGui::BeginChild("lessons", to_imgui({0, height}));
    Kit::rows(course().size(), kit.px(30),
              [&](std::size_t index) { draw_course_row(kit, workbench, index); });
    if (scrolls_alone) ImGui::EndChild();
    kit.heading("HOMEWORK");
    const double half = share_of_row(2);
    kit.action_button(workbench, "open-lesson", half, "Open…");
    ImGui::SameLine();
    kit.action_button(workbench, "sample-assignment", half, "Try a sample");
    kit.action_button(workbench, "build-lesson", half, "Build a lesson");
    ImGui::SameLine();
    kit.action_button(workbench, "mark-homework", half, "Mark results…");
}

}  // namespace

void LessonsFeature::add_panels(Panels& panels) const {
    panels.menu_bar.push_back(
        {draw_course_offer, [](const Workbench& w) { return w.settings.offers_course; }, only_debug});
    panels.side.push_back(
        {draw_course, [](const Workbench& w) { return w.view.workspace == Workspace::learn; }});
    panels.side.push_back({[this](Kit& kit, const Workbench&) { draw_lesson_panel(kit, *lesson); },
                           [this](const Workbench&) { return lesson != nullptr; }});
    panels.side.push_back({[](Kit& kit, const Workbench& w) { draw_builder_panel(kit, w, *draft_of(w)); },
                           [](const Workbench& w) { return draft_of(w) != nullptr; }});
    panels.sheets.push_back(
        {assignment_sheet, [](const Workbench&) { return "An assignment"; }, draw_assignment_sheet});
    panels.sheets.push_back({marks_sheet, [](const Workbench&) { return "Marks"; }, draw_marks_sheet});
}

}  // namespace graze
