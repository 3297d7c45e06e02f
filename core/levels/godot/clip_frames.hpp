#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "levels/frame_source.hpp"
#include "levels/godot/art.hpp"
#include "levels/godot/fitting.hpp"
#include "levels/godot/godot_level.hpp"
#include "levels/godot/text_edits.hpp"

// A scene's animations as a flipbook. Godot has only seconds, so each is cut wherever its picture or a box
// changes.
namespace graze::godot {

class ClipFrames : public FrameSource {
public:
    /// One collision node on one frame.
    struct Box {
        /// Empty while it has no shape.
        std::optional<Collider> collider;
        /// Which of its numbers the animation sets. The rest are those of its rest pose.
        bool keys_position = false;
        bool keys_rotation = false;
        bool keys_form = false;
        /// The animation gives it another resource.
        bool swaps_shape = false;
        /// An animation has switched its whole area off.
        bool is_area_off = false;
        /// The instance that it moves with, unless the animation places that.
        NodeId instance = no_node;

        [[nodiscard]] bool is_on() const { return collider && !collider->is_disabled && !is_area_off; }
        /// With the numbers of `rest`, which has been edited, where the animation sets none.
        [[nodiscard]] Box resting_on(const Collider* rest, const LevelEdits& edits) const;
    };
    struct Frame {
        /// In GodotLevel::clips.
        std::size_t clip;
        double start;
        double seconds;
        /// Beside `rows`.
        std::vector<Box> boxes;
        std::vector<ArtPiece> art;
    };
    struct Row {
        NodeId node;
        /// Empty for one that has no shape at rest.
        std::optional<std::uint32_t> object;
    };

    std::vector<Row> rows;
    std::vector<Frame> frames;
    /// Beside the tree's nodes: whether the frames have its art.
    std::vector<bool> is_animated;
    /// Animations that more than one player has.
    std::set<const MarkupNode*> shared_clips;
    bool glides = false;

    [[nodiscard]] Flipbook read(const Level& level, const Setup& setup) const override;
    void for_each_art_piece(const Level& level, const Scene& scene, std::uint32_t frame,
                            const std::function<void(const ArtPiece&)>& visit) const override;
    [[nodiscard]] std::string settle(const Level& level, const Scene& before, const Setup& setup,
                                     Flipbook& book) const override;
};

/// Null if the scene has no animations of its own. Only while the level is being read.
[[nodiscard]] std::shared_ptr<const FrameSource> cut_into_frames(LevelReader& reader, ArtFinder& art);

/// What a row must be on a frame to show `shape`, or to be off if that is null. `box` is what it would be.
[[nodiscard]] Fit collider_on_frame(const Level& level, const ClipFrames& source, std::size_t frame,
                                    const ClipFrames::Box& box, const Shape* shape);

/// Writes keys for each box that differs from what the files would give, with the objects in `rests` edited.
/// Returns why some cannot be written, if so.
[[nodiscard]] std::string write_frames(const Level& level, const Flipbook& book, const LevelEdits& choices,
                                       const std::map<std::uint32_t, Collider>& rests, TextEdits& edits);

}  // namespace graze::godot
