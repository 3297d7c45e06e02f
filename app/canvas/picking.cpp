#include "canvas/picking.hpp"

#include <tuple>

#include "geometry/round_shape_measure.hpp"

namespace graze {
namespace {

constexpr double pick_radius = 6;

/// Zero or less inside.
double distance_from(const Shape& shape, const DoubleDoubleVec& place) {
    if (!has_rounded_box(shape)) {
        const RoundShape figure(shape);
        if (figure.encloses(place)) return 0;
        return (approach(nearest_edge(figure, place.rounded()), place).distance - figure.radius()).high;
    }
    const RoundedBox box = rounded_box(shape);
    const DoubleDoubleVec nearest{std::clamp(place.x, box.min.x, box.max.x),
                                  std::clamp(place.y, box.min.y, box.max.y)};
    return (polar(place - nearest).length - box.radius).high;
}

}  // namespace

std::vector<ShapeId> shapes_at(Vec2 pixel, const Scene& scene, const ContactSet& world,
                               const Camera& camera) {
    const DoubleDoubleVec place = camera.to_scene(pixel);
    const double reach = camera.scene_length(pick_radius);

    // A near miss counts for less than a hit, except on a shape too thin to hit.
    std::vector<std::tuple<bool, double, ShapeId>> ranked;
    for (const ShapeId id : world.query(inflated({place.rounded(), place.rounded()}, reach))) {
        const Item& item = scene.at(id);
        const double distance = distance_from(item.shape, place);
        if (item.locked || distance > reach) continue;
        const Bounds box = bounds(item.shape);
        const Vec2 extent = box.max - box.min;
        const bool is_line =
            std::holds_alternative<Segment>(item.shape) || std::holds_alternative<Polyline>(item.shape);
        ranked.emplace_back(distance > 0 && !is_line && std::min(extent.x, extent.y) > reach,
                            is_line ? length(extent) * reach : extent.x * extent.y, ~id);
    }
    std::sort(ranked.begin(), ranked.end());

    std::vector<ShapeId> ids;
    ids.reserve(ranked.size());
    for (const auto& entry : ranked) ids.push_back(~std::get<ShapeId>(entry));
    return ids;
}

std::vector<ShapeId> shapes_in(const Bounds& box, const Scene& scene, const ContactSet& world) {
    const Rect region{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    std::vector<ShapeId> ids = world.query(box);
    std::erase_if(ids, [&](ShapeId id) {
        return scene.at(id).locked || unchecked_verdict(scene.at(id).shape, region) == Verdict::separate;
    });
    return ids;
}

}  // namespace graze
