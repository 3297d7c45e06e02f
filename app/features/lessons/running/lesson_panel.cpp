// The panel of a lesson being taken.

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/homework/assignment_commands.hpp"
#include "features/lessons/lesson_panels.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/lessons/running/task_commands.hpp"

namespace graze {
namespace {

void draw_choices(Kit& kit, const LessonRun& run) {
    const Goal& goal = run.current.goal;
    const Vec2 padding{kit.px(28), kit.px(7)};
    for (std::size_t index = 0; index < goal.choices.size(); ++index) {
        const std::string text = printable(goal.choices[index]);
        const double wrap = room().x - padding.x - kit.px(8);
        const Bounds box{pen(),
                         pen() + Vec2{room().x, kit.measure(text, Face::body, wrap).y + 2 * padding.y}};
        const bool is_chosen = run.task.marked && run.task.marked->choice == index;
        const Colour colour = !is_chosen           ? kit.palette.text
                              : run.task.is_solved ? kit.palette.good
                                                   : kit.palette.overlapping;
        kit.fill(box, kit.palette.raised, 5);
        ImGui::PushID(static_cast<int>(index));
        if (kit.link("choice", box, {}, colour))
            kit.send([index](Workbench& w) { answer_question(w, index); });
        ImGui::PopID();
        kit.write_in({box.min, {box.min.x + padding.x, box.max.y}},
                     !is_chosen           ? "○"
                     : run.task.is_solved ? "✓"
                                          : "✗",
                     Face::body, is_chosen ? colour : kit.palette.muted, 0.5);
        kit.write(box.min + padding, text, Face::body, colour, wrap);
    }
}

void draw_number_box(Kit& kit, const LessonRun& run) {
    if (run.task.is_solved)
        return kit.label("Answer: " + printable(run.task.typed), Face::strong, kit.palette.good);
    std::string typed = run.task.typed;
    const double button = kit.px(72);
    // The box has the keyboard from the start, and gets it back after a wrong answer.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID focused = ImGui::GetID("focused");
    // It waits while a menu or a dialog is closing, and until it is in sight: taking the keyboard would
    // scroll past the explanation.
    const bool is_covered =
        !ImGui::IsRectVisible(to_imgui({room().x, 1})) ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    const bool had_it = storage.GetBool(focused) && !ImGui::IsWindowAppearing();
    if (!had_it && !is_covered) kit.focus_next();
    kit.live_field("##answer", typed,
                   {room().x - button - ImGui::GetStyle().ItemSpacing.x, Face::body, {}, "Your answer"});
    const bool is_entered = ImGui::IsItemDeactivated() && kit.pressed(Key::enter);
    kit.tooltip("A number such as -12 or 0.75, or a fraction such as 3/4. Two decimal places will do");
    if (typed != run.task.typed) {
        kit.send([typed](Workbench& w) {
            if (LessonRun* own = lesson_of(w)) own->task.typed = typed;
        });
    }
    if (is_entered) kit.send(hand_in_try);
    storage.SetBool(focused, !is_entered && (had_it || !is_covered));
    ImGui::SameLine();
    command_button(kit, "Check", "See if it is right. Enter does the same", button, true, hand_in_try, true);
}

void draw_task(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current;
    const TaskState& task = run.task;
    if (!step.task.empty()) draw_note(kit, "YOUR TASK", step.task, kit.palette.a);
    if (!task.readout.empty()) kit.paragraph(task.readout, Face::mono_small, kit.palette.text);
    if (step.task.empty()) return;
    draw_choices(kit, run);
    if (step.goal.number) draw_number_box(kit, run);
    if (task.is_solved && task.was_shown) {
        draw_note(kit, "SHOWN TO YOU", step.then, kit.palette.muted);
        return kit.paragraph("It counts once you have done it yourself. Press Reset to try.", Face::small,
                             kit.palette.muted);
    }
    if (task.is_solved) return draw_note(kit, "✓ DONE", step.then, kit.palette.good);
    if (task.shows_hint) draw_note(kit, "HINT", step.hint, kit.palette.muted);
    if (task.marking && !task.mark && task.remark.empty() && task.marked != TaskAttempt{})
        kit.label("Checking…", Face::small, kit.palette.muted);
    if (!task.remark.empty()) draw_note(kit, "NOT YET", task.remark, kit.palette.touching);
}

void draw_assignment_line(Kit& kit, const LessonRun& run, const AssignmentRun& assignment) {
    if (assignment.is_unsaved) {
        return command_button(kit, "⚠ Not saved. Save elsewhere…",
                              "Your answers could not be written to their file", room().x, true,
                              save_results_elsewhere, true);
    }
    const SavedAnswer saved = run.saved() != nullptr ? *run.saved() : SavedAnswer();
    const bool needs_check = run.current.has_task() && !run.current.goal.is_question();
    const std::string tries = saved.tries == 0   ? (needs_check ? "Press Check to answer" : "No try yet")
                              : saved.tries == 1 ? "1 try"
                                                 : fmt::format("{} tries", saved.tries);
    Bounds row = Kit::reserve({room().x, ImGui::GetFrameHeight()});
    kit.tooltip(assignment.path.empty() ? "In a trial, nothing is saved"
                                        : "Every try is saved in " + printable(assignment.path));
    if (run.current.has_task())
        row.max.x -=
            kit.write_in(row, tries + (saved.took_hint ? ", hint" : ""), Face::small, kit.palette.text, 1) +
            kit.px(8);
    kit.write_in(row, printable(run.student), Face::small, kit.palette.muted);
}

/// Work that is never checked earns no mark, and that is easy to forget.
Command after_reminder(const Command& go) {
    return [go](Workbench& w) {
        if (!has_unchecked_work(w)) return go(w);
        w.dialogs.question = Question{"Check your answer first?",
                                      "What you have done in this step counts only once it has been checked.",
                                      {{"Check it", hand_in_try}, {"Go on without", go}, {"Cancel"}}};
    };
}

void draw_step_buttons(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current;
    const TaskState& task = run.task;
    const bool is_question = step.goal.is_question();
    const bool has_middle = !run.assignment || !is_question;
    const double width = share_of_row(has_middle ? 3 : 2);
    const double third = share_of_row(3);
    command_button(kit, "Hint",
                   run.assignment ? "A nudge in the right direction. Your teacher sees that you took it"
                                  : "A nudge in the right direction",
                   width, !step.hint.empty() && !task.shows_hint && !task.is_solved, take_hint);
    ImGui::SameLine();
    if (!run.assignment) {
        command_button(kit, "Show me", "See one way to do it. It does not count as done", width,
                       step.solution != Solution{} || is_question, show_solution);
    } else if (has_middle) {
        command_button(kit, "Check",
                       "Mark what is on the canvas, and save it as your answer. It counts as a try", width,
                       !task.is_solved, hand_in_try, true);
    }
    if (has_middle) ImGui::SameLine();
    command_button(
        kit, "Reset",
        run.assignment ? "Start this step again. Your last try stays saved" : "Start this step again", width,
        true, reset_step);

    command_button(
        kit, run.is_trial ? "Builder" : "Leave",
        run.is_trial ? "Back to building the lesson" : "Back to your own scene. Your progress is kept", third,
        true, after_reminder(leave_lesson));
    ImGui::SameLine();
    command_button(kit, "← Back", "The step before", third, has_previous_step(run),
                   after_reminder(previous_step));
    ImGui::SameLine();
    const bool finishes = run.assignment && run.step + 1 == run.lesson.steps.size();
    command_button(
        kit,
        finishes         ? "Finish"
        : task.is_solved ? "Next →"
                         : "Skip →",
        finishes ? "See your marks, and which file to hand in" : "The next step, or the next lesson", third,
        true, after_reminder(next_step), task.is_solved);
}

}  // namespace

void draw_lesson_panel(Kit& kit, const LessonRun& run) {
    const LessonStep& step = run.current;
    const std::optional<std::size_t> place = place_in_course(run);
    const std::string what = place          ? fmt::format("LESSON {} OF {} · ", *place + 1, course().size())
                             : run.is_trial ? "TRIAL · "
                             : run.assignment ? "ASSIGNMENT · "
                                              : "";
    kit.heading(fmt::format("{}{} {} OF {}", what, run.lesson.name == gallery().name ? "CASE" : "STEP",
                            run.step + 1, run.lesson.steps.size()));

    ImGui::PushID(static_cast<int>(stable_hash(run.lesson.name) + run.step));
    const double foot = (run.assignment ? 3.0 : 2.0) * ImGui::GetFrameHeightWithSpacing() + kit.px(4);
    ImGui::BeginChild("lesson text", to_imgui({0, std::max(room().y - foot, kit.px(40))}));
    kit.paragraph(step.title.empty() ? run.lesson.title : step.title, Face::title, kit.palette.text);
    if (!step.say.empty()) kit.paragraph(with_pairs_unbroken(step.say), Face::body, kit.palette.text);
    draw_task(kit, run);
    // What has just been said comes last, and must be in sight.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const TaskState& task = run.task;
    const int state =
        int{task.is_solved} + 2 * int{task.shows_hint} + 4 * static_cast<int>(task.remark.size());
    if (state != 0 && step.has_task() && storage.GetInt(0) != state) ImGui::SetScrollHereY(1);
    storage.SetInt(0, state);
    ImGui::EndChild();
    ImGui::PopID();
    if (run.assignment) draw_assignment_line(kit, run, *run.assignment);
    draw_step_buttons(kit, run);
}

}  // namespace graze
