#include "code/binding/trial_readings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "code/binding/naming.hpp"

namespace graze::usercode {
namespace {

constexpr std::size_t max_numbers_of_a_shape = 7;
constexpr std::size_t max_trial_readings = 600;

/// The usual sets of numbers for a shape, each in its usual order.
Words usual_forms(Operand operand) {
    switch (operand) {
        case Operand::point: return {"x y"};
        case Operand::rect:
            return {"x y w h",    "min_x min_y max_x max_y", "cx cy w h", "cx cy half_w half_h", "x y side",
                    "cx cy side", "cx cy half_side"};
        case Operand::circle:
            return {"x y r", "x y diameter", "min_x min_y diameter", "min_x min_y r", "x y r_squared"};
        case Operand::segment: return {"x1 y1 x2 y2", "x1 y1 dx dy"};
        case Operand::capsule: return {"x1 y1 x2 y2 r"};
        case Operand::triangle: return {"x1 y1 x2 y2 x3 y3"};
        case Operand::obb:
            return {"cx cy w h radians", "cx cy w h degrees", "cx cy half_w half_h radians",
                    "cx cy half_w half_h degrees"};
        case Operand::convex:
        case Operand::polygon: break;
    }
    return {};
}

/// Leaving one out would excuse code that forgets it, such as `y + w`.
bool is_named_size(Meaning meaning) {
    return std::ranges::count(std::array{Meaning::width, Meaning::height, Meaning::radius, Meaning::diameter},
                              meaning) > 0;
}

struct TrialNumber {
    const Input* leaf = nullptr;
    Meaning meaning = Meaning::unknown;

    [[nodiscard]] bool may_be(std::string_view measure) const {
        const std::size_t dot = leaf->path.find('.');
        const Words words = words_of(leaf->path.substr(dot == std::string::npos ? 0 : dot));
        const bool is_far = is_among(measure, "max_x max_y w h half_w half_h");
        if (has_any(words, is_far ? "min lo low 1" : "max hi high")) return false;
        if (has_any(words, "2") && is_among(measure, "min_x min_y") && leaf->path != leaf->name) return false;
        switch (meaning) {
            case Meaning::unknown: return true;
            case Meaning::x: return is_among(measure, "x cx min_x max_x w half_w x1 x2 x3 dx");
            case Meaning::y: return is_among(measure, "y cy min_y max_y h half_h y1 y2 y3 dy");
            case Meaning::width: return is_among(measure, "w side diameter");
            case Meaning::height: return is_among(measure, "h side diameter");
            case Meaning::left: return is_among(measure, "x min_x");
            case Meaning::right: return measure == "max_x";
            case Meaning::top:
            case Meaning::bottom: return is_among(measure, "y min_y max_y");
            case Meaning::radius: return is_among(measure, "r half_side");
            case Meaning::diameter: return measure == "diameter";
            case Meaning::size: return is_among(measure, "side half_side r diameter w h");
            case Meaning::angle: return is_among(measure, "radians degrees");
            default: return false;
        }
    }
};
using TrialNumbers = std::vector<TrialNumber>;

void add_trial_numbers(const std::vector<Input>& parts, TrialNumbers& all) {
    Words names;
    for (const Input& part : parts) names.push_back(part.hint);
    for (const Input& part : parts) {
        add_trial_numbers(part.parts, all);
        if (part.form != Input::Form::number || part.is_switch ||
            part.format.kind == NumberFormat::Kind::flag)
            continue;
        const NameReading reading = read_name(part.hint, names);
        if (part.is_unread && !is_named_size(reading.meaning)) continue;
        const bool is_axis = reading.meaning == Meaning::x || reading.meaning == Meaning::y;
        // An x with no y, as in `regX`, is no coordinate.
        const bool has_partner = std::ranges::any_of(parts, [&](const Input& other) {
            return &other != &part && !other.is_unread && read_name(other.hint, names).stem == reading.stem;
        });
        all.push_back({&part, is_axis && !has_partner ? Meaning::unknown : reading.meaning});
    }
}

/// The measure for each number of one shape. It is empty for one that is left over.
using ShapeReading = std::vector<std::string_view>;

void add_orders(const TrialNumbers& numbers, std::span<const std::string_view> measures,
                ShapeReading& reading, std::vector<ShapeReading>& all) {
    if (measures.empty()) {
        const auto is_placed = [](const TrialNumber& number, std::string_view measure) {
            return !measure.empty() || !is_named_size(number.meaning);
        };
        if (std::equal(numbers.begin(), numbers.end(), reading.begin(), is_placed)) all.push_back(reading);
        return;
    }
    for (std::size_t i = 0; i < numbers.size() && all.size() < max_trial_readings; ++i) {
        if (!reading[i].empty() || !numbers[i].may_be(measures[0])) continue;
        reading[i] = measures[0];
        add_orders(numbers, measures.subspan(1), reading, all);
        reading[i] = {};
    }
}

/// Each with how far it strays from the usual order, the least first.
std::vector<std::pair<std::size_t, ShapeReading>> shape_readings(const TrialNumbers& numbers,
                                                                 const Words& forms) {
    std::vector<std::pair<std::size_t, ShapeReading>> ranked;
    for (const std::string& form : forms) {
        const std::vector<std::string_view> measures = names_in(form);
        if (numbers.size() > std::min(measures.size() + 2, max_numbers_of_a_shape)) continue;
        std::vector<ShapeReading> orders;
        ShapeReading blank(numbers.size());
        add_orders(numbers, measures, blank, orders);
        for (ShapeReading& order : orders) {
            std::size_t strays = 2 * (numbers.size() - measures.size());
            for (std::size_t i = 0; i < measures.size(); ++i) {
                const auto place = std::ranges::find(order, measures[i]);
                for (std::size_t k = 0; k < i; ++k)
                    strays += std::ranges::find(order, measures[k]) > place ? 1 : 0;
            }
            ranked.emplace_back(strays, std::move(order));
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    return ranked;
}

using RankedReadings = std::vector<std::pair<std::size_t, TrialReading>>;

void add_readings(const std::array<TrialNumbers, 2>& sides, OperandPair pair, RankedReadings& all) {
    const std::array forms{usual_forms(pair.a), usual_forms(pair.b)};
    const auto first = shape_readings(sides[0], forms[0]);
    const auto second = shape_readings(sides[1], forms[1]);
    const bool are_alike = pair.a == pair.b && sides[0].size() == sides[1].size();
    const auto add = [&](std::size_t strays, const std::array<const ShapeReading*, 2>& readings) {
        TrialReading values;
        for (std::size_t side = 0; side < 2; ++side) {
            for (std::size_t i = 0; i < sides[side].size(); ++i) {
                const std::string_view measure = (*readings[side])[i];
                values[sides[side][i].leaf->leaf] = !measure.empty()
                                                        ? fmt::format("{}.{}", "ab"[side], measure)
                                                    : sides[side][i].meaning == Meaning::scale ? "1"
                                                                                               : "0";
            }
        }
        all.emplace_back(strays, std::move(values));
    };
    for (std::size_t i = 0; i < first.size(); ++i) {
        for (std::size_t k = 0; k < second.size(); ++k) {
            // Two shapes of one kind are passed in one form.
            if (are_alike ? first[i].second == second[k].second : (i + 1) * (k + 1) <= max_trial_readings)
                add(first[i].first + second[k].first, {&first[i].second, &second[k].second});
        }
    }
}

}  // namespace

std::vector<TrialReading> trial_readings(const CallInputs& inputs, OperandPair pair) {
    TrialNumbers numbers;
    add_trial_numbers(inputs.roots, numbers);
    if (numbers.empty() || numbers.size() > 2 * max_numbers_of_a_shape ||
        std::ranges::any_of(numbers, [](const TrialNumber& one) { return is_in_list(one.leaf->path); }))
        return {};
    // One object may hold both shapes.
    const auto owner_of = [](const TrialNumber& one) {
        return one.leaf->path.substr(0, one.leaf->path.find_first_of(".["));
    };
    const bool has_one_owner = owner_of(numbers.front()) == owner_of(numbers.back());
    RankedReadings ranked;
    for (auto cut = numbers.begin() + 1; cut != numbers.end(); ++cut) {
        if (!has_one_owner && owner_of(*cut) == owner_of(*(cut - 1))) continue;
        const TrialNumbers before(numbers.begin(), cut);
        const TrialNumbers after(cut, numbers.end());
        add_readings({before, after}, pair, ranked);
        if (pair.a != pair.b) add_readings({after, before}, pair, ranked);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<TrialReading> readings;
    for (auto& [strays, reading] : ranked) {
        if (readings.size() < max_trial_readings) readings.push_back(std::move(reading));
    }
    return readings;
}

}  // namespace graze::usercode
