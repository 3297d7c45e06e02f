#include "features/lessons/builder/step_check.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "features/lessons/format/variation.hpp"
#include "features/lessons/marking/marking.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

StepCheck check_question(const LessonStep& step) {
    using enum StepCheck::Result;
    const int students = step.vary.empty() ? 1 : 100;
    std::set<double> answers;
    for (int student = 0; student < students; ++student) {
        const LessonStep own = step_for(step, std::to_string(student));
        const std::vector<std::string>& choices = own.goal.choices;
        if (!choices.empty() && std::ranges::count(choices, choices[own.goal.answer]) > 1)
            return {failed, fmt::format("A wrong choice {} the same as the right one, {}.",
                                        step.vary.empty() ? "reads" : "can read",
                                        in_quotes(choices[own.goal.answer]))};
        answers.insert(solution_attempt(own).number.value_or(static_cast<double>(own.goal.answer)));
    }
    const auto text_of = [&](double answer) {
        return step.goal.predict ? name(static_cast<Verdict>(static_cast<int>(answer))) : short_text(answer);
    };
    if (!step.goal.choices.empty())
        return {passed, fmt::format("The right answer is choice {}.", step.goal.answer + 1)};
    if (answers.size() > 1)
        return {passed, fmt::format("For {} students, the answer runs from {} to {}.", students,
                                    text_of(*answers.begin()), text_of(*answers.rbegin()))};
    if (!step.vary.empty() && step.goal.number && parse_answer(*step.goal.number))
        return {failed,
                "The numbers vary, but the answer is fixed. Write it with their names, such as a.x + a.r, or "
                "as gap."};
    return {passed, fmt::format("The answer is {}{}.", text_of(*answers.begin()),
                                step.vary.empty() ? "" : " for every student")};
}

}  // namespace

StepCheck check_step(const LessonStep& step, Progress* progress) {
    using enum StepCheck::Result;
    if (!step.has_task()) return {passed, "There is no task, so nothing is marked."};
    if (step.goal.is_question()) return check_question(step);
    if (step.goal.needs_play()) return {unchecked, "A task in play mode is not checked. Try Show me on it."};
    const LessonStep own = step_for(step, "");
    if (mark_attempt(own, {}, progress).is_right)
        return {failed, "The task is done before the student has begun."};
    if (own.goal.audit && own.scene.formulas().empty() &&
        mark_attempt(own, {.formula = "false"}, progress).is_right)
        return {failed, "Shapes of these kinds can only touch, so a formula that never hits would pass."};
    if (step.solution == Solution{})
        return {unchecked, "There is no solution, so Graze cannot tell if the task can be done."};
    const TaskMark mark = mark_attempt(own, solution_attempt(own), progress);
    if (!mark.is_right)
        return {failed,
                "The solution does not pass: " + mark.reason.substr(0, mark.reason.find(" Press Reset"))};
    return {passed, "The solution passes, and the start does not."};
}

}  // namespace graze
