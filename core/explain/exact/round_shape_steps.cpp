#include "explain/exact/round_shape_steps.hpp"

#include <fmt/format.h>

#include "explain/equations.hpp"
#include "geometry/certificate.hpp"
#include "geometry/edge_tests.hpp"
#include "geometry/round_shape_measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Axes and ray crossings beyond this many are only counted.
constexpr std::size_t most_listed = 7;

class RoundShapeSteps {
public:
    RoundShapeSteps(StepWriter& writer, const RoundShapePair& pair)
        : writer_(writer), pair_(pair), has_reach_(pair.reach() != 0) {}

    void write() {
        const Certificate certificate = certify(pair_.a, pair_.b);
        switch (certificate.by) {
            case Certificate::By::axis: by_axes(certificate); break;
            case Certificate::By::crossing: by_crossing(certificate.feature); break;
            case Certificate::By::corner: by_corner(certificate); break;
            case Certificate::By::inside: by_ray(certificate.feature.corner_owner); break;
            case Certificate::By::reach: by_reach(certificate); break;
        }
    }

private:
    /// "A", or for a round shape "the centre of A".
    [[nodiscard]] std::string core_name(Owner owner) const {
        const RoundShape& round_shape = pair_.of(owner);
        if (round_shape.radius() == 0) return letter(owner);
        return fmt::format("the {} of {}", round_shape.corners().size() == 1 ? "centre" : "spine",
                           letter(owner));
    }

    /// "a corner of A"
    [[nodiscard]] std::string corner_name(Owner owner) const {
        const std::size_t count = pair_.of(owner).corners().size();
        return count == 1 ? core_name(owner)
                          : fmt::format("{} of {}", count == 2 ? "an end" : "a corner", core_name(owner));
    }

    [[nodiscard]] std::string edge_name(Owner owner) const {
        return pair_.of(owner).corners().size() <= 2 ? core_name(owner)
                                                     : fmt::format("an edge of {}", letter(owner));
    }

    struct Named {
        PointOf<Traced> p, u, v;
    };
    Named named(Trace& trace, const FeaturePair& feature) const {
        const Owner other = opposite(feature.corner_owner);
        return {operand(trace, feature.corner_owner, "P.x", "P.y", pair_.corner(feature)),
                operand(trace, other, "U.x", "U.y", pair_.edge(feature).from),
                operand(trace, other, "V.x", "V.y", pair_.edge(feature).to)};
    }

    Verdict trace_axis(Trace& trace, const FeaturePair& axis) const {
        const auto [p, u, v] = named(trace, axis);
        return shadows_overlap(trace, opposite(axis.corner_owner), u, v, p);
    }

    void by_axes(const Certificate& certificate) {
        // Of the axes that give the verdict, the clearest.
        FeaturePair axis = best_axis(pair_);
        const Verdict found =
            shadows_verdict(pair_.edge(certificate.feature), pair_.corner(certificate.feature));
        if (shadows_verdict(pair_.edge(axis), pair_.corner(axis)) != found) axis = certificate.feature;
        const Owner owner = opposite(axis.corner_owner);
        const Edge edge = pair_.edge(axis);
        const DoubleDoubleVec& corner = pair_.corner(axis);

        Trace trace;
        trace_axis(trace, axis);
        writer_.add({fmt::format("The axis n across the edge UV of {}", core_name(owner)),
                     trace.steps()[0].entries,
                     named_edge_marks(edge, owner, "U", "V"),
                     {},
                     {point_line("U", owner, edge.from), point_line("V", owner, edge.to)}});
        const DoubleDoubleVec foot =
            corner + left_of(polar(edge.span()).direction) * offset_from(edge, corner);
        writer_.add({fmt::format("On n, the shadow of {} ends at U, and that of {} starts at P",
                                 letter(owner), letter(axis.corner_owner)),
                     trace.steps()[1].entries,
                     {dot_mark(corner, "P", axis.corner_owner), {Mark::Kind::leg, corner, foot}},
                     {},
                     {point_line("P", axis.corner_owner, corner)}});
        writer_.last_decides(/*is_one_of_many=*/true);
        if (found != Verdict::separate) write_other_axes(axis);
    }

    void write_other_axes(const FeaturePair& shown) {
        StepWriter::Draft draft{.title = "The same test across each other edge", .is_list = true};
        std::size_t folded = 0;
        for (const FeaturePair& axis : candidate_axes(pair_)) {
            if (axis.corner_owner == shown.corner_owner && axis.edge == shown.edge) continue;
            if (draft.entries.size() == most_listed) {
                ++folded;
                continue;
            }
            Trace trace;
            trace_axis(trace, axis);
            draft.entries.push_back(entries_of(trace).back());
            draft.marks.push_back({Mark::Kind::edge, pair_.edge(axis).from, pair_.edge(axis).to,
                                   std::to_string(draft.entries.size()), opposite(axis.corner_owner),
                                   left_of(polar(pair_.edge(axis).span()).direction).rounded()});
        }
        if (folded > 0) draft.note = fmt::format("And {} more. None leaves a gap.", folded);
        writer_.add(std::move(draft));
    }

    void by_crossing(const FeaturePair& feature) {
        const Edge first = pair_.a.edge(feature.corner);
        const Edge second = pair_.b.edge(feature.edge);
        Trace trace;
        const auto [p, u, v] = named(trace, feature);
        edges_cross(trace, p, operand(trace, Owner::a, "Q.x", "Q.y", first.to), u, v);

        std::vector<Mark> marks = named_edge_marks(first, Owner::a, "P", "Q");
        for (Mark& mark : named_edge_marks(second, Owner::b, "U", "V")) marks.push_back(std::move(mark));
        writer_.add({fmt::format("PQ is {}, and UV is {}", edge_name(Owner::a), edge_name(Owner::b)),
                     {},
                     marks,
                     {},
                     {point_line("P", Owner::a, first.from), point_line("Q", Owner::a, first.to),
                      point_line("U", Owner::b, second.from), point_line("V", Owner::b, second.to)}});
        writer_.add({"Are P and Q on opposite sides of UV?",
                     trace.steps()[0].entries,
                     {{Mark::Kind::edge, second.from, second.to, {}, Owner::b}}});
        writer_.add({"Are U and V on opposite sides of PQ?",
                     trace.steps()[1].entries,
                     {dot_mark(crossing_of(first, second), "crossing", Owner::none)},
                     pair_.a.edge_count() * pair_.b.edge_count() > 1
                         ? "One crossing is enough, so the other edges do not matter."
                         : ""});
        writer_.last_decides(/*is_one_of_many=*/true);
    }

    /// Returns the last step.
    StepWriter::Draft& write_distance(const FeaturePair& feature, const std::string& title) {
        const Owner other = opposite(feature.corner_owner);
        const Edge edge = pair_.edge(feature);
        const DoubleDoubleVec& corner = pair_.corner(feature);
        std::vector<Mark> marks = edge.from == edge.to ? std::vector{dot_mark(edge.from, "U", other)}
                                                       : named_edge_marks(edge, other, "U", "V");
        marks.push_back(dot_mark(corner, "P", feature.corner_owner));
        writer_.add({title,
                     {},
                     marks,
                     {},
                     {point_line("P", feature.corner_owner, corner), point_line("U", other, edge.from),
                      point_line("V", other, edge.to)}});

        Trace trace;
        const auto [p, u, v] = named(trace, feature);
        point_near_edge(trace, feature.corner_owner, p, u, v, traced_reach(trace, pair_));
        const bool is_beside = trace.steps()[1].stage == Stage::across_edge;
        if (edge.from != edge.to) {
            writer_.add({"Is P beside the edge, or beyond an end?",
                         trace.steps()[0].entries,
                         {{Mark::Kind::edge, edge.from, edge.to, {}, other}}});
        }
        const Approach way = approach(edge, corner);
        const Vec2 aside = left_of(way.direction).rounded();
        const char* const goal = has_reach_ ? "Compare with the reach, squared"
                                            : "It is never below 0, and a tie means that P is on the edge";
        StepWriter::Draft& last = writer_.add(
            {is_beside ? fmt::format("Beside it, so the distance is |side| / len. {}", goal)
                       : fmt::format("The distance is to {}. {}", way.foot == edge.from ? "U" : "V", goal),
             trace.steps()[1].entries});
        if (has_reach_)
            last.marks = {{Mark::Kind::length, way.foot, corner, labelled_value("d", way.distance),
                           Owner::none, aside}};
        writer_.last_decides();
        return last;
    }

    void by_corner(const Certificate& certificate) {
        const Owner owner = certificate.feature.corner_owner;
        const bool enters = certificate.verdict == Verdict::overlapping;
        write_distance(certificate.feature,
                       fmt::format("P is {}, and UV is {}", corner_name(owner), edge_name(opposite(owner))));
        if (!has_reach_ && (pair_.a.has_area() || pair_.b.has_area())) {
            writer_.add({"P is on both outlines. Does either shape enter the other there?",
                         {},
                         spoke_marks(certificate.feature),
                         enters ? "Yes: right beside P, part of one lies within the other."
                                : "No: right beside P, neither has a part within the other. So it is "
                                  "wherever they meet, and no edges cross."});
        }
    }

    [[nodiscard]] std::vector<Mark> spoke_marks(const FeaturePair& feature) const {
        std::vector<Mark> marks;
        for (const Edge& spoke : pair_.of(feature.corner_owner).spokes(feature.corner))
            marks.push_back({Mark::Kind::edge, spoke.from, spoke.to, {}, feature.corner_owner});
        return marks;
    }

    void by_ray(Owner owner) {
        const RoundShape& polygon = pair_.of(opposite(owner));
        const DoubleDoubleVec& point = pair_.of(owner).corners().front();
        const std::vector<std::size_t> crossed = polygon.ray_crossings(point);
        const DoubleDoubleVec ray_end{std::max<DoubleDouble>(polygon.box().max.x, point.x), point.y};
        writer_.add({fmt::format("No edges meet. P is {}: is it inside {}?", corner_name(owner),
                                 letter(opposite(owner))),
                     {},
                     {dot_mark(point, "P", owner)},
                     {},
                     {point_line("P", owner, point)}});

        StepWriter::Draft draft{"Count the edges that a ray from P to the right crosses",
                                {},
                                {{Mark::Kind::leg, point, ray_end}}};
        for (std::size_t index = 0; index < std::min(crossed.size(), most_listed); ++index) {
            const Edge edge = polygon.edge(crossed[index]);
            const DoubleDoubleVec place = edge.from + edge.span() * ((point.y - edge.from.y) / edge.span().y);
            draft.opening.push_back(
                point_line(fmt::format("X{}", index + 1), opposite(owner), place.rounded()));
            draft.marks.push_back(dot_mark(place, fmt::format("X{}", index + 1), opposite(owner)));
        }
        const bool inside = crossed.size() % 2 == 1;
        draft.closing.push_back(
            {{{{fmt::format("{} crossing{}: {}", crossed.size(), crossed.size() == 1 ? "" : "s",
                            inside ? "odd, so inside" : "even, so outside")}}},
             {},
             inside});
        writer_.add(std::move(draft));
    }

    void by_reach(const Certificate& certificate) {
        FeaturePair feature = nearest_feature(pair_);
        if (reach_verdict(pair_.corner(feature), pair_.edge(feature), pair_.a.radius(), pair_.b.radius()) !=
            certificate.verdict)
            feature = certificate.feature;
        // An edge of no length has nothing to show: take its point as the corner.
        if (pair_.of(opposite(feature.corner_owner)).corners().size() == 1) {
            feature = {opposite(feature.corner_owner), 0,
                       std::min(feature.corner, pair_.of(feature.corner_owner).edge_count() - 1)};
        }
        const Owner owner = feature.corner_owner;
        if (pair_.of(owner).corners().size() == 1 && !pair_.of(opposite(owner)).is_convex() &&
            pair_.of(opposite(owner)).has_area())
            by_ray(owner);

        StepWriter::Draft& last =
            write_distance(feature, fmt::format("The nearest parts: P is {}, and UV is {}",
                                                corner_name(owner), edge_name(opposite(owner))));
        if (pair_.a.edge_count() * pair_.b.edge_count() > 1)
            last.note = "No edges cross, and no other corner is nearer to an edge.";
    }

    StepWriter& writer_;
    const RoundShapePair& pair_;
    bool has_reach_;
};

}  // namespace

Mark dot_mark(const DoubleDoubleVec& place, const std::string& name, Owner owner) {
    return {Mark::Kind::dot, place, place, name, owner, {1, -1}, name};
}

std::vector<Mark> named_edge_marks(const Edge& edge, Owner owner, const char* from, const char* to) {
    return {{Mark::Kind::edge, edge.from, edge.to, {}, owner},
            dot_mark(edge.from, from, owner),
            dot_mark(edge.to, to, owner)};
}

Traced traced_reach(Trace& trace, const RoundShapePair& pair) {
    const auto radius = [&](Owner owner) { return Trace::input(owner, "r", pair.of(owner).radius()); };
    if (pair.reach() == 0) return zero(trace);
    if (pair.a.radius() == 0 || pair.b.radius() == 0)
        return radius(pair.a.radius() == 0 ? Owner::b : Owner::a);
    return radius(Owner::a) + radius(Owner::b);
}

void write_round_shape_steps(StepWriter& writer, const RoundShapePair& pair) {
    RoundShapeSteps(writer, pair).write();
}

}  // namespace graze
