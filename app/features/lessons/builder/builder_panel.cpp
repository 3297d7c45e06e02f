#include <fmt/format.h>

#include "base/text.hpp"
#include "features/lessons/builder/builder_commands.hpp"
#include "features/lessons/builder/builder_files.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/lesson_panels.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

using StepChange = std::function<void(LessonStep&)>;
/// Where a text goes in the step. Null if that place has gone meanwhile.
using TextPlace = std::function<std::string*(LessonStep&)>;

void send_change(Kit& kit, StepChange change) {
    kit.send([change = std::move(change)](Workbench& w) { edit_step(w, change); });
}

void step_text(Kit& kit, const char* id, const std::string& text, std::string_view placeholder,
               std::string_view hint, const TextPlace& place) {
    if (const std::optional<std::string> typed = prose_box(kit, id, text, placeholder)) {
        send_change(kit, [place, now = *typed](LessonStep& step) {
            if (std::string* kept = place(step)) *kept = now;
        });
    }
    kit.tooltip(hint);
}

void step_switch(Kit& kit, std::string_view label, std::string_view hint, bool is_on,
                 const std::function<void(LessonStep&, bool)>& set) {
    if (kit.toggle(label, is_on)) send_change(kit, [set, is_on](LessonStep& step) { set(step, !is_on); });
    kit.tooltip(hint);
}

/// A list after a few words, on one line.
std::optional<std::size_t> labelled_choice(Kit& kit, const char* label, std::size_t current,
                                           const std::vector<std::string>& entries, std::string_view hint) {
    kit.write_in(Kit::reserve({kit.measure(label, Face::small).x, kit.px(28)}), label, Face::small,
                 kit.palette.muted);
    ImGui::SameLine();
    return kit.choice(label, entries.at(current), entries, hint);
}

void number_field(Kit& kit, const char* label, const std::string& value, double width,
                  const std::function<void(LessonStep&, double)>& set) {
    kit.field(fmt::format("##{}", label).c_str(), value, {width, Face::mono_small, label},
              [set](Workbench& w, const std::string& typed) {
                  const std::optional<double> number = parse_answer(typed);
                  if (!number) return w.warn(in_quotes(typed) + " is not a number.");
                  edit_step(w, [&](LessonStep& step) { set(step, *number); });
              });
}

void draw_lesson_fields(Kit& kit, const Lesson& lesson) {
    if (const std::optional<std::string> title =
            prose_box(kit, "##title", lesson.title, "The lesson's title")) {
        kit.send([now = *title](Workbench& w) {
            if (LessonDraft* draft = draft_of(w)) draft->lesson.title = now;
        });
    }
    kit.tooltip("The lesson's title. Results files go by it, so keep it once you have handed the lesson out");
    if (kit.toggle("It is homework", lesson.is_assignment)) {
        kit.send([](Workbench& w) {
            if (LessonDraft* draft = draft_of(w)) draft->lesson.is_assignment = !draft->lesson.is_assignment;
        });
    }
    kit.tooltip(
        "An assignment has no Show me. Tries and hints are counted, and each student saves a results file");
}

void draw_step_row(Kit& kit, const LessonDraft& draft) {
    const std::size_t count = draft.lesson.steps.size();
    std::vector<std::string> names(count);
    for (std::size_t index = 0; index < count; ++index)
        names[index] = fmt::format("Step {} of {}", index + 1, count);
    if (const auto chosen = kit.choice("step", names[draft.step], names, "Go to another step"))
        kit.send([index = *chosen](Workbench& w) { go_to_draft_step(w, index); });
    ImGui::SameLine();
    const double small = kit.px(30);
    command_button(kit, "Add", "Add a step after this one, with the same shapes",
                   room().x - 2 * (small + ImGui::GetStyle().ItemSpacing.x), true, add_draft_step);
    ImGui::SameLine();
    command_button(kit, "↑", "Move this step one earlier", small, draft.step > 0, move_draft_step_up);
    ImGui::SameLine();
    command_button(kit, "×", "Remove this step", small, count > 1, remove_draft_step);
}

void draw_canvas_switch(Kit& kit, const LessonDraft& draft) {
    for (const bool solution : {false, true}) {
        if (solution) ImGui::SameLine(0, 0);
        if (kit.tab(solution ? "Solution" : "Start", {}, draft.shows_solution == solution))
            kit.send([solution](Workbench& w) { show_start_or_solution(w, solution); });
        kit.tooltip(solution ? "Do the task on the canvas, as a student should"
                             : "Set the canvas as the student will find it");
    }
    const LessonStep& step = draft.current();
    kit.paragraph(step.goal.is_only_audit()
                      ? (draft.shows_solution ? "Type a right formula in the Formula panel."
                                              : "The student starts from the text in the Formula panel.")
                      : fmt::format("{} The student may change {}.",
                                    draft.shows_solution ? "Do the task on the canvas."
                                                         : "The canvas is what the student finds.",
                                    changes_in(step).empty() ? "nothing" : changes_text(changes_in(step))),
                  Face::small, kit.palette.muted);
}

void draw_move_goal(Kit& kit, const LessonStep& step) {
    const Goal& goal = step.goal;
    if (goal.verdict) {
        if (const auto chosen = labelled_choice(
                kit, "until they are", static_cast<std::size_t>(*goal.verdict),
                {"separate", "touching", "overlapping"}, "The verdict that the student must reach"))
            send_change(kit, [verdict = static_cast<Verdict>(*chosen)](LessonStep& own) {
                set_wanted_verdict(own, verdict);
            });
        step_switch(kit, "On the solution's side of B",
                    "A must meet B from the same direction as in your solution", goal.normal.has_value(),
                    ask_for_side);
        step_switch(kit, "At the solution's very place", "No other place will do", goal.near.has_value(),
                    ask_for_place);
    }
    step_switch(kit, "Snap to contact may help",
                "Otherwise a dragged shape snaps only to the grid, and the student must work the place out",
                step.allows("snap"), [](LessonStep& own, bool on) { set_word(own.allow, "snap", on); });
}

void draw_choice_fields(Kit& kit, const LessonStep& step) {
    const Goal& goal = step.goal;
    for (std::size_t index = 0; index < goal.choices.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        step_switch(kit, fmt::format("Choice {} is right", index + 1), "Just one choice is right",
                    goal.answer == index, [index](LessonStep& own, bool) { own.goal.answer = index; });
        if (goal.choices.size() > 2) {
            ImGui::SameLine();
            if (kit.button("×", kit.px(30)))
                send_change(kit, [index](LessonStep& own) { remove_choice(own, index); });
            kit.tooltip("Remove this choice");
        }
        step_text(kit, "##choice", goal.choices[index], "The choice", "What the student picks",
                  [index](LessonStep& own) {
                      return index < own.goal.choices.size() ? &own.goal.choices[index] : nullptr;
                  });
        if (goal.answer != index) {
            if (const auto typed =
                    prose_box(kit, "##why", reason_for_choice(step, index), "Why it is wrong (optional)"))
                send_change(
                    kit, [index, now = *typed](LessonStep& own) { set_reason_for_choice(own, index, now); });
            kit.tooltip("A student who picks this choice is told this");
        }
        ImGui::PopID();
    }
    if (goal.choices.size() < 8 && kit.button("Add a choice"))
        send_change(kit, [](LessonStep& own) { own.goal.choices.emplace_back(); });
}

void draw_number_fields(Kit& kit, const LessonStep& step) {
    kit.label("The answer", Face::small, kit.palette.muted);
    step_text(kit, "##number", step.goal.number.value_or(""), "40, or gap, or a.r + b.r",
              "A number, or arithmetic on the shapes' numbers: a.x, b.w, gap, depth, time, + - * / ^, sqrt, "
              "hypot, abs, min, max, clamp",
              [](LessonStep& own) { return own.goal.number ? &*own.goal.number : nullptr; });
    number_field(kit, "give or take", step.goal.within ? full_text(*step.goal.within) : "0.01", room().x,
                 [](LessonStep& own, double within) { own.goal.within = std::abs(within); });
    kit.tooltip("How far a right answer may be from yours");
    for (std::size_t index = 0; index < step.reasons.size(); ++index) {
        const WrongTurn& turn = step.reasons[index];
        const auto part = [index](std::string WrongTurn::*member) -> TextPlace {
            return [index, member](LessonStep& own) {
                return index < own.reasons.size() ? &(own.reasons[index].*member) : nullptr;
            };
        };
        ImGui::PushID(static_cast<int>(index));
        kit.write_in(Kit::reserve({room().x - kit.px(38), kit.px(28)}),
                     turn.when.empty() ? "If the student answers" : "If this is true", Face::small,
                     kit.palette.muted);
        ImGui::SameLine();
        if (kit.button("×", kit.px(30)))
            send_change(kit, [turn](LessonStep& own) { std::erase(own.reasons, turn); });
        kit.tooltip("Remove this mistake");
        step_text(kit, "##wrong", turn.answer + turn.when, "A likely wrong answer",
                  "A number, or arithmetic as for the answer",
                  part(turn.when.empty() ? &WrongTurn::answer : &WrongTurn::when));
        step_text(kit, "##why", turn.say, "What to tell them", "Say what went wrong, and not what is right",
                  part(&WrongTurn::say));
        ImGui::PopID();
    }
    if (step.reasons.size() < max_step_list && kit.button("Add a likely mistake"))
        send_change(kit, [](LessonStep& own) { own.reasons.emplace_back(); });
    kit.tooltip(
        "Give a wrong answer a reason of its own. Graze already knows a wrong sign, a missed root and the "
        "like");
}

void draw_vary_fields(Kit& kit, const LessonStep& step) {
    std::vector<std::string> names = variable_names(step.scene);
    for (const VariedNumber& varied : step.vary) {
        std::erase(names, varied.name);
        ImGui::PushID(varied.name.c_str());
        kit.write_in(Kit::reserve({room().x - kit.px(38), kit.px(28)}),
                     printable(fmt::format(
                         "{{{}}} {}", varied.name,
                         varied.expression.empty() ? "differs by student" : "is " + varied.expression)),
                     Face::small, kit.palette.text);
        kit.tooltip("Write it like this in any text, and each student reads their own number");
        ImGui::SameLine();
        if (kit.button("×", kit.px(30)))
            send_change(kit, [varied](LessonStep& own) { std::erase(own.vary, varied); });
        kit.tooltip("Give every student the same number");
        const double third = share_of_row(3);
        for (const auto& part : {std::pair{"from", &VariedNumber::from}, std::pair{"to", &VariedNumber::to},
                                 std::pair{"by", &VariedNumber::step}}) {
            if (!varied.expression.empty()) break;
            if (part.second != &VariedNumber::from) ImGui::SameLine();
            number_field(kit, part.first, full_text(varied.*part.second), third,
                         [key = varied.name, member = part.second](LessonStep& own, double value) {
                             if (const auto found = std::ranges::find(own.vary, key, &VariedNumber::name);
                                 found != own.vary.end())
                                 (*found).*member = value;
                         });
        }
        ImGui::PopID();
    }
    if (names.empty()) return;
    if (const auto chosen = kit.choice("vary", "Vary a number by student", names,
                                       "Each student gets their own value, drawn from their name"))
        send_change(kit, [key = names[*chosen]](LessonStep& own) { vary_number(own, key); });
}

void draw_goal_fields(Kit& kit, const LessonDraft& draft) {
    const LessonStep& step = draft.current();
    const TaskKind kind = task_kind(step);
    if (kind == TaskKind::move) draw_move_goal(kit, step);
    if (kind == TaskKind::find_fault) {
        if (const auto chosen =
                labelled_choice(kit, "where it", step.goal.fault == "missed" ? 1 : 0,
                                {"hits across a gap", "misses an overlap"}, "The kind of mistake to find"))
            send_change(kit, [fault = *chosen == 1 ? "missed" : "phantom"](LessonStep& own) {
                own.goal.fault = fault;
            });
    }
    if (kind == TaskKind::write) {
        constexpr std::array<std::string_view, 3> rules{"", "hit", "miss"};
        if (const auto chosen = labelled_choice(
                kit, "A touch",
                static_cast<std::size_t>(std::ranges::find(rules, step.goal.touching) - rules.begin()),
                {"may go either way", "must be a hit", "must be a miss"},
                "What the formula must say when the shapes just touch"))
            send_change(kit, [rule = rules.at(*chosen)](LessonStep& own) { own.goal.touching = rule; });
    }
    if (step.has_task() && !step.goal.is_question()) draw_canvas_switch(kit, draft);
}

void draw_view_choice(Kit& kit, const Workbench& workbench, const LessonStep& step) {
    std::vector<std::string_view> words{""};
    words.insert(words.end(), overlay_words.begin(), overlay_words.end());
    words.insert(words.end(), stepper_words.begin(), stepper_words.end());
    std::vector<std::string> labels(words.size(), "the usual math");
    std::size_t current = 0;
    for (std::size_t index = 1; index < words.size(); ++index) {
        labels[index] = fmt::format("{}{}", index > overlay_words.size() ? "Steps: " : "",
                                    workbench.actions.at(words[index]).label);
        if (step.shows(words[index])) current = index;
    }
    if (const auto chosen =
            labelled_choice(kit, "Show", current, labels, "An overlay or an algorithm to open with the step"))
        kit.send([word = words[*chosen]](Workbench& w) { choose_step_view(w, word); });
    if (!step.goal.is_question()) return;
    step_switch(kit, "Hide it until they have answered",
                "Otherwise the student can read the inspector while they think", !step.shows("math"),
                [](LessonStep& own, bool on) { set_word(own.show, "math", !on); });
}

void draw_step_fields(Kit& kit, const Workbench& workbench, const LessonDraft& draft) {
    const LessonStep& step = draft.current();
    if (step.scene.size() >= 2) {
        kit.write_in(Kit::reserve({room().x, kit.px(18)}),
                     printable(fmt::format("A is {}, and B is {}", step.scene.label(shape_a),
                                           step.scene.label(shape_b))),
                     Face::small, kit.palette.muted);
        kit.tooltip("To change that, click the new A on the canvas, and Shift-click the new B");
    }
    if (can_choose_pair(workbench))
        command_button(kit, "Make the selected pair A and B",
                       "The task is about A and B. The other shapes stand by", room().x, true,
                       choose_inspected_pair);
    if (const auto chosen =
            labelled_choice(kit, "The student", static_cast<std::size_t>(task_kind(step)),
                            {task_kind_names.begin(), task_kind_names.end()}, "The kind of task"))
        kit.send([kind = static_cast<TaskKind>(*chosen)](Workbench& w) { choose_task_kind(w, kind); });
    draw_goal_fields(kit, draft);

    const auto text = [&](const char* label, std::string LessonStep::*member, std::string_view placeholder) {
        kit.label(label, Face::small, kit.palette.muted);
        step_text(kit, fmt::format("##{}", label).c_str(), step.*member, placeholder,
                  "Braces give a number of the scene, as in {a.x} or {a.r + b.r}",
                  [member](LessonStep& own) { return &(own.*member); });
    };
    text("Explanation", &LessonStep::say, "What the step teaches");
    if (step.has_task()) text(step.goal.is_question() ? "Question" : "Task", &LessonStep::task, "What to do");
    if (task_kind(step) == TaskKind::choose) draw_choice_fields(kit, step);
    if (step.goal.number) draw_number_fields(kit, step);
    if (step.goal.is_question()) draw_vary_fields(kit, step);
    if (step.has_task()) text("Hint", &LessonStep::hint, "Optional");
    if (step.has_task()) text("Once it is done", &LessonStep::then, "Optional");
    draw_view_choice(kit, workbench, step);
}

}  // namespace

void draw_builder_panel(Kit& kit, const Workbench& workbench, const LessonDraft& draft) {
    kit.heading(draft.lesson == draft.saved ? "LESSON BUILDER" : "LESSON BUILDER · NOT SAVED");
    const StepCheck* check = draft.check ? draft.check->result() : nullptr;
    const bool fails = check != nullptr && check->result == StepCheck::Result::failed;
    const bool passes = check != nullptr && check->result == StepCheck::Result::passed;
    const std::string verdict = check == nullptr ? "Checking…"
                                                 : (fails    ? "✗ "
                                                    : passes ? "✓ "
                                                             : "") +
                                                       check->text;
    const double verdict_height =
        std::max(kit.measure(verdict, Face::small, room().x).y, 2 * kit.measure("", Face::small).y);
    const double foot = ImGui::GetFrameHeightWithSpacing() + verdict_height + kit.px(24);

    ImGui::BeginChild("builder", to_imgui({0, std::max(room().y - foot, kit.px(60))}));
    draw_lesson_fields(kit, draft.lesson);
    kit.rule();
    draw_step_row(kit, draft);
    ImGui::PushID(draft.current().id.c_str());
    draw_step_fields(kit, workbench, draft);
    ImGui::PopID();
    ImGui::EndChild();

    kit.rule();
    const double width = room().x;
    kit.write(Kit::reserve({width, verdict_height}).min, verdict, Face::small,
              fails    ? kit.palette.overlapping
              : passes ? kit.palette.good
                       : kit.palette.muted,
              width);
    const UsingFace using_face(kit.fonts, Face::small);
    const double extra = draft.lesson.is_assignment ? kit.px(5) : 0;
    const double each = share_of_row(draft.lesson.is_assignment ? 4 : 3) - extra;
    command_button(kit, "Try it", "Take this step as a student would. Each trial has other numbers", each,
                   true, try_draft);
    ImGui::SameLine();
    command_button(kit, "Save", workbench.actions.at("save-lesson").hint, each, true, save_draft, true);
    ImGui::SameLine();
    if (draft.lesson.is_assignment) {
        command_button(kit, "Hand out", "Write a copy for your students, without your solutions",
                       each + 4 * extra, true, hand_out_draft);
        ImGui::SameLine();
    }
    command_button(kit, "Leave", "Back to your own scene. The lesson is kept, also if you quit", each, true,
                   end_staging);
}

}  // namespace graze
