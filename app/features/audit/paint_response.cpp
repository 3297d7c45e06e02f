#include "features/audit/paint_response.hpp"

#include <fmt/format.h>

#include "canvas/handles.hpp"

namespace graze {
namespace {

void paint_way(Painter& painter, Vec2 from, Vec2 by, double width, Colour colour) {
    const auto part = painter.view.camera.visible_part(from, from + by);
    if (!part || length(part->second - part->first) < painter.px(5)) return;
    painter.drawing.arrow(part->first, part->second, painter.px(width), colour);
    painter.labels.reserve_line(part->first, part->second);
}

/// A label at the ghost's top or bottom, so that two ghosts in one place keep theirs apart.
void name_ghost(Painter& painter, const Shape& ghost, const std::string& text, Colour colour, double side) {
    const Bounds box = bounds(ghost);
    const Vec2 edge = painter.view.camera.to_screen(Vec2{centre_of(box).x, side < 0 ? box.min.y : box.max.y});
    if (painter.on_canvas(edge)) painter.label(edge, text, colour, {0, side});
}

struct Ghost {
    std::string name;
    Colour colour;
    /// Of its label: -1 above, 1 below.
    double side;
    /// The exact one is filled, and the code's is an outline.
    double tint;
};

void paint_answer(Painter& painter, const CodeVerdict& verdict, const CodeAnswer& answer, const Ghost& look) {
    const CodeCase& one = verdict.asked;
    const Vec2 offset = verdict.query->offset_in(one, answer).value_or(Vec2{});
    const Shape ghost = translated(one.a, offset);
    if (!is_valid(ghost)) return;
    painter.shape(ghost, look.tint > 0 ? 1.3 : 2.2, look.colour, look.tint);
    paint_way(painter, middle_of(one.a), offset, look.tint > 0 ? 1.5 : 2.2, look.colour);
    name_ghost(painter, ghost, look.name, look.colour, look.side);
    if (answer.kind != CodeAnswer::Kind::hit || answer.normal.value_or(Vec2{}) == Vec2{}) return;

    // A normal stands where its ghost meets B or, if it does not, in the ghost's middle.
    const std::optional<Contact> found =
        self_crossing(ghost) ? std::nullopt : std::optional(contact(ghost, one.b));
    const bool is_at_b = found && std::abs(found->distance) <= painter.view.camera.scene_length(3);
    const Vec2 foot = painter.view.camera.to_screen(is_at_b ? found->on_a : middle_of(ghost));
    const Vec2 normal = answer.normal.value_or(Vec2{});
    const Vec2 tip = foot + normal * (painter.px(look.tint > 0 ? 44 : 30) / length(normal));
    if (!painter.on_canvas(foot)) return;
    painter.drawing.arrow(foot, tip, painter.px(1.8), look.colour);
    painter.labels.reserve_line(foot, tip);
    if (verdict.fault != Fault::none || look.tint > 0)
        painter.label(tip, look.tint > 0 ? "normal" : "your normal", look.colour,
                      normal * (1 / length(normal)));
}

}  // namespace

void paint_response(Painter& painter, const CodeVerdict& verdict, bool with_start) {
    const Palette& palette = painter.view.palette;
    const CodeCase& one = verdict.asked;
    if (with_start) {
        painter.shape(one.a, 2, palette.a, 0.25);
        paint_way(painter, middle_of(one.a), one.move.value_or(Vec2{}), 2, palette.a);
    }
    if (!verdict.is_judged) return;
    const bool has_answer =
        verdict.answer.kind == CodeAnswer::Kind::hit || verdict.answer.kind == CodeAnswer::Kind::miss;
    const bool is_cast = one.move && one.solids.empty();
    const auto with_miss = [&](const std::string& name, const CodeAnswer& answer) {
        return answer.kind == CodeAnswer::Kind::miss ? name + (is_cast ? ": no hit" : ": no push") : name;
    };
    const bool is_right = verdict.fault == Fault::none;
    const Ghost own{is_right
                        ? with_miss("your code", verdict.answer) + " ✓"
                        : fmt::format("{} ✗ {}", with_miss("your code", verdict.answer), name(verdict.fault)),
                    is_right ? palette.text : palette.overlapping, -1, 0};
    paint_answer(
        painter, verdict, verdict.exact,
        {with_miss(one.solids.empty() ? "exact" : "a right answer", verdict.exact), palette.good, 1, 0.14});
    if (has_answer) paint_answer(painter, verdict, verdict.answer, own);
    if (!has_answer && !is_right) name_ghost(painter, one.a, own.name, own.colour, -1);
}

void paint_mover_session(Painter& painter, const MoverSession& session) {
    constexpr std::size_t longest_trail = 240;
    const Palette& palette = painter.view.palette;
    const std::vector<MoverFrame>& frames = session.frames();
    const std::size_t first = session.shown() - std::min(session.shown(), longest_trail);
    for (std::size_t index = first + 1; index <= session.shown(); ++index) {
        const double freshness =
            static_cast<double>(index - first) / static_cast<double>(session.shown() - first);
        if (const auto part = painter.view.camera.visible_part(middle_of(frames[index - 1].body),
                                                               middle_of(frames[index].body)))
            painter.drawing.line(part->first, part->second, painter.px(1.5),
                                 palette.a.faded(0.1 + 0.6 * freshness));
    }
    const MoverFrame& frame = session.frame();
    const bool is_wrong = frame.fault != Fault::none;
    if (!session.is_running() && frame.asked.move) {
        const Shape wanted = translated(frame.asked.a, *frame.asked.move);
        painter.shape(frame.asked.a, 1, palette.muted, 0);
        painter.shape(wanted, 1, palette.touching, 0);
        if (is_wrong) name_ghost(painter, wanted, "wanted", palette.touching, 1);
    }
    painter.shape(frame.body, 2, is_wrong ? palette.overlapping : palette.a, 0.35);
    name_ghost(painter, frame.body, is_wrong ? fmt::format("✗ {}", name(frame.fault)) : "your mover",
               is_wrong ? palette.overlapping : palette.a, -1);
    if (frame.found)
        painter.drawing.fill(diamond_outline(painter.view.camera.to_screen(frame.found->at), painter.px(6)),
                             palette.overlapping);
}

}  // namespace graze
