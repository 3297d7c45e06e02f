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
    const std::string_view offer = "New to collisions? Take the course";
    const Vec2 corner{pen().x + kit.px(10), kit.px(3)};
    const Bounds pill{
        corner,
        {corner.x + kit.measure(offer, Face::small).x + kit.px(24), ImGui::GetFrameHeight() - kit.px(3)}};
    const Bounds close{{pill.max.x, pill.min.y}, pill.max + Vec2{kit.px(24), 0}};
    if (close.max.x > ImGui::GetIO().DisplaySize.x - kit.px(160)) return;
    kit.fill({pill.min, close.max}, kit.palette.a.faded(0.16), 5);
    if (kit.link("offer", pill, offer, kit.palette.a)) kit.send(workbench.actions.at("course"));
    kit.tooltip("Short lessons, done on this canvas. Your scene waits as it is");
    if (kit.link("no thanks", close, "×", kit.palette.muted))
        kit.send([](Workbench& w) { w.settings.offers_course = false; });
    kit.tooltip("No thanks. The course stays in the Learn menu");
}

}  // namespace

void LessonsFeature::add_panels(Panels& panels) const {
    panels.menu_bar.push_back(
        {draw_course_offer, [](const Workbench& w) { return w.settings.offers_course; }});
    panels.side.push_back({[this](Kit& kit, const Workbench&) { draw_lesson_panel(kit, *lesson); },
                           [this](const Workbench&) { return lesson != nullptr; }});
}

}  // namespace graze
