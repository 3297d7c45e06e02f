#include "canvas/svg.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"
#include "levels/cells.hpp"

namespace graze {
namespace {

constexpr double svg_font_size = 13;

bool is_mono(Face face) { return face == Face::mono || face == Face::mono_small; }

/// About as in Inter. A label may be a whole sentence, where one width for every letter would be far off.
double letter_ems(char32_t c) {
    if (std::u32string_view(U" .,:;!|'ijlI").find(c) != std::u32string_view::npos) return 0.28;
    if (std::u32string_view(U"ftr()[]/").find(c) != std::u32string_view::npos) return 0.38;
    if (std::u32string_view(U"mwMW%@").find(c) != std::u32string_view::npos) return 0.9;
    return c >= U'A' && c <= U'Z' ? 0.69 : 0.6;
}

std::string path_data(const Outline& points, bool closed) {
    std::string data;
    for (const Vec2 point : points)
        data += fmt::format("{}{:.2f} {:.2f}", data.empty() ? 'M' : 'L', point.x, point.y);
    return closed ? data + 'Z' : data;
}

/// `what` is "fill" or "stroke".
std::string painted(std::string_view what, Colour colour) {
    return fmt::format(R"({}="#{:06x}"{})", what, colour.rgb,
                       colour.alpha < 1 ? fmt::format(R"( {}-opacity="{:.3g}")", what, colour.alpha) : "");
}

}  // namespace

Vec2 svg_text_size(std::string_view text, Face face) {
    double ems = 0;
    for (const char32_t c : to_code_points(text))
        ems += c >= 0x2E80 ? 1 : is_mono(face) ? 0.61 : letter_ems(c) * (face == Face::strong ? 1.05 : 1);
    return {ems * svg_font_size, 16};
}

std::string svg_of(const CanvasView& view) {
    const Vec2 size = view.camera.size;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="Inter, Helvetica, Arial, sans-serif" font-size="{2}" stroke-linejoin="round" fill-rule="evenodd">)"
        "\n<rect width=\"{0}\" height=\"{1}\" {3}/>\n",
        size.x, size.y, svg_font_size * view.camera.ui_scale, painted("fill", view.palette.canvas));
    const Overloaded element{
        [](const Drawing::Fill& fill) {
            return fmt::format(R"(<path d="{}" {}/>)", path_data(fill.convex, true),
                               painted("fill", fill.colour));
        },
        [](const Drawing::Region& region) {
            std::string data;
            for (const Outline& loop : region.loops) data += loop.empty() ? "" : path_data(loop, true);
            return fmt::format(R"(<path d="{}" {}/>)", data, painted("fill", region.colour));
        },
        [](const Drawing::Stroke& stroke) {
            return fmt::format(R"(<path d="{}" fill="none" {} stroke-width="{:.3g}"/>)",
                               path_data(stroke.points, stroke.closed), painted("stroke", stroke.colour),
                               stroke.width);
        },
        [](const Drawing::Block& block) {
            return fmt::format(R"(<path d="{}" {}/>)", path_data(box_outline(block.box), true),
                               painted("fill", block.colour));
        },
        [](const Drawing::Image& image) {
            const Picture& picture = *image.picture;
            return fmt::format(
                R"(<image width="{}" height="{}" opacity="{:.3g}"{} xlink:href="data:image/png;base64,{}"/>)",
                picture.width, picture.height, image.opacity,
                image.is_upside_down ? fmt::format(" transform=\"matrix(1 0 0 -1 0 {})\"", picture.height)
                                     : "",
                to_base64(png_bytes(picture)));
        },
        [](const Drawing::Text& text) {
            // So that a label stays in its place in a font of other widths.
            const bool is_centred = text.face == Face::body;
            const char* const style = is_mono(text.face)
                                          ? R"( font-family="JetBrains Mono, Menlo, Consolas, monospace")"
                                      : text.face == Face::strong ? R"( font-weight="600")"
                                      : is_centred                ? R"( text-anchor="middle")"
                                                                  : "";
            return fmt::format(R"(<text x="{:.2f}" y="{:.2f}" {}{} xml:space="preserve">{}</text>)",
                               is_centred ? centre_of(text.box).x : text.box.min.x,
                               text.box.min.y + 0.78 * (text.box.max.y - text.box.min.y),
                               painted("fill", text.colour), style, xml_escaped(text.text));
        }};
    for (const auto& item : paint(view).items) svg.append(std::visit(element, item)) += '\n';
    return svg + "</svg>\n";
}

}  // namespace graze
