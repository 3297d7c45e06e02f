#include "explain/derivation.hpp"

#include <algorithm>

#include "explain/equations.hpp"
#include "explain/hairline.hpp"
#include "explain/stages.hpp"
#include "geometry/measure.hpp"
#include "geometry/pair_table.hpp"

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

/// One count for all lines, so that a number is written the same way wherever it appears.
int shared_digits(const Trace& trace) {
    int digits = 0;
    for (const Trace::Step& step : trace.steps()) {
        for (const TraceEntry& entry : step.entries) digits = std::max(digits, digits_needed(entry));
    }
    return digits;
}

}  // namespace

Derivation explain(const Shape& a, const Shape& b) {
    Derivation result{contact(a, b)};
    if (is_hairline(a, b, result.contact)) result.hairline = hairline_note(a, b, result.contact);

    Trace trace;
    run_predicate(trace, a, b);
    const TracedPair pair{a, b, trace};
    const TraceEntry* const deciding = deciding_comparison(trace);
    const int digits = shared_digits(trace);

    for (const Trace::Step& traced : trace.steps()) {
        Step& step = result.steps.emplace_back(
            Step{stage_title(traced.stage, pair), {}, stage_marks(traced.stage, pair)});
        for (const TraceEntry& entry : traced.entries) {
            step.lines.push_back(equation_line(entry, digits));
            if (&entry != deciding) continue;
            step.lines.back().deciding = true;
            result.reason = stage_reason(traced.stage, pair, entry);
            if (!result.hairline.empty()) step.lines.push_back(difference_line(entry));
        }
    }
    return result;
}

}  // namespace graze
