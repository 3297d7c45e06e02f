#include "explain/derivation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/hairline.hpp"
#include "explain/round_shape_steps.hpp"
#include "explain/stages.hpp"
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
        for (std::size_t index = 0; index < step.entries.size(); ++index) {
            if (&step.entries[index] != deciding) continue;
            draft.deciding = index;
            reason = stage_reason(step.stage, pair, *deciding);
        }
    }
    return reason;
}

void swap_top_and_bottom(std::string& text) {
    for (std::size_t at = 0; (at = text.find('.', at)) != std::string::npos; ++at) {
        if (text.compare(at, 4, ".top") == 0) {
            text.replace(at, 4, ".bottom");
        } else if (text.compare(at, 7, ".bottom") == 0) {
            text.replace(at, 7, ".top");
        }
    }
}

void swap_top_and_bottom(Derivation& derivation) {
    swap_top_and_bottom(derivation.reason);
    for (Step& step : derivation.steps) {
        for (Mark& mark : step.marks) swap_top_and_bottom(mark.label);
        for (Line& line : step.lines) {
            for (Phrase& part : line.parts) {
                for (Span& span : part) swap_top_and_bottom(span.text);
            }
        }
    }
}

}  // namespace

Derivation explain(const Shape& a, const Shape& b, bool y_up) {
    const Measurement measured = measure(a, b);
    Derivation result{measured.contact};
    result.push = measured_push(a, b, measured);
    if (is_hairline(a, b, result.contact)) result.hairline = hairline_note(a, b, result.contact);

    StepWriter writer;
    if (has_short_predicate(a, b)) {
        result.reason = write_classic_steps(writer, a, b);
    } else {
        const RoundShape first(a);
        const RoundShape second(b);
        result.reason = write_round_shape_steps(writer, {first, second});
        if (result.contact.verdict == Verdict::overlapping && !(first.is_convex() && second.is_convex())) {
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
    result.steps = writer.steps(!result.hairline.empty());
    if (y_up) swap_top_and_bottom(result);
    return result;
}

}  // namespace graze
