#include "canvas/outline.hpp"
#include "canvas/painter.hpp"
#include "geometry/measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

struct PendingLabel {
    std::string text;
    Colour colour;
    std::vector<Labels::Place> places;
};

/// How a mark is drawn: plainly, lit because its step is pointed at, or faded because another step is.
struct Emphasis {
    double width = 1;
    double opacity = 1;
};

/// Beside the line's middle if possible, then along it, then on its other side, then off its ends.
std::vector<Labels::Place> places_along(const Painter& painter, Vec2 from, Vec2 to, Vec2 side) {
    const Outline seen = common_outline({from, to}, box_outline({{0, 0}, painter.view.camera.size}));
    if (seen.empty()) return {};
    if (seen.size() == 2) std::tie(from, to) = std::pair{seen[0], seen[1]};

    std::vector<Labels::Place> places;
    for (const Vec2 way : {side, side * -1}) {
        for (const double part : {0.6, 0.75, 0.3, 1.0, 0.0})
            places.push_back({from + (to - from) * part, way});
    }
    for (const double distance : {10.0, 24.0}) {
        places.push_back({(from + to) * 0.5 + side * painter.px(distance), side});
    }
    return places;
}

std::vector<Labels::Place> places_around(const Painter& painter, Vec2 spot, Vec2 side) {
    std::vector<Labels::Place> places;
    for (const double distance : {3.0, 10.0}) {
        for (const Vec2 way : {side, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
            places.push_back({spot + way * painter.px(distance), way});
    }
    return places;
}

/// A bar beside the pair, A's nearer than B's, joined to the shape's ends by faint guides.
std::pair<Vec2, Vec2> paint_interval(Painter& painter, const Mark& mark, const Shape& shape, Colour colour,
                                     double width) {
    const Camera& camera = painter.view.camera;
    const Axis axis = other(main_axis(mark.side));
    const Bounds box = screen_box(shape, camera);
    const double edge = std::clamp(along(camera.to_screen(mark.from), other(axis)), 0.0,
                                   std::max(along(camera.size, other(axis)) - painter.px(54), 0.0));
    const double lane = std::round(edge + painter.px(mark.owner == Owner::a ? 24 : 34));

    std::pair<Vec2, Vec2> bar{box.min, box.max};
    along(bar.first, other(axis)) = along(bar.second, other(axis)) = lane;
    for (const Vec2 end : {bar.first, bar.second}) {
        Vec2 source = end;
        along(source, other(axis)) = std::min(along(box.max, other(axis)), lane);
        painter.drawing.dashes(source, end, painter.px(1), colour.faded(0.4));
        painter.drawing.line(end - mark.side * painter.px(4), end + mark.side * painter.px(4),
                             painter.px(1.5), colour);
    }
    painter.drawing.line(bar.first, bar.second, painter.px(2.5) * width, colour);
    return bar;
}

void paint_mark(Painter& painter, const Mark& mark, Emphasis emphasis, std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Colour colour = view.palette.of(mark.owner).faded(emphasis.opacity);
    if (mark.kind == Mark::Kind::interval) {
        const Inspection& pair = *view.inspection;
        const Shape& shape = view.scene.at(mark.owner == Owner::a ? pair.a : pair.b).shape;
        const auto spans_view = [&](ShapeId id) {
            const Axis axis = other(main_axis(mark.side));
            const Bounds box = screen_box(view.scene.at(id).shape, view.camera);
            return along(box.min, axis) < 0 && along(box.max, axis) > along(view.camera.size, axis);
        };
        if (spans_view(pair.a) && spans_view(pair.b)) return;
        const auto [from, to] = paint_interval(painter, mark, shape, colour, emphasis.width);
        painter.labels.reserve_line(from, to);
        labels.push_back({mark.label, colour,
                          places_along(painter, from, to, mark.side * (mark.owner == Owner::a ? -1 : 1))});
        return;
    }
    const auto part = view.camera.visible_part(mark.from, mark.to);
    if (!part) return;
    const auto [from, to] = *part;
    if (mark.kind == Mark::Kind::dot) {
        painter.dot(from, 4 * std::sqrt(emphasis.width), colour);
        labels.push_back({mark.label, colour, places_around(painter, from, mark.side)});
        return;
    }

    if (mark.kind == Mark::Kind::leg) {
        painter.drawing.dashes(from, to, painter.px(1.2) * emphasis.width, colour.faded(0.85));
    } else {
        const bool is_radius = mark.kind == Mark::Kind::length && mark.owner != Owner::none;
        painter.drawing.line(from, to, painter.px(is_radius ? 1.3 : 2.2) * emphasis.width, colour);
        if (is_radius) painter.dot(view.camera.to_screen(mark.from), 3.5, colour);
    }
    painter.labels.reserve_line(from, to);
    if (length(to - from) > painter.px(12) || emphasis.width > 1) {
        labels.push_back({mark.label, colour, places_along(painter, from, to, mark.side)});
    }
}

/// The way out of an overlap. Round shapes have a construction along that very line already.
void paint_push(Painter& painter, const Inspection& pair, std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Contact& found = pair.derivation.contact;
    const auto is_round = [&](ShapeId id) {
        return std::holds_alternative<Circle>(view.scene.at(id).shape) ||
               std::holds_alternative<Capsule>(view.scene.at(id).shape);
    };
    const auto part = view.camera.visible_part(found.on_a, found.on_b);
    if (!view.show_construction || is_round(pair.a) || is_round(pair.b) || !part ||
        length(part->second - part->first) < painter.px(16))
        return;
    painter.drawing.arrow(part->first, part->second, painter.px(2), view.palette.text);
    painter.labels.reserve_line(part->first, part->second);
    labels.push_back({(found.depth_is_bound ? "push at most " : "push ") + short_text(-found.distance, 4),
                      view.palette.text,
                      places_along(painter, part->first, part->second,
                                   {-std::abs(found.normal.y), -std::abs(found.normal.x)})});
}

/// A dimension line between the closest points: the gap, or the depth once it fills the view.
void paint_distance(Painter& painter, const Inspection& pair, std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Contact& found = pair.derivation.contact;
    if (found.verdict == Verdict::touching) return;
    if (found.verdict == Verdict::overlapping && pair.derivation.hairline.empty())
        return paint_push(painter, pair, labels);

    const Measurement measured = measure(view.scene.at(pair.a).shape, view.scene.at(pair.b).shape);
    const auto part = view.camera.visible_part(measured.on_a, measured.on_b);
    if (!part) return;
    const auto [from, to] = *part;
    const Colour colour = found.verdict == Verdict::separate ? view.palette.good : view.palette.text;
    const Vec2 across{found.normal.y, -found.normal.x};
    painter.drawing.line(from, to, painter.px(2.2), colour);
    for (const Vec2 end : {from, to}) {
        painter.drawing.line(end - across * painter.px(6), end + across * painter.px(6), painter.px(1.8),
                             colour);
    }
    painter.labels.reserve_line(from, to);
    const std::string text = distance_text(found) + (pair.derivation.hairline.empty() ? "" : ", hairline");
    labels.insert(labels.begin(),
                  {text, colour, places_along(painter, from, to, across.y > 0 ? across * -1 : across)});
}

std::vector<PendingLabel> paint_steps(Painter& painter, const std::vector<Step>& steps, bool shows_all,
                                      std::optional<std::size_t> lit_step) {
    std::vector<PendingLabel> labels;
    // Last step first, so that the early dots end up on top of the later lines.
    for (std::size_t index = steps.size(); index-- > 0;) {
        const bool lit = lit_step == index;
        const bool is_other_lit = lit_step && !lit;
        if (!lit && !shows_all) continue;
        std::vector<PendingLabel> own;
        for (const Mark& mark : steps[index].marks) {
            if (lit || mark.kind != Mark::Kind::edge)
                paint_mark(painter, mark, {lit ? 1.8 : 1, is_other_lit ? 0.3 : 1}, own);
        }
        // The names of points are what a lit step's math refers to.
        if (is_other_lit) std::erase_if(own, [](const PendingLabel& label) { return label.text.size() > 2; });
        labels.insert(labels.begin(), own.begin(), own.end());
    }
    return labels;
}

void add_labels(Painter& painter, std::vector<PendingLabel> labels) {
    for (PendingLabel& label : labels) {
        if (!label.text.empty())
            painter.labels.add(std::move(label.text), Face::mono_small, label.colour, label.places);
    }
}

}  // namespace

void paint_marks(Painter& painter, const std::vector<Step>& steps, std::optional<std::size_t> lit) {
    add_labels(painter, paint_steps(painter, steps, true, lit));
}

void paint_construction(Painter& painter, const Inspection& inspection) {
    std::vector<PendingLabel> labels = paint_steps(painter, inspection.derivation.steps,
                                                   painter.view.show_construction, painter.view.lit_step);
    paint_distance(painter, inspection, labels);
    add_labels(painter, std::move(labels));
}

}  // namespace graze
