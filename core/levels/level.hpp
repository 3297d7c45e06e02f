#pragma once

#include <deque>

#include "geometry/transform.hpp"
#include "levels/cell_layer.hpp"
#include "levels/level_format.hpp"
#include "levels/picture.hpp"
#include "levels/role_guesses.hpp"
#include "levels/tiled/tiled_object.hpp"
#include "os/save.hpp"
#include "scene/scene.hpp"

namespace graze {

class FrameSource;

/// The bits of a cell's value that say which tile it is. The rest flip it.
inline constexpr std::uint32_t tile_value_bits = 0x0FFFFFFF;
inline constexpr std::size_t max_shapes_in_tile = 1000;

struct GodotLevel;

/// A level of any format, as it was when it was opened. It never changes: a save patches these same texts
/// again with all that the scene differs in, so undo works across saves.
struct Level {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// A Tiled object, an LDtk entity, or a collision shape of a tile.
    struct Object {
        MarkupRef node;
        /// What it is a child of.
        const MarkupNode* list = nullptr;
        /// As the scene first has it. A tile object's is its box; a tile's shape is in the tile's own pixels.
        Item item;
        /// The Tiled id or the LDtk iid; empty in very old maps.
        std::string id;
        /// The sum of its layers' offsets.
        Vec2 offset;
        TiledObject fields;
        /// For an entity: its layer.
        MarkupRef layer;
        /// For a tile object.
        std::uint32_t placement = none;
        /// It is the `carrier` of some placement.
        bool has_art = false;
    };

    struct Tileset {
        std::string name;
        /// How many tiles lie side by side in its picture; 0 if each has a picture of its own.
        std::uint32_t columns = 0;
        /// Places in `tiles`, by the tiles' ids. Those that are placed nowhere are here only if the art was
        /// asked for.
        std::map<std::uint32_t, std::uint32_t> tiles;
        /// The format has collision shapes for them.
        bool holds_shapes = false;
        /// How Tiled draws them: shifted, scaled to the cell, and scaled evenly.
        Vec2 offset;
        bool fits_grid = false;
        bool keeps_aspect = false;
    };

    struct Tile {
        /// Null if it is missing, or if the art was not asked for.
        const Picture* picture = nullptr;
        /// The part of the picture.
        Vec2 corner;
        Vec2 size;
        std::vector<Object> shapes;
        /// Its tileset, and its own entry there if it has one.
        MarkupRef tileset;
        MarkupRef entry;
        std::uint32_t id = 0;
        std::uint32_t key = 0;
        /// In `tilesets`.
        std::uint32_t set = none;
        /// What to paint a cell with to place it; 0 if it cannot be painted.
        std::uint32_t value = 0;
        /// From the numbers that its shapes are stored in to its pixels.
        Transform shape_projection;
    };

    /// A tile, somewhere.
    struct Placement {
        /// From the tile's pixels to the scene.
        Transform transform;
        std::uint32_t tile;
        std::uint32_t layer;
        std::uint32_t object = none;
        std::int32_t column = 0;
        std::int32_t row = 0;
        float opacity = 1;
        /// A backdrop or an entity's picture: never a hitbox.
        bool is_art_only = false;
        /// The picture of an image layer, or behind an LDtk level.
        bool is_backdrop = false;
        bool repeats_x = false;
        bool repeats_y = false;
        /// The object that it moves with.
        std::uint32_t carrier = none;
        /// Its colours are multiplied by this 0xRRGGBB.
        std::uint32_t tint = 0xFFFFFF;
        /// Its key in `LevelEdits::instance_shifts`.
        std::uint32_t instance = none;
    };

    struct LayerInfo {
        std::string name;
        std::optional<std::uint32_t> colour;
        /// It has tiles without collision shapes, which can be given their boxes.
        bool has_bare_tiles = false;
        /// For a Tiled object layer.
        MarkupRef object_group;
        Vec2 offset;
        /// The first layer of this name.
        MarkupRef node;
    };

    const LevelFormat* format = nullptr;
    /// The first is the map or the project.
    std::deque<MarkupFile> files;
    std::deque<Picture> pictures;
    /// Those files and all others that belong to it.
    FilesRead inputs;
    std::vector<LayerInfo> layers;
    std::vector<Object> objects;
    std::vector<Tile> tiles;
    std::vector<Tileset> tilesets;
    std::vector<Placement> placements;
    /// Places in `placements`. Those past its end are drawn in their own order.
    std::vector<std::uint32_t> draw_order;
    /// Which way rows and columns of tiles are drawn: 1 or -1.
    Vec2 draw_direction{1, 1};
    std::vector<CellLayer> cell_layers;
    /// LDtk's IntGrid cells that are not empty.
    std::vector<std::pair<Rect, std::uint32_t>> cells;
    /// The size of the map's cells.
    double grid = 0;
    std::shared_ptr<const Projection> projection;
    /// Around the map's cells.
    Bounds extent;
    /// The 0xRRGGBB under its art.
    std::optional<std::uint32_t> background;
    /// It is hexagonal, where two of a cell's flip bits turn its tile.
    bool turns_tiles = false;

    /// An LDtk project's levels, and which one this is.
    std::vector<std::string> level_names;
    std::string level_name;
    /// What was left out, and why.
    std::vector<Diagnostic> warnings;
    /// The causes of those that may have cost it shapes.
    std::vector<std::string> unread;
    std::vector<FormatSlip> slips;
    /// Null for any other format.
    std::shared_ptr<const GodotLevel> godot;

    /// Null unless it is animated.
    std::shared_ptr<const FrameSource> frames;

    RoleGuesses guesses;
    /// Of the project's overrides, which may not be there yet.
    std::string roles_path;

    [[nodiscard]] LevelNotes notes() const { return {level_name, unread, guesses.likely_layers, slips}; }
    [[nodiscard]] const std::string& path() const { return files.front().path; }
    [[nodiscard]] MarkupRef root() const { return {&files.front(), &files.front().root}; }
};

/// Where the choices for a level are kept: a scene file without shapes, beside it.
[[nodiscard]] inline std::string setup_path(const std::string& level_path) {
    return level_path + ".graze-setup";
}

}  // namespace graze
