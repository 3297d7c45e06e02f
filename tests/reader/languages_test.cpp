#include "code/reader/program.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

Outcome result_of(const std::string& text, Point a = {}, Numbers numbers = Numbers::f64) {
    return run(compile({PairKind::point_point, text, numbers}), a, Point{});
}

std::string said_of(const FormulaSource& source) {
    try {
        std::string all;
        for (const std::string& reading : compile(source).readings) all += reading + "\n";
        return all;
    } catch (const FormulaError& error) {
        return (error.needs_runner ? "refused: " : "error: ") + std::string(error.what());
    }
}

}  // namespace

TEST_CASE("the language is told from the text") {
    using enum FormulaLanguage;
    const std::vector<std::pair<const char*, FormulaLanguage>> all{
        {"a.x < b.x", automatic},
        {"a.x < 0xff # if it is near\n", automatic},
        {"#include <stdlib.h>\nbool f(P a, P b) { return 1; }", c},
        {"int f(const struct P *a) { return 1; }", c},
        {"bool f(const P& a, const P& b) { return true; }", cpp},
        {"public bool F(P a) { return true; }", csharp},
        {"Math.Round(a.x) < 1", csharp},
        {"boolean f(P a) { return true; }", java},
        {"float d = Math.abs(a.x);", java},
        {"Math.abs(a.x) < 1", javascript},
        {"def f(a, b): return 1", python},
        {"np.mod(a.x, 2) < 1", python},
        {"function f(a, b) local d = {x = 1} return d end", lua},
        {"func f(a, b) -> bool:\n\treturn true", gdscript},
        {"var d = 1\nreturn d > 0 and d < 2", gdscript},
        {"func f(a, b Rect) bool {\n\treturn true\n}", go},
        {"pub fn f(a: &Rect) -> bool { true }", rust}};
    for (const auto& [text, language] : all) {
        const std::string code = text;
        CHECK_MESSAGE(dialect_of({PairKind::rect_rect, code}).language == language, code);
    }
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long programs span lines.
TEST_CASE("each of these is true in its own language") {
    for (const std::string text :
         {"function f(px, py, qx, qy) { return px !== undefined && py != null && !(qx === null); }",
          "def f(a, b, eps=None):\n if eps is None: eps = 1\n return a.x is not None and eps == 1",
          "bool f(P* a, P* b) { return a != nullptr && NULL != b; }", "local n = 0\nreturn (not n) == false",
          "#define FAST 0\nbool f(P a, P b) {\n#if FAST\n return false;\n#elif !defined(FAST)\n return "
          "false;\n#else\n return true;\n#endif\n}",
          "#ifndef HIT_H\n#define HIT_H\nbool f(P a, P b) {\n#ifdef DEBUG\n printf(\"x\");\n#endif\n return "
          "true; }\n#endif",
          "typedef short coord;\nbool f(P a, P b) { coord n = 40000; return n < 0; }",
          "using coord = int;\nbool f(P a, P b) { return (coord)1.5 == 1; }",
          "struct P { unsigned x, y; };\nbool f(P a, P b) { return a.x - 1 > 5; }",
          "int half(float v) { return v / 2; }\nbool f(P a, P b) { return half(3) == 1; }",
          "auto half(float v) -> int { return v / 2; }\nbool f(P a, P b) { return half(3) == 1; }",
          "bool f(P a, P b) { auto n = 1; n = 2.5; return n == 2; }",
          "func f(a, b):\n\tvar n := 1\n\tn = 2.5\n\treturn n == 2 and 1 / 2 == 0 and 2 ** 3 ** 2 == 64",
          "np.mod(-1, 3) == 2 and np.round(2.5) == 2",
          "Mathf.Sign(0) == 1 && Mathf.RoundToInt(2.5f) / 4 == 0 && Mathf.Clamp(0, 2, 1) == 2",
          "@Override public boolean f(P a, P b) { return 010 == 8; }",
          "float d = 16777217; return d == 16777216;",
          "function f(a, b) { var n = 1; var n; return a?.x === 0 && n === 1; }",
          "def f(a, b):\n p, q = (1, 2), (3, 4)\n p, q = q, p\n return q[0] == 1"}) {
        INFO(text, "\n", said_of({PairKind::point_point, text}));
        CHECK(result_of(text).hit == true);
    }
    CHECK(result_of("def f(a, b): return a.x * a.x > 0", {46341, 0}, Numbers::i32).trouble == Trouble::none);
    CHECK(result_of("def f(a, b): return math.sqrt(a.x) < 1", {-1, 0}).trouble == Trouble::exception);
    CHECK_FALSE(result_of("bool f(P a, P b) { if (a.x > 0) return true; }").hit);
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("what the reader cannot follow is refused, with its cause and the runner") {
    const std::vector<std::pair<std::string, const char*>> all{
        {"bool f(C a, C b) {\n#ifdef FAST\n return true;\n#endif\n return false; }", "compiled"},
        {"bool g(float v, out float d) { d = v; return true; }\nbool F(C a, C b) { float d = 0; return "
         "g(a.x, out d); }",
         "runner"},
        {"bool g(Vec& v) { v.x = 0; return true; }\nbool f(C a, C b) { Vec v = a.pos; return g(v) && v.x < "
         "1; }",
         "reference"},
        {"bool f(C a, C b) { float d = 1; float& e = d; e = 2; return d < 2; }", "reference"},
        {"function f(a, b) { const p = a.pos; p.x = 0; return a.pos.x < 1; }", "another name"},
        {"function f(a, b) { const p = {x: 1, y: 2}, q = p; p.x = 0; return q.x < 1; }", "another name"},
        {"function g(v) d = v return d end\nfunction f(a, b) d = 1 return g(2) > d end", "global"},
        {"int calls = 0;\nbool f(C a, C b) { calls++; return calls > 1; }", "keeps its value"},
        {"bool f(C a, C b) { static float r = a.r; return r < b.r; }", "static"},
        {"bool f(C a, C b) { int n = 0; return ++n > 0; }", "++"},
        {"bool f(C a, C b) { int n = 0; printf(\"%d\", n++); return n > 0; }", "logs"},
        {"bool f(C a, C b) { fixed_t d = a.x; return d < 1; }", "fixed_t"},
        {"#include <cmath>\nbool f(C a, C b) { return abs(a.x) < 1; }", "std::"},
        {"function f(a, b) { return a.pos.length < 1; }", ".length"},
        {"function f(a, b) { return Math.clamp(a.x, 0, 1) < 1; }", "Math.clamp"},
        {"function f(a, b) { a.x < b.x; }", "never returned"},
        {"def f(a, b): return len(a.pos) < 1", "len"},
        {"def f(a, b): return ((a.x, a.y) + (1, 1))[0] < 1", "plain list"},
        {"@inverted\ndef f(a, b): return True", "@inverted"},
        {"from math import floor as round\ndef f(a, b): return round(a.x) < 1", "import"},
        {"bool f(glm::vec2 pos1, float r1, glm::vec2 pos2, float r2) { return (pos1 - pos2).length() < r1; }",
         "components"},
        {"struct C { public float X, R; public float Right => X - R; }\nbool F(C a, C b) => a.Right < b.X;",
         "struct"},
        {"boolean f(C a, C b) { return a.pos.add(b.pos).len() < 1; }", "changes"},
        {"local n = #a\nreturn n > 0", "runner"},
        {"fn f(a: C, b: C) -> bool { true }", "Rust"}};
    for (const auto& [text, cause] : all) {
        const std::string code = text;
        const std::string said = said_of({PairKind::circle_circle, code});
        INFO(code, "\n", said);
        CHECK((said.starts_with("refused") && has(said, cause) && has(said, "graze audit FILE")));
    }
}

TEST_CASE("where the language cannot be told and languages differ, a reading says so, until one is chosen") {
    for (const char* text : {"round(a.x) < 1", "a.x % 2 < 1", "a.x < 010", "a.x < 1 // b.y",
                             "var h = 1 / 2; return h > 0;", "bool f(P a, P b) { return abs(a.x) < 1; }"}) {
        FormulaSource source{PairKind::point_point, text};
        INFO(said_of(source));
        CHECK(has(said_of(source), "hoose the language"));
        source.language = FormulaLanguage::csharp;
        CHECK_FALSE(has(said_of(source), "hoose the language"));
    }
}

TEST_CASE("y may run up, and a circle may be placed by its corner") {
    FormulaSource source{PairKind::point_rect,
                         "b.top == 7 && b.bottom == 2 && b.minY == 2 && b.topleft.y == 7 && b.max.y == 7"};
    source.y_up = true;
    CHECK(run(compile(source), Point{}, Rect{1, 2, 3, 5}).hit == true);
    source = {PairKind::point_circle, "b.x == 7 && b.centerX == 10 && b.right == 13"};
    source.circle_anchor = Anchor::corner;
    CHECK(run(compile(source), Point{}, Circle{10, 0, 3}).hit == true);
    CHECK(as_held(compile(source), Circle{10, 0, 3}) == Shape{Circle{10, 0, 3}});
}
