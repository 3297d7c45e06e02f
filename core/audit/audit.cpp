#include "audit/audit.hpp"

#include <fmt/format.h>

#include <cmath>

#include "audit/cases/case_numbers.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

/// The node runs that an audit's cases may cost.
constexpr std::size_t work_allowed = 40'000'000;
/// An epsilon up to this is taken to be there on purpose, against rounding.
constexpr double usual_tolerance = 1e-5;
/// A distance this small beside the coordinates may be misjudged by rounding even in float64.
constexpr double rounding_margin = 1e-10;

bool has_operand(PairKind kind, Operand operand) {
    const OperandPair kinds = operands_of(kind);
    return kinds.a == operand || kinds.b == operand;
}

/// The reader sees overflow happen, and can run a formula without its rounding. So it can tell a slip of
/// logic from rounding where the answers alone cannot.
class FormulaLabeller {
public:
    FormulaLabeller(const Program& program, double tolerance)
        : program_(program),
          ideal_(is_classic(program.source.pair) ? compile(program.source, Arithmetic::ideal) : Program()),
          tolerance_(std::max(tolerance, usual_tolerance)) {}

    FindingLabel operator()(const Trial& trial) const {
        using enum Finding::Kind;
        const FindingLabel seen = trial.label.value_or(FindingLabel{});
        const ShapePair& pair = trial.pair;
        // The step limit is the same for any size of case, where a real program's patience is not.
        if (seen.fault == Fault::hang)
            return seen.kind == overflow && is_plain(pair) ? FindingLabel{fault, Fault::hang} : seen;
        const Trouble trouble = run(program_, pair.a, pair.b, pair.move.value_or(Vec2{})).trouble;
        if (seen.fault == Fault::crash)
            return seen.kind != fault && trouble == Trouble::division_by_zero
                       ? FindingLabel{division_by_zero, Fault::crash}
                       : seen;
        if (trouble == Trouble::overflow) return {overflow, Fault::none};
        // Between lines that are all but parallel, even float64's rounding can move a crossing a long way.
        if (!is_classic(program_.source.pair) || (seen.kind == fault && trial.error > tolerance_))
            return seen;
        const bool is_held = as_held(program_, pair.a) == pair.a && as_held(program_, pair.b) == pair.b;
        if (!is_held || !ideal_errs(pair)) return {rounding, seen.fault};
        if (form_of(pair, operands_of(program_.source.pair)) != Form::proper) return seen;
        return {kind_of_logic_error(pair, trial.error), seen.fault};
    }

private:
    [[nodiscard]] bool ideal_errs(const ShapePair& pair) const {
        return fault_in(run(ideal_, pair.a, pair.b).hit, unchecked_verdict(pair.a, pair.b)) != Fault::none;
    }

    [[nodiscard]] Finding::Kind kind_of_logic_error(const ShapePair& pair, double error) const {
        const Bounds both = bounds_of_case(pair);
        const double largest = std::max(length(both.min), length(both.max));
        if (error < rounding_margin * largest) return Finding::Kind::rounding;
        // A margin on squared distances is wider between small shapes.
        const double reach = std::min(1.0, length(both.max - both.min) / 4);
        if (error * reach > tolerance_) return Finding::Kind::fault;

        // A fixed margin stops mattering when the case is blown up; an error of logic does not.
        const double factor = std::exp2(std::ceil(std::log2(1000 * std::max(1.0, tolerance_ / error))));
        return ideal_errs(scaled_case(pair, factor)) && error > 1e-6 * largest ? Finding::Kind::fault
                                                                               : Finding::Kind::tolerance;
    }

    const Program& program_;
    Program ideal_;
    double tolerance_;
};

/// How many cases `program` gets, going by what a few of them cost.
std::size_t cases_within_reach(const Program& program, std::size_t wanted) {
    constexpr std::size_t samples = 16;
    const PairKind kind = program.source.pair;
    std::size_t steps = 0;
    for (std::size_t index = 0; index < samples; ++index) {
        const ShapePair pair = query_for(kind).make_case(operands_of(kind), CaseSort::plain, index);
        steps += run(program, pair.a, pair.b, pair.move.value_or(Vec2{})).steps;
    }
    const std::size_t usual = usual_cases_for(operands_of(kind));
    constexpr std::size_t fewest = 2'000;
    return std::min({wanted, is_classic(kind) ? wanted : 2 * usual,
                     std::max(fewest, work_allowed / std::max(program.nodes.size(), steps / samples))});
}

void add_once(std::vector<std::string>& sentences, const std::string& sentence) {
    if (std::ranges::find(sentences, sentence) == sentences.end()) sentences.push_back(sentence);
}

/// Says so if the formula is right under other switches.
void note_kinder_variant(const FormulaSource& source, AuditReport& report) {
    for (const FormulaVariant& variant : variants_of(source)) {
        try {
            FormulaAnswerer answerer(compile(variant.source));
            if (share_wrong(answerer.subject()) != 0.0) continue;
            AuditReport trial;
            search_for_faults(answerer.subject(), {.cases = 10'000, .first_only = true}, trial);
            if (!trial.faults.empty()) continue;
        } catch (const FormulaError&) {
            continue;
        }
        const std::string sentence = fmt::format("The {} test has no fault if {}.", name(source.pair),
                                                 fmt::join(variant.changes, " and "));
        report.notes.push_back(sentence);
        report.assumes.push_back(sentence);
        return;
    }
}

}  // namespace

OperandPair operands_of(PairKind kind) {
    const auto [a, b] = sides_of(kind);
    return operand_pair_named(fmt::format("{}-{}", name(std::max(a, PairSide::point)), name(b)))
        .value_or(OperandPair{});
}

const Query& query_for(PairKind kind) { return is_ray(kind) ? ray_query() : overlap_query(); }

CodeAnswer answer_in(const Outcome& outcome) {
    using enum CodeAnswer::Kind;
    if (outcome.time) {
        const double time = *outcome.time;
        if (std::isnan(time)) return {not_finite};
        // The judge takes a time past 1 for a miss too, and knows it for a wrong time where the ray does hit.
        return time < 0 || std::isinf(time) ? CodeAnswer{miss} : CodeAnswer{.kind = hit, .time = time};
    }
    if (outcome.hit) return {*outcome.hit ? hit : miss};
    return {outcome.trouble == Trouble::too_many_steps ? hang : crash, trouble_text(outcome.trouble)};
}

std::optional<KindMatch> formula_kind_for(OperandPair kinds) {
    if (const std::optional<PairKind> kind = pair_kind_named(name(kinds))) return KindMatch{*kind, false};
    if (const std::optional<PairKind> kind = pair_kind_named(name(OperandPair{kinds.b, kinds.a})))
        return KindMatch{*kind, true};
    return std::nullopt;
}

std::vector<CodeAnswer> FormulaAnswerer::answer(std::span<const CodeCase> cases) {
    std::vector<CodeAnswer> answers;
    answers.reserve(cases.size());
    for (const CodeCase& each : cases) {
        answers.push_back(answer_in(swapped_ ? run(program_, each.b, each.a)
                                             : run(program_, each.a, each.b, each.move.value_or(Vec2{}))));
        if (answers.back().kind == CodeAnswer::Kind::hang) break;
    }
    answers.resize(cases.size());
    return answers;
}

AuditSubject FormulaAnswerer::subject() {
    const OperandPair kinds = operands_of(program_.source.pair);
    const NumberType numbers = program_.input_type == ValueType::f64   ? NumberType::float64
                               : program_.input_type == ValueType::f32 ? NumberType::float32
                                                                       : NumberType::whole;
    const auto fit = [this](const ShapePair& pair) {
        const bool holds_move = !pair.move || move_as_held(program_, *pair.move) == *pair.move;
        return holds_move && as_held(program_, pair.a) == pair.a && as_held(program_, pair.b) == pair.b
                   ? Fit::exact
                   : Fit::rounded;
    };
    return {*this,   swapped_ ? OperandPair{kinds.b, kinds.a} : kinds,
            numbers, fit,
            {},      query_for(program_.source.pair)};
}

std::vector<FormulaVariant> variants_of(const FormulaSource& source) {
    std::vector<FormulaVariant> all{{source}};
    const auto add_switch = [&](const std::string& change, const auto& flip) {
        for (FormulaVariant variant : std::vector(all)) {
            flip(variant.source);
            variant.changes.push_back(change);
            all.push_back(std::move(variant));
        }
    };
    const auto opposite = [](Anchor anchor) {
        return anchor == Anchor::corner ? Anchor::centre : Anchor::corner;
    };
    if (has_operand(source.pair, Operand::rect)) {
        add_switch(fmt::format("a rect's x, y is its {}", name(opposite(source.anchor))),
                   [&](FormulaSource& each) { each.anchor = opposite(each.anchor); });
    }
    add_switch(source.y_up ? "y runs down" : "y runs up",
               [](FormulaSource& each) { each.y_up = !each.y_up; });
    if (has_operand(source.pair, Operand::circle)) {
        add_switch(source.circle_anchor == Anchor::centre
                       ? "a circle's x, y is the corner of the box around it"
                       : "a circle's x, y is its centre",
                   [&](FormulaSource& each) { each.circle_anchor = opposite(each.circle_anchor); });
    }
    all.erase(all.begin());
    std::ranges::stable_sort(all, {}, [](const FormulaVariant& each) { return each.changes.size(); });
    return all;
}

std::vector<std::string> assumptions_of(const FormulaSource& source) {
    std::vector<std::string> all{fmt::format("Numbers are {}.", long_name(source.numbers))};
    if (has_operand(source.pair, Operand::rect)) {
        all.push_back(fmt::format("A rect's x, y is its {}.", name(source.anchor)));
        all.emplace_back(source.y_up ? "y runs up, so top is the larger y."
                                     : "y runs down, so top is the smaller y.");
    }
    if (has_operand(source.pair, Operand::circle))
        all.push_back(fmt::format("A circle's x, y is its {}.", name(source.circle_anchor)));
    if (operands_of(source.pair).b >= Operand::triangle)
        all.emplace_back("A polygon's points may run either way round.");
    if (is_ray(source.pair))
        all.emplace_back(
            "The ray starts outside the shape. The answer is the time of the hit, from 0 to 1; any other is "
            "a miss.");
    return all;
}

ModelAudit::ModelAudit(Model model, std::size_t random_cases)
    : model_(std::move(model)),
      random_cases_(random_cases),
      report_{.subject = model_.name, .ran = "reader"} {}

std::optional<AuditReport> ModelAudit::step(Progress* progress) {
    if (rules_done_ == model_.rules.size()) return report_;
    const Model::Rule& rule = model_.rules[rules_done_];
    const Program& program = rule.program;
    if (!search_) {
        answerer_ = std::make_unique<FormulaAnswerer>(program);
        AuditSubject subject = answerer_->subject();
        subject.relabel = FormulaLabeller(program, model_.tolerance);
        const std::size_t cases = cases_within_reach(program, random_cases_) / model_.rules.size();
        report_.query = subject.query.kind();
        search_ = search_in_steps(std::move(subject), {cases, progress}, report_);
    }
    if (search_()) return std::nullopt;

    search_ = nullptr;
    ++rules_done_;
    for (const std::string& sentence : assumptions_of(program.source)) add_once(report_.assumes, sentence);
    for (const std::string& reading : program.readings) add_once(report_.readings, reading);
    if (rule.approximate)
        report_.readings.push_back(
            fmt::format("The rule for {} only approximates the engine.", name(program.source.pair)));
    if (!report_.faults.empty() && report_.faults.back().pair == operands_of(program.source.pair))
        note_kinder_variant(program.source, report_);
    return std::nullopt;
}

AuditReport audit(const Model& model, Progress* progress, std::size_t random_cases) {
    ModelAudit search(model, random_cases);
    for (;;) {
        if (std::optional<AuditReport> report = search.step(progress)) return std::move(*report);
    }
}

}  // namespace graze
