#include "canvas/annotations.hpp"

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr Face annotation_face = Face::body;

/// Each centred on x = 0, from y = 0 down.
std::vector<Drawing::Text> stacked_lines(std::string_view text, const TextMeasure& measure) {
    std::vector<Drawing::Text> lines;
    for (double top = 0; !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        std::string shown = printable(trimmed(line));
        const Vec2 size = measure(shown.empty() ? " " : shown, annotation_face);
        lines.push_back(
            {{{-size.x / 2, top}, {size.x / 2, top + size.y}}, std::move(shown), annotation_face});
        top += size.y;
    }
    return lines;
}

/// The middle of an arrow's text: beside its shaft, on the upper side.
Vec2 caption_place(const Stretch& shaft, Vec2 size, double gap, bool y_up) {
    const Vec2 along_it =
        shaft.second == shaft.first ? Vec2{1, 0} : polar(shaft.second - shaft.first).direction.rounded();
    Vec2 aside{-along_it.y, along_it.x};
    if (aside.y == 0 ? aside.x < 0 : (aside.y > 0) != y_up) aside = aside * -1;
    return (shaft.first + shaft.second) * 0.5 +
           aside * (gap + (std::abs(aside.x) * size.x + std::abs(aside.y) * size.y) / 2);
}

}  // namespace

AnnotationLayout layout_of(const Annotation& annotation, const Camera& camera, const TextMeasure& measure,
                           bool y_up) {
    AnnotationLayout layout;
    if (annotation.is_arrow()) {
        layout.shaft = annotation.from == annotation.to
                           ? Stretch{camera.to_screen(annotation.to), camera.to_screen(annotation.to)}
                           : camera.visible_part(annotation.from, annotation.to);
        if (!layout.shaft) return layout;
        layout.has_tip = length(layout.shaft->second - camera.to_screen(annotation.to)) < 1;
    }
    layout.lines = stacked_lines(annotation.text, measure);
    Vec2 size;
    for (const Drawing::Text& line : layout.lines)
        size = {std::max(size.x, 2 * line.box.max.x), line.box.max.y};
    const Vec2 middle = layout.shaft ? caption_place(*layout.shaft, size, 6 * camera.ui_scale, y_up)
                                     : camera.to_screen(annotation.from);
    for (Drawing::Text& line : layout.lines) {
        const Vec2 own = line.box.max - line.box.min;
        const Vec2 corner{
            std::round(middle.x + line.box.min.x),
            std::round(middle.y + (y_up ? size.y / 2 - line.box.max.y : line.box.min.y - size.y / 2))};
        line.box = {corner, corner + own};
    }
    return layout;
}

Drawing draw_annotations(Painter& painter) {
    const CanvasView& view = painter.view;
    Drawing drawing;
    // They speak of the scene, and not of a pair that is shown by itself.
    if (!view.isolated.empty()) return drawing;
    for (const Annotation& each : view.scene.annotations()) {
        AnnotationLayout layout = layout_of(each, view.camera, view.measure, view.y_up);
        if (layout.shaft) {
            const auto [from, to] = *layout.shaft;
            if (length(to - from) < 1) {
                if (painter.on_canvas(to)) drawing.fill(disc_outline(to, painter.px(2)), view.palette.text);
            } else {
                if (view.art != nullptr)
                    drawing.line(from, to, painter.px(4.5), view.palette.canvas.faded(0.6));
                layout.has_tip ? drawing.arrow(from, to, painter.px(2), view.palette.text)
                               : drawing.line(from, to, painter.px(2), view.palette.text);
                painter.labels.reserve_line(from, to);
            }
        }
        for (Drawing::Text& line : layout.lines) {
            if (line.text.empty() || !boxes_meet(line.box, {{}, view.camera.size})) continue;
            const Vec2 padding{painter.px(3), 0};
            drawing.block({line.box.min - padding, line.box.max + padding}, view.palette.canvas.faded(0.8));
            painter.labels.reserve(line.box);
            line.colour = view.palette.text;
            drawing.items.emplace_back(std::move(line));
        }
    }
    return drawing;
}

void frame_with_text(Camera& camera, Bounds box, const Scene& scene, const TextMeasure& measure, bool y_up) {
    camera.frame(box);
    const Bounds canvas{{}, camera.size};
    // Text does not shrink as the view draws back, so it may take a few steps, and text that is wider than
    // the canvas never fits.
    for (int step = 0; step < 3; ++step) {
        const Bounds before = box;
        for (const Annotation& each : scene.annotations()) {
            for (const Drawing::Text& line : layout_of(each, camera, measure, y_up).lines) {
                if (united(line.box, canvas) != canvas &&
                    line.box.max.x - line.box.min.x < 0.8 * camera.size.x)
                    box = united(box, {camera.to_scene(line.box.min).rounded(),
                                       camera.to_scene(line.box.max).rounded()});
            }
        }
        if (box == before) return;
        camera.frame(box);
    }
}

}  // namespace graze
