#include "reach/reach.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace graze {
namespace {

void find_targets(ReachReport& report) {
    const Course& course = report.course;
    for (const Course::Target& target : course.targets) report.targets.push_back({target.id, target.is_goal});
    const std::vector<LedgeGraph::Node>& nodes = report.graph.nodes();
    // The nearest ledge that a target can be had from is seldom the one beside it.
    const auto effort = [](const Manoeuvre& by) {
        return frame_count(by.inputs) + std::size_t{8} * by.awkwardness;
    };
    for (LedgeGraph::Index index = 0; index < nodes.size(); ++index) {
        for (const LedgeOutlook::Touch& touch : nodes[index].outlook->touches) {
            std::optional<RouteEnd>& route =
                std::ranges::lower_bound(report.targets, touch.target, {}, &ReachReport::Target::id)->route;
            if ((!route || 2 * effort(touch.by) < effort(*route->last)) &&
                report.graph.replays(course, index, touch.by, touch.target))
                route = {index, &touch.by};
        }
    }
    std::optional<NearMisses> misses;
    for (ReachReport::Target& target : report.targets) {
        if (target.route || nodes.empty()) continue;
        if (!misses) misses.emplace(course, report.graph);
        target.miss = misses->of(target.id);
    }
}

/// Leaks through one opening give the same answer: its side, and where the next solid along that side begins.
std::pair<int, double> opening_at(const Course& course, Vec2 feet) {
    const Terrain& terrain = *course.terrain;
    const Bounds inside = terrain.grown(course.extent);
    const Axis outwards = feet.x <= inside.min.x || feet.x >= inside.max.x ? Axis::x : Axis::y;
    const Axis axis = other(outwards);
    const bool is_low = along(feet, outwards) <= along(inside.min, outwards);
    Vec2 from = feet;
    along(from, outwards) =
        is_low ? along(inside.min, outwards) + grain : along(inside.max, outwards) - grain;
    Vec2 to = from;
    along(to, axis) = along(inside.max, axis);
    double next = along(to, axis);
    terrain.visit(box_between(from, to), [&](const Terrain::Piece& piece) {
        // By its middle, since one that has just stepped off a floor is already below its top.
        if (piece.role == Role::solid && along(centre_of(piece.box), axis) > along(feet, axis))
            next = std::min(next, along(piece.box.min, axis));
    });
    return {2 * static_cast<int>(outwards) + (is_low ? 0 : 1), next};
}

void find_leaks(ReachReport& report) {
    const Course& course = report.course;
    std::map<std::pair<int, double>, RouteEnd> openings;
    const auto effort = [](const Manoeuvre& by) { return frame_count(by.inputs) + by.awkwardness; };
    for (LedgeGraph::Index index = 0; index < report.graph.nodes().size(); ++index) {
        const LedgeOutlook& outlook = *report.graph.nodes()[index].outlook;
        if (!report.pit) report.pit = outlook.pit;
        report.is_cut_short = report.is_cut_short || outlook.is_cut_short;
        for (const Manoeuvre& leak : outlook.leaks) {
            const std::pair<int, double> opening = opening_at(course, leak.end);
            const auto known = openings.find(opening);
            if ((known == openings.end() || effort(leak) < effort(*known->second.last)) &&
                report.graph.replays(course, index, leak))
                openings[opening] = {index, &leak};
        }
    }
    for (const auto& [opening, route] : openings) {
        Vec2 at = route.last->end;
        const Axis outwards = opening.first < 2 ? Axis::x : Axis::y;
        along(at, outwards) = along(opening.first % 2 == 0 ? course.extent.min : course.extent.max, outwards);
        // One that walks out is on the opening's floor.
        if (outwards == Axis::x) at.y = std::min(at.y, opening.second);
        report.leaks.push_back({at, route});
    }
}

void find_traps(ReachReport& report) {
    LedgeGraph::Traps traps = report.graph.traps(report.course);
    report.is_trapped = std::move(traps.is_trapped);
    for (const LedgeGraph::Index index : traps.dead_ends)
        report.traps.push_back({centre_of(report.graph.nodes()[index].ledge.box()), {index}});
}

}  // namespace

Inputs ReachReport::best_try(const NearMiss& miss) const {
    const LedgeOutlook outlook = search_from({course.motion, *course.terrain, course.extent,
                                              graph.nodes()[miss.node].ledge, std::nullopt, miss.feet});
    return graph.route(course, miss.node, outlook.best_try ? &*outlook.best_try : nullptr);
}

double ReachReport::resolution() const {
    return LedgeFinder(course.motion, *course.terrain, course.extent).spacing();
}

ReachReport ReachSearch::run(const Scene& scene, const CourseLevel& level) {
    // If reading fails the caches have missed its changes, and so are dropped.
    OutlookCache outlooks = std::exchange(outlooks_, {});
    OutlookCache weak_outlooks = std::exchange(weak_outlooks_, {});
    ReachReport report{reader_.read(scene, level), level.notes};
    outlooks_ = std::move(outlooks);
    weak_outlooks_ = std::move(weak_outlooks);

    const Course& course = report.course;
    const PlayerMotion weak(weakened(course.motion.physics(), comfortable_share, comfortable_share));
    outlooks_.follow(course, course.motion, reader_.changes());
    weak_outlooks_.follow(course, weak, reader_.changes());
    if (course.start_fault <= Course::StartFault::moved_out_of_solid)
        report.graph = LedgeGraph(course, outlooks_);
    report.searched = outlooks_.searched();
    find_targets(report);
    find_leaks(report);
    find_traps(report);

    std::vector<TargetRoute> routes;
    for (const ReachReport::Target& target : report.targets) {
        if (target.route) routes.push_back({target.id, target.route->node, target.route->last});
    }
    report.tight_jumps = tight_jumps(course, report.graph, routes, weak_outlooks_);
    report.area = std::make_shared<const ReachArea>(*course.terrain, report.graph);
    return report;
}

}  // namespace graze
