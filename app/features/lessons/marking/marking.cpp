#include "features/lessons/marking/marking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "audit/audit.hpp"
#include "base/text.hpp"
#include "code/reader/formula_error.hpp"
#include "document/obstacles.hpp"
#include "features/lessons/format/variation.hpp"
#include "geometry/measure.hpp"
#include "geometry/transform.hpp"
#include "motion/sweep_study.hpp"
#include "numeric/number_text.hpp"
#include "scene/pair_kinds.hpp"
#include "scene/shape_fields.hpp"

// Each `why_…` gives a reason for the student, or nothing if its part of the task is right.

namespace graze {
namespace {

constexpr double usual_frame_rate = 60;

bool lists(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::count(words, word) > 0;
}

/// The keys of the numbers that differ, or "anything" for another kind of shape. With `but_for_position`, a
/// move of the whole shape is no difference.
std::vector<std::string> differing_keys(Shape before, Shape after, bool but_for_position) {
    if (before.index() != after.index()) {
        for (Shape* shape : {&before, &after}) {
            if (const std::optional<RotatedRect> rect = as_rotated_rect(*shape)) *shape = *rect;
        }
    }
    if (but_for_position) before = placed_at(before, position(after));
    const std::vector<Field> old_fields = fields_of(before);
    const std::vector<Field> new_fields = fields_of(after);
    if (before.index() != after.index() || old_fields.size() != new_fields.size()) return {"anything"};
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < old_fields.size(); ++index) {
        const Field& field = old_fields[index];
        // Each drag rounds each point by itself.
        const double slack =
            but_for_position && field.in_points ? 1e-9 * std::max(1.0, std::abs(*field.value)) : 0;
        if (std::abs(*field.value - *new_fields[index].value) > slack) keys.push_back(field.key);
    }
    return keys;
}

std::vector<std::string> changes_beside_position(const LessonStep& step, const TaskAttempt& attempt,
                                                 bool may_move) {
    const Item& a = step.scene.at(shape_a);
    std::vector<std::string> changes = differing_keys(a.shape, attempt.shape.value_or(a.shape), may_move);
    if (attempt.move.value_or(a.move) != a.move) changes.emplace_back("move");
    if (attempt.speed.value_or(step.speed) != step.speed) changes.emplace_back("speed");
    if (attempt.frame_rate.value_or(usual_frame_rate) != usual_frame_rate) changes.emplace_back("fps");
    return changes;
}

std::string why_not_allowed(const LessonStep& step, const TaskAttempt& attempt) {
    if (attempt.formula && step.goal.needs_formula() && !step.goal.audit)
        return "This task is about the formula as it was given, and it has been edited. Press Reset to bring "
               "it back.";
    const std::vector<std::string> allowed = changes_in(step);
    if (lists(allowed, "anything") || step.goal.needs_play()) return {};
    std::vector<std::string> others = changes_beside_position(step, attempt, lists(allowed, "position"));
    // The speed and the frame rate cannot help with a task that is not about them.
    std::erase_if(others, [&](const std::string& key) {
        return lists(allowed, key) ||
               (!step.goal.safe && step.goal.where.empty() && (key == "speed" || key == "fps"));
    });
    if (others.empty()) return {};
    if (others.size() > 4) others = {"anything"};
    return fmt::format("You have changed {}. In this task, change only {}. Press Reset to start again.",
                       changes_text(others), changes_text(allowed));
}

/// The teacher's own reason, if one fits.
std::string reason_given(const LessonStep& step, const NamedNumbers& names,
                         const std::function<bool(double)>& was_answered) {
    for (const WrongTurn& turn : step.reasons) {
        if (turn.when.empty() ? was_answered(work_out(turn.answer, names)) : work_out(turn.when, names) > 0)
            return filled_in(turn.say, names);
    }
    return {};
}

std::string why_wrong_choice(const LessonStep& step, std::size_t choice) {
    if (choice == step.goal.answer) return {};
    const auto given = static_cast<double>(choice + 1);
    std::string reason =
        reason_given(step, numbers_of(step, given), [&](double value) { return value == given; });
    if (!reason.empty()) return reason;
    if (!step.goal.predict || choice > 2)
        return "That is not the right one. Read the step again, and check it against the picture.";
    constexpr std::array by_verdict{
        "Separate shapes have a gap between them, however thin. These two have at least one point in common.",
        "Touching takes an exact tie: the outlines meet, and neither shape reaches into the other. These two "
        "do not tie exactly.",
        "To overlap, one shape must reach into the inside of the other. Neither of these does."};
    return by_verdict.at(choice);
}

std::string why_wrong_number(const LessonStep& step, const std::string& expression, double given) {
    const NamedNumbers names = numbers_of(step, given);
    const double right = work_out(expression, names);
    const auto is_given = [&](double value) {
        const double within = step.goal.within.value_or(std::min(0.01, std::abs(value) / 20));
        return std::isfinite(value) &&
               std::abs(given - value) <= within + 1e-12 * std::max(1.0, std::abs(value));
    };
    if (is_given(right)) return {};
    if (std::string reason = reason_given(step, names, is_given); !reason.empty()) return reason;
    if (is_given(-right))
        return "The size is right, but the sign is not. Check which way round you subtracted.";
    if (is_given(right * right))
        return "That is the square of the answer. A square root is still to be taken.";
    if (is_given(std::sqrt(right))) return "That is the square root of the answer. No root is needed here.";
    if (is_given(2 * right)) return "That is twice the answer. Has something been counted twice?";
    if (is_given(right / 2)) return "That is half the answer. Has something been left out, or halved?";
    if (is_given(1 / right)) return "That is 1 divided by the answer. Is your division upside down?";
    if (right != std::round(right) && std::abs(given - right) <= std::abs(right) / 10)
        return "That is close, but not close enough. Check your working, and keep more decimal places.";
    return fmt::format("{} is not the answer. Check which numbers you took, and work it through again.",
                       short_text(given));
}

std::string why_wrong_verdict(Verdict wanted, const Shape& a, const Shape& b, const Contact& found) {
    if (found.verdict == wanted) return {};
    if (wanted == Verdict::touching && is_hairline(a, b, found))
        return "Very nearly: they miss an exact touch by a rounding error. Look for numbers that a computer "
               "stores exactly, such as whole ones.";
    const std::string size = short_text(std::abs(found.distance), 4);
    constexpr std::array should{"have a gap between them", "just touch", "overlap"};
    return fmt::format("{}. They should {}.",
                       found.verdict == Verdict::separate   ? "There is a gap of " + size + " between them"
                       : found.verdict == Verdict::touching ? "They only touch"
                                                            : "They overlap, " + size + " deep",
                       should.at(static_cast<std::size_t>(wanted)));
}

std::size_t box_pair_count(const ContactSet& world) {
    std::size_t count = 0;
    world.tree().visit(world.tree().box(), [&](ShapeId id, const Bounds& box) {
        count += std::ranges::count_if(world.query(box), [id](ShapeId other) { return other > id; });
        return true;
    });
    return count;
}

std::string why_wrong_place(const LessonStep& now, const Contact& found) {
    const Goal& goal = now.goal;
    const Shape& a = now.scene.at(shape_a).shape;
    const auto is_off = [](std::optional<Vec2> wanted, Vec2 actual) {
        return wanted && length(*wanted - actual) >= 1e-6;
    };
    if (std::string why =
            why_wrong_verdict(goal.verdict.value_or(found.verdict), a, now.scene.at(shape_b).shape, found);
        !why.empty())
        return why;
    if (is_off(goal.near, position(a)))
        return fmt::format("A is at {}, which is not the place that the task asks for.",
                           short_text(position(a)));
    if (is_off(goal.normal, found.normal)) return "A is not on the side of B that the task asks for.";
    if (goal.distance && (found.distance < goal.distance->x || found.distance > goal.distance->y))
        return found.distance > goal.distance->y
                   ? (found.distance > 0 ? "They are still too far apart." : "A is not deep enough in B yet.")
                   : (found.distance < 0 ? "A is too deep in B." : "They are too close together.");
    if (goal.slanted && (found.normal.x == 0 || found.normal.y == 0))
        return "They meet straight along x or along y. The task asks for a place that is on a slant.";
    if (const std::size_t count = goal.box_pairs ? box_pair_count(Document(now.scene).world()) : 0;
        count != goal.box_pairs.value_or(0))
        return fmt::format("The number of pairs whose bounding boxes meet is {}. It should be {}.", count,
                           goal.box_pairs.value_or(0));
    return {};
}

std::string why_wrong_motion(const LessonStep& now, double frame_rate) {
    const Goal& goal = now.goal;
    if (!goal.safe && !goal.effect) return {};
    const Document document(now.scene);
    const Vec2 move = now.scene.at(shape_a).move;
    if (move == Vec2{} || !document.world().contains(shape_a))
        return "A has no arrow to move along. Press Reset to bring it back.";
    const SweepStudy study(shape_a, move, document.world(), obstacles_of(document, shape_a), now.speed,
                           frame_rate, now.shows("y up") ? -1 : 1);
    if (study.met.empty()) return "A's path meets nothing at all.";
    if (goal.safe && !study.safe_speed) return "A's path no longer goes all the way through something.";
    if (goal.safe && study.safe_speed <= now.speed)
        return fmt::format("At this speed A moves {} in each frame, which is still enough to jump past.",
                           short_text(now.speed / frame_rate, 4));
    constexpr std::array what{"be blocked", "slide along", "touch and leave"};
    const Effect effect = study.met.front().contact.effect;
    if (goal.effect.value_or(effect) == effect) return {};
    return fmt::format("On this path A would {}, but it should {}.",
                       what.at(static_cast<std::size_t>(effect)),
                       what.at(static_cast<std::size_t>(goal.effect.value_or(effect))));
}

std::string why_audit_fails(const Goal& goal, const Model& model, Progress* progress) {
    constexpr std::size_t cases_in_a_lesson = 40'000;
    // Most wrong formulas fail at once, and the student is waiting.
    AuditReport report = audit(model, progress, cases_in_a_lesson / 20);
    if (report.faults.empty()) report = audit(model, progress, cases_in_a_lesson);
    if (!report.faults.empty()) {
        const Finding& fault = report.faults.front();
        const ShapePair& pair = fault.example;
        return fmt::format(
            "The audit has found a case that your formula gets wrong. {} Try it on {}{}, and {}.",
            fault.message(), describe(pair.a), pair.move ? " moving by " + short_text(*pair.move) : "",
            describe(pair.b));
    }
    if (report.answered == 0) return "Your formula never comes to an answer.";
    if (goal.touching.empty() ||
        (!report.conventions.empty() && report.conventions.front().touching == goal.touching))
        return {};
    return fmt::format("It is right about every gap and every overlap, but a touch is not always a {} yet.",
                       goal.touching);
}

std::string why_wrong_formula(const LessonStep& now, const FormulaSource& formula, Verdict truth,
                              Progress* progress) {
    const Goal& goal = now.goal;
    if (trimmed(formula.text).empty()) return "The formula is empty.";
    Model model;
    try {
        model.rules.push_back({compile(formula)});
    } catch (const FormulaError& error) {
        return fmt::format("Graze cannot read the formula, at line {}: {}",
                           Source{{}, formula.text}.at(error.range.begin, {}).line, error.what());
    }
    if (goal.formula_says || !goal.fault.empty()) {
        const Shape& a = now.scene.at(shape_a).shape;
        const Shape& b = now.scene.at(shape_b).shape;
        const std::optional<KindMatch> match = match_of(formula.pair, a, b);
        if (!match) return "A is no longer the kind of shape that the formula is for.";
        const std::optional<bool> hit =
            run(model.rules[0].program, match->swapped ? b : a, match->swapped ? a : b).hit;
        const char* const said = !hit ? "gives no answer" : *hit ? "says hit" : "says miss";
        if (goal.formula_says && goal.formula_says != hit)
            return fmt::format("Here the formula {}. The task needs the opposite.", said);
        if (const Fault fault = fault_in(hit, truth); !goal.fault.empty() && goal.fault != name(fault))
            return fmt::format("Here the shapes are {} and the formula {}. {}", name(truth), said,
                               fault == Fault::none ? "That is not a mistake, so keep looking."
                                                    : "That is a mistake, but not the kind to find.");
    }
    return goal.audit ? why_audit_fails(goal, model, progress) : "";
}

std::string why_wrong_scene(const LessonStep& step, const TaskAttempt& attempt, Progress* progress) {
    if (std::string why = why_not_allowed(step, attempt); !why.empty()) return why;
    std::optional<FormulaSource> formula = step.goal.needs_formula() ? formula_of(step) : std::nullopt;
    if (formula) formula->text = attempt.formula.value_or(formula->text);
    if (formula && step.goal.is_only_audit()) return why_wrong_formula(step, *formula, {}, progress);

    const LessonStep now = as_attempted(step, attempt);
    const Shape& a = now.scene.at(shape_a).shape;
    if (!is_valid(a) || self_crossing(a)) return "A crosses itself, so it has no clear inside.";
    const Contact found = measure(a, now.scene.at(shape_b).shape).contact;
    const double frame_rate = attempt.frame_rate.value_or(usual_frame_rate);
    const NamedNumbers names = numbers_of(now, {}, frame_rate);
    std::string why = why_wrong_place(now, found);
    if (why.empty()) why = why_wrong_motion(now, frame_rate);
    if (why.empty() && !step.goal.where.empty() && !(work_out(step.goal.where, names) > 0))
        why = "That is not yet what the task asks for.";
    if (why.empty() && formula) why = why_wrong_formula(now, *formula, found.verdict, progress);
    if (why.empty()) return {};
    std::string own = reason_given(now, names, [](double) { return false; });
    return own.empty() ? why : own;
}

}  // namespace

TaskMark mark_attempt(const LessonStep& step, const TaskAttempt& attempt, Progress* progress) {
    std::string why = "No answer was given.";
    try {
        if (!step.goal.is_question()) why = why_wrong_scene(step, attempt, progress);
        if (!step.goal.choices.empty() && attempt.choice) why = why_wrong_choice(step, *attempt.choice);
        if (step.goal.number && attempt.number)
            why = why_wrong_number(step, *step.goal.number, *attempt.number);
    } catch (const ArithmeticError&) {
        why = "A is no longer the kind of shape that the task is about. Press Reset to bring it back.";
    }
    return {why.empty(), why};
}

TaskAttempt solution_attempt(const LessonStep& step) {
    if (step.goal.number) return {.number = work_out(*step.goal.number, numbers_of(step))};
    if (step.goal.is_question()) return {.choice = step.goal.answer};
    const Solution& solution = step.solution;
    TaskAttempt attempt{
        .shape = solution.shape, .move = solution.move, .formula = solution.formula, .speed = solution.speed};
    if (const std::optional<FormulaSource> given = formula_of(step); given && given->text == attempt.formula)
        attempt.formula.reset();
    return attempt;
}

LessonStep as_attempted(LessonStep step, const TaskAttempt& attempt) {
    if (std::optional<FormulaSource> formula = formula_of(step); formula && attempt.formula) {
        formula->text = *attempt.formula;
        step.scene.set_formula(*formula);
    }
    Item a = step.scene.at(shape_a);
    a.shape = attempt.shape.value_or(a.shape);
    a.move = attempt.move.value_or(a.move);
    step.scene.replace(shape_a, std::move(a));
    step.speed = attempt.speed.value_or(step.speed);
    return step;
}

std::vector<std::string> changes_made(const LessonStep& step, const TaskAttempt& attempt) {
    const Shape& before = step.scene.at(shape_a).shape;
    const Shape after = attempt.shape.value_or(before);
    const bool is_only_moved = before != after && differing_keys(before, after, true).empty();
    std::vector<std::string> changes = changes_beside_position(step, attempt, is_only_moved);
    if (is_only_moved) changes.insert(changes.begin(), "position");
    return changes;
}

std::string changes_text(const std::vector<std::string>& changes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> in_words{
        {{"w", "A's width"},
         {"h", "A's height"},
         {"r", "A's radius"},
         {"move", "A's arrow"},
         {"speed", "the speed"},
         {"fps", "the frame rate"},
         {"anything", "A's shape"},
         {"position", "where A is"}}};
    std::string text;
    for (const std::string& key : changes) {
        const auto* const known =
            std::ranges::find_if(in_words, [&](const auto& each) { return each.first == key; });
        text.append(text.empty() ? "" : &key == &changes.back() ? " and " : ", ");
        text.append(known == in_words.end() ? "A's " + key : std::string(known->second));
    }
    return text;
}

}  // namespace graze
