#include "features/levels/level_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "levels/godot/sharing.hpp"
#include "levels/level_scene.hpp"
#include "levels/tile_objects.hpp"
#include "os/paths.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

const Level::LayerInfo* level_layer(const Workbench& workbench, const std::string& name) {
    if (!workbench.document.level()) return nullptr;
    const std::vector<Level::LayerInfo>& layers = workbench.document.level()->layers;
    const auto found = std::ranges::find(layers, name, &Level::LayerInfo::name);
    return found == layers.end() ? nullptr : &*found;
}

}  // namespace

void change_layer(Workbench& workbench, const std::string& name, const std::function<void(Layer&)>& change) {
    change_setup(workbench, "Change the layer", [&](Setup& setup) {
        Layer layer = setup.layer(name);
        change(layer);
        setup.set_layer(std::move(layer));
    });
}

void toggle_boxes(Workbench& workbench, const std::string& layer) {
    if (!workbench.document.level()) return;
    workbench.edit("Tile boxes", [&](Document::State& state) {
        set_boxes(*workbench.document.level(), state.scene, layer, !state.scene.setup().layer(layer).boxes);
    });
}

std::vector<ShapeId> shapes_on_layer(const Workbench& workbench, const std::string& layer) {
    std::vector<ShapeId> ids;
    workbench.document.scene().for_each([&](ShapeId id, const Item& item) {
        if (item.layer == layer) ids.push_back(id);
    });
    return ids;
}

Colour layer_colour(const Workbench& workbench, const std::string& layer) {
    if (const std::optional<std::uint32_t> chosen = workbench.document.scene().setup().layer(layer).colour)
        return {*chosen};
    const Palette& palette = palette_for(workbench.settings.light_theme);
    const Level::LayerInfo* info = level_layer(workbench, layer);
    // A level's own colour is often that of its art, so it is taken half-way to the text's.
    if (info != nullptr && info->colour)
        return {((*info->colour & 0xFEFEFE) + (palette.text.rgb & 0xFEFEFE)) / 2};
    return workbench.document.level() ? palette.text : palette.shape;
}

bool has_bare_tiles(const Workbench& workbench, const std::string& layer) {
    return level_layer(workbench, layer) != nullptr && level_layer(workbench, layer)->has_bare_tiles;
}

void mention_tile_edit(Workbench& workbench, const Scene& before) {
    workbench.notice.caution.clear();
    const Level* level = workbench.document.level().get();
    if (level == nullptr) return;
    std::size_t count = 0;
    std::uint32_t placement = 0;
    workbench.document.scene().for_each_change(before, [&](ShapeId, const Item* old, const Item* now) {
        const Item& item = now != nullptr ? *now : *old;
        if (item.origin.kind != Origin::Kind::tile_shape ||
            (old != nullptr && now != nullptr && old->shape == now->shape))
            return;
        const std::uint32_t object = tile_object_of(*level, item.origin);
        if (old != nullptr && now != nullptr &&
            tile_object_shift(*level, before, object) !=
                tile_object_shift(*level, workbench.document.scene(), object))
            return;
        ++count;
        placement = item.origin.index;
    });
    if (count == 0) return;
    const std::string file = file_name_of(
        level->tiles[placement_at(*level, workbench.document.scene(), placement).tile].tileset.file->path);
    workbench.notice.caution = fmt::format(
        "This edits a tile, so {} changed here. Saving changes the tileset in {}, for every map "
        "that uses it.",
        counted(count, "shape"), printable(file));
}

bool can_copy_tile_shapes(const Workbench& workbench) {
    const Document& document = workbench.document;
    return document.level() && document.selection().size() > 1 &&
           document.scene().at(document.selection().ids().front()).origin.kind == Origin::Kind::tile_shape;
}

void copy_shapes_to_tiles(Workbench& workbench) {
    const Level& level = *workbench.document.level();
    const auto tile_at = [&](ShapeId id) {
        return tile_of(level, workbench.document.scene(), workbench.document.scene().at(id).origin)
            .value_or(Level::none);
    };
    const std::uint32_t source = tile_at(workbench.document.selection().ids().front());
    std::set<std::uint32_t> targets;
    for (const ShapeId id : workbench.document.selection().ids()) targets.insert(tile_at(id));
    targets.erase(source);
    targets.erase(Level::none);
    if (targets.empty())
        return workbench.warn(
            "Also select the tiles to copy to. Give a tile its first shape in the Tiles panel.");
    workbench.edit("Copy tile shapes",
                   [&](Document::State& state) { copy_tile_shapes(level, state.scene, source, targets); });
}

void choose_picture(Workbench& workbench) {
    choose_file(workbench, "Put a picture behind the scene", {picture_endings.begin(), picture_endings.end()},
                put_picture_behind);
}

void open_picture(Workbench& workbench, const std::string& path) {
    end_staging(workbench);
    const Document& document = workbench.document;
    const bool is_sample = document.path().empty() && !document.is_modified() && workbench.view.title.empty();
    if (is_sample && workbench.view.backdrop.picture({.image = full_path(path)}) != nullptr)
        replace_document(workbench, Document());
    put_picture_behind(workbench, path);
}

void put_picture_behind(Workbench& workbench, const std::string& path) {
    end_staging(workbench);
    workbench.view.backdrop.forget();
    const Picture* picture = workbench.view.backdrop.picture({.image = full_path(path)});
    if (picture == nullptr) {
        workbench.dialogs.question =
            Question{"The picture could not be opened", workbench.view.backdrop.problem(), {{"OK"}}};
        return;
    }
    change_setup(workbench, "Put a picture behind", [&](Setup& setup) {
        setup.image = full_path(path);
        setup.image_at = {};
        setup.image_scale = 1;
    });
    workbench.scene_settings().grid_size = 1;
    workbench.scene_settings().snap_to_grid = true;
    show_workspace(workbench, Workspace::level);
    workbench.view.wants_framing = true;
    workbench.say("Shapes now snap to its pixels. The Level menu fits a shape to it.");
}

bool can_unshare(const Workbench& workbench) {
    const Document& document = workbench.document;
    if (!document.level() || document.selection().size() != 1 || document.scene().playhead()) return false;
    const auto sharing =
        godot::sharing_of(*document.level(), document.scene(), document.selection().ids().front());
    return sharing && sharing->can_unshare;
}

bool is_unshared(const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    return can_unshare(workbench) && scene.level_edits().unshared.contains(
                                         scene.at(workbench.document.selection().ids().front()).origin.index);
}

void toggle_unshared(Workbench& workbench) {
    const bool is_on = !is_unshared(workbench);
    workbench.edit(is_on ? "Resize only this one" : "Share its shape again", [&](Document::State& state) {
        godot::set_unshared(*workbench.document.level(), state.scene, state.selection.ids().front(), is_on);
    });
}

}  // namespace graze
