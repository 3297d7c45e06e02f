#include "scene/posing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// `own`, changed as `from` was changed into `to`.
Shape changed_alike(const Shape& own, const Shape& from, const Shape& to) {
    if (own == from) return to;
    const Rect* rect = std::get_if<Rect>(&own);
    const Rect* old = std::get_if<Rect>(&from);
    const Rect* now = std::get_if<Rect>(&to);
    if (rect != nullptr && old != nullptr && now != nullptr) {
        const Rect alike{rect->x + (now->x - old->x), rect->y + (now->y - old->y),
                         rect->w + (now->w - old->w), rect->h + (now->h - old->h)};
        return alike.w > 0 && alike.h > 0 ? alike : to;
    }
    const Bounds was = bounds(from);
    const Bounds is = bounds(to);
    const bool only_moved = from.index() == to.index() &&
                            length((is.max - is.min) - (was.max - was.min)) <= 1e-9 * length(is.max - is.min);
    const Vec2 shift = only_moved ? is.min - was.min : Vec2{};
    return shift != Vec2{} ? translated(own, shift) : to;
}

void take_labels(Item& into, const Item& from) {
    into.name = from.name;
    into.layer = from.layer;
    into.hidden = from.hidden;
    into.locked = from.locked;
}

void take_edit_at_rest(Flipbook& book, std::uint32_t index, const Item& old, const Item* now) {
    BoxTrack& track = book.tracks[index];
    track.rest = now != nullptr ? std::optional(*now) : std::nullopt;
    if (now != nullptr) take_labels(track.item, *now);
    for (AnimationFrame& frame : book.frames) {
        const Shape* own = frame.box(index);
        if (own != nullptr && (now == nullptr || *own == old.shape))
            frame.set_box(index, now != nullptr ? std::optional(now->shape) : std::nullopt);
    }
}

void take_edit_on_frames(Flipbook& book, std::uint32_t index, const std::vector<std::uint32_t>& frames,
                         const Item& old, const Item* now) {
    BoxTrack& track = book.tracks[index];
    if (now != nullptr) {
        if (const BoxTrack renamed = track_named(*now);
            now->name != old.name && renamed.kind != BoxKind::other) {
            track.kind = renamed.kind;
            track.why = renamed.why;
        }
        const Shape unused = track.item.shape;
        track.item = *now;
        track.item.shape = unused;
        if (track.rest) take_labels(*track.rest, *now);
        if (now->shape == old.shape) return;
    }
    for (const std::uint32_t frame : frames) {
        const Shape* own = book.frames[frame].box(index);
        if (own == nullptr) continue;
        book.frames[frame].set_box(
            index, now != nullptr ? std::optional(changed_alike(*own, old.shape, now->shape)) : std::nullopt);
    }
}

/// One that is named like a box that is off on these frames is that box.
void take_new_box(Flipbook& book, const std::vector<std::uint32_t>& frames, ShapeId id, const Item& item) {
    std::uint32_t index = 0;
    for (; index < book.tracks.size(); ++index) {
        const BoxTrack& track = book.tracks[index];
        if (track.item.name == item.name && !track.rest && track.why_fixed.empty() &&
            std::ranges::none_of(frames, [&](std::uint32_t frame) { return book.frames[frame].box(index); }))
            break;
    }
    if (index == book.tracks.size()) {
        book.tracks.push_back(track_named(item));
        book.tracks.back().item.origin = {};
    }
    book.tracks[index].id = id;
    for (const std::uint32_t frame : frames) book.frames[frame].set_box(index, item.shape);
}

}  // namespace

void add_flipbook(Scene& scene, Flipbook book) {
    std::map<std::uint32_t, ShapeId> objects;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (item.origin.kind == Origin::Kind::object) objects[item.origin.index] = id;
    });
    for (BoxTrack& track : book.tracks) {
        const Origin& origin = track.item.origin;
        if (origin.kind == Origin::Kind::object && objects.contains(origin.index)) {
            track.id = objects.at(origin.index);
            track.rest = scene.at(track.id);
        } else {
            track.id = scene.add({});
        }
    }
    const bool has_rest_pose = book.has_rest_pose;
    const Playhead first = has_rest_pose ? Playhead() : playhead_at(book, 0);
    scene.set_flipbook(std::make_shared<const Flipbook>(std::move(book)));
    pose(scene, has_rest_pose ? std::nullopt : std::optional(first));
}

void pose(Scene& scene, std::optional<Playhead> playhead) {
    const Flipbook* book = scene.flipbook();
    if (book == nullptr) return;
    if (playhead) {
        playhead->animation =
            std::min(playhead->animation, static_cast<std::uint32_t>(book->animations.size() - 1));
        const auto last = static_cast<std::uint32_t>(book->animations[playhead->animation].frames.size() - 1);
        playhead->step = std::min(playhead->step, last);
        playhead->anchor = std::min(playhead->anchor, last);
    }
    scene.set_playhead(playhead);
    const std::optional<std::uint32_t> frame = shown_frame(scene);
    for (std::uint32_t index = 0; index < book->tracks.size(); ++index) {
        const BoxTrack& track = book->tracks[index];
        std::optional<Item> item = frame ? std::nullopt : track.rest;
        if (const Shape* shape = frame ? book->frames[*frame].box(index) : nullptr)
            item.emplace(track.item).shape = *shape;
        item ? scene.put(track.id, std::move(*item)) : scene.remove(track.id);
    }
}

Scene at_rest(Scene scene) {
    if (scene.playhead()) pose(scene, std::nullopt);
    return scene;
}

Playhead playhead_at(const Flipbook& book, std::uint32_t frame) {
    for (std::uint32_t index = 0; index < book.animations.size(); ++index) {
        const std::vector<std::uint32_t>& frames = book.animations[index].frames;
        const auto step = static_cast<std::uint32_t>(std::ranges::find(frames, frame) - frames.begin());
        if (step < frames.size()) return {index, step, step};
    }
    return {};
}

const Animation* shown_animation(const Scene& scene) {
    const std::optional<Playhead>& playhead = scene.playhead();
    return playhead ? &scene.flipbook()->animations[playhead->animation] : nullptr;
}

std::optional<std::uint32_t> shown_frame(const Scene& scene) {
    const std::optional<Playhead>& playhead = scene.playhead();
    return playhead ? std::optional(shown_animation(scene)->frames[playhead->step]) : std::nullopt;
}

std::vector<std::uint32_t> reached_frames(const Scene& scene) {
    const std::optional<Playhead>& playhead = scene.playhead();
    if (!playhead) return {};
    const auto first = shown_animation(scene)->frames.begin();
    std::vector<std::uint32_t> frames(first + std::min(playhead->anchor, playhead->step),
                                      first + std::max(playhead->anchor, playhead->step) + 1);
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

std::optional<std::uint32_t> track_of(const Flipbook& book, ShapeId id) {
    const auto found = std::ranges::find(book.tracks, id, &BoxTrack::id);
    if (found == book.tracks.end()) return std::nullopt;
    return static_cast<std::uint32_t>(found - book.tracks.begin());
}

void take_shape_edits(const Scene& before, const Scene& after, Flipbook& book) {
    const std::vector<std::uint32_t> frames = reached_frames(after);
    after.for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        if (old == nullptr) {
            if (!frames.empty() && !now->origin.is_tile() && book.tracks.size() <= max_flipbook_tracks)
                take_new_box(book, frames, id, *now);
        } else if (const std::optional<std::uint32_t> track = track_of(book, id)) {
            frames.empty() ? take_edit_at_rest(book, *track, *old, now)
                           : take_edit_on_frames(book, *track, frames, *old, now);
        }
    });
}

std::string why_not_flipbook(const Flipbook& before, const Flipbook& after) {
    std::size_t boxes = 0;
    for (const AnimationFrame& frame : after.frames) {
        boxes += frame.boxes.size();
        if (!std::ranges::all_of(frame.boxes, [](const FrameBox& box) { return is_valid(box.shape); }))
            return "that would take a number past the limit of 1e18";
    }
    if (after.tracks.size() > max_flipbook_tracks || after.animations.size() > max_flipbook_animations ||
        boxes > max_flipbook_boxes) {
        return fmt::format("the limits are {} animations, {} boxes by name, and {} boxes over all frames",
                           max_flipbook_animations, max_flipbook_tracks, count_text(max_flipbook_boxes));
    }
    for (std::uint32_t index = 0; index < before.tracks.size(); ++index) {
        const BoxTrack& track = before.tracks[index];
        // An edit at rest is the level's own to refuse.
        if (track.why_fixed.empty() || track.rest != after.tracks[index].rest) continue;
        const auto is_same = [index](const AnimationFrame& a, const AnimationFrame& b) {
            const Shape* old = a.box(index);
            const Shape* now = b.box(index);
            return old != nullptr && now != nullptr ? *old == *now : old == now;
        };
        if (track.item.name != after.tracks[index].item.name ||
            !std::ranges::equal(before.frames, after.frames, is_same))
            return track.why_fixed;
    }
    return {};
}

}  // namespace graze
