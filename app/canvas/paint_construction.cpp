#include "canvas/paint_marks.hpp"
#include "geometry/measure.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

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
    paint_hot_spot(painter, "depth", part->first, part->second);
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
    paint_hot_spot(painter, found.verdict == Verdict::separate ? "gap" : "depth", from, to);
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

/// Which steps' pictures are drawn.
struct StepChoice {
    std::optional<std::size_t> lit;
    bool shows_lasting = true;
    /// The lit step stands out from the others.
    bool stands_out = true;
};

/// A symbol may be used again, so it means its last drawing up to the lit step.
std::optional<std::size_t> step_that_draws(std::span<const Step> steps, const std::string& symbol,
                                           std::optional<std::size_t> lit) {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < steps.size() && !symbol.empty(); ++index) {
        if (steps[index].draws(symbol) && (!found || !lit || index <= *lit)) found = index;
    }
    return found;
}

std::vector<PendingLabel> paint_steps(Painter& painter, std::span<const Step> steps,
                                      const StepChoice& choice) {
    const std::string& symbol = painter.view.lit_symbol;
    const std::optional<std::size_t> drawing_symbol = step_that_draws(steps, symbol, choice.lit);
    const auto is_drawn = [&](Drawn drawn, std::size_t index) {
        return (drawn == Drawn::always && choice.shows_lasting) ||
               (drawn != Drawn::with_symbol && choice.lit == index);
    };

    // There is room for the shadows on one axis.
    const ShadowPair* shadows = nullptr;
    int strongest = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const Shading& shading : steps[index].shadings) {
            if (is_drawn(shading.drawn, index)) paint_shading(painter, shading);
        }
        for (const ShadowPair& each : steps[index].shadows) {
            const int claim = each.symbol == symbol                                         ? 3
                              : is_drawn(each.drawn, index)                                 ? 2
                              : drawing_symbol == index && each.drawn != Drawn::with_symbol ? 1
                                                                                            : 0;
            if (claim > strongest) shadows = &each;
            strongest = std::max(strongest, claim);
        }
    }
    std::vector<PendingLabel> labels;
    std::vector<PendingLabel> passing;
    if (shadows != nullptr && painter.view.inspection != nullptr) paint_shadows(painter, *shadows, labels);

    // Last step first, so that the early dots end up on top of the later lines.
    for (std::size_t index = steps.size(); index-- > 0;) {
        const bool is_lit = choice.stands_out && choice.lit == index;
        const bool is_faded = choice.stands_out && choice.lit && !is_lit;
        std::vector<PendingLabel> own;
        for (const Mark& mark : steps[index].marks) {
            const bool is_pointed_at = drawing_symbol == index && mark.symbol == symbol;
            const bool is_outline = mark.kind == Mark::Kind::edge && mark.drawn == Drawn::always;
            if (is_drawn(is_outline ? Drawn::with_step : mark.drawn, index)) {
                paint_mark(painter, mark, {is_lit ? 1.8 : 1, is_faded && !is_pointed_at ? 0.3 : 1}, own);
                // The names of points are what a lit step's math refers to.
                if (is_faded && !is_pointed_at && !own.empty() && own.back().text.size() > 3) own.pop_back();
            } else if (is_pointed_at) {
                paint_mark(painter, mark, {}, passing);
            }
        }
        labels.insert(labels.begin(), own.begin(), own.end());
    }
    labels.insert(labels.begin(), passing.begin(), passing.end());
    return labels;
}

std::vector<PendingLabel> paint_either_part(Painter& painter, const Working& working, bool shows_lasting) {
    const std::optional<std::size_t> lit = painter.view.lit_step;
    if (lit && *lit >= working.steps.size())
        return paint_steps(painter, working.exact_steps.written(), {*lit - working.steps.size()});
    return paint_steps(painter, working.steps, {lit, shows_lasting});
}

}  // namespace

void paint_working(Painter& painter, const Working& working) {
    add_labels(painter, paint_either_part(painter, working, true));
}

void paint_last_step(Painter& painter, std::span<const Step> steps) {
    if (steps.empty()) return;
    const std::size_t shown = std::min(painter.view.lit_step.value_or(steps.size()), steps.size() - 1);
    add_labels(painter, paint_steps(painter, steps.first(shown + 1), {shown, true, false}));
}

void paint_marks(Painter& painter, const std::vector<Mark>& marks) {
    std::vector<PendingLabel> labels;
    for (const Mark& mark : marks) paint_mark(painter, mark, {}, labels);
    add_labels(painter, std::move(labels));
}

void paint_construction(Painter& painter, const Inspection& inspection) {
    std::vector<PendingLabel> labels =
        paint_either_part(painter, inspection.derivation.working, painter.view.show_construction);
    paint_distance(painter, inspection, labels);
    add_labels(painter, std::move(labels));
}

}  // namespace graze
