#include <fmt/core.h>

#include "base/text.hpp"
#include "levels/level.hpp"
#include "levels/tiled/tiled_format.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Odd values are passed over, so that nothing here stops a map from opening.
std::string mark_text(const MarkupRef& owner, std::string_view key) {
    constexpr std::size_t longest = 512;
    if (!owner) return {};
    for (const MarkupNode& child : owner.raw->children) {
        if (child.kind != MarkupNode::Kind::object && child.kind != MarkupNode::Kind::null &&
            is_spelling_of(child.key, key))
            return from_code_points(to_code_points(std::string_view(child.text).substr(0, longest)));
    }
    return {};
}

class TiledMarker {
public:
    explicit TiledMarker(const Level& level) : level_(level) {}

    LevelMarks read() {
        const MarkupRef map = level_.root();
        marks_.layers.resize(level_.layers.size());
        for (std::size_t index = 0; index < level_.layers.size(); ++index) {
            marks_.layers[index].chain = {{level_.layers[index].name}};
            unmarked_layers_[level_.layers[index].name] = index;
        }
        read_layers(map, {.chain = {}});
        if (!map.flag("infinite", false)) marks_.cells = number_in(map, "width") * number_in(map, "height");

        for (const Level::Object& object : level_.objects) {
            marks_.objects.push_back({.own = of_object(object.fields),
                                      .layer = object_layers_.at(object.list),
                                      .is_text = object.fields.kind == TiledObject::Kind::text});
        }
        for (const Level::Tile& tile : level_.tiles) marks_.tiles.push_back(of_tile(tile));
        return std::move(marks_);
    }

private:
    static double number_in(const MarkupRef& node, std::string_view key) {
        return parse_number(mark_text(node, key)).value_or(0);
    }

    void add_properties(const MarkupRef& list, Marks& marks) {
        if (!list) return;
        const auto [entry, is_new] = lists_.try_emplace(list.raw);
        if (is_new) {
            std::vector<Property> all;
            for (const MarkupNode& child : list.raw->children) {
                const MarkupRef property{list.file, &child};
                // Before Tiled 1.2, JSON had the values under their names. XML has long ones as content.
                if (child.kind != MarkupNode::Kind::object) {
                    all.push_back({child.key, child.text});
                } else {
                    const std::string value = mark_text(property, "value");
                    all.push_back({mark_text(property, "name"), value.empty() ? child.text : value});
                }
            }
            entry->second = std::make_shared<const std::vector<Property>>(std::move(all));
        }
        marks.properties.push_back(entry->second);
    }

    /// A map that was merged by hand may have two lists.
    void add_properties_of(const MarkupRef& owner, Marks& marks) {
        if (!owner) return;
        for (const MarkupNode& child : owner.raw->children) {
            if (is_spelling_of(child.key, "properties")) add_properties({owner.file, &child}, marks);
        }
    }

    Marks of_object(const TiledObject& fields) {
        Marks marks{fields.name, fields.type};
        for (const MarkupRef& list : fields.property_lists) add_properties(list, marks);
        return marks;
    }

    TileMarks of_tile(const Level::Tile& tile) {
        if (!tile.tileset) return {};
        TileMarks marks{{fmt::format("{}#{}", tile.tileset.text("name").substr(0, 200), tile.id),
                         mark_text(tile.entry, "type")}};
        if (marks.own.class_name.empty()) marks.own.class_name = mark_text(tile.entry, "class");
        add_properties_of(tile.entry, marks.own);
        add_properties(tile.tileset["tileproperties"][std::to_string(tile.id)], marks.own);
        for (const Level::Object& shape : tile.shapes) {
            marks.shapes.push_back(of_object(shape.fields));
            add_properties_of(tile.entry["objectgroup"], marks.shapes.back());
        }
        return marks;
    }

    void read_layers(const MarkupRef& parent, const LayerMarks& above) {
        for (const MarkupRef& layer : parent.list("layers", {"layer", "objectgroup", "group"})) {
            const std::string type = layer.file->is_xml ? folded(layer.raw->key) : layer.word("type");
            LayerMarks own = above;
            own.is_hidden = above.is_hidden || !layer.flag("visible", true);
            own.chain.insert(own.chain.begin(), {mark_text(layer, "name"), mark_text(layer, "class")});
            add_properties_of(layer, own.chain.front());
            if (type == "group") {
                read_layers(layer, own);
            } else if (type == "objectgroup") {
                object_layers_[layer.file->is_xml ? layer.raw : layer["objects"].raw] =
                    std::make_shared<const LayerMarks>(std::move(own));
            } else if (type != "imagelayer") {
                if (const auto first = unmarked_layers_.extract(own.chain.front().name))
                    marks_.layers[first.mapped()] = std::move(own);
            }
        }
    }

    const Level& level_;
    LevelMarks marks_;
    std::map<const MarkupNode*, PropertyList> lists_;
    std::map<std::string, std::size_t> unmarked_layers_;
    /// By the list that holds their objects.
    std::map<const MarkupNode*, std::shared_ptr<const LayerMarks>> object_layers_;
};

}  // namespace

LevelMarks tiled_marks(const Level& level) { return TiledMarker(level).read(); }

}  // namespace graze
