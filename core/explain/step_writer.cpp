#include "explain/step_writer.hpp"

#include <fmt/format.h>

#include "explain/equations.hpp"
#include "numeric/number_text.hpp"

namespace graze {

StepWriter::Draft& StepWriter::add(Draft draft) { return drafts_.emplace_back(std::move(draft)); }

std::vector<Step> StepWriter::steps(bool is_hairline) const {
    int digits = 0;
    for (const Draft& draft : drafts_) {
        for (const TraceEntry& entry : draft.entries) digits = std::max(digits, digits_needed(entry));
    }
    std::vector<Step> all;
    for (const Draft& draft : drafts_) {
        Step& step = all.emplace_back(Step{draft.title, draft.opening, draft.marks, draft.note});
        for (std::size_t index = 0; index < draft.entries.size(); ++index) {
            step.lines.push_back(equation_line(draft.entries[index], digits));
            if (draft.is_list && step.lines.back().parts[1].size() > 1)
                step.lines.back().parts[0] = {{fmt::format("edge {}", index + 1)}};
            if (draft.deciding != index) continue;
            step.lines.back().deciding = !draft.is_one_of_many || step.lines.back().outcome != Order::less;
            if (is_hairline) step.lines.push_back(difference_line(draft.entries[index]));
        }
        step.lines.insert(step.lines.end(), draft.closing.begin(), draft.closing.end());
    }
    return all;
}

Line point_line(std::string_view name, Owner owner, const DoubleDoubleVec& place) {
    const auto is_whole_story = [](DoubleDouble value) {
        return value.low == 0 && parse_number(short_text(value.high)) == value.high;
    };
    const std::string symbol(name);
    const char* const sign = is_whole_story(place.x) && is_whole_story(place.y) ? " = " : " ≈ ";
    return {{{{symbol, owner, symbol}, {sign}, {short_text(place.rounded()), owner, symbol}}}};
}

std::vector<TraceEntry> entries_of(const Trace& trace) {
    std::vector<TraceEntry> entries;
    for (const Trace::Step& step : trace.steps())
        entries.insert(entries.end(), step.entries.begin(), step.entries.end());
    return entries;
}

}  // namespace graze
