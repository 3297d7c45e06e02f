#include "features/motion/reach/paint_reach.hpp"

namespace graze {
namespace {

/// Over art of any colour, the same in both themes.
constexpr Colour reach_ink{0x10141c};
constexpr Colour reach_chalk{0xffffff};
constexpr Colour reach_yes{0x3fe08f};
constexpr Colour reach_no{0xff5f52};
constexpr std::size_t most_labelled = 40;

Vec2 whole_pixel(Vec2 pixel) { return {std::round(pixel.x), std::round(pixel.y)}; }

/// With a dark rim, which keeps it clear on any art.
void paint_path(Painter& painter, const std::vector<PlayerState>& states, double width, Colour colour) {
    std::vector<Outline> lines;
    for (std::size_t index = 1; index < states.size(); ++index) {
        const auto part = painter.view.camera.visible_part(states[index - 1].at, states[index].at);
        if (!part || part->first == part->second) continue;
        if (lines.empty() || length(lines.back().back() - part->first) > 0.01) lines.push_back({part->first});
        lines.back().push_back(part->second);
    }
    for (const Outline& line : lines) {
        painter.drawing.items.emplace_back(
            Drawing::Stroke{line, false, painter.px(width + 2), reach_ink.faded(0.55 * colour.alpha)});
        painter.drawing.items.emplace_back(Drawing::Stroke{line, false, painter.px(width), colour});
    }
}

void paint_body(Painter& painter, const Course& course, Vec2 feet, Colour colour, double tint) {
    const Shape body = translated(course.terrain->body(), feet);
    painter.shape(body, 3.5, reach_ink.faded(0.6), 0);
    painter.shape(body, 1.5, colour, tint);
}

void paint_tick_or_cross(Painter& painter, Vec2 spot, bool is_tick, double points) {
    const double unit = painter.px(points) / 8;
    painter.drawing.fill(disc_outline(spot, 9 * unit), reach_ink.faded(0.8));
    painter.drawing.fill(disc_outline(spot, 8 * unit), is_tick ? reach_yes : reach_no);
    const auto stroke = [&](Outline line) {
        for (Vec2& point : line) point = spot + Vec2{point.x, painter.view.y_up ? -point.y : point.y} * unit;
        painter.drawing.items.emplace_back(Drawing::Stroke{std::move(line), false, 2 * unit, reach_ink});
    };
    if (is_tick) return stroke({{-4, 0}, {-1, 3.2}, {4, -3}});
    stroke({{-3.5, -3.5}, {3.5, 3.5}});
    stroke({{-3.5, 3.5}, {3.5, -3.5}});
}

/// Just over a target, which stays in sight. Empty if that is off the canvas.
std::optional<Vec2> paint_target_mark(Painter& painter, const Course& course, ShapeId id, bool is_tick) {
    const Bounds box = bounds(course.scene.at(id).shape);
    const double body = course.terrain->body_size().y * painter.view.camera.scale / painter.px(1);
    const double points = std::clamp(body / 3, is_tick ? 4.0 : 6.0, 8.0);
    const Vec2 spot =
        painter.view.camera.to_screen(Vec2{centre_of(box).x, box.min.y}) - Vec2{0, painter.px(points + 2)};
    if (!painter.on_canvas(spot)) return std::nullopt;
    paint_tick_or_cross(painter, spot, is_tick, points);
    return spot;
}

/// A ledge in a trap has teeth, as well as another colour.
void paint_ledge(Painter& painter, const Ledge& ledge, bool is_trapped) {
    const Camera& camera = painter.view.camera;
    const Bounds seen = camera.visible();
    const double thickness = std::max(std::round(painter.px(1.5)), 1.0);
    const Vec2 from = whole_pixel(camera.to_screen(Vec2{std::max(ledge.left, seen.min.x), ledge.y}));
    const Vec2 to = whole_pixel(camera.to_screen(Vec2{std::min(ledge.right, seen.max.x), ledge.y}));
    const Vec2 end{from.x == to.x ? thickness : 0, 0};
    painter.drawing.block({from - end - Vec2{0, 2 * thickness}, to + end}, is_trapped ? reach_no : reach_yes);
    const double pitch = painter.px(9);
    for (int tooth = 0; is_trapped && (tooth + 1) * pitch <= to.x - from.x; ++tooth) {
        const Vec2 foot = from + Vec2{tooth * pitch, -2 * thickness};
        painter.drawing.fill({foot, foot + Vec2{pitch / 2, -pitch * 0.6}, foot + Vec2{pitch, 0}}, reach_no);
    }
}

/// Until it lands, is hurt or has fallen out of sight.
std::vector<PlayerState> full_jump(const Course& course, const PlayerState& standing, double way,
                                   const Bounds& seen) {
    std::vector<PlayerState> states{standing};
    states.back().velocity.x = way * course.motion.physics().run;
    do {
        states.push_back(step(course.motion, *course.terrain, states.back(), {way, 0, true}));
    } while (states.back().footing == Footing::air && !states.back().is_hurt &&
             states.back().at.y < seen.max.y &&
             static_cast<double>(states.size()) * course.motion.frame_seconds() < longest_flight);
    return states;
}

}  // namespace

void paint_reach_area(Painter& painter, const ReachReport& report) {
    const Camera& camera = painter.view.camera;
    const Bounds seen = camera.visible();
    const Colour shade =
        painter.view.art != nullptr ? Colour{0xd8ffe4, 0.34} : painter.view.palette.good.faded(0.16);
    for (const Bounds& box : report.area->boxes()) {
        if (!boxes_meet(box, seen)) continue;
        const Bounds pixels{whole_pixel(camera.to_screen(box_between(box.min, seen.min).max)),
                            whole_pixel(camera.to_screen(box_between(box.max, seen.max).min))};
        if (pixels.min.x < pixels.max.x && pixels.min.y < pixels.max.y) painter.drawing.block(pixels, shade);
    }
    const std::vector<LedgeGraph::Node>& nodes = report.graph.nodes();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Ledge& ledge = nodes[index].ledge;
        if ((ledge.footing == Footing::ground || report.is_trapped[index]) && boxes_meet(ledge.box(), seen))
            paint_ledge(painter, ledge, report.is_trapped[index]);
    }
}

void paint_reach_marks(Painter& painter, const ReachAnswer& answer) {
    const Course& course = answer.report.course;
    paint_body(painter, course, course.start.at, reach_chalk, 0.1);
    std::vector<std::pair<Vec2, std::string>> faults;
    std::vector<std::pair<Vec2, std::string>> notes;
    for (const ReachReport::Target& target : answer.report.targets) {
        const std::optional<Vec2> spot =
            paint_target_mark(painter, course, target.id, target.route.has_value());
        if (spot && target.miss)
            faults.emplace_back(*spot, length_text(course, target.miss->distance) + " short");
        if (spot && answer.report.targets.size() <= most_labelled)
            painter.labels.reserve(inflated({*spot, *spot}, painter.px(7)));
    }
    if (faults.size() > most_labelled) faults.clear();
    for (const ReachFinding& finding : answer.findings) {
        const Vec2 spot = painter.view.camera.to_screen(finding.at);
        if (finding.rule == "unreachable" || finding.rule == "unchecked" || !painter.on_canvas(spot) ||
            painter.view.scene.setup().ignores(finding.key))
            continue;
        const Outline ring = disc_outline(spot, painter.px(10));
        painter.drawing.loop(ring, painter.px(4.5), reach_ink.faded(0.6));
        painter.drawing.loop(ring, painter.px(2),
                             finding.is_fault() ? reach_no : painter.view.palette.touching);
        (finding.is_fault() ? faults : notes).emplace_back(spot, finding.title());
    }
    for (const auto* pins : {&faults, &notes}) {
        for (std::size_t index = 0; index < std::min(pins->size(), most_labelled); ++index)
            painter.label((*pins)[index].first, (*pins)[index].second,
                          pins == &faults ? painter.view.palette.overlapping : painter.view.palette.touching);
    }
}

void paint_jump_arcs(Painter& painter, const ReachReport& report, const PlayerState& standing) {
    const Course& course = report.course;
    for (const LedgeGraph::Node& node : report.graph.nodes()) {
        if (!node.ledge.holds(standing)) continue;
        for (const LedgeOutlook::Exit& exit : node.outlook->exits) {
            // A slope or a ladder is many ledges, and arcs to them all would hide the rest.
            if (exit.to.footing != Footing::ground || exit.to.left == exit.to.right) continue;
            const PlayerState from = player_at(course.motion, *course.terrain, {exit.by.from, node.ledge.y});
            paint_path(painter, replay(course.motion, *course.terrain, from, exit.by.inputs), 1,
                       reach_chalk.faded(0.6));
        }
    }
    for (const double way : {-1.0, 0.0, 1.0}) {
        const std::vector<PlayerState> arc = full_jump(course, standing, way, painter.view.camera.visible());
        paint_path(painter, arc, 2, reach_chalk);
        const Vec2 end = painter.view.camera.to_screen(arc.back().at);
        if (!painter.on_canvas(end)) continue;
        arc.back().is_hurt ? paint_tick_or_cross(painter, end, false, 6) : painter.dot(end, 3, reach_chalk);
    }
    paint_body(painter, course, standing.at, reach_chalk, 0.25);
}

void paint_proof(Painter& painter, const ReachReport& report, const Proof& proof) {
    const Colour colour{0xffd44f};
    paint_path(painter, proof.states, 2, colour);
    for (std::size_t index = 1; index < proof.states.size(); ++index) {
        const Vec2 spot = painter.view.camera.to_screen(proof.states[index - 1].at);
        if (proof.states[index].holds_jump && !proof.states[index - 1].holds_jump && painter.on_canvas(spot))
            painter.dot(spot, 3, colour);
    }
    paint_body(painter, report.course, proof.states.back().at, proof.falls_short ? reach_no : colour, 0.25);
}

void paint_player_run(Painter& painter, const PlayerRun& run) {
    for (const ShapeId id : run.touched) paint_target_mark(painter, run.course, id, true);
    paint_body(painter, run.course, run.state.at, painter.view.palette.a, 0.75);
}

}  // namespace graze
