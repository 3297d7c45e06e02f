#include "frames/boxes_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "formats/flipbook_json.hpp"
#include "formats/shape_json.hpp"
#include "frames/frame_data.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::string exported_box(const Scene& scene, const FrameBox& box) {
    const BoxTrack& track = scene.flipbook()->tracks[box.track];
    const Bounds around = bounds(box.shape);
    std::string text = item_json({box.shape, track.item.name});
    text.pop_back();
    return text + fmt::format(R"(, "kind": "{}", "bounds": [{}, {}, {}, {}]}})",
                              name(kind_of(track, scene.setup())), full_text(around.min.x),
                              full_text(around.min.y), full_text(around.max.x), full_text(around.max.y));
}

std::string exported_animation(const Scene& scene, const Animation& animation) {
    const Flipbook& book = *scene.flipbook();
    const std::vector<Phase> phases = phases_of(scene, animation);
    std::vector<std::string> frames;
    double start = 0;
    for (std::size_t step = 0; step < animation.frames.size(); ++step) {
        const AnimationFrame& frame = book.frames[animation.frames[step]];
        std::string boxes;
        for (const FrameBox& box : frame.boxes)
            boxes += (boxes.empty() ? "\n        " : ",\n        ") + exported_box(scene, box);
        frames.push_back(fmt::format(
            R"({{"frame": {}, "start_ms": {}, "ms": {}{}, "boxes": [{}{}]}})",
            frame_number(book, animation, step), milliseconds_text(start), milliseconds_text(frame.seconds),
            phases.empty() ? "" : fmt::format(R"(, "phase": "{}")", name(phases[step])), boxes,
            boxes.empty() ? "" : "\n      "));
        start += frame.seconds;
    }
    return fmt::format("{{\"name\": {}, \"loops\": {}, \"frames\": [\n      {}\n    ]}}",
                       json_string(animation.name), animation.loops, fmt::join(frames, ",\n      "));
}

}  // namespace

std::string boxes_json(const Scene& scene) {
    std::vector<std::string> animations;
    for (const Animation& animation : scene.flipbook()->animations)
        animations.push_back(exported_animation(scene, animation));
    return fmt::format("{{\n  \"graze_boxes\": 1,\n  \"axis\": {},\n  \"animations\": [\n    {}\n  ]\n}}\n",
                       full_text(scene.flipbook()->axis), fmt::join(animations, ",\n    "));
}

}  // namespace graze
