#include "features/audit/pair_in_view.hpp"

#include "features/audit/code_commands.hpp"
#include "features/audit/mover_commands.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

CodePair pair_of_case(const CodeCase& one) { return {one.a, one.b, false, one.move, one.solids}; }

Vec2 move_as_held(const Binding& binding, Vec2 move) {
    return binding.numbers == NumberType::whole ? Vec2{std::round(move.x), std::round(move.y)} : move;
}

std::optional<CodePair> mover_in_view(const Workbench& workbench, const Binding& binding, bool for_map) {
    const Document& document = workbench.document;
    if (document.selection().empty()) return std::nullopt;
    const ShapeId id = document.selection().ids().front();
    const Item& item = document.scene().at(id);
    std::optional<Shape> body = as_operand(item.shape, binding.pair.a);
    if (!body || item.move == Vec2{}) return std::nullopt;
    if (binding.numbers == NumberType::whole) body = rounded_to(*body, 1);
    const Bounds box = bounds(*body);
    const Bounds region = inflated(for_map ? united(workbench.camera.visible(), box) : box,
                                   2 * (length(item.move) + length(box.max - box.min)));
    return CodePair{*body, {}, false, move_as_held(binding, item.move), solids_around(workbench, id, region)};
}

}  // namespace

std::optional<CodePair> code_pair_in_view(const Workbench& workbench, const CodeRun::Result& result,
                                          bool for_map) {
    const CodeBench& bench = code_bench(workbench);
    const QueryKind query = result.report.query;
    if (bench.session.is_open()) {
        const CodeCase& asked = bench.session.frame().asked;
        return bench.session.is_running() || !asked.move || query != QueryKind::move
                   ? std::nullopt
                   : std::optional(pair_of_case(asked));
    }
    if (bench.shown_place) return pair_of_case(bench.shown_place->first.example);
    if (query == QueryKind::move) return mover_in_view(workbench, result.binding, for_map);

    const Inspection* inspected = workbench.inspection();
    if (inspected == nullptr) return std::nullopt;
    const Item* a = &workbench.document.scene().at(inspected->a);
    const Item* b = &workbench.document.scene().at(inspected->b);
    if (query == QueryKind::overlap || query == QueryKind::push)
        return code_pair_for(result.binding, a->shape, b->shape);
    if (a->move == Vec2{}) std::swap(a, b);
    std::optional<CodePair> pair = code_pair_for(result.binding, a->shape, b->shape);
    if (!pair || pair->swapped || a->move == Vec2{}) return std::nullopt;
    pair->move = move_as_held(result.binding, a->move);
    return pair;
}

}  // namespace graze
