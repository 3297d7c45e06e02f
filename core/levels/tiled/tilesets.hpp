#pragma once

#include "levels/level_reader.hpp"

namespace graze {

/// The tilesets that a Tiled map and its templates use. A tile joins the level when it is first asked for.
class Tilesets {
public:
    struct Set {
        /// None if its file is missing.
        MarkupRef node;
        Vec2 offset;
        /// Where a tile object's anchor is in its box, from 0 to 1.
        Vec2 anchor{0, 1};
        bool fits_grid = false;
        bool keeps_aspect = false;
        /// How many tiles its one image holds.
        double count = 0;
        std::map<std::uint32_t, MarkupRef> entries;
        std::map<std::uint32_t, std::uint32_t> tiles;
    };
    /// By first gid.
    using Table = std::map<std::uint32_t, Set*>;

    struct Found {
        std::uint32_t tile;
        const Set* set;
    };

    explicit Tilesets(LevelReader& reader) : reader_(reader) {}

    /// `reference` has a first gid, and a source or the tileset itself.
    void add(Table& table, const MarkupRef& reference);
    /// Warns and gives nothing for a gid that has no tile.
    std::optional<Found> find(const Table& table, std::uint32_t gid, const MarkupRef& where);

    /// An object with its template, and the table that its gid belongs to if that is the template's.
    struct Described {
        TiledObject fields;
        const Table* table = nullptr;
    };
    /// Empty if its template is missing.
    std::optional<Described> describe(const MarkupRef& object, int depth = 0);

private:
    std::optional<Described> read_template(const MarkupRef& root, int depth);
    void read_set(Set& set);
    Level::Tile read_tile(const Set& set, std::uint32_t id);

    LevelReader& reader_;
    std::map<const MarkupNode*, Set> sets_;
    std::map<const MarkupNode*, Table> template_tables_;
    std::map<const MarkupNode*, std::optional<Described>> templates_;
    bool has_warned_ = false;
};

/// From a tile's pixels to a box of `size` at the origin, flipped as the top bits of `gid` say.
[[nodiscard]] Transform flipped_into(Vec2 tile_size, std::uint32_t gid, Vec2 size);
/// `size`, with its sides swapped if `gid` is flipped diagonally.
[[nodiscard]] Vec2 flipped_size(Vec2 size, std::uint32_t gid);

}  // namespace graze
