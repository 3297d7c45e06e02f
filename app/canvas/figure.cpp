#include "canvas/figure.hpp"

#include "base/diagnostic.hpp"
#include "canvas/svg.hpp"
#include "levels/svg_picture.hpp"

namespace graze {

Camera camera_for_figure(Camera camera, Vec2 size) {
    constexpr double least_ui_scale = 0.8;
    const double factor = std::min(size.x / camera.size.x, size.y / camera.size.y);
    camera.size = size;
    camera.ui_scale = std::max(camera.ui_scale * factor, least_ui_scale);
    camera.look_at(camera.centre, camera.scale * factor);
    return camera;
}

TextMeasure figure_measure(const Camera& camera) {
    return [scale = camera.ui_scale](std::string_view text, Face face) {
        return svg_text_size(text, face) * scale;
    };
}

std::string figure_bytes(const CanvasView& view, FigureFormat format) {
    if (format == FigureFormat::svg) return svg_of(view);
    if (!draws_svg_text())
        throw Failure({.cause = "only Graze for Linux draws a PNG at a chosen size; write an SVG"});
    return png_bytes(own_svg_picture(svg_of(view)));
}

}  // namespace graze
