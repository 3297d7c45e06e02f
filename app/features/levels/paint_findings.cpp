#include "features/levels/paint_findings.hpp"

#include "base/text.hpp"

namespace graze {
namespace {

using Pins = std::vector<std::pair<Vec2, std::string_view>>;

/// Rings and names would bury the level, so each is a speck, and those in one spot share it.
void paint_many_pins(Painter& painter, const Pins& pins) {
    const double spacing = std::round(painter.px(9));
    const auto cell_of = [spacing](double pixel) { return static_cast<std::size_t>(pixel / spacing); };
    const Vec2 size = painter.view.camera.size;
    std::vector<bool> is_taken((cell_of(size.x) + 1) * (cell_of(size.y) + 1));
    for (const auto& pin : pins) {
        const Vec2 spot = painter.view.camera.to_screen(pin.first);
        if (!painter.on_canvas(spot)) continue;
        auto taken = is_taken[cell_of(spot.y) * (cell_of(size.x) + 1) + cell_of(spot.x)];
        if (taken) continue;
        taken = true;
        const Vec2 whole{std::round(spot.x), std::round(spot.y)};
        painter.drawing.block(inflated({whole, whole}, std::round(painter.px(2))),
                              painter.view.palette.missed);
    }
    painter.labels.add("Each speck is a finding. Zoom in, or click its row", Face::mono_small,
                       painter.view.palette.missed, {{{size.x / 2, size.y - painter.px(24)}, {0, -1}}});
}

}  // namespace

void paint_findings(Painter& painter, const std::vector<const LintFinding*>& findings) {
    constexpr std::size_t most_ringed = 60;
    const CanvasView& view = painter.view;
    const Bounds visible = view.camera.visible();
    Pins pins;
    for (const LintFinding* finding : findings) {
        if (boxes_meet(visible, {finding->place, finding->place}) && finding->rule != "unchecked")
            pins.emplace_back(finding->place, finding->rule);
    }
    if (pins.size() > most_ringed) return paint_many_pins(painter, pins);

    // Rings that would cross become one.
    struct Ring {
        Vec2 spot;
        std::string_view text;
        std::size_t count = 1;
    };
    std::vector<Ring> rings;
    for (const auto& [place, text] : pins) {
        const Vec2 spot = view.camera.to_screen(place);
        const auto near = std::ranges::find_if(
            rings, [&](const Ring& ring) { return length(ring.spot - spot) < painter.px(24); });
        if (near != rings.end()) {
            ++near->count;
        } else if (painter.on_canvas(spot)) {
            rings.push_back({spot, text});
        }
    }
    for (const Ring& ring : rings) {
        const Outline outline = disc_outline(ring.spot, painter.px(11));
        painter.drawing.loop(outline, painter.px(4.5), view.palette.canvas.faded(0.6));
        painter.drawing.loop(outline, painter.px(2), view.palette.missed);
        painter.labels.reserve(inflated({ring.spot, ring.spot}, painter.px(8)));
        painter.label(ring.spot, ring.count == 1 ? std::string(ring.text) : counted(ring.count, "finding"),
                      view.palette.missed);
    }
}

}  // namespace graze
