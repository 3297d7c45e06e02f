#include <fmt/core.h>

#include <cmath>

#include "levels/ldtk/ldtk_format.hpp"
#include "levels/level.hpp"

namespace graze {
namespace {

/// The elements of a list; none if it is anything else, so that nothing here stops a level from opening.
std::vector<MarkupRef> listed_in(const MarkupRef& list) {
    return list && list.raw->kind == MarkupNode::Kind::array ? list.items() : std::vector<MarkupRef>();
}

std::string shown_value(const MarkupRef& value) {
    if (!value) return "null";
    return value.raw->children.empty() ? value.raw->text : json_text(*value.raw);
}

PropertyList shared_list(std::vector<Property> properties) {
    return std::make_shared<const std::vector<Property>>(std::move(properties));
}

ObjectMarks entity_marks(const Level::Object& object, const std::shared_ptr<const LayerMarks>& layer) {
    std::vector<Property> fields;
    for (const MarkupRef& field : listed_in(object.node["fieldInstances"]))
        fields.push_back({shown_value(field["__identifier"]), shown_value(field["__value"])});
    for (const MarkupRef& tag : listed_in(object.node["__tags"])) fields.push_back({tag.raw->text, "true"});
    // The editor rounds a corner that a pivot puts between pixels.
    const Vec2 corner = position(object.item.shape);
    return {.own = {{}, object.item.name, {shared_list(std::move(fields))}},
            .layer = layer,
            .is_entity = true,
            .rounding = std::max(std::abs(corner.x - std::round(corner.x)),
                                 std::abs(corner.y - std::round(corner.y)))};
}

/// A tileset's enum tags are its tiles' properties.
class TaggedTileset {
public:
    explicit TaggedTileset(const MarkupRef& definition) : definition_(definition) {
        for (const MarkupRef& tag : listed_in(definition["enumTags"])) {
            for (const MarkupRef& id : listed_in(tag["tileIds"]))
                tags_[id.raw->number].push_back({shown_value(tag["enumValueId"]), "true"});
        }
    }

    Marks marks_of(const Level::Tile& tile) {
        const double pitch = std::max(tile.size.x + value_of("spacing"), 1.0);
        const auto place = [&](double pixels) { return std::floor((pixels - value_of("padding")) / pitch); };
        const double id = place(tile.corner.y) * value_of("__cWid") + place(tile.corner.x);
        return {
            fmt::format("{}#{}", shown_value(definition_["identifier"]), id), {}, {shared_list(tags_[id])}};
    }

private:
    [[nodiscard]] double value_of(std::string_view key) const {
        return definition_[key] ? definition_[key].raw->number : 0;
    }

    MarkupRef definition_;
    std::map<double, std::vector<Property>> tags_;
};

}  // namespace

LevelMarks ldtk_marks(const Level& level) {
    LevelMarks marks;
    std::map<std::string, std::shared_ptr<const LayerMarks>> by_name;
    for (const Level::LayerInfo& layer : level.layers) {
        LayerMarks& own = marks.layers.emplace_back();
        const std::string& name = own.chain.front().name = layer.node.text("__identifier");
        // A value's layer is named "LAYER: VALUE".
        if (layer.name != name) own.value = layer.name.substr(name.size() + 2);
        by_name[layer.name] = std::make_shared<const LayerMarks>(own);
        if (layer.node["__cWid"] && layer.node["__cHei"] && layer.node.number("__gridSize") == level.grid)
            marks.cells = layer.node["__cWid"].raw->number * layer.node["__cHei"].raw->number;
    }
    for (const Level::Object& object : level.objects)
        marks.objects.push_back(entity_marks(object, by_name.at(object.item.layer)));

    std::map<double, TaggedTileset> tilesets;
    for (const MarkupRef& each : level.root()["defs"]["tilesets"].items())
        tilesets.try_emplace(each.number("uid"), each);
    marks.tiles.resize(level.tiles.size());
    for (const Level::Placement& placement : level.placements) {
        Marks& own = marks.tiles[placement.tile].own;
        if (placement.is_art_only || !own.name.empty()) continue;
        const auto tileset = tilesets.find(level.layers[placement.layer].node.number("__tilesetDefUid", -1));
        if (tileset != tilesets.end()) own = tileset->second.marks_of(level.tiles[placement.tile]);
    }
    for (const CellLayer& layer : level.cell_layers) {
        const auto tileset = tilesets.find(layer.node.number("__tilesetDefUid", -1));
        if (!layer.tileset || tileset == tilesets.end()) continue;
        for (const auto& [id, tile] : level.tilesets[*layer.tileset].tiles) {
            if (marks.tiles[tile].own.name.empty())
                marks.tiles[tile].own = tileset->second.marks_of(level.tiles[tile]);
        }
    }
    return marks;
}

}  // namespace graze
