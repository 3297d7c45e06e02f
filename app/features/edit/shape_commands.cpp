#include "features/edit/shape_commands.hpp"

#include <fmt/format.h>

#include "document/edits.hpp"
#include "features/edit/edit_feature.hpp"
#include "features/edit/selection_commands.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

void transform_selection(Workbench& workbench, std::string label,
                         const std::function<Transform(Vec2 middle)>& about) {
    const Transform transform = about(centre_of(selection_bounds(workbench)));
    reshape_selection(workbench, std::move(label),
                      [&](const Shape& shape) { return transformed(shape, transform); });
}

}  // namespace

void choose_tool(Workbench& workbench, Tool tool) {
    finish_sketch(workbench);
    workbench.view.tool = tool_ids.at(static_cast<std::size_t>(tool));
}

std::string layer_for_new_shapes(const Workbench& workbench) {
    const Selection& selection = workbench.document.selection();
    return selection.empty() ? "" : workbench.document.scene().at(selection.ids().front()).layer;
}

void extend_sketch(Workbench& workbench, Vec2 place) {
    const auto is_at = [&](Vec2 point) { return length(point - place) <= workbench.camera.scene_length(7); };
    std::vector<Vec2>& sketch = workbench.feature<EditFeature>().sketch;
    const std::size_t fewest = current_tool(workbench) == Tool::polygon ? 3 : 2;
    const bool ends =
        sketch.size() >= fewest &&
        (is_at(sketch.back()) || (current_tool(workbench) == Tool::polygon && is_at(sketch.front())));
    if (ends || sketch.size() == max_points) return finish_sketch(workbench);
    if (sketch.empty() || sketch.back() != place) sketch.push_back(place);
}

void finish_sketch(Workbench& workbench) {
    const std::vector<Vec2> points = std::exchange(workbench.feature<EditFeature>().sketch, {});
    if (points.empty()) return;
    const Shape shape = current_tool(workbench) == Tool::polygon ? Shape(Polygon{points}) : Polyline{points};
    if (!is_valid(shape))
        return workbench.warn("Nothing drawn: a polygon needs three points, and a polyline two.");
    const std::string name =
        FreeNames(workbench.document.scene()).like(fmt::format("{} 1", type_name(shape)));
    const std::string layer = layer_for_new_shapes(workbench);
    workbench.edit(fmt::format("Draw {}", type_name(shape)),
                   [&](Document::State& state) { add_drawn_shape(state, shape, name, layer); });
    workbench.view.tool = select_tool;
}

void turn_selection(Workbench& workbench, double degrees) {
    transform_selection(workbench, "Turn",
                        [degrees](Vec2 middle) { return Transform::turning(degrees, middle); });
}

void flip_selection(Workbench& workbench, Axis axis) {
    transform_selection(workbench, "Flip", [axis](Vec2 middle) { return Transform::mirror(axis, middle); });
}

void delete_chosen(Workbench& workbench) {
    if (!workbench.feature<EditFeature>().sketch.empty())
        return workbench.feature<EditFeature>().sketch.pop_back();
    if (selected_annotation(workbench) != nullptr) return delete_annotation(workbench);
    const std::optional<std::size_t> index = workbench.document.chosen_point();
    if (!index) return delete_selection(workbench);
    const ShapeId id = workbench.document.selection().ids().front();
    const Item& item = workbench.document.scene().at(id);
    std::vector<Vec2> points = points_of(item.shape);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(*index));
    const Shape fewer = with_points(item.shape, std::move(points));
    workbench.document.unchoose_point();
    if (item.locked || !is_valid(fewer))
        return workbench.warn(fmt::format(
            "The {} cannot lose this point. Press Delete again to remove it whole.", type_name(fewer)));
    workbench.edit("Delete a point", [&](Document::State& state) { state.scene.set_shape(id, fewer); });
}

}  // namespace graze
