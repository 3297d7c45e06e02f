#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "geometry/shape_tools.hpp"
#include "world/casts.hpp"

namespace graze {

using ShapesById = std::map<ShapeId, Shape>;

inline ContactSet set_of(const ShapesById& shapes) {
    std::vector<ContactSet::Member> members;
    for (const auto& [id, shape] : shapes) members.push_back({id, shape});
    return ContactSet(SIZE_MAX, std::move(members));
}

/// How the pairs and the boxes of `set` differ from those of `shapes`, taken one by one. Empty if they do
/// not.
inline std::string pairs_fault(const ContactSet& set, const ShapesById& shapes) {
    std::vector<std::pair<ShapeId, Bounds>> boxes;
    for (const auto& [id, shape] : shapes) boxes.emplace_back(id, bounds(shape));
    std::vector<Pair> pairs;
    Bounds all = boxes.empty() ? set.tree().box() : boxes.front().second;
    for (const auto& [a, box] : boxes) {
        all = united(all, box);
        std::vector<ShapeId> near;
        for (const auto& [b, other] : boxes) {
            if (!boxes_meet(box, other)) continue;
            near.push_back(b);
            const Verdict met = a < b ? unchecked_verdict(shapes.at(a), shapes.at(b)) : Verdict::separate;
            if (met != Verdict::separate) pairs.push_back({a, b, met});
        }
        if (set.query(box) != near) return "the boxes near " + std::to_string(a);
    }
    if (set.tree().box() != all) return "the box around all";
    return set.pairs() == pairs && set.pair_count() == pairs.size() ? "" : "the pairs";
}

/// The same for a cast, with none, half and all of its hits filtered out.
inline std::string first_hit_fault(const ContactSet& set, const ShapesById& shapes, const Shape& shape,
                                   Vec2 move) {
    const std::vector<Hit> hits = all_hits(set, shape, move, {}, HitOn::contact);
    const Bounds way = united(bounds(shape), inflated(bounds(translated(shape, move)), length(move)));
    std::size_t count = 0;
    for (const auto& each : shapes) {
        if (boxes_meet(way, bounds(each.second)) && sweep(shape, move, each.second).contact) ++count;
    }
    if (hits.size() != count) return "the number of hits";
    for (const std::size_t skipped : {std::size_t{0}, hits.size() / 2, hits.size()}) {
        const auto passed = hits.begin() + static_cast<std::ptrdiff_t>(skipped);
        const auto is_seen = [&](ShapeId id) {
            return std::ranges::find(hits.begin(), passed, id, &Hit::id) == passed;
        };
        const std::optional<Hit> first = first_hit(set, shape, move, is_seen, HitOn::contact);
        if (first ? passed == hits.end() || first->id != passed->id : passed != hits.end())
            return "the first hit";
    }
    return "";
}

}  // namespace graze
