#pragma once

#include <set>

#include "audit/audit.hpp"
#include "base/job.hpp"
#include "features/audit/code_probe.hpp"
#include "features/audit/disagreement.hpp"

namespace graze {

/// An audit of a formula, under way or done.
struct FormulaAudit {
    FormulaSource formula;
    Job<AuditReport> job;
};

/// The scene's formulas compiled, the engine models, and what has been worked out from them.
class FormulaBench {
public:
    static constexpr std::string_view own_id = "my formula";

    struct Problem {
        PairKind pair;
        TextRange range;
        std::string cause;
        /// Another kind of pair, for which the text does compile.
        std::optional<PairKind> fits;
        /// It may be good code that is beyond the reader.
        bool needs_runner = false;
    };

    /// Compiles the scene's formulas, if they have changed.
    void update(const Scene& scene);
    /// The scene's formulas that compile.
    [[nodiscard]] const Model& own() const { return own_; }
    [[nodiscard]] const Problem* problem_with(PairKind kind) const;

    /// Replaces any loaded model with the same id.
    void add_model(Model model);
    void remove_model(const std::string& id);
    /// The user's formula, then the loaded models, then the built-in ones.
    [[nodiscard]] std::vector<const Model*> models() const;
    /// The model that highlights the scene; null for the exact core.
    [[nodiscard]] const Model* judge() const;

    std::string judge_id;
    /// The kind that the formula panel shows while no pair is inspected.
    PairKind chosen_kind = PairKind::rect_rect;
    std::optional<FormulaAudit> audit;
    std::optional<DisagreementMap> map;
    std::optional<UlpView> ulp_view;
    /// What a ray's formula does with the inspected pair, while its panel is open.
    std::optional<CodeVerdict> ray;
    /// The rounds of a trace that the user has opened or closed.
    std::set<std::uint64_t> toggled_rounds;
    std::optional<Judgement> judgement;
    /// The model's id and the scene's revision that it was worked out from.
    std::pair<std::string, std::uint64_t> judged;

private:
    std::vector<FormulaSource> compiled_;
    Model own_{std::string(own_id), "my formula"};
    std::vector<Problem> problems_;
    std::vector<Model> loaded_;
};

}  // namespace graze
