#include "geometry/wedge.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// A convex part, as the directions that span it.
using Cone = std::vector<Edge>;

Cone beside_edge(const RoundShape& round_shape, std::size_t index) {
    const Edge edge = round_shape.edge(index);
    if (!round_shape.has_area()) return {edge, edge.reversed()};
    return {edge, edge.reversed(), {left_of(edge.to), left_of(edge.from)}};
}

std::vector<Cone> cones_at(const RoundShape& round_shape, Wedges::Spot spot) {
    if (spot.within_edge) return {beside_edge(round_shape, spot.corner)};
    // Two half-planes that overlap leave no seam inside a dent, as two that abut would.
    if (round_shape.is_reflex(spot.corner))
        return {beside_edge(round_shape, round_shape.before(spot.corner)),
                beside_edge(round_shape, spot.corner)};
    const Cone spokes = round_shape.spokes(spot.corner);
    if (round_shape.has_area() || spokes.size() < 2) return {spokes};
    return {{spokes[0]}, {spokes[1]}};
}

Vec2 parting_normal(const Edge& line) { return left_of(polar(line.span()).direction).rounded() + Vec2{}; }

}  // namespace

Wedges::Wedges(const RoundShapePair& pair, Spot on_a, Spot on_b) {
    for (const Cone& of_a : cones_at(pair.a, on_a)) {
        for (Cone both : cones_at(pair.b, on_b)) {
            // A line parts A from B if B, and A turned half round, are on one side of it.
            for (const Edge& spoke : of_a) both.push_back(spoke.reversed());
            if (both.empty()) continue;
            std::vector<Edge>& lines = partings_.emplace_back();
            for (const Edge& spoke : both) {
                for (const Edge& line : {spoke, spoke.reversed()}) {
                    const auto is_on_right = [&](const Edge& each) {
                        return &each == &spoke || turn(line, each) >= 0;
                    };
                    if (std::ranges::all_of(both, is_on_right)) lines.push_back(line);
                }
            }
        }
    }
}

Wedges Wedges::at(const RoundShapePair& pair, const FeaturePair& feature) {
    const DoubleDoubleVec& point = pair.corner(feature);
    const Edge edge = pair.edge(feature);
    const Spot corner{feature.corner, false};
    Spot other{feature.edge, point != edge.from};
    if (point == edge.to) other = {pair.of(opposite(feature.corner_owner)).after(feature.edge), false};
    return feature.corner_owner == Owner::a ? Wedges(pair, corner, other) : Wedges(pair, other, corner);
}

bool Wedges::overlap() const {
    return std::ranges::any_of(partings_, [](const std::vector<Edge>& lines) { return lines.empty(); });
}

std::vector<Vec2> Wedges::normals() const {
    std::vector<Vec2> all;
    for (const std::vector<Edge>& lines : partings_) {
        for (const Edge& line : lines) all.push_back(parting_normal(line));
    }
    return all;
}

Wedges::Response Wedges::to_move(const DoubleDoubleVec& move) const {
    const Vec2 way = polar(move).direction.rounded();
    const auto is_freer = [way](const Response& a, const Response& b) {
        return std::pair(a.effect, dot(a.normal, way)) > std::pair(b.effect, dot(b.normal, way));
    };
    // Each pair of parts is as free as its freest line, and the whole as the least free pair.
    std::optional<Response> least;
    for (const std::vector<Edge>& lines : partings_) {
        std::optional<Response> freest;
        for (const Edge& line : lines) {
            const int inward = turn(line, {{}, move});
            const Response each{inward > 0    ? Effect::blocks
                                : inward == 0 ? Effect::slides
                                              : Effect::leaves,
                                parting_normal(line)};
            if (!freest || is_freer(each, *freest)) freest = each;
        }
        const Response found = freest.value_or(Response{Effect::blocks, way * -1});
        if (!least || is_freer(*least, found)) least = found;
    }
    return least.value_or(Response{Effect::leaves, way});
}

}  // namespace graze
