#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "scene/role.hpp"

namespace graze {

struct Level;

/// The facts of each shape that a level has, or can be given.
struct RoleGuesses {
    using Facts = std::shared_ptr<const LevelFacts>;
    /// A tile, its layer, the object that shows it if any, and one of its shapes or else `whole_tile`.
    using TileKey = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t>;
    static constexpr std::uint32_t whole_tile = ~std::uint32_t{0};

    /// Beside Level::objects.
    std::vector<Facts> objects;
    /// Beside Level::layers; null for all but IntGrid values.
    std::vector<Facts> values;
    std::map<TileKey, Facts> tiles;
    /// For what `tiles` lacks: a tile that is painted on a layer, or a shape that a tile is given.
    std::function<Facts(std::uint32_t tile, std::uint32_t layer, std::uint32_t part)> of_new_tile;
    /// As LevelNotes has them.
    std::vector<std::string> likely_layers;
};

/// `name_in_project` starts the names of the level's shapes in the project's roles file.
[[nodiscard]] RoleGuesses guess_roles(const Level& level, const std::string& name_in_project);

}  // namespace graze
