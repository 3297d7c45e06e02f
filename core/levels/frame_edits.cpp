#include "levels/frame_edits.hpp"

#include <memory>

#include "levels/frame_source.hpp"
#include "scene/posing.hpp"

namespace graze {

std::string settle_frames(const Level* level, const Scene& before, Scene& after) {
    if (before.flipbook() == nullptr || after.flipbook() == nullptr) return {};
    // A sheet that is cut again has other frames altogether.
    if (before.flipbook()->cut != after.flipbook()->cut) return {};
    Flipbook book = *after.flipbook();
    if (before.flipbook() == after.flipbook()) take_shape_edits(before, after, book);
    if (book == *before.flipbook() && before.setup().frames == after.setup().frames) return {};

    std::string why = why_not_flipbook(*before.flipbook(), book);
    const std::size_t known = book.tracks.size();
    if (why.empty() && level != nullptr && level->frames)
        why = level->frames->settle(*level, before, after.setup(), book);
    if (!why.empty()) return why;
    for (std::size_t index = known; index < book.tracks.size(); ++index)
        book.tracks[index].id = after.add({});
    after.set_flipbook(std::make_shared<const Flipbook>(std::move(book)));
    pose(after, after.playhead());
    return {};
}

}  // namespace graze
