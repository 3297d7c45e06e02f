#include "explain/exact/sweep_steps.hpp"

#include <fmt/format.h>

#include "explain/exact/round_shape_steps.hpp"
#include "geometry/impact_times.hpp"
#include "geometry/impacts.hpp"
#include "numeric/decimal.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::string written(const Exact& value) { return to_decimal(value, 6).text; }

Line time_line(std::string symbols, const std::string& numbers, double time) {
    return {{{{"t = "}, {std::move(symbols)}}, {{"≈ " + numbers}}, {{"≈ " + short_text(time)}}}};
}

void write_corner_time(StepWriter& writer, Trace& trace, const CornerTerms<Traced>& terms, double time) {
    trace.compare(zero(trace), terms.discriminant);
    writer.add({"The distance from P + m t to U equals the reach where a t² + 2 b t + c = 0",
                entries_of(trace),
                {},
                terms.discriminant.value == Exact() ? "With D = 0 there is one root: the path just reaches U."
                                                    : ""});
    const std::string numbers = fmt::format("({} - √{}) / {}", written(Exact() - terms.b.value),
                                            written(terms.discriminant.value), written(terms.a.value));
    writer.add(
        {.title = "The earlier root",
         .closing = {time == 0 ? Line{{{{"t = 0, as c = 0"}}}} : time_line("(-b - √D) / a", numbers, time)}});
}

void write_edge_time(StepWriter& writer, const Trace& trace, const EdgeTerms<Traced>& terms,
                     DoubleDouble reach, double time) {
    writer.add({"How far P is from the line UV, and how fast that changes; both times its length",
                entries_of(trace)});
    const std::string side = written(abs(terms.side.value));
    const std::string rate = written(abs(terms.rate.value));
    Line line = time_line("|side| / |rate|", fmt::format("{} / {}", side, rate), time);
    if (reach != 0) {
        line = time_line("(|side| - reach × len) / |rate|",
                         fmt::format("({} - {} × √{}) / {}", side, short_text(reach.high),
                                     written(terms.length_squared.value), rate),
                         time);
    }
    writer.add({.title = "The time to close that distance",
                .note = "By then P is between the ends of the edge.",
                .closing = {time == 0 ? Line{{{{"t = 0: it is there already"}}}} : line}});
}

}  // namespace

std::vector<Step> exact_sweep_steps(const RoundShapePair& pair, Vec2 move, const FeatureImpact& found) {
    const Owner owner = found.feature.corner_owner;
    const Owner other = opposite(owner);
    const DoubleDoubleVec& corner = pair.corner(found.feature);
    const Vec2 way = owner == Owner::a ? move : Vec2{} - move;
    Edge edge = pair.edge(found.feature);
    if (found.end) edge.from = pair.of(other).corners()[*found.end];

    StepWriter writer;
    StepWriter::Draft parts{fmt::format("The first parts to meet: P of {}, and {} of {}", letter(owner),
                                        found.end ? "U" : "the edge UV", letter(other))};
    parts.marks =
        found.end ? std::vector{dot_mark(edge.from, "U", other)} : named_edge_marks(edge, other, "U", "V");
    parts.marks.push_back(dot_mark(corner, "P", owner));
    parts.marks.push_back({Mark::Kind::leg, corner, corner + way * found.impact.time, {}, owner});
    parts.opening = {point_line("P", owner, corner), point_line("m", Owner::none, way),
                     point_line("U", other, edge.from)};
    if (!found.end) parts.opening.push_back(point_line("V", other, edge.to));
    if (owner == Owner::b) parts.note = "Seen from A, it is P that moves, the other way.";
    writer.add(std::move(parts));

    Trace trace;
    trace.step(Stage::along_edge);
    const PointOf<Traced> p = operand(trace, owner, "P.x", "P.y", corner);
    const PointOf<Traced> m = operand(trace, Owner::none, "m.x", "m.y", way);
    const PointOf<Traced> u = operand(trace, other, "U.x", "U.y", edge.from);
    if (found.end) {
        write_corner_time(writer, trace, corner_terms(trace, p, m, u, traced_reach(trace, pair)),
                          found.impact.time);
    } else {
        write_edge_time(writer, trace,
                        edge_terms(trace, p, m, u, operand(trace, other, "V.x", "V.y", edge.to)),
                        pair.reach(), found.impact.time);
    }
    return writer.steps(false);
}

}  // namespace graze
