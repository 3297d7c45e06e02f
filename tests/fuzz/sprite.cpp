// Any bytes as a sprite: refused with a Failure, or checked, edited, written, and read back the same.

#include <set>
#include <tuple>

#include "formats/scene_file.hpp"
#include "frames/boxes_json.hpp"
#include "frames/frame_findings.hpp"
#include "frames/spar.hpp"
#include "levels/frame_edits.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "scene/posing.hpp"

namespace {

using namespace graze;

Opened open_bytes(const std::string& bytes) {
    const std::string path = "/nonexistent/sprite";
    return open_any(path, {.read = [&](const std::string& file) {
                        return file == path ? bytes : throw Failure({file, 0, 0, "not there"});
                    }});
}

/// Tracks may come back in another order.
std::multiset<std::tuple<std::size_t, std::string, double, double>> corners_of(const Flipbook& book) {
    std::multiset<std::tuple<std::size_t, std::string, double, double>> corners;
    for (std::size_t frame = 0; frame < book.frames.size(); ++frame) {
        for (const FrameBox& box : book.frames[frame].boxes)
            corners.emplace(frame, book.tracks[box.track].item.name, bounds(box.shape).min.x,
                            bounds(box.shape).max.y);
    }
    return corners;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Opened opened;
    try {
        opened = open_bytes({reinterpret_cast<const char*>(data), size});
    } catch (const Failure&) {
        return 0;
    }
    if (!opened.scene.playhead()) return 0;
    if (opened.level && !write_back(*opened.level, opened.scene).texts.empty()) __builtin_trap();
    const Flipbook& book = *opened.scene.flipbook();
    const FrameArt art{opened.level.get(), opened.scene, nullptr};
    ArtBounds known;
    (void)check_frames(art, known);
    (void)spar(art, book.animations.front(), spar_target(art, Playhead()), {8});
    (void)boxes_json(opened.scene);

    pose(opened.scene, playhead_at(book, static_cast<std::uint32_t>(size % book.frames.size())));
    Scene edited = opened.scene;
    for (const ShapeId id : edited.ids()) {
        const std::optional<std::uint32_t> track = track_of(book, id);
        if (!track || !book.tracks[*track].why_fixed.empty()) continue;
        id % 3 == 2 ? edited.remove(id) : edited.set_shape(id, translated(edited.at(id).shape, {1, 2}));
    }
    edited.add({Rect{1, 2, 3, 4}, "new"});
    if (!settle_frames(opened.level.get(), opened.scene, edited).empty()) return 0;
    // What was written must open: a Failure from here is a finding.
    const Opened again =
        open_bytes(opened.level ? write_back(*opened.level, edited).bytes_of(opened.level->files.front())
                                : scene_json(edited));
    if (corners_of(*again.scene.flipbook()) != corners_of(*edited.flipbook())) __builtin_trap();
    return 0;
}
