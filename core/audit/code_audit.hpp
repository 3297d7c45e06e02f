#pragma once

#include <memory>

#include "audit/audit.hpp"
#include "audit/report_text.hpp"
#include "code/runner/runner.hpp"

// Auditing users' own code, by running it. Use it only when the user has asked for that.
namespace graze {

/// A function that has been built and started, under the convention that suits it best. Where its toolchain
/// is missing, the reader stands in if it can.
class RunningCode {
public:
    /// Throws Failure: a compile error, what is unbound, or the toolchain that is missing.
    RunningCode(UserCode code, const BindingRequest& request, const RunOptions& options = {});

    [[nodiscard]] const Binding& binding() const { return binding_; }
    /// The one asked for, or the one that the code turned out to answer.
    [[nodiscard]] const Query& query() const { return query_of(binding_.query); }
    [[nodiscard]] Answerer& answerer() const;

    /// Throws Failure if nothing could be checked.
    [[nodiscard]] AuditReport audit(SearchOptions options);

    /// From the runtime's trace hook, or else from the reader if it agrees with the code. Empty with neither.
    [[nodiscard]] std::vector<RanLine> lines_run(const ShapePair& pair);
    /// The same for each fault in turn.
    [[nodiscard]] std::vector<std::vector<RanLine>> lines_for(const AuditReport& report);

private:
    /// Tries the queries that the code may answer, until running it bears one out.
    void start_likeliest(BindingRequest request, const RunOptions& options, std::vector<Binding> proposals);
    void fall_back_on_reader(const MissingToolchain& missing);
    [[nodiscard]] std::vector<RanLine> lines_from_reader(const ShapePair& pair);

    UserCode code_;
    Binding binding_;
    std::unique_ptr<CodeRunner> runner_;
    /// Only in place of `runner_`.
    std::unique_ptr<FormulaAnswerer> reader_;
    std::vector<std::string> picked_;
    std::vector<std::string> notes_;
};

/// All of a short file, with its helpers. Of a long one, the function alone.
[[nodiscard]] std::string_view code_to_hand_over(const UserCode& code, const Binding& binding);

/// A test in the user's language that fails until `finding` is put right.
[[nodiscard]] std::string test_for(const Binding& binding, const Finding& finding);

/// For `--run`. Nothing is known of the command's types but `numbers`. Throws Failure.
[[nodiscard]] AuditReport audit_command(const std::string& command, OperandPair kinds, NumberType numbers,
                                        const Query& query, SearchOptions options);

}  // namespace graze
