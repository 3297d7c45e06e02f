#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/setup_json.hpp"
#include "formats/shape_json.hpp"
#include "levels/cells.hpp"
#include "levels/level_art.hpp"
#include "levels/tiled/tile_placing.hpp"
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
    std::uint32_t tint = 0xFFFFFF;
};

/// From #rrggbb or #aarrggbb.
std::optional<std::uint32_t> rgb_of(const std::string& text) {
    return text.size() < 7 ? std::nullopt : parse_colour("#" + text.substr(text.size() - 6));
}

/// Adds a layer's "tintcolor" to that of its groups.
void add_tint(const MarkupRef& layer, Inherited& own) {
    const std::string text = layer.word("tintcolor");
    const std::optional<std::uint32_t> colour = rgb_of(text);
    if (!colour) return;
    if (text.size() == 9) own.opacity *= parse_colour("#0000" + text.substr(1, 2)).value_or(255) / 255.0;
    std::uint32_t product = 0;
    for (const int shift : {0, 8, 16})
        product |= (own.tint >> shift & 255) * (*colour >> shift & 255) / 255 << shift;
    own.tint = product;
}

class MapReader {
public:
    explicit MapReader(LevelReader& reader) : reader_(reader), level_(reader.level), tilesets_(reader) {}

    void read() {
        const MarkupRef map = level_.root();
        level_.projection = projection_of(map);
        level_.grid = level_.projection->cell_size.x;
        level_.background = rgb_of(map.word("backgroundcolor"));
        level_.turns_tiles = map.word("orientation") == "hexagonal";
        if (const std::string order = map.word("renderorder"); level_.projection->is_orthogonal())
            level_.draw_direction = {order.starts_with("left") ? -1.0 : 1.0,
                                     order.ends_with("up") ? -1.0 : 1.0};
        if (!map.file->is_xml && !map["layers"]) map.fail("the map has no \"layers\"");
        for (const MarkupRef& reference : map.list("tilesets", {"tileset"})) tilesets_.add(table_, reference);
        read_layers(map, {});
        tilesets_.complete(table_);
        if (!extent_ || !map.flag("infinite", false)) {
            const auto side = [&](const char* key) {
                return static_cast<std::int32_t>(std::clamp(map.number(key), 1.0, 1e9));
            };
            include_cells({{}, {}, side("width"), side("height")});
        }
        level_.extent = extent_.value_or(Bounds{});
    }

private:
    void include_cells(const CellLayer::Block& block) {
        // Where rows are staggered, the outermost may be the second.
        for (const std::int32_t column :
             {0, std::min(1, block.width - 1), std::max(0, block.width - 2), block.width - 1}) {
            for (const std::int32_t row :
                 {0, std::min(1, block.height - 1), std::max(0, block.height - 2), block.height - 1}) {
                const Vec2 corner =
                    level_.projection->box_corner({block.first.column + column, block.first.row + row});
                const Bounds box{corner, corner + level_.projection->cell_size};
                extent_ = united(extent_.value_or(box), box);
            }
        }
    }

    void read_layers(const MarkupRef& parent, const Inherited& above) {
        if (above.depth > max_level_nesting)
            parent.fail(fmt::format("groups are nested deeper than the limit of {}", max_level_nesting));
        for (const MarkupRef& layer :
             parent.list("layers", {"layer", "objectgroup", "imagelayer", "group"})) {
            const std::string type = layer.file->is_xml ? folded(layer.raw->key) : layer.word("type");
            // Collision layers are often hidden in Tiled, so hiding touches only the art.
            Inherited own{above.offset + Vec2{layer.number("offsetx"), layer.number("offsety")},
                          layer.flag("visible", true)
                              ? above.opacity * std::clamp(layer.number("opacity", 1), 0.0, 1.0)
                              : 0,
                          above.depth + 1, above.tint};
            add_tint(layer, own);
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
        const Picture* picture = tilesets_.picture_of(layer);
        if (picture == nullptr) return;
        Level::Placement* art = reader_.place_art(
            layer, picture, {{}, {1.0 * picture->width, 1.0 * picture->height}},
            Transform::shift(own.offset + Vec2{layer.number("x"), layer.number("y")}), own.opacity);
        if (art == nullptr) return;
        art->is_backdrop = true;
        art->repeats_x = layer.flag("repeatx", false);
        art->repeats_y = layer.flag("repeaty", false);
        art->tint = own.tint;
    }

    void read_tile_layer(const MarkupRef& layer, const Inherited& own) {
        const bool is_xml = layer.file->is_xml;
        const MarkupRef holder = is_xml ? layer["data"] : layer;
        CellLayer cells{.name = layer.text("name"),
                        .node = layer,
                        .projection = level_.projection,
                        .offset = own.offset,
                        .opacity = static_cast<float>(own.opacity),
                        .tint = own.tint,
                        .begin = static_cast<std::uint32_t>(level_.placements.size()),
                        .layer = reader_.layer(layer, layer.text("name"))};
        const std::vector<MarkupRef> chunks = holder.list("chunks", {"chunk"});
        for (const MarkupRef& chunk : chunks)
            read_chunk(chunk, is_xml ? chunk : chunk["data"], holder, cells);
        // An infinite map's layer may be empty, and some exporters give it plain cells.
        const MarkupRef data = layer["data"];
        const bool has_cells =
            chunks.empty() && data &&
            (!trimmed(data.raw->text).empty() || (is_xml && !data.list({}, {"tile"}).empty()));
        const bool is_infinite = !chunks.empty() || level_.root().flag("infinite", false);
        if (has_cells || !is_infinite) read_chunk(layer, data, holder, cells);
        cells.is_infinite = is_infinite && !has_cells && holder;
        cells.end = static_cast<std::uint32_t>(level_.placements.size());
        reader_.sort_art(cells.begin, [this](const Level::Placement& a, const Level::Placement& b) {
            return is_drawn_before(level_, {a.column, a.row}, {b.column, b.row});
        });
        level_.cell_layers.push_back(std::move(cells));
    }

    void read_chunk(const MarkupRef& area, const MarkupRef& data, const MarkupRef& encoding,
                    CellLayer& layer) {
        if (!data) area.fail("the layer has no \"data\"");
        const auto whole = [&](const char* key, std::int64_t fallback, std::int64_t least,
                               std::int64_t most) {
            return static_cast<std::int32_t>(area.whole(key, fallback, least, most));
        };
        CellLayer::Block block{
            data,
            {whole("x", 0, -farthest_cell, farthest_cell), whole("y", 0, -farthest_cell, farthest_cell)},
            whole("width", -1, 0, most_cells_a_side),
            whole("height", -1, 0, most_cells_a_side)};
        const std::size_t count = static_cast<std::size_t>(block.width) * block.height;
        reader_.count_cells(area, count);
        block.values = read_cells(data, encoding, count);
        for (std::int32_t index = 0; index < static_cast<std::int32_t>(count); ++index) {
            const std::uint32_t gid = block.values[index];
            const std::optional<Tilesets::Found> found =
                gid == 0 ? std::nullopt : tilesets_.find(table_, gid, data);
            if (!found) continue;
            const Cell cell{block.first.column + index % block.width, block.first.row + index / block.width};
            reader_.place(
                data, {.transform = tiled_tile_in_cell(level_, layer, cell, level_.tiles[found->tile], gid),
                       .tile = found->tile,
                       .layer = layer.layer,
                       .column = cell.column,
                       .row = cell.row,
                       .opacity = layer.opacity,
                       .tint = layer.tint});
        }
        if (count > 0) include_cells(block);
        layer.blocks.push_back(std::move(block));
    }

    void read_objects(const MarkupRef& group, const Inherited& own) {
        const std::uint32_t layer_index = reader_.layer(group, group.text("name"));
        Level::LayerInfo& layer = level_.layers[layer_index];
        if (!layer.object_group)
            layer = {layer.name, parse_colour(group.text("color")), layer.has_bare_tiles, group, own.offset,
                     layer.node};
        const MarkupNode* list = group.file->is_xml ? group.raw : group["objects"].raw;
        const std::size_t first_placement = level_.placements.size();

        for (const MarkupRef& node : group.list("objects", {"object"})) {
            const std::optional<Tilesets::Described> described = tilesets_.describe(node);
            if (!described) continue;
            Level::Object object{
                node, list, {}, std::string(trimmed(node.text("id"))), own.offset, described->fields};
            object.fields.projection = level_.projection->object_transform();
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
        if (group.word("draworder") == "index") return;
        const auto height = [this](const Level::Placement& each) {
            const TiledObject& fields = level_.objects[each.object].fields;
            return fields.projection(fields.place).y;
        };
        reader_.sort_art(first_placement, [&](const Level::Placement& a, const Level::Placement& b) {
            return height(a) < height(b);
        });
    }

    bool place_tile_object(Level::Object& object, const Tilesets::Table& table, std::uint32_t layer,
                           const Inherited& own) {
        TiledObject& fields = object.fields;
        const std::optional<Tilesets::Found> found = tilesets_.find(table, fields.gid, object.node);
        if (!found) return false;
        const Level::Tile& tile = level_.tiles[found->tile];
        fields.size = {fields.size.x > 0 ? fields.size.x : tile.size.x,
                       fields.size.y > 0 ? fields.size.y : tile.size.y};
        if (fields.type.empty())
            fields.type = tile.entry.text("type", tile.entry.text("class")).substr(0, max_name_bytes);

        const Vec2 anchor = found->set->anchor.value_or(Vec2{fields.projection == Transform() ? 0 : 0.5, 1});
        const Transform to_scene = Transform::shift({-anchor.x * fields.size.x, -anchor.y * fields.size.y})
                                       .then(Transform::turning(fields.rotation))
                                       .then(Transform::shift(fields.projection(fields.place) + own.offset));
        object.item.shape = transformed(art_box(level_.tilesets[tile.set], tile.size, fields.size), to_scene);
        object.has_art = true;
        object.placement = static_cast<std::uint32_t>(level_.placements.size());
        reader_.place(object.node,
                      {.transform = tile_in_box(level_, tile, fields.gid, fields.size).then(to_scene),
                       .tile = found->tile,
                       .layer = layer,
                       .object = object.item.origin.index,
                       .opacity = static_cast<float>(object.node.flag("visible", true) ? own.opacity : 0),
                       .carrier = object.item.origin.index,
                       .tint = own.tint});
        return true;
    }

    LevelReader& reader_;
    Level& level_;
    Tilesets tilesets_;
    Tilesets::Table table_;
    std::optional<Bounds> extent_;
};

}  // namespace

void read_tiled_map(LevelReader& reader) { MapReader(reader).read(); }

}  // namespace graze
