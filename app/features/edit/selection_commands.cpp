#include "features/edit/selection_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/edits.hpp"
#include "formats/scene_file.hpp"
#include "geometry/placement.hpp"
#include "levels/cell_edits.hpp"
#include "numeric/number_text.hpp"
#include "os/encoding.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/framing.hpp"
#include "workbench/links.hpp"

namespace graze {

namespace {

/// A round length that shows at this zoom: the grid, unless it is far too coarse or fine.
double visible_step(const Workbench& workbench) {
    const double wanted = workbench.camera.scene_length(16);
    const double grid = workbench.scene_settings().grid_size;
    return grid * std::exp2(std::round(std::log2(wanted) - std::log2(grid)));
}

}  // namespace

void select_all(Workbench& workbench) {
    std::vector<ShapeId> ids;
    workbench.document.scene().for_each([&](ShapeId id, const Item& item) {
        if (!item.hidden && !item.locked) ids.push_back(id);
    });
    workbench.document.select(Selection(std::move(ids)));
}

void delete_selection(Workbench& workbench) {
    workbench.edit("Delete", [level = workbench.document.level()](Document::State& state) {
        std::vector<ShapeId> kept;
        std::vector<ShapeId> deleted;
        for (const ShapeId id : state.selection.ids())
            (state.scene.at(id).locked ? kept : deleted).push_back(id);
        if (level) delete_shapes(*level, state.scene, deleted);
        for (const ShapeId id : deleted) state.scene.remove(id);
        state.selection = Selection(std::move(kept));
    });
    mention_locked(workbench);
}

void duplicate_selection(Workbench& workbench) {
    const double step =
        workbench.document.level() ? std::ceil(visible_step(workbench)) : visible_step(workbench);
    workbench.edit("Duplicate", [&](Document::State& state) {
        add_copies(state, selected_items(state), {step, step});
    });
}

void copy_selection(Workbench& workbench) {
    Scene copied;
    for (const ShapeId id : workbench.document.selection().ids())
        copied.add(workbench.document.scene().at(id));
    workbench.host.write_clipboard(scene_json(copied));
    workbench.say(fmt::format("Copied {} as JSON.", counted(copied.size(), "shape")));
}

void cut_selection(Workbench& workbench) {
    copy_selection(workbench);
    delete_selection(workbench);
}

void paste(Workbench& workbench) {
    std::vector<Item> items;
    try {
        const std::string text = decode_text(workbench.host.read_clipboard(), "clipboard");
        if (is_link(text)) return open_link(workbench, text);
        if (const std::string_view start = trimmed(text);
            !start.starts_with('{') && !start.starts_with('[')) {
            if (!take_pasted_text(workbench, text))
                workbench.warn("Nothing pasted: the clipboard holds no shapes, link or function.");
            return;
        }
        items = read_pasted_shapes({"clipboard", text});
    } catch (const Failure& failure) {
        return workbench.warn(fmt::format("Nothing pasted. {}", failure.what()));
    }
    if (items.empty()) return workbench.warn("Nothing pasted: the clipboard holds no shapes.");

    const Camera& camera = workbench.camera;
    const bool in_sight = std::ranges::any_of(
        items, [&](const Item& item) { return boxes_meet(bounds(item.shape), camera.visible()); });
    const bool was_empty = workbench.document.scene().size() == 0;
    workbench.say(fmt::format("Pasted {} in place.", counted(items.size(), "shape")));
    workbench.edit("Paste", [&](Document::State& state) { add_copies(state, std::move(items), {}); });
    if (!in_sight || was_empty) frame_selection(workbench);
}

void nudge_selection(Workbench& workbench, Vec2 direction, Nudge size) {
    if (size == Nudge::ulp)
        return reshape_selection(workbench, "Nudge 1 ulp",
                                 [&](const Shape& shape) { return nudged_one_ulp(shape, direction); });
    const Vec2 offset = direction * (size == Nudge::grid ? workbench.scene_settings().grid_size : 1);
    shift_selection(workbench, "Nudge", [offset](const Shape&) { return offset; });
}

void rename(Workbench& workbench, ShapeId id, std::string_view name) {
    if (workbench.document.scene().find(id) == nullptr || !fits_name_limit(workbench, name)) return;
    workbench.document.scene().for_each([&](ShapeId other, const Item& item) {
        if (other != id && !item.name.empty() && item.name == trimmed(name))
            workbench.warn(fmt::format("Another shape is also named {}.", in_quotes(item.name)));
    });
    workbench.edit("Rename", [&](Document::State& state) {
        Item item = state.scene.at(id);
        item.name = trimmed(name);
        state.scene.replace(id, std::move(item));
    });
}

void set_grid_size(Workbench& workbench, std::string_view typed) {
    const double size = parse_number(typed).value_or(0);
    if (size < least_grid_size || size > greatest_grid_size)
        return workbench.warn("The grid size is a number from 1e-9 to 1e9.");
    workbench.scene_settings().grid_size = size;
}

}  // namespace graze
