#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/setup_json.hpp"
#include "formats/shape_json.hpp"
#include "levels/cells.hpp"
#include "levels/ldtk/entity_art.hpp"
#include "levels/ldtk/ldtk_format.hpp"
#include "levels/level_reader.hpp"

namespace graze {
namespace {

constexpr std::int64_t largest_grid = 1 << 20;

class ProjectReader {
public:
    explicit ProjectReader(LevelReader& reader)
        : reader_(reader), level_(reader.level), project_(level_.root()) {
        for (const MarkupRef& each : project_["defs"]["tilesets"].items())
            tilesets_[each.number("uid")] = each;
        for (const MarkupRef& each : project_["defs"]["layers"].items())
            layer_definitions_[each.number("uid")] = each;
        for (const MarkupRef& each : project_["defs"]["entities"].items())
            entity_definitions_[each.number("uid")] = each;
    }

    void read(const std::string& wanted) {
        MarkupRef level = choose(wanted);
        if (const std::string path = level.text("externalRelPath");
            !level["layerInstances"] && !path.empty()) {
            level = reader_.file(level, path, "all that is in the level is");
        }
        if (level && !level["layerInstances"])
            reader_.warn(level, "the level has no \"layerInstances\", so it is empty");
        level_.grid = project_.size("defaultGridSize", 16);
        level_.projection = orthogonal_projection(Vec2{1, 1} * std::max(level_.grid, 1.0));
        level_.extent = {{}, {level.size("pxWid"), level.size("pxHei")}};
        level_.background = parse_colour(level.text("__bgColor"));
        read_background(level);
        // The first layer is the top one.
        const std::vector<MarkupRef> layers = level["layerInstances"].items();
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) read_layer(*layer);
    }

private:
    bool has_entity(MarkupRef level, const std::string& iid) {
        level.file->forget_levels();
        const std::optional<MarkupFile> external =
            level["layerInstances"] ? std::nullopt : reader_.peek(level, level.text("externalRelPath"));
        if (external) level = {&*external, &external->root};
        return std::ranges::any_of(level["layerInstances"].items(), [&](const MarkupRef& layer) {
            return std::ranges::any_of(layer["entityInstances"].items(),
                                       [&](const MarkupRef& entity) { return entity.word("iid") == iid; });
        });
    }

    MarkupRef choose(const std::string& wanted) {
        std::vector<MarkupRef> levels = project_["levels"].items();
        for (const MarkupRef& level : levels) level_.level_names.push_back(level.text("identifier"));
        const std::vector<MarkupRef> worlds = project_["worlds"].items();
        for (const MarkupRef& world : worlds) {
            for (const MarkupRef& level : world["levels"].items()) {
                levels.push_back(level);
                level_.level_names.push_back((worlds.size() > 1 ? world.text("identifier") + "/" : "") +
                                             level.text("identifier"));
            }
        }
        for (const MarkupRef& level : levels) {
            for (const char* key : {"externalRelPath", "bgRelPath"}) reader_.link(level[key]);
        }
        for (const auto& tileset : tilesets_) reader_.link(tileset.second["relPath"]);
        if (levels.empty()) project_.fail("the project has no levels");

        const std::vector<std::string>& names = level_.level_names;
        auto place = wanted.empty()
                         ? reader_.options.level_index
                         : static_cast<std::size_t>(std::ranges::find(names, wanted) - names.begin());
        if (const std::string iid = folded(trimmed(reader_.options.entity)); wanted.empty() && !iid.empty()) {
            const auto holder =
                std::ranges::find_if(levels, [&](const MarkupRef& level) { return has_entity(level, iid); });
            if (holder != levels.end()) place = static_cast<std::size_t>(holder - levels.begin());
        }
        const bool is_known = place < levels.size();
        const std::string loose = folded(trimmed(wanted));
        for (std::size_t index = 0; index < levels.size() && !is_known; ++index) {
            if (folded(names[index]) != loose && levels[index].word("identifier") != loose &&
                levels[index].word("iid") != loose)
                continue;
            if (place < levels.size())
                levels[index].fail(fmt::format("{} could be the level {} or {}; choose one",
                                               in_quotes(wanted), in_quotes(names[place]),
                                               in_quotes(names[index])));
            place = index;
        }
        if (place == levels.size()) {
            std::vector<std::string> listed;
            for (std::size_t index = 0; index < std::min<std::size_t>(names.size(), 12); ++index)
                listed.push_back(in_quotes(names[index]));
            throw Failure({level_.path(), 0, 0,
                           fmt::format("no level is named {}; it has {}{}", in_quotes(wanted),
                                       fmt::join(listed, ", "), names.size() > listed.size() ? ", …" : "")});
        }
        level_.level_name = names[place];
        return levels[place];
    }

    /// Paths count from the project, also in a level's own file.
    const Picture* tileset_picture(const MarkupRef& uid) {
        const auto found = uid ? tilesets_.find(uid.number()) : tilesets_.end();
        return found == tilesets_.end() ? nullptr
                                        : reader_.picture(found->second, found->second.text("relPath"));
    }

    void read_background(const MarkupRef& level) {
        const MarkupRef placing = level["__bgPos"];
        const std::vector<MarkupRef> crop = placing["cropRect"].items();
        if (crop.size() != 4) return;
        const Vec2 corner{crop[0].number(), crop[1].number()};
        Level::Placement* art =
            reader_.place_art(placing, reader_.picture(project_, level.text("bgRelPath")),
                              {corner, corner + Vec2{std::abs(crop[2].number()), std::abs(crop[3].number())}},
                              Transform::scaling(placing.pair("scale", {1, 1}))
                                  .then(Transform::shift(placing.pair("topLeftPx"))),
                              1);
        if (art != nullptr) art->is_backdrop = true;
    }

    void read_layer(const MarkupRef& layer) {
        const Vec2 offset{layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")};
        const auto grid = static_cast<double>(layer.whole("__gridSize", -1, 1, largest_grid));
        const double opacity =
            layer.flag("visible", true) ? std::clamp(layer.number("__opacity", 1), 0.0, 1.0) : 0;
        CellLayer cells{.name = layer.text("__identifier"),
                        .node = layer,
                        .projection = orthogonal_projection({grid, grid}),
                        .offset = offset,
                        .opacity = static_cast<float>(opacity)};
        if (layer.word("__type") == "intgrid") read_cells_of(layer, cells);
        read_tiles(layer, "autoLayerTiles", cells);
        if (layer.word("__type") == "tiles" && layer["gridTiles"] && layer["__cWid"] && layer["__cHei"]) {
            cells.blocks.push_back(empty_block(layer));
            cells.blocks[0].values.resize(static_cast<std::size_t>(cells.blocks[0].width) *
                                          cells.blocks[0].height);
            cells.begin = static_cast<std::uint32_t>(level_.placements.size());
            cells.layer = reader_.layer(layer, cells.name);
            cells.tileset = list_tileset(layer);
        }
        read_tiles(layer, "gridTiles", cells);
        if (!cells.is_int_grid) cells.end = static_cast<std::uint32_t>(level_.placements.size());
        if (!cells.blocks.empty()) level_.cell_layers.push_back(std::move(cells));
        const MarkupRef entities = layer["entityInstances"];
        for (const MarkupRef& entity : entities.items())
            read_entity(entity, entities, layer, offset, opacity);
    }

    CellLayer::Block empty_block(const MarkupRef& layer) {
        const auto side = [&](const char* key) {
            return static_cast<std::int32_t>(layer.whole(key, -1, 0, largest_grid));
        };
        CellLayer::Block block{{}, {}, side("__cWid"), side("__cHei")};
        reader_.count_cells(layer, static_cast<std::size_t>(block.width) * block.height);
        return block;
    }

    void read_cells_of(const MarkupRef& layer, CellLayer& cells) {
        CellLayer::Block block = empty_block(layer);
        block.data = layer["intGridCsv"];
        if (!block.data)
            return reader_.warn(
                layer, "an IntGrid layer from before LDtk 0.8 is left out; save the project again in LDtk");
        block.values =
            read_cells(block.data, {layer.file}, static_cast<std::size_t>(block.width) * block.height);

        std::map<std::uint32_t, std::uint32_t> layer_of_value;
        const auto layer_for = [&](std::uint32_t value) {
            const auto [entry, is_new] = layer_of_value.try_emplace(value);
            if (is_new) entry->second = value_layer(layer, value, cells.offset);
            return entry->second;
        };
        const double grid = cells.projection->cell_size.x;
        cells.begin = static_cast<std::uint32_t>(level_.cells.size());
        for (std::int32_t index = 0; index < std::ssize(block.values); ++index) {
            if (block.values[index] == 0) continue;
            const Vec2 corner =
                cells.projection->box_corner({index % block.width, index / block.width}) + cells.offset;
            const Rect cell{corner.x, corner.y, grid, grid};
            reader_.count_shape(block.data, cell);
            level_.cells.emplace_back(cell, layer_for(block.values[index]));
        }
        cells.end = static_cast<std::uint32_t>(level_.cells.size());
        const MarkupRef definition = layer_definitions_[layer.number("layerDefUid")];
        for (const MarkupRef& each :
             reader_.options.with_art ? definition["intGridValues"].items() : std::vector<MarkupRef>()) {
            if (each.number("value") >= 1 && each.number("value") <= tile_value_bits)
                layer_for(static_cast<std::uint32_t>(each.number("value")));
        }
        for (const auto& [value, index] : layer_of_value) cells.values.push_back({value, index});
        cells.is_int_grid = true;
        cells.has_auto_tiles =
            !definition["autoRuleGroups"].items().empty() || !layer["autoLayerTiles"].items().empty() ||
            std::ranges::any_of(layer_definitions_, [&](const auto& each) {
                return each.second.number("autoSourceLayerDefUid", -1) == layer.number("layerDefUid");
            });
        cells.blocks.push_back(std::move(block));
    }

    /// Each value is a layer, so that each can be made solid or not.
    std::uint32_t value_layer(const MarkupRef& layer, std::uint32_t value, Vec2 offset) {
        MarkupRef definition;
        for (const MarkupRef& each :
             layer_definitions_[layer.number("layerDefUid")]["intGridValues"].items()) {
            if (each.number("value") == value) definition = each;
        }
        const std::string name = definition.text("identifier");
        const std::uint32_t index =
            reader_.layer(layer, fmt::format("{}: {}", layer.text("__identifier"),
                                             name.empty() ? fmt::format("value {}", value) : name));
        level_.layers[index].colour = parse_colour(definition.text("color"));
        level_.layers[index].offset = offset;
        return index;
    }

    MarkupRef tileset_of(const MarkupRef& layer) const {
        const auto found = tilesets_.find(layer.number("__tilesetDefUid", -1));
        return found == tilesets_.end() ? MarkupRef{} : found->second;
    }

    std::uint32_t tile_at(const MarkupRef& tileset, const Picture* picture, Vec2 corner, double size) {
        const auto [entry, is_new] =
            tiles_.try_emplace({tileset.raw, corner.x, corner.y, size}, level_.tiles.size());
        if (is_new)
            level_.tiles.push_back(
                {.picture = picture, .corner = corner, .size = {size, size}, .key = entry->second});
        return entry->second;
    }

    /// Says that `Level::tiles[tile]` is tile `id` of a tileset, so that it can be painted.
    void enlist(std::uint32_t tile, std::uint32_t set, std::uint32_t id) {
        level_.tiles[tile].set = set;
        level_.tiles[tile].id = id;
        level_.tiles[tile].value = id + 1;
        level_.tilesets[set].tiles[id] = tile;
    }

    std::uint32_t list_tileset(const MarkupRef& layer) {
        const MarkupRef tileset = tileset_of(layer);
        const auto [entry, is_new] = listed_.try_emplace(tileset.raw, level_.tilesets.size());
        if (!is_new) return entry->second;
        const auto columns = static_cast<std::uint32_t>(tileset.whole("__cWid", 0, 0, largest_grid));
        level_.tilesets.push_back({tileset.text("identifier"), columns});
        const double size = tileset.size("tileGridSize", 16);
        const double count = reader_.options.with_art && size > 0 ? columns * tileset.size("__cHei") : 0;
        for (std::uint32_t id = 0; id < count && level_.tiles.size() < max_listed_tiles; ++id) {
            const std::uint32_t row = id / columns;
            const Vec2 corner = Vec2{1.0 * (id % columns), 1.0 * row} * (size + tileset.size("spacing")) +
                                Vec2{1, 1} * tileset.size("padding");
            enlist(tile_at(tileset, tileset_picture(layer["__tilesetDefUid"]), corner, size), entry->second,
                   id);
        }
        return entry->second;
    }

    void read_tiles(const MarkupRef& layer, std::string_view key, CellLayer& cells) {
        const Picture* picture = tileset_picture(layer["__tilesetDefUid"]);
        const MarkupRef tileset = tileset_of(layer);
        const double grid = cells.projection->cell_size.x;
        const double size =
            tileset ? static_cast<double>(tileset.whole("tileGridSize", 16, 1, largest_grid)) : grid;
        const Vec2 shift =
            cells.offset + pivot_shift(layer_definitions_[layer.number("layerDefUid")], grid, size);
        // Several rule tiles may lie on one cell, and an IntGrid has its own boxes.
        const bool is_art_only = key == "autoLayerTiles";
        for (const MarkupRef& tile : layer[key].items()) {
            const auto flips = static_cast<std::uint32_t>(tile.whole("f", 0, 0, 3));
            const std::uint32_t index = tile_at(tileset, picture, tile.pair("src"), size);
            const Cell cell = cells.projection->cell_at(tile.pair("px"));
            reader_.place(
                tile,
                {ldtk_flips(flips, size).then(Transform::shift(tile.pair("px") + shift)), index,
                 is_art_only ? 0 : reader_.layer(layer, cells.name), Level::none, cell.column, cell.row,
                 static_cast<float>(cells.opacity * std::clamp(tile.number("a", 1), 0.0, 1.0)), is_art_only});
            if (is_art_only || !cells.tileset) continue;
            const auto id =
                static_cast<std::uint32_t>(std::clamp(tile.number("t"), 0.0, tile_value_bits - 1.0));
            enlist(index, *cells.tileset, id);
            if (const std::optional<std::size_t> place = cells.blocks[0].place_of(cell))
                cells.blocks[0].values[*place] = (id + 1) | flips << ldtk_flip_shift;
        }
    }

    void read_entity(const MarkupRef& entity, const MarkupRef& list, const MarkupRef& layer, Vec2 offset,
                     double opacity) {
        if (!entity["px"]) entity.fail("the entity has no \"px\"");
        const Vec2 size{entity.size("width"), entity.size("height")};
        const Vec2 pivot = entity.pair("__pivot");
        const Vec2 corner = entity.pair("px") - Vec2{pivot.x * size.x, pivot.y * size.y} + offset;
        const std::string name = entity.text("__identifier");
        if (name.size() > max_name_bytes)
            entity.fail(fmt::format("the name is longer than the limit of {} bytes", max_name_bytes));
        const std::string layer_name = level_.layers[reader_.layer(layer, layer.text("__identifier"))].name;
        const Item item{
            .shape = Rect{corner.x, corner.y, size.x, size.y},
            .name = name,
            .layer = layer_name,
            .origin = {Origin::Kind::object, 0, static_cast<std::uint32_t>(level_.objects.size())}};
        reader_.count_shape(entity, item.shape);
        level_.objects.push_back({.node = entity,
                                  .list = list.raw,
                                  .item = item,
                                  .id = entity.text("iid"),
                                  .offset = offset,
                                  .layer = layer});

        const MarkupRef tile = entity["__tile"];
        const Vec2 art{tile.size("w"), tile.size("h")};
        if (art.x == 0 || art.y == 0) return;
        const MarkupRef definition = entity_definitions_[entity.number("defUid", -1)];
        const Vec2 from{tile.number("x"), tile.number("y")};
        const Picture* picture = tileset_picture(tile["tilesetUid"]);
        if (picture == nullptr || !reader_.options.with_art) return;
        for (const TilePatch& patch : entity_patches(definition, art, size, pivot)) {
            const Vec2 cut = patch.from.max - patch.from.min;
            const Vec2 drawn = patch.to.max - patch.to.min;
            Level::Placement* placed =
                reader_.place_art(entity, picture, {from + patch.from.min, from + patch.from.max},
                                  Transform::scaling({drawn.x / cut.x, drawn.y / cut.y})
                                      .then(Transform::shift(corner + patch.to.min)),
                                  opacity * std::clamp(definition.number("tileOpacity", 1), 0.0, 1.0));
            if (placed != nullptr) placed->carrier = item.origin.index;
        }
        level_.objects.back().has_art = true;
    }

    LevelReader& reader_;
    Level& level_;
    MarkupRef project_;
    std::map<double, MarkupRef> tilesets_;
    std::map<double, MarkupRef> layer_definitions_;
    std::map<double, MarkupRef> entity_definitions_;
    std::map<const MarkupNode*, std::uint32_t> listed_;
    std::map<std::tuple<const MarkupNode*, double, double, double>, std::uint32_t> tiles_;
};

}  // namespace

void read_ldtk_level(LevelReader& reader) { ProjectReader(reader).read(reader.options.level); }

}  // namespace graze
