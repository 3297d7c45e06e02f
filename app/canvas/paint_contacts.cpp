#include <fmt/format.h>

#include "canvas/outline.hpp"
#include "canvas/painter.hpp"
#include "canvas/regions.hpp"
#include "geometry/certificate.hpp"
#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"

namespace graze {
namespace {

/// A pile of shapes has far more contacts than a picture can show.
constexpr std::size_t most_contacts_painted = 2000;

constexpr std::size_t most_marks_per_contact = 200;

void paint_overlap_spot(Painter& painter, Vec2 spot) {
    if (!painter.on_canvas(spot)) return;
    const Colour colour = painter.view.palette.overlapping;
    painter.dot(spot, 3.5, colour);
    painter.drawing.loop(disc_outline(spot, painter.px(7)), painter.px(1.3), colour);
    painter.labels.reserve(inflated({spot, spot}, painter.px(5)));
}

/// The outline of `shape`, which is right where `other` is. A long one is cut short elsewhere.
Outline outline_at(const PreparedShape& shape, const PreparedShape& other, const Camera& camera) {
    if (!PreparedShape::has_outline(shape.shape()) || !shape.round_shape().has_area())
        return visible_outline(shape.shape(), camera);
    return visible_loop(shape.round_shape().corners_near(inflated(other.box(), 1 / camera.scale)), camera);
}

bool is_line(const PreparedShape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape.shape())) return (rect->w > 0) != (rect->h > 0);
    if (has_rounded_box(shape.shape())) return false;
    const RoundShape& round_shape = shape.round_shape();
    return !round_shape.has_area() && round_shape.radius() == 0 && round_shape.corners().size() > 1;
}

/// The parts of `line` that are inside `other`, or where they cross it if it is a line too.
void paint_line_overlap(Painter& painter, const PreparedShape& line, const PreparedShape& other) {
    const Camera& camera = painter.view.camera;
    const RoundShape& first = line.round_shape();
    const RoundShape& second = other.round_shape();
    if (!second.has_area() && second.radius() == 0) {
        for (const Edge& meeting : outline_meetings({first, second}, most_marks_per_contact))
            paint_overlap_spot(painter, camera.to_screen(meeting.from));
        return;
    }
    const Loops area{PreparedShape::has_outline(other.shape()) ? Outline()
                                                               : visible_outline(other.shape(), camera)};
    double seen = 0;
    first.for_each_edge(
        [around = other.box(), view = camera.visible()](const Bounds& box) {
            return boxes_meet(box, around) && boxes_meet(box, view);
        },
        [&](std::size_t index) {
            const Edge edge = first.edge(index);
            const auto part = camera.visible_part(edge.from, edge.to);
            if (!part) return;
            const Shape piece = Segment{edge.from.rounded(), edge.to.rounded()};
            for (const auto& [from, to] :
                 parts_inside(*part, area[0].empty() ? Loops{outline_at(other, piece, camera)} : area)) {
                painter.drawing.line(from, to, painter.px(4), painter.view.palette.overlapping);
                seen += length(to - from);
            }
        });
    if (seen >= painter.px(5)) return;
    // Any crossing marks the spot, and is far quicker to find than the deepest point.
    const std::vector<Edge> meetings =
        second.radius() == 0 ? outline_meetings({first, second}, 1) : std::vector<Edge>();
    paint_overlap_spot(painter,
                       camera.to_screen(meetings.empty() ? measure(line, other).on_a : meetings[0].from));
}

/// An overlap too small to show as an area: a line or a ringed dot.
void paint_sliver(Painter& painter, const PreparedShape& a, const PreparedShape& b) {
    const Camera& camera = painter.view.camera;
    for (const Outline& outline : {outline_at(a, b, camera), outline_at(b, a, camera)}) {
        if (outline.size() == 1) return paint_overlap_spot(painter, outline[0]);
    }
    const Measurement found = measure(a, b);
    const auto stretch = camera.visible_part(found.stretch_from, found.stretch_to);
    if (!stretch || -found.contact.distance * camera.scale > painter.px(5)) return;
    if (length(stretch->second - stretch->first) < painter.px(5))
        return paint_overlap_spot(painter, stretch->first);
    painter.drawing.line(stretch->first, stretch->second, painter.px(2.5), painter.view.palette.overlapping);
}

/// Filled and hatched.
void paint_overlap(Painter& painter, const PreparedShape& a, const PreparedShape& b) {
    const Camera& camera = painter.view.camera;
    if (is_line(a)) return paint_line_overlap(painter, a, b);
    if (is_line(b)) return paint_line_overlap(painter, b, a);

    const auto on_screen = [&](const PreparedShape& shape) {
        if (!PreparedShape::has_outline(shape.shape())) return screen_box(shape.shape(), camera);
        return screen_box(Segment{shape.box().min, shape.box().max}, camera);
    };
    const Bounds common = common_box(on_screen(a), on_screen(b));
    if (!painter.affords(common, painter.overlaps_left)) return;
    const Colour colour = painter.view.palette.overlapping;
    const Loops region = common_region(outline_at(a, b, camera), outline_at(b, a, camera));
    if (region.empty()) return paint_sliver(painter, a, b);
    painter.drawing.fill_region(region, colour.faded(0.5));
    for (const auto& [from, to] : hatching(region, painter.px(9), camera.size))
        painter.drawing.line(from, to, painter.px(1), colour.faded(0.6));
    for (const Outline& loop : region) {
        const Bounds box = box_around(loop);
        if (region.size() < 4 && length(box.max - box.min) < painter.px(5))
            paint_overlap_spot(painter, centre_of(box));
        const bool thin = std::min(box.max.x - box.min.x, box.max.y - box.min.y) < painter.px(2);
        painter.drawing.loop(thin ? Outline{box.min, box.max} : loop, painter.px(thin ? 2.5 : 1.3), colour);
    }
}

std::vector<Edge> shared_parts(const PreparedShape& a, const PreparedShape& b) {
    if (!has_rounded_box(a.shape()) || !has_rounded_box(b.shape())) {
        const RoundShape& first = a.round_shape();
        const RoundShape& second = b.round_shape();
        if (first.radius() == 0 && second.radius() == 0)
            return outline_meetings({first, second}, most_marks_per_contact);
    }
    const Measurement found = measure(a, b);
    return {{found.stretch_from, found.stretch_to}};
}

/// A thick line along what is shared, with a diamond at each end.
void paint_touch(Painter& painter, const PreparedShape& a, const PreparedShape& b) {
    const Colour colour = painter.view.palette.touching;
    const std::vector<Edge> parts = shared_parts(a, b);
    const bool is_one_point = std::ranges::all_of(
        parts, [&](const Edge& part) { return part.from == part.to && part.from == parts[0].from; });
    for (const Edge& part : parts) {
        const auto stretch = painter.view.camera.visible_part(part.from, part.to);
        if (!stretch) continue;
        if (stretch->first != stretch->second)
            painter.drawing.line(stretch->first, stretch->second, painter.px(3.5), colour);
        for (const Vec2 end : {stretch->first, stretch->second})
            painter.drawing.fill(diamond_outline(end, painter.px(is_one_point ? 7 : 5.5)), colour);
    }
}

/// A dashed line across a phantom's gap, or round an overlap that is missed, and the word for it.
void paint_fault(Painter& painter, const Shape& a, const Shape& b, Fault fault) {
    const Camera& camera = painter.view.camera;
    const Colour colour = painter.view.palette.of(fault);
    Outline marked;
    if (fault == Fault::missed) {
        marked = common_outline(visible_outline(a, camera), visible_outline(b, camera));
        painter.drawing.fill(marked, colour.faded(0.25));
        painter.drawing.loop(marked, painter.px(2), colour);
    } else {
        const Measurement found = measure(a, b);
        if (const auto gap = camera.visible_part(found.on_a, found.on_b)) marked = {gap->first, gap->second};
        if (!marked.empty()) painter.drawing.dashes(marked[0], marked[1], painter.px(2), colour);
    }
    if (marked.empty()) return;
    const Bounds box = box_around(marked);
    if (length(box.max - box.min) < painter.px(5)) painter.dot(centre_of(box), 4, colour);
    const Vec2 middle = centre_of(box);
    painter.labels.add(fmt::format("✗ {}", name(fault)), Face::mono_small, colour,
                       {{middle, {0, -1}}, {middle, {0, 1}}, {middle, {1, 0}}, {middle, {-1, 0}}});
}

/// The pairs that the model calls a hit, or has no rule for. Its faults are painted on the way.
std::vector<Pair> judged_pairs(Painter& painter, const std::vector<JudgedPair>& judged) {
    const CanvasView& view = painter.view;
    std::vector<Pair> pairs;
    std::size_t faults = 0;
    for (const JudgedPair& each : judged) {
        if (!view.is_shown(each.pair.a) || !view.is_shown(each.pair.b) ||
            pairs.size() + faults == most_contacts_painted)
            continue;
        if (each.fault() != Fault::none) {
            paint_fault(painter, view.scene.at(each.pair.a).shape, view.scene.at(each.pair.b).shape,
                        each.fault());
            ++faults;
        } else if (each.hit != false) {
            pairs.push_back(each.pair);
        }
    }
    return pairs;
}

std::vector<Pair> exact_pairs(const CanvasView& view, std::span<const ShapeId> visible) {
    std::vector<Pair> pairs;
    const auto gather = [&](ShapeId id) {
        for (const Pair& pair : view.world.pairs_of(id)) {
            if (pairs.size() == most_contacts_painted) return;
            // Each pair once: from its selected shape if only one is, else from its lower id.
            const bool leads =
                view.is_selected(id) == view.is_selected(pair.b) ? id < pair.b : view.is_selected(id);
            if (leads && std::ranges::binary_search(visible, pair.b)) pairs.push_back(pair);
        }
    };
    for (const bool selected : {true, false}) {
        for (const ShapeId id : visible) {
            if (view.marks_only_selected && !view.is_selected(id)) continue;
            if (pairs.size() < most_contacts_painted && view.is_selected(id) == selected) gather(id);
        }
    }

    return pairs;
}

}  // namespace

void paint_contacts(Painter& painter, std::span<const ShapeId> visible) {
    const CanvasView& view = painter.view;
    const std::vector<Pair> pairs =
        view.judged != nullptr ? judged_pairs(painter, view.judged->pairs) : exact_pairs(view, visible);
    for (const Verdict kind : {Verdict::overlapping, Verdict::touching}) {
        for (const Pair& pair : pairs) {
            if (pair.verdict != kind) continue;
            (kind == Verdict::overlapping ? paint_overlap : paint_touch)(painter, view.world.prepared(pair.a),
                                                                         view.world.prepared(pair.b));
        }
    }
    if (pairs.size() == most_contacts_painted) {
        painter.labels.add("Zoom in to see every contact marked", Face::mono_small, view.palette.text,
                           {{{view.camera.size.x / 2, view.camera.size.y}, {0, -1}}});
    }
}

}  // namespace graze
