#include <set>

#include "audit/cases/case_numbers.hpp"
#include "audit/report_text.hpp"
#include "audit/text_picture.hpp"
#include "game_code.hpp"

using namespace graze;
using namespace game;

namespace {

using Test = std::function<bool(const Body&, const Body&)>;

bool axis_of_first_separates(const Body& a, const Body& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        const V edge = a.at(i + 1) - a.at(i);
        const auto along_axis = [&](V p) { return edge.cross(p - a.at(i)); };
        const auto [a_low, a_high] = std::ranges::minmax(a.points, {}, along_axis);
        const auto [b_low, b_high] = std::ranges::minmax(b.points, {}, along_axis);
        if (along_axis(a_high) < along_axis(b_low) || along_axis(b_high) < along_axis(a_low)) return true;
    }
    return false;
}

bool left_of_all_edges(const Body& a, const Body& b) {
    for (std::size_t i = 0; i < b.size(); ++i) {
        if ((b.at(i + 1) - b.at(i)).cross(a.at(0) - b.at(i)) > 0) return false;
    }
    return true;
}

bool counts_vertices_twice(const Body& a, const Body& b) {
    const V p = a.at(0);
    bool inside = false;
    for (std::size_t i = 0; i < b.size(); ++i) {
        const V u = b.at(i);
        const V v = b.at(i + 1);
        if (u.y != v.y && std::min(u.y, v.y) <= p.y && p.y <= std::max(u.y, v.y) &&
            p.x < u.x + (p.y - u.y) * (v.x - u.x) / (v.y - u.y))
            inside = !inside;
    }
    return inside;
}

bool any_corner_inside(const Body& a, const Body& b) {
    const auto in = [](const Body& outer, const Body& inner) {
        return std::ranges::any_of(inner.points, [&](V p) {
            return outer.at(0).x <= p.x && p.x <= outer.at(2).x && outer.at(0).y <= p.y &&
                   p.y <= outer.at(2).y;
        });
    };
    return in(a, b) || in(b, a);
}

Body rounded(Body body, float (*round)(float)) {
    for (V& p : body.points) p = {round(p.x), round(p.y)};
    return body;
}

struct Mutant {
    const char* pair;
    const char* faults;
    const char* situation;
    Test test;
};

const std::vector<Mutant>& mutants() {
    static const std::vector<Mutant> all{
        {"circle-polygon", "missed", "misses when A is wholly inside B",
         [](const Body& a, const Body& b) { return outlines_meet(a, b, 0); }},
        {"triangle-obb", "missed", "misses when B is wholly inside A",
         [](const Body& a, const Body& b) { return outlines_meet(a, b, 1e-4F) || holds(b, a.at(0)); }},
        {"polygon-polygon", "missed", "one shape is wholly inside the other",
         [](const Body& a, const Body& b) { return outlines_meet(a, b, 0); }},
        {"point-convex", "missed", "misses only for clockwise polygons", left_of_all_edges},
        {"point-polygon", "phantom missed", "when A has the same y as a corner of B", counts_vertices_twice},
        {"rect-rect", "missed", "neither shape has a corner inside the other", any_corner_inside},
        {"convex-convex", "phantom", "says hit when no edge of A is a separating axis",
         [](const Body& a, const Body& b) { return !axis_of_first_separates(a, b); }},
        {"polygon-polygon", "phantom", "concave",
         [](const Body& a, const Body& b) {
             return !axis_of_first_separates(a, b) && !axis_of_first_separates(b, a);
         }},
        {"segment-segment", "phantom", "says hit when the segments are in one line",
         [](const Body& a, const Body& b) {
             const V run = a.at(1) - a.at(0);
             return hits(a, b) || (run.cross(b.at(0) - a.at(0)) == 0 && run.cross(b.at(1) - a.at(0)) == 0);
         }},
        {"segment-segment", "missed", "misses when a segment is vertical",
         [](const Body& a, const Body& b) {
             return a.at(0).x != a.at(1).x && b.at(0).x != b.at(1).x && hits(a, b);
         }},
        {"segment-circle", "phantom", "says hit when the endless line through A meets B",
         [](const Body& a, const Body& b) {
             const V run = a.at(1) - a.at(0);
             return std::abs(run.cross(b.at(0) - a.at(0))) <= b.r * std::hypot(run.x, run.y);
         }},
        {"rect-rect", "phantom", "says hit when the shapes overlap on x but not on y",
         [](const Body& a, const Body& b) { return a.at(0).x <= b.at(2).x && b.at(0).x <= a.at(2).x; }},
        {"capsule-rect", "missed", "only with negative coordinates",
         [](const Body& a, const Body& b) { return b.at(0).x >= 0 && hits(a, b); }},
        {"point-rect", "phantom", "only with fractions",
         [](const Body& a, const Body& b) { return hits(rounded(a, floorf), rounded(b, floorf)); }},
        {"rect-rect", "missed", "more than 50 units",
         [](const Body& a, const Body& b) { return std::abs(a.at(0).x - b.at(0).x) < 100 && hits(a, b); }},
        {"circle-rect", "phantom", "never off by more than",
         [](const Body& a, const Body& b) { return hits(a, b, 0.5F); }},
        {"obb-circle", "phantom missed", "in all the",
         [](const Body& a, const Body& b) { return !hits(a, b, 0); }},
    };
    return all;
}

/// Code whose numbers are all int32.
AuditReport audit_whole(std::string_view pair, const Code& code) {
    Scripted answerer(code);
    AuditReport report;
    const auto fit = [](const ShapePair& one) {
        return denominator_of(one) == 1 && magnitude_of(one) < 1e9 ? Fit::exact : Fit::impossible;
    };
    search_for_faults({answerer, pair_named(pair), NumberType::whole, fit}, {8'000}, report);
    return report;
}

}  // namespace

TEST_CASE("right code in float32 has no fault, for every pair of kinds") {
    for (std::size_t a = 0; a < operand_names.size(); ++a) {
        for (std::size_t b = a; b < operand_names.size(); ++b) {
            const std::string pair = name(OperandPair{static_cast<Operand>(a), static_cast<Operand>(b)});
            const AuditReport report = audit_test(
                pair, [](const Body& p, const Body& q) { return hits(p, q); }, 1'000);
            INFO(report_text(report));
            CHECK(report.faults.empty());
            CHECK(report.cases > 900);
        }
    }
}

TEST_CASE("each mutant's faults are found, shrunk, and put into words") {
    for (const Mutant& mutant : mutants()) {
        const AuditReport report = audit_test(mutant.pair, mutant.test);
        INFO(report_text(report));
        CHECK(titles(report.faults) == mutant.faults);
        for (const Finding& finding : report.faults) {
            const ShapePair& example = finding.example;
            CHECK(has(finding.situation, mutant.situation));
            CHECK(mutant.test(Body(example.a), Body(example.b)) == (finding.fault == Fault::phantom));
            CHECK(verdict(example.a, example.b) ==
                  (finding.fault == Fault::phantom ? Verdict::separate : Verdict::overlapping));
            CHECK(example.a != example.b);
            CHECK(magnitude_of(example) <= (has(mutant.situation, "50 units") ? 160 : 16));
            CHECK((denominator_of(example) == 1) != has(mutant.situation, "fractions"));
        }
    }
}

TEST_CASE("the cases put two rects' edges in every order") {
    // Two intervals can lie in 13 ways, on each axis.
    std::set<std::vector<int>> orders;
    for (std::size_t index = 0; index < usual_cases_for(pair_named("rect-rect")) / 2; ++index) {
        const ShapePair one = overlap_query().make_case(pair_named("rect-rect"), CaseSort::plain, index);
        const Bounds a = bounds(one.a);
        const Bounds b = bounds(one.b);
        std::vector<int> order;
        for (const Vec2 gap : {a.min - b.min, a.min - b.max, a.max - b.min, a.max - b.max}) {
            for (const double each : {gap.x, gap.y}) order.push_back(each < 0 ? -1 : each > 0 ? 1 : 0);
        }
        orders.insert(order);
    }
    CHECK(orders.size() == 13 * 13);
}

TEST_CASE("an epsilon and a shape of no size are caveats") {
    const AuditReport margin =
        audit_test("circle-circle", [](const Body& a, const Body& b) { return hits(a, b, 0.001F); });
    CHECK(margin.faults.empty());
    CHECK(has(titles(margin.caveats), "tolerance"));
    CHECK(margin.conventions.at(0).touching == "hit");

    const AuditReport zero = audit_code("segment-circle", [](const CodeCase& one) -> CodeAnswer {
        const auto& segment = std::get<Segment>(one.a);
        if (segment.from == segment.to) return {CodeAnswer::Kind::crash, "division by zero", 4};
        return said(hits(Body(one.a), Body(one.b)));
    });
    CHECK(zero.faults.empty());
    CHECK(has(report_text(zero), "it crashes at line 4 (division by zero)"));
}

TEST_CASE("whole numbers that wrap only on long segments are a caveat") {
    const AuditReport report = audit_whole("segment-segment", [](const CodeCase& one) {
        const auto& a = std::get<Segment>(one.a);
        const auto& b = std::get<Segment>(one.b);
        const auto straddles = [](const Segment& line, const Segment& ends) {
            const auto side = [&](Vec2 p) {
                return static_cast<std::uint32_t>(
                    static_cast<std::int64_t>(cross(line.to - line.from, p - line.from)));
            };
            return static_cast<std::int32_t>(side(ends.from) * side(ends.to)) < 0;
        };
        return said(straddles(a, b) && straddles(b, a));
    });
    INFO(report_text(report));
    CHECK(report.faults.empty());
    CHECK(has(titles(report.caveats), "overflow"));
}

TEST_CASE("a whole-number root is a fault") {
    const AuditReport report = audit_whole("circle-circle", [](const CodeCase& one) {
        const auto& a = std::get<Circle>(one.a);
        const auto& b = std::get<Circle>(one.b);
        return said(std::trunc(std::hypot(a.x - b.x, a.y - b.y)) <= a.r + b.r);
    });
    CHECK(titles(report.faults) == "phantom");
}

TEST_CASE("a crash, a hang and a NaN are faults, with their input and their situation") {
    for (const CodeAnswer::Kind kind :
         {CodeAnswer::Kind::crash, CodeAnswer::Kind::hang, CodeAnswer::Kind::not_finite}) {
        const auto are_parallel = [](const CodeCase& one) {
            return cross(std::get<Segment>(one.a).to - std::get<Segment>(one.a).from,
                         std::get<Segment>(one.b).to - std::get<Segment>(one.b).from) == 0;
        };
        Scripted answerer([&](const CodeCase& one) {
            return are_parallel(one) ? CodeAnswer{kind} : said(hits(Body(one.a), Body(one.b)));
        });
        AuditReport report;
        search_for_faults({answerer, pair_named("segment-segment")}, {4'000}, report);
        INFO(report_text(report));
        REQUIRE(report.faults.size() == 1);
        CHECK(report.faults[0].answer.kind == kind);
        CHECK(are_parallel(report.faults[0].example));
        CHECK(magnitude_of(report.faults[0].example) <= 8);
        CHECK(answerer.hangs <= 3);
        CHECK((kind == CodeAnswer::Kind::hang ? has(report.notes.at(0), "cut short")
                                              : has(report.faults[0].situation, "parallel")));
    }
}

TEST_CASE("a pair that can only touch is not cleared in silence") {
    const AuditReport report = audit_test("point-segment", [](const Body&, const Body&) { return false; });
    CHECK(report.faults.empty());
    CHECK(report.conventions.at(0).touching == "miss");
    CHECK(has(report.notes.at(0), "never overlap"));
}

TEST_CASE("the first counterexample is announced early, and listening changes nothing") {
    std::size_t asked = 0;
    const Code code = [&](const CodeCase& one) {
        ++asked;
        return said(outlines_meet(Body(one.a), Body(one.b), 0));
    };
    std::size_t asked_by_then = 0;
    Scripted answerer(code);
    AuditReport report;
    search_for_faults({answerer, pair_named("circle-convex")},
                      {.cases = 4'000, .on_fault = [&](const Finding&) { asked_by_then = asked; }}, report);
    CHECK(asked_by_then > 0);
    CHECK(asked_by_then < 1'000);
    CHECK(report_json(report) == report_json(audit_code("circle-convex", code)));
}

TEST_CASE("a picture in text shows each shape, and where both are") {
    CHECK(text_picture({{'A', Rect{0, 0, 40, 8}}, {'B', Rect{36, 4, 12, 8}}}) ==
          "....................................................\n"
          "..AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA..........\n"
          "..AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA..........\n"
          "..AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA####BBBBBBBB..\n"
          "..AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA####BBBBBBBB..\n"
          "......................................BBBBBBBBBBBB..\n"
          "......................................BBBBBBBBBBBB..\n"
          "....................................................\n"
          "x 0 to 48, y 0 to 12 (down); # is in both\n");
    const std::string apart = text_picture({{'A', Point{0, 0}}, {'B', Rect{0.001, 0, 40, 40}}});
    CHECK(has(apart, "AB"));
    CHECK(std::ranges::count(apart, '#') == 1);
}

TEST_CASE("one copy holds the code, the counterexample, the situation and the picture") {
    const AuditReport report = audit_test("circle-polygon", mutants().front().test);
    const std::string text =
        handover_text(report, report.faults.at(0), "edges_only() // ```", "c", {{3, 0, "d = 2", "d = 2"}});
    for (const char* part : {"````c\nedges_only() // ```\n````",
                             "A: circle x=", "It misses when A is wholly inside B.", "B##", "   3 d = 2"})
        CHECK(has(text, part));
}
