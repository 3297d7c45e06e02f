#include "code/binding/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "code/binding/tiles.hpp"

namespace graze::usercode {
namespace {

constexpr std::string_view end_words = "end to target dest destination goal new next desired wanted";
constexpr std::string_view start_words = "prev previous old last from start";

bool is_all_of(const Words& words, std::string_view list) {
    return !words.empty() &&
           std::ranges::all_of(words, [&](const std::string& word) { return is_among(word, list); });
}

bool is_single_place(const Item& item) {
    return !item.is_unread && !is_in_solids(item) && !is_named_move(item) &&
           (item.kind == Item::Kind::position || item.kind == Item::Kind::centre);
}

bool is_room_for_result(const Input& root) {
    const Words words = words_of(root.name);
    return has_any(words, "out result") ||
           is_all_of(words, "res mtv manifold contact response info normal hit collision intersection");
}

/// What a setting is fed. Empty for anything else.
std::string setting_for(const Item& item, const CallPlan& plan, bool has_solids) {
    if (item.root >= (plan.inputs.has_self ? 1U : 0U) && is_room_for_result(plan.inputs.roots[item.root]))
        return "0";
    if (is_in_solids(item)) return {};
    const Words words = words_of(item.x->name);
    if (const Input* tiles = tiles_in(plan.inputs)) {
        const bool is_beside_it =
            tiles->path.starts_with(item.x->path.substr(0, item.x->path.rfind('.')) + '.') &&
            is_among(item.x->name, "w h width height Width Height") &&
            is_found("[mM]ap|[lL]evel|[gG]rid|[wW]orld",
                     plan.inputs.roots[item.root].name + plan.inputs.roots[item.root].class_name);
        if (is_tile_size(item.x->name) || (!item.y && is_among(item.x->name, "tile cell")))
            return "tile.size";
        if (is_grid_length(item.x->name) || is_beside_it)
            return tiles->grid.kind == GridForm::Kind::flat ? tiles->grid.inner
                                                            : std::to_string(tiles->grid.side);
    }
    if (has_any(words, "max terminal") && has_any(words, "speed velocity vel fall")) return "1000000";
    if (item.y) return {};
    if (has_solids && (item.meaning == Meaning::count || is_all_of(words, "len size length")) &&
        !item.is_unread && item.x->format.kind == NumberFormat::Kind::whole)
        return "solids.count";
    if (has_any(words, "min near tmin") && is_all_of(words, "min near tmin t dist distance")) return "0";
    return {};
}

bool is_time_step(const Item& item) {
    return !item.y && !item.is_unread &&
           is_all_of(words_of(item.x->name),
                     "dt delta deltatime time elapsed timestep step seconds secs frame fixed");
}

/// How unnatural it is for `item` to be the move. Empty if it cannot be.
std::optional<double> cost_as_move(const Item& item, const std::vector<Item>& items, QueryKind query) {
    if (is_in_solids(item) || item.is_unread || item.side == 1U) return std::nullopt;
    if (is_named_move(item)) return item.is_in_record ? 1 : 0;
    if (query == QueryKind::ray && !item.y && item.meaning == Meaning::angle) return 2;
    if (item.kind != Item::Kind::position || has_any(item.words, start_words)) return std::nullopt;
    const bool follows_start = std::ranges::any_of(items, [&](const Item& other) {
        return other.root == item.root && has_any(other.words, start_words);
    });
    return has_any(item.words, end_words) || follows_start ? 2 : 5;
}

std::string anchor_after_move(const Fitting& fitting, std::string_view measures) {
    for (const auto& [leaf, value] : fitting.values) {
        if (value.starts_with("a.") && is_among(value.substr(2), measures)) return "end" + value.substr(1);
    }
    return {};
}

}  // namespace

bool is_in_solids(const Item& item) {
    return item.kind != Item::Kind::points && item.x->path.find("[i]") != std::string::npos;
}

bool is_named_move(const Item& item) {
    if (!item.y ||
        has_any(item.words, "acc accel acceleration margin padding gravity remainder rem subpixel force max"))
        return false;
    if (has_any(item.words, "offset")) return !item.is_in_record;
    return item.kind == Item::Kind::direction ||
           (item.kind == Item::Kind::position &&
            (has_any(item.words,
                     "move motion movement displacement disp translation step amount shift travel heading "
                     "change") ||
             is_all_of(item.words, "d v m rd dv")));
}

Scenario::Scenario(const CallPlan& plan, std::vector<Item>& items, KindsWanted kinds, bool has_move)
    : plan_(&plan) {
    if (plan.query == QueryKind::overlap) return;
    take_settings(items);
    const bool has_solids = std::ranges::any_of(items, is_in_solids) || tiles_in(plan.inputs);
    for (Item& item : items) {
        if (has_solids && !item.side && !is_incidental(item)) item.side = is_in_solids(item) ? 1 : 0;
    }
    if (plan.query != QueryKind::push && !has_move) take_move(items, kinds);
}

void Scenario::take_settings(std::vector<Item>& items) {
    const bool has_solids = std::ranges::any_of(items, is_in_solids);
    std::erase_if(items, [&](const Item& item) {
        if (item.side) return false;
        if (!step_ && is_time_step(item)) {
            step_ = item;
            return true;
        }
        std::string value = setting_for(item, *plan_, has_solids);
        if (value.empty()) return false;
        settings_.emplace_back(item, std::move(value));
        return true;
    });
}

void Scenario::take_move(std::vector<Item>& items, KindsWanted kinds) {
    double least = std::numeric_limits<double>::infinity();
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::optional<double> cost = cost_as_move(items[i], items, plan_->query);
        if (!cost) continue;
        std::vector<Item> rest = items;
        Scenario(*this).take_as_move(rest, i);
        const double total = *cost + best_splits(rest, kinds, plan_->usage->reached)[0].cost;
        if (total >= least) continue;
        least = total;
        best = i;
    }
    if (best) take_as_move(items, *best);
}

void Scenario::take_as_move(std::vector<Item>& items, std::size_t index) {
    const Item& way = way_.emplace(items[index]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    const bool is_velocity = has_any(way.words, "vel velocity v speed");
    const auto length = std::ranges::find_if(items, [&](const Item& item) {
        const Words words = words_of(item.x->name);
        return !item.y && !item.is_unread && (item.root == way.root || !item.is_in_record) &&
               (is_all_of(words, "ray max maximum length len range distance dist reach limit t tmax far") ||
                (!is_velocity && is_all_of(words, "speed move")));
    });
    if (length != items.end()) {
        length_ = *length;
        items.erase(length);
    }
    const auto own_count = std::ranges::count_if(
        items, [&](const Item& item) { return item.root == way.root && is_single_place(item); });
    if (own_count == 1) {
        for (Item& item : items) {
            if (item.root == way.root && !item.side && !is_incidental(item)) item.side = 0;
        }
    } else if (plan_->query == QueryKind::ray) {
        // A ray's origin comes just before its direction or its end.
        for (std::size_t i = std::min(index, items.size()); i-- > 0;) {
            if (!is_single_place(items[i]) || items[i].is_in_record) continue;
            items[i].side = items[i].side.value_or(0);
            break;
        }
    }
}

void Scenario::fit_way(const Item& way, Conventions& conventions, Fitting& fitting) const {
    const std::string it = called(way);
    const auto set = [&](const std::string& x, const std::string& y, const char* length) {
        fitting.values[way.x->leaf] = x;
        if (way.y) fitting.values[way.y->leaf] = y;
        if (way.z) fitting.values[way.z->leaf] = "0";
        if (length_) fitting.values[length_->x->leaf] = length;
    };
    if (!way.y) {
        const bool in_degrees =
            conventions.pick("angle", {it + " is in radians", it + " is in degrees"}) == 1;
        return set(in_degrees ? "move.degrees" : "move.radians", "", "move.length");
    }
    const bool is_ray = plan_->query == QueryKind::ray;
    if (!is_named_move(way)) {
        const Words options{it + " is where the move ends", it + " is the move"};
        if (has_any(way.words, end_words) || conventions.pick("end", options) == 0)
            return set(anchor_after_move(fitting, "x cx min_x"),
                       anchor_after_move(fitting, "y cy min_y max_y"), "1");
    }
    if (is_ray || length_) {
        Words options{it + " is the whole move", it + " has length 1"};
        if (length_) std::swap(options[0], options[1]);
        if ((conventions.pick("unit", options) == 1) != length_.has_value())
            return set("move.unit_x", "move.unit_y", "move.length");
    }
    std::string factor;
    if (step_ && plan_->query == QueryKind::move) {
        const std::string step = step_->x->path;
        const std::size_t taken =
            conventions.pick("step", {step + " is 1", step + " is 1/64", step + " is 1000 milliseconds"});
        fitting.values[step_->x->leaf] = taken == 0 ? "1" : taken == 1 ? "0.015625" : "1000";
        if (taken == 1) factor = "64*";
    }
    if (plan_->query == QueryKind::sweep && !way.is_in_record &&
        conventions.pick("mover", {it + " is A's move", it + " is B's move"}) == 1)
        factor = "-";
    set(factor + "move.x", factor + "move.y", "1");
}

void Scenario::fit(Conventions& conventions, Fitting& fitting) const {
    for (const auto& [item, value] : settings_) {
        for (const Input* number : {item.x, item.y, item.z}) {
            if (number) fitting.values[number->leaf] = value;
        }
    }
    if (step_) fitting.values[step_->x->leaf] = "1";
    if (way_) fit_way(*way_, conventions, fitting);
    visit_inputs_in(plan_->inputs.roots, [&](const Input& input) {
        if (input.form == Input::Form::tiles)
            fit_tiles(input, plan_->project, *plan_->usage, conventions, fitting);
    });
}

}  // namespace graze::usercode
