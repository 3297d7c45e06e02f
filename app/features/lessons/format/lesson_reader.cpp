#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "base/text.hpp"
#include "features/lessons/format/lesson_file.hpp"
#include "features/lessons/format/variation.hpp"
#include "formats/annotation_json.hpp"
#include "formats/formula_json.hpp"
#include "formats/shape_json.hpp"
#include "geometry/shape_tools.hpp"
#include "markup/markup_file.hpp"
#include "scene/pair_kinds.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

using Words = std::vector<std::string_view>;

/// The place of a word among `words`.
std::size_t one_of(const MarkupRef& value, const Words& words) {
    const auto found = std::ranges::find(words, folded(trimmed(value.raw->text)));
    if (found == words.end())
        value.fail(fmt::format("{} is not one of {}", value.raw->description(), fmt::join(words, ", ")));
    return static_cast<std::size_t>(found - words.begin());
}

std::string word_of(const MarkupRef& value, const Words& words) {
    return value ? std::string(words[one_of(value, words)]) : "";
}

std::vector<std::string> words_of(const MarkupRef& list, const Words& words) {
    std::vector<std::string> found;
    for (const MarkupRef& word : list.items()) found.push_back(word_of(word, words));
    return found;
}

std::string limited_text(const MarkupRef& object, std::string_view key) {
    std::string text = object.text(key);
    if (text.size() > max_lesson_text)
        object[key].fail(fmt::format("\"{}\" is longer than the limit of {} bytes", key, max_lesson_text));
    return text;
}

std::vector<MarkupRef> limited_list(const MarkupRef& list) {
    std::vector<MarkupRef> items = list.items();
    if (items.size() > max_step_list)
        list.fail(fmt::format("this list is longer than the limit of {}", max_step_list));
    return items;
}

std::string read_id(const MarkupRef& object, const std::string& fallback) {
    std::string id(trimmed(object.text("id", fallback)));
    if (object["id"] &&
        (id.empty() || id.size() > 64 || id != printable(id) || id.find(' ') != std::string::npos))
        object["id"].fail("an \"id\" is one word of at most 64 bytes");
    return id;
}

/// Version 1 switched nothing off, so an aid that a step's text speaks of stays on.
std::vector<std::string> aids_of_version_1(const LessonStep& step) {
    std::string text = fmt::format(" {} {} {} ", step.say, step.task, step.hint);
    std::ranges::replace_if(
        text, [](char c) { return c >= 0 && c < 'A'; }, ' ');
    const std::string lower = folded(text);
    const auto mentions = [&](std::string_view words) { return lower.find(words) != std::string::npos; };
    std::vector<std::string> aids{"snap"};
    if (text.find(" T ") != std::string::npos || mentions("make touching") || mentions("tiniest") ||
        mentions(" ulp"))
        aids.emplace_back("touch");
    if (mentions("start from") || mentions("engine")) aids.emplace_back("engines");
    return aids;
}

class LessonReader {
public:
    explicit LessonReader(LessonState state) : state_(state) {}

    Lesson read(const MarkupFile& file) {
        const MarkupRef root{&file, &file.root};
        if (file.is_xml || !root["graze_lesson"])
            root.fail(!file.is_xml && root["graze_results"]
                          ? "this is a student's results, and not the lesson"
                          : "this is not a Graze lesson: it has no \"graze_lesson\": 2");
        if (root.number("graze_lesson") != 1 && root.number("graze_lesson") != 2)
            root["graze_lesson"].fail(
                "this Graze reads lessons of versions 1 and 2; open it with a newer Graze");
        version_ = static_cast<int>(root.number("graze_lesson"));
        Lesson lesson{.name = std::filesystem::path(file.path).stem().string(),
                      .version = version_,
                      .title = limited_text(root, "title"),
                      .summary = limited_text(root, "summary")};
        require(!trimmed(lesson.title).empty(), root, "\"title\" is missing");
        if (version_ > 1) read_heading(root, lesson);

        const std::vector<MarkupRef> steps = root["steps"].items();
        if (steps.empty() || steps.size() > max_lesson_steps)
            root.fail(fmt::format("a lesson needs from 1 to {} \"steps\"", max_lesson_steps));
        for (const MarkupRef& node : steps) {
            LessonStep step = read_step(node, lesson.steps.size());
            if (std::ranges::count(lesson.steps, step.id, &LessonStep::id) > 0)
                node.fail("an earlier step has the same \"id\", " + in_quotes(step.id));
            require(!lesson.is_assignment || !step.goal.needs_play(), node,
                    "a task in play mode leaves no answer to mark, so it cannot be in an assignment");
            lesson.steps.push_back(std::move(step));
        }
        return lesson;
    }

private:
    /// For what a draft may still lack.
    void require(bool holds, const MarkupRef& node, std::string cause) const {
        if (!holds && state_ == LessonState::finished) node.fail(std::move(cause));
    }

    /// A misspelt goal would be met without being checked, so unknown keys are refused.
    void allow_keys(const MarkupRef& object, Words keys, const Words& since_2 = {}) const {
        if (!object) return;
        if (object.raw->kind != MarkupNode::Kind::object)
            object.fail("expected an object, but found " + object.raw->description());
        if (version_ > 1) keys.insert(keys.end(), since_2.begin(), since_2.end());
        for (const MarkupNode& member : object.raw->children) {
            const auto is_it = [&](std::string_view key) { return is_spelling_of(member.key, key); };
            if (std::ranges::any_of(keys, is_it)) continue;
            MarkupRef{object.file, &member}.fail(
                std::ranges::any_of(since_2, is_it)
                    ? in_quotes(member.key) + " needs \"graze_lesson\": 2"
                    : fmt::format("{} is not one of {}", in_quotes(member.key), fmt::join(keys, ", ")));
        }
    }

    [[nodiscard]] std::string as_template(const std::string& text) const {
        return version_ > 1 ? text : with_braces_doubled(text);
    }

    void read_heading(const MarkupRef& root, Lesson& lesson) const {
        allow_keys(root,
                   {"graze_lesson", "id", "title", "summary", "assignment", "handout", "formerly", "steps"});
        lesson.id = read_id(root, "");
        lesson.is_assignment = root.flag("assignment", false);
        lesson.is_handout = root.flag("handout", false);
        const MarkupRef former = root["formerly"];
        if (!former) return;
        allow_keys(former, {"name", "title", "steps"});
        FormerLesson& was = lesson.formerly.emplace(
            FormerLesson{limited_text(former, "name"), limited_text(former, "title")});
        for (const MarkupRef& id : former["steps"].items()) was.steps.push_back(id.raw->text);
    }

    void read_question(const MarkupRef& node, Goal& goal) const {
        const bool predicts = node.flag("predict", false);
        if (((predicts || node["choices"] || node["number"]) && goal != Goal{}) ||
            (node["number"] && (predicts || node["choices"])))
            node.fail("a question cannot have other goals beside it");
        if (node["within"] && !node["number"]) node.fail("\"within\" goes with \"number\"");
        if (node["number"]) goal.number = limited_text(node, "number");
        if (node["within"]) goal.within = node.size("within");
        for (const MarkupRef& choice :
             version_ > 1 ? limited_list(node["choices"]) : node["choices"].items()) {
            require(version_ == 1 || !trimmed(choice.raw->text).empty(), choice, "a choice has no text");
            goal.choices.push_back(as_template(choice.raw->text.substr(0, max_lesson_text)));
        }
        if (node["choices"])
            goal.answer = static_cast<std::size_t>(node.whole("answer", 0, 1, std::ssize(goal.choices)) - 1);
        if (predicts) goal = {.predict = true};
    }

    [[nodiscard]] Goal read_goal(const MarkupRef& node, const LessonStep& step) const {
        allow_keys(
            node,
            {"verdict", "near", "normal", "distance", "slanted", "box_pairs", "formula_says", "fault",
             "audit", "touching", "safe", "effect", "playing", "snags", "predict", "choices", "answer"},
            {"where", "number", "within"});
        const auto pair = [&](std::string_view key) {
            return node[key] ? std::optional(node.pair(key)) : std::nullopt;
        };
        Goal goal{.near = pair("near"),
                  .normal = pair("normal"),
                  .distance = pair("distance"),
                  .slanted = node.flag("slanted", false),
                  .where = limited_text(node, "where"),
                  .fault = word_of(node["fault"], {"phantom", "missed"}),
                  .audit = node.flag("audit", false),
                  .touching = word_of(node["touching"], {"hit", "miss"}),
                  .safe = node.flag("safe", false),
                  .playing = node.flag("playing", false),
                  .snags = node.flag("snags", false)};
        if (node["verdict"])
            goal.verdict =
                static_cast<Verdict>(one_of(node["verdict"], {"separate", "touching", "overlapping"}));
        if (node["effect"])
            goal.effect = static_cast<Effect>(one_of(node["effect"], {"blocks", "slides", "leaves"}));
        if (node["box_pairs"])
            goal.box_pairs = node.whole("box_pairs", 0, 0, max_step_shapes * max_step_shapes);
        if (node["formula_says"]) goal.formula_says = node.flag("formula_says", false);
        if (goal.needs_formula()) {
            const std::optional<FormulaSource> formula = formula_of(step);
            const bool may_start_empty =
                version_ > 1 && goal.is_only_audit() && step.scene.formulas().empty();
            require(formula && (may_start_empty || step.scene.formula_for(formula->pair) != nullptr), node,
                    "this goal needs \"formulas\" with one for the kinds of A and B");
            require(!formula || !is_ray(formula->pair) || goal == Goal{.audit = true}, node,
                    "a ray's formula can only have the goal \"audit\"");
        }
        if (!goal.touching.empty() && !goal.audit) node.fail("\"touching\" goes with \"audit\"");
        require(
            !(goal.safe || goal.effect) || (step.scene.size() > 0 && step.scene.at(shape_a).move != Vec2{}),
            node, "this goal needs A to have a \"move\"");
        read_question(node, goal);
        return goal;
    }

    [[nodiscard]] Solution read_solution(const MarkupRef& node, const Scene& scene) const {
        allow_keys(node, {"at", "shape", "formula", "speed", "hold"}, {"move"});
        Solution solution{.hold = word_of(node["hold"], {"left", "right"})};
        if (node["at"] && scene.size() > 0)
            solution.shape = placed_at(scene.at(shape_a).shape, node.pair("at"));
        if (node["shape"])
            solution.shape = read_item(*node["shape"].raw, node.file->source(), "the solution").shape;
        if (version_ > 1 && solution.shape && !is_valid(*solution.shape))
            node.fail("this puts A beyond the limit of 1e18");
        if (node["move"]) solution.move = node.pair("move");
        if (node["formula"]) solution.formula = node.text("formula");
        if (node["speed"]) solution.speed = std::max(node.size("speed"), 1e-9);
        return solution;
    }

    [[nodiscard]] Scene read_step_scene(const MarkupRef& node) const {
        Scene scene;
        const std::vector<MarkupRef> shapes = node["shapes"].items();
        const std::string needed = fmt::format("a step needs from 2 to {} \"shapes\"", max_step_shapes);
        if (shapes.size() > max_step_shapes) node.fail(needed);
        require(shapes.size() >= 2, node, needed);
        for (const MarkupRef& shape : shapes) {
            Item item = read_item(*shape.raw, node.file->source(), fmt::format("shape {}", scene.size() + 1));
            const std::string why = why_unanswered(item.shape);
            require(why.empty(), shape, "this polygon " + why);
            scene.add(std::move(item));
        }
        if (node["formulas"]) read_formulas(*node["formulas"].raw, node.file->source(), scene, version_);
        if (node["annotations"])
            scene.set_annotations(read_annotations(*node["annotations"].raw, node.file->source()));
        return scene;
    }

    void read_switches(const MarkupRef& node, LessonStep& step) const {
        Words shown{"exact", "no map", "motion", "gravity", "naive", "y up"};
        shown.insert(shown.end(), overlay_words.begin(), overlay_words.end());
        if (version_ > 1) {
            shown.insert(shown.end(), {"math", "no math", "coordinates", "vectors"});
            shown.insert(shown.end(), stepper_words.begin(), stepper_words.end());
        }
        step.show = words_of(node["show"], shown);
        step.grid = std::clamp(node.size("grid", step.grid), 1e-9, 1e9);
        step.speed = std::max(node.size("speed", step.speed), 1e-9);
        if (version_ == 1) {
            step.change = {"anything"};
            step.allow = aids_of_version_1(step);
            return;
        }
        step.allow = words_of(node["allow"], {"touch", "snap", "engines"});
        Shape shape = step.scene.size() > 0 ? step.scene.at(shape_a).shape : Shape();
        const std::vector<Field> fields = fields_of(shape);
        Words changeable{"position", "move", "speed", "fps", "anything"};
        if (std::holds_alternative<Rect>(shape)) changeable.emplace_back("angle");
        for (const Field& field : std::span(fields).first(std::min(fields.size(), max_step_list)))
            changeable.push_back(field.key);
        step.change = words_of(node["change"], changeable);
    }

    void read_vary(const MarkupRef& object, LessonStep& step) const {
        if (!object) return;
        if (object.raw->kind != MarkupNode::Kind::object || object.raw->children.size() > max_step_list)
            object.fail(fmt::format("\"vary\" must be an object with at most {} names", max_step_list));
        require(step.goal.is_question(), object, "only a question can \"vary\"");
        const std::vector<std::string> of_shapes = variable_names(step.scene);
        require(!of_shapes.empty(), object,
                "in a step that varies, A and B can have at most 100 points each");
        for (const MarkupNode& member : object.raw->children) {
            const MarkupRef value{object.file, &member};
            VariedNumber varied{folded(trimmed(member.key))};
            require(is_free_name(varied.name) || std::ranges::count(of_shapes, varied.name) > 0, value,
                    fmt::format("{} is neither a word of your own nor one of {}", in_quotes(member.key),
                                fmt::join(of_shapes, ", ")));
            if (std::ranges::count(step.vary, varied.name, &VariedNumber::name) > 0)
                value.fail(in_quotes(member.key) + " is varied twice");
            if (member.kind == MarkupNode::Kind::string && !trimmed(member.text).empty()) {
                varied.expression = limited_text(object, member.key);
            } else {
                const std::vector<MarkupRef> parts = value.items();
                if (parts.size() != 2 && parts.size() != 3)
                    value.fail("a range is [from, to] or [from, to, step]");
                varied = {varied.name, parts[0].number(), parts[1].number(),
                          parts.size() == 3 ? parts[2].number() : 1};
            }
            step.vary.push_back(std::move(varied));
        }
    }

    void read_reasons(const MarkupRef& list, LessonStep& step) const {
        for (const MarkupRef& node : limited_list(list)) {
            allow_keys(node, {"answer", "when", "say"});
            WrongTurn turn{limited_text(node, "answer"), limited_text(node, "when"),
                           limited_text(node, "say")};
            require(turn.answer.empty() != turn.when.empty() && !trimmed(turn.say).empty(), node,
                    R"(a reason needs "say", and either "answer" or "when")");
            require(turn.answer.empty() || step.goal.is_question(), node,
                    R"(only a question has an "answer"; use "when")");
            step.reasons.push_back(std::move(turn));
        }
    }

    /// Works out all the step's arithmetic once, so that a slip in it is found now and not by a student.
    void try_arithmetic(const MarkupRef& node, const LessonStep& step) const {
        if (state_ == LessonState::draft || version_ == 1) return;
        const auto trying = [](const MarkupRef& place, const auto& work) {
            try {
                work();
            } catch (const ArithmeticError& error) {
                place.fail(error.what());
            }
        };
        LessonStep own{.id = step.id, .scene = step.scene, .speed = step.speed, .vary = step.vary};
        if (node["vary"]) trying(node["vary"], [&] { own = step_for(own, ""); });
        const NamedNumbers names = numbers_of(own);
        for (const std::string_view key : {"title", "say", "task", "hint", "then", "readout"})
            trying(node[key], [&] { (void)filled_in(node.text(key), names); });
        for (const std::string_view key : {"where", "number"}) {
            if (node["goal"][key])
                trying(node["goal"][key], [&] { (void)work_out(node["goal"].text(key), names); });
        }
        const NamedNumbers with_answer =
            numbers_of(own, step.goal.is_question() ? std::optional(0.0) : std::nullopt);
        for (const MarkupRef& reason : node["reasons"].items()) {
            trying(reason, [&] {
                (void)work_out(reason.text("answer") + reason.text("when"), with_answer);
                (void)filled_in(reason.text("say"), with_answer);
            });
        }
        if (step.goal.is_question()) trying(node["goal"], [&] { (void)step_for(step, ""); });
    }

    [[nodiscard]] LessonStep read_step(const MarkupRef& node, std::size_t index) const {
        allow_keys(node,
                   {"title", "say", "task", "hint", "then", "shapes", "formulas", "show", "grid", "speed",
                    "goal", "solution"},
                   {"id", "readout", "annotations", "change", "allow", "vary", "reasons"});
        const auto prose = [&](std::string_view key) { return as_template(limited_text(node, key)); };
        LessonStep step{read_id(node, std::to_string(index + 1)),
                        prose("title"),
                        prose("say"),
                        prose("task"),
                        prose("hint"),
                        prose("then"),
                        prose("readout"),
                        read_step_scene(node)};
        require(!node["goal"] || !trimmed(step.task).empty(), node, "\"task\" is missing");
        require(!trimmed(step.say).empty() || (version_ > 1 && node["goal"]), node, "\"say\" is missing");
        read_switches(node, step);
        step.goal = read_goal(node["goal"], step);
        require(version_ == 1 || !node["goal"] || step.has_task(), node, "this \"goal\" asks for nothing");
        read_vary(node["vary"], step);
        read_reasons(node["reasons"], step);
        step.solution = read_solution(node["solution"], step.scene);
        try_arithmetic(node, step);
        return step;
    }

    LessonState state_;
    int version_ = 1;
};

}  // namespace

Lesson read_lesson(const std::string& path, std::string bytes, LessonState state) {
    if (bytes.size() > max_lesson_bytes)
        throw Failure({path, 0, 0, "the lesson is larger than the limit of 4 MiB"});
    return LessonReader(state).read(MarkupFile(path, std::move(bytes)));
}

Lesson load_lesson(const std::string& path) { return read_lesson(path, read_file(path, max_lesson_bytes)); }

}  // namespace graze
