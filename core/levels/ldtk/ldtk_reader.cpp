#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/setup_json.hpp"
#include "formats/shape_json.hpp"
#include "levels/cells.hpp"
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
        read_background(level);
        // The first layer is the top one.
        const std::vector<MarkupRef> layers = level["layerInstances"].items();
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) read_layer(*layer);
    }

private:
    bool has_entity(MarkupRef level, const std::string& iid) {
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
        reader_.place_art(placing, reader_.picture(project_, level.text("bgRelPath")),
                          {corner, corner + Vec2{std::abs(crop[2].number()), std::abs(crop[3].number())}},
                          Transform::scaling(placing.pair("scale", {1, 1}))
                              .then(Transform::shift(placing.pair("topLeftPx"))),
                          1);
    }

    void read_layer(const MarkupRef& layer) {
        const Vec2 offset{layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")};
        const auto grid = static_cast<double>(layer.whole("__gridSize", -1, 1, largest_grid));
        const double opacity =
            layer.flag("visible", true) ? std::clamp(layer.number("__opacity", 1), 0.0, 1.0) : 0;
        read_cells_of(layer, grid, offset);
        read_tiles(layer, grid, offset, opacity);
        const MarkupRef entities = layer["entityInstances"];
        for (const MarkupRef& entity : entities.items())
            read_entity(entity, entities, layer, offset, opacity);
    }

    void read_cells_of(const MarkupRef& layer, double grid, Vec2 offset) {
        if (layer.word("__type") != "intgrid") return;
        const std::int64_t width = layer.whole("__cWid", -1, 0, largest_grid);
        const std::int64_t count = width * layer.whole("__cHei", -1, 0, largest_grid);
        reader_.count_cells(layer, static_cast<std::size_t>(count));
        const MarkupRef data = layer["intGridCsv"];
        if (!data)
            return reader_.warn(
                layer, "an IntGrid layer from before LDtk 0.8 is left out; save the project again in LDtk");
        const std::vector<std::uint32_t> values =
            read_cells(data, {layer.file}, static_cast<std::size_t>(count));

        std::map<std::uint32_t, std::uint32_t> layer_of_value;
        for (std::int64_t index = 0; index < count; ++index) {
            if (values[index] == 0) continue;
            const auto [entry, is_new] = layer_of_value.try_emplace(values[index]);
            if (is_new) entry->second = value_layer(layer, values[index], offset);
            const std::int64_t row = index / width;
            const Rect cell{offset.x + static_cast<double>(index % width) * grid,
                            offset.y + static_cast<double>(row) * grid, grid, grid};
            reader_.count_shape(data, cell);
            level_.cells.emplace_back(cell, entry->second);
        }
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

    void read_tiles(const MarkupRef& layer, double grid, Vec2 offset, double opacity) {
        const Picture* picture = tileset_picture(layer["__tilesetDefUid"]);
        const auto tileset = tilesets_.find(layer.number("__tilesetDefUid", -1));
        const double size =
            tileset == tilesets_.end()
                ? grid
                : static_cast<double>(tileset->second.whole("tileGridSize", 16, 1, largest_grid));
        for (const char* key : {"autoLayerTiles", "gridTiles"}) {
            for (const MarkupRef& tile : layer[key].items()) {
                const std::int64_t flips = tile.whole("f", 0, 0, 3);
                Transform transform;
                if ((flips & 1) != 0) transform = Transform::mirror(Axis::x, {size / 2, 0});
                if ((flips & 2) != 0) transform = transform.then(Transform::mirror(Axis::y, {0, size / 2}));
                const Vec2 place = tile.pair("px");
                const auto [entry, is_new] = tiles_.try_emplace(
                    {picture, tile.pair("src").x, tile.pair("src").y, size}, level_.tiles.size());
                if (is_new)
                    level_.tiles.push_back({.picture = picture,
                                            .corner = tile.pair("src"),
                                            .size = {size, size},
                                            .key = entry->second});
                const auto cell = [grid](double pixels) {
                    return static_cast<std::int32_t>(std::clamp(std::floor(pixels / grid), -1e9, 1e9));
                };
                // Several rule tiles may lie on one cell, and an IntGrid has its own boxes.
                const bool is_art_only = key[0] == 'a';
                reader_.place(tile, {transform.then(Transform::shift(place + offset)), entry->second,
                                     is_art_only ? 0 : reader_.layer(layer, layer.text("__identifier")),
                                     Level::none, cell(place.x), cell(place.y),
                                     static_cast<float>(opacity * std::clamp(tile.number("a", 1), 0.0, 1.0)),
                                     is_art_only});
            }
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
        const double scale = std::min(size.x / art.x, size.y / art.y);
        const Vec2 spare = size - art * scale;
        const Vec2 from{tile.number("x"), tile.number("y")};
        reader_.place_art(entity, tileset_picture(tile["tilesetUid"]), {from, from + art},
                          Transform::scaling({scale, scale})
                              .then(Transform::shift(corner + Vec2{spare.x * pivot.x, spare.y * pivot.y})),
                          opacity);
    }

    LevelReader& reader_;
    Level& level_;
    MarkupRef project_;
    std::map<double, MarkupRef> tilesets_;
    std::map<double, MarkupRef> layer_definitions_;
    std::map<std::tuple<const Picture*, double, double, double>, std::uint32_t> tiles_;
};

}  // namespace

void read_ldtk_level(LevelReader& reader) { ProjectReader(reader).read(reader.options.level); }

}  // namespace graze
