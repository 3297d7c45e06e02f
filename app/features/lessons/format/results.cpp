#include "features/lessons/format/results.hpp"

#include "base/text.hpp"
#include "features/lessons/format/json_members.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "markup/markup_file.hpp"

namespace graze {
namespace {

std::optional<std::string> saved_formula(const MarkupRef& node, std::string_view key) {
    if (!node[key]) return std::nullopt;
    if (node.text(key).size() > max_formula_bytes)
        node[key].fail(fmt::format("a formula is longer than the limit of {} bytes", max_formula_bytes));
    return node.text(key);
}

SavedAnswer read_saved_answer(const MarkupRef& node) {
    if (node.raw->kind != MarkupNode::Kind::object || !node["step"]) node.fail("an answer needs a \"step\"");
    SavedAnswer saved{std::string(trimmed(node.text("step"))), node.word("given"),
                      static_cast<std::size_t>(node.whole("tries", 0, 0, max_tries)),
                      node.flag("hint", false)};
    const auto pace = [&](std::string_view key) {
        return node[key] ? std::optional(std::max(node.size(key), 1e-9)) : std::nullopt;
    };
    TaskAttempt& attempt = saved.attempt;
    if (node["choice"]) attempt.choice = node.whole("choice", 1, 1, max_step_list) - 1;
    if (node["number"]) attempt.number = node.number("number");
    if (node["shape"]) attempt.shape = read_item(*node["shape"].raw, node.file->source(), "the answer").shape;
    if (node["move"]) attempt.move = node.pair("move");
    attempt.formula = saved_formula(node, "formula");
    attempt.speed = pace("speed");
    attempt.frame_rate = pace("fps");
    saved.draft = saved_formula(node, "draft");
    // An answer is there only because it was tried.
    if (attempt != TaskAttempt{}) saved.tries = std::max<std::size_t>(saved.tries, 1);
    return saved;
}

std::string saved_answer_json(const SavedAnswer& saved) {
    const TaskAttempt& attempt = saved.attempt;
    JsonMembers members;
    members.add_json("step", json_string(saved.step));
    members.add("given", saved.given);
    members.add_json("tries", std::to_string(saved.tries));
    members.add_flag("hint", saved.took_hint);
    if (attempt.choice) members.add_json("choice", std::to_string(*attempt.choice + 1));
    members.add("number", attempt.number);
    if (attempt.shape) members.add_json("shape", item_json({*attempt.shape}));
    members.add("move", attempt.move);
    if (attempt.formula) members.add_json("formula", json_string(*attempt.formula));
    members.add("speed", attempt.speed);
    members.add("fps", attempt.frame_rate);
    if (saved.draft) members.add_json("draft", json_string(*saved.draft));
    return members.in_line();
}

}  // namespace

bool StudentResults::is_for(const Lesson& wanted) const {
    if (!lesson_id.empty() && !wanted.id.empty()) return folded(lesson_id) == folded(wanted.id);
    return student_key(lesson) == student_key(wanted.title);
}

const SavedAnswer* StudentResults::answer_to(const LessonStep& step) const {
    const auto found = std::ranges::find(answers, step.id, &SavedAnswer::step);
    return found == answers.end() ? nullptr : &*found;
}

SavedAnswer& StudentResults::keep_answer_to(const LessonStep& step) {
    const auto found = std::ranges::find(answers, step.id, &SavedAnswer::step);
    return found != answers.end() ? *found : answers.emplace_back(SavedAnswer{step.id});
}

std::string given_in(const LessonStep& step) {
    std::string given;
    step.scene.for_each(
        [&](ShapeId, const Item& item) { given += item_json({.shape = item.shape, .move = item.move}); });
    for (const auto& number : std::map(step.drawn.begin(), step.drawn.end()))
        given.append(" ").append(full_text(number.second));
    return fmt::format("{:08x}", stable_hash(given) >> 32);
}

StudentResults read_results(const std::string& path, std::string bytes) {
    const MarkupFile file(path, std::move(bytes));
    const MarkupRef root{&file, &file.root};
    if (file.is_xml || !root["graze_results"])
        root.fail(!file.is_xml && root["graze_lesson"]
                      ? "this is a lesson, and not a student's results"
                      : "this is not a results file: it has no \"graze_results\": 1");
    if (root.number("graze_results") != 1)
        root["graze_results"].fail("this Graze reads results of version 1; open it with a newer Graze");
    StudentResults results{std::string(trimmed(root.text("student"))), root.text("lesson"),
                           std::string(trimmed(root.text("lesson_id")))};
    if (student_key(results.student).empty() || results.student.size() > max_student_bytes)
        root.fail(fmt::format("\"student\" must be a name of at most {} bytes", max_student_bytes));
    const std::vector<MarkupRef> answers = root["answers"].items();
    if (answers.size() > max_lesson_steps)
        root["answers"].fail(fmt::format("there are more answers than the limit of {}", max_lesson_steps));
    for (const MarkupRef& node : answers) {
        SavedAnswer saved = read_saved_answer(node);
        if (std::ranges::count(results.answers, saved.step, &SavedAnswer::step) > 0)
            node.fail("a second answer to the step " + in_quotes(saved.step));
        results.answers.push_back(std::move(saved));
    }
    return results;
}

StudentResults load_results(const std::string& path) {
    return read_results(path, read_file(path, max_results_bytes));
}

std::string results_json(const StudentResults& results) {
    JsonMembers members;
    members.add_json("graze_results", "1");
    members.add("student", results.student);
    members.add("lesson", results.lesson);
    members.add("lesson_id", results.lesson_id);
    std::vector<std::string> answers(results.answers.size());
    std::ranges::transform(results.answers, answers.begin(), saved_answer_json);
    members.add_lines("answers", answers, 2);
    return members.in_lines(0) + "\n";
}

}  // namespace graze
