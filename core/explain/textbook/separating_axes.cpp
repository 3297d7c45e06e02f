#include "explain/textbook/separating_axes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "geometry/certificate.hpp"
#include "geometry/round_shape_measure.hpp"

namespace graze {
namespace {

constexpr std::size_t most_axes_listed = 10;

/// An axis, with its normal turned the way that parts A from B soonest.
struct Projection {
    Projection(const RoundShapePair& pair, const SeparatingAxis& axis);

    /// For A and for B: the corners with the least and the greatest shadow.
    std::array<std::array<DoubleDoubleVec, 2>, 2> corners;
    /// For an edge e: the normal is (-e.y, e.x), and not (e.y, -e.x).
    bool turns_right = false;
    MathTerm normal;
    std::array<std::array<Exact, 2>, 2> ends;

    [[nodiscard]] Exact overlap() const { return ends[1][1] - ends[0][0]; }
};

Projection::Projection(const RoundShapePair& pair, const SeparatingAxis& axis) {
    const bool is_across = axis.owner != Owner::none;
    MathTerm way =
        MathTerm::named("", MathValue(axis.edge.to)) - MathTerm::named("", MathValue(axis.edge.from));
    if (axis.edge.from == axis.edge.to) way.value.x = Exact(1.0);
    if (is_across) way.value = {way.value.y, Exact() - way.value.x};
    normal = way / length(way);

    const Edge level = is_across ? axis.edge : Edge{{}, left_of(way.place()) * -1};
    for (const std::size_t side : {0, 1}) {
        const RoundShape& shape = side == 0 ? pair.a : pair.b;
        auto& [low, high] = corners[side];
        low = high = shape.corners().front();
        for (const DoubleDoubleVec& corner : shape.corners()) {
            if (corner != low && turn(level, {low, corner}) > 0) low = corner;
            if (corner != high && turn(level, {high, corner}) < 0) high = corner;
        }
        const auto shadow = [&](const DoubleDoubleVec& corner) {
            return normal.value.x * Exact(corner.x) + normal.value.y * Exact(corner.y);
        };
        ends[side] = {shadow(low) - Exact(shape.radius()), shadow(high) + Exact(shape.radius())};
    }

    const Exact other_way = ends[0][1] - ends[1][0];
    const Vec2 rounded = normal.place().rounded();
    turns_right = other_way == overlap() ? std::pair(rounded.x, rounded.y) < std::pair(0.0, 0.0)
                                         : other_way < overlap();
    if (!turns_right) return;
    normal = -normal;
    for (const std::size_t side : {0, 1}) {
        std::swap(corners[side][0], corners[side][1]);
        ends[side] = {Exact() - ends[side][1], Exact() - ends[side][0]};
    }
}

ShadowPair shadows_of(const RoundShapePair& pair, const Projection& projection, const MathTerm& overlap,
                      Drawn drawn) {
    const DoubleDoubleVec way = projection.normal.place();
    ShadowPair shadows{.direction = way.rounded(),
                       .parting = order_of(0, overlap.sign()),
                       .label = value_label(overlap),
                       .symbol = overlap.symbol,
                       .drawn = drawn};
    if (overlap.sign() < 0) shadows.label += ": a gap";
    for (const std::size_t side : {0, 1}) {
        const DoubleDoubleVec margin = way * (side == 0 ? pair.a : pair.b).radius();
        shadows.ends[side] = {projection.corners[side][0] - margin, projection.corners[side][1] + margin};
    }
    return shadows;
}

DoubleDoubleVec middle_of_edge(const Edge& edge) { return edge.from + edge.span() * 0.5; }

MathTerm write_normal(PairBoard& board, const SeparatingAxis& axis, const Projection& projection,
                      std::size_t number, Drawn drawn) {
    const std::string name = fmt::format("n{}", number);
    const bool is_across = axis.owner != Owner::none;
    const MathTerm from = board.corner(is_across ? axis.owner : Owner::b, axis.edge.from, drawn);
    const MathTerm to = board.corner(is_across ? axis.owner : Owner::a, axis.edge.to, drawn);
    MathTerm normal;
    if (axis.edge.from == axis.edge.to) {
        normal = board.given(name, projection.normal.value);
    } else {
        const MathTerm e = board.define(is_across ? "e" : "w", to - from, axis.owner);
        board.arrow(e, axis.edge.from, Drawn::with_step);
        const MathTerm way = !is_across               ? e
                             : projection.turns_right ? vector_of(-e.y(), e.x())
                                                      : vector_of(e.y(), -e.x());
        normal = board.define(name, way / length(e));
    }
    if (is_across) board.guide(axis.edge.from, axis.edge.to, drawn, Mark::Kind::length);
    board.direction(normal, middle_of_edge(axis.edge), drawn);
    return normal;
}

std::vector<std::size_t> axes_to_list(const SeparatingAxes& axes, std::optional<std::size_t> worked) {
    std::vector<std::size_t> listed(axes.all.size());
    std::iota(listed.begin(), listed.end(), 0);
    if (listed.size() <= most_axes_listed) return listed;
    constexpr std::size_t few = 5;
    std::ranges::partial_sort(listed, listed.begin() + few, std::ranges::greater(), [&](std::size_t index) {
        return std::tuple(index == axes.winner, index == worked, axes.all[index].gap);
    });
    listed.resize(few);
    std::ranges::sort(listed);
    return listed;
}

Phrase shadow_phrase(const Projection& projection, Owner owner, const std::string& symbol) {
    const auto& [low, high] = projection.ends[owner == Owner::a ? 0 : 1];
    return {
        {fmt::format("{} [{}, {}]", letter(owner), brief_text(MathValue(low)), brief_text(MathValue(high))),
         owner, symbol}};
}

}  // namespace

SeparatingAxes::SeparatingAxes(const RoundShapePair& pair) {
    std::map<std::pair<double, double>, std::size_t> place_of;
    const auto add = [&](Vec2 direction, const SeparatingAxis& axis, bool wins) {
        if (std::pair(direction.x, direction.y) < std::pair(0.0, 0.0)) direction = Vec2{} - direction;
        const auto [entry, is_new] = place_of.try_emplace({direction.x, direction.y}, all.size());
        if (is_new) all.push_back(axis);
        if (wins || axis.gap > all[entry->second].gap) all[entry->second] = axis;
        if (wins) winner = entry->second;
    };
    const std::vector<FeaturePair> candidates = candidate_axes(pair);
    const FeaturePair best = candidates.empty() ? FeaturePair() : best_axis(pair);
    for (const FeaturePair& each : candidates) {
        const Edge edge = pair.edge(each);
        add(left_of(polar(edge.span()).direction).rounded(),
            {edge, opposite(each.corner_owner), gap_on_axis(pair, each) - pair.reach()},
            each.corner_owner == best.corner_owner && each.edge == best.edge);
    }

    // A rounded corner, or the end of a segment, is parted on an axis that no edge gives.
    const bool has_bare_ends = pair.reach() != 0 || !(pair.a.has_area() || pair.b.has_area());
    if (!all.empty() && !(has_bare_ends && certify_cores(pair).verdict == Verdict::separate)) return;
    const FeaturePair nearest = nearest_feature(pair);
    const Approach way = approach(pair.edge(nearest), pair.corner(nearest));
    if (way.foot != pair.edge(nearest).from && way.foot != pair.edge(nearest).to) return;
    const Edge line{way.foot, pair.corner(nearest)};
    add(way.direction.rounded(),
        {nearest.corner_owner == Owner::a ? line : line.reversed(), Owner::none, way.distance - pair.reach()},
        true);
}

Exact shadow_overlap(const RoundShapePair& pair, const SeparatingAxis& axis) {
    return Projection(pair, axis).overlap();
}

std::string axis_words(const PairBoard& board, const SeparatingAxis& axis) {
    if (axis.owner != Owner::none) return "across " + board.edge_words(axis.owner, axis.edge);
    return fmt::format("through {} and {}", board.corner_name(Owner::a, axis.edge.to),
                       board.corner_name(Owner::b, axis.edge.from));
}

MathTerm write_axis(PairBoard& board, const SeparatingAxes& axes, std::size_t index, bool in_one_step) {
    const SeparatingAxis& axis = axes.all[index];
    const Projection projection(board.pair(), axis);
    const Drawn drawn = in_one_step ? Drawn::with_step : Drawn::always;
    const auto begin = [&](std::string title) {
        if (!in_one_step) board.begin(std::move(title));
    };
    begin(fmt::format("Axis {0} of {1} runs {2}. Its unit vector is n{0}", index + 1, axes.all.size(),
                      axis_words(board, axis)));
    for (const Owner owner : {Owner::a, Owner::b}) board.name_corners(owner);
    const MathTerm normal = write_normal(board, axis, projection, index + 1, drawn);

    begin(fmt::format("Each shape's shadow on the axis runs from its least to its greatest n{} · corner",
                      index + 1));
    std::vector<MathTerm> ends;
    for (const std::size_t place : {0, 1, 2, 3}) {
        const Owner owner = place < 2 ? Owner::a : Owner::b;
        const bool is_high = place % 2 == 1;
        const DoubleDoubleVec& corner = projection.corners[place / 2][place % 2];
        MathTerm end = dot(normal, board.corner(owner, corner, drawn));
        if (board.pair().of(owner).radius() > 0) {
            const MathTerm radius =
                board.radius(owner, corner, normal.place() * (is_high ? 1 : -1), Drawn::with_symbol);
            end = is_high ? end + radius : end - radius;
        }
        ends.push_back(board.define(std::string(shadow_ends[place / 2][place % 2]), end, owner));
    }

    begin(fmt::format("Their overlap o{} is the shorter slide that parts the shadows. Below 0 it is a gap",
                      index + 1));
    MathTerm overlap =
        board.define(fmt::format("o{}", index + 1), least_of({ends[1] - ends[2], ends[3] - ends[0]}));
    board.step().shadows.push_back(shadows_of(board.pair(), projection, overlap, drawn));
    return overlap;
}

std::vector<MathTerm> write_axis_table(PairBoard& board, const SeparatingAxes& axes,
                                       std::optional<std::size_t> worked) {
    board.begin(worked
                    ? "The same on each axis: its unit vector, the overlap, and the two shadows"
                    : "To see how deep, take each edge's unit normal as an axis, with both shadows on it and "
                      "their overlap");
    std::vector<MathTerm> overlaps;
    for (const std::size_t index : axes_to_list(axes, worked)) {
        const SeparatingAxis& axis = axes.all[index];
        const Projection projection(board.pair(), axis);
        const MathTerm normal = board.given(fmt::format("n{}", index + 1), projection.normal.value);
        const MathTerm& overlap = overlaps.emplace_back(
            MathTerm::named(fmt::format("o{}", index + 1), MathValue(projection.overlap())));
        std::vector<Line>& lines = board.step().lines;
        lines.back().parts.front().push_back({","});
        lines.back().parts.push_back(value_line(overlap).parts.front());
        lines.push_back({{shadow_phrase(projection, Owner::a, overlap.symbol),
                          shadow_phrase(projection, Owner::b, overlap.symbol)}});
        if (index == worked) continue;
        board.direction(normal, middle_of_edge(axis.edge), Drawn::with_step);
        board.step().shadows.push_back(
            shadows_of(board.pair(), projection, overlap,
                       !worked && index == axes.winner ? Drawn::with_step : Drawn::with_symbol));
    }
    if (overlaps.size() < axes.all.size())
        board.note(fmt::format("The other {} axes come no nearer to parting them.",
                               axes.all.size() - overlaps.size()));
    return overlaps;
}

MathTerm write_least_overlap(PairBoard& board, const std::vector<MathTerm>& overlaps) {
    const MathTerm least = least_of(overlaps);
    const MathTerm& winner = *std::ranges::find(overlaps, least.value, &MathTerm::value);
    if (least.sign() <= 0) {
        board.begin("An overlap needs the shadows to overlap on every axis");
        board.compare(MathTerm::constant(0), winner);
        board.last_decides();
        board.note(least.sign() < 0 ? "One gap is enough: a line square to that axis parts the shapes."
                                    : "The shadows meet end to end, and no axis has a gap.");
        return winner;
    }
    board.begin("The shadows overlap on every axis, so the shapes do. The least overlap is the depth");
    MathTerm depth = board.define("depth", least);
    const Measurement measured = measure_convex(board.pair());
    board.stretch(depth, measured.on_a, measured.on_b, Drawn::with_symbol);
    board.note(fmt::format("The shortest way out for A is that far along n{}.", winner.name.substr(1)));
    return depth;
}

MathTerm write_separating_axes(PairBoard& board, const SeparatingAxes& axes, std::size_t worked) {
    std::vector<MathTerm> overlaps{write_axis(board, axes, worked, false)};
    if (axes.all.size() > 1) overlaps = write_axis_table(board, axes, worked);
    return write_least_overlap(board, overlaps);
}

}  // namespace graze
