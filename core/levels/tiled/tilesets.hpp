#pragma once

#include "levels/level_reader.hpp"

namespace graze {

/// The tilesets that a Tiled map and its templates use. A tile joins the level when it is first asked for.
class Tilesets {
public:
    struct Set {
        /// None if its file is missing.
        MarkupRef node;
        /// In Level::tilesets.
        std::uint32_t index = 0;
        /// Where a tile object's anchor is in its box, from 0 to 1; empty if that is up to the map.
        std::optional<Vec2> anchor;
        std::map<std::uint32_t, MarkupRef> entries;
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
    /// Says what each tile of the map's `table` is painted with. With the art, adds those that are placed
    /// nowhere.
    void complete(const Table& table);

    /// That of a tileset, a tile or an image layer.
    const Picture* picture_of(const MarkupRef& owner);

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
    /// The columns and rows of a tileset that is one picture; 0 rows if that cannot be told.
    Vec2 sheet_of(const Set& set);
    bool has_tile(const Set& set, std::uint32_t id);
    std::uint32_t tile_for(const Set& set, std::uint32_t id);
    Level::Tile read_tile(const Set& set, std::uint32_t id);

    LevelReader& reader_;
    std::map<const MarkupNode*, Set> sets_;
    std::map<const Set*, Vec2> sheets_;
    std::map<const MarkupNode*, Table> template_tables_;
    std::map<const MarkupNode*, std::optional<Described>> templates_;
    bool has_warned_ = false;
};

}  // namespace graze
