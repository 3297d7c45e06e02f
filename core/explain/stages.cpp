#include "explain/stages.hpp"

#include <fmt/core.h>

#include "explain/equations.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

template <class Type>
int count_of(const TracedPair& pair) {
    return int{std::holds_alternative<Type>(pair.a)} + int{std::holds_alternative<Type>(pair.b)};
}

/// The shape that distances are measured to: the circle, or A if the two are alike.
Owner centre_owner(const TracedPair& pair) {
    return count_of<Circle>(pair) == 1 && std::holds_alternative<Circle>(pair.b) ? Owner::b : Owner::a;
}

RoundedBox box_of(const TracedPair& pair, Owner owner) {
    return rounded_box(owner == Owner::a ? pair.a : pair.b);
}

DoubleDouble traced_value(const TracedPair& pair, std::string_view name) {
    for (const Trace::Step& step : pair.trace.steps()) {
        for (const TraceEntry& entry : step.entries) {
            if (entry.left.name == name) return entry.left.value.wide();
        }
    }
    return {};
}

/// The predicate's dx and dy.
DoubleDoubleVec a_less_b_of(const TracedPair& pair) {
    return {traced_value(pair, "dx"), traced_value(pair, "dy")};
}

/// The same, turned to point at the centre of `centre_owner`.
DoubleDoubleVec traced_offset(const TracedPair& pair) {
    return centre_owner(pair) == Owner::a ? a_less_b_of(pair) : DoubleDoubleVec() - a_less_b_of(pair);
}

std::vector<Mark> interval_marks(const TracedPair& pair, Axis axis) {
    const RoundedBox a = box_of(pair, Owner::a);
    const RoundedBox b = box_of(pair, Owner::b);
    const DoubleDouble below = std::max(a.max.y, b.max.y);
    const DoubleDouble beside = std::max(a.max.x, b.max.x);
    const auto shadow = [&](const RoundedBox& box, Owner owner) -> Mark {
        if (axis == Axis::x) {
            return {
                Mark::Kind::interval, {box.min.x, below}, {box.max.x, below}, letter(owner), owner, {0, 1}};
        }
        return {Mark::Kind::interval, {beside, box.min.y}, {beside, box.max.y}, letter(owner), owner, {1, 0}};
    };
    return {shadow(a, Owner::a), shadow(b, Owner::b)};
}

/// The right triangle of dx, dy and d, with each label on its outside.
std::vector<Mark> triangle_marks(const TracedPair& pair) {
    const DoubleDoubleVec to = box_of(pair, centre_owner(pair)).min;
    const DoubleDoubleVec offset = traced_offset(pair);
    const DoubleDoubleVec from = to - offset;
    const DoubleDoubleVec corner{to.x, from.y};
    const Vec2 sign{offset.x < 0 ? -1.0 : 1.0, offset.y < 0 ? -1.0 : 1.0};
    const Polar d = polar(offset);
    const Vec2 outside{-sign.x * std::abs(d.direction.y.high), sign.y * std::abs(d.direction.x.high)};

    const Drawn legs = offset.x != 0 && offset.y != 0 ? Drawn::always : Drawn::with_symbol;
    const DoubleDoubleVec a_less_b = a_less_b_of(pair);
    return {{Mark::Kind::length, from, to, labelled_value("d", d.length), Owner::none, outside, "d"},
            {Mark::Kind::leg,
             from,
             corner,
             labelled_value("dx", a_less_b.x),
             Owner::none,
             {0, -sign.y},
             "dx",
             legs},
            {Mark::Kind::leg,
             corner,
             to,
             labelled_value("dy", a_less_b.y),
             Owner::none,
             {sign.x, 0},
             "dy",
             legs}};
}

/// Each radius points away from the other shape, clear of the triangle.
std::vector<Mark> radius_marks(const TracedPair& pair) {
    const DoubleDoubleVec offset = traced_offset(pair);
    std::vector<Mark> marks;
    for (const Owner owner : {Owner::a, Owner::b}) {
        const RoundedBox circle = box_of(pair, owner);
        if (!std::holds_alternative<Circle>(owner == Owner::a ? pair.a : pair.b)) continue;
        const double away = owner == centre_owner(pair) ? 1 : -1;
        const DoubleDoubleVec end =
            circle.min + DoubleDoubleVec(circle.radius * (offset.x < 0 ? -away : away), 0);
        Mark radius{Mark::Kind::length,
                    circle.min,
                    end,
                    labelled_value("r", circle.radius),
                    owner,
                    {0, offset.y > 0 ? away : -away},
                    fmt::format("{}.r", letter(owner)),
                    circle.radius > 0 ? Drawn::always : Drawn::with_symbol};
        marks.push_back(radius);
        radius.symbol = count_of<Circle>(pair) == 2 ? "reach" : "r";
        radius.drawn = Drawn::with_symbol;
        marks.push_back(std::move(radius));
    }
    return marks;
}

std::string axis_reason(Stage stage, const TracedPair& pair, const TraceEntry& comparison, Order order) {
    if (order == Order::less) {
        return count_of<Rect>(pair) == 2 ? "On both axes, each rect starts before the other ends."
                                         : "The point is between the rect's edges on both axes.";
    }
    if (order == Order::equal) {
        return fmt::format("{} equals {}: they meet, but neither gets inside the other.",
                           symbol(comparison.left), symbol(comparison.right));
    }
    return fmt::format("{} is past {}, which leaves a gap on the {} axis.", symbol(comparison.left),
                       symbol(comparison.right), stage == Stage::x_axis ? 'x' : 'y');
}

}  // namespace

std::string stage_title(Stage stage, const TracedPair& pair) {
    const Owner centre = centre_owner(pair);
    const bool two_rects = count_of<Rect>(pair) == 2;
    switch (stage) {
        case Stage::far_edges: return "The far edges, summed without rounding";
        case Stage::zero_radius:
            return fmt::format("{} has radius 0, so it is tested as a point", letter(centre));
        case Stage::x_axis: return two_rects ? "Do the x intervals overlap?" : "Between left and right?";
        case Stage::y_axis: return two_rects ? "Do the y intervals overlap?" : "Between top and bottom?";
        case Stage::nearest_point:
            return fmt::format("Nearest point Q of {} to the centre of {}", letter(opposite(centre)),
                               letter(centre));
        case Stage::squared_distance:
            if (count_of<Rect>(pair) == 1) return "Squared distance from Q to the centre";
            if (count_of<Circle>(pair) == 1) return "Squared distance to the centre";
            return count_of<Circle>(pair) == 2 ? "Squared distance between the centres" : "Squared distance";
        case Stage::radius: return "Compare with the radius";
        case Stage::radii: return "Compare with the sum of the radii";
        case Stage::no_reach: return "Points reach nowhere: compare with 0";
        default: return {};
    }
}

std::vector<Mark> stage_marks(Stage stage, const TracedPair& pair) {
    switch (stage) {
        case Stage::x_axis: return interval_marks(pair, Axis::x);
        case Stage::y_axis: return interval_marks(pair, Axis::y);
        case Stage::nearest_point: {
            const DoubleDoubleVec nearest{traced_value(pair, "Qx"), traced_value(pair, "Qy")};
            const DoubleDoubleVec offset = traced_offset(pair);
            const Vec2 away{offset.x < 0 ? 1.0 : -1.0, offset.y > 0 ? 1.0 : -1.0};
            return {{Mark::Kind::dot, nearest, nearest, "Q", Owner::none, away, "Q"}};
        }
        case Stage::squared_distance: return triangle_marks(pair);
        case Stage::radius:
        case Stage::radii: return radius_marks(pair);
        default: return {};
    }
}

std::vector<Mark> field_marks(const TracedPair& pair) {
    std::vector<Mark> marks;
    for (const Owner owner : {Owner::a, Owner::b}) {
        const RoundedBox box = box_of(pair, owner);
        const auto add = [&](const char* field, const DoubleDoubleVec& from, const DoubleDoubleVec& to,
                             Vec2 side, Drawn drawn = Drawn::with_symbol) {
            const std::string name = fmt::format("{}.{}", letter(owner), field);
            marks.push_back(
                {from == to ? Mark::Kind::dot : Mark::Kind::edge, from, to, name, owner, side, name, drawn});
        };
        if (!std::holds_alternative<Rect>(owner == Owner::a ? pair.a : pair.b)) {
            for (const char* field : {"x", "y", "r"}) add(field, box.min, box.min, {-1, -1});
            if (box.radius > 0) marks.pop_back();
            continue;
        }
        const DoubleDoubleVec top_right{box.max.x, box.min.y};
        const DoubleDoubleVec bottom_left{box.min.x, box.max.y};
        add("right", top_right, box.max, {1, 0}, Drawn::with_step);
        add("bottom", bottom_left, box.max, {0, 1}, Drawn::with_step);
        for (const char* field : {"left", "h"}) add(field, box.min, bottom_left, {-1, 0});
        for (const char* field : {"top", "w"}) add(field, box.min, top_right, {0, -1});
    }
    return marks;
}

std::string stage_reason(Stage stage, const TracedPair& pair, const TraceEntry& comparison) {
    const Order order = order_of(comparison.left.value, comparison.right.value);
    const auto by_order = [order](const char* less, const char* equal, const char* greater) {
        return order == Order::less ? less : order == Order::equal ? equal : greater;
    };
    if (stage == Stage::no_reach) {
        return order == Order::equal ? "The points are at the same place, and have no inside to overlap."
                                     : "The points are at different places.";
    }
    if (stage == Stage::radii) {
        return fmt::format("The centres are {} the sum of the radii.",
                           by_order("nearer than", "exactly as far apart as", "farther apart than"));
    }
    if (stage == Stage::radius) {
        return fmt::format("{} is {} the circle.",
                           count_of<Rect>(pair) == 1 ? "The nearest point of the rect" : "The point",
                           by_order("inside", "exactly on", "outside"));
    }
    return axis_reason(stage, pair, comparison, order);
}

}  // namespace graze
