#include "features/inspect/overlay.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/handles.hpp"
#include "explain/exact/round_shape_steps.hpp"
#include "explain/textbook/separating_axes.hpp"
#include "geometry/certificate.hpp"
#include "geometry/round_shape_measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

Overlay axes_overlay(const Shape& a, const Shape& b, std::optional<std::size_t> wanted) {
    PairBoard board(a, b);
    board.take_hulls();
    const SeparatingAxes axes(board.pair());
    Overlay overlay{.axis_count = axes.all.size(), .axis = wanted.value_or(axes.winner) % axes.all.size()};
    const MathTerm least = write_separating_axes(board, axes, overlay.axis);
    for (const Owner owner : {Owner::a, Owner::b}) {
        if (RoundShape(owner == Owner::a ? a : b).is_convex()) continue;
        Outline loop;
        for (const DoubleDoubleVec& corner : board.pair().of(owner).corners())
            loop.push_back(corner.rounded());
        overlay.areas.push_back({{loop}, owner, false});
    }

    const bool wins = overlay.axis == axes.winner;
    const char* const moral = !wins              ? ""
                              : least.sign() > 0 ? " ★ The winner: the least overlap, so the way to push."
                                                 : " ★ The winner: a line square to it parts them.";
    const std::string source = axis_words(board, axes.all[overlay.axis]);
    overlay.working.steps = board.take();
    overlay.working.steps.front().note = board.hull_note();
    ShadowPair& shadows = std::ranges::find_if(overlay.working.steps, [](const Step& step) {
                              return !step.shadows.empty();
                          })->shadows.front();
    const std::string finding =
        shadows.parting == Order::equal
            ? "end to end"
            : fmt::format("{} {}", shadows.parting == Order::less ? "overlap" : "gap",
                          brief_text(MathValue(abs(shadow_overlap(board.pair(), axes.all[overlay.axis])))));
    overlay.caption =
        fmt::format("Axis {} of {}, {}: {}.{}{}", overlay.axis + 1, axes.all.size(), source, finding, moral,
                    overlay.areas.empty() ? "" : " Axes only see the convex hulls.");
    if (wins) shadows.label.insert(0, "★ ");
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
