#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/flipbook.hpp"

// What fighting games call frame data, and other facts of a character's boxes.
namespace graze {

/// Startup comes before the first hitbox, and recovery after the last. A gap lies between two blows.
enum class Phase : std::uint8_t { startup, active, gap, recovery };
[[nodiscard]] const char* name(Phase phase);

/// For each step of the animation. Empty if it has no hitbox.
[[nodiscard]] std::vector<Phase> phases_of(const Scene& scene, const Animation& animation);

/// Steps in a row that are in one phase.
struct PhaseRun {
    Phase phase;
    std::size_t first_step = 0;
    std::size_t steps = 0;
    double seconds = 0;

    /// In the game's own frames, to one decimal.
    [[nodiscard]] double ticks(const Setup& setup) const;
};
[[nodiscard]] std::vector<PhaseRun> phase_runs(const Scene& scene, const Animation& animation);
/// "startup 6, active 3, recovery 12", in the game's own frames. Empty if it has no hitbox.
[[nodiscard]] std::string frame_data_text(const Scene& scene, const Animation& animation);

/// Those that have a verdict: none that crosses itself.
[[nodiscard]] std::vector<FrameBox> boxes_of_kind(const Scene& scene, std::uint32_t frame, BoxKind kind);
[[nodiscard]] std::optional<Bounds> bounds_of_kind(const Scene& scene, std::uint32_t frame, BoxKind kind);

/// What a step is called: a sprite's frames are numbered through the file, and a scene's in each animation.
[[nodiscard]] std::size_t frame_number(const Flipbook& book, const Animation& animation, std::size_t step);
/// "frame 3", "frames 3 to 5" or "frames 1, 3 to 5". `steps` is sorted.
[[nodiscard]] std::string frames_text(const Flipbook& book, const Animation& animation,
                                      const std::vector<std::size_t>& steps);

/// Of a node's path, the last part that says something: "Body/HurtBox/CollisionShape2D" is "HurtBox".
[[nodiscard]] std::string_view short_box_name(std::string_view name);

/// The first frame of the animation that is named like "idle", or else of the first.
[[nodiscard]] Playhead standing_pose(const Flipbook& book);

}  // namespace graze
