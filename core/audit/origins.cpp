#include "audit/origins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "audit/conventions.hpp"
#include "code/binding/call_plan.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// For A and for B. No two numbers are alike, so that one axis or shape cannot stand in for another.
constexpr std::array<Vec2, 2> other_origins{Vec2{3, 5}, Vec2{7, 2}};
/// Code that takes one for another is right with these.
constexpr std::array<Vec2, 2> equal_origins{Vec2{3, 3}, Vec2{3, 3}};

/// What the code may do with an origin, on each axis.
struct OriginEffect {
    /// It adds this multiple to the shape's least x and y,
    Vec2 shift;
    /// and takes this multiple of that off a rect's size.
    Vec2 inset;

    friend bool operator==(const OriginEffect&, const OriginEffect&) = default;
};

constexpr OriginEffect plain_shift{{1, 1}};
constexpr OriginEffect reversed_shift{{-1, -1}};
/// A pivot moves nothing, and nor does a camera that is added to both shapes.
constexpr OriginEffect no_effect{};
constexpr std::array fair_effects{plain_shift, no_effect, reversed_shift, OriginEffect{{1, -1}}};
/// One edge of a rect does not move with the other three.
constexpr std::array slips{OriginEffect{{1, 1}, {0, 1}}, OriginEffect{{1, 1}, {1, 0}}};

using Origins = std::array<const LocalOrigin*, 2>;

/// By how many shifts the code changes `measure`.
double effect_on(const std::string& measure, double inset) {
    if (usercode::is_among(measure, "w h")) return -inset;
    if (measure.starts_with("half")) return -inset / 2;
    return 1 - (measure.starts_with("max") ? inset : measure.starts_with('c') ? inset / 2 : 0);
}

void move_origin(Binding& binding, const LocalOrigin* origin, Vec2 place, OriginEffect effect) {
    if (!origin) return;
    const std::string pattern =
        fmt::format(R"(^{}\.((?:c|min_|max_|next_|ring_|half_)?([xywh])[1-4s]?)$)", "ab"[origin->side]);
    for (BindingRow& row : binding.rows) {
        const std::vector<std::string> measure = usercode::groups_of(pattern, row.value);
        if (measure.empty()) continue;
        const auto axis = usercode::is_among(measure[1], "x w") ? &Vec2::x : &Vec2::y;
        const double change = place.*axis * effect.shift.*axis * effect_on(measure[0], effect.inset.*axis);
        if (change != 0) row.value += fmt::format("{:+}", -change);
    }
    binding.rows[origin->x].value = short_text(place.x);
    binding.rows[origin->y].value = short_text(place.y);
}

Binding with_origins(Binding binding, const Origins& origins, const std::array<Vec2, 2>& places,
                     const std::array<OriginEffect, 2>& effects) {
    for (std::size_t side = 0; side < 2; ++side)
        move_origin(binding, origins.at(side), places.at(side), effects.at(side));
    return binding;
}

/// Empty if its object has no class.
std::string class_holding(const Binding& binding, std::size_t side) {
    const std::string prefix = fmt::format("{}.", "ab"[side]);
    for (const usercode::Input& root : binding.plan->inputs.roots) {
        bool holds_it = false;
        usercode::visit_inputs_in(root.parts, [&](const usercode::Input& part) {
            holds_it = holds_it || (part.form == usercode::Input::Form::number &&
                                    binding.rows[part.leaf].value.starts_with(prefix));
        });
        if (holds_it) return root.class_name;
    }
    return {};
}

/// With an angle, a scale or a reach that Graze set, a position may be a pivot or a centre.
bool has_other_constants(const Binding& binding, const Origins& origins) {
    return std::ranges::any_of(binding.plan->inputs.leaves(), [&](const usercode::Input* leaf) {
        const auto has_it = [&](const LocalOrigin* one) {
            return one && (one->x == leaf->leaf || one->y == leaf->leaf);
        };
        return !leaf->is_unread && leaf->name != "z" && parse_number(binding.rows[leaf->leaf].value) &&
               std::ranges::none_of(origins, has_it);
    });
}

void state_origin(Binding& binding, const LocalOrigin& origin) {
    const std::string& x = binding.rows[origin.x].name;
    const std::string& y = binding.rows[origin.y].name;
    std::erase(binding.assumes, origin.sentence);
    binding.conventions.push_back(
        fmt::format("{}, {} is {}", x, y, short_text(other_origins.at(origin.side))));
    binding.assumes.push_back(
        fmt::format("{}, and {} is measured from there.", binding.conventions.back(), "AB"[origin.side]));
}

}  // namespace

void try_other_origins(CodeRunner& runner, Binding& binding) {
    Origins origins{};
    for (const LocalOrigin& origin : binding.origins) {
        const auto is_unset = [&](std::size_t row) {
            return binding.rows[row].value == "0" && !binding.rows[row].edited;
        };
        if (!origins.at(origin.side) && is_unset(origin.x) && is_unset(origin.y))
            origins.at(origin.side) = &origin;
    }
    const LocalOrigin* first = origins[0] ? origins[0] : origins[1];
    if (!first || !is_never_wrong(runner, binding)) return;
    const auto is_right = [&](const std::array<Vec2, 2>& places, OriginEffect a, OriginEffect b) {
        return is_never_wrong(runner, with_origins(binding, origins, places, {a, b}));
    };
    const bool has_both = origins[0] && origins[1];
    const std::string own_class = class_holding(binding, 0);
    const bool are_alike =
        binding.pair.a == binding.pair.b && !own_class.empty() && own_class == class_holding(binding, 1);
    const auto is_fair = [&](OriginEffect effect, const LocalOrigin* origin) {
        if (!origin || effect == plain_shift) return effect == plain_shift;
        // What is only taken away may be a camera or a centre.
        if (origin->is_position && !origin->is_added) return effect == reversed_shift || effect == no_effect;
        if (origin->is_position) return effect == no_effect && has_other_constants(binding, origins);
        // Of two objects of one class, the code must not add the first's offset to both.
        return effect != no_effect || has_both || !are_alike || !origin->is_usual_field;
    };
    for (const OriginEffect a : fair_effects) {
        for (const OriginEffect b : fair_effects) {
            if (is_fair(a, origins[0]) && is_fair(b, origins[1]) &&
                (a == b || !has_both || binding.pair.a != binding.pair.b) && is_right(other_origins, a, b))
                return;
        }
    }
    // An offset may also be an inset or a padding, so only a slip that can be named counts against it.
    const bool are_positions =
        std::ranges::all_of(origins, [](const LocalOrigin* one) { return !one || one->is_position; });
    const bool is_mixed_up = (has_both || (are_alike && first->is_usual_field))
                                 ? is_right(equal_origins, no_effect, no_effect)
                                 : is_right(equal_origins, plain_shift, plain_shift);
    const auto is_made = [&](OriginEffect slip) {
        return first->is_usual_field && (is_right(other_origins, slip, slip) ||
                                         (has_both && (is_right(other_origins, slip, plain_shift) ||
                                                       is_right(other_origins, plain_shift, slip))));
    };
    if (!are_positions && !is_mixed_up && std::ranges::none_of(slips, is_made)) return;
    Binding moved = with_origins(binding, origins, other_origins, {plain_shift, plain_shift});
    if (share_wrong(subject_under(runner, moved)).value_or(0) == 0) return;
    for (const LocalOrigin* origin : origins) {
        if (origin) state_origin(moved, *origin);
    }
    binding = std::move(moved);
}

}  // namespace graze
