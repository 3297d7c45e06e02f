#pragma once

#include <functional>
#include <string>

#include "levels/level_art.hpp"
#include "scene/flipbook.hpp"

namespace graze {

/// What an animated file of any format gives the timeline. Its reader leaves one in `Level::frames`, and its
/// writer takes the edits back in `LevelWriter::set_frames`.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// The animations as the file has them. A track that stands for one of the level's objects has that
    /// object's `Item::origin`.
    [[nodiscard]] virtual Flipbook read(const Level& level, const Setup& setup) const = 0;

    /// All the art of `Flipbook::frames[frame]`, in drawing order. None if the art was not asked for.
    virtual void for_each_art_piece(const Level& level, const Scene& scene, std::uint32_t frame,
                                    const std::function<void(const ArtPiece&)>& visit) const = 0;

    /// Called for each edit that changes the flipbook or the setup, and on each move of a drag. `book` is
    /// what `before.flipbook()` is about to become: make it what the file would hold, by rounding boxes or
    /// changing others that share their data. Returns why the file cannot hold it, as a clause, or nothing.
    [[nodiscard]] virtual std::string settle(const Level& level, const Scene& before, const Setup& setup,
                                             Flipbook& book) const = 0;
};

}  // namespace graze
