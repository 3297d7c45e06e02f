#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/setup_json.hpp"
#include "levels/cells.hpp"
#include "levels/tiled/tiled_format.hpp"
#include "levels/tiled/tilesets.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

constexpr std::int64_t most_cells_a_side = 1 << 20;
constexpr std::int64_t farthest_cell = 1 << 30;

/// What a layer takes over from its groups.
struct Inherited {
    Vec2 offset;
    double opacity = 1;
    int depth = 0;
};

/// `wanted`, or with `keeps_aspect` the largest size within it that has the proportions of `natural`.
Vec2 fitted_size(Vec2 natural, Vec2 wanted, bool keeps_aspect) {
    return keeps_aspect ? natural * std::min(wanted.x / natural.x, wanted.y / natural.y) : wanted;
}

class MapReader {
public:
    explicit MapReader(LevelReader& reader) : reader_(reader), level_(reader.level), tilesets_(reader) {}

    void read() {
        const MarkupRef map = level_.root();
        if (const std::string orientation = map.word("orientation");
            !orientation.empty() && orientation != "orthogonal") {
            map["orientation"].fail(fmt::format("the map is {}; Graze opens only orthogonal maps",
                                                printable(orientation.substr(0, 40))));
        }
        grid_ = {static_cast<double>(map.whole("tilewidth", -1, 1, most_cells_a_side)),
                 static_cast<double>(map.whole("tileheight", -1, 1, most_cells_a_side))};
        level_.grid = grid_.x;
        if (!map.file->is_xml && !map["layers"]) map.fail("the map has no \"layers\"");
        for (const MarkupRef& reference : map.list("tilesets", {"tileset"})) tilesets_.add(table_, reference);
        read_layers(map, {});
    }

private:
    void read_layers(const MarkupRef& parent, const Inherited& above) {
        if (above.depth > max_level_nesting)
            parent.fail(fmt::format("groups are nested deeper than the limit of {}", max_level_nesting));
        for (const MarkupRef& layer :
             parent.list("layers", {"layer", "objectgroup", "imagelayer", "group"})) {
            const std::string type = layer.file->is_xml ? folded(layer.raw->key) : layer.word("type");
            // Collision layers are often hidden in Tiled, so hiding touches only the art.
            const Inherited own{
                above.offset + Vec2{layer.number("offsetx"), layer.number("offsety")},
                layer.flag("visible", true) ? above.opacity * std::clamp(layer.number("opacity", 1), 0.0, 1.0)
                                            : 0,
                above.depth + 1};
            if (type == "group") {
                read_layers(layer, own);
            } else if (type == "objectgroup") {
                read_objects(layer, own);
            } else if (type == "imagelayer") {
                read_image(layer, own);
            } else if (type == "layer" || type == "tilelayer") {
                read_tile_layer(layer, own);
            } else {
                reader_.warn(layer, fmt::format("layers of the type {} are left out", in_quotes(type)));
            }
        }
    }

    void read_image(const MarkupRef& layer, const Inherited& own) {
        const Picture* picture =
            reader_.picture(layer, layer.file->is_xml ? layer["image"].text("source") : layer.text("image"));
        if (picture == nullptr) return;
        reader_.place_art(layer, picture, {{}, {1.0 * picture->width, 1.0 * picture->height}},
                          Transform::shift(own.offset + Vec2{layer.number("x"), layer.number("y")}),
                          own.opacity);
    }

    void read_tile_layer(const MarkupRef& layer, const Inherited& own) {
        const bool is_xml = layer.file->is_xml;
        const MarkupRef holder = is_xml ? layer["data"] : layer;
        const std::vector<MarkupRef> chunks = holder.list("chunks", {"chunk"});
        for (const MarkupRef& chunk : chunks)
            read_chunk(chunk, is_xml ? chunk : chunk["data"], holder, layer, own);
        if (!chunks.empty()) return;
        // An infinite map's layer may be empty, and some exporters give it plain cells.
        const MarkupRef data = layer["data"];
        const bool has_cells =
            data && (!trimmed(data.raw->text).empty() || (is_xml && !data.list({}, {"tile"}).empty()));
        if (has_cells || !level_.root().flag("infinite", false)) read_chunk(layer, data, holder, layer, own);
    }

    void read_chunk(const MarkupRef& area, const MarkupRef& data, const MarkupRef& encoding,
                    const MarkupRef& layer, const Inherited& own) {
        if (!data) area.fail("the layer has no \"data\"");
        const std::int64_t width = area.whole("width", -1, 0, most_cells_a_side);
        const std::int64_t height = area.whole("height", -1, 0, most_cells_a_side);
        const std::int64_t left = area.whole("x", 0, -farthest_cell, farthest_cell);
        const std::int64_t top = area.whole("y", 0, -farthest_cell, farthest_cell);
        reader_.count_cells(area, static_cast<std::size_t>(width * height));
        const std::vector<std::uint32_t> gids =
            read_cells(data, encoding, static_cast<std::size_t>(width * height));
        const std::uint32_t layer_index = reader_.layer(layer, layer.text("name"));

        for (std::int64_t index = 0; index < width * height; ++index) {
            const std::uint32_t gid = gids[index];
            const std::optional<Tilesets::Found> found =
                gid == 0 ? std::nullopt : tilesets_.find(table_, gid, data);
            if (!found) continue;
            const auto column = static_cast<std::int32_t>(left + index % width);
            const auto row = static_cast<std::int32_t>(top + index / width);
            const Vec2 tile_size = level_.tiles[found->tile].size;
            const Vec2 natural = flipped_size(tile_size, gid);
            const Vec2 box = found->set->fits_grid ? grid_ : natural;
            const Vec2 size = fitted_size(natural, box, found->set->keeps_aspect);
            const Vec2 shift{found->set->offset.x * size.x / natural.x,
                             found->set->offset.y * size.y / natural.y};
            // A tile sits on the bottom left of its cell.
            const Vec2 corner =
                Vec2{column * grid_.x, (row + 1) * grid_.y - box.y} + (box - size) * 0.5 + shift + own.offset;
            reader_.place(data,
                          {flipped_into(tile_size, gid, size).then(Transform::shift(corner)), found->tile,
                           layer_index, Level::none, column, row, static_cast<float>(own.opacity)});
        }
    }

    void read_objects(const MarkupRef& group, const Inherited& own) {
        const std::uint32_t layer_index = reader_.layer(group, group.text("name"));
        Level::LayerInfo& layer = level_.layers[layer_index];
        if (!layer.object_group)
            layer = {layer.name, parse_colour(group.text("color")), layer.has_bare_tiles, group, own.offset, layer.node};
        const MarkupNode* list = group.file->is_xml ? group.raw : group["objects"].raw;

        for (const MarkupRef& node : group.list("objects", {"object"})) {
            const std::optional<Tilesets::Described> described = tilesets_.describe(node);
            if (!described) continue;
            Level::Object object{
                node, list, {}, std::string(trimmed(node.text("id"))), own.offset, described->fields};
            Item& item = object.item;
            item.origin = {Origin::Kind::object, 0, static_cast<std::uint32_t>(level_.objects.size())};
            if (object.fields.kind != TiledObject::Kind::tile) {
                item.shape = translated(object.fields.shape(), own.offset);
            } else if (!place_tile_object(object, described->table != nullptr ? *described->table : table_,
                                          layer_index, own)) {
                continue;
            }
            const TiledObject& fields = object.fields;
            const std::string_view kind =
                fields.kind == TiledObject::Kind::tile ? "tile" : type_name(item.shape);
            item.name = !fields.name.empty()
                            ? fields.name
                            : fmt::format("{} {}", fields.type.empty() ? kind : fields.type.substr(0, 100),
                                          object.id.empty() ? std::to_string(level_.objects.size() + 1)
                                                            : object.id.substr(0, 20));
            item.name = from_code_points(to_code_points(item.name));
            item.layer = level_.layers[layer_index].name;
            reader_.count_shape(node, item.shape);
            level_.objects.push_back(std::move(object));
        }
    }

    bool place_tile_object(Level::Object& object, const Tilesets::Table& table, std::uint32_t layer,
                           const Inherited& own) {
        TiledObject& fields = object.fields;
        const std::optional<Tilesets::Found> found = tilesets_.find(table, fields.gid, object.node);
        if (!found) return false;
        const Level::Tile& tile = level_.tiles[found->tile];
        const Vec2 natural = flipped_size(tile.size, fields.gid);
        fields.size = {fields.size.x > 0 ? fields.size.x : natural.x,
                       fields.size.y > 0 ? fields.size.y : natural.y};
        if (fields.type.empty())
            fields.type = tile.entry.text("type", tile.entry.text("class")).substr(0, max_name_bytes);

        const Tilesets::Set& set = *found->set;
        const Vec2 size = fitted_size(natural, fields.size, set.keeps_aspect);
        const Vec2 corner = (fields.size - size) * 0.5 +
                            Vec2{set.offset.x * size.x / natural.x - set.anchor.x * fields.size.x,
                                 set.offset.y * size.y / natural.y - set.anchor.y * fields.size.y};
        const Transform to_scene = Transform::shift(corner)
                                       .then(Transform::turning(fields.rotation))
                                       .then(Transform::shift(fields.place + own.offset));
        object.item.shape = transformed(Rect{0, 0, size.x, size.y}, to_scene);
        object.placement = static_cast<std::uint32_t>(level_.placements.size());
        reader_.place(object.node,
                      {.transform = flipped_into(tile.size, fields.gid, size).then(to_scene),
                       .tile = found->tile,
                       .layer = layer,
                       .object = object.item.origin.index,
                       .opacity = static_cast<float>(object.node.flag("visible", true) ? own.opacity : 0)});
        return true;
    }

    LevelReader& reader_;
    Level& level_;
    Tilesets tilesets_;
    Tilesets::Table table_;
    Vec2 grid_;
};

}  // namespace

void read_tiled_map(LevelReader& reader) { MapReader(reader).read(); }

}  // namespace graze
