#include "features/lessons/format/variation.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <memory>

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

constexpr std::array<std::string_view, 13> reserved_names{
    "gap",      "depth",    "time",        "speed", "fps", "answer", "verdict",
    "separate", "touching", "overlapping", "a",     "b",   "normal"};

std::optional<ShapeId> shape_named_by(std::string_view name) {
    if (!name.starts_with("a.") && !name.starts_with("b.")) return std::nullopt;
    return name[0] == 'a' ? shape_a : shape_b;
}

/// `x` and `y` are also the first point of a shape that is made of points.
std::map<std::string, double, std::less<>> numbers_of_item(Item item) {
    const Vec2 place = position(item.shape);
    std::map<std::string, double, std::less<>> numbers{
        {"x", place.x}, {"y", place.y}, {"dx", item.move.x}, {"dy", item.move.y}};
    for (const Field& field : fields_of(item.shape)) numbers[field.key] = *field.value;
    return numbers;
}

void set_number(Scene& scene, ShapeId id, std::string_view key, double value) {
    Item item = scene.at(id);
    if (key == "dx" || key == "dy") along(item.move, key == "dx" ? Axis::x : Axis::y) = value;
    if (key == "x" || key == "y") {
        Vec2 place = position(item.shape);
        along(place, key == "x" ? Axis::x : Axis::y) = value;
        item.shape = placed_at(item.shape, place);
    }
    for (const Field& field : fields_of(item.shape)) {
        if (field.key == key) *field.value = value;
    }
    scene.replace(id, std::move(item));
}

bool is_answerable(const Item& item) {
    return is_valid(item.shape) && !self_crossing(item.shape) && length(item.move) <= max_magnitude;
}

/// Looks each part up once, as a text may name it many times and a contact can be slow.
class StepNumbers {
public:
    explicit StepNumbers(const LessonStep& step) : step_(step) {}

    std::optional<double> of_shape(ShapeId id, std::string_view key) {
        auto& numbers = of_shapes_.at(id);
        if (numbers.empty()) numbers = numbers_of_item(step_.scene.at(id));
        const auto found = numbers.find(key);
        return found == numbers.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<double> of_pair(std::string_view name) {
        if (name == "gap") return std::max(met().distance, 0.0);
        if (name == "depth") return std::max(-met().distance, 0.0);
        if (name == "normal.x") return met().normal.x;
        if (name == "normal.y") return met().normal.y;
        if (name == "verdict") return 1 + static_cast<int>(met().verdict);
        if (name != "time") return std::nullopt;
        if (!time_) {
            const std::optional<Impact> first =
                sweep(answerable(shape_a).shape, answerable(shape_a).move, answerable(shape_b).shape).contact;
            time_ = first ? first->time : std::numeric_limits<double>::quiet_NaN();
        }
        return time_;
    }

private:
    [[nodiscard]] const Item& answerable(ShapeId id) const {
        if (!is_answerable(step_.scene.at(id))) throw ArithmeticError("A or B is not a proper shape");
        return step_.scene.at(id);
    }

    const Contact& met() {
        if (!contact_) contact_ = contact(answerable(shape_a).shape, answerable(shape_b).shape);
        return *contact_;
    }

    const LessonStep& step_;
    std::array<std::map<std::string, double, std::less<>>, 2> of_shapes_;
    std::optional<Contact> contact_;
    std::optional<double> time_;
};

/// The finaliser of SplitMix64: FNV alone leaves names that differ in one letter too much alike. Results
/// files rest on these draws, so they must never change.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

double drawn_from(const VariedNumber& range, std::string_view seed) {
    const double steps = std::floor((range.to - range.from) / range.step + 1e-9);
    if (!(steps >= 0 && steps <= 1e9 && range.step > 0))
        throw ArithmeticError(
            fmt::format("{} must vary upwards, in at most a billion steps", in_quotes(range.name)));
    const auto taken =
        static_cast<double>(scrambled(stable_hash(seed)) % (static_cast<std::uint64_t>(steps) + 1));
    // Three steps of 0.1 should be the 0.3 that the text shows.
    const double per_unit = std::round(1 / range.step);
    const bool is_decimal = range.step < 1 && 1 / per_unit == range.step;
    return is_decimal ? (range.from * per_unit + taken) / per_unit : range.from + taken * range.step;
}

/// Empty if these numbers make no sense, as with a negative radius or the root of a negative number.
std::optional<LessonStep> with_numbers_drawn(LessonStep step, std::string_view student, int round) {
    // Ranges come first, so that their order in the file makes no difference.
    std::vector<VariedNumber> in_order = step.vary;
    std::stable_partition(in_order.begin(), in_order.end(),
                          [](const VariedNumber& each) { return each.expression.empty(); });
    for (const VariedNumber& varied : in_order) {
        const double value =
            varied.expression.empty()
                ? drawn_from(varied, fmt::format("{}\n{}\n{}\n{}", student, step.id, varied.name, round))
                : work_out(varied.expression, numbers_of(step));
        if (!(std::abs(value) <= max_magnitude)) return std::nullopt;
        step.drawn.emplace_back(varied.name, value);
        if (const std::optional<ShapeId> id = shape_named_by(varied.name))
            set_number(step.scene, *id, varied.name.substr(2), value);
    }
    if (!step.vary.empty() &&
        !(is_answerable(step.scene.at(shape_a)) && is_answerable(step.scene.at(shape_b))))
        return std::nullopt;
    if (step.goal.number && !(std::abs(work_out(*step.goal.number, numbers_of(step))) <= max_magnitude))
        return std::nullopt;
    return step;
}

LessonStep with_numbers_for(const LessonStep& step, const std::string& student) {
    // The reader has tried the numbers of a student with no name, so those are always there to fall back on.
    for (const std::string& whose : {student, std::string()}) {
        for (int round = 0; round < (step.vary.empty() ? 1 : 16); ++round) {
            if (std::optional<LessonStep> drawn = with_numbers_drawn(step, whose, round))
                return std::move(*drawn);
        }
    }
    throw ArithmeticError(step.vary.empty() ? "the answer does not come to a number here"
                                            : "the varied numbers give no proper shapes, or no answer");
}

}  // namespace

NamedNumbers numbers_of(const LessonStep& step, std::optional<double> given, double frame_rate) {
    return [&step, given, frame_rate,
            known = std::make_shared<StepNumbers>(step)](std::string_view word) -> std::optional<double> {
        if (const std::optional<ShapeId> id = shape_named_by(word))
            return known->of_shape(*id, word.substr(2));
        for (const auto& [drawn_name, value] : step.drawn) {
            if (drawn_name == word) return value;
        }
        for (const Verdict each : {Verdict::separate, Verdict::touching, Verdict::overlapping}) {
            if (word == name(each)) return 1 + static_cast<int>(each);
        }
        return word == "answer"  ? given
               : word == "speed" ? step.speed
               : word == "fps"   ? frame_rate
                                 : known->of_pair(word);
    };
}

std::vector<std::string> variable_names(const Scene& scene) {
    constexpr std::size_t most_points = 100;
    std::vector<std::string> names;
    for (const ShapeId id : {shape_a, shape_b}) {
        if (scene.find(id) == nullptr || points_of(scene.at(id).shape).size() > most_points) return {};
        Shape shape = scene.at(id).shape;
        std::vector<std::string> keys{"x", "y"};
        for (const Field& field : fields_of(shape)) {
            if (field.key != "x" && field.key != "y") keys.push_back(field.key);
        }
        if (scene.at(id).move != Vec2{}) keys.insert(keys.end(), {"dx", "dy"});
        for (const std::string& key : keys) names.push_back((id == shape_a ? "a." : "b.") + key);
    }
    return names;
}

bool is_free_name(std::string_view word) {
    return !word.empty() && !is_digit(word[0]) && word != "and" && word != "or" &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == std::string_view::npos &&
           std::ranges::count(reserved_names, word) == 0;
}

std::string student_key(std::string_view student) {
    std::u32string letters = to_code_points(folded(student));
    std::erase_if(letters, [](char32_t c) { return c <= U' ' || c == U'\u00A0' || c == U'\u3000'; });
    return from_code_points(letters);
}

LessonStep step_for(const LessonStep& step, std::string_view student) {
    LessonStep own = with_numbers_for(step, student_key(student));
    const NamedNumbers names = numbers_of(own);
    for (std::string* text : {&own.title, &own.say, &own.task, &own.hint, &own.then})
        *text = filled_in(*text, names);
    for (std::string& choice : own.goal.choices) choice = filled_in(choice, names);
    if (own.goal.predict) {
        own.goal.choices = {"Separate", "Touching", "Overlapping"};
        own.goal.answer = static_cast<std::size_t>(work_out("verdict - 1", names));
    }
    return own;
}

}  // namespace graze
