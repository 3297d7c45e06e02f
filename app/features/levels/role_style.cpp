#include "features/levels/role_style.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {

Colour role_colour(Role role, bool on_light) {
    constexpr std::array<std::uint32_t, all_roles.size()> dark{0xf2f5fa, 0x52e3a8, 0xc0a8ff, 0xff5f52,
                                                               0xffd44f, 0xff86e0, 0x8fd8e8};
    constexpr std::array<std::uint32_t, all_roles.size()> light{0x2a3140, 0x0b7550, 0x7040cf, 0xc22f22,
                                                                0x916000, 0xb3248f, 0x2c7688};
    return {(on_light ? light : dark).at(static_cast<std::size_t>(role))};
}

double pattern_strength(Role role, int x, int y) {
    constexpr double line = 0.7;
    constexpr double tint = 0.14;
    const int from_middle = std::abs(x - 5);
    switch (role) {
        case Role::solid: return 0.11;
        // Chevrons that point the way through.
        case Role::one_way: return from_middle < 4 && y % 6 == from_middle + 1 ? line : tint;
        case Role::ladder: return y % 6 == 0 ? line : tint;
        case Role::hazard: return (x + y) % 6 < 2 ? line : tint;
        case Role::pickup: return from_middle + std::abs(y - 5) < 3 ? line : tint;
        case Role::spawn: return y < 8 && 2 * from_middle < y - 1 ? line : tint;
        case Role::trigger: break;
    }
    return 0;
}

std::string role_title(Role role) {
    std::string title = name(role);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::string_view role_meaning(Role role) {
    switch (role) {
        case Role::solid: return "Blocks every move";
        case Role::one_way: return "Blocks only a move down onto its top";
        case Role::ladder: return "Is climbed, and blocks nothing";
        case Role::hazard: return "Hurts, and blocks nothing";
        case Role::pickup: return "Is collected, and blocks nothing";
        case Role::spawn: return "Where the player or a creature starts";
        case Role::trigger: break;
    }
    return "Any other shape that blocks nothing";
}

void paint_role_glyph(Drawing& drawing, Vec2 centre, double radius, Role role, Colour colour) {
    if (role == Role::pickup) drawing.fill(diamond_outline(centre, radius), colour);
    if (role == Role::spawn)
        drawing.fill({centre + Vec2{0, -radius}, centre + Vec2{radius, 0.8 * radius},
                      centre + Vec2{-radius, 0.8 * radius}},
                     colour);
}

void paint_dashed_loop(Drawing& drawing, const Outline& outline, double width, Colour colour) {
    // A curve's edges are shorter than a dash, so there every other edge is left out.
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 to = outline[(index + 1) % outline.size()];
        if (index % 2 == 0 || length(to - outline[index]) > 7 * width)
            drawing.dashes(outline[index], to, width, colour);
    }
}

void paint_role_swatch(Drawing& drawing, const Bounds& box, Role role, Colour colour, double ui_scale) {
    if (role == Role::trigger) return paint_dashed_loop(drawing, box_outline(box), 0.8 * ui_scale, colour);
    const bool has_glyph = role == Role::pickup || role == Role::spawn;
    const Vec2 size = (box.max - box.min) * (1 / ui_scale);
    drawing.block(box, colour.faded(role == Role::solid ? 0.3 : 0.14));
    for (int y = 0; !has_glyph && y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 corner = box.min + Vec2{1.0 * x, 1.0 * y} * ui_scale;
            if (pattern_strength(role, (x + 9) % pattern_period, y % pattern_period) > 0.5)
                drawing.block({corner, corner + Vec2{ui_scale, ui_scale}}, colour.faded(0.8));
        }
    }
    paint_role_glyph(drawing, centre_of(box), 3.5 * ui_scale, role, colour);
    drawing.loop(box_outline(box), 1.2 * ui_scale, colour);
}

}  // namespace graze
