#include "audit/code_audit.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <array>

#include "audit/call_choice.hpp"
#include "audit/cases/case_numbers.hpp"
#include "audit/conventions.hpp"
#include "audit/expectation.hpp"
#include "audit/other_meanings.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/response.hpp"
#include "code/languages/patterns.hpp"
#include "code/reader/trace.hpp"

namespace graze {
namespace {

constexpr double most_wrong_as_test = 0.25;

/// The lines from `first` to `last`, which count from 1.
std::string_view lines_between(std::string_view text, std::size_t first, std::size_t last) {
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::size_t line = 1; line <= last && end < text.size(); ++line) {
        if (line <= first) begin = end;
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    }
    return text.substr(begin, end - begin);
}

/// The function as the reader takes it, under each setting of its switches. Empty if it refuses.
std::vector<std::pair<FormulaAnswerer, std::vector<std::string>>> readings_of(const UserCode& code,
                                                                              const Binding& binding) {
    const std::optional<KindMatch> match = formula_kind_for(binding.pair);
    if (!match || binding.query != QueryKind::overlap || binding.plan->has_fixed_sizes) return {};
    FormulaSource source{match->kind};
    source.numbers = binding.numbers == NumberType::whole     ? Numbers::i32
                     : binding.numbers == NumberType::float32 ? Numbers::f32
                                                              : Numbers::f64;
    source.language = formula_language_named(code.language).value_or(FormulaLanguage::automatic);
    // The reader cannot be told which function to take, so it gets a whole file only if that holds no other.
    source.text = functions_in(code).size() == 1
                      ? code.text
                      : lines_between(code.text, binding.function.first_line, binding.function.last_line);
    std::vector<FormulaVariant> variants = variants_of(source);
    variants.insert(variants.begin(), {source});
    std::vector<std::pair<FormulaAnswerer, std::vector<std::string>>> readings;
    for (FormulaVariant& variant : variants) {
        try {
            readings.emplace_back(FormulaAnswerer(compile(variant.source), match->swapped),
                                  std::move(variant.changes));
        } catch (const FormulaError&) {
            break;
        }
    }
    return readings;
}

/// Whether a runtime's message says that the code asked for something that is not there.
bool tells_of_something_missing(const std::string& message) {
    constexpr std::array signs{"NameError",   "AttributeError", "ImportError",       "ModuleNotFound",
                               "KeyError",    "TypeError",      "ReferenceError",    "nil value",
                               "NullPointer", "NullReference",  "Invalid get index", "Nonexistent function"};
    return std::ranges::any_of(signs,
                               [&](const char* sign) { return message.find(sign) != std::string::npos; });
}

/// Code that takes a move, moves a shape or gives a depth is no plain test however wrong it is.
bool is_only_response(const Binding& binding) {
    // A plain test may keep notes in its arguments.
    const bool is_test = binding.plan->result.is_boolean();
    return binding.query != QueryKind::push ||
           usercode::is_found(is_test ? "depth[(]" : "(change|depth)[(]", binding.rows.back().value);
}

/// Whether its result says hit or miss beyond doubt: it is a boolean, or may be null or false.
bool has_plain_miss(const CallPlan& plan) {
    return plan.result.is_boolean() ||
           std::ranges::count(plan.usage->results, usercode::Expr::Kind::constant, &usercode::Expr::kind) > 0;
}

std::string reading_in_words(const Binding& binding) {
    const auto reading = usercode::parse_reading(binding.rows.back().value, binding.query);
    std::string words = reading ? fmt::format("{}", fmt::join(reading->sentences(binding.query), " ")) : "";
    if (words.ends_with('.')) words.pop_back();
    return words;
}

std::string doubt_about(const Binding& binding) {
    if (binding.lacks_velocity)
        return "nothing was checked, because it goes by a velocity, and a push has none. Bind that to a "
               "number";
    return fmt::format(
        "nothing was checked, because it is hardly ever right as a {} of {}, so Graze may have misread it. "
        "The nearest that Graze came was this. {}",
        name(binding.query), name(binding.pair), printable(reading_in_words(binding)));
}

void require_something_checked(const AuditReport& report, const std::string& file, const Progress* progress) {
    if (report.cases == 0 && (progress == nullptr || !progress->cancelled))
        throw Failure({file, 0, 0, "nothing was checked: the code's types could hold none of the cases"});
}

}  // namespace

RunningCode::RunningCode(UserCode code, const BindingRequest& request, const RunOptions& options)
    : code_(std::move(code)) {
    std::vector<Binding> proposals = propose_bindings(code_, request);
    binding_ = proposals.front();
    try {
        start_likeliest(request, options, std::move(proposals));
    } catch (const MissingToolchain& missing) {
        // The reader knows nothing of responses, nor of the user's edits to the binding or the adapter.
        if (!request.binds.empty() || !options.adapter.empty() || !binding_.unbound.empty() ||
            binding_.query != QueryKind::overlap)
            throw;
        fall_back_on_reader(missing);
        return;
    }
    runner_->use(binding_);
    picked_ = binding_.conventions;
}

Answerer& RunningCode::answerer() const { return runner_ ? static_cast<Answerer&>(*runner_) : *reader_; }

void RunningCode::start_likeliest(BindingRequest request, const RunOptions& options,
                                  std::vector<Binding> proposals) {
    // An adapter is written for one query.
    const std::vector<QueryKind> others =
        options.adapter.empty() ? binding_.other_queries : std::vector<QueryKind>();
    const bool is_named = binding_.is_query_named;
    request.function = binding_.function.name;
    std::optional<Diagnostic> refusal;
    for (std::size_t next = 0; next <= others.size(); ++next) {
        try {
            request.query = next == 0 ? binding_.query : others[next - 1];
            if (next > 0) proposals = propose_bindings(code_, request);
            if (next > 0 && !proposals.front().unbound.empty()) continue;
            std::unique_ptr<CodeRunner> runner = start_best_call(code_, request, options, proposals);
            if (request.query == QueryKind::overlap) {
                binding_ = proposals.front();
                // It looked like a response, so being wrong throughout is more likely Graze's misreading.
                const bool says_yes_or_no = has_plain_miss(*binding_.plan) && !is_named;
                if (refusal && !says_yes_or_no &&
                    share_wrong(subject_under(*runner, binding_)).value_or(1) > most_wrong_as_test)
                    continue;
                runner_ = std::move(runner);
                if (refusal)
                    notes_.push_back(fmt::format(
                        "Only whether it reports a hit was checked. As a response, {}.", refusal->cause));
                return;
            }
            ChosenResponse chosen = choose_response(*runner, proposals, code_.name);
            if (!chosen.is_plausible &&
                !(chosen.is_evident && next == 0 && (is_named || is_only_response(chosen.binding))))
                throw Failure({code_.name, 0, 0, doubt_about(chosen.binding)});
            binding_ = std::move(chosen.binding);
            runner_ = std::move(runner);
            return;
        } catch (const MissingToolchain&) {
            throw;
        } catch (const Failure& failure) {
            if (options.cancelled != nullptr && *options.cancelled) throw;
            // What keeps a boolean from being checked says more than that it is no push.
            const bool is_plain_test =
                request.query == QueryKind::overlap && !is_named && binding_.plan->result.is_boolean();
            if (!refusal || is_plain_test) refusal = failure.diagnostic;
        }
    }
    Diagnostic failure = refusal.value_or(Diagnostic{});
    if (const std::string helper = bindable_helper(binding_); !helper.empty()) {
        failure.cause += fmt::format("{} It calls {}, which can be audited by itself",
                                     failure.cause.ends_with('.') ? "" : ".", helper);
    }
    throw Failure(failure);
}

void RunningCode::fall_back_on_reader(const MissingToolchain& missing) {
    auto readings = readings_of(code_, binding_);
    if (readings.empty()) throw MissingToolchain(missing.diagnostic);
    auto& [reader, changes] = readings[best_convention(
        readings.size(), [&](std::size_t index) { return share_wrong(readings[index].first.subject()); },
        [&](std::size_t index) { return static_cast<int>(readings[index].second.size()); })];
    reader_ = std::make_unique<FormulaAnswerer>(std::move(reader));
    picked_ = std::move(changes);
    notes_.push_back("Graze read this code and did not run it, because " + missing.diagnostic.cause);
}

AuditReport RunningCode::audit(SearchOptions options) {
    AuditReport report{
        .subject = binding_.function.name, .ran = answerer().ran(), .picked = picked_, .notes = notes_};
    if (options.cases == 0) options.cases = usual_cases_for(binding_.pair);
    AuditSubject subject = runner_ ? subject_under(*runner_, binding_) : reader_->subject();
    if (binding_.tile > 0 && !options.over) {
        // A mover that looks only at the tiles under its corners may count on that.
        subject.fit = [fit = subject.fit, tile = binding_.tile](const ShapePair& pair) {
            const Bounds body = bounds(pair.a);
            return std::max(body.max.x - body.min.x, body.max.y - body.min.y) > tile ? Fit::impossible
                                                                                     : fit(pair);
        };
        report.scope.emplace_back("No body was larger than a tile.");
    }
    search_for_faults(std::move(subject), options, report);
    require_something_checked(report, code_.name, options.progress);

    const auto is_misjudgement = [](const Finding& one) {
        return one.fault == Fault::missed || one.fault == Fault::phantom;
    };
    if (runner_ && binding_.query == QueryKind::overlap && !report.faults.empty() &&
        std::ranges::all_of(report.faults, is_misjudgement) &&
        !(options.progress && options.progress->cancelled)) {
        if (auto other = other_meaning_of(*runner_, binding_)) report.notes.push_back(std::move(*other));
    }
    report.assumes = runner_ ? binding_.assumes : assumptions_of(reader_->program().source);
    for (std::string& sentence : answerer().assumes()) report.assumes.push_back(std::move(sentence));
    if (reader_) report.readings = reader_->program().readings;

    // Code that never got as far as an answer, for want of a name, has not been shown to be wrong.
    for (const Finding& finding : report.faults) {
        if (finding.fault != Fault::crash || report.answered > 0 ||
            !tells_of_something_missing(finding.answer.detail))
            continue;
        throw Failure(
            {code_.name, finding.answer.line, 0,
             fmt::format("nothing was checked, because every case ended in {}. The code may need something "
                         "from outside this file, or another binding",
                         printable(finding.answer.detail))});
    }
    return report;
}

std::vector<RanLine> RunningCode::lines_run(const ShapePair& pair) {
    std::vector<RanLine> lines;
    for (TraceStep& step : runner_ ? runner_->trace(pair) : std::vector<TraceStep>()) {
        lines.push_back({step.line, step.depth,
                         std::string(trimmed(lines_between(code_.text, step.line, step.line))),
                         std::move(step.values)});
    }
    return lines.empty() ? lines_from_reader(pair) : lines;
}

std::vector<std::vector<RanLine>> RunningCode::lines_for(const AuditReport& report) {
    std::vector<std::vector<RanLine>> lines;
    lines.reserve(report.faults.size());
    for (const Finding& finding : report.faults)
        lines.push_back(finding.fault == Fault::hang ? std::vector<RanLine>() : lines_run(finding.example));
    return lines;
}

std::vector<RanLine> RunningCode::lines_from_reader(const ShapePair& pair) {
    auto readings = readings_of(code_, binding_);
    if (readings.empty()) return {};
    // One answer in common could be luck.
    std::vector<ShapePair> cases{pair};
    for (std::size_t index = 0; index < 200; ++index)
        cases.push_back(query().make_case(binding_.pair, CaseSort::plain, index));
    const std::vector<CodeAnswer> real = answerer().answer(cases);
    const auto agrees = [](const CodeAnswer& ran, const CodeAnswer& read) {
        return ran.kind == read.kind || ran.kind == CodeAnswer::Kind::skipped;
    };
    for (auto& [reader, changes] : readings) {
        if (real.front().kind == CodeAnswer::Kind::skipped ||
            !std::ranges::equal(real, reader.answer(cases), agrees))
            continue;
        const FormulaTrace found = reader.is_swapped() ? trace(reader.program(), pair.b, pair.a)
                                                       : trace(reader.program(), pair.a, pair.b);
        const Source whole{code_.name, code_.text};
        std::size_t place = lines_between(code_.text, 1, binding_.function.first_line - 1).size();
        std::vector<RanLine> lines;
        for (const TraceRow& row : found.rows) {
            const std::size_t at = row.depth == 0 ? code_.text.find(row.written, place) : std::string::npos;
            if (at != std::string::npos) place = at;
            const std::string value = row.summary.value_or(row.value ? value_text(*row.value) : "skipped");
            lines.push_back({at == std::string::npos ? 0 : whole.at(at, {}).line, row.depth, row.written,
                             row.working.empty() ? value : fmt::format("{} is {}", row.working, value)});
        }
        return lines;
    }
    return {};
}

std::string_view code_to_hand_over(const UserCode& code, const Binding& binding) {
    constexpr std::ptrdiff_t most_lines = 120;
    if (std::ranges::count(code.text, '\n') <= most_lines) return code.text;
    return lines_between(code.text, binding.function.first_line, binding.function.last_line);
}

std::string test_for(const Binding& binding, const Finding& finding) {
    return test_source(binding, finding.example, expectation_for(finding),
                       finding.situation.empty() ? finding.message() : situation_sentence(finding));
}

AuditReport audit_command(const std::string& command, OperandPair kinds, NumberType numbers,
                          const Query& query, SearchOptions options) {
    const std::unique_ptr<Answerer> answerer = start_command(
        command, {options.progress != nullptr ? &options.progress->cancelled : nullptr}, query.kind());
    const auto fit = [numbers](const ShapePair& pair) {
        constexpr double largest_int32 = 2147483647;
        const bool is_held = numbers != NumberType::whole ||
                             (denominator_of(pair) == 1 && magnitude_of(pair) <= largest_int32);
        return is_held ? Fit::exact : Fit::impossible;
    };
    AuditReport report{.subject = command, .ran = answerer->ran(), .assumes = answerer->assumes()};
    report.assumes.emplace_back(numbers == NumberType::whole
                                    ? "The command takes whole numbers only."
                                    : "The command takes fractions and negative numbers.");
    if (options.cases == 0) options.cases = usual_cases_for(kinds);
    search_for_faults({*answerer, kinds, numbers, fit, {}, query}, options, report);
    require_something_checked(report, command, options.progress);
    return report;
}

}  // namespace graze
