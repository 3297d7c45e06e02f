// The algorithms that ask whether two shapes overlap, edge by edge.

#include <fmt/format.h>

#include <algorithm>

#include "explain/algorithms/algorithms.hpp"
#include "explain/textbook/pair_steps.hpp"
#include "explain/textbook/separating_axes.hpp"
#include "geometry/round_shape_measure.hpp"

namespace graze {
namespace {

constexpr std::size_t most_stepped_edges = 24;

/// Returns whether the ray crosses the edge.
bool write_edge_test(PairBoard& board, const MathTerm& point, Owner owner, const Edge& edge,
                     std::size_t number, std::size_t so_far) {
    board.begin(fmt::format("Does the ray cross the edge {}? First, is each end past P on y?",
                            board.edge_name(owner, edge)));
    board.guide(edge.from, edge.to, Drawn::with_step, Mark::Kind::length);
    const MathTerm from = board.corner(owner, edge.from, Drawn::with_step);
    const MathTerm to = board.corner(owner, edge.to, Drawn::with_step);
    const bool is_from_past = board.compare(point.y(), from.y()) == Order::less;
    if (is_from_past == (board.compare(point.y(), to.y()) == Order::less)) {
        board.note(
            fmt::format("The answers are the same, so the edge stays on one side of the ray. The count "
                        "stays at {}.",
                        so_far));
        return false;
    }
    const bool crosses = write_ray_crossing(board, point, from, to, number, Drawn::with_step);
    if (crosses) board.step().marks.back().drawn = Drawn::always;
    board.note(
        fmt::format("The answers differ, so the edge passes P's height, t{0} of the way along, at X{0}. "
                    "That is {1}.",
                    number,
                    crosses ? fmt::format("to the right of P: the count goes to {}", so_far + 1)
                            : fmt::format("not to the right of P: the count stays at {}", so_far)));
    return crosses;
}

}  // namespace

std::vector<Step> separating_axes_steps(const Shape& a, const Shape& b) {
    PairBoard board(a, b);
    board.take_hulls();
    const SeparatingAxes axes(board.pair());
    board.begin(
        "Convex shapes are apart just when their shadows leave a gap on some axis. Only a few axes can "
        "be that one: those square to an edge and, for a round shape, the one through the nearest corners");
    for (const Owner owner : {Owner::a, Owner::b}) board.name_corners(owner);
    board.say(fmt::format("{} {} to try", axes.all.size(), axes.all.size() == 1 ? "axis" : "axes"));
    board.note(board.hull_note());

    const std::size_t stride = (axes.all.size() + most_stepped_edges - 1) / most_stepped_edges;
    if (stride > 1) board.say(fmt::format("shown: 1 in {}, and the best", stride));
    std::vector<MathTerm> overlaps;
    for (std::size_t index = 0; index < axes.all.size(); ++index) {
        if (index % stride != 0 && index != axes.winner) continue;
        board.begin(
            fmt::format("Axis {0} runs {1}. n{0} is its unit vector, and o{0} the overlap of the shadows",
                        index + 1, axis_words(board, axes.all[index])));
        const int sign = overlaps.emplace_back(write_axis(board, axes, index, true)).sign();
        board.note(sign < 0    ? "Below 0: a gap. No more axes are needed."
                   : sign == 0 ? "The shadows meet end to end. Another axis may still show a gap."
                               : "No gap here, which proves nothing yet.");
        if (sign < 0) break;
    }
    const MathTerm least = least_of(overlaps);
    write_least_overlap(board, overlaps);
    // The last picture is that of the axis that settles it.
    const auto settling = std::ranges::find(overlaps, least.value, &MathTerm::value) - overlaps.begin();
    const Step shown = board.steps().at(static_cast<std::size_t>(settling) + 1);
    board.step().shadows = shown.shadows;
    std::ranges::copy_if(shown.marks, std::back_inserter(board.step().marks),
                         [](const Mark& mark) { return mark.kind != Mark::Kind::arrow; });
    return board.take();
}

std::vector<Step> point_in_polygon_steps(Vec2 point, const Shape& polygon, Owner owner) {
    const Shape lone = Point{point.x, point.y};
    PairBoard board(owner == Owner::a ? polygon : lone, owner == Owner::a ? lone : polygon);
    const RoundShape& outline = board.pair().of(owner);
    if (!outline.has_area()) return {{"Point in polygon needs a polygon or a rect in the pair."}};

    board.begin(
        "A ray from P to the right ends outside, and each edge that it crosses swaps inside and "
        "outside. So count those edges");
    board.name_corners(owner);
    const MathTerm start = board.given(board.corner(opposite(owner), point));
    const Bounds& box = outline.box();
    board.step().marks.push_back({Mark::Kind::arrow,
                                  point,
                                  {std::max(box.max.x, point.x) + 0.15 * (box.max.x - box.min.x), point.y},
                                  "ray",
                                  Owner::none,
                                  {0, -1}});
    const bool shows_all = outline.edge_count() <= most_stepped_edges;
    if (!shows_all) board.note("There are many edges, so only the first that pass P's height are shown.");

    std::size_t crossings = 0;
    std::size_t shown = 0;
    for (std::size_t index = 0; index < outline.edge_count() && shown < most_stepped_edges; ++index) {
        const Edge edge = outline.edge(index);
        if (!shows_all && (edge.from.y > point.y) == (edge.to.y > point.y)) continue;
        if (write_edge_test(board, start, owner, edge, ++shown, crossings)) ++crossings;
    }
    board.begin("An odd count means inside");
    write_crossing_count(board, shows_all ? crossings : outline.ray_crossings(point).size());
    if (lies_on(point, nearest_edge(outline, point))) {
        board.note(
            "But P is right on the outline, where the count can go either way. Graze tests for that "
            "first, and calls it touching.");
    } else {
        board.last_decides();
    }
    return board.take();
}

}  // namespace graze
