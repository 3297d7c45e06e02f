#pragma once

#include "audit/code_audit.hpp"
#include "features/audit/disagreement.hpp"
#include "features/audit/mover_session.hpp"

// Questions that the canvas and the inspector put to running code. They are answered off the window's thread.
namespace graze {

/// Two shapes of the scene, as the code takes them.
struct CodePair {
    Shape moving;
    Shape fixed;
    /// The code's first shape is the fixed one.
    bool swapped = false;
    /// For a sweep, a ray or a mover. Then nothing is swapped.
    std::optional<Vec2> move;
    /// For a mover, in place of `fixed`: the solids as the scene has them.
    std::vector<Shape> solids;

    [[nodiscard]] CodeCase with(const Shape& moved) const {
        return swapped ? CodeCase{fixed, moved} : CodeCase{moved, fixed, move};
    }
    friend bool operator==(const CodePair&, const CodePair&) = default;
};

/// Empty if they are not of the binding's kinds, either way round. A rect also serves as a turned one or as a
/// polygon. For code that takes whole numbers, shapes that it cannot hold are rounded.
[[nodiscard]] std::optional<CodePair> code_pair_for(const Binding& binding, const Shape& moving,
                                                    const Shape& fixed);

/// What the code did with the inspected pair.
struct CodeVerdict {
    CodePair pair;
    CodeCase asked;
    CodeAnswer answer;
    const Query* query = &overlap_query();
    /// False for a move that starts in an overlap, where no answer is wrong.
    bool is_judged = true;
    Fault fault = Fault::none;
    /// The fault is on an exact touch, so the audit calls it a caveat.
    bool is_on_a_touch = false;
    CodeAnswer exact;
    std::vector<RanLine> lines;
};

/// Each part is left empty unless it is wanted.
struct CodeQuestions {
    std::optional<CodePair> pair;
    bool wants_verdict = false;
    bool wants_ulps = false;
    /// For `pair`'s moving shape.
    std::vector<DisagreementMap::Spot> spots;
    /// They are where its move ends, and not where it starts.
    bool spots_are_ends = false;
    std::optional<std::vector<std::pair<ShapeId, Shape>>> shapes_to_judge;

    [[nodiscard]] bool is_empty() const {
        return !wants_verdict && !wants_ulps && spots.empty() && !shapes_to_judge;
    }
};

struct CodeReplies {
    std::optional<CodeVerdict> verdict;
    std::optional<UlpView> ulp_view;
    std::vector<DisagreementMap::Spot> spots;
    std::optional<Judgement> judgement;
    std::optional<std::vector<MoverFrame>> frames;
};

/// Throws Failure.
[[nodiscard]] CodeReplies reply_to(CodeQuestions questions, RunningCode& code, const Query& query);

}  // namespace graze
