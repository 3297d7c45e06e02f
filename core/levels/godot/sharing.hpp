#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "levels/godot/fitting.hpp"
#include "levels/level.hpp"

// In Godot many nodes have one shape, and many instances have one node.
namespace graze::godot {

/// How far the instance that an object moves with has been moved.
[[nodiscard]] Vec2 shift_of(const Level& level, const LevelEdits& edits, std::uint32_t object);
/// The collider that gives an object `shape`, within its instance as `edits` has it.
[[nodiscard]] Fit collider_with(const Level& level, const LevelEdits& edits, std::uint32_t object,
                                const Shape& shape);
/// The section that sets a property of a node or, if none does, the one that makes the node.
[[nodiscard]] MarkupRef home_of(const Level& level, NodeId node, std::string_view key);

/// Those that share a shape follow its resize. An instance whose shapes all move alike moves as a whole.
void spread_shared_edits(const Level& level, const Scene& before, Scene& after);

/// What a resize of one shape would reach.
struct Sharing {
    /// In this scene.
    std::size_t others = 0;
    /// The name of the file that holds its size, if that is not the opened one.
    std::string file;
    /// It has been set apart from them.
    bool is_unshared = false;
    /// False in a scene tile, which has no node to override.
    bool can_unshare = true;
};
/// Empty if it reaches nothing else, or is no Godot object.
[[nodiscard]] std::optional<Sharing> sharing_of(const Level& level, const Scene& scene, ShapeId id);
/// "A resize reaches 20 other shapes here, and is saved in coin.tscn, ..."
[[nodiscard]] std::string sharing_text(const Sharing& sharing);

/// Sets a shape apart: it stays as it is, and the others go back to the file's size. Or joins it to them
/// again.
void set_unshared(const Level& level, Scene& scene, ShapeId id, bool is_unshared);

/// What a user should know of an edit from `before` to `after`: what else it reached, and which animations
/// will overwrite it. Empty if nothing.
[[nodiscard]] std::string edit_caution(const Level& level, const Scene& before, const Scene& after);

}  // namespace graze::godot
