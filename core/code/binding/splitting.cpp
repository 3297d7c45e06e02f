#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "code/binding/fitting.hpp"

// Shares a function's inputs between its two shapes, by trying every way.
namespace graze::usercode {
namespace {

/// With more groups than this, each side is one run of them.
constexpr std::size_t max_free_groups = 8;
constexpr std::size_t max_groups = 40;
constexpr std::size_t max_splits = 4;
constexpr double max_extra_cost = 12;
constexpr std::size_t max_other_pairs = 5;

/// By Operand.
constexpr std::array<std::string_view, 9> operand_words{
    "point pt mouse cursor",
    "rect rects rectangle rectangles rec recs box boxes aabb bounds square brick paddle",
    "circle circles circ ball balls disc disk sphere spheres",
    "segment segments seg line lines edge",
    "capsule capsules",
    "triangle triangles tri",
    "convex hull hulls poly polys polygon polygons quad",
    "poly polys polygon polygons quad",
    "obb oriented rotated rect rectangle box",
};

using Group = std::vector<const Item*>;

/// The items of a record stay together, unless it holds both shapes.
std::vector<Group> groups_of_items(const std::vector<Item>& items) {
    std::set<std::size_t> roots;
    for (const Item& item : items) {
        if (!is_incidental(item) && !item.is_unread) roots.insert(item.root);
    }
    const auto unread_roots =
        std::ranges::count_if(items, [&](const Item& item) { return !roots.contains(item.root) && item.y; });
    const bool holds_both = roots.size() == 1 && unread_roots == 0;
    std::vector<Group> groups;
    for (const Item& item : items) {
        if (is_incidental(item)) continue;
        const Item* last = groups.empty() ? nullptr : groups.back().back();
        const bool is_parted = last && item.side && last->side && item.side != last->side;
        if (!last || last->root != item.root || !item.is_in_record || holds_both || is_parted)
            groups.emplace_back();
        groups.back().push_back(&item);
    }
    groups.resize(std::min(groups.size(), max_groups));
    return groups;
}

/// `p1` and `p2`, or `a` and `b`.
bool is_next_in_series(const std::string& first, const std::string& second) {
    return !first.empty() && first.size() == second.size() && first.back() + 1 == second.back() &&
           first.compare(0, first.size() - 1, second, 0, first.size() - 1) == 0;
}

/// "b" for both `polygonB` and `centreB`.
std::string_view tag_of(const Item& item) {
    return std::string_view(item.whose).substr(item.whose.rfind(' ') + 1);
}

/// `xR` goes with an object called `rect`.
bool is_short_for(const Item& loose, const Item& held) {
    const bool is_loose = loose.x->path == loose.x->name;
    return is_loose && !loose.whose.empty() && is_extent(held) && held.x->path != held.x->name &&
           folded(held.x->path).starts_with(loose.whose);
}

/// Shapes are mostly passed one after the other, and their parts are named alike.
double arrangement_cost(const std::vector<Group>& groups, const std::vector<bool>& in_b) {
    double cost = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Item& item = *groups[i][0];
        if (i > 0 && in_b[i] != in_b[i - 1]) cost += 1.5;
        for (const Item* one : groups[i]) {
            if (one->side && (*one->side == 1) != in_b[i]) cost += 1000;
        }
        for (std::size_t k = 0; k < i; ++k) {
            const Item& other = *groups[k][0];
            if (in_b[i] == in_b[k]) continue;
            if (!item.whose.empty() && item.whose == other.whose) cost += 3;
            if (item.kind == other.kind && is_next_in_series(other.whose, item.whose)) cost += 0.8;
            if (item.kind != other.kind && is_among(tag_of(item), "a b 1 2") && tag_of(item) == tag_of(other))
                cost += 2;
            if (is_short_for(item, other) && !std::ranges::any_of(groups, [&](const Group& third) {
                    return third[0]->root != other.root && is_short_for(item, *third[0]);
                }))
                cost += 4;
            // Every shape is a point and more, so a size that follows a point is that point's.
            if (k + 1 == i && other.y && item.kind != Item::Kind::position && item.whose.empty()) cost += 0.3;
        }
    }
    return cost;
}

/// Giving one shape's size to the other would hide a real slip, so a name that says whose it is must be kept
/// to.
bool is_orderly(const std::vector<Group>& groups, const std::vector<bool>& in_b) {
    int changes = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (i > 0 && in_b[i] != in_b[i - 1]) ++changes;
        for (std::size_t k = 0; k < i; ++k) {
            const Item& one = *groups[i][0];
            const Item& other = *groups[k][0];
            if (in_b[i] != in_b[k] && !one.whose.empty() && tag_of(one) == tag_of(other) &&
                is_extent(one) != is_extent(other))
                return false;
        }
    }
    return changes <=
           (std::ranges::any_of(groups, [](const Group& group) { return is_extent(*group[0]); }) ? 2 : 3);
}

/// Verbs that suit some shapes better than others, where bare points could be any.
bool suits_verb(Operand operand, const Words& function_words) {
    return has_any(function_words,
                   operand == Operand::segment
                       ? "cross crosses crossed crossing intersect intersects intersecting intersection"
                   : operand == Operand::point ? "in inside contains within"
                                               : "");
}

double naming_cost(const Group& side, Operand operand, const Words& function_words) {
    const auto index = static_cast<std::size_t>(operand);
    bool names_it = false;
    bool names_another = false;
    for (const Item* item : side) {
        if (item->is_unread) continue;
        // Points are also parts of other shapes, so that word counts only by itself.
        names_it = names_it || has_any(item->context, operand_words[index]);
        for (std::size_t other = 1; other < operand_words.size(); ++other) {
            names_another = names_another || has_any(item->context, operand_words[other]);
        }
    }
    // A ball may be a box, but what is called a circle is one.
    const bool denies_circle =
        operand != Operand::circle && !names_it && std::ranges::any_of(side, [](const Item* item) {
            return !item->is_unread && has_any(item->context, "circle");
        });
    // Two places and a size are far more often a rect and its offset.
    const bool lacks_radius =
        operand == Operand::capsule && !names_it && std::ranges::none_of(side, [](const Item* item) {
            return item->meaning == Meaning::radius || item->meaning == Meaning::diameter;
        });
    return (lacks_radius ? 4 : 0) + (suits_verb(operand, function_words) ? -1.2 : 0) +
           (names_it        ? (operand == Operand::point ? -0.5 : -2.5)
            : names_another ? 1.5
                            : 0) +
           (has_any(function_words, operand_words[index]) ? -2 : 0) + (denies_circle ? 2 : 0);
}

/// Whether names, and not just how many numbers there are, say that `side` is that kind of shape.
bool is_evident(const Group& side, Operand operand, const Words& function_words) {
    const auto shows_it = [&](const Item* item) {
        if (item->is_unread) return false;
        if (operand != Operand::point && names_operand(item->context, operand)) return true;
        switch (operand) {
            case Operand::rect:
                return (item->kind == Item::Kind::size && !item->x->is_unread && !item->y->is_unread) ||
                       item->kind == Item::Kind::corner || item->meaning == Meaning::left;
            case Operand::circle:
                return item->meaning == Meaning::radius || item->meaning == Meaning::diameter;
            case Operand::convex:
            case Operand::polygon: return item->kind == Item::Kind::points;
            default: return false;
        }
    };
    return names_operand(function_words, operand) || std::ranges::any_of(side, shows_it);
}

/// Code that counts crossings suits any polygon. Other methods are meant for convex ones.
bool handles_concave(const Declarations& reached) {
    const auto mentions = [&](std::string_view pattern) {
        return std::ranges::any_of(reached, [&](const Declaration* function) {
            return function->unit->origin != Unit::Origin::stand_in &&
                   is_found(pattern, function->node->text);
        });
    };
    if (mentions("[cC]onvex|[sS]eparat|SAT|[aA]xes|[hH]ull|[gG][jJ][kK]")) return false;
    return mentions(R"(= *(!|not )|% *2|& *1|\^=|[wW]inding|\bwn\b|[cC]rossings|\bodd)") ||
           !mentions(R"([aA]xis|[nN]ormal|[pP]roject|[cC]ross|[sS]ide|[sS]ign|[dD]ot)");
}

/// Whether the code measures a distance in any way, as a test of a circle must.
bool measures_distance(const Declarations& reached) {
    return std::ranges::any_of(reached, [](const Declaration* function) {
        return is_found(R"([*^]|[dD]ist|[hH]ypot|[sS]q|[pP]ow|[lL]en|[mM]ag|[nN]orm|[dD]ot|[cC]irc|[bB]all)",
                        function->node->text);
    });
}

class Splitter {
public:
    Splitter(const std::vector<Item>& items, KindsWanted wanted, const Declarations& reached,
             bool has_fixed_sizes)
        : groups_(groups_of_items(items)),
          wanted_(wanted),
          function_words_(words_of(reached.at(0)->name)),
          is_round_(measures_distance(reached)),
          speaks_of_segments_(
              is_found(R"([sS]egment|\b[lL]ine|[cC]ross|[sS]tart|\bq1\b)", reached[0]->node->text)),
          has_fixed_sizes_(has_fixed_sizes) {
        best.pair = {wanted[0].value_or(Operand::rect), wanted[1].value_or(Operand::rect)};
        best.cost = std::numeric_limits<double>::infinity();
        const Operand many_sided = wanted[1] || handles_concave(reached) ? Operand::polygon : Operand::convex;
        kinds_ = {Operand::point,   Operand::rect,     Operand::circle, Operand::segment,
                  Operand::capsule, Operand::triangle, many_sided,      Operand::obb};
    }

    void try_all() {
        const std::size_t count = groups_.size();
        std::vector<bool> in_b(count);
        if (count <= max_free_groups) {
            for (std::size_t mask = 0; mask < (std::size_t{1} << count); ++mask) {
                for (std::size_t i = 0; i < count; ++i) in_b[i] = (mask >> (count - 1 - i) & 1) != 0;
                consider(in_b);
            }
            return;
        }
        for (std::size_t cut = 1; cut < count; ++cut) {
            for (const bool b_first : {false, true}) {
                for (std::size_t i = 0; i < count; ++i) in_b[i] = (i < cut) == b_first;
                consider(in_b);
            }
        }
    }

    [[nodiscard]] PairGuess pair_guess() const {
        const bool is_a_evident = is_evident(best.sides[0], best.pair.a, function_words_);
        const bool is_b_evident = is_evident(best.sides[1], best.pair.b, function_words_);
        std::vector<std::pair<OperandPair, double>> ranked = pair_costs_;
        std::ranges::stable_sort(ranked, {}, &std::pair<OperandPair, double>::second);
        const auto suits = [&](Operand operand) { return suits_verb(operand, function_words_); };
        const bool suits_pair =
            best.pair.a == best.pair.b
                ? best.pair.a == Operand::segment && suits(Operand::segment)
                : std::min(best.pair.a, best.pair.b) == Operand::point && suits(Operand::point);
        const auto has_size = [](const Group& side, Operand operand) {
            return operand != Operand::capsule && std::ranges::any_of(side, [](const Item* item) {
                       return !item->is_unread && is_extent(*item);
                   });
        };
        PairGuess guess{.is_blind = !is_a_evident && !is_b_evident && !suits_pair &&
                                    !has_size(best.sides[0], best.pair.a) &&
                                    !has_size(best.sides[1], best.pair.b)};
        for (const auto& [pair, cost] : ranked) {
            // A point never overlaps a point or a segment, so any code that misses would pass for such a
            // test.
            if (std::min(pair.a, pair.b) == Operand::point &&
                is_among(name(std::max(pair.a, pair.b)), "point segment"))
                continue;
            // A test of two segments' bounding boxes is a true test of rects.
            const auto count_rects = [](OperandPair one) {
                return (one.a == Operand::rect ? 1 : 0) + (one.b == Operand::rect ? 1 : 0);
            };
            if (speaks_of_segments_ && count_rects(pair) > count_rects(best.pair)) continue;
            const OperandPair swapped{pair.b, pair.a};
            const auto keeps_names = [&](OperandPair one) {
                return (!is_a_evident || one.a == best.pair.a) && (!is_b_evident || one.b == best.pair.b);
            };
            if (cost < best.cost + max_extra_cost && guess.others.size() < max_other_pairs &&
                pair != best.pair && swapped != best.pair && std::ranges::count(guess.others, swapped) == 0 &&
                (keeps_names(pair) || keeps_names(swapped)))
                guess.others.push_back(pair);
        }
        return guess;
    }

    Split best;
    /// Every way that keeps together what its names put together.
    std::vector<Split> orderly;

private:
    [[nodiscard]] std::vector<Operand> kinds_for(std::size_t side) const {
        if (const std::optional<Operand> wanted = wanted_[side]) return {*wanted};
        // A ray is not cast at a point.
        return {kinds_.begin() + (wanted_[0] == Operand::point ? 1 : 0), kinds_.end()};
    }

    void note_cost(OperandPair pair, double cost) {
        const auto known = std::ranges::find(pair_costs_, pair, &std::pair<OperandPair, double>::first);
        if (known == pair_costs_.end()) {
            pair_costs_.emplace_back(pair, cost);
        } else {
            known->second = std::min(known->second, cost);
        }
    }

    void consider(const std::vector<bool>& in_b) {
        Split split{.cost = arrangement_cost(groups_, in_b)};
        const auto first = std::ranges::find_if(groups_, [](const Group& group) {
            return std::ranges::count(group, false, &Item::is_unread) > 0;
        });
        if (first != groups_.end() && in_b[first - groups_.begin()]) split.cost += 0.7;
        for (std::size_t i = 0; i < groups_.size(); ++i)
            std::ranges::copy(groups_[i], std::back_inserter(split.sides[in_b[i] ? 1 : 0]));
        const double arranging = split.cost;
        std::array<std::vector<std::pair<Operand, double>>, 2> costs;
        for (std::size_t side = 0; side < 2; ++side) {
            Operand& chosen = side == 0 ? split.pair.a : split.pair.b;
            const bool may_be_round =
                is_round_ || std::ranges::count(split.sides[side], Meaning::size, &Item::meaning) == 0;
            double least = std::numeric_limits<double>::infinity();
            for (const Operand operand : kinds_for(side)) {
                Conventions conventions{.has_fixed_sizes = has_fixed_sizes_};
                const double cost = fit_items(split.sides[side], operand, side, conventions).cost +
                                    naming_cost(split.sides[side], operand, function_words_) +
                                    (operand == Operand::circle && !may_be_round ? 2 : 0);
                costs.at(side).emplace_back(operand, cost);
                if (cost >= least) continue;
                least = cost;
                chosen = operand;
            }
            split.cost += least;
        }
        for (const auto& [a, cost_of_a] : costs[0]) {
            for (const auto& [b, cost_of_b] : costs[1]) note_cost({a, b}, arranging + cost_of_a + cost_of_b);
        }
        // A name such as `pointInRect` gives the order too.
        const auto place_in_name = [&](Operand operand) {
            return std::ranges::find_if(function_words_, [&](const std::string& word) {
                return is_among(word, operand_words[static_cast<std::size_t>(operand)]);
            });
        };
        const bool is_a_first = first == groups_.end() || !in_b[first - groups_.begin()];
        const auto earlier = place_in_name(is_a_first ? split.pair.a : split.pair.b);
        const auto later = place_in_name(is_a_first ? split.pair.b : split.pair.a);
        if (earlier != function_words_.end() && later < earlier) split.cost += 0.5;
        if (is_orderly(groups_, in_b)) orderly.push_back(split);
        if (split.cost < best.cost) best = std::move(split);
    }

    std::vector<Group> groups_;
    KindsWanted wanted_;
    Words function_words_;
    bool is_round_;
    bool speaks_of_segments_;
    bool has_fixed_sizes_;
    std::vector<Operand> kinds_;
    /// The least that each has.
    std::vector<std::pair<OperandPair, double>> pair_costs_;
};

}  // namespace

bool names_operand(const Words& words, Operand operand) {
    return has_any(words, operand_words[static_cast<std::size_t>(operand)]);
}

bool is_class_of(std::string_view class_name, Operand operand) {
    const Words words = words_of(class_name);
    // A `CircleBox` is no box.
    if (operand != Operand::circle && has_any(words, "circle")) return false;
    return names_operand(words, operand) || (operand == Operand::point && has_any(words, "vector vec")) ||
           (operand == Operand::circle && has_any(words, "circular")) ||
           (operand == Operand::rect && has_any(words, "rectangular"));
}

std::vector<Split> best_splits(const std::vector<Item>& items, KindsWanted wanted,
                               const Declarations& reached, bool has_fixed_sizes) {
    Splitter splitter(items, wanted, reached, has_fixed_sizes);
    splitter.try_all();
    std::ranges::stable_sort(splitter.orderly, {}, &Split::cost);
    std::vector<Split> splits{splitter.best};
    if (!wanted[0] && !wanted[1]) splits[0].pair_guess = splitter.pair_guess();
    for (Split& other : splitter.orderly) {
        const auto is_same = [&](const Split& kept) {
            return kept.sides == other.sides ||
                   (kept.pair.a == kept.pair.b && kept.sides[0] == other.sides[1]);
        };
        if (splits.size() < max_splits && other.cost < splits[0].cost + max_extra_cost &&
            other.pair == splits[0].pair && std::ranges::none_of(splits, is_same))
            splits.push_back(std::move(other));
    }
    return splits;
}

}  // namespace graze::usercode
