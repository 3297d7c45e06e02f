#include "code/binding/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/binding/fitter.hpp"
#include "code/binding/quantity.hpp"

namespace graze::usercode {
namespace {

constexpr double missing_cost = 12;

}  // namespace

Fitter::Test Fitter::of_kind(Item::Kind kind) {
    return [kind](const Item& item) { return item.kind == kind; };
}

Fitter::Test Fitter::scalar_for(Meaning meaning) {
    return [meaning](const Item& item) { return item.kind == Item::Kind::scalar && item.meaning == meaning; };
}

bool Fitter::is_displacement(const Item& item) {
    return item.kind == Item::Kind::direction && !has_any(item.words, "offset margin padding");
}

bool Fitter::is_place(const Item& item) {
    return item.kind == Item::Kind::position || item.kind == Item::Kind::centre;
}

bool Fitter::is_ignored_argument(const Item& item) {
    return item.is_unread && item.x->path == item.x->name && !item.x->has_default;
}

Fitting Fitter::fit() {
    for (const Item* item : left_) {
        if (item->is_unread || !is_place(*item)) continue;
        std::ranges::copy(item->words, std::back_inserter(place_words_));
        std::ranges::copy(item->context, std::back_inserter(place_words_));
    }
    pair_nameless();
    if (operand_ == Operand::rect || operand_ == Operand::circle || operand_ == Operand::obb)
        fit_owner_place();
    switch (operand_) {
        case Operand::point: fit_point(); break;
        case Operand::circle: fit_circle(); break;
        case Operand::rect:
        case Operand::obb: fit_box(); break;
        case Operand::segment:
            if (!fit_aimed()) fit_points(2);
            break;
        case Operand::capsule:
            if (fit_level_capsule()) break;
            if (!fit_aimed()) fit_points(2);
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

const Item* Fitter::take(const Test& test, double cost) {
    auto best = left_.end();
    const auto rank = [&](const Item* item) -> std::size_t {
        if (item->is_unread) return 2 + item->words.size();
        // Beside a plain position, these are seldom where a box or a circle is.
        const bool has_one_place = operand_ <= Operand::circle || operand_ == Operand::obb;
        return has_one_place && is_place(*item) &&
                       has_any(item->words, "anchor pivot origin o off last prev previous old")
                   ? 1
                   : 0;
    };
    for (auto at = left_.begin(); at != left_.end(); ++at) {
        // A field that is not read, and whose name says nothing, is no part of the shape.
        const bool is_idle = (*at)->is_unread && (*at)->meaning == Meaning::unknown && !(*at)->y &&
                             !(*at)->is_nameless && !is_ignored_argument(**at);
        const bool is_other_things = (*at)->is_unread && !is_ignored_argument(**at) && has_foreign_word(**at);
        if (!is_idle && !is_other_things && test(**at) && (best == left_.end() || rank(*at) < rank(*best)))
            best = at;
    }
    if (best == left_.end()) return nullptr;
    const Item* item = *best;
    left_.erase(best);
    result_.cost += cost + (item->is_unread && !is_ignored_argument(*item) ? 2.5 : 0);
    return item;
}

std::ptrdiff_t Fitter::count_read(const Test& test) const {
    return std::ranges::count_if(left_, [&](const Item* item) { return !item->is_unread && test(*item); });
}

const Item* Fitter::take_place() {
    const Item* item = take(is_place);
    if (!item) item = take(of_kind(Item::Kind::corner), 3);
    return item ? item : take(is_displacement, 4);
}

void Fitter::set(const Input* number, std::string_view measure) {
    if (!number) return;
    result_.values[number->leaf] = fmt::format("{}.{}", side_ == 0 ? 'a' : 'b', measure);
    measures_.push_back(std::ranges::find(all_measures(), measure, &Measure::name)->name);
}

void Fitter::set(const Item& item, std::string_view x, std::string_view y) {
    const bool is_on_ground = item.z && !item.z->is_unread &&
                              conventions_.takes_rare("plane", "the shapes lie in the plane of x and z");
    set(item.x, x);
    set(is_on_ground ? item.z : item.y, y);
    if (!item.z) return;
    const bool is_box = operand_ == Operand::rect || operand_ == Operand::obb;
    result_.values[(is_on_ground ? item.y : item.z)->leaf] = !is_box || x == "cx"     ? "0"
                                                             : x == "w"               ? "2"
                                                             : is_among(x, "min_x x") ? "-1"
                                                                                      : "1";
}

void Fitter::set_constant(const Item& item, const char* value) {
    for (const Input* number : {item.x, item.y, item.z}) {
        if (number) result_.values[number->leaf] = value;
    }
    if (!item.is_unread) result_.assumes.push_back(fmt::format("{} is {}.", called(item), value));
}

void Fitter::set_origin(const Item& item, bool is_position) {
    set_constant(item, "0");
    if (item.is_unread || !item.y || is_in_list(item.x->path)) return;
    // The shape's own place may be called "x, y" too.
    if (called(item) == "x, y")
        result_.assumes.back() = fmt::format("{}, {} is 0.", item.x->path, item.y->path);
    if (!item.x->in_sum && !(is_position && item.x->in_difference)) return;
    const auto is_usual = [](const std::string& word) {
        return is_shape_word(word) || is_among(word, "offset pos hit box");
    };
    result_.origins.push_back({side_, item.x->leaf, item.y->leaf, is_position, item.x->in_sum,
                               item.is_in_record && std::ranges::all_of(item.words, is_usual),
                               result_.assumes.back()});
}

void Fitter::multiply(const Input* number, std::string_view factor) {
    result_.values[number->leaf].insert(0, factor);
}

bool Fitter::set_angle(const Item& angle) {
    if (angle.meaning == Meaning::unknown) doubt_name(angle);
    const bool is_open = !has_any(angle.words, "deg degrees rad rads radians");
    const bool in_degrees = is_open ? pick(angle, "angle", {"$it is in radians", "$it is in degrees"}) == 1
                                    : has_any(angle.words, "deg degrees");
    set(angle.x, in_degrees ? "degrees" : "radians");
    return in_degrees;
}

std::size_t Fitter::pick(const Item& item, std::string_view topic, std::vector<std::string> options) {
    if (item.is_engines) return 0;
    for (std::string& option : options)
        option = filled(option, {{"it", called(item)}, {"shape", name(operand_)}});
    return conventions_.pick(fmt::format("{} {} {}", name(operand_), item.sort, topic), std::move(options));
}

bool Fitter::is_y_up(const Item& item) {
    return !item.is_engines && conventions_.pick("y", {"y runs down", "y runs up"}) == 1;
}

bool Fitter::has_foreign_word(const Item& item) const {
    return !item.side && std::ranges::any_of(item.words, [&](const std::string& word) {
        return word.size() > 3 && !is_shape_word(word) && std::ranges::count(place_words_, word) == 0;
    });
}

void Fitter::doubt_name(const Item& item) {
    const auto is_long = [](const std::string& word) { return word.size() > 3; };
    if (!item.side && std::ranges::any_of(item.words, is_long)) result_.is_far_fetched = true;
}

void Fitter::pair_nameless() {
    const Test is_unknown = scalar_for(Meaning::unknown);
    if (count_read([](const Item& item) { return item.y || item.meaning == Meaning::left; }) > 0 ||
        std::ranges::any_of(left_, [](const Item* item) { return is_place(*item) && item->words.empty(); }))
        return;
    std::vector<const Item*> pairs;
    while (count_read(is_unknown) >= 2) {
        Item& both = made_.emplace_back(*take(is_unknown));
        both.y = take(is_unknown, both.is_nameless ? 0 : 2)->x;
        doubt_name(both);
        result_.has_blind_names = result_.has_blind_names || !both.is_nameless;
        if (has_any(both.words, "min max lo hi")) result_.is_far_fetched = true;
        both.kind = Item::Kind::position;
        both.is_nameless = true;
        pairs.push_back(&both);
    }
    left_.insert(left_.begin(), pairs.begin(), pairs.end());
}

void Fitter::fit_owner_place() {
    const auto size =
        std::ranges::find_if(left_, [](const Item* item) { return is_extent(*item) && !item->is_unread; });
    if (size == left_.end() || !(*size)->is_in_record) return;
    // "hero.hitbox." for both `hero.hitbox.width` and `hero.hitbox.size.x`.
    std::string hitbox = (*size)->x->path;
    hitbox.erase(hitbox.rfind('.') + 1);
    if ((*size)->y && other_extent((*size)->x->name).empty() && !other_axis((*size)->x->name).empty())
        hitbox.erase(hitbox.rfind('.', hitbox.size() - 2) + 1);
    const std::size_t root = (*size)->root;
    const auto is_inside = [&](const Item& item) { return item.x->path.starts_with(hitbox); };
    const Test is_own_place = [&](const Item& item) {
        return is_inside(item) && (is_place(item) || item.meaning == Meaning::left);
    };
    const Test is_owners = [&](const Item& item) {
        return is_place(item) && !is_inside(item) && !item.is_unread && item.root == root && !item.side;
    };
    if (count_read(is_own_place) != 1 || count_read(is_owners) != 1) return;
    const Item& place = **std::ranges::find_if(left_, [&](const Item* item) { return is_owners(*item); });
    if (conventions_.adds_places ||
        pick(place, "owner", {"the $shape is measured from $it", "$it is part of the $shape"}) == 0)
        set_origin(*take(is_owners, 1), true);
}

void Fitter::fit_point() {
    if (const Item* place = take_place()) set(*place, "x", "y");
}

bool Fitter::fit_radius() {
    for (const Meaning meaning : {Meaning::radius, Meaning::diameter}) {
        const bool is_only_unread =
            count_read(scalar_for(meaning)) == 0 && count_read([](const Item& item) {
                                                        return item.kind == Item::Kind::size ||
                                                               item.meaning == Meaning::size ||
                                                               item.meaning == Meaning::width;
                                                    }) > 0;
        const Item* item = is_only_unread ? nullptr : take(scalar_for(meaning));
        if (!item) continue;
        if (meaning == Meaning::radius && conventions_.draws_radius_across &&
            pick(*item, "radius",
                 {"$it is the $shape's diameter, as it is drawn", "$it is the $shape's radius"}) == 0) {
            set(item->x, "diameter");
            return true;
        }
        const bool may_be_squared =
            meaning == Meaning::radius && item->words == Words{"2"} && !conventions_.numbers_its_shapes;
        if (may_be_squared && conventions_.takes_rare("squared", item->x->name + " is the radius squared")) {
            set(item->x, "r_squared");
            return false;
        }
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
    if (has_any(item->words, "sq sqr sqd squared") && !item->y) {
        set(item->x, "r_squared");
        return false;
    }
    std::vector<std::string> options{"$it is the $shape's diameter", "$it is the $shape's radius"};
    const bool radius_first = item->meaning == Meaning::unknown || has_any(item->words, "half");
    if (radius_first) std::swap(options[0], options[1]);
    const bool is_radius = (pick(*item, "radius", options) == 1) != radius_first;
    set(item->x, is_radius ? "r" : "diameter");
    set(item->y, is_radius ? "r" : "diameter");
    return !is_radius;
}

void Fitter::fit_circle() {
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

bool Fitter::fit_edges() {
    const Test is_end = [](const Item& item) { return is_place(item) && is_in_list(item.x->path); };
    if (count_read(is_end) != 2) return false;
    set(*take(is_end), "xs", "ys");
    set(*take(is_end), "next_xs", "next_ys");
    if (const Item* points = take(of_kind(Item::Kind::points))) set(*points, "xs", "ys");
    return true;
}

void Fitter::fit_points(std::size_t most) {
    if (most > 2 && fit_edges()) return;
    // With no other list, one called `edges` holds the points.
    const Test is_misnamed = [](const Item& item) {
        return item.kind == Item::Kind::edges && has_any(item.words, "edges");
    };
    if (most > 2 && count_read(of_kind(Item::Kind::points)) == 0 && count_read(is_misnamed) == 1) {
        Item& points = made_.emplace_back(*take(is_misnamed, 3));
        points.kind = Item::Kind::points;
        left_.push_back(&points);
    }
    if (const Item* list =
            count_read(is_place) >= 2 && (most < 4 || count_read(of_kind(Item::Kind::points)) == 0)
                ? nullptr
                : take(of_kind(Item::Kind::points), most == 2   ? 5
                                                    : most == 3 ? 1
                                                                : 0)) {
        const bool is_ring =
            most > 2 && has_any(words_of(list->x->path), "ring") &&
            pick(*list, "ring",
                 {"the list ends with its first point again", "the list has each point once"}) == 0;
        set(*list, is_ring ? "ring_xs" : "xs", is_ring ? "ring_ys" : "ys");
        const Item* count = take(scalar_for(Meaning::count));
        if (!count) count = take(scalar_for(Meaning::size));
        const auto may_count = [](const Item& item) {
            const bool is_whole = item.x->type.empty() || item.x->format.kind == NumberFormat::Kind::whole;
            return scalar_for(Meaning::unknown)(item) && is_whole && !item.x->has_default &&
                   !item.is_nameless;
        };
        if (!count) count = take(may_count, 1);
        const bool is_flat = list->x->path.ends_with("[2i]");
        // Bare numbers need not be points at all.
        if (is_flat && !is_points_name(list->x->path.substr(0, list->x->path.find('['))) &&
            operand_ <= Operand::segment)
            result_.is_far_fetched = true;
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
        return is_place(item) && has_any(item.words, "pos position");
    };
    if (count_read(is_place) == static_cast<std::ptrdiff_t>(most) + 1 && count_read(is_origin) == 1)
        set_origin(*take(is_origin, 4), true);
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

std::size_t Conventions::pick(const std::string& key, std::vector<std::string> options) {
    if (std::ranges::count(asked, key, &Question::key) == 0) asked.push_back({key, std::move(options)});
    const auto found = taken.find(key);
    return found == taken.end() ? 0 : found->second;
}

bool Conventions::takes_rare(const std::string& key, std::string option) {
    return pick(key, {"", std::move(option)}) == 1;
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
