#include "levels/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "formats/setup_json.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

MarkupRef image_source(const MarkupRef& owner) {
    return owner.file->is_xml ? owner["image"]["source"] : owner["image"];
}

std::string image_path(const MarkupRef& owner) {
    return owner.file->is_xml ? owner["image"].text("source") : owner.text("image");
}

/// Tiled goes by the picture, which may have changed since the file stated its size.
Vec2 image_size(const MarkupRef& owner, const Picture* picture) {
    if (picture != nullptr) return {1.0 * picture->width, 1.0 * picture->height};
    return owner.file->is_xml ? Vec2{owner["image"].size("width"), owner["image"].size("height")}
                              : Vec2{owner.size("imagewidth"), owner.size("imageheight")};
}

/// A tileset with an isometric grid stores its tiles' shapes along that grid.
Transform shape_projection_of(const MarkupRef& tileset, double tile_height) {
    const MarkupRef grid = tileset["grid"];
    const Vec2 size{grid.size("width"), grid.size("height")};
    if (grid.word("orientation") != "isometric" || size.x < 1 || size.y < 1) return {};
    return isometric_projection(size, 1)->object_transform().then(
        Transform::shift({0, tile_height - size.y}));
}

}  // namespace

void Tilesets::add(Table& table, const MarkupRef& reference) {
    const std::string source = reference.text("source");
    const MarkupRef node = source.empty()
                               ? reference
                               : reader_.file(reference, source, "its tiles and their collision shapes are");
    const auto [entry, is_new] = sets_.try_emplace(node.raw, Set{node});
    if (is_new && node) {
        read_set(entry->second);
        reader_.link(image_source(node));
        for (const auto& tile : entry->second.entries) reader_.link(image_source(tile.second));
    }
    table[static_cast<std::uint32_t>(reference.whole("firstgid", 1, 1, tile_value_bits))] = &entry->second;
}

void Tilesets::read_set(Set& set) {
    const MarkupRef& node = set.node;
    if (!node["tilewidth"] || (node.file->is_xml && !is_spelling_of(node.raw->key, "tileset")))
        node.fail("this is not a Tiled tileset");
    set.index = static_cast<std::uint32_t>(reader_.level.tilesets.size());
    reader_.level.tilesets.push_back(
        {.name = node.text("name"),
         .holds_shapes = true,
         .offset = {node["tileoffset"].number("x"), node["tileoffset"].number("y")},
         .fits_grid = node.word("tilerendersize") == "grid",
         .keeps_aspect = node.word("fillmode") == "preserve-aspect-fit"});
    if (const std::string alignment = node.word("objectalignment");
        !alignment.empty() && alignment != "unspecified") {
        set.anchor = Vec2{alignment.ends_with("left")    ? 0
                          : alignment.ends_with("right") ? 1
                                                         : 0.5,
                          alignment.starts_with("top")      ? 0
                          : alignment.starts_with("bottom") ? 1
                                                            : 0.5};
    }

    // Before Tiled 1.2, JSON had the tiles under their ids.
    if (const MarkupRef old = node.file->is_xml ? MarkupRef{} : node["tiles"];
        old && old.raw->kind == MarkupNode::Kind::object) {
        for (const MarkupNode& entry : old.raw->children) {
            const double id = parse_number(entry.key).value_or(-1);
            if (id < 0 || id > tile_value_bits)
                MarkupRef{node.file, &entry}.fail(in_quotes(entry.key) + " is not a tile's id");
            if (entry.kind != MarkupNode::Kind::object)
                MarkupRef{node.file, &entry}.fail("expected a tile, but found " + entry.description());
            set.entries[static_cast<std::uint32_t>(id)] = {node.file, &entry};
        }
        return;
    }
    for (const MarkupRef& entry : node.list("tiles", {"tile"}))
        set.entries[static_cast<std::uint32_t>(entry.whole("id", -1, 0, tile_value_bits))] = entry;
}

const Picture* Tilesets::picture_of(const MarkupRef& owner) {
    const std::string clear =
        owner.file->is_xml ? owner["image"].word("trans") : owner.word("transparentcolor");
    return reader_.picture(owner, image_path(owner),
                           parse_colour(clear.starts_with('#') ? clear : '#' + clear));
}

Vec2 Tilesets::sheet_of(const Set& set) {
    const auto [entry, is_new] = sheets_.try_emplace(&set);
    if (!is_new) return entry->second;
    const MarkupRef& node = set.node;
    const Picture* picture = picture_of(node);
    const Vec2 room = image_size(node, picture) + Vec2{1, 1} * (node.size("spacing") - node.size("margin"));
    const auto count = [&](double length, const char* key) {
        return std::max(std::floor(length / std::max(node.size(key) + node.size("spacing"), 1.0)), 0.0);
    };
    const double columns =
        picture == nullptr && node.size("columns") > 0 ? node.size("columns") : count(room.x, "tilewidth");
    entry->second = {std::clamp(columns, 1.0, 1.0 * tile_value_bits), count(room.y, "tileheight")};
    reader_.level.tilesets[set.index].columns = static_cast<std::uint32_t>(entry->second.x);
    return entry->second;
}

bool Tilesets::has_tile(const Set& set, std::uint32_t id) {
    if (reader_.level.tilesets[set.index].tiles.contains(id) || set.entries.contains(id)) return true;
    return set.node["image"] &&
           (id < set.node.size("tilecount", tile_value_bits) || id < sheet_of(set).x * sheet_of(set).y);
}

std::uint32_t Tilesets::tile_for(const Set& set, std::uint32_t id) {
    Level& level = reader_.level;
    std::map<std::uint32_t, std::uint32_t>& known = level.tilesets[set.index].tiles;
    if (const auto found = known.find(id); found != known.end()) return found->second;
    level.tiles.push_back(read_tile(set, id));
    return level.tilesets[set.index].tiles[id] = static_cast<std::uint32_t>(level.tiles.size() - 1);
}

void Tilesets::complete(const Table& table) {
    Level& level = reader_.level;
    // What is wrong with a tile that the map does not use is no concern of the map's.
    const std::size_t warnings = level.warnings.size();
    const std::size_t unread = level.unread.size();
    const auto add_unplaced = [&](const Set& set, std::uint32_t id) {
        try {
            if (level.tiles.size() < max_listed_tiles) tile_for(set, id);
        } catch (const Failure&) {
            return;
        }
    };
    for (auto each = table.begin(); each != table.end(); ++each) {
        const auto& [first, set] = *each;
        if (!set->node) continue;
        if (reader_.options.with_art) {
            const Vec2 sheet = set->node["image"] ? sheet_of(*set) : Vec2{};
            for (std::uint32_t id = 0;
                 id < sheet.x * sheet.y && id < max_listed_tiles && level.tiles.size() < max_listed_tiles;
                 ++id)
                add_unplaced(*set, id);
            for (const auto& entry : set->entries) add_unplaced(*set, entry.first);
        }
        const std::uint32_t end = std::next(each) == table.end() ? tile_value_bits : std::next(each)->first;
        for (const auto& [id, tile] : level.tilesets[set->index].tiles) {
            if (id < end - first) level.tiles[tile].value = first + id;
        }
    }
    level.warnings.resize(warnings);
    level.unread.resize(unread);
}

Level::Tile Tilesets::read_tile(const Set& set, std::uint32_t id) {
    const MarkupRef& node = set.node;
    const MarkupRef entry = set.entries.contains(id) ? set.entries.at(id) : MarkupRef{node.file};
    Level::Tile tile{
        .size = {node.size("tilewidth"), node.size("tileheight")},
        .tileset = node,
        .entry = entry,
        .id = id,
        .key = static_cast<std::uint32_t>(stable_hash(fmt::format("{} {}", node.text("name"), id))),
        .set = set.index};
    if (entry && !image_path(entry).empty()) {
        tile.picture = picture_of(entry);
        const Vec2 whole = image_size(entry, tile.picture);
        tile.corner = {entry.size("x"), entry.size("y")};
        if (whole.x > 0 && whole.y > 0)
            tile.size = {entry.size("width", whole.x), entry.size("height", whole.y)};
    } else {
        tile.picture = picture_of(node);
        const double margin = node.size("margin");
        const Vec2 pitch = tile.size + Vec2{1, 1} * node.size("spacing");
        const double columns = sheet_of(set).x;
        tile.corner = {margin + std::fmod(id, columns) * pitch.x,
                       margin + std::floor(id / columns) * pitch.y};
    }
    if (tile.size.x <= 0 || tile.size.y <= 0) node.fail("the tiles have no size");
    tile.shape_projection = shape_projection_of(node, tile.size.y);

    const MarkupRef group = entry["objectgroup"];
    for (const MarkupRef& object : group.list("objects", {"object"})) {
        const std::optional<Described> described = describe(object);
        if (!described || described->fields.kind >= TiledObject::Kind::text) continue;
        TiledObject fields = described->fields;
        fields.projection = tile.shape_projection;
        tile.shapes.push_back({.node = object,
                               .list = node.file->is_xml ? group.raw : group["objects"].raw,
                               .item = {.shape = fields.shape()},
                               .id = object.text("id"),
                               .fields = fields});
        if (!is_valid(tile.shapes.back().item.shape)) object.fail("this lies beyond the limit of 1e18");
        if (tile.shapes.size() > max_shapes_in_tile)
            object.fail(fmt::format("a tile has more than the limit of {} shapes", max_shapes_in_tile));
    }
    return tile;
}

std::optional<Tilesets::Found> Tilesets::find(const Table& table, std::uint32_t gid, const MarkupRef& where) {
    const auto after = table.upper_bound(gid & tile_value_bits);
    if (after != table.begin()) {
        const auto& [first, set] = *std::prev(after);
        if (!set->node) return std::nullopt;
        if (const std::uint32_t id = (gid & tile_value_bits) - first; has_tile(*set, id))
            return Found{tile_for(*set, id), set};
    }
    if (!std::exchange(has_warned_, true))
        reader_.warn(where, "some tiles are in no tileset, and are left out");
    return std::nullopt;
}

std::optional<Tilesets::Described> Tilesets::read_template(const MarkupRef& root, int depth) {
    if (const auto known = templates_.find(root.raw); known != templates_.end()) return known->second;
    if (!root["object"]) root.fail("this is not a Tiled template");
    std::optional<Described> described = describe(root["object"], depth + 1);
    Table& table = template_tables_[root.raw];
    if (described && root["tileset"]) add(table, root["tileset"]);
    if (described && described->table == nullptr) described->table = &table;
    return templates_[root.raw] = described;
}

std::optional<Tilesets::Described> Tilesets::describe(const MarkupRef& object, int depth) {
    std::optional<Described> described = Described{};
    if (const std::string path = object.text("template"); !path.empty()) {
        if (depth == max_level_nesting)
            object.fail(fmt::format("templates are nested deeper than the limit of {}, or in a circle",
                                    max_level_nesting));
        const MarkupRef root = reader_.file(object, path, "the objects made from it are");
        described = root ? read_template(root, depth) : std::nullopt;
        if (!described) return std::nullopt;
    }
    described->fields.read(object);
    if (std::max(described->fields.name.size(), described->fields.type.size()) > max_name_bytes / 2)
        object.fail(
            fmt::format("the name or class is longer than the limit of {} bytes", max_name_bytes / 2));
    if (object["gid"]) described->table = nullptr;
    return described;
}

}  // namespace graze
