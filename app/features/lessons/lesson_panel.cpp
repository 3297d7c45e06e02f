#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/lesson_commands.hpp"
#include "widgets/panels.hpp"

namespace graze {
namespace {

void draw_note(Kit& kit, std::string_view heading, const std::string& text, Colour colour) {
    const Vec2 padding{kit.px(11), kit.px(8)};
    const double wrap = room().x - 2 * padding.x;
    const Bounds card = Kit::reserve(
        {room().x, (text.empty() ? 0 : kit.measure(text, Face::body, wrap).y) + kit.px(19) + 2 * padding.y});
    kit.fill(card, colour.faded(0.12), 7);
    kit.outline(card, colour.faded(0.7), 7);
    kit.write(card.min + padding, heading, Face::heading, colour);
    kit.write(card.min + padding + Vec2{0, kit.px(19)}, text, Face::body, kit.palette.text, wrap);
}

void draw_choices(Kit& kit, const LessonRun& run) {
    const Goal& goal = run.current().goal;
    for (std::size_t index = 0; index < goal.choices.size(); ++index) {
        const Bounds box{pen(), pen() + Vec2{room().x, kit.px(28)}};
        const bool is_chosen = run.chosen == index;
        kit.fill(box, kit.palette.raised, 5);
        ImGui::PushID(static_cast<int>(index));
        const std::string mark = !is_chosen ? "" : index == goal.answer ? "✓ " : "✗ ";
        if (kit.link("choice", box, mark + printable(goal.choices[index]),
                     !is_chosen             ? kit.palette.text
                     : index == goal.answer ? kit.palette.good
                                            : kit.palette.overlapping) &&
            !run.is_solved) {
            kit.send([index](Workbench& w) { answer_question(w, index); });
        }
        ImGui::PopID();
    }
}

void draw_task(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current();
    if (step.task.empty()) return;
    draw_note(kit, "YOUR TASK", step.task, kit.palette.a);
    draw_choices(kit, run);
    if (run.is_solved) return draw_note(kit, "✓ DONE", step.then, kit.palette.good);
    if (!run.remark.empty()) kit.paragraph(run.remark, Face::small, kit.palette.touching);
    if (run.shows_hint) draw_note(kit, "HINT", step.hint, kit.palette.muted);
}

void draw_step_buttons(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current();
    const double third = std::floor((room().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    const auto button = [&](const char* label, const char* hint, bool is_available, const Command& command,
                            bool primary = false) {
        ImGui::BeginDisabled(!is_available);
        if (kit.button(label, third, primary)) kit.send(command);
        ImGui::EndDisabled();
        kit.tooltip(hint);
    };
    button("Hint", "A nudge in the right direction", !step.hint.empty() && !run.shows_hint && !run.is_solved,
           [](Workbench& w) {
               if (LessonRun* current = lesson_of(w)) current->shows_hint = true;
           });
    ImGui::SameLine();
    button("Show me", "See one way to do it", step.solution != Solution{} || !step.goal.choices.empty(),
           show_solution);
    ImGui::SameLine();
    button("Reset", "Start this step again", true, reset_step);

    button("Leave", "Back to your own scene. Your progress is kept", true, end_staging);
    ImGui::SameLine();
    button("← Back", "The step before", has_previous_step(run), previous_step);
    ImGui::SameLine();
    button(run.is_solved ? "Next →" : "Skip →", "The next step, or the next lesson", true, next_step,
           run.is_solved);
}

void draw_lesson_panel(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current();
    const auto own = std::ranges::find(course(), run.lesson.id, &Lesson::id);
    const std::string place =
        own == course().end()
            ? ""
            : fmt::format("LESSON {} OF {} · ", own - course().begin() + 1, course().size());
    kit.heading(fmt::format("{}{} {} OF {}", place, step.task.empty() ? "CASE" : "STEP", run.step + 1,
                            run.lesson.steps.size()));

    ImGui::PushID(static_cast<int>(stable_hash(run.lesson.id) + run.step));
    ImGui::BeginChild(
        "lesson text",
        to_imgui({0, std::max(room().y - 2 * ImGui::GetFrameHeightWithSpacing() - kit.px(4), kit.px(40))}));
    kit.paragraph(step.title.empty() ? run.lesson.title : step.title, Face::title, kit.palette.text);
    kit.paragraph(step.say, Face::body, kit.palette.text);
    draw_task(kit, run);
    // What has just been said comes last, and must be in sight.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const int state = int{run.is_solved} + 2 * int{run.shows_hint};
    if (state != 0 && storage.GetInt(0) != state) ImGui::SetScrollHereY(1);
    storage.SetInt(0, state);
    ImGui::EndChild();
    ImGui::PopID();
    draw_step_buttons(kit, run);
}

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
    if (kit.link("lesson", row, {}, {})) kit.send(workbench.actions.at(lesson.id));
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
    ImGui::BeginChild("lessons");
    Kit::rows(course().size(), kit.px(30),
              [&](std::size_t index) { draw_course_row(kit, workbench, index); });
    ImGui::EndChild();
}

}  // namespace

void LessonsFeature::add_panels(Panels& panels) const {
    panels.menu_bar.push_back(
        {draw_course_offer, [](const Workbench& w) { return w.settings.offers_course; }, only_debug});
    panels.side.push_back(
        {draw_course, [](const Workbench& w) { return w.view.workspace == Workspace::learn; }});
    panels.side.push_back({[this](Kit& kit, const Workbench&) { draw_lesson_panel(kit, *lesson); },
                           [this](const Workbench&) { return lesson != nullptr; }});
}

}  // namespace graze
