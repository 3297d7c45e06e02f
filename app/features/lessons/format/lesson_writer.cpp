#include "features/lessons/format/json_members.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "formats/annotation_json.hpp"
#include "formats/formula_json.hpp"

namespace graze {
namespace {

JsonMembers goal_members(const Goal& goal) {
    JsonMembers members;
    if (goal.verdict) members.add_json("verdict", json_string(name(*goal.verdict)));
    members.add("near", goal.near);
    members.add("normal", goal.normal);
    members.add("distance", goal.distance);
    members.add_flag("slanted", goal.slanted);
    if (goal.box_pairs) members.add_json("box_pairs", std::to_string(*goal.box_pairs));
    members.add("where", goal.where);
    if (goal.formula_says) members.add_json("formula_says", *goal.formula_says ? "true" : "false");
    members.add("fault", goal.fault);
    members.add_flag("audit", goal.audit);
    members.add("touching", goal.touching);
    members.add_flag("safe", goal.safe);
    if (goal.effect) members.add_json("effect", json_string(name(*goal.effect)));
    members.add_flag("playing", goal.playing);
    members.add_flag("snags", goal.snags);
    members.add_flag("predict", goal.predict);
    members.add("choices", goal.choices);
    if (!goal.choices.empty()) members.add_json("answer", std::to_string(goal.answer + 1));
    if (goal.number) members.add_json("number", json_string(*goal.number));
    members.add("within", goal.within);
    return members;
}

JsonMembers solution_members(const Solution& solution) {
    JsonMembers members;
    if (solution.shape) members.add_json("shape", item_json({*solution.shape}));
    members.add("move", solution.move);
    if (solution.formula) members.add_json("formula", json_string(*solution.formula));
    members.add("speed", solution.speed);
    members.add("hold", solution.hold);
    return members;
}

JsonMembers vary_members(const std::vector<VariedNumber>& vary) {
    JsonMembers members;
    for (const VariedNumber& each : vary) {
        members.add_json(each.name, each.expression.empty()
                                        ? fmt::format("[{}, {}, {}]", full_text(each.from),
                                                      full_text(each.to), full_text(each.step))
                                        : json_string(each.expression));
    }
    return members;
}

std::string step_json(const LessonStep& step) {
    constexpr std::size_t depth = 6;
    const LessonStep usual;
    JsonMembers members;
    members.add("id", step.id);
    members.add("title", step.title);
    members.add("say", step.say);
    std::vector<std::string> shapes;
    step.scene.for_each([&](ShapeId, const Item& item) { shapes.push_back(item_json(item)); });
    members.add_lines("shapes", shapes, depth);
    members.add_from_scene(formulas_member(step.scene, 2), depth);
    members.add_from_scene(annotations_member(step.scene), depth);
    members.add("vary", vary_members(step.vary));
    members.add("show", step.show);
    if (step.grid != usual.grid) members.add("grid", step.grid);
    if (step.speed != usual.speed) members.add("speed", step.speed);
    members.add("task", step.task);
    members.add("readout", step.readout);
    members.add("change", step.change);
    members.add("allow", step.allow);
    members.add("goal", goal_members(step.goal));
    std::vector<std::string> reasons;
    for (const WrongTurn& turn : step.reasons) {
        JsonMembers reason;
        reason.add("answer", turn.answer);
        reason.add("when", turn.when);
        reason.add("say", turn.say);
        reasons.push_back(reason.in_line());
    }
    members.add_lines("reasons", reasons, depth);
    members.add("hint", step.hint);
    members.add("solution", solution_members(step.solution));
    members.add("then", step.then);
    return members.in_lines(depth - 2);
}

}  // namespace

std::string lesson_json(const Lesson& lesson) {
    JsonMembers members;
    members.add_json("graze_lesson", "2");
    members.add("id", lesson.id);
    members.add("title", lesson.title);
    members.add("summary", lesson.summary);
    members.add_flag("assignment", lesson.is_assignment);
    members.add_flag("handout", lesson.is_handout);
    if (lesson.formerly) {
        JsonMembers former;
        former.add("name", lesson.formerly->name);
        former.add("title", lesson.formerly->title);
        former.add("steps", lesson.formerly->steps);
        members.add("formerly", former);
    }
    std::vector<std::string> steps(lesson.steps.size());
    std::ranges::transform(lesson.steps, steps.begin(), step_json);
    members.add_lines("steps", steps, 2);
    return members.in_lines(0) + "\n";
}

}  // namespace graze
