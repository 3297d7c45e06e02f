#pragma once

#include <utility>

#include "levels/aseprite/slice_keys.hpp"
#include "levels/frame_source.hpp"

namespace graze {

/// A sprite's frames. Its first tracks are its slices, and a track's `source` is then the slice's place.
class SpriteFrames final : public FrameSource {
public:
    explicit SpriteFrames(Sprite read_sprite) : sprite(std::move(read_sprite)) {}

    [[nodiscard]] Flipbook read(const Level& level, const Setup& setup) const override;
    void for_each_art_piece(const Level& level, const Scene& scene, std::uint32_t frame,
                            const std::function<void(const ArtPiece&)>& visit) const override;
    [[nodiscard]] std::string settle(const Level& level, const Scene& before, const Setup& setup,
                                     Flipbook& book) const override;

    /// The keys that a slice's track, or a new one, would be saved as.
    [[nodiscard]] std::vector<SliceKey> keys_of(const Flipbook& book, std::uint32_t track,
                                                bool keys_only) const;

    const Sprite sprite;
};

[[nodiscard]] bool is_painted(const BoxTrack& track);
/// By the user's choice or else by its name. Such a layer is kept out of the picture.
[[nodiscard]] bool has_painted_boxes(const Sprite::Layer& layer, const Setup& setup);
/// Null unless the level is an Aseprite sprite.
[[nodiscard]] const Sprite* sprite_of(const Level* level);

}  // namespace graze
