#include "audit/shrink.hpp"

#include <algorithm>
#include <utility>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/simplify.hpp"

namespace graze {
namespace {

/// Those of `pair`'s simplifications that might cost less than `cost`, the plainest first.
std::vector<ShapePair> promising_steps(const ShapePair& pair, double cost) {
    std::vector<ShapePair> all = simplifications_of(pair);
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (!is_valid(all[index].a) || !std::ranges::all_of(obstacles_of(all[index]), is_valid)) continue;
        if (const double least = awkwardness(all[index]); least < cost) order.emplace_back(least, index);
    }
    std::ranges::sort(order);
    std::vector<ShapePair> steps;
    steps.reserve(order.size());
    for (const auto& [least, index] : order) steps.push_back(std::move(all[index]));
    return steps;
}

}  // namespace

double cost_as_example(const Trial& trial) {
    // A hit at the very start hides its ghost behind A.
    const bool is_at_start = trial.pair.move && trial.pair.solids.empty() &&
                             trial.answer.kind == CodeAnswer::Kind::hit && trial.answer.time == 0;
    return awkwardness(trial.pair) + faintness(trial.pair, trial.error) + (is_at_start ? 3 : 0);
}

Trial shrunk(Examiner& examiner, Trial start, std::size_t budget,
             const std::function<void(const Trial&)>& notice) {
    constexpr std::ptrdiff_t batch = 48;
    const int most_interruptions = examiner.interruptions() + (start.fault == Fault::hang ? 2 : 4);
    Trial best = std::move(start);
    double cost = cost_as_example(best);
    std::size_t asked = 0;
    for (bool improved = true; improved;) {
        improved = false;
        const std::vector<ShapePair> steps = promising_steps(best.pair, cost - 1e-9);
        for (auto next = steps.begin(); next != steps.end() && !improved;) {
            if (asked >= budget || examiner.interruptions() >= most_interruptions) return best;
            const auto first = std::exchange(next, next + std::min(batch, steps.end() - next));
            asked += next - first;
            for (Trial& trial : examiner.ask({first, next})) {
                if (trial.fault != best.fault || awkwardness(trial.pair) >= cost) continue;
                examiner.look_into(trial);
                notice(trial);
                const double own_cost = cost_as_example(trial);
                if (trial.label != best.label || own_cost >= cost - 1e-9) continue;
                cost = own_cost;
                best = std::move(trial);
                improved = true;
            }
        }
    }
    return best;
}

}  // namespace graze
