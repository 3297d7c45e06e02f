#include "workbench/edit_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/edits.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

void mention_locked(Workbench& workbench) {
    const Document& document = workbench.document;
    const auto is_locked = [&](ShapeId id) { return document.scene().at(id).locked; };
    if (std::ranges::any_of(document.selection().ids(), is_locked))
        workbench.warn("Locked shapes were left as they are.");
}

bool fits_name_limit(Workbench& workbench, std::string_view text) {
    if (text.size() > max_name_bytes)
        workbench.warn(fmt::format("A name can have at most {} bytes.", max_name_bytes));
    return text.size() <= max_name_bytes;
}

Bounds selection_bounds(const Workbench& workbench) {
    std::optional<Bounds> box;
    for (const ShapeId id : workbench.document.selection().ids()) {
        const Bounds own = bounds(workbench.document.scene().at(id).shape);
        box = united(box.value_or(own), own);
    }
    return box.value_or(Bounds{});
}

void reshape_selection(Workbench& workbench, std::string label,
                       const std::function<Shape(const Shape&)>& change) {
    workbench.edit(std::move(label), [&](Document::State& state) { for_each_unlocked(state, change); });
    mention_locked(workbench);
}

void shift_selection(Workbench& workbench, std::string label,
                     const std::function<Vec2(const Shape&)>& offset) {
    workbench.edit(std::move(label), [&](Document::State& state) {
        move_selection(state, workbench.document.level().get(),
                       [&](ShapeId, const Shape& shape) { return translated(shape, offset(shape)); });
    });
    mention_locked(workbench);
}

void set_layer(Workbench& workbench, const std::vector<ShapeId>& ids, std::string_view layer) {
    if (!fits_name_limit(workbench, layer)) return;
    workbench.edit("Change layer", [&](Document::State& state) {
        for (const ShapeId id : ids) {
            Item item = state.scene.at(id);
            item.layer = trimmed(layer);
            state.scene.replace(id, std::move(item));
        }
    });
}

void toggle_flag(Workbench& workbench, const std::vector<ShapeId>& ids, bool Item::*flag) {
    const bool on =
        !std::ranges::all_of(ids, [&](ShapeId id) { return workbench.document.scene().at(id).*flag; });
    const char* const label = flag == &Item::hidden ? (on ? "Hide" : "Show") : (on ? "Lock" : "Unlock");
    workbench.edit(label, [&](Document::State& state) {
        for (const ShapeId id : ids) {
            Item item = state.scene.at(id);
            item.*flag = on;
            state.scene.replace(id, std::move(item));
        }
    });
}

bool set_field(Workbench& workbench, ShapeId id, std::string_view key, std::string_view typed) {
    const Item* item = workbench.document.scene().find(id);
    if (item == nullptr) return false;
    if (item->locked) {
        workbench.warn(
            fmt::format("Not changed: {} is locked.", in_quotes(workbench.document.scene().label(id))));
        return false;
    }
    const std::optional<double> value = parse_number(typed);
    if (!value) {
        workbench.warn(fmt::format("{} is not a number. Type one like -12, 0.5 or 1e-9.", in_quotes(typed)));
        return false;
    }
    Shape shape = item->shape;
    if (const std::optional<RotatedRect> rect = as_rotated_rect(shape)) shape = *rect;
    for (const Field& field : fields_of(shape)) {
        if (field.key != key) continue;
        if (const std::string problem = field_problem(field, *value); !problem.empty()) {
            workbench.warn(fmt::format("Not changed: {}.", problem));
            return false;
        }
        *field.value = *value;
    }
    if (const auto* rect = std::get_if<RotatedRect>(&shape)) shape = plain_if_upright(*rect);
    workbench.notice = {};
    hold_pair(workbench);
    return workbench.edit(fmt::format("Set {}", key),
                          [&](Document::State& state) { state.scene.set_shape(id, shape); });
}

void hold_pair(Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    const Selection& selection = workbench.document.selection();
    if (pair != nullptr && selection.size() == 1 && !selection.partner())
        workbench.document.select({pair->a, {pair->b}});
}

void change_setup(Workbench& workbench, std::string label, const std::function<void(Setup&)>& change) {
    workbench.edit(std::move(label), [&](Document::State& state) {
        Setup setup = state.scene.setup();
        change(setup);
        state.scene.set_setup(std::move(setup));
    });
}

void edit_formula(Workbench& workbench, FormulaSource formula, bool goes_on) {
    if (formula.text.size() > max_formula_bytes)
        return workbench.warn(fmt::format("A formula can have at most {} bytes.", max_formula_bytes));

    workbench.document.preview([&](Document::State& state) { state.scene.set_formula(std::move(formula)); });
    workbench.document.commit("Edit the formula", goes_on);
}

void set_positive(Workbench& workbench, double& setting, std::string_view typed) {
    const double value = parse_number(typed).value_or(0);
    if (value < least_pace || value > greatest_pace)
        return workbench.warn("Type a number from 1e-9 to 1e18.");
    setting = value;
}

}  // namespace graze
