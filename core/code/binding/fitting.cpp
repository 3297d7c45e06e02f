#include "code/binding/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>

#include "base/text.hpp"
#include "code/binding/quantity.hpp"

namespace graze::usercode {
namespace {

constexpr double unbound_cost = 10;
constexpr double missing_cost = 12;

using Test = std::function<bool(const Item&)>;

Test of_kind(Item::Kind kind) {
    return [kind](const Item& item) { return item.kind == kind; };
}

Test scalar_for(Meaning meaning) {
    return [meaning](const Item& item) { return item.kind == Item::Kind::scalar && item.meaning == meaning; };
}

/// An offset moves a shape. It never says where the shape ends.
bool is_displacement(const Item& item) {
    return item.kind == Item::Kind::direction && !has_any(item.words, "offset margin padding");
}

bool is_place(const Item& item) {
    return item.kind == Item::Kind::position || item.kind == Item::Kind::centre;
}

/// Code that ignores one of its own arguments is likelier to be wrong than to be a test of other shapes.
bool is_ignored_argument(const Item& item) {
    return item.is_unread && item.x->path == item.x->name && !item.x->has_default;
}

class Fitter {
public:
    Fitter(const std::vector<const Item*>& items, Operand operand, std::size_t side, Conventions& conventions)
        : left_(items), operand_(operand), side_(side), conventions_(conventions) {}

    Fitting fit() {
        pair_nameless();
        switch (operand_) {
            case Operand::point: fit_point(); break;
            case Operand::circle: fit_circle(); break;
            case Operand::rect:
            case Operand::obb: fit_box(); break;
            case Operand::segment: fit_points(2); break;
            case Operand::capsule:
                fit_points(2);
                fit_radius();
                break;
            case Operand::triangle: fit_points(3); break;
            case Operand::convex:
            case Operand::polygon: fit_points(4); break;
        }
        for (const Item* item : std::vector(left_)) fit_extra(*item);
        // A size may be a constant of the code's, but each shape needs a position.
        double missing = 0;
        for (const std::string& part : missing_from(operand_, measures_))
            missing += is_among(part, "x y")                                                   ? 1.15
                       : conventions_.has_fixed_sizes && is_among(part, "width height radius") ? 0.4
                                                                                               : 1;
        // Two ends, or a list of points, are missed as one thing but are more than one.
        result_.cost += missing_cost * missing * (operand_ >= Operand::segment ? 2.5 : 1);
        return std::move(result_);
    }

private:
    /// One that the code reads, if there is one. Of the others, the one with the plainest name.
    const Item* take(const Test& test, double cost = 0) {
        auto best = left_.end();
        const auto rank = [](const Item* item) { return item->is_unread ? 1 + item->words.size() : 0; };
        for (auto at = left_.begin(); at != left_.end(); ++at) {
            // A field that is not read, and whose name says nothing, is no part of the shape.
            const bool is_idle = (*at)->is_unread && (*at)->meaning == Meaning::unknown && !(*at)->y &&
                                 !(*at)->is_nameless && !is_ignored_argument(**at);
            if (!is_idle && test(**at) && (best == left_.end() || rank(*at) < rank(*best))) best = at;
        }
        if (best == left_.end()) return nullptr;
        const Item* item = *best;
        left_.erase(best);
        result_.cost += cost + (item->is_unread && !is_ignored_argument(*item) ? 2.5 : 0);
        return item;
    }

    [[nodiscard]] std::ptrdiff_t count_read(const Test& test) const {
        return std::ranges::count_if(left_,
                                     [&](const Item* item) { return !item->is_unread && test(*item); });
    }

    const Item* take_place() {
        const Item* item = take(is_place);
        if (!item) item = take(of_kind(Item::Kind::corner), 3);
        return item ? item : take(is_displacement, 4);
    }

    void set(const Input* number, std::string_view measure) {
        if (!number) return;
        result_.values[number->leaf] = fmt::format("{}.{}", side_ == 0 ? 'a' : 'b', measure);
        measures_.push_back(std::ranges::find(all_measures(), measure, &Measure::name)->name);
    }

    /// In three dimensions a box gets some depth about z = 0, and all else lies in that plane.
    void set(const Item& item, std::string_view x, std::string_view y) {
        set(item.x, x);
        set(item.y, y);
        if (!item.z) return;
        const bool is_box = operand_ == Operand::rect || operand_ == Operand::obb;
        result_.values[item.z->leaf] = !is_box || x == "cx"     ? "0"
                                       : x == "w"               ? "2"
                                       : is_among(x, "min_x x") ? "-1"
                                                                : "1";
    }

    void set_constant(const Item& item, const char* value) {
        for (const Input* number : {item.x, item.y, item.z}) {
            if (number) result_.values[number->leaf] = value;
        }
        if (!item.is_unread) result_.assumes.push_back(fmt::format("{} is {}.", called(item), value));
    }

    std::size_t pick(const Item& item, std::string_view topic, std::vector<std::string> options) {
        if (item.is_engines) return 0;
        for (std::string& option : options)
            option = filled(option, {{"it", called(item)}, {"shape", name(operand_)}});
        return conventions_.pick(fmt::format("{} {} {}", name(operand_), item.sort, topic),
                                 std::move(options));
    }

    bool is_y_up(const Item& item) {
        return !item.is_engines && conventions_.pick("y", {"y runs down", "y runs up"}) == 1;
    }

    /// A short name says nothing. A long one that Graze does not know may say that it is something else.
    void doubt_name(const Item& item) {
        const auto is_long = [](const std::string& word) { return word.size() > 3; };
        if (!item.side && std::ranges::any_of(item.words, is_long)) result_.is_far_fetched = true;
    }

    /// Numbers whose names say nothing are taken two at a time.
    void pair_nameless() {
        const Test is_unknown = scalar_for(Meaning::unknown);
        if (count_read([](const Item& item) { return item.y || item.meaning == Meaning::left; }) > 0 ||
            std::ranges::any_of(left_,
                                [](const Item* item) { return is_place(*item) && item->words.empty(); }))
            return;
        std::vector<const Item*> pairs;
        while (count_read(is_unknown) >= 2) {
            Item& both = made_.emplace_back(*take(is_unknown));
            both.y = take(is_unknown, both.is_nameless ? 0 : 2)->x;
            doubt_name(both);
            both.kind = Item::Kind::position;
            both.is_nameless = true;
            pairs.push_back(&both);
        }
        left_.insert(left_.begin(), pairs.begin(), pairs.end());
    }

    void fit_point() {
        if (const Item* place = take_place()) set(*place, "x", "y");
    }

    /// True if it is given as the size of the box around it.
    bool fit_radius() {
        for (const Meaning meaning : {Meaning::radius, Meaning::diameter}) {
            const bool is_only_unread =
                count_read(scalar_for(meaning)) == 0 && count_read([](const Item& item) {
                                                            return item.kind == Item::Kind::size ||
                                                                   item.meaning == Meaning::size ||
                                                                   item.meaning == Meaning::width;
                                                        }) > 0;
            const Item* item = is_only_unread ? nullptr : take(scalar_for(meaning));
            if (!item) continue;
            set(item->x, meaning == Meaning::diameter                        ? "diameter"
                         : has_any(item->words, "sq sqr sqd squared square") ? "r_squared"
                                                                             : "r");
            return meaning == Meaning::diameter;
        }
        const Item* item = take(scalar_for(Meaning::size), 0.5);
        if (!item) item = take(scalar_for(Meaning::width), 1);
        if (!item) item = take(scalar_for(Meaning::height), 1.5);
        if (!item)
            item = take([](const Item& one) { return one.kind == Item::Kind::size && one.y->is_unread; }, 1);
        if (!item) item = take(of_kind(Item::Kind::size), 4);
        if (!item) item = take(scalar_for(Meaning::unknown), 1.5);
        if (!item) return false;
        if (item->meaning == Meaning::unknown) doubt_name(*item);
        std::vector<std::string> options{"$it is the $shape's diameter", "$it is the $shape's radius"};
        const bool radius_first = item->meaning == Meaning::unknown || has_any(item->words, "half");
        if (radius_first) std::swap(options[0], options[1]);
        const bool is_radius = (pick(*item, "radius", options) == 1) != radius_first;
        set(item->x, is_radius ? "r" : "diameter");
        set(item->y, is_radius ? "r" : "diameter");
        return !is_radius;
    }

    void fit_circle() {
        fit_radius();
        const Item* place =
            count_read(of_kind(Item::Kind::centre)) > 0 ? take(of_kind(Item::Kind::centre)) : take(is_place);
        if (!place) return;
        const bool is_corner =
            place->kind == Item::Kind::position && place->words != Words{"c"} &&
            pick(*place, "anchor",
                 {"$it is the circle's centre", "$it is the corner of the box around the circle"}) == 1;
        set(*place, is_corner ? "min_x" : "x", is_corner ? "min_y" : "y");
    }

    /// True if it is likely to be measured from the centre.
    bool fit_size(const Item& item) {
        const bool says_half = has_any(item.words, "half halfs h");
        const bool half_first =
            has_any(item.words, "extent extents radius radii offset") || item.meaning == Meaning::radius;
        bool is_half = says_half;
        const bool is_whole = (item.meaning == Meaning::width || item.meaning == Meaning::height) &&
                              !conventions_.spans_both_ways;
        if (!says_half && !is_whole) {
            std::vector<std::string> options{"$it is the $shape's whole size",
                                             "$it is half the $shape's size"};
            if (half_first) std::swap(options[0], options[1]);
            is_half = (pick(item, "size", options) == 1) != half_first;
        }
        if (item.y) {
            set(item, is_half ? "half_w" : "w", is_half ? "half_h" : "h");
        } else {
            set(item.x, is_half ? "half_side" : "side");
            result_.assumes.push_back(
                fmt::format("{} is a square, so only squares are tried.", side_ == 0 ? 'A' : 'B'));
        }
        return is_half;
    }

    void fit_two_corners(const Item& first, const Item& second) {
        std::vector<std::string> options{
            fmt::format("$it is the rect's least corner and {} its greatest", called(second)),
            fmt::format("$it is the rect's top left corner and {} its bottom right, with y up",
                        called(second))};
        const bool is_y_flipped = !conventions_.has_ordered_corners && pick(first, "corners", options) == 1;
        set(first, "min_x", is_y_flipped ? "max_y" : "min_y");
        set(second, "max_x", is_y_flipped ? "min_y" : "max_y");
    }

    void fit_anchor(const Item& place, bool centre_first) {
        if (place.kind == Item::Kind::centre) return set(place, "cx", "cy");
        struct Anchor {
            const char* label;
            const char* x;
            const char* y;
        };
        std::vector<Anchor> anchors{{"$it is the $shape's corner", "x", "y"},
                                    {"$it is the $shape's centre", "cx", "cy"}};
        if (centre_first && !place.is_engines) std::swap(anchors[0], anchors[1]);
        anchors.push_back(
            operand_ == Operand::obb
                ? Anchor{"$it is the box's corner before it is turned about its centre", "min_x", "min_y"}
                : Anchor{"$it is the rect's top left corner, with y up", "min_x", "max_y"});
        const Anchor& anchor =
            anchors[pick(place, "anchor", {anchors[0].label, anchors[1].label, anchors[2].label})];
        set(place, anchor.x, anchor.y);
    }

    void fit_angle() {
        const Item* angle = take(scalar_for(Meaning::angle));
        if (!angle) angle = take(scalar_for(Meaning::unknown), 4);
        if (!angle)
            angle = take([](const Item& item) { return !item.y && is_among(item.x->name, "r rad"); }, 3);
        if (!angle) return;
        if (angle->meaning == Meaning::unknown) doubt_name(*angle);
        const bool is_open = !has_any(angle->words, "deg degrees rad rads radians");
        const bool in_degrees = is_open
                                    ? pick(*angle, "angle", {"$it is in radians", "$it is in degrees"}) == 1
                                    : has_any(angle->words, "deg degrees");
        set(angle->x, in_degrees ? "degrees" : "radians");
    }

    /// Two pairs of numbers are two corners, or a position and a size in either order. False for corners.
    bool fit_second_pair(const Item*& place, const Item& second) {
        const bool size_first = place->is_nameless || has_any(second.words, "s");
        constexpr std::string_view ends = "1 2 b end to";
        if (!size_first && !has_any(second.words, ends) && !is_found("\\d$", second.whose) && !place->side) {
            result_.is_far_fetched = true;
            result_.cost += second.root == place->root ? 0 : 4;
        }
        std::vector<std::string> options{"$it is the rect's far corner", "$it is the rect's size",
                                         fmt::format("{} is the rect's size", called(*place))};
        if (size_first) std::swap(options[0], options[1]);
        const std::size_t option = operand_ == Operand::obb ? 0 : pick(second, "far", options);
        if (option == (size_first ? 1 : 0)) {
            fit_two_corners(*place, second);
            return false;
        }
        set(option == 2 ? *std::exchange(place, &second) : second, "w", "h");
        return true;
    }

    /// An argument called `offset` may be how far a box reaches from its centre.
    const Item* take_reach() {
        const Item* reach = take(
            [](const Item& item) {
                return item.kind == Item::Kind::direction && !item.is_unread && !item.is_in_record &&
                       has_any(item.words, "offset");
            },
            12);
        if (reach) result_.is_far_fetched = true;
        return reach;
    }

    void fit_box() {
        const bool is_turned = operand_ == Operand::obb;
        if (count_read(of_kind(Item::Kind::points)) > 0 || count_read(is_place) == 4) {
            result_.cost += 3;
            return fit_points(4);
        }
        if (is_turned) fit_angle();
        const Test is_far_edge = [](const Item& item) {
            return item.kind == Item::Kind::corner || item.meaning == Meaning::right ||
                   item.meaning == Meaning::left;
        };
        const bool has_edges = count_read(is_far_edge) > 0;
        const Test is_position = of_kind(Item::Kind::position);
        const Item* place = has_edges && count_read(is_place) == 0
                                ? nullptr
                                : take(count_read(is_position) > 0 ? is_position : is_place);
        const bool has_far_corner = count_read(is_position) > 0 && count_read(of_kind(Item::Kind::size)) == 0;
        const Item* size = (has_edges || has_far_corner) && count_read(of_kind(Item::Kind::size)) == 0
                               ? nullptr
                               : take(of_kind(Item::Kind::size));
        if (!size && place && has_far_corner) {
            const Item* second = take(is_position, place->is_nameless ? 0 : 1);
            if (!fit_second_pair(place, *second)) return;
        } else if (!size && !has_edges) {
            size = take(scalar_for(Meaning::size), 1.5);
            if (!size) size = take(scalar_for(Meaning::width), 2);
            if (!size) size = take(scalar_for(Meaning::height), 3);
            if (!size) size = take(scalar_for(Meaning::radius), 7);
            if (!size && place) size = take_reach();
            // As in `x, y, dx, dy`.
            const Item* span = size || !place ? nullptr
                                              : take(
                                                    [](const Item& item) {
                                                        return is_displacement(item) && !item.is_unread &&
                                                               has_any(item.words, "d");
                                                    },
                                                    6);
            if (span && !is_turned &&
                pick(*span, "far", {"$it is the rect's size", "$it is the rect's far corner"}) == 1)
                return fit_two_corners(*place, *span);
            if (span) set(*span, "w", "h");
        }
        const bool is_half = size && fit_size(*size);
        // Edges may be measured from a position.
        if (place && has_edges && place->kind == Item::Kind::position && place->x->in_sum && !size &&
            pick(*place, "origin", {"the rect's edges are measured from $it", "$it is part of the rect"}) ==
                0)
            return set_constant(*place, "0");
        if (place && size && !is_turned &&
            is_found("^(col|column|(tile|cell|grid)_?x)$", folded(place->x->name)) &&
            pick(*place, "cells",
                 {"$it counts cells of the rect's size", "$it is in the same units as the rest"}) == 0)
            return set(*place, "column", "row");
        if (place) fit_anchor(*place, is_half || is_turned || place->words == Words{"c"});
    }

    void fit_points(std::size_t most) {
        if (const Item* list = count_read(is_place) >= 2
                                   ? nullptr
                                   : take(of_kind(Item::Kind::points), most == 2   ? 5
                                                                       : most == 3 ? 1
                                                                                   : 0)) {
            set(*list, "xs", "ys");
            const Item* count = take(scalar_for(Meaning::count));
            if (!count) count = take(scalar_for(Meaning::size));
            if (!count) count = take(scalar_for(Meaning::unknown), 1);
            const bool is_flat = list->x->path.ends_with("[2i]");
            if (count) {
                set(count->x,
                    is_flat && pick(*count, "count", {"$it counts points", "$it counts coordinates"}) == 1
                        ? "coordinates"
                        : "count");
            }
            return;
        }
        // Corners may be measured from a position.
        const auto is_origin = [](const Item& item) {
            return is_place(item) && has_any(item.words, "pos position") && item.x->in_sum;
        };
        if (count_read(is_place) == static_cast<std::ptrdiff_t>(most) + 1 && count_read(is_origin) == 1)
            set_constant(*take(is_origin, 4), "0");
        for (std::size_t i = 1; i <= most; ++i) {
            bool is_direction =
                most == 2 && i == 2 && count_read(is_place) == 0 && count_read(is_displacement) > 0;
            const Item* point = is_direction ? take(is_displacement, operand_ == Operand::capsule ? 6 : 1)
                                : i == 4 && count_read(is_place) == 0 ? nullptr
                                                                      : take_place();
            if (point && most == 2 && i == 2 && !is_direction && has_any(point->words, "vector vec"))
                is_direction =
                    pick(*point, "end", {"$it is the second end", "$it is the way to the second end"}) == 1;
            if (point)
                set(*point, is_direction ? "dx" : fmt::format("x{}", i),
                    is_direction ? "dy" : fmt::format("y{}", i));
        }
        if (most == 4) result_.cost += 2;
    }

    /// Binds what only restates the shape, such as the `right` of a rect that has a width.
    bool fit_restatement(const Item& item) {
        const auto vertical = [&](bool is_top) { return is_top != is_y_up(item) ? "min_y" : "max_y"; };
        if (item.kind == Item::Kind::corner) {
            const bool is_greatest = has_any(item.words, "max hi high upper");
            const bool is_named_side = has_any(item.words, "top bottom tl br bl tr left right");
            const bool is_right =
                has_any(item.words, "right br tr") ||
                (!has_any(item.words, "left tl bl") && (is_greatest || has_any(item.words, "bottom")));
            set(item, is_right ? "max_x" : "min_x",
                is_named_side ? vertical(has_any(item.words, "top tl tr upper"))
                : is_greatest ? "max_y"
                              : "min_y");
        } else if (item.kind == Item::Kind::centre) {
            set(item, "cx", "cy");
        } else if (item.kind == Item::Kind::size &&
                   (operand_ == Operand::rect || operand_ == Operand::circle)) {
            const bool is_half = has_any(item.words, "half halfs extent extents");
            set(item, is_half ? "half_w" : "w", is_half ? "half_h" : "h");
        } else if (item.meaning == Meaning::left || item.meaning == Meaning::right) {
            set(item.x, item.meaning == Meaning::left ? "min_x" : "max_x");
        } else if (item.meaning == Meaning::top || item.meaning == Meaning::bottom) {
            set(item.x, vertical(item.meaning == Meaning::top));
        } else if (operand_ == Operand::circle && !item.y &&
                   (item.meaning == Meaning::diameter || has_any(item.words, "sq sqr squared"))) {
            set(item.x, item.meaning == Meaning::diameter ? "diameter" : "r_squared");
        } else {
            return false;
        }
        return true;
    }

    void fit_extra(const Item& item) {
        const bool has_list = std::ranges::count(measures_, "xs") > 0;
        if (item.kind == Item::Kind::scale || item.meaning == Meaning::scale) return set_constant(item, "1");
        if (is_ignored_argument(item)) result_.cost += 3;
        if (item.is_unread && (item.words.size() > (item.y ? 1 : 0) || operand_ == Operand::point)) return;
        if (has_list && is_place(item) && (item.kind == Item::Kind::position || item.x->in_sum) &&
            !item.is_unread) {
            result_.cost += 4;
            std::vector<std::string> options{"the $shape's points are measured from $it",
                                             "$it is the $shape's centre"};
            if (!item.x->in_sum) std::swap(options[0], options[1]);
            const bool is_origin = (pick(item, "middle", options) == 0) == item.x->in_sum;
            return is_origin ? set_constant(item, "0") : set(item, "cx", "cy");
        }
        if (item.kind == Item::Kind::direction || item.meaning == Meaning::z ||
            (item.meaning == Meaning::angle && !item.is_unread && has_list)) {
            result_.cost += item.is_unread ? 0 : 2;
            return set_constant(item, "0");
        }
        if (item.meaning == Meaning::angle && operand_ == Operand::rect && !item.is_unread) {
            result_.cost += 6;
            return set_constant(item, "0");
        }
        const bool is_bound = operand_ != Operand::point && fit_restatement(item);
        if (!item.is_unread) result_.cost += !is_bound ? unbound_cost : operand_ == Operand::rect ? 0 : 2.5;
    }

    std::vector<const Item*> left_;
    std::deque<Item> made_;
    Operand operand_;
    std::size_t side_;
    Conventions& conventions_;
    std::vector<std::string_view> measures_;
    Fitting result_;
};

}  // namespace

std::size_t Conventions::pick(const std::string& key, std::vector<std::string> options) {
    if (std::ranges::count(asked, key, &Question::key) == 0) asked.push_back({key, std::move(options)});
    const auto found = taken.find(key);
    return found == taken.end() ? 0 : found->second;
}

std::string called(const Item& item) {
    const auto last = [](const Input& input) { return input.name.empty() ? input.path : input.name; };
    if (!item.y) return last(*item.x);
    const std::size_t cut = item.x->path.find_last_of(".[");
    const bool is_whole_record = !item.words.empty() && cut != std::string::npos &&
                                 words_of(item.x->name).size() <= 1 && item.x->name.size() <= 1;
    if (!is_whole_record) return fmt::format("{}, {}", last(*item.x), last(*item.y));
    std::string record = item.x->path.substr(0, cut);
    record.erase(0, record.rfind('.') + 1);
    // An object of which only the position is read is still no point.
    const bool is_object =
        item.kind == Item::Kind::position && (record.size() == 1 || !is_vector_name(record));
    return is_object ? fmt::format("{}, {}", last(*item.x), last(*item.y)) : record;
}

bool is_incidental(const Item& item) {
    return item.kind == Item::Kind::scalar && !item.side &&
           (item.x->format.kind == NumberFormat::Kind::flag || item.x->is_switch ||
            item.meaning == Meaning::neutral || item.meaning == Meaning::identity);
}

Fitting fit_items(const std::vector<const Item*>& items, Operand operand, std::size_t side,
                  Conventions& conventions) {
    return Fitter(items, operand, side, conventions).fit();
}

}  // namespace graze::usercode
