#include "levels/aseprite/slice_keys.hpp"

#include <algorithm>

namespace graze {
namespace {

std::optional<Rect> box_of_key(const SliceKey& key) {
    return key.box.w > 0 && key.box.h > 0 ? std::optional(key.box) : std::nullopt;
}

}  // namespace

BoxPerFrame boxes_of_keys(const std::vector<SliceKey>& keys, std::size_t frames, bool keys_only) {
    BoxPerFrame boxes(frames);
    auto next = keys.begin();
    for (std::size_t frame = 0; frame < frames; ++frame) {
        if (frame > 0 && !keys_only) boxes[frame] = boxes[frame - 1];
        for (; next != keys.end() && next->frame == frame; ++next) boxes[frame] = box_of_key(*next);
    }
    return boxes;
}

std::vector<SliceKey> keys_for_boxes(const std::vector<SliceKey>& keys, const BoxPerFrame& wanted,
                                     bool keys_only) {
    if (boxes_of_keys(keys, wanted.size(), keys_only) == wanted) return keys;
    std::vector<SliceKey> result;
    std::optional<Rect> held;
    std::optional<std::size_t> model = keys.empty() ? std::nullopt : keys.front().model;
    auto next = keys.begin();
    for (std::uint32_t frame = 0; frame < wanted.size(); ++frame) {
        const std::optional<Rect>& box = wanted[frame];
        std::optional<SliceKey> own;
        for (; next != keys.end() && next->frame == frame; ++next) own = *next;
        if (own) model = own->model;
        if (own && box_of_key(*own) == box) {
            result.push_back(*own);
        } else if (own && (box || !keys_only)) {
            result.push_back({frame, box.value_or(Rect{own->box.x, own->box.y, 0, 0}), model});
        } else if (!own && box != held) {
            result.push_back({frame, box.value_or(Rect{}), model, true});
        }
        if (!keys_only) held = box;
    }
    result.insert(result.end(), next, keys.end());
    if (std::ranges::none_of(result, [](const SliceKey& key) { return box_of_key(key).has_value(); }))
        result.clear();
    return result;
}

}  // namespace graze
