#include "explain/derivation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/exact/round_shape_steps.hpp"
#include "explain/hairline.hpp"
#include "explain/stages.hpp"
#include "explain/textbook/pair_steps.hpp"
#include "geometry/corners.hpp"
#include "geometry/measure.hpp"
#include "geometry/pair_table.hpp"
#include "geometry/placement.hpp"

namespace graze {
namespace {

/// The comparison that fails by most or, if all hold, the one that comes nearest to failing.
const TraceEntry* deciding_comparison(const Trace& trace) {
    const auto margin = [](const TraceEntry& entry) { return entry.right.value - entry.left.value; };
    const TraceEntry* deciding = nullptr;
    for (const Trace::Step& step : trace.steps()) {
        for (const TraceEntry& entry : step.entries) {
            if (entry.kind != TraceEntry::Kind::comparison) continue;
            if (deciding == nullptr || margin(entry) < margin(*deciding)) deciding = &entry;
        }
    }
    return deciding;
}

std::string write_classic_steps(StepWriter& writer, const Shape& a, const Shape& b) {
    Trace trace;
    run_predicate(trace, a, b);
    const TracedPair pair{a, b, trace};
    const TraceEntry* const deciding = deciding_comparison(trace);
    std::string reason;
    for (const Trace::Step& step : trace.steps()) {
        StepWriter::Draft& draft =
            writer.add({stage_title(step.stage, pair), step.entries, stage_marks(step.stage, pair)});
        if (&step == &trace.steps().front())
            std::ranges::move(field_marks(pair), std::back_inserter(draft.marks));
        if (step.stage == Stage::y_axis && deciding->left.value < deciding->right.value)
            draft.note = "All four hold, so they overlap.";
        for (std::size_t index = 0; index < step.entries.size(); ++index) {
            if (&step.entries[index] != deciding) continue;
            draft.deciding = index;
            draft.is_one_of_many = step.stage == Stage::x_axis || step.stage == Stage::y_axis;
            reason = stage_reason(step.stage, pair, *deciding);
        }
    }
    return reason;
}

LazySteps exact_check(const RoundShapePair& pair, bool is_hairline) {
    return LazySteps([a = pair.a, b = pair.b, is_hairline] {
        StepWriter writer;
        write_round_shape_steps(writer, {a, b});
        return writer.steps(is_hairline);
    });
}

/// Whether the rounded numbers of the usual method leave the verdict in doubt.
bool is_close_call(const Derivation& derivation, const RoundShapePair& pair) {
    return !derivation.hairline.empty() || std::abs(derivation.contact.distance) <= 1e-6 * pair.magnitude();
}

}  // namespace

Derivation explain(const Shape& a, const Shape& b, bool y_up) {
    const Measurement measured = measure(a, b);
    Derivation result{measured.contact};
    result.push = measured_push(a, b, measured);
    if (is_hairline(a, b, result.contact)) result.hairline = hairline_note(a, b, result.contact);

    if (has_short_predicate(a, b)) {
        StepWriter writer;
        result.reason = write_classic_steps(writer, a, b);
        result.working.steps = writer.steps(!result.hairline.empty());
    } else {
        PairBoard board(a, b);
        result.reason = write_textbook_steps(board, result.contact);
        result.working = {board.take(), exact_check(board.pair(), !result.hairline.empty()),
                          is_close_call(result, board.pair())};
        if (result.contact.verdict == Verdict::overlapping && !board.pair().is_convex()) {
            result.remarks.emplace_back(
                !result.contact.depth_is_bound
                    ? "With a concave shape, the depth is the length of the shortest move that frees all of "
                      "A."
                    : "These concave shapes are too tangled to search fully, so the depth is only a bound. "
                      "That push frees A, but a shorter one may too.");
        }
    }
    if (is_approximate(a) || is_approximate(b)) {
        result.remarks.push_back(fmt::format(
            "Approximate: an ellipse is tested as a polygon of {} sides, just inside it.", ellipse_sides));
    }
    if (y_up) {
        swap_top_and_bottom(result.reason);
        swap_top_and_bottom(result.working.steps);
    }
    return result;
}

}  // namespace graze
