#include "editor/edit_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/view_commands.hpp"
#include "formats/scene_file.hpp"
#include "formats/shape_json.hpp"
#include "geometry/placement.hpp"
#include "geometry/transform.hpp"
#include "numeric/number_text.hpp"
#include "os/encoding.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

Shape shifted(const Shape& shape, const WideVec& offset) {
    return placed_at(shape, (offset + position(shape)).rounded());
}

void for_each_unlocked(Document::State& state, const std::function<Shape(const Shape&)>& change) {
    for (const ShapeId id : state.selection.ids()) {
        if (!state.scene.at(id).locked) state.scene.set_shape(id, change(state.scene.at(id).shape));
    }
}

void mention_locked(Editor& editor) {
    const Document& document = editor.document;
    const auto is_locked = [&](ShapeId id) { return document.scene().at(id).locked; };
    if (std::ranges::any_of(document.selection().ids(), is_locked))
        editor.warn("Locked shapes were left as they are.");
}

bool fits_name_limit(Editor& editor, std::string_view text) {
    if (text.size() > max_name_bytes)
        editor.warn(fmt::format("A name can have at most {} bytes.", max_name_bytes));
    return text.size() <= max_name_bytes;
}

/// A round length that shows at this zoom: the grid, unless it is far too coarse or fine.
double visible_step(const Editor& editor) {
    const double wanted = editor.camera.scene_length(16);
    const double grid = editor.settings.grid_size;
    return grid * std::exp2(std::round(std::log2(wanted) - std::log2(grid)));
}

}  // namespace

std::string FreeNames::like(const std::string& wanted) {
    if (wanted.empty()) return wanted;
    const std::size_t last_other = wanted.find_last_not_of("0123456789");
    const bool numbered = last_other != std::string::npos && wanted[last_other] == ' ';
    std::u32string letters = to_code_points(numbered ? wanted.substr(0, last_other) : wanted);
    constexpr std::size_t room_for_number = 12;
    while (from_code_points(letters).size() + room_for_number > max_name_bytes) letters.pop_back();
    const std::string stem = from_code_points(letters);

    // Gathering every name of a large scene is slow, so for the first few stems only theirs are.
    constexpr std::size_t most_stems_alone = 4;
    const auto [last, is_new] = last_number_.try_emplace(stem, 1);
    if (is_new && last_number_.size() <= most_stems_alone + 1) {
        scene_.for_each([&](ShapeId, const Item& item) {
            if (last_number_.size() > most_stems_alone || item.name.starts_with(stem))
                taken_.insert(item.name);
        });
    }
    std::string name = wanted;
    while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, ++last->second);
    return name;
}

std::vector<Item> selected_items(const Document::State& state) {
    std::vector<Item> items;
    for (const ShapeId id : state.selection.ids()) items.push_back(state.scene.at(id));
    return items;
}

void move_selection(Document::State& state, const WideVec& offset) {
    for_each_unlocked(state, [&](const Shape& shape) { return shifted(shape, offset); });
}

void add_copies(Document::State& state, std::vector<Item> items, const WideVec& offset) {
    FreeNames names(state.scene);
    std::vector<ShapeId> added;
    for (Item& item : items) {
        item.shape = shifted(item.shape, offset);
        item.name = names.like(item.name);
        item.hidden = item.locked = false;
        const bool has_model =
            item.origin.kind == Origin::Kind::object || item.origin.kind == Origin::Kind::copy;
        item.origin = has_model ? Origin{Origin::Kind::copy, 0, item.origin.index} : Origin{};
        added.push_back(state.scene.add(std::move(item)));
    }
    state.selection = Selection(std::move(added));
}

void select_all(Editor& editor) {
    std::vector<ShapeId> ids;
    editor.document.scene().for_each([&](ShapeId id, const Item& item) {
        if (!item.hidden && !item.locked) ids.push_back(id);
    });
    editor.document.select(Selection(std::move(ids)));
}

void delete_selection(Editor& editor) {
    editor.edit("Delete", [](Document::State& state) {
        std::vector<ShapeId> kept;
        for (const ShapeId id : state.selection.ids()) {
            if (state.scene.at(id).locked) {
                kept.push_back(id);
            } else {
                state.scene.remove(id);
            }
        }
        state.selection = Selection(std::move(kept));
    });
    mention_locked(editor);
}

void duplicate_selection(Editor& editor) {
    const double step = visible_step(editor);
    editor.edit("Duplicate", [&](Document::State& state) {
        add_copies(state, selected_items(state), {step, step});
    });
}

void copy_selection(Editor& editor) {
    Scene copied;
    for (const ShapeId id : editor.document.selection().ids()) copied.add(editor.document.scene().at(id));
    editor.host.write_clipboard(scene_json(copied));
    editor.say(fmt::format("Copied {} as JSON.", counted(copied.size(), "shape")));
}

void cut_selection(Editor& editor) {
    copy_selection(editor);
    delete_selection(editor);
}

void paste(Editor& editor) {
    std::vector<Item> items;
    try {
        const std::string text = decode_text(editor.host.read_clipboard(), "clipboard");
        items = read_pasted_shapes({"clipboard", text});
    } catch (const Failure& failure) {
        return editor.warn(fmt::format("Nothing pasted. {}", failure.what()));
    }
    if (items.empty()) return editor.warn("Nothing pasted: the clipboard holds no shapes.");

    const Camera& camera = editor.camera;
    const bool in_sight = std::ranges::any_of(
        items, [&](const Item& item) { return boxes_meet(bounds(item.shape), camera.visible()); });
    const bool was_empty = editor.document.scene().size() == 0;
    editor.say(fmt::format("Pasted {} in place.", counted(items.size(), "shape")));
    editor.edit("Paste", [&](Document::State& state) { add_copies(state, std::move(items), {}); });
    if (!in_sight || was_empty) frame_selection(editor);
}

void nudge_selection(Editor& editor, Vec2 direction, Nudge size) {
    const Vec2 offset = direction * (size == Nudge::grid ? editor.settings.grid_size : 1);
    reshape_selection(editor, size == Nudge::ulp ? "Nudge 1 ulp" : "Nudge", [&](const Shape& shape) {
        return size == Nudge::ulp ? nudged_one_ulp(shape, direction) : translated(shape, offset);
    });
}

Bounds selection_bounds(const Editor& editor) {
    std::optional<Bounds> box;
    for (const ShapeId id : editor.document.selection().ids()) {
        const Bounds own = bounds(editor.document.scene().at(id).shape);
        box = united(box.value_or(own), own);
    }
    return box.value_or(Bounds{});
}

void reshape_selection(Editor& editor, std::string label, const std::function<Shape(const Shape&)>& change) {
    editor.edit(std::move(label), [&](Document::State& state) { for_each_unlocked(state, change); });
    mention_locked(editor);
}

void rename(Editor& editor, ShapeId id, std::string_view name) {
    if (editor.document.scene().find(id) == nullptr || !fits_name_limit(editor, name)) return;
    editor.document.scene().for_each([&](ShapeId other, const Item& item) {
        if (other != id && !item.name.empty() && item.name == trimmed(name))
            editor.warn(fmt::format("Another shape is also named {}.", in_quotes(item.name)));
    });
    editor.edit("Rename", [&](Document::State& state) {
        Item item = state.scene.at(id);
        item.name = trimmed(name);
        state.scene.replace(id, std::move(item));
    });
}

void set_layer(Editor& editor, const std::vector<ShapeId>& ids, std::string_view layer) {
    if (!fits_name_limit(editor, layer)) return;
    editor.edit("Change layer", [&](Document::State& state) {
        for (const ShapeId id : ids) {
            Item item = state.scene.at(id);
            item.layer = trimmed(layer);
            state.scene.replace(id, std::move(item));
        }
    });
}

void toggle_flag(Editor& editor, const std::vector<ShapeId>& ids, bool Item::*flag) {
    const bool on =
        !std::ranges::all_of(ids, [&](ShapeId id) { return editor.document.scene().at(id).*flag; });
    const char* const label = flag == &Item::hidden ? (on ? "Hide" : "Show") : (on ? "Lock" : "Unlock");
    editor.edit(label, [&](Document::State& state) {
        for (const ShapeId id : ids) {
            Item item = state.scene.at(id);
            item.*flag = on;
            state.scene.replace(id, std::move(item));
        }
    });
}

bool set_field(Editor& editor, ShapeId id, std::string_view key, std::string_view typed) {
    const Item* item = editor.document.scene().find(id);
    if (item == nullptr) return false;
    if (item->locked) {
        editor.warn(fmt::format("Not changed: {} is locked.", in_quotes(editor.document.scene().label(id))));
        return false;
    }
    const std::optional<double> value = parse_number(typed);
    if (!value) {
        editor.warn(fmt::format("{} is not a number. Type one like -12, 0.5 or 1e-9.", in_quotes(typed)));
        return false;
    }
    Shape shape = item->shape;
    if (const std::optional<RotatedRect> rect = as_rotated_rect(shape)) shape = *rect;
    for (const Field& field : fields_of(shape)) {
        if (field.key != key) continue;
        if (const std::string problem = field_problem(field, *value); !problem.empty()) {
            editor.warn(fmt::format("Not changed: {}.", problem));
            return false;
        }
        *field.value = *value;
    }
    if (const auto* rect = std::get_if<RotatedRect>(&shape)) shape = plain_if_upright(*rect);
    editor.notice = {};
    hold_pair(editor);
    return editor.edit(fmt::format("Set {}", key),
                       [&](Document::State& state) { state.scene.set_shape(id, shape); });
}

void set_grid_size(Editor& editor, std::string_view typed) {
    const double size = parse_number(typed).value_or(0);
    if (size < least_grid_size || size > greatest_grid_size)
        return editor.warn("The grid size is a number from 1e-9 to 1e9.");
    editor.settings.grid_size = size;
}

}  // namespace graze
