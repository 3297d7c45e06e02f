#include "features/inspect/overlay.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "canvas/handles.hpp"
#include "explain/round_shape_steps.hpp"
#include "geometry/certificate.hpp"
#include "geometry/round_shape_measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

struct CandidateAxis {
    Vec2 direction;
    double gap;
    /// The edge that it is square to; empty for the axis through the nearest points.
    std::optional<FeaturePair> feature;
};

/// Parallel edges share one axis.
std::vector<CandidateAxis> distinct_axes(const RoundShapePair& pair) {
    std::vector<CandidateAxis> axes;
    std::map<std::pair<double, double>, std::size_t> place_of;
    const auto add = [&](Vec2 direction, DoubleDouble gap, std::optional<FeaturePair> feature) {
        if (std::pair(direction.x, direction.y) < std::pair(0.0, 0.0)) direction = Vec2{} - direction;
        const CandidateAxis axis{direction, (gap - pair.reach()).high, feature};
        const auto [entry, is_new] = place_of.try_emplace(
            {std::round(direction.x * 1e12), std::round(direction.y * 1e12)}, axes.size());
        if (is_new) axes.push_back(axis);
        if (axis.gap > axes[entry->second].gap) axes[entry->second] = axis;
    };
    for (const FeaturePair& axis : candidate_axes(pair))
        add(left_of(polar(pair.edge(axis).span()).direction).rounded(), gap_on_axis(pair, axis), axis);
    const bool needs_one_more = pair.reach() != 0 || !(pair.a.has_area() || pair.b.has_area());
    if (axes.empty() || (needs_one_more && certify_cores(pair).verdict == Verdict::separate)) {
        const FeaturePair nearest = nearest_feature(pair);
        const Approach way = approach(pair.edge(nearest), pair.corner(nearest));
        add(way.direction.rounded(), way.distance, std::nullopt);
    }
    return axes;
}

Overlay axes_overlay(const Shape& a, const Shape& b, std::optional<std::size_t> wanted) {
    const RoundShape first(a);
    const RoundShape second(b);
    const RoundShape hull_a = first.hull();
    const RoundShape hull_b = second.hull();
    const RoundShapePair pair{hull_a, hull_b};
    const std::vector<CandidateAxis> axes = distinct_axes(pair);
    const auto winner =
        static_cast<std::size_t>(std::ranges::max_element(axes, {}, &CandidateAxis::gap) - axes.begin());

    Overlay overlay{.axis_count = axes.size(), .axis = wanted.value_or(winner) % axes.size()};
    const CandidateAxis& axis = axes[overlay.axis];
    const bool wins = overlay.axis == winner;
    Overlay::Shadows shadows{axis.direction};
    shadows.verdict = axis.gap > 0    ? Verdict::separate
                      : axis.gap == 0 ? Verdict::touching
                                      : Verdict::overlapping;
    if (wins) shadows.verdict = certify(hull_a, hull_b).verdict;
    shadows.label = shadows.verdict == Verdict::touching
                        ? "end to end"
                        : fmt::format("{} {}", shadows.verdict == Verdict::separate ? "gap" : "overlap",
                                      short_text(std::abs(axis.gap), 4));
    for (const Owner owner : {Owner::a, Owner::b}) {
        const RoundShape& figure = pair.of(owner);
        const auto [low, high] = std::ranges::minmax(
            figure.corners(), {},
            [&](const DoubleDoubleVec& corner) { return precise_dot(corner, axis.direction); });
        shadows.ends[owner == Owner::a ? 0 : 1] = {low - axis.direction * figure.radius(),
                                                   high + axis.direction * figure.radius()};
        if ((owner == Owner::a ? first : second).is_convex()) continue;
        Outline loop;
        for (const DoubleDoubleVec& corner : figure.corners()) loop.push_back(corner.rounded());
        overlay.areas.push_back({{loop}, owner, false});
    }
    std::string source = "through the nearest points";
    if (axis.feature) {
        const Owner owner = opposite(axis.feature->corner_owner);
        source = fmt::format("across an edge of {}", letter(owner));
        overlay.marks.push_back(
            {Mark::Kind::length, pair.edge(*axis.feature).from, pair.edge(*axis.feature).to});
    }
    const char* const moral = !wins ? ""
                              : shadows.verdict == Verdict::overlapping
                                  ? " ★ The winner: the least overlap, so the way to push."
                                  : " ★ The winner: a line square to it parts them.";
    overlay.caption =
        fmt::format("Axis {} of {}, {}: {}.{}{}", overlay.axis + 1, axes.size(), source, shadows.label, moral,
                    overlay.areas.empty() ? "" : " Axes only see the convex hulls.");
    if (wins) shadows.label = "★ " + shadows.label;
    overlay.shadows = shadows;
    return overlay;
}

Overlay minkowski_overlay(const Shape& a, const Shape& b) {
    Difference difference = minkowski_difference(RoundShape(b), RoundShape(a));
    const Vec2 middle = middle_of(a);
    for (Outline& loop : difference.loops) {
        for (Vec2& point : loop) point = point + middle;
    }
    const Contact found = measure(a, b).contact;
    const char* const where = found.verdict == Verdict::separate   ? "outside it, so they are separate"
                              : found.verdict == Verdict::touching ? "on its edge, so they touch"
                                                                   : "inside it, so they overlap";
    return {fmt::format("The region is every place of A's middle where A meets B. The point is {}.{}", where,
                        difference.is_simplified ? " Drawn with fewer corners." : ""),
            {{Mark::Kind::leg,
              middle,
              middle - found.normal * found.distance,
              found.verdict == Verdict::touching ? "" : distance_text(found),
              Owner::none,
              {1, -1}},
             dot_mark(middle, "A as a point", Owner::a)},
            {{std::move(difference.loops), Owner::none, true}}};
}

Overlay rays_overlay(const RoundShape& polygon, Owner owner, Vec2 point) {
    constexpr std::size_t most_numbered = 40;
    std::vector<DoubleDoubleVec> places;
    for (const std::size_t index : polygon.ray_crossings(point)) {
        const Edge edge = polygon.edge(index);
        places.push_back(edge.from + edge.span() * ((point.y - edge.from.y) / edge.span().y));
    }
    std::ranges::sort(places, comes_before);
    const double beyond =
        std::max(polygon.box().max.x, point.x) + 0.3 * length(polygon.box().max - polygon.box().min);
    Overlay overlay{
        .marks = {{Mark::Kind::length, point, {beyond, point.y}}, dot_mark(point, "P", opposite(owner))}};
    for (std::size_t index = 0; index < std::min(places.size(), most_numbered); ++index)
        overlay.marks.push_back(dot_mark(places[index], std::to_string(index + 1), owner));
    overlay.caption =
        lies_on(point, nearest_edge(polygon, point))
            ? fmt::format("P is on the outline of {}, so there is nothing to count.", letter(owner))
            : fmt::format("A ray from P crosses {} of {}: {}.", counted(places.size(), "edge"), letter(owner),
                          places.size() % 2 == 1 ? "odd, so P is inside" : "even, so P is outside");
    return overlay;
}

Overlay regions_overlay(const RoundShape& convex, Owner owner, Vec2 point) {
    constexpr std::size_t most_drawn = 24;
    const double far =
        40 * (length(convex.box().max - convex.box().min) + length(point - centre_of(convex.box())));
    const Edge nearest = nearest_edge(convex, point);
    const Approach way = approach(nearest, point);
    const bool is_outside = way.distance > 0 && !convex.encloses(point);
    const bool at_corner = way.foot == nearest.from || way.foot == nearest.to;

    Overlay overlay;
    const auto out_from = [&](std::size_t edge) {
        return left_of(polar(convex.edge(edge).span()).direction).rounded();
    };
    for (std::size_t index = 0; index < convex.corners().size(); ++index) {
        const Vec2 from = convex.edge(index).from.rounded();
        const Vec2 to = convex.edge(index).to.rounded();
        const Vec2 out = out_from(index);
        const Vec2 before = out_from(convex.before(index));
        const bool corner_lit = is_outside && way.foot == convex.corners()[index];
        const bool edge_lit = is_outside && !at_corner && nearest.from == convex.corners()[index];
        const Vec2 between = polar(Vec2{out.y - before.y, before.x - out.x}).direction.rounded();
        if (corner_lit || convex.corners().size() <= most_drawn) {
            overlay.areas.push_back({{{from, from + before * far, from + between * far, from + out * far}},
                                     corner_lit ? opposite(owner) : Owner::none,
                                     corner_lit});
        }
        if (edge_lit)
            overlay.areas.push_back({{{from, from + out * far, to + out * far, to}}, opposite(owner), true});
    }
    overlay.marks = {dot_mark(point, "P", opposite(owner))};
    if (is_outside)
        overlay.marks.insert(overlay.marks.end(),
                             {{Mark::Kind::length, way.foot, point},
                              dot_mark(way.foot, at_corner ? "Q, on a corner" : "Q, on an edge", owner)});
    overlay.caption =
        !is_outside ? fmt::format("P is within {}, so it is its own nearest point.", letter(owner))
        : at_corner
            ? fmt::format("P is in the wedge of a corner of {}, so that corner is nearest.", letter(owner))
            : fmt::format("P is in the strip of an edge of {}, so the nearest point is straight across.",
                          letter(owner));
    return overlay;
}

}  // namespace

Overlay broad_phase_overlay(const ContactSet& set, const Bounds& region) {
    constexpr std::size_t most_counted = 5000;
    constexpr std::size_t most_tests_counted = 200'000;
    constexpr std::size_t most_drawn = 600;
    // Whole levels of the tree, from the top, for as long as they fit.
    Overlay overlay;
    for (int level = 1; overlay.areas.size() * BoxNode::width < most_drawn; ++level) {
        const std::size_t before = overlay.areas.size();
        set.tree().visit(
            region, [](ShapeId, const Bounds&) { return true; },
            [&](const Bounds& box, int depth) {
                if (depth == level) overlay.areas.push_back({{box_outline(box)}, Owner::none, true});
                return depth < level;
            });
        if (overlay.areas.size() == before) break;
        for (std::size_t index = 0; index < before; ++index) overlay.areas[index].is_lit = false;
    }

    if (set.size() <= most_drawn / 4) {
        set.tree().visit(region, [&](ShapeId, const Bounds& box) {
            overlay.areas.push_back({{box_outline(box)}, Owner::none, false});
            return true;
        });
    }

    std::size_t shapes = 0;
    std::size_t tested = 0;
    const bool is_whole =
        set.size() <= most_counted && set.tree().visit(set.tree().box(), [&](ShapeId id, const Bounds& box) {
            ++shapes;
            return set.tree().visit(box, [&](ShapeId other, const Bounds&) {
                return (tested += id < other ? 1 : 0) < most_tests_counted;
            });
        });
    const std::size_t all = set.size() * (std::max<std::size_t>(set.size(), 1) - 1) / 2;
    overlay.caption =
        is_whole
            ? fmt::format("{} make {}. Only those whose boxes meet get the exact test: {}.",
                          counted(shapes, "shape"), counted(all, "pair"), count_text(tested))
            : fmt::format("{} make {}. A move tests only the shapes whose boxes it meets; {} meet in all.",
                          counted(set.size(), "shape"), counted(all, "pair"), count_text(set.pair_count()));
    return overlay;
}

Overlay overlay_for(OverlayKind kind, const Shape& a, const Shape& b, std::optional<std::size_t> axis) {
    if (kind == OverlayKind::axes) return axes_overlay(a, b, axis);
    if (kind == OverlayKind::minkowski) return minkowski_overlay(a, b);
    for (const Owner owner : {Owner::b, Owner::a}) {
        const RoundShape figure(owner == Owner::a ? a : b);
        const Vec2 point = middle_of(owner == Owner::a ? b : a);
        if (kind == OverlayKind::rays && figure.has_area()) return rays_overlay(figure, owner, point);
        if (kind == OverlayKind::regions && figure.is_convex() && figure.corners().size() > 1)
            return regions_overlay(figure, owner, point);
    }
    return {kind == OverlayKind::rays
                ? "Ray crossings need a polygon or a rect in the pair."
                : "Nearest-feature regions need a rect, a segment or a convex polygon in the pair."};
}

}  // namespace graze
