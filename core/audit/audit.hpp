#pragma once

#include <memory>

#include "audit/model.hpp"
#include "audit/search.hpp"

// Auditing what the built-in reader has compiled: a user's formula, or an engine's model.
namespace graze {

inline constexpr std::size_t usual_random_cases = 200'000;

/// A ray is a point.
[[nodiscard]] OperandPair operands_of(PairKind kind);
/// Empty for a pair that formulas cannot describe.
[[nodiscard]] std::optional<KindMatch> formula_kind_for(OperandPair kinds);

[[nodiscard]] const Query& query_for(PairKind kind);
/// A run as a query's judge takes it.
[[nodiscard]] CodeAnswer answer_in(const Outcome& outcome);

/// Answers with a compiled formula. A hang ends the batch.
class FormulaAnswerer : public Answerer {
public:
    /// With `swapped`, the formula's `a` is the second shape of each case.
    explicit FormulaAnswerer(Program program, bool swapped = false)
        : program_(std::move(program)), swapped_(swapped) {}

    [[nodiscard]] std::vector<CodeAnswer> answer(std::span<const CodeCase> cases) override;
    [[nodiscard]] std::string ran() const override { return "reader"; }

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] bool is_swapped() const { return swapped_; }
    /// It refers to this answerer.
    [[nodiscard]] AuditSubject subject();

private:
    Program program_;
    bool swapped_;
};

/// A formula with some of its switches set another way.
struct FormulaVariant {
    FormulaSource source;
    /// What is different, in a few words each: "y runs up".
    std::vector<std::string> changes;
};
/// Every other setting of the switches that matter to its pair, the fewest changes first.
[[nodiscard]] std::vector<FormulaVariant> variants_of(const FormulaSource& source);

/// Sentences that give its switches.
[[nodiscard]] std::vector<std::string> assumptions_of(const FormulaSource& source);

/// `audit`, a few milliseconds at a time.
class ModelAudit {
public:
    explicit ModelAudit(Model model, std::size_t random_cases = usual_random_cases);
    ModelAudit(const ModelAudit&) = delete;
    ModelAudit& operator=(const ModelAudit&) = delete;

    /// Gives the report at its last step. `progress` must be the same at each.
    [[nodiscard]] std::optional<AuditReport> step(Progress* progress);

private:
    Model model_;
    std::size_t random_cases_;
    AuditReport report_;
    std::size_t rules_done_ = 0;
    std::unique_ptr<FormulaAnswerer> answerer_;
    std::function<bool()> search_;
};

/// Searches each rule of `model` for inputs that it gets wrong. The search is seeded, so its report is
/// always the same. If it is cancelled, the report holds what was found until then.
/// `random_cases` are shared among the rules; a slow formula, or one for polygons, gets fewer.
[[nodiscard]] AuditReport audit(const Model& model, Progress* progress = nullptr,
                                std::size_t random_cases = usual_random_cases);

}  // namespace graze
