#pragma once

#include <memory>
#include <thread>

#include "audit/audit.hpp"
#include "canvas/disagreement.hpp"

namespace graze {

/// An audit on a thread of its own. Destroying it cancels it.
class AuditJob {
public:
    explicit AuditJob(const Program& program, std::size_t random_cases = usual_random_cases);
    AuditJob(const AuditJob&) = delete;
    AuditJob& operator=(const AuditJob&) = delete;
    ~AuditJob();

    [[nodiscard]] const FormulaSource& formula() const { return model_.rules.front().program.source; }
    [[nodiscard]] double progress() const { return progress_.done; }
    /// Null until it has finished.
    [[nodiscard]] const AuditReport* report() const { return finished_ ? &report_ : nullptr; }

private:
    Model model_;
    Progress progress_;
    AuditReport report_;
    std::atomic<bool> finished_ = false;
    std::thread thread_;
};

/// The scene as a model sees it.
struct Judgement {
    std::vector<JudgedPair> pairs;
    /// What it was worked out from.
    std::string model_id;
    std::uint64_t revision = 0;
    std::vector<ShapeId> shapes;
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
    std::unique_ptr<AuditJob> audit;
    std::optional<DisagreementMap> map;
    std::optional<UlpView> ulp_view;
    std::optional<Judgement> judgement;

private:
    std::vector<FormulaSource> compiled_;
    Model own_{std::string(own_id), "my formula"};
    std::vector<Problem> problems_;
    std::vector<Model> loaded_;
};

}  // namespace graze
