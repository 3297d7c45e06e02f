#include "features/audit/formula_bench.hpp"

#include "base/text.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

std::optional<PairKind> other_kind_for(FormulaSource formula) {
    // Someone who is writing a test for other shapes has made a slip, and not chosen the wrong pair.
    if (!is_classic(formula.pair)) return std::nullopt;
    // A point has the fewest fields, so a test that fits one is most likely meant for one.
    using enum PairKind;
    for (const PairKind kind : {point_rect, point_circle, rect_rect, circle_circle, circle_rect,
                                point_polygon, circle_segment, segment_segment, convex_convex}) {
        try {
            formula.pair = kind;
            (void)compile(formula);
            return kind;
        } catch (const FormulaError&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace

void FormulaBench::update(const Scene& scene) {
    if (compiled_ == scene.formulas()) return;
    compiled_ = scene.formulas();
    own_.rules.clear();
    problems_.clear();
    toggled_rounds.clear();
    for (const FormulaSource& formula : compiled_) {
        if (trimmed(formula.text).empty()) continue;
        try {
            own_.rules.push_back({compile(formula)});
        } catch (const FormulaError& error) {
            problems_.push_back(
                {formula.pair, error.range, error.what(), other_kind_for(formula), error.needs_runner});
        }
    }
    if (audit && std::ranges::count(compiled_, audit->formula) == 0) audit.reset();
}

const FormulaBench::Problem* FormulaBench::problem_with(PairKind kind) const {
    const auto found = std::ranges::find(problems_, kind, &Problem::pair);
    return found == problems_.end() ? nullptr : &*found;
}

void FormulaBench::add_model(Model model) {
    remove_model(model.id);
    loaded_.push_back(std::move(model));
}

void FormulaBench::remove_model(const std::string& id) {
    std::erase_if(loaded_, [&](const Model& each) { return each.id == id; });
    judgement.reset();
}

std::vector<const Model*> FormulaBench::models() const {
    std::vector<const Model*> all{&own_};
    for (const Model& model : loaded_) all.push_back(&model);
    for (const Model& model : built_in_models()) all.push_back(&model);
    return all;
}

const Model* FormulaBench::judge() const {
    for (const Model* model : models()) {
        if (model->id == judge_id) return model;
    }
    return nullptr;
}

}  // namespace graze
