#include <fmt/format.h>
#include <fmt/ranges.h>

#include "levels/level_writer.hpp"
#include "levels/tiled/tiled_cells.hpp"
#include "levels/tiled/tiled_format.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr const char* off_the_grid =
    "on an isometric grid, Tiled's rects, ellipses and capsules lie along its axes; draw a polygon instead";

std::int64_t id_number(const std::string& id) {
    return static_cast<std::int64_t>(std::clamp(parse_number(id).value_or(0), 0.0, 1e15));
}

/// Of every object and layer, also those that were left out.
std::int64_t highest_id(const MarkupNode& node, bool of_layers) {
    std::int64_t highest = 0;
    const bool is_layer =
        std::ranges::none_of(node.children, [](const MarkupNode& child) { return child.key == "x"; }) ||
        std::ranges::any_of(node.children, [](const MarkupNode& child) { return child.key == "opacity"; });
    for (const MarkupNode& child : node.children) {
        if (child.key == "tileset" || child.key == "tilesets") continue;
        highest =
            std::max(highest, child.key == "id" && is_layer == of_layers ? id_number(child.text)
                                                                         : highest_id(child, of_layers));
    }
    return highest;
}

class TiledWriter : public LevelWriter {
public:
    explicit TiledWriter(const Level& level) : LevelWriter(level), map_(level.root()) {}

    std::string change(const Level::Object& object, const Item& item) override {
        return write_into(object, item, patch_for(object.node));
    }

    void remove(const Level::Object& object) override {
        patch_for(object.node).remove(*object.list, *object.node.raw);
    }

    std::string add(ShapeId /*id*/, const Item& item, const Level::Object* model) override {
        Patch& patch = patch_for(map_);
        const auto layer = std::ranges::find_if(level_.layers, [&](const Level::LayerInfo& each) {
            return each.object_group && each.name == item.layer;
        });
        const bool has_layer = layer != level_.layers.end() && list_of(layer->object_group) != nullptr;
        if (std::string why = why_not_added(item, model); !why.empty()) return why;
        const std::int64_t id = take_id("nextobjectid", next_object_);
        if (is_copy(item, model)) {
            // A copy keeps its model's properties, class and template.
            Patch copy(*model->node.file);
            copy.set(model->node, "id", std::to_string(id));
            Item named = item;
            if (model->fields.name.empty()) named.name = model->item.name;
            std::string why = write_into(*model, named, copy);
            if (why.empty()) patch.append(*model->list, copy.text_of(*model->node.raw));
            return why;
        }
        TiledObject fields =
            TiledObject::from_shape(has_layer ? translated(item.shape, Vec2{} - layer->offset) : item.shape,
                                    level_.projection->object_transform())
                .value_or(TiledObject());
        fields.name = item.name;
        if (has_layer) {
            patch.append(*list_of(layer->object_group), fields.text(id, list_of(layer->object_group), patch));
        } else {
            new_layers_[item.layer.empty() ? "Collision" : item.layer].push_back(
                fields.text(id, nullptr, patch));
        }
        return {};
    }

    void set_cells(const CellLayer& layer, const std::map<Cell, std::uint32_t>& values) override {
        write_tiled_cells(layer, values, patch_for(layer.node));
    }

    [[nodiscard]] std::string why_not_changed(const Level::Object& object, const Item& item) const override {
        Patch scratch(*object.node.file);
        return write_into(object, item, scratch);
    }

    [[nodiscard]] std::string why_not_added(const Item& item, const Level::Object* model) const override {
        if (is_copy(item, model)) return why_not_changed(*model, item);
        return TiledObject::from_shape(item.shape, level_.projection->object_transform()) ? "" : off_the_grid;
    }

    [[nodiscard]] std::string why_not_in_tile(const Level::Tile& tile, std::uint16_t part,
                                              const Shape& shape) const override {
        if (!tile.tileset) return "this picture is no tile of a tileset";
        const bool fits_old =
            part < tile.shapes.size() && why_not_changed(tile.shapes[part], {shape}).empty();
        return fits_old || TiledObject::from_shape(shape, tile.shape_projection) ? "" : off_the_grid;
    }

    [[nodiscard]] Shape nearest_held(const Level::Object& object, const Shape& before,
                                     const Shape& after) const override {
        const Shape stored = translated(after, Vec2{} - object.offset);
        const Shape nearest = object.fields.nearest_shape(translated(before, Vec2{} - object.offset), stored);
        return nearest == stored ? after : translated(nearest, object.offset);
    }

    std::string set_tile_shapes(const Level::Tile& tile, const TileShapes& shapes) override {
        if (tile.shapes.empty() && shapes.empty()) return {};
        for (const auto& [part, shape] : shapes) {
            const bool is_as_read = part < tile.shapes.size() && tile.shapes[part].item.shape == shape;
            if (std::string why = is_as_read ? "" : why_not_in_tile(tile, part, shape); !why.empty())
                return why;
        }
        Patch& patch = patch_for(tile.tileset);
        const MarkupRef group = tile.entry["objectgroup"];
        std::int64_t last_id = group ? highest_id(*group.raw, false) : 0;
        std::vector<std::string> added;
        for (std::size_t part = 0; part < tile.shapes.size(); ++part) {
            if (!shapes.contains(static_cast<std::uint16_t>(part))) remove(tile.shapes[part]);
        }
        for (const auto& [part, shape] : shapes) {
            if (part < tile.shapes.size()) {
                const Level::Object& old = tile.shapes[part];
                if (shape == old.item.shape || write_into(old, {shape}, patch).empty()) continue;
                remove(old);
            }
            added.push_back(TiledObject::from_shape(shape, tile.shape_projection)
                                .value_or(TiledObject())
                                .text(++last_id, list_of(group), patch));
        }
        if (!added.empty()) add_tile_shapes(tile, added, patch);
        return {};
    }

    void finish() override {
        Patch& patch = patch_for(map_);
        for (const auto& [name, objects] : new_layers_) {
            patch.append(patch.is_xml() ? *map_.raw : *map_["layers"].raw,
                         group_text(objects,
                                    {{"id", std::to_string(take_id("nextlayerid", next_layer_))},
                                     {"name", patch.quoted(name)}},
                                    patch));
        }
        for (const auto& [key, next] :
             {std::pair{"nextobjectid", next_object_}, std::pair{"nextlayerid", next_layer_}}) {
            if (next != 0 && map_[key]) patch.set(map_, key, std::to_string(next));
        }
        // A tileset without a list of tiles gets one list for all its new entries.
        for (const auto& [json, entries] : new_entries_)
            patch_for(entries.first)
                .set(entries.first, "tiles", fmt::format("[{}]", fmt::join(entries.second, ", ")));
    }

private:
    static bool is_copy(const Item& item, const Level::Object* model) {
        return model != nullptr && (model->item.layer == item.layer || model->placement != Level::none);
    }

    static const MarkupNode* list_of(const MarkupRef& group) {
        return group && group.file->is_xml ? group.raw : group["objects"].raw;
    }

    std::int64_t take_id(const char* counter, std::int64_t& next) {
        if (next == 0)
            next = std::max(id_number(map_.text(counter)), highest_id(*map_.raw, &next == &next_layer_) + 1);
        return next++;
    }

    static std::string write_into(const Level::Object& object, const Item& item, Patch& patch) {
        const Vec2 back = Vec2{} - object.offset;
        std::optional<TiledObject> fields =
            object.fields.changed(translated(object.item.shape, back), translated(item.shape, back));
        if (!fields) {
            if (object.node["template"] || object.fields.kind >= TiledObject::Kind::text)
                return "a tile, a text or a template's object cannot turn into another kind";
            fields = TiledObject::from_shape(translated(item.shape, back), object.fields.projection);
            if (!fields) return off_the_grid;
            fields->name = object.fields.name;
        }
        const bool is_flat = fields->size.x == 0 || fields->size.y == 0;
        if (is_flat && !nearly_same(fields->size, object.fields.size) &&
            (object.node["template"] || fields->gid != 0))
            return "Tiled cannot give a tile or a template's object a size of 0";
        if (item.name != object.item.name) fields->name = item.name;
        fields->write_changes(object.fields, object.node, patch);
        return {};
    }

    static std::string group_text(const std::vector<std::string>& objects, std::vector<WrittenMember> members,
                                  const Patch& patch) {
        if (patch.is_xml()) return patch.composed(nullptr, "objectgroup", members, objects);
        members.insert(members.end(), {{"objects", fmt::format("[{}]", fmt::join(objects, ", "))},
                                       {"opacity", "1"},
                                       {"type", "\"objectgroup\""},
                                       {"visible", "true"},
                                       {"x", "0"},
                                       {"y", "0"}});
        return patch.composed(nullptr, {}, members);
    }

    void add_tile_shapes(const Level::Tile& tile, const std::vector<std::string>& objects, Patch& patch) {
        if (const MarkupNode* list = list_of(tile.entry["objectgroup"])) {
            for (const std::string& object : objects) patch.append(*list, object);
            return;
        }
        const std::string group = group_text(objects, {{"draworder", patch.quoted("index")}}, patch);
        const std::string id = std::to_string(tile.id);
        if (patch.is_xml())
            return tile.entry ? patch.append(*tile.entry.raw, group)
                              : patch.append(*tile.tileset.raw,
                                             patch.composed(nullptr, "tile", {{"id", id}}, {group}));
        if (tile.entry) return patch.set(tile.entry, "objectgroup", group);

        const MarkupRef tiles = tile.tileset["tiles"];
        if (tiles && tiles.raw->kind == MarkupNode::Kind::object)
            return patch.set(tiles, id, patch.composed(tiles.raw, {}, {{"objectgroup", group}}));
        const std::string entry = patch.composed(tiles.raw, {}, {{"id", id}, {"objectgroup", group}});
        if (tiles) return patch.append(*tiles.raw, entry);
        new_entries_.try_emplace(tile.tileset.raw, tile.tileset, std::vector<std::string>())
            .first->second.second.push_back(entry);
    }

    MarkupRef map_;
    std::int64_t next_object_ = 0;
    std::int64_t next_layer_ = 0;
    std::map<std::string, std::vector<std::string>> new_layers_;
    std::map<const MarkupNode*, std::pair<MarkupRef, std::vector<std::string>>> new_entries_;
};

}  // namespace

std::unique_ptr<LevelWriter> tiled_writer(const Level& level) { return std::make_unique<TiledWriter>(level); }

}  // namespace graze
