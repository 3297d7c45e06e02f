#include "canvas/backdrop.hpp"

#include <utility>

#include "levels/frame_art.hpp"
#include "levels/level_art.hpp"
#include "levels/level_scene.hpp"
#include "scene/annotation.hpp"
#include "scene/posing.hpp"

namespace graze {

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
    for (const Annotation& each : scene.annotations()) include(box_between(each.from, each.to));
    const Setup& setup = scene.setup();
    if (const Animation* animation = shown_animation(scene)) {
        for (const std::uint32_t frame : animation->frames) {
            for (const FrameBox& each : scene.flipbook()->frames[frame].boxes) include(bounds(each.shape));
            for (const ArtPiece& piece : FrameArt{level, scene, picture(setup)}.pieces(frame))
                include(bounds(transformed(Rect{0, 0, piece.size.x, piece.size.y}, piece.transform)));
        }
        return box;
    }
    if (const Picture* behind = picture(setup))
        include({setup.image_at,
                 setup.image_at + Vec2{1.0 * behind->width, 1.0 * behind->height} * setup.image_scale});
    if (level == nullptr) return box;
    // A backdrop may reach far past the level, so it counts only where there is nothing else.
    const bool has_cells = !level->cell_layers.empty() || !level->objects.empty();
    for_each_placement(*level, scene, [&](std::uint32_t, const Level::Placement& placement) {
        if (placement.is_backdrop && has_cells) return;
        const Vec2 size = level->tiles[placement.tile].size;
        include(bounds(transformed(Rect{0, 0, size.x, size.y}, placement.transform)));
    });
    return box;
}

const Raster* Backdrop::raster(const std::shared_ptr<const Level>& level, const Scene& scene,
                               const Camera& camera) {
    const Setup& setup = scene.setup();
    const Picture* behind = picture(setup);
    if (std::exchange(level_, level) != level) {
        drawn_for_.reset();
        scene_ = scene;
    }
    if (behind == nullptr && (!level || (level->pictures.empty() && !level->frames))) return nullptr;
    const Scene before = std::exchange(scene_, scene);
    const bool has_moved = before.playhead() != scene.playhead() || before.flipbook() != scene.flipbook() ||
                           before.setup().frames != setup.frames ||
                           (level && art_differs(*level, before, scene));
    const std::tuple wanted{camera, setup.image, setup.image_at, setup.image_scale};
    if (drawn_for_ == wanted && !has_moved) return &raster_;
    drawn_for_ = wanted;

    raster_.clear(camera.size);
    const Transform to_canvas{{camera.scale, 0}, {0, camera.scale}, camera.to_screen({})};
    // So deep in, plain doubles would misplace the art.
    if (length(to_canvas.origin) > 1e13 || camera.scale > 1e13) return &raster_;
    const auto stamp = [&](const ArtPiece& piece) {
        raster_.stamp(*piece.picture, piece.corner, piece.size, piece.transform.then(to_canvas),
                      piece.opacity, piece.tint);
    };
    if (const std::optional<std::uint32_t> frame = shown_frame(scene)) {
        for (const ArtPiece& piece : FrameArt{level.get(), scene, behind}.pieces(*frame)) stamp(piece);
        return &raster_;
    }
    if (level && level->background) {
        const Bounds& extent = level->extent;
        raster_.stamp(
            {1, 1, {0xFFFFFFFF}}, {}, {1, 1},
            Transform::scaling(extent.max - extent.min).then(Transform::shift(extent.min)).then(to_canvas), 1,
            *level->background);
    }
    if (behind != nullptr) {
        raster_.stamp(
            *behind, {}, {1.0 * behind->width, 1.0 * behind->height},
            Transform{{setup.image_scale, 0}, {0, setup.image_scale}, setup.image_at}.then(to_canvas), 1);
    }
    if (!level) return &raster_;
    const Bounds in_view = box_between(to_canvas.inverse()({}), to_canvas.inverse()(camera.size));
    for_each_art_piece(*level, scene, in_view, stamp);
    return &raster_;
}

}  // namespace graze
