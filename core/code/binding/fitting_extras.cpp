#include <algorithm>

#include "base/text.hpp"
#include "code/binding/fitter.hpp"

// Accounts for the items that are left once a shape is described.
namespace graze::usercode {
namespace {

constexpr double unbound_cost = 10;

}  // namespace

bool Fitter::fit_restatement(const Item& item) {
    const auto vertical = [&](bool is_top) { return is_top != is_y_up(item) ? "min_y" : "max_y"; };
    if (item.kind == Item::Kind::corner) {
        const bool is_greatest = has_any(item.words, "max hi high upper");
        const bool is_named_side = has_any(item.words, "top bottom bot tl br bl tr left right");
        const bool is_right =
            has_any(item.words, "right br tr") ||
            (!has_any(item.words, "left tl bl") && (is_greatest || has_any(item.words, "bottom")));
        set(item, is_right ? "max_x" : "min_x",
            is_named_side ? vertical(has_any(item.words, "top tl tr upper"))
            : is_greatest ? "max_y"
                          : "min_y");
    } else if (item.kind == Item::Kind::centre) {
        set(item, "cx", "cy");
    } else if (item.kind == Item::Kind::size && (operand_ == Operand::rect || operand_ == Operand::circle)) {
        // A radius and a height are more likely a capsule's.
        if (operand_ == Operand::circle && item.x->is_unread != item.y->is_unread) result_.cost += 3;
        const bool is_half = has_any(item.words, "half halfs extent extents");
        set(item, is_half ? "half_w" : "w", is_half ? "half_h" : "h");
    } else if (item.meaning == Meaning::left || item.meaning == Meaning::right) {
        set(item.x, item.meaning == Meaning::left ? "min_x" : "max_x");
    } else if (item.meaning == Meaning::top || item.meaning == Meaning::bottom) {
        set(item.x, vertical(item.meaning == Meaning::top));
    } else if (operand_ == Operand::circle && !item.y &&
               (item.meaning == Meaning::diameter || has_any(item.words, "sq sqr squared"))) {
        set(item.x, item.meaning == Meaning::diameter ? "diameter" : "r_squared");
    } else if (operand_ == Operand::circle && item.meaning == Meaning::radius && !item.is_unread &&
               item.is_in_record && item.x->type.empty() && item.x->own_value.empty()) {
        // A script may take whichever of `r` and `radius` an object has.
        set(item.x, "r");
        result_.is_far_fetched = true;
        result_.cost += 4;
    } else {
        return false;
    }
    return true;
}

bool Fitter::fit_cached(const Item& item) {
    if (item.kind == Item::Kind::points) {
        if (!item.is_in_record) return false;
        set(item, "xs", "ys");
        result_.cost += 4;
        result_.is_far_fetched = true;
        return true;
    }
    if (item.kind == Item::Kind::edges) {
        const bool are_edges = has_any(item.words, "edges") && item.words.size() == 1;
        set(item, are_edges ? "edge_xs" : "normal_xs", are_edges ? "edge_ys" : "normal_ys");
        result_.assumes.push_back(fmt::format(
            "{} holds {}.", item.x->path.substr(0, item.x->path.find('[')),
            are_edges ? "the way from each point to the next" : "each edge's outward normal, at length 1"));
        return true;
    }
    const std::string box = item.x->path.substr(0, item.x->path.find_last_of(".["));
    const Words words = words_of(box.substr(std::min(box.find('.'), box.size())));
    if (!has_any(words, "aabb bbox bounds bounding rect")) return false;
    const auto index = groups_of(R"(\[([0-3])\]$)", item.x->path);
    if (item.is_nameless && !index.empty() && !item.y) {
        set(item.x, std::array{"min_x", "min_y", "w", "h"}.at(std::stoul(index[0])));
    } else if (item.kind == Item::Kind::size) {
        set(item, "w", "h");
    } else if (item.kind == Item::Kind::position && std::ranges::count(measures_, "min_x") == 0) {
        set(item, "min_x", "min_y");
    } else {
        return false;
    }
    // Such a box may be stored in other ways.
    result_.is_far_fetched = true;
    result_.assumes.push_back(fmt::format("{} is the box around the points.", box));
    return true;
}

void Fitter::fit_extra(const Item& item) {
    const bool has_list = std::ranges::count(measures_, "xs") + std::ranges::count(measures_, "ring_xs") > 0;
    if (has_list && conventions_.feeds_caches && !item.is_unread && fit_cached(item)) return;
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
        return is_origin ? set_origin(item, true) : set(item, "cx", "cy");
    }
    // A sprite's origin is the place in it that its position names.
    if (is_place(item) && item.is_in_record && !item.is_unread && operand_ == Operand::rect &&
        has_any(item.words, "origin o off")) {
        result_.cost += 5;
        return set_origin(item, false);
    }
    if (item.kind == Item::Kind::direction || item.meaning == Meaning::z ||
        (item.meaning == Meaning::angle && !item.is_unread && has_list)) {
        result_.cost += item.is_unread ? 0 : 2;
        return has_any(item.words, "offset") ? set_origin(item, false) : set_constant(item, "0");
    }
    if (item.meaning == Meaning::angle && operand_ == Operand::rect && !item.is_unread) {
        result_.cost += 6;
        return set_constant(item, "0");
    }
    const bool is_bound = operand_ != Operand::point && fit_restatement(item);
    if (!item.is_unread) result_.cost += !is_bound ? unbound_cost : operand_ == Operand::rect ? 0 : 2.5;
}

}  // namespace graze::usercode
