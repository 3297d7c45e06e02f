#include "audit/cases/case_numbers.hpp"
#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

std::uint64_t hash_of_cases(QueryKind kind, OperandPair kinds) {
    std::string numbers;
    for (std::size_t index = 0; index < 300; ++index) {
        // Awkward numbers go through the maths library, which may differ in the last digit.
        const CaseSort sort = index % 3 == 0 ? CaseSort::degenerate : CaseSort::plain;
        const ShapePair pair = query_of(kind).make_case(kinds, sort, index);
        for_each_number_of_case(pair, [&](double value, Measure) { numbers += full_text(value) + ' '; });
    }
    return stable_hash(numbers);
}

}  // namespace

TEST_CASE("every compiler draws the cases that the docs' examples and figures came from") {
    CHECK(hash_of_cases(QueryKind::overlap, {Operand::circle, Operand::polygon}) == 13565974833990286481U);
    CHECK(hash_of_cases(QueryKind::sweep, {Operand::rect, Operand::rect}) == 1705583782610569063U);
    CHECK(hash_of_cases(QueryKind::move, {Operand::rect, Operand::rect}) == 17384421728178948210U);
}
