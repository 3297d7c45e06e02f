#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "code/reader/program.hpp"
#include "scene/scene.hpp"

namespace graze {

/// An engine's collision tests, or the user's: at most one formula for each kind of pair.
struct Model {
    struct Rule {
        Program program;
        /// The engine iterates here, and the formula only comes close.
        bool approximate = false;
    };

    std::string id;
    std::string name;
    /// How far it can be trusted: "checked against the engine", "read from source".
    std::string basis;
    std::string note;
    /// A margin that the engine adds on purpose. The audit reports misjudgements within it as a caveat.
    double tolerance = 0;
    std::vector<Rule> rules;

    [[nodiscard]] const Rule* rule_for(PairKind kind) const;

    struct Answer {
        const Rule* rule;
        /// The rule's `a` is the second shape given.
        bool swapped;
        Outcome outcome;
        /// Of a ray.
        Vec2 move;
    };
    /// By the narrowest rule that holds the pair, in either order. Empty if there is none. No ray rule is
    /// used.
    [[nodiscard]] std::optional<Answer> answer(const Shape& a, const Shape& b) const;
    /// By the rule of that kind, which may be a ray's. Empty if there is none, or the shapes do not suit it.
    [[nodiscard]] std::optional<Answer> answer_by(PairKind kind, const Item& a, const Item& b) const;
};

/// As `match_of` for their shapes, but a ray needs a move too.
[[nodiscard]] std::optional<KindMatch> match_of(PairKind kind, const Item& a, const Item& b);

inline constexpr std::string_view model_extension = ".graze-model";

/// The format is in docs/engine-models.md. The id is the file's name. Throws Failure.
[[nodiscard]] Model read_model(const Source& source);

[[nodiscard]] std::span<const Model> built_in_models();

/// `compile`, with any error as a Failure placed in `file`, where the formula starts at `offset`.
[[nodiscard]] Program compile_in(const Source& file, std::size_t offset, const FormulaSource& formula);

}  // namespace graze
