#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "recording/replay.hpp"
#include "scene/scene.hpp"

namespace graze {

/// One frame of a replay as an ordinary scene. Going to another frame costs by the shapes that differ.
class FrameScene {
public:
    explicit FrameScene(const Scene& level = {});

    /// `replay` must be on the same run as at the last call.
    void go_to(const Replay& replay, std::size_t frame);
    /// Takes over all of `edited` but its shapes, such as a formula.
    void keep_choices_of(const Scene& edited);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::optional<ShapeId> shape_of_track(TrackId track) const;
    [[nodiscard]] std::optional<ShapeId> shape_of_body(BodyId body) const;
    [[nodiscard]] std::optional<TrackId> track_of(ShapeId id) const;

private:
    struct Shown {
        std::size_t changes = 0;
        std::optional<ShapeId> id;
        /// It shows a wanted move, which holds for one frame only.
        bool has_move = false;
    };

    Scene scene_;
    std::vector<ShapeId> level_ids_;
    std::vector<Shown> tracks_;
    std::unordered_map<ShapeId, TrackId> track_of_;
};

}  // namespace graze
