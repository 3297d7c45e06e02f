#include <fmt/format.h>

#include "explain/board/pair_board.hpp"
#include "explain/derivation.hpp"
#include "explain/exact/sweep_steps.hpp"
#include "explain/textbook/pair_steps.hpp"
#include "explain/textbook/slabs.hpp"
#include "geometry/certificate.hpp"
#include "geometry/measure.hpp"

namespace graze {
namespace {

bool is_box(const Shape& shape) { return is_classic(shape) && !std::holds_alternative<Circle>(shape); }

MathTerm write_move(Board& board, Vec2 move, const DoubleDoubleVec& from) {
    MathTerm symbol = board.given("m", MathValue(DoubleDoubleVec(move)), Owner::a);
    board.arrow(symbol, from, Drawn::with_step);
    return symbol;
}

void write_edge_impact(PairBoard& board, const FeatureImpact& found, Vec2 move) {
    const RoundShapePair pair = board.pair();
    const Owner owner = found.feature.corner_owner;
    const Edge edge = pair.edge(found.feature);
    board.begin(fmt::format("A goes by m. The first parts to meet are {} and {}",
                            board.corner_words(owner, pair.corner(found.feature)),
                            board.edge_words(opposite(owner), edge)));
    const MathTerm point = board.given(board.corner(owner, pair.corner(found.feature)));
    const MathTerm from = board.given(board.corner(opposite(owner), edge.from));
    const MathTerm to = board.given(board.corner(opposite(owner), edge.to));
    // The points of the two cores that meet, as they stand at the start.
    const DoubleDoubleVec travel = DoubleDoubleVec(move) * found.impact.time;
    const DoubleDoubleVec met = approach(edge, point.place() + travel * (owner == Owner::a ? 1 : -1)).foot;
    const DoubleDoubleVec on_a = owner == Owner::a ? point.place() : met;
    const DoubleDoubleVec on_b = owner == Owner::a ? met : point.place();
    const MathTerm m = write_move(board, move, on_a);

    board.begin("n is the edge's unit normal, turned to point from B towards A");
    const MathTerm e = board.define("e", to - from, opposite(owner));
    board.arrow(e, edge.from, Drawn::with_step);
    const MathTerm way = cross(e, m).sign() > 0 ? vector_of(e.y(), -e.x()) : vector_of(-e.y(), e.x());
    const MathTerm n = board.define("n", way / length(e));
    board.direction(n, on_b, Drawn::with_step);

    board.begin("Along n they start d apart, and the whole move closes that by v");
    const MathTerm w = board.define("w", owner == Owner::a ? point - from : from - point);
    const MathTerm d = board.define("d", dot(w, n));
    const MathTerm v = board.define("v", -dot(m, n));
    board.arrow(w, owner == Owner::a ? edge.from : point.place(), Drawn::with_symbol);
    board.stretch(d, on_a, on_a - (d * n).place(), Drawn::always);
    const DoubleDoubleVec bend = on_a - (v * n).place();
    board.stretch(v, on_a, bend, Drawn::with_symbol);
    board.step().marks.push_back(
        {Mark::Kind::leg, bend, on_a + move, {}, {}, {}, v.symbol, Drawn::with_symbol});

    const bool has_reach = pair.reach() != 0;
    board.begin(has_reach ? "t is the part of the move that closes d down to the radius"
                          : "t is the part of the move that closes d");
    const MathTerm time = board.define("t", (has_reach ? d - board.reach(on_a, on_b, n.place()) : d) / v);
    board.stretch(time, on_a, on_a + travel, Drawn::with_step, Mark::Kind::leg);
    board.note(fmt::format("By then {} is between the ends of {}{}.", point.name, from.name, to.name));
}

void write_corner_impact(PairBoard& board, const FeatureImpact& found, std::size_t end, Vec2 move) {
    const RoundShapePair pair = board.pair();
    const bool is_of_a = found.feature.corner_owner == Owner::a;
    const DoubleDoubleVec on_a = is_of_a ? pair.corner(found.feature) : pair.a.corners()[end];
    const DoubleDoubleVec on_b = is_of_a ? pair.b.corners()[end] : pair.corner(found.feature);
    board.begin(fmt::format("A goes by m. The first parts to meet are {} and {}",
                            board.corner_words(Owner::a, on_a), board.corner_words(Owner::b, on_b)));
    const MathTerm a = board.given(board.corner(Owner::a, on_a));
    const MathTerm b = board.given(board.corner(Owner::b, on_b));
    const MathTerm m = write_move(board, move, on_a);
    const MathTerm w = board.define("w", a - b);
    board.arrow(w, on_b, Drawn::with_step);
    const DoubleDoubleVec impact = on_a + DoubleDoubleVec(move) * found.impact.time;
    if (pair.reach() == 0) {
        board.begin("One heads straight for the other, so t is the distance over the length of the move");
        return board.stretch(board.define("t", length(w) / length(m)), on_a, impact, Drawn::with_step,
                             Mark::Kind::leg);
    }

    board.begin(fmt::format("The path has the length L. It passes {} most closely after d, and h to one side",
                            b.name));
    const MathTerm whole = board.define("L", length(m));
    const MathTerm d = board.define("d", -dot(w, m) / whole);
    const MathTerm h = board.define("h", length(cross(w, m)) / whole);
    const DoubleDoubleVec passing = (a + (d / whole) * m).place();
    board.stretch(whole, on_a, on_a + move, Drawn::with_symbol);
    board.stretch(d, on_a, passing, Drawn::with_step);
    board.stretch(h, passing, on_b, Drawn::always, Mark::Kind::leg);
    board.note("cross(p, q) is p.x × q.y - p.y × q.x.");

    board.begin("They touch k before that, by Pythagoras. t is the part of the move done by then");
    const MathTerm reach = board.reach(on_a, on_b, polar(impact - on_b).direction);
    const MathTerm k = board.define("k", root(square(reach) - square(h)));
    board.stretch(k, impact, passing, Drawn::with_step);
    board.guide(impact, on_b, Drawn::with_step);
    board.stretch(board.define("t", (d - k) / whole), on_a, impact, Drawn::with_symbol);
}

void write_effect(Board& board, const Impact& impact, Vec2 move) {
    board.begin("Does the contact stop the move? Its normal is N");
    const MathTerm normal = board.given("N", MathValue(DoubleDoubleVec(impact.normal)));
    board.direction(normal, impact.point, Drawn::with_symbol);
    const MathTerm closing = dot(normal, MathTerm::named("m", MathValue(DoubleDoubleVec(move)), Owner::a));
    // The normal is rounded, and the effect is not.
    if (impact.effect == Effect::slides) {
        board.say("N · m = 0");
    } else if (closing.sign() == (impact.effect == Effect::blocks ? -1 : 1)) {
        board.work_out(closing);
    }
    board.note(impact.effect == Effect::blocks ? "Below 0: the move heads into the contact, so it is blocked."
               : impact.effect == Effect::slides
                   ? "The move runs along the contact, so it slides and is not stopped."
                   : "Above 0: the move draws away from the contact, so it is not stopped.");
}

/// All that a convex shape passes over, if a Shape can hold that.
std::optional<Shape> swept_shape(const RoundShape& shape, Vec2 move) {
    const Vec2 first = shape.corners().front().rounded();
    if (shape.corners().size() == 1) return Capsule{first, first + move, shape.radius()};
    if (shape.radius() > 0 || !shape.is_convex()) return std::nullopt;
    Polyline places;
    for (const DoubleDoubleVec& corner : shape.corners())
        places.points.insert(places.points.end(), {corner.rounded(), corner.rounded() + move});
    const RoundShape hull = RoundShape(places).hull();
    if (!hull.has_area()) return Segment{hull.corners().front().rounded(), hull.corners().back().rounded()};
    Polygon swept;
    for (const DoubleDoubleVec& corner : hull.corners()) swept.points.push_back(corner.rounded());
    return swept;
}

std::vector<Step> miss_steps(const RoundShape& a, Vec2 move, const Shape& b) {
    const std::optional<Shape> swept = swept_shape(a, move);
    if (!swept || !is_valid(*swept)) return {};
    const Contact found = measure(*swept, b).contact;
    // Its corners are rounded, so it may meet what the true path just misses.
    if (found.verdict != Verdict::separate) return {};
    PairBoard board(*swept, b);
    board.begin(
        "All that A passes over is itself a shape. Call that A, and test it against B standing still");
    write_textbook_steps(board, found);
    return board.take();
}

enum class Explained { contact, block, miss };

Working sweep_working(const Shape& a, Vec2 move, const Shape& b, Explained wanted, bool y_up) {
    if (move == Vec2{}) return {};
    PairBoard board(a, b);
    const RoundShapePair pair = board.pair();
    if (certify(pair.a, pair.b).verdict == Verdict::overlapping) {
        if (wanted == Explained::miss) return {};
        return {{{"They overlap before A moves", {{{{{"t = 0"}}}}}}}};
    }
    const FeatureSweep swept = sweep_round_shapes(pair, move);
    if (wanted == Explained::miss && swept.contact) return {};
    const std::optional<FeatureImpact>& found = wanted == Explained::block ? swept.block : swept.contact;
    const bool are_boxes = is_box(a) && is_box(b);
    if (!found && !are_boxes) return {swept.contact ? std::vector<Step>() : miss_steps(pair.a, move, b)};

    if (are_boxes || found->impact.time == 0) {
        board.begin(are_boxes ? "A goes by m, from t = 0 to t = 1" : "They touch before A goes by m");
        const MathTerm m = write_move(board, move, centre_of(pair.a.box()));
        if (are_boxes) write_slabs(board, rounded_box(a), m, rounded_box(b));
        if (!are_boxes) board.dot_at(board.given("t", MathValue()), found->impact.point, Drawn::with_symbol);
    } else if (found->end) {
        write_corner_impact(board, *found, *found->end, move);
    } else {
        write_edge_impact(board, *found, move);
    }
    Working working;
    if (found) {
        write_effect(board, found->impact, move);
        working.exact_steps = LazySteps([mover = pair.a, other = pair.b, move, impact = *found] {
            return exact_sweep_steps({mover, other}, move, impact);
        });
        working.is_close =
            found->impact.time > 0 && (found->impact.effect != Effect::blocks || found->impact.time == 1);
    }
    working.steps = board.take();
    if (y_up) swap_top_and_bottom(working.steps);
    return working;
}

}  // namespace

Working explain_sweep(const Shape& a, Vec2 move, const Shape& b, bool of_block, bool y_up) {
    return sweep_working(a, move, b, of_block ? Explained::block : Explained::contact, y_up);
}

Working explain_miss(const Shape& a, Vec2 move, const Shape& b, bool y_up) {
    return sweep_working(a, move, b, Explained::miss, y_up);
}

}  // namespace graze
