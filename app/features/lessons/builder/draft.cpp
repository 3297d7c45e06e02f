#include "features/lessons/builder/draft.hpp"

#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/marking/marking.hpp"
#include "geometry/shape_tools.hpp"
#include "scene/annotation.hpp"
#include "scene/pair_kinds.hpp"
#include "workbench/example_pair.hpp"

namespace graze {
namespace {

std::string usual_task(const LessonStep& step) {
    constexpr std::array by_verdict{"Make A and B separate.", "Make A touch B, without overlapping it.",
                                    "Make A overlap B."};
    switch (task_kind(step)) {
        case TaskKind::move:
            return step.goal.verdict ? by_verdict.at(static_cast<std::size_t>(*step.goal.verdict)) : "";
        case TaskKind::predict: return "Are they separate, touching or overlapping?";
        case TaskKind::write: return "Write a test that says whether these two kinds of shape collide.";
        case TaskKind::find_fault: return "Drag A to a place where the formula is wrong.";
        case TaskKind::choose:
        case TaskKind::number:
        case TaskKind::look: break;
    }
    return {};
}

void reword_after(LessonStep& step, const std::function<void()>& change) {
    const bool is_usual = step.task == usual_task(step) || step.task.empty();
    change();
    if (is_usual || !step.has_task()) step.task = usual_task(step);
}

bool suits_pair(const FormulaSource& formula, const Scene& scene) {
    return scene.size() >= 2 && match_of(formula.pair, scene.at(shape_a).shape, scene.at(shape_b).shape);
}

/// The step's one formula becomes `formula`, with a text that never hits.
void start_formula_like(LessonStep& step, FormulaSource formula) {
    for (const FormulaSource& old : std::vector(step.scene.formulas())) step.scene.set_formula({old.pair});
    formula.text = is_ray(formula.pair) ? "return -1" : "false";
    formula.language = FormulaLanguage::automatic;
    step.scene.set_formula(std::move(formula));
}

std::optional<Contact> contact_of_solution(const LessonStep& step) {
    if (step.scene.size() < 2) return std::nullopt;
    const Shape a = step.solution.shape.value_or(step.scene.at(shape_a).shape);
    const Shape& b = step.scene.at(shape_b).shape;
    return self_crossing(a) || self_crossing(b) ? std::nullopt : std::optional(contact(a, b));
}

/// Keeps what is worked out from the solution in step with it.
void follow_solution(LessonStep& step) {
    if (step.goal.is_only_audit() || step.goal.needs_play() || step.solution == Solution{}) return;
    ask_for_place(step, step.goal.near.has_value());
    ask_for_side(step, step.goal.normal.has_value());
    step.change = changes_made(step, solution_attempt(step));
    if (step.change.size() > 8) step.change = {"anything"};
}

}  // namespace

TaskKind task_kind(const LessonStep& step) {
    const Goal& goal = step.goal;
    if (goal.is_question())
        return goal.predict ? TaskKind::predict : goal.number ? TaskKind::number : TaskKind::choose;
    if (goal.audit) return TaskKind::write;
    return !goal.fault.empty() ? TaskKind::find_fault : step.has_task() ? TaskKind::move : TaskKind::look;
}

void set_task_kind(LessonStep& step, TaskKind kind, const std::vector<FormulaSource>& own_formulas) {
    const std::array<Goal, task_kind_names.size()> goals{{{.verdict = Verdict::touching},
                                                          {.predict = true},
                                                          {.choices = {"", ""}},
                                                          {.number = ""},
                                                          {.audit = true},
                                                          {.fault = "phantom"},
                                                          {}}};
    reword_after(step, [&] { step.goal = goals.at(static_cast<std::size_t>(kind)); });
    step.solution = {};
    step.reasons.clear();
    step.change.clear();
    if (!step.goal.is_question()) step.vary.clear();
    set_word(step.show, "no map", kind == TaskKind::find_fault);
    set_word(step.show, "coordinates", step.goal.is_question());
    for (const FormulaSource& old : std::vector(step.scene.formulas())) step.scene.set_formula({old.pair});

    const auto own = std::ranges::find_if(
        own_formulas, [&](const FormulaSource& each) { return suits_pair(each, step.scene); });
    if (kind == TaskKind::find_fault && own != own_formulas.end()) step.scene.set_formula(*own);
    if (kind != TaskKind::write) return;
    if (own != own_formulas.end()) step.solution.formula = own->text;
    if (const std::optional<FormulaSource> like = own != own_formulas.end() ? *own : formula_of(step))
        start_formula_like(step, *like);
}

void set_wanted_verdict(LessonStep& step, Verdict verdict) {
    reword_after(step, [&] { step.goal.verdict = verdict; });
}

Scene scene_for_step(const Scene& scene, const std::vector<ShapeId>& first) {
    Scene tidy;
    const auto add = [&](const Item& item) {
        if (tidy.size() < max_step_shapes)
            tidy.add({.shape = item.shape,
                      .name = item.name,
                      .layer = is_in_example(item) ? "" : item.layer,
                      .move = item.move,
                      .solid = item.solid,
                      .role = item.role});
    };
    for (const ShapeId id : first) add(scene.at(id));
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!item.hidden && !is_in_example(item) && std::ranges::count(first, id) == 0) add(item);
    });
    for (FormulaSource formula : scene.formulas()) {
        formula.other_members.clear();
        tidy.set_formula(std::move(formula));
    }
    tidy.set_annotations(scene.annotations());
    return tidy;
}

void take_as_start(LessonStep& step, const Scene& scene) {
    const bool had_pair = step.scene.size() >= 2;
    const bool only_moves =
        had_pair && step.solution.shape &&
        changes_made(step, {.shape = step.solution.shape}) == std::vector<std::string>{"position"};
    const std::vector<std::string> old_names = variable_names(step.scene);
    step.scene = scene;
    if (scene.size() < 2) return;
    // A is resized in the solution too, if that only moves it.
    if (only_moves && step.solution.shape)
        step.solution.shape = placed_at(scene.at(shape_a).shape, position(*step.solution.shape));
    if (variable_names(scene) != old_names) step.change.clear();
    follow_solution(step);
}

void take_as_solution(LessonStep& step, const Scene& scene, double speed) {
    if (step.scene.size() < 2 || scene.find(shape_a) == nullptr) return;
    step.solution = {.hold = step.solution.hold};
    for (const FormulaSource& formula : step.goal.audit ? scene.formulas() : std::vector<FormulaSource>()) {
        const FormulaSource* given = step.scene.formula_for(formula.pair);
        if (!suits_pair(formula, step.scene) || (given != nullptr && given->text == formula.text)) continue;
        FormulaSource start = formula;
        start.text = given != nullptr ? given->text : "";
        given != nullptr ? step.scene.set_formula(start) : start_formula_like(step, start);
        step.solution.formula = formula.text;
        break;
    }
    if (step.goal.is_only_audit()) return;
    const Item& before = step.scene.at(shape_a);
    const Item& after = scene.at(shape_a);
    if (after.shape != before.shape) step.solution.shape = after.shape;
    if (after.move != before.move) step.solution.move = after.move;
    if (speed != step.speed) step.solution.speed = speed;
    step.change.clear();
    follow_solution(step);
}

void ask_for_place(LessonStep& step, bool is_asked) {
    step.goal.near.reset();
    if (is_asked && step.scene.size() > 0)
        step.goal.near = position(step.solution.shape.value_or(step.scene.at(shape_a).shape));
}

void ask_for_side(LessonStep& step, bool is_asked) {
    const std::optional<Contact> found = is_asked ? contact_of_solution(step) : std::nullopt;
    step.goal.normal = found ? std::optional(found->normal) : std::nullopt;
}

void vary_number(LessonStep& step, const std::string& name) {
    if (step.vary.size() >= max_step_list || step.scene.size() < 2) return;
    const double now = numbers_of(step)(name).value_or(0);
    const bool is_size = name[2] == 'w' || name[2] == 'h' || name[2] == 'r';
    const double stride = step.grid >= 2 ? 1 : step.grid / 2;
    const double reach =
        is_size ? std::min(2 * step.grid, std::floor(now / 2 / stride) * stride) : 2 * step.grid;
    step.vary.push_back({name, now - reach, now + reach, stride});
}

std::string reason_for_choice(const LessonStep& step, std::size_t choice) {
    const auto found = std::ranges::find(step.reasons, std::to_string(choice + 1), &WrongTurn::answer);
    return found == step.reasons.end() ? "" : found->say;
}

void set_reason_for_choice(LessonStep& step, std::size_t choice, const std::string& text) {
    const std::string answer = std::to_string(choice + 1);
    std::erase_if(step.reasons, [&](const WrongTurn& turn) { return turn.answer == answer; });
    if (!text.empty()) step.reasons.push_back({answer, "", text});
}

void remove_choice(LessonStep& step, std::size_t choice) {
    std::vector<std::string>& choices = step.goal.choices;
    if (choices.size() <= 2 || choice >= choices.size()) return;
    for (std::size_t index = choice; index < choices.size(); ++index)
        set_reason_for_choice(step, index, reason_for_choice(step, index + 1));
    choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(choice));
    if (step.goal.answer >= choice && step.goal.answer > 0) --step.goal.answer;
}

void set_word(std::vector<std::string>& words, std::string_view word, bool is_in) {
    std::erase(words, word);
    if (is_in) words.emplace_back(word);
}

std::string fresh_step_id(const Lesson& lesson) {
    for (std::random_device device;;) {
        std::string id = fmt::format("s{:06x}", device() & 0xFFFFFFU);
        if (std::ranges::count(lesson.steps, id, &LessonStep::id) == 0) return id;
    }
}

StepCheck check_draft_step(const LessonStep& step, Progress* progress) {
    using enum StepCheck::Result;
    const Goal& goal = step.goal;
    if (step.scene.size() < 2) return {failed, "A step needs two shapes. Draw them with the tools above."};
    if (trimmed(step.has_task() ? step.task : step.say).empty())
        return {failed,
                step.has_task() ? "Write the task or the question." : "Write what the step explains."};
    if (goal.number && trimmed(*goal.number).empty()) return {failed, "Write the answer."};
    if (goal.needs_formula() && !formula_of(step))
        return {failed, "A formula cannot describe these two kinds of shape."};
    if (!goal.audit && goal.needs_formula() && step.scene.formulas().empty())
        return {failed, "Type the wrong formula in the Formula panel, under Start."};
    try {
        StepCheck check = check_step(
            read_lesson("", lesson_json({.title = "Draft", .steps = {step}})).steps.front(), progress);
        if (check.result != unchecked || goal.needs_play()) return check;
        return {
            failed,
            goal.audit
                ? "There is no solution yet. Choose Solution, and type a right formula in the Formula panel."
                : "There is no solution yet. Choose Solution, and do the task on the canvas."};
    } catch (const Failure& failure) {
        return {failed, "Not ready: " + failure.diagnostic.cause + "."};
    }
}

Lesson as_handout(Lesson lesson) {
    lesson.is_handout = true;
    for (LessonStep& step : lesson.steps) step.solution = {};
    return lesson;
}

}  // namespace graze
