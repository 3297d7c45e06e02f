#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "levels/level.hpp"

// What the engine makes of a Godot scene's shapes, in words.
namespace graze::godot {

/// The answer to "why don't these two collide?".
struct CollisionAnswer {
    struct Check {
        bool passes;
        /// A sentence.
        std::string text;
    };

    bool collides = false;
    /// A few words, which name the first cause.
    std::string headline;
    /// Those that fail come first.
    std::vector<Check> checks;
};
/// Empty unless both shapes were read from a Godot scene.
[[nodiscard]] std::optional<CollisionAnswer> collision_answer(const Level& level, const Scene& scene,
                                                              ShapeId a, ShapeId b);

/// For `graze list --json`: keys, and their values as JSON. An endless shape has its own "bounds" among them.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> listed_facts(const Level& level,
                                                                            const Item& item);

}  // namespace graze::godot
