#pragma once

#include "levels/role_clues.hpp"

// What one thing's own marks say of its role, before the rest of the level is looked at.
namespace graze {

struct Hunch {
    enum class Basis : std::uint8_t {
        nothing,
        layer_name,  ///< Of a tile layer or an IntGrid, which may be only art.
        name,        ///< A name or a class.
        mark,        ///< A property, or a shape drawn on a tile.
    };

    Basis basis = Basis::nothing;
    Sense sense = Sense::entity;
    std::string why;
    /// A property says that it does not collide.
    bool is_excused = false;
};

/// Each is null where there is no such thing.
struct Subject {
    const LayerMarks* layer = nullptr;
    const ObjectMarks* object = nullptr;
    const Marks* tile = nullptr;
    /// One that is drawn on the tile.
    const Marks* shape = nullptr;
    /// It is a point, or has no size.
    bool is_dot = false;
    bool is_point = false;
};

[[nodiscard]] Hunch hunch_about(const Subject& subject, ClueFinder& finder);

}  // namespace graze
