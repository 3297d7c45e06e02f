#include "audit/audit.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// The node runs that an audit's random cases may cost.
constexpr std::size_t work_allowed = 40'000'000;
/// An epsilon up to this is taken to be there on purpose, against rounding.
constexpr double usual_tolerance = 1e-5;
/// A distance this small beside the coordinates may be misjudged by rounding even in float64.
constexpr double rounding_margin = 1e-10;

bool has_zero_size(const Shape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape)) return rect->w == 0 || rect->h == 0;
    const auto* circle = std::get_if<Circle>(&shape);
    return circle != nullptr && circle->r == 0;
}

using Label = std::pair<Finding::Kind, Fault>;

class RuleAudit {
public:
    RuleAudit(const Program& program, double tolerance)
        : program_(program),
          ideal_(compile(program.source, Arithmetic::ideal)),
          tolerance_(std::max(tolerance, usual_tolerance)) {}

    void try_case(const ShapePair& pair, bool on_grid) {
        const Verdict truth = unchecked_verdict(pair.a, pair.b);
        const Outcome outcome = run(program_, pair.a, pair.b);
        if (on_grid && truth == Verdict::touching && outcome.hit && !is_degenerate(pair) &&
            is_held_exactly(pair)) {
            (*outcome.hit ? touch_hits_ : touch_misses_) = true;
        }
        const std::optional<Label> label = classify(pair, truth, outcome);
        if (!label) return;

        // The plainest of the first few is a good enough start for shrinking.
        constexpr std::size_t most_compared = 2000;
        Sample& sample = samples_.try_emplace(*label, Sample{pair}).first->second;
        if (++sample.seen <= most_compared && awkwardness(pair) < awkwardness(sample.pair))
            sample.pair = pair;
    }

    void report(AuditReport& report, const std::function<bool()>& cancelled) const {
        const PairKind kind = program_.source.pair;
        report.conventions.push_back({kind, touch_hits_ && touch_misses_ ? "mixed"
                                            : touch_hits_                ? "hit"
                                                                         : "miss"});
        for (const auto& entry : samples_) {
            const Label label = entry.first;
            // A fault shows at zero size, or by a hair, as well; saying so again would be noise.
            const bool is_echo = label.first != Finding::Kind::fault && label.second != Fault::none &&
                                 samples_.contains({Finding::Kind::fault, label.second});
            if (is_echo) continue;
            const ShapePair example = shrunk(entry.second.pair, [&](const ShapePair& pair) {
                return !cancelled() && classify(pair, unchecked_verdict(pair.a, pair.b),
                                                run(program_, pair.a, pair.b)) == label;
            });
            (label.first == Finding::Kind::fault ? report.faults : report.caveats)
                .push_back({kind, label.first, label.second, example});
        }
    }

private:
    struct Sample {
        ShapePair pair;
        std::size_t seen = 0;
    };

    static bool is_degenerate(const ShapePair& pair) {
        return has_zero_size(pair.a) || has_zero_size(pair.b);
    }

    [[nodiscard]] bool is_held_exactly(const ShapePair& pair) const {
        return as_held(program_, pair.a) == pair.a && as_held(program_, pair.b) == pair.b;
    }

    [[nodiscard]] bool ideal_errs(const ShapePair& pair, Verdict truth) const {
        return fault_in(run(ideal_, pair.a, pair.b).hit, truth) != Fault::none;
    }

    /// Why the formula is wrong on this case; empty if it is not.
    [[nodiscard]] std::optional<Label> classify(const ShapePair& pair, Verdict truth,
                                                const Outcome& outcome) const {
        if (!outcome.hit) return Label{Finding::Kind::division_by_zero, Fault::none};
        const Fault fault = fault_in(outcome.hit, truth);
        if (fault == Fault::none) return std::nullopt;
        if (outcome.trouble == Trouble::overflow) return Label{Finding::Kind::overflow, Fault::none};
        if (!ideal_errs(pair, truth) || !is_held_exactly(pair)) return Label{Finding::Kind::rounding, fault};
        if (is_degenerate(pair)) return Label{Finding::Kind::zero_size, fault};

        const double distance = std::abs(contact(pair.a, pair.b).distance);
        const Bounds both = united(bounds(pair.a), bounds(pair.b));
        const double largest = std::max(length(both.min), length(both.max));
        if (distance < rounding_margin * largest) return Label{Finding::Kind::rounding, fault};
        // A margin on squared distances is wider between small shapes.
        const double reach = std::min(1.0, length(both.max - both.min) / 4);
        if (distance * reach > tolerance_) return Label{Finding::Kind::fault, fault};

        // A fixed margin stops mattering when the case is blown up; an error of logic does not.
        const double factor = std::exp2(std::ceil(std::log2(1000 * std::max(1.0, tolerance_ / distance))));
        const ShapePair blown_up =
            with_numbers(pair, [factor](double value, bool, bool) { return value * factor; });
        return Label{ideal_errs(blown_up, truth) && distance > 1e-6 * largest ? Finding::Kind::fault
                                                                              : Finding::Kind::tolerance,
                     fault};
    }

    const Program& program_;
    Program ideal_;
    double tolerance_;
    std::map<Label, Sample> samples_;
    bool touch_hits_ = false;
    bool touch_misses_ = false;
};

}  // namespace

std::string_view name(Finding::Kind kind) {
    constexpr std::array<std::string_view, 6> names{"fault",     "zero-size", "rounding",
                                                    "tolerance", "overflow",  "division-by-zero"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string Finding::message() const {
    const char* const effect = fault == Fault::phantom ? "says hit, but the shapes are separate"
                                                       : "says miss, but the shapes overlap";
    switch (kind) {
        case Finding::Kind::fault: return fmt::format("It {}.", effect);
        case Finding::Kind::zero_size: return fmt::format("With a size of zero it {}.", effect);
        case Finding::Kind::rounding: return fmt::format("Through rounding it {}.", effect);
        case Finding::Kind::tolerance: return fmt::format("Within its small margin it {}.", effect);
        case Finding::Kind::overflow: return "Large numbers overflow, and it then answers wrongly.";
        case Finding::Kind::division_by_zero: break;
    }
    return "It divides a whole number by zero, and has no answer.";
}

std::string AuditReport::summary() const {
    return fmt::format("{} found ({} cases tried)",
                       faults.empty() ? "no fault" : counted(faults.size(), "fault"), count_text(cases));
}

AuditReport audit(const Model& model, Progress* progress, std::size_t random_cases) {
    AuditReport report;
    const auto cancelled = [progress] { return progress != nullptr && progress->cancelled; };
    const auto rule_count = static_cast<double>(model.rules.size());
    for (std::size_t index = 0; index < model.rules.size() && !cancelled(); ++index) {
        const Program& program = model.rules[index].program;
        RuleAudit search(program, model.tolerance);
        const std::vector<ShapePair> grid = grid_cases(program.source.pair);
        const std::size_t total =
            grid.size() + std::min(random_cases, work_allowed / program.nodes.size()) / model.rules.size();
        RandomCases random(program.source.pair);
        for (std::size_t tried = 0; tried < total && !cancelled(); ++tried, ++report.cases) {
            search.try_case(tried < grid.size() ? grid[tried] : random.next(), tried < grid.size());
            if (progress == nullptr || tried % 1024 != 0) continue;
            progress->done =
                (static_cast<double>(index) + static_cast<double>(tried) / static_cast<double>(total)) /
                rule_count;
        }
        search.report(report, cancelled);
    }
    return report;
}

}  // namespace graze
