#include "audit/expectation.hpp"

#include <cmath>

#include "audit/examiner.hpp"
#include "audit/response/move_query.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr double test_slack = 2 * allowed_skin;

double to_thousandths(double value) { return std::round(value * 1000) / 1000 + 0.0; }

Bounds with_test_slack(const Bounds& box) {
    return {{to_thousandths(box.min.x - test_slack), to_thousandths(box.min.y - test_slack)},
            {to_thousandths(box.max.x + test_slack), to_thousandths(box.max.y + test_slack)}};
}

void expect_push(const Finding& finding, Vec2 exact, Expectation& expected) {
    const double depth = length(exact);
    const bool has_rival = std::ranges::any_of(
        std::array{exact * -1, Vec2{-exact.y, exact.x}, Vec2{exact.y, -exact.x}}, [&](Vec2 way) {
            return push_query().judge(finding.example, {.kind = CodeAnswer::Kind::hit, .offset = way}) ==
                   Fault::none;
        });
    const bool has_right_length = failure_in(finding.answer) == Fault::none &&
                                  std::abs(length(finding.answer.offset) - depth) <= test_slack;
    if (has_rival && !has_right_length) {
        expected.push_length = {to_thousandths(depth - test_slack), to_thousandths(depth + test_slack)};
    } else {
        expected.offset = with_test_slack({exact, exact});
    }
}

/// The box round the ends of the usual ways of moving, as far as it can leave out the code's wrong one.
Bounds expected_ends(const Finding& finding, Vec2 slid) {
    const ShapePair& pair = finding.example;
    const Vec2 move = pair.move.value_or(Vec2{});
    const auto in_turn = [&](Vec2 first) {
        const Vec2 made = slid_move(pair.a, first, pair.solids);
        return made + slid_move(translated(pair.a, made), move - first, pair.solids);
    };
    Bounds box{slid, slid};
    for (const Vec2 end : {in_turn({move.x, 0}), in_turn({0, move.y}), Vec2{}}) {
        const Bounds wider = united(box, {end, end});
        const bool lets_fault_in =
            failure_in(finding.answer) == Fault::none &&
            boxes_meet(with_test_slack(wider), {finding.answer.offset, finding.answer.offset});
        if (!lets_fault_in && !mover_fault(pair, end)) box = wider;
    }
    return with_test_slack(box);
}

}  // namespace

Expectation expectation_for(const Finding& finding) {
    const QueryKind query = finding.query->kind();
    const CodeAnswer exact = finding.query->exact_answer(finding.example);
    Expectation expected{exact.kind == CodeAnswer::Kind::hit};
    if (!expected.hit || query == QueryKind::overlap) return expected;
    if (query == QueryKind::push) {
        expect_push(finding, exact.offset, expected);
    } else if (query == QueryKind::move) {
        expected.offset = expected_ends(finding, exact.offset);
    } else {
        const double slack =
            std::max(allowed_skin / length(finding.example.move.value_or(Vec2{1, 0})), 0.001);
        expected.time = {to_thousandths(exact.time - std::max(slack, allowed_skin)),
                         to_thousandths(exact.time + slack)};
        if (finding.fault == Fault::wrong_normal) expected.normal = exact.normal;
    }
    return expected;
}

}  // namespace graze
