#include "levels/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr std::uint32_t horizontal_flip = 0x80000000;
constexpr std::uint32_t vertical_flip = 0x40000000;
constexpr std::uint32_t diagonal_flip = 0x20000000;
constexpr std::uint32_t gid_bits = 0x0FFFFFFF;
constexpr std::size_t most_shapes_in_tile = 1000;

MarkupRef image_source(const MarkupRef& owner) {
    return owner.file->is_xml ? owner["image"]["source"] : owner["image"];
}

std::string image_path(const MarkupRef& owner) {
    return owner.file->is_xml ? owner["image"].text("source") : owner.text("image");
}

Vec2 image_size(const MarkupRef& owner, const Picture* picture) {
    const Vec2 stated = owner.file->is_xml ? Vec2{owner["image"].size("width"), owner["image"].size("height")}
                                           : Vec2{owner.size("imagewidth"), owner.size("imageheight")};
    return picture == nullptr || (stated.x > 0 && stated.y > 0)
               ? stated
               : Vec2{1.0 * picture->width, 1.0 * picture->height};
}

}  // namespace

Vec2 flipped_size(Vec2 size, std::uint32_t gid) {
    return (gid & diagonal_flip) != 0 ? Vec2{size.y, size.x} : size;
}

Transform flipped_into(Vec2 tile_size, std::uint32_t gid, Vec2 size) {
    Transform transform;
    if ((gid & diagonal_flip) != 0) std::swap(transform.x_axis, transform.y_axis);
    const Vec2 turned = flipped_size(tile_size, gid);
    if ((gid & horizontal_flip) != 0) transform = transform.then(Transform::mirror(Axis::x, turned * 0.5));
    if ((gid & vertical_flip) != 0) transform = transform.then(Transform::mirror(Axis::y, turned * 0.5));
    return transform.then(Transform::scaling({size.x / turned.x, size.y / turned.y}));
}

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
    table[static_cast<std::uint32_t>(reference.whole("firstgid", 1, 1, gid_bits))] = &entry->second;
}

void Tilesets::read_set(Set& set) {
    const MarkupRef& node = set.node;
    if (!node["tilewidth"] || (node.file->is_xml && !is_spelling_of(node.raw->key, "tileset")))
        node.fail("this is not a Tiled tileset");
    set.offset = {node["tileoffset"].number("x"), node["tileoffset"].number("y")};
    if (const std::string alignment = node.word("objectalignment");
        !alignment.empty() && alignment != "unspecified") {
        set.anchor = {alignment.ends_with("left")    ? 0
                      : alignment.ends_with("right") ? 1
                                                     : 0.5,
                      alignment.starts_with("top")      ? 0
                      : alignment.starts_with("bottom") ? 1
                                                        : 0.5};
    }
    set.count = node["image"] ? node.size("tilecount", gid_bits) : 0;
    set.fits_grid = node.word("tilerendersize") == "grid";
    set.keeps_aspect = node.word("fillmode") == "preserve-aspect-fit";

    // Before Tiled 1.2, JSON had the tiles under their ids.
    if (const MarkupRef old = node.file->is_xml ? MarkupRef{} : node["tiles"];
        old && old.raw->kind == MarkupNode::Kind::object) {
        for (const MarkupNode& entry : old.raw->children) {
            const double id = parse_number(entry.key).value_or(-1);
            if (id < 0 || id > gid_bits)
                MarkupRef{node.file, &entry}.fail(in_quotes(entry.key) + " is not a tile's id");
            if (entry.kind != MarkupNode::Kind::object)
                MarkupRef{node.file, &entry}.fail("expected a tile, but found " + entry.description());
            set.entries[static_cast<std::uint32_t>(id)] = {node.file, &entry};
        }
        return;
    }
    for (const MarkupRef& entry : node.list("tiles", {"tile"}))
        set.entries[static_cast<std::uint32_t>(entry.whole("id", -1, 0, gid_bits))] = entry;
}

Level::Tile Tilesets::read_tile(const Set& set, std::uint32_t id) {
    const MarkupRef& node = set.node;
    const MarkupRef entry = set.entries.contains(id) ? set.entries.at(id) : MarkupRef{node.file};
    Level::Tile tile{
        .size = {node.size("tilewidth"), node.size("tileheight")},
        .tileset = node,
        .entry = entry,
        .id = id,
        .key = static_cast<std::uint32_t>(stable_hash(fmt::format("{} {}", node.text("name"), id)))};
    if (entry && !image_path(entry).empty()) {
        tile.picture = reader_.picture(entry, image_path(entry));
        const Vec2 whole = image_size(entry, tile.picture);
        tile.corner = {entry.size("x"), entry.size("y")};
        if (whole.x > 0 && whole.y > 0)
            tile.size = {entry.size("width", whole.x), entry.size("height", whole.y)};
    } else {
        tile.picture = reader_.picture(node, image_path(node));
        const double margin = node.size("margin");
        const Vec2 pitch = tile.size + Vec2{1, 1} * node.size("spacing");
        double columns = node.size("columns");
        if (columns == 0)
            columns = std::floor((image_size(node, tile.picture).x - margin - tile.size.x) /
                                 std::max(pitch.x, 1.0)) +
                      1;
        columns = std::max(columns, 1.0);
        tile.corner = {margin + std::fmod(id, columns) * pitch.x,
                       margin + std::floor(id / columns) * pitch.y};
    }
    if (tile.size.x <= 0 || tile.size.y <= 0) node.fail("the tiles have no size");

    const MarkupRef group = entry["objectgroup"];
    for (const MarkupRef& object : group.list("objects", {"object"})) {
        const std::optional<Described> described = describe(object);
        if (!described || described->fields.kind >= TiledObject::Kind::text) continue;
        const TiledObject& fields = described->fields;
        tile.shapes.push_back({.node = object,
                               .list = node.file->is_xml ? group.raw : group["objects"].raw,
                               .item = {.shape = fields.shape()},
                               .id = object.text("id"),
                               .fields = fields});
        if (!is_valid(tile.shapes.back().item.shape)) object.fail("this lies beyond the limit of 1e18");
        if (tile.shapes.size() > most_shapes_in_tile)
            object.fail(fmt::format("a tile has more than the limit of {} shapes", most_shapes_in_tile));
    }
    return tile;
}

std::optional<Tilesets::Found> Tilesets::find(const Table& table, std::uint32_t gid, const MarkupRef& where) {
    const auto after = table.upper_bound(gid & gid_bits);
    if (after != table.begin()) {
        const auto& [first, set] = *std::prev(after);
        if (!set->node) return std::nullopt;
        if (const std::uint32_t id = (gid & gid_bits) - first; id < set->count || set->entries.contains(id)) {
            const auto [known, is_new] = set->tiles.try_emplace(id, reader_.level.tiles.size());
            if (is_new) reader_.level.tiles.push_back(read_tile(*set, id));
            return Found{known->second, set};
        }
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
