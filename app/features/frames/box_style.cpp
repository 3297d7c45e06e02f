#include "features/frames/box_style.hpp"

#include <array>

#include "canvas/outline.hpp"

namespace graze {

Colour box_colour(BoxKind kind, const Palette& palette) {
    constexpr std::array<std::uint32_t, 4> on_dark{0xff6b5e, 0x4fd68a, 0xf2c94c, 0xaab2c0};
    constexpr std::array<std::uint32_t, 4> on_light{0xc8281a, 0x157f45, 0x8f6a00, 0x5a6270};
    return {
        (palette.panel == palette_for(true).panel ? on_light : on_dark).at(static_cast<std::size_t>(kind))};
}

std::string_view box_meaning(BoxKind kind) {
    constexpr std::array<std::string_view, 4> meanings{
        "A hitbox deals the blow. It is drawn hatched",
        "A hurtbox is where the character can be hit. It is drawn filled",
        "A pushbox is the body, which stands on floors and keeps others out. It is drawn dashed",
        "Any other box. Findings and Spar leave it out"};
    return meanings.at(static_cast<std::size_t>(kind));
}

void paint_box_outline(Drawing& drawing, const Outline& outline, BoxKind kind, const Palette& palette,
                       double ui_scale, Vec2 size, double strength) {
    if (outline.size() < 2) return;
    const Colour colour = box_colour(kind, palette).faded(strength);
    if (kind == BoxKind::push) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 from = outline[index];
            const Vec2 to = outline[(index + 1) % outline.size()];
            // The sides of a round outline are shorter than a dash.
            if (outline.size() <= 12) drawing.dashes(from, to, 2 * ui_scale, colour);
            if (outline.size() > 12 && index % 2 == 0) drawing.dashes(from, to, 2 * ui_scale, colour);
        }
        return;
    }
    if (kind == BoxKind::hurt) drawing.fill_region({outline}, colour.faded(0.2));
    for (const Stretch& line :
         kind == BoxKind::hit ? hatching({outline}, 6 * ui_scale, size) : std::vector<Stretch>())
        drawing.line(line.first, line.second, 1.2 * ui_scale, colour.faded(0.8));
    drawing.loop(outline, (kind == BoxKind::other ? 1 : 2) * ui_scale, colour);
}

}  // namespace graze
