#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/homework/marks_commands.hpp"
#include "features/lessons/lesson_panels.hpp"
#include "widgets/popups.hpp"

namespace graze {
namespace {

constexpr double student_column = 190;
constexpr double figure_column = 56;

void draw_cell(Kit& kit, std::string_view text, Colour colour, double points) {
    const Bounds box = Kit::reserve({kit.px(points), kit.px(26)});
    kit.write_in({box.min, box.max - Vec2{kit.px(6), 0}}, text, Face::body, colour);
}

void draw_student_row(Kit& kit, const MarkedStudent& student) {
    draw_cell(kit, printable(student.name), kit.palette.text, student_column);
    kit.tooltip(fmt::format("{}\n{}", printable(student.name), printable(student.file)));
    for (const std::string& figure : {fmt::format("{}/{}", student.right, student.tasks.size()),
                                      std::to_string(student.tries), std::to_string(student.hints)}) {
        ImGui::SameLine(0, 0);
        draw_cell(kit, figure, kit.palette.text, figure_column);
    }
    for (const MarkedTask& task : student.tasks) {
        ImGui::SameLine(0, 0);
        draw_cell(kit, task.cell(),
                  task.is_right    ? kit.palette.good
                  : task.tries > 0 ? kit.palette.overlapping
                                   : kit.palette.muted,
                  figure_column);
        if (ImGui::IsItemHovered()) kit.tooltip(task.account());
    }
}

/// They stay in sight above the rows, and follow those sideways.
void draw_marks_headings(Kit& kit, const ClassMarks& marks, const Bounds& area, double scrolled) {
    std::vector<std::string> headings{"STUDENT", "RIGHT", "TRIES", "HINTS"};
    for (const std::size_t number : marks.tasks) headings.push_back(std::to_string(number));
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    double left = area.min.x - scrolled;
    for (const std::string& heading : headings) {
        const double width = kit.px(&heading == headings.data() ? student_column : figure_column);
        kit.write_in({{left, area.min.y}, {left + width, area.max.y}}, heading, Face::heading,
                     kit.palette.muted);
        left += width;
    }
    ImGui::PopClipRect();
}

void draw_marks(Kit& kit, const ClassMarks& marks) {
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const double needed =
        kit.px(student_column + figure_column * static_cast<double>(3 + marks.tasks.size()) + 20);
    const double width = std::min(std::max(needed, kit.px(560)), screen.x - kit.px(90));
    std::string notes;
    for (const Diagnostic& each : marks.refused) notes += fmt::format("Not marked: {}\n", each.text());
    for (const MarkedStudent& student : marks.students) {
        for (const std::string& note : student.notes)
            notes += fmt::format("{}: {}\n", printable(student.name), note);
    }
    const double height = kit.px(26) * static_cast<double>(marks.students.size() + 1) +
                          kit.measure(notes, Face::small, width - kit.px(20)).y;
    kit.paragraph(fmt::format("{}: {}", printable(marks.lesson), counted(marks.students.size(), "student")),
                  Face::strong, kit.palette.text, width);
    const double most_height = std::max(screen.y - kit.px(notes.empty() ? 250 : 272), kit.px(78));
    if (!notes.empty() && height > most_height)
        kit.paragraph(marks_warning(marks) + ": see the end of the list.", Face::small, kit.palette.touching,
                      width);
    const Bounds headings = Kit::reserve({width, kit.px(18)});
    ImGui::BeginChild("marks", to_imgui({width, std::min(height, most_height)}), false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    const double scrolled = ImGui::GetScrollX();
    Kit::rows(marks.students.size(), kit.px(26),
              [&](std::size_t index) { draw_student_row(kit, marks.students[index]); });
    if (!notes.empty()) kit.paragraph(notes, Face::small, kit.palette.touching, width - kit.px(20));
    ImGui::EndChild();
    draw_marks_headings(kit, marks, headings, scrolled);
    kit.paragraph(fmt::format("{} Point at a mark to see the answer.", marks_legend), Face::small,
                  kit.palette.muted, width);
}

}  // namespace

void draw_assignment_sheet(Kit& kit, const Workbench& workbench, bool just_opened) {
    const LessonsFeature::Offer& offer = workbench.feature<LessonsFeature>().offer;
    const double width = dialog_width(kit, 440);
    kit.paragraph(printable(offer.lesson.title), Face::strong, kit.palette.text, width);
    if (!offer.lesson.summary.empty())
        kit.paragraph(offer.lesson.summary, Face::body, kit.palette.text, width);
    kit.paragraph(
        fmt::format("It has {}. There is no Show me, and your tries and hints are counted. Your answers are "
                    "saved as you go, in "
                    "one small file that you hand in. Your numbers may differ from your classmates'.",
                    counted(offer.lesson.steps.size(), "step")),
        Face::small, kit.palette.muted, width);
    if (just_opened) kit.focus_next();
    std::string student = offer.student;
    kit.live_field("##student", student, {width, Face::body, "Your name:"});
    if (student != offer.student)
        kit.send([student](Workbench& w) { w.feature<LessonsFeature>().offer.student = student; });
    const std::string problem = student_name_problem(student);
    kit.paragraph(problem.empty() ? "To go on later, open it again and give the same name." : problem,
                  Face::small, kit.palette.muted, width);

    const Command cancel = [](Workbench& w) { w.dialogs.sheet = {}; };
    command_button(kit, "Start", "Enter", kit.px(100), problem.empty(), accept_assignment, true);
    ImGui::SameLine();
    command_button(kit, "Cancel", "Esc", kit.px(100), true, cancel);
    if (kit.pressed(Key::enter)) kit.send(accept_assignment);
    if (kit.pressed(Key::escape)) kit.send(cancel);
}

void draw_marks_sheet(Kit& kit, const Workbench& workbench, bool /*just_opened*/) {
    const std::optional<Job<ClassMarks>>& job = workbench.feature<LessonsFeature>().class_marks;
    const ClassMarks* marks = job ? job->result() : nullptr;
    if (marks != nullptr) draw_marks(kit, *marks);
    if (marks == nullptr)
        kit.paragraph("Marking every answer afresh…", Face::body, kit.palette.text, dialog_width(kit, 460));
    command_button(kit, "Save as CSV…", "For a spreadsheet: a row for each student", kit.px(130),
                   marks != nullptr, save_marks_as_csv, true);
    ImGui::SameLine();
    command_button(kit, "Close", "Esc", kit.px(100), true, close_marks);
    if (kit.pressed(Key::escape)) kit.send(close_marks);
}

}  // namespace graze
