#pragma once

#include <optional>
#include <string>
#include <vector>

#include "levels/frame_art.hpp"

// An attack against a second character or a level. A hit is an overlap: a touch is none.
namespace graze {

/// What is attacked, in its own scene.
struct SparTarget {
    /// A character's hurtboxes; a level's hurtboxes and all that blocks.
    std::vector<Shape> shapes;
    /// A character's pushboxes.
    std::vector<Shape> bodies;
    /// Where it stands: on its axis or, in a level, at the spawn.
    Vec2 feet;
    /// 1 if it looks to the right, -1 if to the left, and 0 for a level.
    double facing = 0;
    /// What `shapes` are, in words: "2 hurtboxes".
    std::string what;
};

/// How a file stands to be attacked: a character as it idles, and a level, even an animated one, with no
/// pose.
[[nodiscard]] std::optional<Playhead> pose_as_target(const Scene& scene);
/// An animated scene gives its frame `pose`, and any other is taken whole.
[[nodiscard]] SparTarget spar_target(const FrameArt& art, const std::optional<Playhead>& pose);

struct SparPlace {
    /// From the attacker's axis to the target's, in the way that the attack goes.
    double distance = 0;
    /// How far the target's feet are above the attacker's.
    double height = 0;
    /// It has its back to the attacker.
    bool is_turned = false;

    friend bool operator==(const SparPlace&, const SparPlace&) = default;
};

/// Distances, with both ends left out.
struct DistanceSpan {
    double from = 0;
    double to = 0;

    friend bool operator==(const DistanceSpan&, const DistanceSpan&) = default;
};

struct SparResult {
    struct Step {
        /// At the distance asked about. Exact.
        bool connects = false;
        /// A hitbox passes over the target between the step before and this one, and meets it on neither.
        bool skips = false;
        /// Where it connects, in order. Rounded, and a concave shape counts from end to end.
        std::vector<DistanceSpan> spans;
    };

    /// From the target's scene to the attacker's.
    Transform placing;
    /// 1 if the attack goes to the right, and -1 if to the left.
    double facing = 1;
    std::vector<Step> steps;
    /// Those of all the steps together.
    std::vector<DistanceSpan> spans;
    /// Where the pushboxes touch on the first step, if both have any.
    std::optional<double> point_blank;

    /// The span that holds `distance`, or else the nearest.
    [[nodiscard]] static std::optional<DistanceSpan> span_near(const std::vector<DistanceSpan>& among,
                                                               double distance);
};

[[nodiscard]] SparResult spar(const FrameArt& attacker, const Animation& attack, const SparTarget& target,
                              const SparPlace& place);

/// A distance at which there is something to see: well within the attack's reach, or else side by side.
[[nodiscard]] double opening_distance(const FrameArt& attacker, const Animation& attack,
                                      const SparTarget& target);

/// In a sentence or two.
[[nodiscard]] std::string spar_summary(const Scene& scene, const Animation& attack, const SparTarget& target,
                                       const SparPlace& place, const SparResult& result);

/// Whether a box that is `from` on one frame and `to` on the next would have met `target` on its way.
[[nodiscard]] bool passes_over(const Shape& from, const Shape& to, const Shape& target);

}  // namespace graze
