#pragma once

#include <graze/world.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "geometry/shape_tools.hpp"

namespace graze {

/// What is wrong with `hit`, beside a plain sweep's `impact`; empty if nothing.
inline std::string hit_fault(const Hit& hit, const Impact& impact, Vec2 move) {
    const std::string of = " of " + std::to_string(hit.id);
    if (std::abs(hit.impact.time - impact.time) > 1e-12 * impact.time + 1e-300) return "the time" + of;
    if (hit.impact.effect != impact.effect) return "the effect" + of;
    // Corner to corner, two normals may oppose the move equally.
    const Vec2 change = hit.impact.normal - impact.normal;
    if (length(change) > 1e-9 && std::abs(dot(change, move)) > 1e-9 * length(move)) return "the normal" + of;
    return "";
}

/// Asks `world`, which holds `shapes` under their indices, and then every shape in turn. Says how they
/// differ.
inline std::string cast_fault(const World& world, const std::vector<Shape>& shapes, const Shape& shape,
                              Vec2 move) {
    std::vector<Sweep> sweeps;
    std::vector<Overlap> overlaps;
    for (ShapeId id = 0; id < shapes.size(); ++id) {
        sweeps.push_back(sweep(shape, move, shapes[id]));
        if (meets(shape, shapes[id])) overlaps.push_back({id, verdict(shape, shapes[id])});
    }
    if (world.overlaps(shape) != overlaps) return "the overlaps";
    for (const HitOn on : {HitOn::contact, HitOn::block}) {
        const auto part = on == HitOn::block ? &Sweep::block : &Sweep::contact;
        const std::vector<Hit> hits = world.cast_shape_all(shape, move, {}, on);
        if (std::ssize(hits) !=
            std::ranges::count_if(sweeps, [&](const Sweep& s) { return (s.*part).has_value(); }))
            return "the number of hits";
        std::pair<double, ShapeId> last{-1, 0};
        for (const Hit& hit : hits) {
            const std::optional<Impact>& impact = sweeps[hit.id].*part;
            if (!impact) return "a phantom";
            if (std::string fault = hit_fault(hit, *impact, move); !fault.empty()) return fault;
            const Bounds around = bounds(shapes[hit.id]);
            const double blur =
                1e-9 * (length(around.min) + length(around.max) + length(move) + length(position(shape))) +
                1e-300;
            if (impact->time > 0 &&
                !meets(Circle{hit.impact.point.x, hit.impact.point.y, blur}, shapes[hit.id]))
                return "the point";
            if (impact->time < last.first || (impact->time == 0 && std::pair(0.0, hit.id) < last))
                return "the order";
            last = {impact->time, hit.id};
        }
        // Each in turn is the first, once those before it are filtered out.
        for (std::size_t skipped = 0; skipped <= std::min<std::size_t>(hits.size(), 3); ++skipped) {
            const auto is_seen = [&](ShapeId id) {
                return std::none_of(hits.begin(), hits.begin() + static_cast<std::ptrdiff_t>(skipped),
                                    [id](const Hit& hit) { return hit.id == id; });
            };
            const std::optional<Hit> first = world.cast_shape(shape, move, is_seen, on);
            if (first ? skipped == hits.size() || first->id != hits[skipped].id : skipped < hits.size())
                return "the first hit";
        }
    }
    return "";
}

}  // namespace graze
