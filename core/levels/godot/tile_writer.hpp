#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "levels/godot/fitting.hpp"
#include "levels/godot/godot_level.hpp"
#include "levels/godot/text_edits.hpp"

namespace graze::godot {

/// Writes the collision shapes of tiles. A tile is a place in Level::tiles, and its shapes are in its pixels.
class TileWriter {
public:
    TileWriter(const Level& level, TextEdits& edits) : level_(level), edits_(edits) {}

    /// Why a tile cannot have `shape` as its shape `part`; empty if it can.
    [[nodiscard]] std::string why_not(std::uint32_t tile, std::uint16_t part, const Shape& shape) const;
    /// Writes what differs from the tile as it was read. Returns why it cannot, if so, and then writes
    /// nothing.
    [[nodiscard]] std::string write(std::uint32_t tile, const TileShapes& shapes);
    void finish();

private:
    /// Godot 3 keeps the shapes of all the parts of an atlas in one list.
    struct ListChange {
        const TileData* tile = nullptr;
        std::set<const MarkupNode*> removed;
        std::map<const MarkupNode*, std::string> new_shapes;
        std::vector<std::string> added;
    };

    [[nodiscard]] Fit fit_of(std::uint32_t tile, std::uint16_t part, const Shape& shape) const;
    void write_polygons(std::uint32_t tile, const TileShapes& shapes);
    void write_resources(std::uint32_t tile, const TileShapes& shapes);
    [[nodiscard]] bool is_own_resource(const TileData& tile, const TilePart& part);

    const Level& level_;
    TextEdits& edits_;
    /// By the tile set and the tile's prefix.
    std::map<std::pair<const MarkupNode*, std::string>, ListChange> lists_;
    /// For each file, how often each of its resources is named, by id.
    std::map<const MarkupFile*, std::map<std::string, std::size_t>> mentions_;
};

}  // namespace graze::godot
