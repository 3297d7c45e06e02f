#include "features/lessons/format/lesson.hpp"

#include "scene/pair_kinds.hpp"

namespace graze {

std::vector<std::string> changes_in(const LessonStep& step) {
    if (!step.change.empty()) return step.change;
    if (step.goal.is_question() || step.goal.needs_play()) return {};
    return {!step.has_task() || step.goal.is_only_audit() ? "anything"
            : step.goal.safe                              ? "speed"
                                                          : "position"};
}

std::optional<FormulaSource> formula_of(const LessonStep& step) {
    if (step.scene.size() < 2) return std::nullopt;
    const Shape& a = step.scene.at(shape_a).shape;
    const Shape& b = step.scene.at(shape_b).shape;
    for (const FormulaSource& formula : step.scene.formulas()) {
        if (match_of(formula.pair, a, b)) return formula;
    }
    const std::optional<KindMatch> match = kind_of(a, b);
    return match ? std::optional(FormulaSource{match->kind}) : std::nullopt;
}

}  // namespace graze
