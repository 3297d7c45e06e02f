#include "levels/level_scene.hpp"

#include <fmt/format.h>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "levels/tile_objects.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

using OriginKind = Origin::Kind;

std::string placement_name(const Level& level, const Level::Placement& placement) {
    if (placement.object != Level::none) return level.objects[placement.object].item.name;
    return fmt::format("{} {},{}", level.layers[placement.layer].name, placement.column, placement.row);
}

RoleGuesses::Facts facts_of(const Level& level, const Level::Placement& placement, std::uint32_t part) {
    const auto found = level.guesses.tiles.find({placement.tile, placement.layer, placement.object, part});
    if (found != level.guesses.tiles.end()) return found->second;
    return placement.object == Level::none ? level.guesses.of_new_tile(placement.tile, placement.layer, part)
                                           : level.objects[placement.object].item.facts;
}

Item box_at(const Level& level, const Level::Placement& placement, std::uint32_t index) {
    if (placement.object != Level::none) {
        const Level::Object& object = level.objects[placement.object];
        const Vec2 shift = placement.transform.origin - level.placements[object.placement].transform.origin;
        Item box = object.item;
        if (shift != Vec2{}) box.shape = translated(box.shape, shift);
        return box;
    }
    const Level::Tile& tile = level.tiles[placement.tile];
    return {.shape = transformed(Rect{0, 0, tile.size.x, tile.size.y}, placement.transform),
            .name = placement_name(level, placement),
            .layer = level.layers[placement.layer].name,
            .origin = {OriginKind::tile_box, 0, index, tile.key},
            .facts = facts_of(level, placement, RoleGuesses::whole_tile)};
}

Item shape_item(const Level& level, const Scene& scene, std::uint32_t index, std::uint16_t part,
                const Shape& local) {
    const Level::Placement placement = placement_at(level, scene, index);
    const Level::Tile& tile = level.tiles[placement.tile];
    Item item{transformed(local, placement.transform), placement_name(level, placement),
              level.layers[placement.layer].name};
    if (part > 0) item.name += fmt::format("/{}", part + 1);
    item.facts = facts_of(level, placement, part);
    item.origin = {OriginKind::tile_shape, part, index, tile.key};
    return item;
}

std::uint32_t placement_of(const Level& level, const Origin& origin) {
    if (origin.kind == OriginKind::tile_shape || origin.kind == OriginKind::tile_box) return origin.index;
    return origin.kind == OriginKind::object ? level.objects[origin.index].placement : Level::none;
}

void change_roles(const Level* level, Scene& scene, const RoleScope& scope, const RoleOverride* chosen) {
    Setup setup = scene.setup();
    std::erase_if(setup.roles, [&](const RoleOverride& each) { return each.scope == scope; });
    if (chosen != nullptr)
        setup.roles.insert(std::ranges::lower_bound(setup.roles, scope, std::less(), &RoleOverride::scope),
                           *chosen);
    // The layer's own setting would show through, once the override is cleared.
    if (scope.kind >= RoleScope::Kind::value) {
        Layer layer = setup.layer(scope.name);
        layer.solid.reset();
        setup.set_layer(std::move(layer));
    }
    level != nullptr ? change_setup(*level, scene, std::move(setup)) : scene.set_setup(std::move(setup));
}

}  // namespace

Level::Placement placement_at(const Level& level, const Scene& scene, std::uint32_t index) {
    if (index < level.placements.size()) {
        Level::Placement own = level.placements[index];
        if (own.object != Level::none)
            own.transform.origin = own.transform.origin + tile_object_shift(level, scene, own.object);
        return own;
    }
    const LevelEdits::Painted& painted = scene.level_edits().painted.at(index);
    const CellLayer& layer = level.cell_layers[painted.cell_layer];
    return {.transform = painted.transform,
            .tile = painted.tile,
            .layer = painted.layer,
            .column = painted.cell.column,
            .row = painted.cell.row,
            .opacity = layer.opacity,
            .tint = layer.tint};
}

std::pair<Rect, std::uint32_t> cell_at(const Level& level, const Scene& scene, std::uint32_t index) {
    if (index < level.cells.size()) return level.cells[index];
    const LevelEdits::Painted& painted = scene.level_edits().painted.at(index);
    const Vec2 size = level.cell_layers[painted.cell_layer].projection->cell_size;
    return {{painted.transform.origin.x, painted.transform.origin.y, size.x, size.y}, painted.layer};
}

Item cell_item(const Level& level, const Scene& scene, std::uint32_t index) {
    const auto [rect, layer] = cell_at(level, scene, index);
    const std::string& name = level.layers[layer].name;
    const Vec2 cell = (Vec2{rect.x, rect.y} - level.layers[layer].offset) * (1 / rect.w);
    return {.shape = rect,
            .name = fmt::format("{} {},{}", name.substr(name.rfind(": ") + 2), std::lround(cell.x),
                                std::lround(cell.y)),
            .layer = name,
            .origin = {OriginKind::cell, 0, index, static_cast<std::uint32_t>(stable_hash(name))},
            .facts = level.guesses.values[layer]};
}

void add_placement_shapes(const Level& level, Scene& scene, std::uint32_t index, const TileShapes& shapes) {
    for (const auto& [part, shape] : shapes) scene.add(shape_item(level, scene, index, part, shape));
    const Level::Placement placement = placement_at(level, scene, index);
    if (shapes.empty() && placement.object == Level::none && has_box(level, scene.setup(), placement))
        scene.add(box_at(level, placement, index));
}

bool is_deleted_without_shape(const Level& level, const Scene& scene, const Level::Object& object) {
    if (object.placement == Level::none) return true;
    const Level::Placement& placement = level.placements[object.placement];
    return has_box(level, scene.setup(), placement) &&
           !scene.level_edits().tile_shapes.contains(placement.tile);
}

Item box_item(const Level& level, const Scene& scene, std::uint32_t index) {
    return box_at(level, placement_at(level, scene, index), index);
}

void add_level_shapes(const Level& level, Scene& scene) {
    for (std::uint32_t index = 0; index < level.cells.size(); ++index)
        scene.add(cell_item(level, scene, index));
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        report_progress(0.8 + 0.1 * index / static_cast<double>(level.placements.size()));
        const std::vector<Level::Object>& shapes = level.tiles[level.placements[index].tile].shapes;
        for (std::size_t part = 0; part < shapes.size(); ++part)
            scene.add(
                shape_item(level, scene, index, static_cast<std::uint16_t>(part), shapes[part].item.shape));
    }
    for (const Level::Object& object : level.objects) {
        if (object.placement == Level::none) scene.add(object.item);
    }
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        if (has_box(level, scene.setup(), level.placements[index])) scene.add(box_item(level, scene, index));
    }
}

bool has_box(const Level& level, const Setup& setup, const Level::Placement& placement) {
    if (placement.is_art_only || !level.tiles[placement.tile].shapes.empty()) return false;
    const RoleGuesses::Facts facts = facts_of(level, placement, RoleGuesses::whole_tile);
    const LevelFacts::Box guess = facts ? facts->box : LevelFacts::Box::on_request;
    if (const RoleOverride* chosen =
            setup.roles.empty() ? nullptr : override_for(box_at(level, placement, 0), setup))
        return chosen->role &&
               (guess != LevelFacts::Box::never || chosen->scope.kind != RoleScope::Kind::layer);
    if (guess != LevelFacts::Box::on_request) return guess == LevelFacts::Box::always;
    return !setup.layers.empty() && setup.layer(level.layers[placement.layer].name).boxes;
}

void change_setup(const Level& level, Scene& scene, Setup setup) {
    const Scene before = scene;
    scene.set_setup(std::move(setup));
    std::set<std::uint32_t> has_shape;
    before.for_each([&](ShapeId id, const Item& item) {
        const std::uint32_t index = placement_of(level, item.origin);
        if (index == Level::none) return;
        has_shape.insert(index);
        const Level::Placement placement = placement_at(level, before, index);
        if (item.origin.kind == OriginKind::tile_shape || has_box(level, scene.setup(), placement) ||
            !has_box(level, before.setup(), placement))
            return;
        if (const Item box = box_item(level, scene, index); box.shape == item.shape && box.name == item.name)
            scene.remove(id);
    });
    for_each_placement(level, before, [&](std::uint32_t index, const Level::Placement& placement) {
        if (!has_shape.contains(index) && has_box(level, scene.setup(), placement) &&
            !has_box(level, before.setup(), placement))
            scene.add(box_at(level, placement, index));
    });
}

void set_boxes(const Level& level, Scene& scene, const std::string& layer, bool on) {
    Setup setup = scene.setup();
    Layer chosen = setup.layer(layer);
    chosen.boxes = on;
    setup.set_layer(std::move(chosen));
    change_setup(level, scene, std::move(setup));
}

void set_role(const Level* level, Scene& scene, const RoleOverride& chosen) {
    change_roles(level, scene, chosen.scope, &chosen);
}

void clear_role(const Level* level, Scene& scene, const RoleScope& scope) {
    change_roles(level, scene, scope, nullptr);
}

const Level::Object* object_of(const Level& level, const Origin& origin) {
    const std::uint32_t index =
        origin.kind == OriginKind::object ? origin.index
        : origin.kind == OriginKind::tile_shape && origin.index < level.placements.size()
            ? level.placements[origin.index].object
            : Level::none;
    return index == Level::none ? nullptr : &level.objects[index];
}

std::optional<std::uint32_t> tile_of(const Level& level, const Scene& scene, const Origin& origin) {
    const std::uint32_t index = placement_of(level, origin);
    if (index == Level::none) return std::nullopt;
    const std::uint32_t tile = placement_at(level, scene, index).tile;
    return level.tiles[tile].tileset ? std::optional(tile) : std::nullopt;
}

void spread_tile_edits(const Level& level, const Scene& before, Scene& after) {
    // Painting, giving tiles new shapes and moving tile objects leave every placement right.
    if (&before.level_edits() != &after.level_edits()) return;
    if (!after.playhead()) level.format->spread_edits(level, before, after);
    struct Edit {
        ShapeId id;
        /// Empty if it was deleted.
        std::optional<Shape> local;
    };
    const auto part_of = [&](const Item& item) {
        return std::pair(placement_at(level, before, item.origin.index).tile, item.origin.part);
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
            id, now == nullptr
                    ? std::nullopt
                    : std::optional(transformed(
                          now->shape, placement_at(level, before, old->origin.index).transform.inverse()))};
    });
    if (edits.empty()) return;
    Scene(after).for_each([&](ShapeId id, const Item& item) {
        if (item.origin.kind != OriginKind::tile_shape || replaced.contains(part_of(item).first)) return;
        const auto edit = edits.find(part_of(item));
        if (edit == edits.end() || edit->second.id == id) return;
        if (const std::optional<Shape>& local = edit->second.local)
            return after.set_shape(
                id, transformed(*local, placement_at(level, before, item.origin.index).transform));
        after.remove(id);
    });
}

void copy_tile_shapes(const Level& level, Scene& scene, std::uint32_t source,
                      const std::set<std::uint32_t>& targets) {
    std::vector<Shape> shapes;
    auto all = tile_shapes_in(level, scene);
    for (const auto& each : all[source]) shapes.push_back(each.second);
    std::map<std::uint32_t, std::vector<Shape>> copies;
    for (const std::uint32_t target : targets) copies[target] = shapes;
    set_tile_shapes(level, scene, copies);
}

}  // namespace graze
