#include <fmt/format.h>

#include "code/reader/trace.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

Polygon notched() { return {{{0, 0}, {4, 2}, {8, 0}, {8, 6}, {0, 6}}}; }

Outcome on_polygon(const std::string& text, Point a = {}) {
    return run(compile({PairKind::point_polygon, text}), a, notched());
}

std::string complaint_about(const std::string& text, PairKind kind = PairKind::point_polygon) {
    try {
        return fmt::format("{}", fmt::join(compile({kind, text}).readings, " "));
    } catch (const FormulaError& error) {
        return error.what();
    }
}

std::string rows_of(const FormulaTrace& found) {
    std::string text;
    for (const TraceRow& row : found.rows)
        text += fmt::format("{}{}|{}{}\n", std::string(row.depth, ' '), row.written, row.summary.value_or(""),
                            row.deciding ? "!" : "");
    return text;
}

constexpr const char* crossings = R"(inside = false
q = b.points[-1]
for p in b.points:
    if (p.y > a.y) != (q.y > a.y) and a.x < p.x + (a.y - p.y) * (q.x - p.x) / (q.y - p.y):
        inside = not inside
    q = p
return inside)";

}  // namespace

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long programs span lines.
TEST_CASE("each of these loops gives true in its own language") {
    for (
        const std::string text :
        {"s = 0\nfor (i = 0; i < b.points.length; i++) s += b.points[i].x\ns == 20",
         "v = [3, 4]\ns = 0\nfor i in range(len(v)):\n  s += v[i]\nreturn s == 7",
         "len([3, 4]) == 5 and len(b.points) == 5 and b[1].y == 2",
         "def f(a, b):\n s = 1.0\n for i in range(2):\n  h = s / 2\n  s = 3\n return h == 1.5",
         "def f(a, b):\n for i in range(3):\n  i = 7\n return i == 7 and all(p.y >= 0 for p in b) and not []",
         "def f(a, b):\n v = [0, 0]\n w = v\n w[1] = 5\n return v[1] == 5 and float('inf') == math.inf",
         "bool f(P a, Poly b) { std::array<float, 3> v{}; Vec2 e[2]; e[1].y = 1; v[0] = 1; return v[0] / 2 + "
         "v[2] == e[1].y / 2; }",
         "bool f(P a, Poly* b) { size_t i = 0; return i - 1 > 5 && b->count == 5 && b->verts[2].x == 8; }",
         "struct V { int x, y; };\nstruct Poly { int n; V pts[8]; };\nbool f(V a, Poly b) { return "
         "b.pts[1].x / 8 == 0; }",
         "boolean f(P a, P[] b) { List<Float> l = new ArrayList<>(); for (P p : b) l.add(p.x); return "
         "l.get(2) == 8 && l.size() == 5; }",
         "function f(a: V, b: V[]): boolean { const v: number[] = []; v[2] = 1; return v.length === 3 && "
         "b[9] === undefined && !b[-1]; }",
         "function f(a, b) local v = {1, 2, 3} v[#v] = nil return #v == 2 and b[0] == nil and #b.points == 5 "
         "end",
         "func f(a, b):\n\tvar n = 0\n\tfor i in b.size():\n\t\tn += i\n\treturn n == 10 and b[-1].y == 6"}) {
        INFO(text, "\n", complaint_about(text));
        Outcome outcome;
        CHECK_NOTHROW(outcome = on_polygon(text));
        CHECK(outcome.hit == true);
    }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("a loop that sets one of the shapes' own names sees the new value in its next round") {
    const Program program =
        compile({PairKind::point_point, "n = 0\nwhile (x1 < x2) { x1 += 1; n += 1 }\nreturn n == 3"});
    CHECK(run(program, Point{1, 0}, Point{4, 0}).hit == true);
    CHECK(has(complaint_about("for p in b.points:\n  d = p - a\n  a = p\nreturn d.x > 0"),
              "Use a new variable"));
}

TEST_CASE("a run that the language would not finish has no answer, and says why") {
    using enum Trouble;
    for (const auto& [text, trouble] : std::vector<std::pair<std::string, Trouble>>{
             {"while (true) {}\nreturn true", too_many_steps},
             {"def f(a, b):\n v = [1]\n while True: v = v + v\n return True", too_many_steps},
             {"function f(a, b) { const v = []; v[1e15] = 1; return true; }", too_many_steps},
             {"def f(a, b): return b[5].x > 0", out_of_range},
             {"bool f(P a, P* b, int n) { return b[-1].x > 0; }", out_of_range},
             {"function f(a, b) { const p = b[5]; return p.y > 0; }", out_of_range},
             {"def f(a, b): return b[4 / 2].x > 0", not_whole},
             {"def f(a, b):\n p, q = b\n return True", wrong_count},
             {"def f(a, b):\n for i in range(0, 1, 0): pass\n return True", zero_step},
             {"def f(a, b):\n while True: t = 1 / a.x\n return True", division_by_zero},
             {"bool f(P a, Poly b) { float v[2]; return v[0] > 0; }", no_value},
             {"bool f(P a, Poly b) { int s = 0; for (int i = 0; i < 2; i++) { int t; if (i == 0) t = 1; s += "
              "t; } return s > 0; }",
              no_value}}) {
        const std::string code = text;
        INFO(code, "\n", complaint_about(code));
        Outcome outcome;
        CHECK_NOTHROW(outcome = on_polygon(code));
        CHECK(outcome.trouble == trouble);
        CHECK_FALSE(outcome.hit.has_value());
    }
}

TEST_CASE("lists and loops that the reader cannot follow are refused, with the cause") {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"function f(a, b) { for (const i in b) return true; }", "as text"},
             {"function f(a, b) { return b.points.size > 2; }", "no field \"size\""},
             {"def f(a, b): return b.points.length > 2", "no field \"length\""},
             {"def f(a, b):\n b.points.append(a)\n return True", "cannot change the shapes"},
             {"def f(a, b):\n for p in b: pass\n else: return True", "else after a loop"},
             {"seen = []\ndef f(a, b):\n seen.append(1)\n return True", "one call to the next"},
             {"function f(a, b) { const p = {x: 0, y: 0}, v = []; for (const q of b) { p.x = q.x; v.push(p); "
              "} return true; }",
              "another name"},
             {"function f(a, b) { for (const p of b) p.x = 0; return true; }", "another name"},
             {"bool f(P a, Poly b) { float v[] = {1, 2, 3}; for (float& t : v) t = 0; return true; }",
              "reference"},
             {"bool f(P a, Poly b) { return b.points[a.x].x > 0; }", "whole type"},
             {"bool f(P a, Poly b) { int n = 3; while (n--) {} return true; }", "--"},
             {"def f(a, b): return [1, b[0], 2][0] > 0", "of one kind"},
             {"break", "not within a loop"},
             {"b.x > 0", "It has points"},
             {"def f(a, b, c, d, e, g): return True", "do not fit a point-polygon test"}}) {
        const std::string said = complaint_about(text);
        INFO(said);
        CHECK(has(said, cause));
    }
    CHECK(has(complaint_about("a.x < b.x", PairKind::ray_rect), "time of the hit"));
}

TEST_CASE("parameters are matched to the shapes by their names, types and use") {
    CHECK(has(complaint_about("def f(u, v): return u[len(u) - 1].x < v.x"), "u is b, v is a"));
    CHECK(has(complaint_about("def f(a, b, c, s): return s.x < a.x", PairKind::point_triangle),
              "a is b.p1, b is b.p2, c is b.p3, s is a"));
    CHECK(has(complaint_about("def f(x1, y1, x2, y2, px, py): return px < x2", PairKind::point_segment),
              "x1 is b.x1"));
    CHECK(has(complaint_about("def f(x1, x2, y1, y2, px, py): return px < x2", PairKind::point_segment),
              "do not fit"));
    CHECK(has(complaint_about("def f(a, b, move): return move.x", PairKind::ray_rect), "a is a.position"));
    const Program to_end =
        compile({PairKind::ray_rect, "def f(start, end, box): return (box.x - start.x) / (end.x - start.x)"});
    CHECK(run(to_end, Point{2, 0}, Rect{4, -1, 1, 2}, {8, 0}).time == 0.25);
}

TEST_CASE("a trace has a row for each round, with what it changed, and opens only one") {
    const Program program = compile({PairKind::point_polygon, crossings});
    const FormulaTrace found = trace(program, Point{6, 4}, notched());
    const std::string rows = rows_of(found);
    INFO(rows);
    CHECK(found.outcome.hit == true);
    CHECK(has(rows, "q = b.points[-1]|= (0, 6)\n"));
    CHECK(has(rows, "for p in b.points|5 rounds\n round 1: p = (0, 0)|q = (0, 0)\n  if "));
    CHECK(has(rows,
              " round 3: p = (8, 0)|q = (8, 0)\n round 4: p = (8, 6)|inside = true, q = (8, 6)\n round 5"));
    CHECK_FALSE(has(rows, "!\n"));

    const auto fourth = std::ranges::find(found.rows, "round 4: p = (8, 6)", &TraceRow::written);
    REQUIRE(fourth != found.rows.end());
    CHECK(has(rows_of(trace(program, Point{6, 4}, notched(), {}, {fourth->round.value_or(0)})),
              "  inside = not inside|"));
}

TEST_CASE("a trace of a long loop keeps the round that decides, and one of an endless loop is short") {
    const auto traced = [](const std::string& text) {
        return rows_of(trace(compile({PairKind::point_polygon, text}), Point{}, notched()));
    };
    const std::string search =
        traced("for (i = 0; i < 900; i++) { if (i * i > 2000) return true }\nreturn false");
    INFO(search);
    CHECK(has(search, " … 42 more rounds|\n round 46: i = 45|returns true\n"));
    CHECK(has(search, "  if (i * i > 2000)|!\n"));
    CHECK(traced("for t in [a.x + 1, 2, 3]:\n  last = t\nreturn true").starts_with("for t in"));
    const std::string endless = traced("n = 0\nwhile (n >= 0) n += 1\nreturn true");
    CHECK(std::ranges::count(endless, '\n') < 40);
    CHECK_FALSE(has(endless, "return"));
}
