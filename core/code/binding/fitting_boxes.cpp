#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/binding/fitter.hpp"

// Reads items as a rect or a turned rect.
namespace graze::usercode {

bool Fitter::fit_size(const Item& item) {
    const bool says_half = has_any(item.words, "half halfs h");
    const bool half_first =
        has_any(item.words, "extent extents radius radii offset") || item.meaning == Meaning::radius;
    bool is_half = says_half;
    const bool is_whole =
        (item.meaning == Meaning::width || item.meaning == Meaning::height) && !conventions_.spans_both_ways;
    if (!says_half && !is_whole) {
        std::vector<std::string> options{"$it is the $shape's whole size", "$it is half the $shape's size"};
        if (half_first) std::swap(options[0], options[1]);
        is_half = (pick(item, "size", options) == 1) != half_first;
    }
    if (!is_half) size_name_ = item.x->name;
    if (item.y && has_any(words_of(item.y->name), "length") &&
        pick(item, "length", {"the $shape's length is along x", "the $shape's length is along y"}) == 0) {
        set(item, is_half ? "half_h" : "h", is_half ? "half_w" : "w");
    } else if (item.y) {
        set(item, is_half ? "half_w" : "w", is_half ? "half_h" : "h");
    } else {
        set(item.x, is_half ? "half_side" : "side");
        if ((item.meaning != Meaning::size && has_foreign_word(item)) ||
            (item.meaning == Meaning::radius && (item.is_unread || operand_ == Operand::obb)))
            result_.is_far_fetched = true;
        result_.assumes.push_back(
            fmt::format("{} is a square, so only squares are tried.", side_ == 0 ? 'A' : 'B'));
    }
    return is_half;
}

void Fitter::fit_two_corners(const Item& first, const Item& second) {
    std::vector<std::string> options{
        fmt::format("$it is the rect's least corner and {} its greatest", called(second)),
        fmt::format("$it is the rect's top left corner and {} its bottom right, with y up", called(second))};
    const bool is_y_flipped = !conventions_.has_ordered_corners && pick(first, "corners", options) == 1;
    set(first, "min_x", is_y_flipped ? "max_y" : "min_y");
    set(second, "max_x", is_y_flipped ? "min_y" : "max_y");
}

void Fitter::fit_anchor(Item place, bool centre_first) {
    if (place.kind == Item::Kind::centre) return set(place, "cx", "cy");
    if (const auto& drawn = conventions_.drawn_corner;
        drawn && operand_ == Operand::rect && place.x->name == drawn->x && size_name_ == drawn->width) {
        result_.assumes.push_back(
            fmt::format("{} is the rect's corner, as line {} draws it.", called(place), drawn->line));
        return set(place, "x", "y");
    }
    // An engine's rect does not say what it is turned about.
    if (place.is_engines && operand_ == Operand::obb) place.is_engines = centre_first = false;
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
    // With y up, that would excuse code that centres x and forgets y, so it needs an engine's word.
    if (operand_ == Operand::rect)
        anchors.push_back({"$it is the middle of the rect's bottom edge, with y down", "cx", "max_y"});
    if (operand_ == Operand::rect && conventions_.has_y_up_engine)
        anchors.push_back({"$it is the middle of the rect's bottom edge, with y up", "cx", "min_y"});
    std::vector<std::string> labels;
    labels.reserve(anchors.size());
    for (const Anchor& one : anchors) labels.emplace_back(one.label);
    const Anchor& anchor = anchors[pick(place, "anchor", std::move(labels))];
    set(place, anchor.x, anchor.y);
}

bool Fitter::fit_axes() {
    const auto is_called = [](const char* words) -> Test {
        return [words](const Item& item) { return !item.y && has_any(item.words, words); };
    };
    if (count_read(is_called("cos cosine")) == 1 && count_read(is_called("sin sine")) == 1) {
        set(take(is_called("cos cosine"))->x, "unit_x");
        const Item& sine = *take(is_called("sin sine"));
        set(sine.x, "unit_y");
        if (pick(sine, "sine", {"$it is the sine of the turn", "$it is the sine of minus the turn"}) == 1)
            multiply(sine.x, "-");
        return true;
    }
    const Test is_axis = [](const Item& item) {
        const std::string_view path = item.x->path;
        return item.y && !is_in_list(path) &&
               has_any(words_of(path.substr(std::min(path.find('.'), path.rfind('.') + 1))),
                       "axis axes u v basis dir direction forward facing rot rotation orientation");
    };
    if (count_read(scalar_for(Meaning::angle)) > 0 || count_read(is_axis) == 0) return false;
    const Item& first = *take(is_axis, 1);
    const bool is_across =
        pick(first, "axis", {"$it runs along the box's width", "$it runs along the box's height"}) == 1;
    set(first, is_across ? "across_x" : "unit_x", is_across ? "across_y" : "unit_y");
    if (count_read(is_axis) > 0)
        set(*take(is_axis), is_across ? "unit_x" : "across_x", is_across ? "unit_y" : "across_y");
    return true;
}

void Fitter::fit_angle() {
    const Item* angle = take(scalar_for(Meaning::angle));
    if (!angle) angle = take(scalar_for(Meaning::unknown), 4);
    if (!angle) angle = take([](const Item& item) { return !item.y && is_among(item.x->name, "r rad"); }, 3);
    if (angle) set_angle(*angle);
}

bool Fitter::fit_second_pair(const Item*& place, const Item& second) {
    const bool has_no_axes = place->x->name.empty() && second.x->name.empty() && operand_ == Operand::rect;
    if (has_no_axes &&
        conventions_.takes_rare("ranges" + place->sort, "a rect is its range of x, then its range of y")) {
        set(*place, "min_x", "max_x");
        set(second, "min_y", "max_y");
        return false;
    }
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

const Item* Fitter::take_reach() {
    const Item* reach = take(
        [](const Item& item) {
            return item.kind == Item::Kind::direction && !item.is_unread && !item.is_in_record &&
                   has_any(item.words, "offset");
        },
        12);
    if (reach) result_.is_far_fetched = true;
    return reach;
}

void Fitter::fit_box() {
    const bool is_turned = operand_ == Operand::obb;
    const bool has_axes = is_turned && count_read(is_extent) > 0 && fit_axes();
    if (count_read(of_kind(Item::Kind::points)) > 0 || count_read(is_place) == 4 ||
        count_read([](const Item& item) {
            return is_place(item) && item.x->path.find('[') != std::string::npos;
        }) == 3) {
        result_.cost += 3;
        return fit_points(4);
    }
    if (is_turned && !has_axes) fit_angle();
    const Test is_far_edge = [](const Item& item) {
        return item.kind == Item::Kind::corner || item.meaning == Meaning::right ||
               item.meaning == Meaning::left;
    };
    const bool has_edges = count_read(is_far_edge) > 0;
    const Test is_position = of_kind(Item::Kind::position);
    const Item* place = has_edges && count_read(is_place) == 0
                            ? nullptr
                            : take(count_read(is_position) > 0 ? is_position : is_place);
    // With nothing to be an offset from, it is the place.
    if (!place && !has_edges && count_read(of_kind(Item::Kind::size)) > 0)
        place = take(
            [](const Item& item) {
                return item.kind == Item::Kind::direction && !item.is_unread && item.words == Words{"offset"};
            },
            9);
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
        pick(*place, "origin", {"the rect's edges are measured from $it", "$it is part of the rect"}) == 0)
        return set_origin(*place, true);
    if (place && has_edges && place->kind == Item::Kind::position && !place->x->in_sum && !size &&
        conventions_.takes_rare("origin",
                                fmt::format("the rect's edges are measured from {}", called(*place))))
        return set_origin(*place, true);
    if (place && size && !is_turned &&
        is_found("^(col|column|(tile|cell|grid)_?x)$", folded(place->x->name)) &&
        pick(*place, "cells",
             {"$it counts cells of the rect's size", "$it is in the same units as the rest"}) == 0)
        return set(*place, "column", "row");
    if (place) fit_anchor(*place, is_half || is_turned || place->words == Words{"c"});
}

}  // namespace graze::usercode
