#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "levels/godot/stage.hpp"
#include "levels/level_art.hpp"

namespace graze::godot {

/// A part of a picture.
struct Texture {
    /// Null if it could not be read.
    const Picture* picture = nullptr;
    Bounds part;
    /// The room that it takes, and where in that the part is drawn.
    Vec2 size;
    Vec2 offset;
};
[[nodiscard]] Texture read_texture(const Stage& stage, const MarkupRef& reference);

/// How a node is drawn, with all that it takes from those above it.
struct Look {
    bool is_visible = true;
    float opacity = 1;
    std::uint32_t tint = 0xFFFFFF;
    /// In a layer of its own, behind the world or before it.
    bool is_backdrop = false;
    /// Art is drawn by canvas layer, z index, the place in the tree of what sorts it by y, and that y.
    std::tuple<std::int64_t, std::int64_t, std::uint32_t, double> depth;

    void multiply(const std::vector<double>& colour);
};

/// Finds what nodes draw. Only while a level is being read.
class ArtFinder {
public:
    ArtFinder(LevelReader& reader, const NodeTree& tree);

    [[nodiscard]] Look look_of(const Stage& stage, NodeId id) const;
    /// Empty for a node that draws nothing.
    [[nodiscard]] std::optional<ArtPiece> piece_of(const Stage& stage, NodeId id);
    [[nodiscard]] static bool draws(const Node& node);

private:
    [[nodiscard]] ArtPiece filled_polygon(const Stage& stage, NodeId id);
    [[nodiscard]] ArtPiece filled_control(const Stage& stage, NodeId id);

    LevelReader& reader_;
    std::vector<std::uint32_t> ranks_;
    const Picture* white_ = nullptr;
    std::map<const MarkupNode*, const Picture*> polygons_;
};

}  // namespace graze::godot
