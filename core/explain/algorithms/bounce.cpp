#include <algorithm>

#include "explain/algorithms/algorithms.hpp"
#include "explain/board/board.hpp"
#include "geometry/impacts.hpp"
#include "geometry/rounding_noise.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// The normal is a rounded one, so a part that should cancel would leave a trace.
MathTerm cleared(MathTerm vector, double size) {
    vector.value = MathValue(without_noise(vector.place(), double_noise * size));
    return vector;
}

MathValue in_hundredths(double share) {
    return MathValue(Exact(mpq_class(mpq_class(std::round(100 * share)) / 100)));
}

void draw_ghost(Board& board, const RoundShape& shape, const DoubleDoubleVec& moved, Drawn drawn) {
    constexpr int degrees_a_side = 10;
    Shading ghost{{}, Owner::a, false, drawn};
    for (int degrees = 0; degrees < 360; degrees += degrees_a_side) {
        const DoubleDoubleVec way = heading(degrees + 0.5);
        const DoubleDoubleVec& corner = *std::ranges::max_element(
            shape.corners(), {}, [&](const DoubleDoubleVec& each) { return precise_dot(each, way); });
        const DoubleDoubleVec place = corner + way * shape.radius() + moved;
        if (std::ranges::count(ghost.corners, place) == 0) ghost.corners.push_back(place);
    }
    board.step().shadings.push_back(std::move(ghost));
}

}  // namespace

std::vector<Step> bounce_steps(const Shape& a, Vec2 move, const Shape& b, BounceSurface surface) {
    if (move == Vec2{}) return {{"A bounce needs a move. Press A and drag from the shape A, into B."}};
    if (collides(a, b)) return {{"A starts inside B. Drag it out, so that its arrow leads in."}};
    const std::optional<Impact> impact = unchecked_sweep(a, move, b).block;
    if (!impact) return {{"A's arrow does not run into B. Drag its tip until it does."}};

    const RoundShape shape(a);
    const DoubleDoubleVec start = centre_of(bounds(a));
    const double size = length(move);
    Board board;
    board.begin("A goes by m. The sweep finds that it hits B at the time t, where the unit normal is n");
    const MathTerm m = board.given("m", MathValue(DoubleDoubleVec(move)), Owner::a);
    const MathTerm t = board.given("t", MathValue(Exact(impact->time)));
    const MathTerm n = board.given("n", MathValue(DoubleDoubleVec(impact->normal)));
    const DoubleDoubleVec hit = start + (t * m).place();
    board.arrow(m, start, Drawn::with_step);
    board.stretch(t, start, hit, Drawn::always, Mark::Kind::leg);
    board.direction(n, impact->point, Drawn::always);
    draw_ghost(board, shape, hit - start, Drawn::always);

    board.begin("Split the rest of the move into a part straight into B, and a part along its surface");
    const MathTerm rest = board.define("rest", (MathTerm::constant(1) - t) * m, Owner::a);
    const MathTerm into = board.define("into", dot(rest, n) * n);
    const MathTerm along = board.define("along", cleared(rest - into, size));
    for (const MathTerm* part : {&rest, &into, &along}) board.arrow(*part, hit, Drawn::with_step);
    board.guide(hit + into.place(), hit + rest.place(), Drawn::with_step);
    board.guide(hit + along.place(), hit + rest.place(), Drawn::with_step);

    board.begin("Bounce turns a share of the one part round. Friction takes a share of the other away");
    const MathTerm bounce = board.given("bounce", in_hundredths(surface.bounce));
    const MathTerm friction = board.given("friction", in_hundredths(surface.friction));
    const MathTerm back = board.define("back", -(bounce * into));
    const MathTerm slide = board.define("slide", (MathTerm::constant(1) - friction) * along);
    for (const MathTerm* part : {&back, &slide}) board.arrow(*part, hit, Drawn::with_step);
    board.stretch(bounce, hit, hit + back.place(), Drawn::with_symbol);
    board.stretch(friction, hit + slide.place(), hit + along.place(), Drawn::with_step, Mark::Kind::leg);

    board.begin("Add the two for the move after the hit");
    const MathTerm out = board.define("out", cleared(slide + back, size), Owner::a);
    board.arrow(slide, hit, Drawn::with_step);
    board.arrow(back, hit + slide.place(), Drawn::with_step);
    board.arrow(out, hit, Drawn::with_step);
    draw_ghost(board, shape, hit - start + out.place(), Drawn::with_step);
    board.note(surface.bounce == 0 ? "With no bounce A slides along B, as a player does along a wall."
               : surface.bounce == 1 && surface.friction == 0
                   ? "With full bounce and no friction this is a mirror: A leaves as steeply as it came."
                   : "A game changes the velocity in just the same way.");
    return board.take();
}

}  // namespace graze
