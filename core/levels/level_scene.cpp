#include "levels/level_scene.hpp"

#include <fmt/format.h>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

using OriginKind = Origin::Kind;

std::string placement_name(const Level& level, const Level::Placement& placement) {
    if (placement.object != Level::none) return level.objects[placement.object].item.name;
    return fmt::format("{} {},{}", level.layers[placement.layer].name, placement.column, placement.row);
}

/// A shape that has been added since takes those of the whole tile.
RoleGuesses::Facts facts_of(const Level& level, const Level::Placement& placement, std::uint32_t part) {
    for (const std::uint32_t each : {part, RoleGuesses::whole_tile}) {
        const auto found = level.guesses.tiles.find({placement.tile, placement.layer, placement.object, each});
        if (found != level.guesses.tiles.end()) return found->second;
    }
    return placement.object == Level::none ? nullptr : level.objects[placement.object].item.facts;
}

Item shape_item(const Level& level, std::uint32_t index, std::uint16_t part, const Shape& local) {
    const Level::Placement& placement = level.placements[index];
    const Level::Tile& tile = level.tiles[placement.tile];
    Item item{transformed(local, placement.transform), placement_name(level, placement),
              level.layers[placement.layer].name};
    if (part > 0) item.name += fmt::format("/{}", part + 1);
    item.facts = facts_of(level, placement, part);
    item.origin = {OriginKind::tile_shape, part, index, tile.key};
    return item;
}

bool keeps_sizes(const Transform& transform) {
    return nearly_same(length(transform.x_axis), length(transform.y_axis));
}

std::uint32_t placement_of(const Level& level, const Origin& origin) {
    if (origin.kind == OriginKind::tile_shape || origin.kind == OriginKind::tile_box) return origin.index;
    return origin.kind == OriginKind::object ? level.objects[origin.index].placement : Level::none;
}

std::pair<std::int32_t, std::int32_t> grid_place(const Level& level, std::uint32_t cell) {
    const auto& [rect, layer] = level.cells[cell];
    const Vec2 place = (Vec2{rect.x, rect.y} - level.layers[layer].offset) * (1 / rect.w);
    return {static_cast<std::int32_t>(std::lround(place.x)), static_cast<std::int32_t>(std::lround(place.y))};
}

void change_roles(const Level* level, Scene& scene, const RoleScope& scope, const RoleOverride* chosen) {
    Setup setup = scene.setup();
    std::erase_if(setup.roles, [&](const RoleOverride& each) { return each.scope == scope; });
    if (chosen != nullptr)
        setup.roles.insert(std::ranges::lower_bound(setup.roles, scope, std::less(), &RoleOverride::scope), *chosen);
    // The layer's own setting would show through, once the override is cleared.
    if (scope.kind >= RoleScope::Kind::value) {
        Layer layer = setup.layer(scope.name);
        layer.solid.reset();
        setup.set_layer(std::move(layer));
    }
    level != nullptr ? change_setup(*level, scene, std::move(setup)) : scene.set_setup(std::move(setup));
}

}  // namespace

Item box_item(const Level& level, std::uint32_t index) {
    const Level::Placement& placement = level.placements[index];
    if (placement.object != Level::none) return level.objects[placement.object].item;
    const Level::Tile& tile = level.tiles[placement.tile];
    return {.shape = transformed(Rect{0, 0, tile.size.x, tile.size.y}, placement.transform),
            .name = placement_name(level, placement),
            .layer = level.layers[placement.layer].name,
            .origin = {OriginKind::tile_box, 0, index, tile.key},
 .facts = facts_of(level, placement, RoleGuesses::whole_tile)};
}

void add_level_shapes(const Level& level, Scene& scene) {
    for (std::uint32_t index = 0; index < level.cells.size(); ++index) {
        const auto& [rect, layer] = level.cells[index];
        const std::string& name = level.layers[layer].name;
        const auto [column, row] = grid_place(level, index);
        scene.add({.shape = rect,
                   .name = fmt::format("{} {},{}", name.substr(name.rfind(": ") + 2), column, row),
                   .layer = name,
                   .origin = {OriginKind::cell, 0, index, static_cast<std::uint32_t>(stable_hash(name))},
 .facts = level.guesses.values[layer]});
    }
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        report_progress(0.8 + 0.1 * index / static_cast<double>(level.placements.size()));
        const std::vector<Level::Object>& shapes = level.tiles[level.placements[index].tile].shapes;
        for (std::size_t part = 0; part < shapes.size(); ++part)
            scene.add(shape_item(level, index, static_cast<std::uint16_t>(part), shapes[part].item.shape));
    }
    for (const Level::Object& object : level.objects) {
        if (object.placement == Level::none) scene.add(object.item);
    }
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        if (has_box(level, scene.setup(), index)) scene.add(box_item(level, index));
    }
}

bool has_box(const Level& level, const Setup& setup, std::uint32_t index) {
    const Level::Placement& placement = level.placements[index];
    if (placement.is_art_only || !level.tiles[placement.tile].shapes.empty()) return false;
    const RoleGuesses::Facts facts = facts_of(level, placement, RoleGuesses::whole_tile);
    const LevelFacts::Box guess = facts ? facts->box : LevelFacts::Box::on_request;
    if (const RoleOverride* chosen = setup.roles.empty() ? nullptr : override_for(box_item(level, index), setup))
        return chosen->role && (guess != LevelFacts::Box::never || chosen->scope.kind != RoleScope::Kind::layer);
    if (guess != LevelFacts::Box::on_request) return guess == LevelFacts::Box::always;
    return !setup.layers.empty() && setup.layer(level.layers[placement.layer].name).boxes;
}

void change_setup(const Level& level, Scene& scene, Setup setup) {
    const Scene before = scene;
    scene.set_setup(std::move(setup));
    std::vector<bool> has_shape(level.placements.size());
    before.for_each([&](ShapeId id, const Item& item) {
        const std::uint32_t index = placement_of(level, item.origin);
        if (index == Level::none) return;
        has_shape[index] = true;
        if (item.origin.kind == OriginKind::tile_shape || has_box(level, scene.setup(), index) ||
            !has_box(level, before.setup(), index))
            return;
        if (const Item box = box_item(level, index); box.shape == item.shape && box.name == item.name) scene.remove(id);
    });
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        if (!has_shape[index] && has_box(level, scene.setup(), index) && !has_box(level, before.setup(), index))
            scene.add(box_item(level, index));
    }
}

void set_boxes(const Level& level, Scene& scene, const std::string& layer, bool on) {
    Setup setup = scene.setup();
    Layer chosen = setup.layer(layer);
    chosen.boxes = on;
    setup.set_layer(std::move(chosen));
    change_setup(level, scene, std::move(setup));
}

void set_role(const Level* level, Scene& scene, const RoleOverride& chosen) { change_roles(level, scene, chosen.scope, &chosen); }

void clear_role(const Level* level, Scene& scene, const RoleScope& scope) { change_roles(level, scene, scope, nullptr); }

std::optional<std::pair<std::int32_t, std::int32_t>> cell_of(const Level& level, const Origin& origin) {
    if (origin.kind == OriginKind::cell) return grid_place(level, origin.index);
    if (!origin.is_tile() || level.placements[origin.index].object != Level::none) return std::nullopt;
    return std::pair(level.placements[origin.index].column, level.placements[origin.index].row);
}

const Level::Object* object_of(const Level& level, const Origin& origin) {
    const std::uint32_t index = origin.kind == OriginKind::object ? origin.index
                                : origin.kind == OriginKind::tile_shape ? level.placements[origin.index].object : Level::none;
    return index == Level::none ? nullptr : &level.objects[index];
}

std::optional<std::uint32_t> tile_of(const Level& level, const Origin& origin) {
    const std::uint32_t index = placement_of(level, origin);
    return index == Level::none || !level.tiles[level.placements[index].tile].tileset
               ? std::nullopt
               : std::optional(level.placements[index].tile);
}

void spread_tile_edits(const Level& level, const Scene& before, Scene& after) {
    struct Edit {
        ShapeId id;
        /// Empty if it was deleted.
        std::optional<Shape> local;
    };
    const auto part_of = [&](const Item& item) {
        return std::pair(level.placements[item.origin.index].tile, item.origin.part);
    };
    std::map<std::pair<std::uint32_t, std::uint16_t>, Edit> edits;
    // A tile whose shapes have been replaced already has them everywhere.
    std::set<std::uint32_t> replaced;
    after.for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        if (old == nullptr && now->origin.kind == OriginKind::tile_shape)
            replaced.insert(part_of(*now).first);
        if (old == nullptr || old->origin.kind != OriginKind::tile_shape ||
            (now != nullptr && (now->shape == old->shape || now->origin != old->origin)) ||
            edits.contains(part_of(*old)))
            return;
        edits[part_of(*old)] = {
            id, now == nullptr ? std::nullopt
                               : std::optional(transformed(
                                     now->shape, level.placements[old->origin.index].transform.inverse()))};
    });
    if (edits.empty()) return;
    Scene(after).for_each([&](ShapeId id, const Item& item) {
        if (item.origin.kind != OriginKind::tile_shape || replaced.contains(part_of(item).first)) return;
        const auto edit = edits.find(part_of(item));
        if (edit == edits.end() || edit->second.id == id) return;
        if (const std::optional<Shape>& local = edit->second.local)
            return after.set_shape(id, transformed(*local, level.placements[item.origin.index].transform));
        after.remove(id);
    });
}

std::map<std::uint32_t, std::map<std::uint16_t, Shape>> tile_shapes_in(const Level& level,
                                                                       const Scene& scene) {
    std::map<std::uint32_t, std::map<std::uint16_t, Shape>> all;
    // A stretched placement may have lost something, so it speaks only where there is no other.
    for (const bool wants_even : {true, false}) {
        scene.for_each([&](ShapeId, const Item& item) {
            if (item.origin.kind != OriginKind::tile_shape) return;
            const Level::Placement& placement = level.placements[item.origin.index];
            std::map<std::uint16_t, Shape>& parts = all[placement.tile];
            if (parts.contains(item.origin.part) || keeps_sizes(placement.transform) != wants_even) return;
            const std::vector<Level::Object>& old = level.tiles[placement.tile].shapes;
            const bool is_as_read =
                item.origin.part < old.size() &&
                transformed(old[item.origin.part].item.shape, placement.transform) == item.shape;
            parts[item.origin.part] = is_as_read ? old[item.origin.part].item.shape
                                                 : transformed(item.shape, placement.transform.inverse());
        });
    }
    return all;
}

void copy_tile_shapes(const Level& level, Scene& scene, std::uint32_t source,
                      const std::set<std::uint32_t>& targets) {
    const std::map<std::uint16_t, Shape> shapes = tile_shapes_in(level, scene)[source];
    Scene(scene).for_each([&](ShapeId id, const Item& item) {
        // The box of a tile object stays: it is what moves the object.
        if (item.origin.is_tile() && targets.contains(tile_of(level, item.origin).value_or(Level::none)))
            scene.remove(id);
    });
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        if (!targets.contains(level.placements[index].tile)) continue;
        std::uint16_t part = 0;
        for (const auto& each : shapes) scene.add(shape_item(level, index, part++, each.second));
    }
}

}  // namespace graze
