#include "editor/shape_commands.hpp"

#include <utility>

#include <fmt/format.h>

#include "editor/edit_commands.hpp"
#include "geometry/transform.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

void transform_selection(Editor& editor, std::string label,
                         const std::function<Transform(Vec2 middle)>& about) {
    const Transform transform = about(centre_of(selection_bounds(editor)));
    reshape_selection(editor, std::move(label),
                      [&](const Shape& shape) { return transformed(shape, transform); });
}

}  // namespace

void choose_tool(Editor& editor, Tool tool) {
    finish_sketch(editor);
    editor.tool = tool;
}

void add_drawn_shape(Document::State& state, const Shape& shape, const std::string& name,
                     const std::string& layer) {
    state.selection = Selection({state.scene.add({shape, name, layer})});
}

std::string layer_for_new_shapes(const Editor& editor) {
    const Selection& selection = editor.document.selection();
    return selection.empty() ? "" : editor.document.scene().at(selection.ids().front()).layer;
}

void extend_sketch(Editor& editor, Vec2 place) {
    const auto is_at = [&](Vec2 point) { return length(point - place) <= editor.camera.scene_length(7); };
    std::vector<Vec2>& sketch = editor.sketch;
    const std::size_t fewest = editor.tool == Tool::polygon ? 3 : 2;
    const bool ends = sketch.size() >= fewest &&
                      (is_at(sketch.back()) || (editor.tool == Tool::polygon && is_at(sketch.front())));
    if (ends || sketch.size() == max_points) return finish_sketch(editor);
    if (sketch.empty() || sketch.back() != place) sketch.push_back(place);
}

void finish_sketch(Editor& editor) {
    const std::vector<Vec2> points = std::exchange(editor.sketch, {});
    if (points.empty()) return;
    const Shape shape = editor.tool == Tool::polygon ? Shape(Polygon{points}) : Polyline{points};
    if (!is_valid(shape))
        return editor.warn("Nothing drawn: a polygon needs three points, and a polyline two.");
    const std::string name = FreeNames(editor.document.scene()).like(fmt::format("{} 1", type_name(shape)));
    const std::string layer = layer_for_new_shapes(editor);
    editor.edit(fmt::format("Draw {}", type_name(shape)),
                [&](Document::State& state) { add_drawn_shape(state, shape, name, layer); });
    editor.tool = Tool::select;
}

void turn_selection(Editor& editor, double degrees) {
    transform_selection(editor, "Turn",
                        [degrees](Vec2 middle) { return Transform::turning(degrees, middle); });
}

void flip_selection(Editor& editor, Axis axis) {
    transform_selection(editor, "Flip", [axis](Vec2 middle) { return Transform::mirror(axis, middle); });
}

std::optional<std::size_t> chosen_vertex(const Editor& editor) {
    const Selection& selection = editor.document.selection();
    if (!editor.chosen_vertex || selection.empty() || selection.ids().front() != editor.chosen_vertex->first)
        return std::nullopt;
    const auto [id, index] = *editor.chosen_vertex;
    const Shape& shape = editor.document.scene().at(id).shape;
    const bool has_list = std::holds_alternative<Polygon>(shape) || std::holds_alternative<Polyline>(shape);
    return has_list && index < points_of(shape).size() ? std::optional(index) : std::nullopt;
}

void delete_chosen(Editor& editor) {
    if (!editor.sketch.empty()) return editor.sketch.pop_back();
    const std::optional<std::size_t> index = chosen_vertex(editor);
    if (!index) return delete_selection(editor);
    const ShapeId id = editor.document.selection().ids().front();
    const Item& item = editor.document.scene().at(id);
    std::vector<Vec2> points = points_of(item.shape);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(*index));
    const Shape fewer = with_points(item.shape, std::move(points));
    editor.chosen_vertex.reset();
    if (item.locked || !is_valid(fewer))
        return editor.warn(fmt::format(
            "The {} cannot lose this point. Press Delete again to remove it whole.", type_name(fewer)));
    editor.edit("Delete a point", [&](Document::State& state) { state.scene.set_shape(id, fewer); });
}

}  // namespace graze
