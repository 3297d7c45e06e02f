#include "features/lessons/lesson.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "formats/formula_json.hpp"
#include "formats/shape_json.hpp"
#include "geometry/shape_tools.hpp"
#include "markup/markup_file.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_lessons();

namespace {

constexpr int lesson_format_version = 1;
constexpr std::size_t max_lesson_bytes = std::size_t{4} << 20;
constexpr std::size_t max_lesson_steps = 100;
constexpr std::size_t max_step_shapes = 1000;
constexpr std::size_t max_lesson_text = 2000;

using Words = std::initializer_list<std::string_view>;

/// A misspelt goal would be met without being checked, so there unknown keys are refused.
void allow_keys(const MarkupRef& object, Words keys) {
    if (!object) return;
    if (object.raw->kind != MarkupNode::Kind::object)
        object.fail("expected an object, but found " + object.raw->description());
    for (const MarkupNode& member : object.raw->children) {
        if (std::ranges::any_of(keys, [&](std::string_view key) { return is_spelling_of(member.key, key); }))
            continue;
        MarkupRef{object.file, &member}.fail(
            fmt::format("{} is not one of {}", in_quotes(member.key), fmt::join(keys, ", ")));
    }
}

/// The place of a word among `words`.
std::size_t one_of(const MarkupRef& value, Words words) {
    const auto* const found = std::ranges::find(words, folded(trimmed(value.raw->text)));
    if (found == words.end())
        value.fail(fmt::format("{} is not one of {}", value.raw->description(), fmt::join(words, ", ")));
    return static_cast<std::size_t>(found - words.begin());
}

std::string word_of(const MarkupRef& value, Words words) {
    return value ? std::string(words.begin()[one_of(value, words)]) : "";
}

std::string prose(const MarkupRef& object, std::string_view key, bool is_needed = false) {
    std::string text = object.text(key);
    if (is_needed && trimmed(text).empty()) object.fail(fmt::format("\"{}\" is missing", key));
    if (text.size() > max_lesson_text)
        object[key].fail(fmt::format("\"{}\" is longer than the limit of {} bytes", key, max_lesson_text));
    return text;
}

Goal read_goal(const MarkupRef& node, const Scene& scene) {
    allow_keys(node,
               {"verdict", "near", "normal", "distance", "slanted", "box_pairs", "formula_says", "fault",
                "audit", "touching", "safe", "effect", "playing", "snags", "predict", "choices", "answer"});
    const auto pair = [&](std::string_view key) {
        return node[key] ? std::optional(node.pair(key)) : std::nullopt;
    };
    Goal goal{.near = pair("near"),
              .normal = pair("normal"),
              .distance = pair("distance"),
              .slanted = node.flag("slanted", false),
              .fault = word_of(node["fault"], {"phantom", "missed"}),
              .audit = node.flag("audit", false),
              .touching = word_of(node["touching"], {"hit", "miss"}),
              .safe = node.flag("safe", false),
              .playing = node.flag("playing", false),
              .snags = node.flag("snags", false)};
    if (node["verdict"])
        goal.verdict = static_cast<Verdict>(one_of(node["verdict"], {"separate", "touching", "overlapping"}));
    if (node["effect"])
        goal.effect = static_cast<Effect>(one_of(node["effect"], {"blocks", "slides", "leaves"}));
    if (node["box_pairs"]) goal.box_pairs = node.whole("box_pairs", 0, 0, max_step_shapes * max_step_shapes);
    if (node["formula_says"]) goal.formula_says = node.flag("formula_says", false);
    const bool needs_formula = goal.audit || goal.formula_says || !goal.fault.empty();
    const std::optional<KindMatch> kind = kind_of(scene.at(0).shape, scene.at(1).shape);
    if (needs_formula && (!kind || scene.formula_for(kind->kind) == nullptr))
        node.fail("this goal needs \"formulas\" with one for the kinds of A and B");
    if (!goal.touching.empty() && !goal.audit) node.fail("\"touching\" goes with \"audit\"");
    if ((goal.safe || goal.effect) && scene.at(0).move == Vec2{})
        node.fail("this goal needs A to have a \"move\"");

    const bool asks = node.flag("predict", false) || node["choices"];
    if (asks && goal != Goal{}) node.fail("a question cannot have other goals beside it");
    for (const MarkupRef& choice : node["choices"].items())
        goal.choices.push_back(choice.raw->text.substr(0, max_lesson_text));
    if (node["choices"])
        goal.answer = static_cast<std::size_t>(node.whole("answer", 0, 1, std::ssize(goal.choices)) - 1);
    if (node.flag("predict", false)) {
        goal.choices = {"Separate", "Touching", "Overlapping"};
        goal.answer = static_cast<std::size_t>(verdict(scene.at(0).shape, scene.at(1).shape));
    }
    return goal;
}

Solution read_solution(const MarkupRef& node, const Scene& scene) {
    allow_keys(node, {"at", "shape", "formula", "speed", "hold"});
    Solution solution{.hold = word_of(node["hold"], {"left", "right"})};
    if (node["at"]) solution.shape = placed_at(scene.at(0).shape, node.pair("at"));
    if (node["shape"])
        solution.shape = read_item(*node["shape"].raw, node.file->source(), "the solution").shape;
    if (node["formula"]) solution.formula = node.text("formula");
    if (node["speed"]) solution.speed = std::max(node.size("speed"), 1e-9);
    return solution;
}

LessonStep read_step(const MarkupRef& node) {
    allow_keys(node, {"title", "say", "task", "hint", "then", "shapes", "formulas", "show", "grid", "speed",
                      "goal", "solution"});
    LessonStep step{prose(node, "title"), prose(node, "say", true), prose(node, "task", bool{node["goal"]}),
                    prose(node, "hint"), prose(node, "then")};
    const std::vector<MarkupRef> shapes = node["shapes"].items();
    if (shapes.size() < 2 || shapes.size() > max_step_shapes)
        node.fail(fmt::format("a step needs from 2 to {} \"shapes\"", max_step_shapes));
    for (const MarkupRef& shape : shapes) {
        Item item =
            read_item(*shape.raw, node.file->source(), fmt::format("shape {}", step.scene.size() + 1));
        if (const std::string why = why_unanswered(item.shape); !why.empty())
            shape.fail("this polygon " + why);
        // A task is done by changing A.
        item.locked = item.locked || (node["goal"] && step.scene.size() > 0);
        step.scene.add(std::move(item));
    }
    if (node["formulas"]) read_formulas(*node["formulas"].raw, node.file->source(), step.scene);
    for (const MarkupRef& word : node["show"].items()) {
        step.show.push_back(word_of(word, {"exact", "no map", "motion", "gravity", "naive", "y up", "axes",
                                           "minkowski", "rays", "regions", "broad-phase"}));
    }
    step.grid = std::clamp(node.size("grid", step.grid), 1e-9, 1e9);
    step.speed = std::max(node.size("speed", step.speed), 1e-9);
    step.goal = read_goal(node["goal"], step.scene);
    if (!step.goal.choices.empty()) {
        // The answer is for the shapes as they stand.
        Item first = step.scene.at(0);
        first.locked = true;
        step.scene.replace(0, std::move(first));
    }
    step.solution = read_solution(node["solution"], step.scene);
    return step;
}

Lesson read_lesson(const MarkupFile& file) {
    const MarkupRef root{&file, &file.root};
    if (file.is_xml || !root["graze_lesson"])
        root.fail("this is not a Graze lesson: it has no \"graze_lesson\": 1");
    if (root.number("graze_lesson") != lesson_format_version)
        root["graze_lesson"].fail("this Graze reads lessons of version 1; open it with a newer Graze");
    Lesson lesson{std::filesystem::path(file.path).stem(), prose(root, "title", true),
                  prose(root, "summary")};
    const std::vector<MarkupRef> steps = root["steps"].items();
    if (steps.empty() || steps.size() > max_lesson_steps)
        root.fail(fmt::format("a lesson needs from 1 to {} \"steps\"", max_lesson_steps));
    for (const MarkupRef& step : steps) lesson.steps.push_back(read_step(step));
    return lesson;
}

/// By the names of their files, so the numbered ones come first and the gallery last.
const std::vector<Lesson>& built_in_lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const EmbeddedFile& file : embedded_lessons())
            lessons.push_back(read_lesson(MarkupFile(std::string(file.name), std::string(file.bytes))));
        return lessons;
    }();
    return all;
}

}  // namespace

bool LessonStep::shows(std::string_view word) const { return std::ranges::count(show, word) > 0; }

Lesson load_lesson(const std::string& path) {
    return read_lesson(MarkupFile(path, read_file(path, max_lesson_bytes)));
}

std::span<const Lesson> course() {
    return std::span(built_in_lessons()).first(built_in_lessons().size() - 1);
}

const Lesson& gallery() { return built_in_lessons().back(); }

}  // namespace graze
