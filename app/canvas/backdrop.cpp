#include "canvas/backdrop.hpp"

#include <utility>
#include "levels/level_scene.hpp"

namespace graze {
namespace {

/// From the unit square to a rect; empty for any other shape, and for a flat one.
std::optional<Transform> frame_of(const Shape& shape) {
    const std::optional<RotatedRect> rect = as_rotated_rect(shape);
    if (!rect || rect->w * rect->h == 0) return std::nullopt;
    return Transform::scaling({rect->w, rect->h})
        .then(Transform::turning(rect->angle))
        .then(Transform::shift({rect->x, rect->y}));
}

}  // namespace

const Picture* Backdrop::picture(const Setup& setup) {
    if (std::exchange(path_, setup.image) != setup.image) {
        picture_.reset();
        problem_.clear();
        try {
            if (!path_.empty()) picture_ = load_picture(path_);
        } catch (const Failure& failure) {
            problem_ = failure.what();
        }
    }
    return picture_ ? &*picture_ : nullptr;
}

std::optional<Bounds> Backdrop::bounds_of_all(const Level* level, const Scene& scene) {
    std::optional<Bounds> box;
    const auto include = [&](const Bounds& more) { box = united(box.value_or(more), more); };
    scene.for_each([&](ShapeId, const Item& item) {
        if (item.hidden) return;
        const Bounds own = bounds(item.shape);
        include(united(own, {own.min + item.move, own.max + item.move}));
    });
    const Setup& setup = scene.setup();
    if (const Picture* behind = picture(setup))
        include({setup.image_at,
                 setup.image_at + Vec2{1.0 * behind->width, 1.0 * behind->height} * setup.image_scale});
    for (std::size_t index = 0; level != nullptr && index < level->placements.size(); ++index) {
        const Level::Placement& placement = level->placements[index];
        include(box_between(placement.transform({}), placement.transform(level->tiles[placement.tile].size)));
    }
    return box;
}

bool Backdrop::follow_objects(const Scene& scene) {
    bool any = false;
    scene.for_each_change(std::exchange(scene_, scene), [&](ShapeId, const Item* old, const Item* now) {
        const Item& item = now != nullptr ? *now : *old;
        if (item.origin.kind != Origin::Kind::object ||
            level_->objects[item.origin.index].placement == Level::none)
            return;
        const Level::Object& object = level_->objects[item.origin.index];
        const std::optional<Transform> from = frame_of(object.item.shape);
        const std::optional<Transform> to = frame_of(item.shape);
        moved_.erase(object.placement);
        if (now == nullptr && has_box(*level_, scene.setup(), object.placement))
            moved_[object.placement] = std::nullopt;
        if (now != nullptr && from && to && item.shape != object.item.shape)
            moved_[object.placement] = from->inverse().then(*to);
        any = true;
    });
    return any;
}

const Raster* Backdrop::raster(const std::shared_ptr<const Level>& level, const Scene& scene,
                               const Camera& camera) {
    const Setup& setup = scene.setup();
    const Picture* behind = picture(setup);
    if (std::exchange(level_, level) != level) {
        drawn_for_.reset();
        scene_ = {};
        moved_.clear();
    }
    if (behind == nullptr && (!level || level->pictures.empty())) return nullptr;
    const bool has_moved = level && follow_objects(scene);
    const std::tuple wanted{camera, setup.image, setup.image_at, setup.image_scale};
    if (drawn_for_ == wanted && !has_moved) return &raster_;
    drawn_for_ = wanted;

    raster_.clear(camera.size);
    const Transform to_canvas{{camera.scale, 0}, {0, camera.scale}, camera.to_screen({})};
    // So deep in, plain doubles would misplace the art.
    if (length(to_canvas.origin) > 1e13 || camera.scale > 1e13) return &raster_;
    if (behind != nullptr) {
        raster_.stamp(
            *behind, {}, {1.0 * behind->width, 1.0 * behind->height},
            Transform{{setup.image_scale, 0}, {0, setup.image_scale}, setup.image_at}.then(to_canvas), 1);
    }
    for (std::uint32_t index = 0; level && index < level->placements.size(); ++index) {
        const Level::Placement& placement = level->placements[index];
        const Level::Tile& tile = level->tiles[placement.tile];
        const auto moved = placement.object == Level::none ? moved_.end() : moved_.find(index);
        if (tile.picture == nullptr || tile.picture->pixels.empty() || placement.opacity == 0 ||
            (moved != moved_.end() && !moved->second))
            continue;
        const Transform to_scene = moved == moved_.end()
                                       ? placement.transform
                                       : placement.transform.then(moved->second.value_or(Transform{}));
        raster_.stamp(*tile.picture, tile.corner, tile.size, to_scene.then(to_canvas), placement.opacity);
    }
    return &raster_;
}

}  // namespace graze
