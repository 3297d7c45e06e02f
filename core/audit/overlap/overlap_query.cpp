#include "audit/cases/pair_cases.hpp"
#include "audit/overlap/overlap_traits.hpp"
#include "audit/query.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

class OverlapQuery : public Query {
public:
    [[nodiscard]] QueryKind kind() const override { return QueryKind::overlap; }

    [[nodiscard]] ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const override {
        return pair_case(kinds, sort, index);
    }

    [[nodiscard]] Fault judge(const ShapePair& pair, const CodeAnswer& answer) const override {
        return fault_in(answer.kind == CodeAnswer::Kind::hit, unchecked_verdict(pair.a, pair.b));
    }

    [[nodiscard]] bool could_show(const ShapePair& pair, Fault fault) const override {
        return fault_in(fault == Fault::phantom, unchecked_verdict(pair.a, pair.b)) == fault;
    }

    [[nodiscard]] CodeAnswer exact_answer(const ShapePair& pair) const override {
        return {unchecked_verdict(pair.a, pair.b) == Verdict::separate ? CodeAnswer::Kind::miss
                                                                       : CodeAnswer::Kind::hit};
    }

    [[nodiscard]] double error(const ShapePair& pair, const CodeAnswer&) const override {
        return std::abs(contact(pair.a, pair.b).distance);
    }

    [[nodiscard]] FaultWords words_for(Fault fault) const override {
        if (fault == Fault::phantom)
            return {"says hit, but the shapes are separate", "says hit", "separate pairs"};
        return {"says miss, but the shapes overlap", "misses", "overlaps"};
    }

    [[nodiscard]] std::vector<Trait> traits_of(const ShapePair& pair, OperandPair kinds) const override {
        return overlap_traits(pair, kinds);
    }

    [[nodiscard]] std::string blind_spot(OperandPair kinds) const override {
        const auto is_thin = [](Operand kind) { return kind == Operand::point || kind == Operand::segment; };
        if (!is_thin(kinds.a) || !is_thin(kinds.b) || (kinds.a == Operand::segment && kinds.b == kinds.a))
            return {};
        return "These shapes can touch but never overlap, so a miss is never a fault. See what touching "
               "counts as.";
    }

    [[nodiscard]] std::string answer_text(const CodeAnswer& answer) const override {
        return answer.kind == CodeAnswer::Kind::hit ? "a hit" : "no hit";
    }
};

}  // namespace

const Query& overlap_query() {
    static const OverlapQuery query;
    return query;
}

}  // namespace graze
