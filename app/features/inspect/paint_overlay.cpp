#include "features/inspect/paint_overlay.hpp"

#include "canvas/outline.hpp"

namespace graze {

void paint_overlay_areas(Painter& painter, const Overlay& overlay) {
    const CanvasView& view = painter.view;
    for (const Overlay::Area& area : overlay.areas) {
        Loops loops;
        for (const Outline& loop : area.loops)
            loops.push_back(visible_loop({loop.begin(), loop.end()}, view.camera));
        const Colour colour =
            area.owner == Owner::none && area.is_lit ? view.palette.good : view.palette.of(area.owner);
        painter.drawing.fill_region(loops, colour.faded(area.is_lit ? 0.15 : 0.05));
        for (Outline& loop : loops)
            painter.drawing.loop(std::move(loop), painter.px(area.is_lit ? 1.5 : 1),
                                 colour.faded(area.is_lit ? 0.8 : 0.55));
    }
}

}  // namespace graze
