#include "frames/box_edits.hpp"

#include <algorithm>
#include <memory>

namespace graze {
namespace {

Shape fitted_into(const Shape& shape, const Bounds& box) {
    const Vec2 size = box.max - box.min;
    const Vec2 middle = centre_of(box);
    if (std::holds_alternative<Circle>(shape))
        return Circle{middle.x, middle.y, std::max(size.x, size.y) / 2};
    if (std::holds_alternative<Capsule>(shape)) {
        const double radius = std::min(size.x, size.y) / 2;
        const Vec2 arm = size * 0.5 - Vec2{radius, radius};
        return Capsule{middle - arm, middle + arm, radius};
    }
    const Bounds own = bounds(shape);
    const Vec2 had = own.max - own.min;
    if (points_of(shape).empty() || had.x * had.y == 0) return Rect{box.min.x, box.min.y, size.x, size.y};
    return transformed(shape, Transform::shift(own.min * -1)
                                  .then(Transform::scaling({size.x / had.x, size.y / had.y}))
                                  .then(Transform::shift(box.min)));
}

}  // namespace

void change_flipbook(Scene& scene, const std::function<void(Flipbook&)>& change) {
    Flipbook book = *scene.flipbook();
    change(book);
    scene.set_flipbook(std::make_shared<const Flipbook>(std::move(book)));
}

void set_boxes_on(Flipbook& book, std::uint32_t track, const FrameList& frames,
                  const std::optional<Shape>& shape) {
    for (const std::uint32_t frame : frames) book.frames[frame].set_box(track, shape);
}

std::optional<Shape> nearest_box(const Flipbook& book, std::uint32_t track, const Playhead& at) {
    const FrameList& frames = book.animations[at.animation].frames;
    for (std::size_t away = 0; away < frames.size(); ++away) {
        // A step before the first wraps round to one past the last.
        for (const std::size_t step : {at.step - away, at.step + away}) {
            if (const Shape* shape = step < frames.size() ? book.frames[frames[step]].box(track) : nullptr)
                return *shape;
        }
    }
    for (const AnimationFrame& frame : book.frames) {
        if (const Shape* shape = frame.box(track)) return *shape;
    }
    const std::optional<Item>& rest = book.tracks[track].rest;
    return rest ? std::optional(rest->shape) : std::nullopt;
}

void mirror_boxes(Flipbook& book, std::uint32_t track, const FrameList& frames) {
    for (const std::uint32_t frame : frames) {
        if (const Shape* shape = book.frames[frame].box(track))
            book.frames[frame].set_box(track,
                                       transformed(*shape, Transform::mirror(Axis::x, {book.axis, 0})));
    }
}

std::size_t fit_boxes(Flipbook& book, std::uint32_t track, const FrameList& frames, const FrameArt& art,
                      FitTo what) {
    std::size_t count = 0;
    for (const std::uint32_t frame : frames) {
        const Shape* shape = book.frames[frame].box(track);
        if (shape == nullptr) continue;
        const std::optional<Bounds> pixels = art.opaque_bounds(
            frame, what == FitTo::whole_frame ? std::nullopt : std::optional(bounds(*shape)));
        if (!pixels) continue;
        book.frames[frame].set_box(track, fitted_into(*shape, *pixels));
        ++count;
    }
    return count;
}

}  // namespace graze
