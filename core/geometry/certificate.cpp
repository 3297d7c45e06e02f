#include "geometry/certificate.hpp"

#include <algorithm>

#include "geometry/wedge.hpp"

namespace graze {
namespace {

void add_axes(const RoundShapePair& pair, Owner edge_owner, std::vector<FeaturePair>& axes) {
    const RoundShape& own = pair.of(edge_owner);
    const RoundShape& other = pair.of(opposite(edge_owner));
    if (own.corners().size() == 1) return;

    // As the edges turn, the farthest corner only ever moves on: one lap serves them all.
    std::size_t corner = 0;
    const auto move_on = [&](const Edge& edge, bool while_deeper) {
        for (std::size_t step = 1;
             step < other.corners().size() && (turn(edge, other.edge(corner)) >= 0) == while_deeper; ++step) {
            corner = other.after(corner);
        }
    };
    move_on(own.edge(0), false);
    for (std::size_t index = 0; index < own.corners().size(); ++index) {
        move_on(own.edge(index), true);
        axes.push_back({opposite(edge_owner), corner, index});
    }
}

/// Convex shapes overlap only if their shadows do on every axis.
Certificate rule_by_axes(const RoundShapePair& pair) {
    Certificate weakest{Verdict::overlapping, Certificate::By::axis};
    for (const FeaturePair& axis : candidate_axes(pair)) {
        const Verdict found = shadows_verdict(pair.edge(axis), pair.corner(axis));
        if (found <= weakest.verdict) weakest = {found, Certificate::By::axis, axis};
        if (found == Verdict::separate) break;
    }
    return weakest;
}

Certificate rule_by_outlines(const RoundShapePair& pair) {
    Certificate found;
    const bool none_cross = pair.a.for_each_edge_pair(pair.b, 0, [&](std::size_t of_a, std::size_t of_b) {
        if (!cross_properly(pair.a.edge(of_a), pair.b.edge(of_b))) return true;
        found = {Verdict::overlapping, Certificate::By::crossing, {Owner::a, of_a, of_b}};
        return false;
    });
    if (!none_cross) return found;

    pair.for_each_feature(0, [&](const FeaturePair& feature) {
        if (!lies_on(pair.corner(feature), pair.edge(feature))) return true;
        const bool overlap = Wedges::at(pair, feature).overlap();
        if (overlap || found.verdict == Verdict::separate)
            found = {overlap ? Verdict::overlapping : Verdict::touching, Certificate::By::corner, feature};
        return !overlap;
    });
    if (found.verdict != Verdict::separate) return found;

    for (const Owner owner : {Owner::a, Owner::b}) {
        if (pair.of(opposite(owner)).encloses(pair.of(owner).corners().front()))
            return {Verdict::overlapping, Certificate::By::inside, {owner}};
    }
    return found;
}

}  // namespace

std::vector<FeaturePair> candidate_axes(const RoundShapePair& pair) {
    std::vector<FeaturePair> axes;
    axes.reserve(pair.a.corners().size() + pair.b.corners().size());
    for (const Owner owner : {Owner::a, Owner::b}) add_axes(pair, owner, axes);
    return axes;
}

Certificate certify_cores(const RoundShapePair& pair) {
    return pair.suits_axes() && (pair.a.has_area() || pair.b.has_area()) ? rule_by_axes(pair)
                                                                         : rule_by_outlines(pair);
}

Certificate certify(const RoundShape& a, const RoundShape& b) {
    const RoundShapePair pair{a, b};
    Certificate found = certify_cores(pair);
    if (pair.reach() == 0) return found;
    if (found.verdict != Verdict::separate) return {Verdict::overlapping, found.by, found.feature};

    found = {};
    pair.for_each_feature(pair.reach().high, [&](const FeaturePair& feature) {
        const Verdict there = reach_verdict(pair.corner(feature), pair.edge(feature), a.radius(), b.radius());
        if (there > found.verdict) found = {there, Certificate::By::reach, feature};
        return there != Verdict::overlapping;
    });
    return found;
}

std::vector<Edge> outline_meetings(const RoundShapePair& pair, std::size_t most) {
    std::vector<Edge> meetings;
    pair.a.for_each_edge_pair(pair.b, 0, [&](std::size_t of_a, std::size_t of_b) {
        const Edge first = pair.a.edge(of_a);
        const Edge second = pair.b.edge(of_b);
        std::vector<DoubleDoubleVec> shared;
        if (cross_properly(first, second)) shared.push_back(crossing_of(first, second));
        for (const DoubleDoubleVec& end : {first.from, first.to, second.from, second.to}) {
            if (lies_on(end, first) && lies_on(end, second)) shared.push_back(end);
        }
        if (shared.empty()) return true;
        const auto [from, to] = std::minmax_element(shared.begin(), shared.end(), comes_before);
        meetings.push_back({*from, *to});
        return meetings.size() < most;
    });
    return meetings;
}

}  // namespace graze
