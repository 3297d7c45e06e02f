#include "levels/aseprite/sprite_frames.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "base/text.hpp"
#include "levels/aseprite/painted_boxes.hpp"

namespace graze {
namespace {

/// The `source` of a painted track is this, and its layer and its place among that layer's boxes.
constexpr std::uint32_t first_painted_source = 1U << 30;

std::string past_box_limits() {
    return fmt::format("more than the limit of {} boxes by name, or of {} over all frames",
                       max_flipbook_tracks, count_text(max_flipbook_boxes));
}

std::size_t count_boxes(const Flipbook& book) {
    std::size_t count = 0;
    for (const AnimationFrame& frame : book.frames) count += frame.boxes.size();
    return count;
}

BoxTrack sprite_track(const std::string& name, const std::string& path, std::uint32_t source) {
    BoxTrack track = track_named({.name = path});
    track.item.name = name;
    track.source = source;
    track.item.facts = std::make_shared<LevelFacts>(LevelFacts{
        .role = track.kind == BoxKind::push ? Role::solid : Role::trigger,
        .why = track.kind == BoxKind::other ? "it is a sprite's box"
                                            : fmt::format("it is a {}box", graze::name(track.kind))});
    return track;
}

/// Returns how many it has set.
std::size_t set_slice_boxes(Flipbook& book, std::uint32_t track, const BoxPerFrame& boxes) {
    std::size_t count = 0;
    for (std::size_t frame = 0; frame < boxes.size(); ++frame) {
        const std::optional<Rect>& box = boxes[frame];
        book.frames[frame].set_box(track, box ? std::optional<Shape>(*box) : std::nullopt);
        count += box ? 1 : 0;
    }
    return count;
}

/// False past a limit.
bool read_painted_layers(const Sprite& sprite, const Setup& setup, Flipbook& book) {
    std::map<std::uint32_t, std::uint32_t> tracks;
    for (std::uint32_t index = 0; index < book.tracks.size(); ++index) {
        if (is_painted(book.tracks[index])) tracks[book.tracks[index].source] = index;
    }
    for (AnimationFrame& frame : book.frames)
        std::erase_if(frame.boxes, [&](const FrameBox& box) { return is_painted(book.tracks[box.track]); });
    std::vector<bool> is_read;
    is_read.reserve(sprite.layers.size());
    for (const Sprite::Layer& layer : sprite.layers) is_read.push_back(has_painted_boxes(layer, setup));

    std::size_t count = count_boxes(book);
    std::map<const Picture*, std::vector<Rect>> known;
    for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame) {
        for (const Sprite::Cel& cel : sprite.frames[frame].cels) {
            if (!cel.layer || !is_read[*cel.layer]) continue;
            if (!known.contains(cel.art.picture)) known[cel.art.picture] = painted_boxes(*cel.art.picture);
            std::uint32_t source =
                first_painted_source + *cel.layer * static_cast<std::uint32_t>(max_boxes_in_cel);
            for (const Rect& box : known[cel.art.picture]) {
                const auto [entry, is_new] = tracks.try_emplace(source, book.tracks.size());
                if (is_new) {
                    const Sprite::Layer& layer = sprite.layers[*cel.layer];
                    book.tracks.push_back(sprite_track(layer.name, layer.path, source));
                    book.tracks.back().why_fixed = fmt::format(
                        "{} is painted on a layer, so change it in Aseprite", in_quotes(layer.name));
                }
                ++source;
                book.frames[frame].set_box(entry->second, translated(box, cel.art.transform.origin));
                if (++count > max_flipbook_boxes || book.tracks.size() > max_flipbook_tracks) return false;
            }
        }
    }
    return true;
}

Animation animation_of_tag(const Sprite::Tag& tag, std::uint32_t last) {
    using Direction = Sprite::Direction;
    Animation animation{.name = tag.name, .loops = tag.loops};
    std::vector<std::uint32_t>& frames = animation.frames;
    for (std::uint32_t frame = tag.from; frame <= std::min(tag.to, last); ++frame) frames.push_back(frame);
    if (tag.direction == Direction::reverse || tag.direction == Direction::ping_pong_reverse)
        std::ranges::reverse(frames);
    if (tag.direction >= Direction::ping_pong && tag.loops && frames.size() > 2) {
        const std::vector<std::uint32_t> back(frames.rbegin() + 1, frames.rend() - 1);
        frames.insert(frames.end(), back.begin(), back.end());
    }
    return animation;
}

/// Why it cannot be a slice, or nothing.
std::string round_to_slice(Shape& shape) {
    const Rect* rect = std::get_if<Rect>(&shape);
    if (rect == nullptr) return "a slice in Aseprite is an upright rect";
    if (std::max({std::abs(rect->x), std::abs(rect->y), rect->w, rect->h}) > max_slice_number)
        return "a slice's numbers stay within 1e9";
    // Adding zero makes -0 plain.
    shape = Rect{std::floor(rect->x + 0.5) + 0.0, std::floor(rect->y + 0.5) + 0.0,
                 std::max(std::round(rect->w), 1.0), std::max(std::round(rect->h), 1.0)};
    return {};
}

}  // namespace

bool is_painted(const BoxTrack& track) {
    return track.source >= first_painted_source && track.source != BoxTrack::is_new;
}

bool has_painted_boxes(const Sprite::Layer& layer, const Setup& setup) {
    const auto chosen = setup.frames.box_layers.find(layer.path);
    return !layer.is_group &&
           (chosen == setup.frames.box_layers.end() ? is_named_for_boxes(layer.path) : chosen->second);
}

const Sprite* sprite_of(const Level* level) {
    const auto* frames = level == nullptr ? nullptr : dynamic_cast<const SpriteFrames*>(level->frames.get());
    return frames == nullptr ? nullptr : &frames->sprite;
}

Flipbook SpriteFrames::read(const Level& level, const Setup& setup) const {
    const auto fail = [&](std::string cause) { throw Failure({level.path(), 0, 0, std::move(cause)}); };
    Flipbook book{.axis = sprite.size.x / 2};
    for (const Sprite::Frame& frame : sprite.frames) book.frames.push_back({frame.seconds});
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < sprite.slices.size(); ++index) {
        const SpriteSlice& slice = sprite.slices[index];
        book.tracks.push_back(sprite_track(slice.name, slice.name, index));
        count += set_slice_boxes(book, index,
                                 boxes_of_keys(slice.keys, book.frames.size(), setup.frames.keys_only));
        if (count > max_flipbook_boxes) fail(past_box_limits());
    }
    if (!read_painted_layers(sprite, setup, book)) fail(past_box_limits());

    std::size_t steps = 0;
    for (const Sprite::Tag& tag : sprite.tags) {
        Animation animation = animation_of_tag(tag, static_cast<std::uint32_t>(book.frames.size() - 1));
        steps += animation.frames.size();
        if (steps > max_flipbook_boxes)
            fail(fmt::format("the tags have more than the limit of {} frames together",
                             count_text(max_flipbook_boxes)));
        if (!animation.frames.empty()) book.animations.push_back(std::move(animation));
    }
    add_listing(book);
    return book;
}

void SpriteFrames::for_each_art_piece(const Level& /*level*/, const Scene& scene, std::uint32_t frame,
                                      const std::function<void(const ArtPiece&)>& visit) const {
    for (const Sprite::Cel& cel : sprite.frames[frame].cels) {
        const Sprite::Layer* layer = cel.layer ? &sprite.layers[*cel.layer] : nullptr;
        if (layer == nullptr || (layer->is_shown && !has_painted_boxes(*layer, scene.setup())))
            visit(cel.art);
    }
}

std::vector<SliceKey> SpriteFrames::keys_of(const Flipbook& book, std::uint32_t track, bool keys_only) const {
    BoxPerFrame boxes;
    for (const AnimationFrame& frame : book.frames) {
        const Rect* rect = std::get_if<Rect>(frame.box(track));
        boxes.push_back(rect == nullptr ? std::nullopt : std::optional(*rect));
    }
    const std::uint32_t source = book.tracks[track].source;
    return keys_for_boxes(source == BoxTrack::is_new ? std::vector<SliceKey>() : sprite.slices[source].keys,
                          boxes, keys_only);
}

std::string SpriteFrames::settle(const Level& /*level*/, const Scene& before, const Setup& setup,
                                 Flipbook& book) const {
    for (std::size_t frame = 0; frame < book.frames.size(); ++frame) {
        for (FrameBox& box : book.frames[frame].boxes) {
            const Shape* old = before.flipbook()->frames[frame].box(box.track);
            if (old != nullptr && *old == box.shape) continue;
            if (std::string why = round_to_slice(box.shape); !why.empty()) return why;
        }
    }
    if (book.animations != before.flipbook()->animations)
        return "a sprite's animations are its tags, so change them in Aseprite";
    const FrameChoices& was = before.setup().frames;
    std::size_t count = 0;
    for (std::uint32_t track = 0; was.keys_only != setup.frames.keys_only && track < book.tracks.size();
         ++track) {
        if (is_painted(book.tracks[track])) continue;
        count += set_slice_boxes(
            book, track,
            boxes_of_keys(keys_of(book, track, was.keys_only), book.frames.size(), setup.frames.keys_only));
        if (count > max_flipbook_boxes) return "that would make " + past_box_limits();
    }
    if (was.box_layers != setup.frames.box_layers && !read_painted_layers(sprite, setup, book))
        return "that would make " + past_box_limits();
    return {};
}

}  // namespace graze
