#include "audit/code_audit.hpp"

#include <fmt/format.h>

#include <chrono>

#include "audit/cases/case_numbers.hpp"
#include "base/text.hpp"
#include "code/reader/trace.hpp"

namespace graze {
namespace {

/// A convention is taken over a likelier one only if it is wrong less often than this share of that one.
constexpr double clearly_better = 0.6;
constexpr std::chrono::seconds longest_choosing{5};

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
    if (!match) return {};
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

/// Of `count` conventions, the likeliest first, the one under which the code is most nearly right.
std::size_t best_convention(std::size_t count,
                            const std::function<std::optional<double>(std::size_t)>& wrong_under) {
    const auto started = std::chrono::steady_clock::now();
    std::size_t best = 0;
    double to_beat = 2;
    for (std::size_t index = 0; index < count && count > 1 && to_beat > 0; ++index) {
        if (std::chrono::steady_clock::now() - started > longest_choosing) break;
        if (const std::optional<double> wrong = wrong_under(index); wrong && *wrong < to_beat) {
            best = index;
            to_beat = *wrong * clearly_better;
        }
    }
    return best;
}

/// Whether a runtime's message says that the code asked for something that is not there.
bool tells_of_something_missing(const std::string& message) {
    constexpr std::array signs{"NameError",   "AttributeError", "ImportError",       "ModuleNotFound",
                               "KeyError",    "TypeError",      "ReferenceError",    "nil value",
                               "NullPointer", "NullReference",  "Invalid get index", "Nonexistent function"};
    return std::ranges::any_of(signs,
                               [&](const char* sign) { return message.find(sign) != std::string::npos; });
}

/// The project's other files may need an engine that is absent, where types made from their use do not.
std::unique_ptr<CodeRunner> start_in_or_out_of_project(const UserCode& code, const BindingRequest& request,
                                                       const RunOptions& options,
                                                       std::vector<Binding>& proposals) {
    try {
        return start_code(proposals.front(), options);
    } catch (const Failure& failure) {
        const bool is_elsewhere = !failure.diagnostic.file.empty() && failure.diagnostic.file != code.name;
        if (!is_elsewhere || !options.adapter.empty()) throw;
        try {
            proposals = propose_without_project(code, request, proposals.front().function.name);
            return start_code(proposals.front(), options);
        } catch (const Failure&) {
            throw Failure(failure.diagnostic);
        }
    }
}

void require_something_checked(const AuditReport& report, const std::string& file, const Progress* progress) {
    if (report.cases == 0 && (progress == nullptr || !progress->cancelled))
        throw Failure({file, 0, 0, "nothing was checked: the code's types could hold none of the cases"});
}

}  // namespace

RunningCode::RunningCode(UserCode code, const BindingRequest& request, const RunOptions& options,
                         const Query& query)
    : code_(std::move(code)), query_(query) {
    std::vector<Binding> proposals = propose_bindings(code_, request);
    binding_ = proposals.front();
    try {
        runner_ = start_in_or_out_of_project(code_, request, options, proposals);
    } catch (const MissingToolchain& missing) {
        // The reader knows nothing of the user's edits to the binding or the adapter.
        if (!request.binds.empty() || !options.adapter.empty() || !binding_.unbound.empty()) throw;
        fall_back_on_reader(missing);
        return;
    }
    pick_convention(proposals);
}

Answerer& RunningCode::answerer() const { return runner_ ? static_cast<Answerer&>(*runner_) : *reader_; }

AuditSubject RunningCode::subject_under(const Binding& binding) {
    runner_->use(binding);
    return {*runner_,
            binding.pair,
            binding.numbers,
            [&binding](const ShapePair& pair) { return fit_of(binding, pair.a, pair.b); },
            {},
            query_};
}

void RunningCode::pick_convention(const std::vector<Binding>& proposals) {
    binding_ = proposals[best_convention(
        proposals.size(), [&](std::size_t index) { return share_wrong(subject_under(proposals[index])); })];
    runner_->use(binding_);
    picked_ = binding_.conventions;
}

void RunningCode::fall_back_on_reader(const MissingToolchain& missing) {
    auto readings = readings_of(code_, binding_);
    if (readings.empty()) throw MissingToolchain(missing.diagnostic);
    auto& [reader, changes] = readings[best_convention(
        readings.size(), [&](std::size_t index) { return share_wrong(readings[index].first.subject()); })];
    reader_ = std::make_unique<FormulaAnswerer>(std::move(reader));
    picked_ = std::move(changes);
    notes_.push_back("Graze read this code and did not run it, because " + missing.diagnostic.cause);
}

AuditReport RunningCode::audit(SearchOptions options) {
    AuditReport report{
        .subject = binding_.function.name, .ran = answerer().ran(), .picked = picked_, .notes = notes_};
    if (options.cases == 0) options.cases = usual_cases_for(binding_.pair);
    search_for_faults(runner_ ? subject_under(binding_) : reader_->subject(), options, report);
    require_something_checked(report, code_.name, options.progress);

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
        cases.push_back(query_.make_case(binding_.pair, CaseSort::plain, index));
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
            const std::string value = row.value ? value_text(*row.value) : "skipped";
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
    const bool meet = unchecked_verdict(finding.example.a, finding.example.b) != Verdict::separate;
    return test_source(binding, finding.example, meet,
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
