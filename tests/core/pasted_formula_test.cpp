#include <cmath>

#include "code/reader/program.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

struct Pasted {
    PairKind kind;
    const char* text;
    Anchor anchor = Anchor::corner;
};

using enum PairKind;

/// Right tests, written as people write them.
std::vector<Pasted> right_tests_of_rects() {
    return {
        {rect_rect, "a.x < b.x+b.w && b.x < a.x+a.w && a.y < b.y+b.h && b.y < a.y+a.h"},
        {rect_rect, "!(A.Right <= B.Left || A.Left >= B.Right || A.Bottom <= B.Top || A.Top >= B.Bottom);"},
        {rect_rect,
         "rect1.x < rect2.x + rect2.width &&\n rect1.x + rect1.width > rect2.x && // 2 sides\n"
         "rect1.y < rect2.y + rect2.height && /* y */ rect1.height + rect1.y > rect2.y"},
        {rect_rect,
         "if (player.x + player.w < enemy.x || enemy.x + enemy.w < player.x) return false;\n"
         "else if (player.y + player.h < enemy.y) { return false; } else return !(enemy.y + enemy.h < "
         "player.y);"},
        {rect_rect, "x1 < x2+w2 and x2 < x1+w1 and y1 < y2+h2 and y2 < y1+h1"},
        {rect_rect,
         "function CheckCollision(x1,y1,w1,h1, x2,y2,w2,h2)\n  -- boxes\n  return x1 < x2+w2 and\n"
         "         x2 < x1+w1 and\n         y1 < y2+h2 and\n         y2 < y1+h1\nend"},
        {rect_rect,
         "static inline bool hit(const Rect &p, const struct Rect *q) noexcept\n{\n  float l, r;\n  l = "
         "std::max<float>(p.x, q->x);\n"
         "  r = std::min(p.x + p.w, q->x + q->w);\n  return l < r && fmaxf(p.y, q->y) < fminf(p.y + p.h, "
         "q->y + q->h) ? 1 : 0;\n}"},
        {rect_rect,
         "public boolean overlaps (Rectangle r) {\n return x < r.x + r.width && x + width > r.x && y < "
         "r.getY() + r.getHeight() && this.y + height > r.y;\n}"},
        {rect_rect,
         "bool Box::hits(const Box& other) const { return left < other.right && right > other.left && top < "
         "other.bottom && bottom > other.top; }"},
        {rect_rect,
         "public static bool Hit(Rect a, Rect b) => a.xMax > b.xMin && a.xMin < b.xMax && a.yMax > b.yMin && "
         "a.yMin < b.yMax;"},
        {rect_rect,
         "def collides(self, other) -> bool:\n    \"\"\"Boxes.\"\"\"\n    if self.right <= other.left or "
         "other.right <= self.left:\n        return False  # x\n"
         "    elif self.bottom <= other.top:\n        return False\n    else:\n        return not "
         "other.bottom <= self.top\n"},
        {rect_rect,
         "def hit(r1, r2):\n\tx1, y1, w1, h1 = r1\n\treturn x1 < r2[0] + r2[2] and r2[0] < x1 + w1 and y1 < "
         "r2[1] + r2[3] and r2[1] < y1 + h1"},
        {rect_rect,
         "bool f(float ax1, float ay1, float ax2, float ay2, float bx1, float by1, float bx2, float by2) { "
         "return ax1 < bx2 && bx1 < ax2 && ay1 < by2 && by1 < ay2; }"},
        {rect_rect,
         "function f(ax, ay, aw, ah, bx, by, bw, bh) { return ax < bx + bw && bx < ax + aw && ay < by + bh "
         "&& by < ay + ah }"},
        {rect_rect,
         "a.min.x < b.max.x ∧ a.max.x > b.min.x &amp;&amp; a.position.y &lt; b.end.y and b.pos.y < a.y + "
         "a.size.y"},
        {rect_rect, "Math.abs(a.x - b.x) * 2 < a.w + b.w && Math.abs(a.y - b.y) * 2 < a.h + b.h",
         Anchor::centre},
        {rect_rect,
         "a.left < b.right && b.left < a.right && abs(a.centerY - b.cy) < a.halfHeight + b.half_height",
         Anchor::centre},
        {point_rect, "b.x < a.x < b.x + b.w and b.top < a.y < b.bottom"},
        {point_rect,
         "const inside = (rect, p) => p.x >= rect.x && p.x <= rect.right && p.y >= rect.y && p.y <= "
         "rect.bottom;"},
        {point_rect,
         "var inside = function (x, y, rectObj) { return x > rectObj.x && x < rectObj.right && y > rectObj.y "
         "&& y < rectObj.bottom; };"},
        {point_rect,
         "boolean f(float px, float py, float rx, float ry, float rw, float rh) { if (px >= rx && px <= rx + "
         "rw && py >= ry && py <= ry + rh) { return true; } return false; }"},
        {point_rect, "def f(x1, y1, x2, y2, x, y):\n  return True if x1 < x < x2 and y1 < y < y2 else False"},
        {point_rect,
         "function f(x, y, w, h, px, py) { return px > x && px < x + w && py > y && py < y + h; }"},
        {point_rect,
         "function f(x, y, rx, ry, w, h) { return x > rx && x < rx + w && y > ry && y < ry + h; }"},
        {point_rect, "mouseX > left && mouseX < right && mouseY > top && mouseY < bottom"},
    };
}

std::vector<Pasted> right_tests_of_circles() {
    return {
        {point_circle, "(a.x-b.x)**2 + (a.y-b.y)**2 < b.r**2"},
        {point_circle, "(a.x − b.x)² + (a.y − b.y)² ≤ b.radius²"},
        {point_circle, "```js\nfunction f(x, y, cx, cy, r) { return Math.hypot(x - cx, y - cy) < r }\n```"},
        {point_circle,
         "bool f(Vector2 point, Vector2 center, float radius) { return Vector2DistanceSqr(point, center) <= "
         "radius*radius; }"},
        {point_circle,
         "function f(circle, point) { const {x, y} = point; return dist(x, y, circle.x, circle.y) < "
         "circle.diameter / 2.0; }"},
        {circle_circle,
         "local dx, dy = a.x - b.x, a.y - b.y\nlocal r = a.r + b.r\nif dx^2 + dy^2 < r^2 then return true "
         "else return false end"},
        {circle_circle,
         "import math\ndef f(x1: float, y1: float, r1: float, x2: float, y2: float, r2: float):\n    d = "
         "math.sqrt((x2 - x1) ** 2 + \\\n (y2 - y1) ** 2)\n    return d <= r1 + r2"},
        {circle_circle,
         "function f(x1, y1, x2, y2, r1, r2) { let d = Math.pow(x1 - x2, 2); d += Math.pow(y1 - y2, 2); "
         "return d < (r1 + r2) ** 2; }"},
        {circle_circle,
         "bool f(Vector2 center1, float radius1, Vector2 center2, float radius2)\n{\n bool collision = "
         "false;\n Vector2 d = center2 - center1;\n"
         " if (d.sqrMagnitude <= Mathf.Pow(radius1 + radius2, 2f)) collision = true;\n return collision;\n}"},
        {circle_circle, "bool hit = Vector2.Distance(c1.center, c2.center) < 1.0f * c1.radius + c2.radius;"},
        {circle_rect,
         "nx = max(b.x, min(a.x, b.x + b.w))\nny = clamp(a.y, b.top, b.bottom)\n(a.x - nx) * (a.x - nx) + "
         "(a.y - ny) * (a.y - ny) < a.r * a.r"},
        {circle_rect,
         "float limit(float v, float lo, float hi) { if (v < lo) return lo; return v > hi ? hi : v; }\n"
         "bool f(Rect r, Circle c) { float dx = c.x - limit(c.x, r.x, r.x + r.w), dy = c.y - limit(c.y, r.y, "
         "r.y + r.h); return dx*dx + dy*dy < c.r*c.r; }"},
        {circle_rect,
         "boolean f(float cx, float cy, float radius, float rx, float ry, float rw, float rh) { float tx = "
         "cx; float ty = cy;\n"
         "if (cx < rx) tx = rx; else if (cx > rx+rw) tx = rx+rw; if (cy < ry) ty = ry; else if (cy > ry+rh) "
         "ty = ry+rh;\n return sqrt(sq(cx-tx) + sq(cy-ty)) <= radius; }"},
        {circle_rect,
         "glm::vec2 d = glm::max(glm::abs(ball.position - box.center) - box.size / 2.0f, 0.0f);\nreturn "
         "glm::length(d) < ball.radius;"},
    };
}

std::vector<Pasted> right_tests() {
    std::vector<Pasted> all = right_tests_of_rects();
    for (const Pasted& each : right_tests_of_circles()) all.push_back(each);
    return all;
}

std::string error_in(PairKind kind, const std::string& text) {
    try {
        (void)compile({kind, text});
    } catch (const FormulaError& error) {
        return std::string("[").append(error.range.of(text)).append("] ").append(error.what());
    }
    return "no error";
}

Outcome outcome_of(const std::string& text, Numbers numbers, Point a = {}, Point b = {}) {
    return run(compile({point_point, text, numbers}), a, b);
}
bool holds(const std::string& text, Numbers numbers = Numbers::f64) {
    return outcome_of(text, numbers).hit == true;
}

std::string readings_of(const std::string& text, Numbers numbers = Numbers::f64) {
    std::string all;
    for (const std::string& reading : compile({point_point, text, numbers}).readings) all += reading;
    return all;
}

}  // namespace

TEST_CASE("right tests in six languages agree with the exact core") {
    for (const Pasted& pasted : right_tests()) {
        INFO(std::string(pasted.text));
        const std::string error = error_in(pasted.kind, pasted.text);
        CHECK(error == "no error");
        if (error != "no error") continue;

        const Program program = compile({pasted.kind, pasted.text, Numbers::f64, pasted.anchor});
        Dice dice(61);
        int wrong = 0;
        for (int tried = 0; tried < 300;) {
            const Shape a = dice.shape();
            const Shape b = dice.shape();
            const KindMatch match = kind_of(a, b).value_or(KindMatch{point_point, true});
            const bool has_area = bounds(b).min.x < bounds(b).max.x && bounds(b).min.y < bounds(b).max.y;
            const bool a_is_flat =
                a.index() != 0 && (bounds(a).min.x == bounds(a).max.x || bounds(a).min.y == bounds(a).max.y);
            if (match.kind != pasted.kind || match.swapped || !has_area || a_is_flat) continue;
            ++tried;
            wrong += fault_in(run(program, a, b).hit, verdict(a, b)) == Fault::none ? 0 : 1;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("every operation rounds as the compiler's own floats do") {
    const Program program = compile({point_point, "sqrt(a.x * a.x + 0.1) / a.y - b.x == b.y", Numbers::f32});
    Dice dice(62);
    for (int round = 0; round < 2000; ++round) {
        const Point a{dice.real(-1e3, 1e3), dice.real(1, 9)};
        const double offset = dice.real(-50, 50);
        const auto x = static_cast<float>(a.x);
        const float expected = std::sqrt(x * x + 0.1F) / static_cast<float>(a.y) - static_cast<float>(offset);
        REQUIRE(run(program, a, Point{offset, expected}).hit == true);
    }
    CHECK(holds("16777216 + 1 == 16777216", Numbers::f32));
    CHECK_FALSE(holds("0.1 + 0.2 == 0.3"));
}

TEST_CASE("int32 cuts, wraps and reports") {
    CHECK(outcome_of("a.x == 0 && a.y == 2", Numbers::i32, {-0.9, 2.9}).hit == true);
    const Outcome wrapped = outcome_of("a.x * a.x < 0", Numbers::i32, {46341, 0});
    CHECK(wrapped.hit == true);
    CHECK(wrapped.trouble == Trouble::overflow);
    CHECK(outcome_of("(long)a.x * a.x > 0", Numbers::i32, {46341, 0}).trouble == Trouble::none);
    CHECK(outcome_of("a.x / -1 > 0", Numbers::i32, {-2147483648.0, 0}).trouble == Trouble::overflow);
    CHECK(outcome_of("a.x > 0", Numbers::i32, {1e18, 0}).trouble == Trouble::overflow);
    CHECK_FALSE(outcome_of("1 / a.x > 0", Numbers::i32).hit.has_value());
    CHECK(outcome_of("a.x == 0 || 1 / a.x > 0", Numbers::i32).trouble == Trouble::none);
    CHECK(outcome_of("1 / a.x > 0", Numbers::f64).trouble == Trouble::not_finite);
}

TEST_CASE("where languages differ, the text's own language wins and the reading is given") {
    CHECK(holds("3 ^ 2 == 9"));
    CHECK(has(readings_of("3 ^ 2 == 9"), "^ is read as a power"));
    CHECK(holds("int n = 3 ^ 2; return n == 1;"));
    CHECK(has(readings_of("let n = 3 ^ 2; n > 0"), "exclusive or, as in JavaScript"));
    CHECK(holds("-7 / 2 == -3", Numbers::i32));
    CHECK(has(readings_of("7 / 2 == 3", Numbers::i32), "drops the fraction"));
    CHECK(holds("def f(a, b): return 7 / 2 == 3.5 and -7 // 2 == -4 and -7 % 3 == 2", Numbers::i32));
    CHECK(holds("1 / 2 == 0.5"));
    CHECK(holds("float half = 1 / 2; return half == 0;"));
    CHECK_FALSE(holds("1 < 5 < 3"));
    CHECK(holds("function f(a, b) { return 1 < 5 < 3; }"));
    CHECK(holds("-2 ** 2 == -4 and 2 ** 3 ** 2 == 512 and not 1 > 2"));
    CHECK(holds("local n = true and 0 or 5\nreturn n == 0"));
}

TEST_CASE("an error is placed, with a suggestion") {
    CHECK(has(
        error_in(rect_rect, "a.x < b.widht"),
        "[b.widht] In a rect-rect test \"b\" is a rect, which has no \"widht\". Did you mean \"width\"?"));
    CHECK(has(error_in(point_rect, "a.w < b.w"), "\"a\" is a point, which has no \"w\""));
    CHECK(has(error_in(rect_rect, "dx = a.x - b.x; dxx < 1"),
              "[dxx] \"dxx\" is not known. Did you mean \"dx\"?"));
    CHECK(has(error_in(rect_rect, "a.x - b.x < dy"), "[dy] \"dy\" is not known"));
    CHECK(has(error_in(rect_rect, "Math.sqtr(a.x) < 1"), "Did you mean \"sqrt\"?"));
    CHECK(has(error_in(rect_rect, "(a.x < b.x"), "[(] This \"(\" is never closed"));
    CHECK(has(error_in(rect_rect, "a.x < b.x &&"), "[&&] The formula stops here"));
    CHECK(has(error_in(rect_rect, "a.x =< b.x"), "Did you mean \"<=\"?"));
    CHECK(has(error_in(rect_rect, "a.x < b.x adn a.y < b.y"), "Did you mean \"and\"?"));
    CHECK(has(error_in(rect_rect, "a.x < b.x\na.y < b.y"), "never used"));
    CHECK(has(error_in(rect_rect, "a.x + b.x"), "a number, not true or false"));
    CHECK(has(error_in(rect_rect, "2x < 1"), "[2x]"));
    CHECK(has(error_in(rect_rect, "switch (a.x) {}"), "cannot use \"switch\""));
    CHECK(has(error_in(rect_rect, "function f(x1, y1, x2, y2, x3) { return x3 < 1; }"), "[x3]"));
    CHECK(has(error_in(rect_rect, "function g(v) { return g(v); } function f(a, b) { return g(1) < 1; }"),
              "cannot call themselves"));
    CHECK(has(error_in(rect_rect, " // nothing"), "empty"));
}

TEST_CASE("length and nesting have limits") {
    CHECK(has(error_in(rect_rect, std::string(20000, ' ')), "16384 bytes"));
    for (const char opener : {'(', '!', '{', '['})
        CHECK(has(error_in(rect_rect, std::string("1;").append(5000, opener).append("1.0f")), "64 levels"));
    std::string sum = "1";
    for (int term = 0; term < 3000; ++term) sum += "+1";
    CHECK(has(error_in(rect_rect, sum), "200 operators"));
}

TEST_CASE("what cannot be read faithfully is refused") {
    CHECK(has(error_in(rect_rect, "local d = 1\nreturn not a.x > b.x"), "[not a.x] In Lua"));
    CHECK(has(error_in(rect_rect, "local d = 1\nreturn b.x < a.x < b.right"), "Lua cannot chain"));
    CHECK(has(error_in(rect_rect, "#define N N + 1\nN < 1"), "[N] This macro uses itself"));
    CHECK(has(error_in(rect_rect, "if (a.right < b.left) return;"), "gives no answer"));
    CHECK(has(error_in(rect_rect, "#define F(v) v\nF(F(1"), "never closed"));
    CHECK(has(error_in(rect_rect, "uint64_t d = a.x - b.x; return d < b.w;"), "the type uint64_t"));
    CHECK(has(error_in(rect_rect, "let s = {w: 1, h: 2}; s.x < 1"), "no field \"x\""));
    CHECK(has(error_in(rect_rect, "a.x < \"b\""), "text in quotes"));
    CHECK(has(error_in(rect_rect, "if (a.x < b.x) { if (a.y < b.y) { hurt(); } }"), "hurt"));
}

TEST_CASE("variables have their language's scope") {
    CHECK(holds("function f(a, b) { let n = 1; { let n = 2; } return n == 1; }"));
    CHECK(holds("function f(a, b) { var n = 1; { var n = 2; } return n == 2; }"));
    CHECK(holds("N = 1\ndef g():\n N = 2\n return N\ndef f(a, b):\n return g() == 2 and N == 1"));
    CHECK(holds("bool f(Point a, Point b) { d.x = 1; d.y = 2; return d.x < d.y; }"));
}
