#include <fmt/format.h>

#include "canvas/outline.hpp"
#include "canvas/painter.hpp"
#include "canvas/regions.hpp"
#include "geometry/certificate.hpp"
#include "geometry/measure.hpp"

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

/// The parts of `lines` that are inside `other`, or where they cross it if it is a line too.
void paint_line_overlap(Painter& painter, const Shape& line, const std::vector<Stretch>& lines,
                        const Shape& other) {
    const Camera& camera = painter.view.camera;
    const RoundShape first(line);
    const RoundShape second(other);
    double seen = 0;
    if (second.has_area() || second.radius() > 0) {
        const Loops area{visible_outline(other, camera)};
        for (const Stretch& each : lines) {
            for (const auto& [from, to] : parts_inside(each, area)) {
                painter.drawing.line(from, to, painter.px(4), painter.view.palette.overlapping);
                seen += length(to - from);
            }
        }
        if (seen < painter.px(5)) paint_overlap_spot(painter, camera.to_screen(measure(line, other).on_a));
        return;
    }
    for (const Edge& meeting : outline_meetings({first, second}, most_marks_per_contact))
        paint_overlap_spot(painter, camera.to_screen(meeting.from));
}

/// An overlap too small to show as an area: a line or a ringed dot.
void paint_sliver(Painter& painter, const Shape& a, const Shape& b) {
    const Camera& camera = painter.view.camera;
    const Measurement found = measure(a, b);
    const auto is_dot = [&](const Shape& shape) { return visible_outline(shape, camera).size() == 1; };
    if (is_dot(a) || is_dot(b))
        return paint_overlap_spot(painter, visible_outline(is_dot(a) ? a : b, camera)[0]);
    const auto stretch = camera.visible_part(found.stretch_from, found.stretch_to);
    if (!stretch || -found.contact.distance * camera.scale > painter.px(5)) return;
    if (length(stretch->second - stretch->first) < painter.px(5))
        return paint_overlap_spot(painter, stretch->first);
    painter.drawing.line(stretch->first, stretch->second, painter.px(2.5), painter.view.palette.overlapping);
}

/// Filled and hatched.
void paint_overlap(Painter& painter, const Shape& a, const Shape& b) {
    const Camera& camera = painter.view.camera;
    if (const std::vector<Stretch> lines = visible_lines(a, camera); !lines.empty())
        return paint_line_overlap(painter, a, lines, b);
    if (const std::vector<Stretch> lines = visible_lines(b, camera); !lines.empty())
        return paint_line_overlap(painter, b, lines, a);

    const Bounds common = common_box(screen_box(a, camera), screen_box(b, camera));
    if (!painter.affords(common, painter.overlaps_left)) return;
    const Colour colour = painter.view.palette.overlapping;
    const Loops region = common_region(visible_outline(a, camera), visible_outline(b, camera));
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

std::vector<Edge> shared_parts(const Shape& a, const Shape& b) {
    if (!has_rounded_box(a) || !has_rounded_box(b)) {
        const RoundShape first(a);
        const RoundShape second(b);
        if (first.radius() == 0 && second.radius() == 0)
            return outline_meetings({first, second}, most_marks_per_contact);
    }
    const Measurement found = measure(a, b);
    return {{found.stretch_from, found.stretch_to}};
}

/// A thick line along what is shared, with a diamond at each end.
void paint_touch(Painter& painter, const Shape& a, const Shape& b) {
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
            (kind == Verdict::overlapping ? paint_overlap : paint_touch)(painter, view.scene.at(pair.a).shape,
                                                                         view.scene.at(pair.b).shape);
        }
    }
    if (pairs.size() == most_contacts_painted) {
        painter.labels.add("Zoom in to see every contact marked", Face::mono_small, view.palette.text,
                           {{{view.camera.size.x / 2, view.camera.size.y}, {0, -1}}});
    }
}

}  // namespace graze
