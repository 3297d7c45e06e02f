#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "levels/cells.hpp"
#include "levels/ldtk/ldtk_format.hpp"
#include "levels/level_writer.hpp"

namespace graze {
namespace {

/// An entity's numbers.
struct EntityBox {
    Vec2 px;
    Vec2 size;
};

/// An entity's line in the project's table of contents.
struct Listing {
    MarkupRef list;
    MarkupRef entry;
    /// What holds its "entityIid".
    MarkupRef ids;
};

void set_number(Patch& patch, const MarkupRef& value, double number) {
    if (value && value.number() != number) patch.replace(value.raw->begin, value.raw->end, tidy_text(number));
}

void set_pair(Patch& patch, const MarkupRef& pair, Vec2 numbers) {
    const std::vector<MarkupRef> parts = pair.items();
    if (parts.size() != 2) return;
    set_number(patch, parts[0], numbers.x);
    set_number(patch, parts[1], numbers.y);
}

void shift_number(Patch& patch, const MarkupRef& value, double by) {
    if (value) set_number(patch, value, value.number() + by);
}

class LdtkWriter : public LevelWriter {
public:
    using LevelWriter::LevelWriter;

    std::string change(const Level::Object& object, const Item& item) override {
        const std::optional<EntityBox> box = box_for(object, item.shape);
        if (!box) return why_not(item.shape);
        write_entity(object, *box, patch_for(object.node));
        for_each_listing(object, [&](const Listing& listing) {
            write_listing(object, listing, *box, patch_for(listing.entry));
        });
        return why_not_changed(object, item);
    }

    void remove(const Level::Object& object) override {
        patch_for(object.node).remove(*object.list, *object.node.raw);
        for_each_listing(object, [&](const Listing& listing) {
            patch_for(listing.entry).remove(*listing.list.raw, *listing.entry.raw);
        });
    }

    std::string add(ShapeId id, const Item& item, const Level::Object* model) override {
        model = model_for(item, model);
        const std::optional<EntityBox> box = model == nullptr ? std::nullopt : box_for(*model, item.shape);
        if (!box) return why_not_added(item, model);

        const std::string iid = json_string(new_iid(id));
        Patch copy(*model->node.file);
        copy.set(model->node, "iid", iid);
        write_entity(*model, *box, copy);
        patch_for(model->node).append(*model->list, copy.text_of(*model->node.raw));
        for_each_listing(*model, [&](const Listing& listing) {
            Patch line(*listing.entry.file);
            line.set(listing.ids, "entityIid", iid);
            write_listing(*model, listing, *box, line);
            patch_for(listing.entry).append(*listing.list.raw, line.text_of(*listing.entry.raw));
        });
        return {};
    }

    void set_cells(const CellLayer& layer, const std::map<Cell, std::uint32_t>& values) override {
        if (!layer.is_int_grid) return set_tiles(layer, values);
        std::map<std::size_t, std::uint32_t> by_place;
        for (const auto& [cell, value] : values) by_place[layer.blocks[0].place_of(cell).value_or(0)] = value;
        write_cells(layer.blocks[0], {layer.node.file}, by_place, patch_for(layer.node));
    }

    [[nodiscard]] std::string why_not_changed(const Level::Object& object, const Item& item) const override {
        if (!box_for(object, item.shape)) return why_not(item.shape);
        return item.name == object.item.name ? "" : "an LDtk entity has the name of its kind, and no other";
    }

    [[nodiscard]] std::string why_not_added(const Item& item, const Level::Object* model) const override {
        if (!std::holds_alternative<Rect>(item.shape)) return why_not(item.shape);
        model = model_for(item, model);
        if (model == nullptr) return "a new LDtk entity needs a kind, so duplicate one that is there";
        return box_for(*model, item.shape) ? "" : why_not(item.shape);
    }

    [[nodiscard]] std::string why_not_in_tile(const Level::Tile& /*tile*/, std::uint16_t /*part*/,
                                              const Shape& /*shape*/) const override {
        return "LDtk has no collision shapes for tiles; paint an IntGrid layer instead";
    }

    [[nodiscard]] Shape nearest_held(const Level::Object& object, const Shape& /*before*/,
                                     const Shape& after) const override {
        const auto* rect = std::get_if<Rect>(&after);
        if (rect == nullptr || box_for(object, after)) return after;
        const Vec2 pivot = object.node.pair("__pivot");
        const Vec2 size{std::round(rect->w), std::round(rect->h)};
        const Vec2 px = Vec2{rect->x + pivot.x * rect->w, rect->y + pivot.y * rect->h} - object.offset;
        return Rect{std::round(px.x) - pivot.x * size.x + object.offset.x,
                    std::round(px.y) - pivot.y * size.y + object.offset.y, size.x, size.y};
    }

private:
    /// A shape that is no copy is taken for the kind of entity that it is named after.
    [[nodiscard]] const Level::Object* model_for(const Item& item, const Level::Object* model) const {
        if (model != nullptr) return model;
        const auto found = std::ranges::find_if(level_.objects, [&](const Level::Object& each) {
            return each.item.layer == item.layer &&
                   (item.name == each.item.name || item.name.starts_with(each.item.name + " "));
        });
        return found == level_.objects.end() ? nullptr : &*found;
    }

    void set_tiles(const CellLayer& layer, const std::map<Cell, std::uint32_t>& values) {
        Patch& patch = patch_for(layer.node);
        const MarkupRef list = layer.node["gridTiles"];
        for (const MarkupRef& old : list.items()) {
            if (values.contains(layer.projection->cell_at(old.pair("px")))) patch.remove(*list.raw, *old.raw);
        }
        const auto pair_text = [](Vec2 v) { return fmt::format("[{},{}]", tidy_text(v.x), tidy_text(v.y)); };
        for (const auto& [cell, value] : values) {
            if (value == 0) continue;
            const std::uint32_t id = (value & tile_value_bits) - 1;
            const Level::Tile& tile = level_.tiles[level_.tilesets[layer.tileset.value_or(0)].tiles.at(id)];
            patch.append(
                *list.raw,
                patch.composed(list.raw, {},
                               {{"px", pair_text(layer.projection->box_corner(cell))},
                                {"src", pair_text(tile.corner)},
                                {"f", std::to_string(value >> ldtk_flip_shift)},
                                {"t", std::to_string(id)},
                                {"d", fmt::format("[{}]", layer.blocks[0].place_of(cell).value_or(0))},
                                {"a", "1"}}));
        }
    }

    static std::string why_not(const Shape& shape) {
        return std::holds_alternative<Rect>(shape)
                   ? "LDtk holds whole pixels only, up to 2147483647, for an entity's size and for its pivot"
                   : "LDtk holds upright rects only: no polygon, circle, line or turn";
    }

    static std::optional<EntityBox> box_for(const Level::Object& object, const Shape& shape) {
        const auto* rect = std::get_if<Rect>(&shape);
        if (rect == nullptr) return std::nullopt;
        const Vec2 pivot = object.node.pair("__pivot");
        const Vec2 px = Vec2{rect->x + pivot.x * rect->w, rect->y + pivot.y * rect->h} - object.offset;
        const auto whole = [](Vec2 v) { return Vec2{std::round(v.x), std::round(v.y)}; };
        const EntityBox box{whole(px), whole({rect->w, rect->h})};
        if (std::max({std::abs(box.px.x), std::abs(box.px.y), box.size.x, box.size.y}) >
            std::numeric_limits<std::int32_t>::max())
            return std::nullopt;
        return nearly_same(box.px, px) && nearly_same(box.size, {rect->w, rect->h}) ? std::optional(box)
                                                                                    : std::nullopt;
    }

    static void write_entity(const Level::Object& object, const EntityBox& box, Patch& patch) {
        const MarkupRef& entity = object.node;
        set_number(patch, entity["width"], box.size.x);
        set_number(patch, entity["height"], box.size.y);
        const Vec2 shift = box.px - entity.pair("px");
        if (shift == Vec2{}) return;
        set_pair(patch, entity["px"], box.px);
        shift_number(patch, entity["__worldX"], shift.x);
        shift_number(patch, entity["__worldY"], shift.y);
        // A pivot on the far edge belongs to the cell before that edge.
        const auto cell = [&](Axis axis) {
            return std::trunc((along(box.px, axis) - (along(entity.pair("__pivot"), axis) == 1 ? 1 : 0)) /
                              object.layer.number("__gridSize"));
        };
        set_pair(patch, entity["__grid"], {cell(Axis::x), cell(Axis::y)});
    }

    static void write_listing(const Level::Object& object, const Listing& listing, const EntityBox& box,
                              Patch& patch) {
        const Vec2 shift = box.px - object.node.pair("px");
        shift_number(patch, listing.entry["worldX"], shift.x);
        shift_number(patch, listing.entry["worldY"], shift.y);
        set_number(patch, listing.entry["widPx"], box.size.x);
        set_number(patch, listing.entry["heiPx"], box.size.y);
    }

    void read_listings() {
        for (const MarkupRef& kind : level_.root()["toc"].items()) {
            for (const MarkupRef& entry : kind["instancesData"].items())
                listings_.emplace(entry["iids"].text("entityIid"),
                                  Listing{kind["instancesData"], entry, entry["iids"]});
            for (const MarkupRef& entry : kind["instances"].items())
                listings_.emplace(entry.text("entityIid"), Listing{kind["instances"], entry, entry});
        }
    }

    template <class Use>
    void for_each_listing(const Level::Object& object, const Use& use) {
        if (!std::exchange(has_read_listings_, true)) read_listings();
        const auto [first, last] = listings_.equal_range(object.id);
        for (auto each = first; each != last; ++each) use(each->second);
    }

    /// The same at each save of this level as it was opened, and different once it is opened again.
    [[nodiscard]] std::string new_iid(ShapeId id) {
        if (seed_ == 0) seed_ = stable_hash(level_.files.back().text) + stable_hash(level_.level_name);
        const std::string digits = fmt::format("{:016x}{:016x}", stable_hash(fmt::format("{} {}", id, seed_)),
                                               stable_hash(fmt::format("{}/{}/", seed_, id)));
        return fmt::format("{}-{}-4{}-8{}-{}", digits.substr(0, 8), digits.substr(8, 4), digits.substr(13, 3),
                           digits.substr(17, 3), digits.substr(20));
    }

    std::multimap<std::string, Listing> listings_;
    bool has_read_listings_ = false;
    std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<LevelWriter> ldtk_writer(const Level& level) { return std::make_unique<LdtkWriter>(level); }

}  // namespace graze
