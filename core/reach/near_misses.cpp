#include "reach/near_misses.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "world/shape_list.hpp"

namespace graze {
namespace {

std::vector<Shape> boxes_of_passes(const LedgeGraph& graph) {
    std::vector<Shape> boxes;
    for (const LedgeGraph::Node& node : graph.nodes()) {
        Bounds box = node.ledge.box();
        for (const Bounds& pass : node.outlook->passes) box = united(box, pass);
        boxes.emplace_back(Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y});
    }
    return boxes;
}

double squared_gap(const Bounds& a, const Bounds& b) {
    const Vec2 gap{std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
                   std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})};
    return dot(gap, gap);
}

}  // namespace

NearMisses::NearMisses(const Course& course, const LedgeGraph& graph)
    : course_(course), graph_(graph), tree_(boxes_of_passes(graph)) {
    for (const Terrain::Piece& piece : course.terrain->pieces()) {
        if (piece.role > Role::hazard) pieces_[piece.id].push_back(&piece);
    }
}

NearMiss NearMisses::of(ShapeId target) const {
    NearMiss best{std::numeric_limits<double>::infinity()};
    const auto may_beat = [&best](double squared) { return squared < best.distance * best.distance; };
    for (const Terrain::Piece* piece : pieces_.at(target)) {
        const Vec2 middle = centre_of(piece->box);
        // The ring widens until it holds the best, and its ledges are tried nearest first.
        for (double inner = -1, outer = length(course_.terrain->body_size()); inner < best.distance;) {
            std::vector<std::pair<double, ShapeId>> near;
            tree_.visit(inflated(piece->box, outer), [&](ShapeId node, const Bounds& box) {
                if (inner < 0 || !boxes_meet(box, inflated(piece->box, inner)))
                    near.emplace_back(squared_gap(box, piece->box), node);
                return true;
            });
            std::sort(near.begin(), near.end());
            for (const auto& [gap, node] : near) {
                if (!may_beat(gap)) break;
                for (const Bounds& pass : graph_.nodes()[node].outlook->passes) {
                    if (!may_beat(squared_gap(pass, piece->box))) continue;
                    const Vec2 feet{std::clamp(middle.x, pass.min.x, pass.max.x),
                                    std::clamp(middle.y, pass.min.y, pass.max.y)};
                    if (const double distance = course_.terrain->distance(*piece, feet);
                        distance < best.distance)
                        best = {distance, feet, node};
                }
            }
            inner = std::exchange(outer, 2 * outer);
        }
    }
    return best;
}

}  // namespace graze
