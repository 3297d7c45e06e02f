#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "levels/godot/stage.hpp"

// Animations: those of AnimationPlayers, and those that an AnimatedSprite2D plays by itself.
namespace graze::godot {

/// Files round times to six digits, so keys this near are at one moment.
inline constexpr double same_moment = 1e-4;

struct Key {
    double time = 0;
    /// The easing on the way to the next key; 1 is even.
    double transition = 1;
    MarkupRef value;
    /// Empty unless it can be blended. A Bezier key has its value, and then its two handles.
    std::vector<double> numbers;
};

struct Track {
    enum class Blend : std::uint8_t { none, linear, cubic, bezier };

    /// From the player's root node.
    std::string node;
    std::string property;
    /// The property is one of the node's shape resource.
    bool is_of_shape = false;
    /// 0 or 1 if it keys x or y alone.
    std::optional<std::size_t> axis;
    Blend blend = Blend::none;
    /// Angles blend the short way round.
    bool takes_short_turn = false;
    /// In a loop, its last key blends into its first.
    bool wraps = true;
    /// By time; never empty.
    std::vector<Key> keys;
    /// The dictionary that holds them.
    MarkupRef stored;

    /// Whether its value changes between keys.
    [[nodiscard]] bool glides() const;
};

struct Clip {
    enum class Loop : std::uint8_t { none, around, back_and_forth };

    std::string name;
    /// An AnimationPlayer, or an AnimatedSprite2D.
    NodeId player = no_node;
    /// Where its tracks' paths start.
    NodeId root = no_node;
    /// None for a sprite's own.
    MarkupRef section;
    double length = 1;
    double step = 0.1;
    Loop loop = Loop::none;
    /// Instances of one scene share them.
    std::shared_ptr<const std::vector<Track>> tracks;
    /// With those that Graze has no use for.
    std::int64_t track_count = 0;
    /// It starts other players' animations.
    bool starts_others = false;
};

[[nodiscard]] std::vector<Clip> read_clips(const Stage& stage);

/// Adds to `pose` what `clip` makes of the scene `seconds` after it starts.
void apply_clip(const NodeTree& tree, const Resources& resources, const Clip& clip, double seconds,
                Pose& pose);

/// The pose that `reader` asks for. Throws Failure if there is no such animation.
[[nodiscard]] Pose chosen_pose(LevelReader& reader, const Stage& stage, const std::vector<Clip>& clips);

}  // namespace graze::godot
