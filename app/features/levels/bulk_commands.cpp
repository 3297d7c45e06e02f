#include "features/levels/bulk_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/edits.hpp"
#include "features/levels/tracing.hpp"
#include "geometry/round_shape.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

/// Each edge moves out square to itself. A polygon that this would fold stays as it is.
Polygon grown_polygon(const Polygon& polygon, double amount) {
    const RoundShape figure(polygon);
    if (!figure.has_area()) return polygon;
    const auto outward = [&](std::size_t edge) {
        return left_of(polar(figure.edge(edge).span()).direction).rounded();
    };
    Polygon grown;
    for (std::size_t corner = 0; corner < figure.corners().size(); ++corner) {
        const Vec2 before = outward(figure.before(corner));
        const Vec2 after = outward(corner);
        grown.points.push_back(figure.corners()[corner].rounded() +
                               (before + after) * (amount / std::max(1 + dot(before, after), 0.05)));
    }
    for (std::size_t corner = 0; corner < grown.points.size(); ++corner) {
        if (dot(grown.points[figure.after(corner)] - grown.points[corner],
                figure.edge(corner).span().rounded()) <= 0)
            return polygon;
    }
    return self_crossing(grown) ? polygon : grown;
}

Shape grown(Shape shape, double amount) {
    const auto wider = [amount](double& size) { size = std::max(size + amount, 0.0); };
    if (std::optional<RotatedRect> rect = as_rotated_rect(shape)) {
        const Vec2 by{std::max(amount, -rect->w / 2), std::max(amount, -rect->h / 2)};
        const Vec2 corner = position(shape) - Transform::turning(rect->angle)(by);
        return plain_if_upright({corner.x, corner.y, rect->w + 2 * by.x, rect->h + 2 * by.y, rect->angle});
    }
    std::visit(Overloaded{[](OneOf<Point, Rect, RotatedRect, Segment, Polyline> auto&) {},
                          [&](Circle& s) { wider(s.r); }, [&](Capsule& s) { wider(s.r); },
                          [&](Ellipse& s) {
                              wider(s.rx);
                              wider(s.ry);
                          },
                          [&](Polygon& s) { s = grown_polygon(s, amount); }},
               shape);
    return shape;
}

}  // namespace

std::vector<SharedField> shared_fields(const Workbench& workbench) {
    constexpr std::size_t most_compared = 2000;
    const std::vector<ShapeId>& ids = workbench.document.selection().ids();
    std::vector<SharedField> shared;
    for (std::size_t index = 0; index < std::min(ids.size(), most_compared); ++index) {
        Shape shape = workbench.document.scene().at(ids[index]).shape;
        std::vector<Field> fields =
            std::holds_alternative<Polygon>(shape) || std::holds_alternative<Polyline>(shape)
                ? std::vector<Field>()
                : fields_of(shape);
        std::erase_if(fields, [](const Field& field) { return field.in_points; });
        for (const Field& field : index == 0 ? fields : std::vector<Field>())
            shared.push_back({field.key, *field.value});
        std::erase_if(shared, [&](SharedField& each) {
            const auto found = std::ranges::find(fields, each.key, &Field::key);
            if (found != fields.end() && (each.value != *found->value || ids.size() > most_compared))
                each.value.reset();
            return found == fields.end();
        });
    }
    return shared;
}

void set_shared_field(Workbench& workbench, const std::string& key, std::string_view typed) {
    const std::optional<double> value = parse_number(typed);
    if (!value) return workbench.warn(fmt::format("{} is not a number.", in_quotes(typed)));
    std::string problem;
    reshape_selection(workbench, "Set " + key, [&](Shape shape) {
        for (const Field& field : fields_of(shape)) {
            if (field.key != key) continue;
            problem = field_problem(field, *value);
            if (problem.empty()) *field.value = *value;
        }
        const auto* rect = std::get_if<RotatedRect>(&shape);
        return rect != nullptr ? plain_if_upright(*rect) : shape;
    });
    if (!problem.empty()) workbench.warn(fmt::format("Not changed: {}.", problem));
}

void grow_selection(Workbench& workbench, double amount) {
    reshape_selection(workbench, amount > 0 ? "Grow" : "Shrink",
                      [amount](const Shape& shape) { return grown(shape, amount); });
}

void align_selection(Workbench& workbench, Axis axis, double part) {
    const auto line_of = [&](const Bounds& box) {
        return along(box.min, axis) * (1 - part) + along(box.max, axis) * part;
    };
    const double line = line_of(selection_bounds(workbench));
    shift_selection(workbench, "Align", [&](const Shape& shape) {
        Vec2 shift;
        along(shift, axis) = line - line_of(bounds(shape));
        return shift;
    });
}

void round_selection(Workbench& workbench, double step) {
    reshape_selection(workbench, "Round", [step](const Shape& shape) { return rounded_to(shape, step); });
}

void merge_selection(Workbench& workbench, bool as_outlines) {
    const std::string layer = "Merged";
    std::vector<Shape> shapes;
    std::vector<Rect> rects;
    std::set<std::string> layers;
    for (const ShapeId id : workbench.document.selection().ids()) {
        const Item& item = workbench.document.scene().at(id);
        const bool fits = as_outlines ? RoundShape(item.shape).has_area() && !self_crossing(item.shape)
                                      : std::holds_alternative<Rect>(item.shape);
        if (!fits) continue;
        shapes.push_back(item.shape);
        layers.insert(item.layer);
        if (!as_outlines) rects.push_back(std::get<Rect>(item.shape));
    }
    const std::vector<Shape> merged = as_outlines ? merged_outlines(shapes) : merged_rects(rects);
    if (merged.empty())
        return workbench.warn(as_outlines ? "Only rects and polygons can be merged."
                                          : "Only upright rects can be merged into rects. Try outlines.");
    if (std::ranges::any_of(merged,
                            [](const Shape& shape) { return points_of(shape).size() > max_points; })) {
        return workbench.warn(
            fmt::format("An outline would have more than {} points. Merge fewer shapes.", max_points));
    }
    const std::size_t left_out = workbench.document.selection().size() - shapes.size();
    workbench.say(fmt::format("Merged {} into {}, on the layer Merged.{}", counted(shapes.size(), "shape"),
                              merged.size(), left_out > 0 ? fmt::format(" {} did not fit.", left_out) : ""));
    workbench.edit("Merge", [&](Document::State& state) {
        std::vector<Item> items;
        items.reserve(merged.size());
        for (const Shape& shape : merged) items.push_back({shape, "merged 1", layer});
        add_copies(state, std::move(items), {});
        Setup setup = state.scene.setup();
        for (const std::string& each : layers) setup.set_collide(layer, each, each == layer);
        state.scene.set_setup(std::move(setup));
    });
}

}  // namespace graze
