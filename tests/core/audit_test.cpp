#include "audit/audit.hpp"

#include <filesystem>
#include <fstream>

#include "audit/model_file.hpp"
#include "code/reader/trace.hpp"
#include "formats/case_log.hpp"
#include "formats/scene_file.hpp"
#include "formats/test_export.hpp"
#include "geometry/shape_tools.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

using enum PairKind;

constexpr const char* strict_rects =
    "a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h";

/// A twentieth of the usual random cases keeps these tests quick.
AuditReport quick_audit(const Model& model) { return audit(model, nullptr, 25'000); }

AuditReport audit_of(PairKind kind, const std::string& text, Numbers numbers = Numbers::f64) {
    return quick_audit({.rules = {{compile({kind, text, numbers})}}});
}

std::string kinds(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& each : findings) text.append(each.title()).append(" ");
    return text;
}

double whole_sum(const ShapePair& pair) {
    double sum = 0;
    for (Shape shape : {pair.a, pair.b}) {
        for (const Field& field : fields_of(shape))
            sum += *field.value == std::abs(std::round(*field.value)) ? *field.value : 1e9;
    }
    return sum;
}

std::string traced(PairKind kind, const std::string& text, const Shape& a, const Shape& b) {
    std::string lines;
    for (const TraceRow& row : trace(compile({kind, text}), a, b).rows) {
        lines.append(row.depth, ' ').append(row.written).append(" | ").append(row.working).append(" | ");
        lines.append(row.value ? value_text(*row.value) : "skipped").append(row.deciding ? " *\n" : "\n");
    }
    return lines;
}

}  // namespace

TEST_CASE("each model gives every answer recorded from its engine") {
    for (const std::string id :
         {"sdl2", "pygame", "sfml", "godot3", "raylib", "phaser", "box2d", "cngamejs"}) {
        const Model model = find_model(id);
        CaseLog log(GRAZE_TEST_DATA "/engines/" + id + ".jsonl");
        log.read_more();
        CHECK(log.entries().size() == 360);
        for (const CaseLog::Entry& entry : log.entries()) {
            INFO(id, " line ", entry.line);
            CHECK(model.answer(entry.a, entry.b).value_or(Model::Answer{}).outcome.hit ==
                  entry.hit.value_or(false));
        }
    }
}

TEST_CASE("the audit finds cnGameJS's three faults, on small whole numbers, and clears the repairs") {
    const AuditReport report = quick_audit(find_model("cngamejs"));
    REQUIRE(kinds(report.faults) == "phantom missed missed ");
    CHECK(report.faults[0].pair == operands_of(point_rect));
    CHECK(report.faults[1].pair == operands_of(rect_rect));
    CHECK(report.faults[2].pair == operands_of(circle_circle));
    for (const Finding& finding : report.faults) {
        CHECK(whole_sum(finding.example) <= 16);
        CHECK(finding.example.a != finding.example.b);
    }
    CHECK(quick_audit(find_model("cngamejs-repaired")).summary().starts_with("no fault found"));
}

TEST_CASE("rounding, zero sizes, overflow and epsilons are caveats and not faults") {
    const AuditReport floats = audit_of(rect_rect, strict_rects, Numbers::f32);
    CHECK(floats.faults.empty());
    CHECK(has(kinds(floats.caveats), "rounding"));
    CHECK(floats.conventions.at(0).touching == "miss");

    const AuditReport squares =
        audit_of(point_circle, "(a.x-b.x)*(a.x-b.x) + (a.y-b.y)*(a.y-b.y) <= b.r*b.r", Numbers::i32);
    CHECK(squares.faults.empty());
    CHECK(has(kinds(squares.caveats), "overflow"));
    CHECK(squares.conventions.at(0).touching == "hit");

    const AuditReport sdl = quick_audit(find_model("sdl2"));
    CHECK(sdl.faults.empty());
    CHECK(has(kinds(sdl.caveats), "zero-size"));
    CHECK(sdl.conventions.at(0).touching == "mixed");
    CHECK(kinds(audit_of(circle_circle, "hypot(a.x - b.x, a.y - b.y) < a.r + b.r + 1e-6").faults).empty());
}

TEST_CASE("faults that the small grid cannot show are found at random, and shrunk") {
    const std::string strict = strict_rects;
    const AuditReport negative = audit_of(rect_rect, "a.x >= 0 && " + strict);
    REQUIRE(kinds(negative.faults) == "missed ");
    CHECK(position(negative.faults[0].example.a).x == -1);

    const AuditReport lopsided = audit_of(rect_rect, "abs(a.x - b.x) < 100 && " + strict);
    REQUIRE(kinds(lopsided.faults) == "missed ");
    CHECK(whole_sum(lopsided.faults[0].example) < 300);

    const AuditReport fractional =
        audit_of(point_rect, "b.x <= floor(a.x) && floor(a.x) < b.right && b.y <= a.y && a.y <= b.bottom");
    CHECK(kinds(fractional.faults) == "phantom missed ");
    for (const Finding& finding : fractional.faults)
        CHECK(collides(finding.example.a, finding.example.b) == (finding.fault == Fault::missed));
}

TEST_CASE("whole-number halving is a fault") {
    const std::string halves =
        "abs(a.x + a.w/2 - b.x - b.w/2) < a.w/2 + b.w/2 && abs(a.y + a.h/2 - b.y - b.h/2) < a.h/2 + b.h/2";
    CHECK(run(compile({rect_rect, halves, Numbers::i32}), Rect{0, 0, 1, 1}, Rect{0, 0, 1, 1}).hit == false);
    CHECK(kinds(audit_of(rect_rect, halves, Numbers::i32).faults) == "missed ");
    CHECK(audit_of(rect_rect, halves).faults.empty());
}

TEST_CASE("the audit says when a formula would be right under another convention") {
    const AuditReport centred =
        audit_of(rect_rect, "abs(a.x - b.x) * 2 < a.w + b.w && abs(a.y - b.y) * 2 < a.h + b.h");
    CHECK_FALSE(centred.faults.empty());
    CHECK(centred.notes ==
          std::vector<std::string>{"The rect-rect test has no fault if a rect's x, y is its centre."});
    CHECK(audit_of(rect_rect, "a.x < b.x + b.w && b.x < a.x + a.w").notes.empty());
}

TEST_CASE("a cancelled audit stops") {
    Progress progress;
    progress.cancelled = true;
    CHECK(audit(find_model("raylib"), &progress).cases == 0);
}

TEST_CASE("a trace gives each sub-expression's value, and marks the clause that decided") {
    CHECK(traced(point_rect, "a.x > b.x && a.x < b.x + b.w && a.y > b.y", Point{9, 0}, Rect{1, 1, 4, 4}) ==
          "a.x > b.x | 9 > 1 | true\nand a.x < b.x + b.w | 9 < 5 | false *\n b.x + b.w | 1 + 4 | 5\nand a.y "
          "> b.y |  | skipped\n");
    CHECK(traced(point_rect, "near = a.x < b.right\nfar = a.y < 0\nif (near) return true\nreturn far",
                 Point{2, 0}, Rect{1, 1, 4, 4}) ==
          "near = a.x < b.right | 2 < 5 | true *\n b.right | 1 + 4 | 5\nfar = a.y < 0 | 0 < 0 | false\nif "
          "(near) |  | true\nreturn true |  | true\n");
}

TEST_CASE("a model file of one's own loads, or says where it is wrong") {
    const TempFolder folder;
    const Model model = load_model(
        folder.write("mine.graze-model",
                     "\xEF\xBB\xBFName : Mine\r\nNUMBERS: Int32\r\n\r\n[ Point-Rect ]\r\na.x == b.x\r\n"));
    CHECK(model.name == "Mine");
    CHECK(model.answer(Rect{1, 0, 1, 1}, Point{1.9, 0}).value_or(Model::Answer{}).outcome.hit == true);
    CHECK_FALSE(model.answer(Circle{}, Circle{}));
    const auto problem = [&](const char* text) {
        return failure_of([&] { (void)load_model(folder.write("m", text)); });
    };
    CHECK(has(problem("[rect-rect]\n\n  a.x < b.q"), "m:3:9: "));
    CHECK(has(problem("numbers: f16\n[rect-rect]\ntrue"), "m:1:1: \"numbers\" must be"));
    CHECK(has(problem("[blob-rect]\ntrue"), "is not a section"));
    CHECK(has(failure_of([] { (void)find_model("unreal"); }), "one of box2d, "));
}

TEST_CASE("formulas are saved with the scene, broken ones too") {
    Scene scene;
    scene.set_formula({circle_rect, "a.x <\n\t\"", Numbers::f32, Anchor::centre, {"\"by\": \"me\""}});
    scene.set_formula({point_rect, "true"});
    const std::string text = scene_json(scene);
    CHECK(has(
        text,
        R"({"pair": "circle-rect", "numbers": "f32", "anchor": "centre", "text": "a.x <\n\t\"", "by": "me"})"));
    CHECK(read_scene({"f", text}) == scene);
    CHECK(has(failure_of([] {
                  (void)read_scene({"f", R"({"graze":1,"shapes":[],"formulas":[{"pair":"x"}]})"});
              }),
              "f:1:44: a formula's \"pair\""));
}

TEST_CASE("a log is followed as it grows, half-written lines and restarts included") {
    const TempFolder folder;
    const std::string start =
        R"({"a":{"type":"point","x":1,"y":1},"b":{"type":"rect","x":0,"y":0,"w":2,"h":2},)";
    CaseLog log(folder.write("log", start + "\"hit\":true}\n" + start));
    const auto append = [&](const std::string& text) {
        std::ofstream(std::filesystem::path(folder / "log"), std::ios::app | std::ios::binary) << text;
        CHECK(log.read_more());
    };
    append("");
    CHECK(log.entries().size() == 1);
    CHECK_FALSE(log.read_more());
    append("\"hit\":0}");
    append("\r\nnonsense\n" + start + "\"frame\":7}\n");
    CHECK(log.entries().size() == 3);
    CHECK(log.wrong() == std::vector<std::size_t>{1});
    CHECK(log.bad_lines() == 1);
    CHECK(has(log.first_problem(), "log:3:"));

    folder.write("log", std::string(500, ' ') + start + "\"hit\":false}\n");
    append("");
    CHECK(log.entries().size() == 1);
}

TEST_CASE("a pair becomes a test at full precision, with its names as mere text") {
    Scene scene;
    scene.add({Point{0.1 + 0.2, 1}, "\"); evil();\n"});
    scene.add({Rect{0, 0, 1, 1e18}, "wall"});
    const std::string cpp = pair_as_test(scene, 0, 1, TestFramework::doctest);
    CHECK(has(cpp, R"x(TEST_CASE("\"); evil();\\n and wall are overlapping") {)x"));
    CHECK(has(cpp,
              "Point{0.30000000000000004, 1.0};\n    const auto b = Rect{0.0, 0.0, 1.0, 1e+18};\n    "
              "CHECK(collides(a, b));"));
    CHECK(
        has(pair_as_test(scene, 0, 1, TestFramework::pytest), "def test_evil_n_and_wall_are_overlapping():"));
    CHECK(has(pair_as_test(scene, 0, 1, TestFramework::javascript),
              R"({ type: "point", x: 0.30000000000000004, y: 1 })"));
}

namespace {

struct Snippet {
    PairKind kind;
    const char* text;
    Numbers numbers = Numbers::f64;
};

void check_faults(const Snippet& snippet, bool expected) {
    INFO(std::string(snippet.text));
    const Model model{.rules = {{compile({snippet.kind, snippet.text, snippet.numbers})}}};
    CHECK(audit(model, nullptr, 5'000).faults.empty() != expected);
}

}  // namespace

TEST_CASE("an if without a return is answered by its condition or its flag") {
    const std::vector<Snippet> all{
        {rect_rect, "if (a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y)"},
        {rect_rect, "if (a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y) {"},
        {point_rect,
         "if rect.x <= mouse_x <= rect.x + rect.width and rect.y <= mouse_y <= rect.y + rect.height:"},
        {rect_rect,
         "let hit = false;\nif (player.x < wall.x + wall.w && player.x + player.w > wall.x && player.y < "
         "wall.y + wall.h && player.y + player.h > wall.y) {\n hit = true;\n}"},
        {rect_rect,
         "if (player.x < enemy.x + enemy.w && player.x + player.w > enemy.x && player.y < enemy.y + enemy.h "
         "&& player.y + player.h > enemy.y) {\n lives--;\n gameOver(\"ouch\");\n}"},
        {point_rect,
         "if mx >= button.x and mx <= button.x + button.w and my >= button.y and my <= button.y + button.h "
         "then\n print(\"clicked\")\nend"},
    };
    for (const Snippet& each : all) check_faults(each, false);
}

TEST_CASE("logging, types, attributes and null checks around a test do not stop it") {
    const std::vector<Snippet> all{
        {circle_rect,
         "bool Hit(Vector2 center, float radius, Rect rect) {\n Vector2 closest = new "
         "Vector2(Mathf.Clamp(center.x, rect.xMin, rect.xMax), Mathf.Clamp(center.y, rect.yMin, "
         "rect.yMax));\n Debug.Log($\"closest {closest}\");\n return (center - closest).sqrMagnitude < "
         "radius * radius;\n}"},
        {point_circle,
         "'use strict';\nfunction inside(p, c) { return Math.hypot(p.x - c.x, p.y - c.y) < c.r + "
         "Number.EPSILON; }\nmodule.exports = inside;"},
        {circle_circle,
         "interface Circle { x: number; y: number; r: number }\nexport function hit(a: Circle, b: Circle): "
         "boolean {\n const dx: number = a.x - b.x;\n const dy: number = a.y - b.y;\n return dx * dx + dy * "
         "dy < (a.r + b.r) ** 2;\n}"},
        {circle_circle,
         "[MethodImpl(MethodImplOptions.AggressiveInlining)]\npublic static bool Overlaps(in Circle a, in "
         "Circle b)\n{\n var r = a.Radius + b.Radius;\n return (a.Center - b.Center).LengthSquared() < r * "
         "r;\n}"},
        {rect_rect,
         "#include <stdbool.h>\ntypedef struct { int x, y, w, h; } Rect;\nint overlap(const Rect *a, const "
         "Rect *b) {\n if (!a || !b) return 0;\n return a->x < b->x + b->w && b->x < a->x + a->w && a->y < "
         "b->y + b->h && b->y < a->y + a->h;\n}",
         Numbers::i32},
        {rect_rect,
         "@Override\npublic boolean intersects(Rectangle other) {\n if (other == null) return false;\n "
         "return getX() < other.getX() + other.getWidth() && other.getX() < getX() + getWidth() && getY() < "
         "other.getY() + other.getHeight() && other.getY() < getY() + getHeight();\n}",
         Numbers::i32},
        {rect_rect,
         "def hit(a, b):\n if a is None or b is None:\n  return False\n return a.x < b.x + b.w and b.x < a.x "
         "+ a.w and a.y < b.y + b.h and b.y < a.y + a.h"},
    };
    for (const Snippet& each : all) check_faults(each, false);
}

TEST_CASE("functions may have types, patterns, defaults and helpers") {
    const std::vector<Snippet> all{
        {rect_rect,
         "export const overlaps = (a: Rect, b: Rect): boolean =>\n a.x < b.x + b.width && a.x + a.width > "
         "b.x && a.y < b.y + b.height && a.y + a.height > b.y;"},
        {point_circle,
         "function inside(p: { x: number; y: number }, c: { x: number; y: number; r: number }): boolean {\n "
         "return Math.hypot(p.x - c.x, p.y - c.y) <= c.r;\n}"},
        {point_rect,
         "const inside = ({x, y}, rect) => x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + "
         "rect.h;"},
        {circle_circle,
         "def hit(a, b, eps=1e-9):\n return math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r + eps"},
        {point_circle, "inside = lambda p, c: (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= c.r ** 2"},
        {point_rect,
         "@staticmethod\ndef inside(self, point, rect):\n x, y = point\n return rect.left <= x < rect.right "
         "and rect.top <= y < rect.bottom"},
        {circle_circle,
         "func overlaps(a: Ball, b: Ball) -> bool:\n var d := a.position.distance_to(b.position)\n return d "
         "< a.radius + b.radius"},
        {circle_circle,
         "const sq = n => n * n;\nconst hit = (a, b) => sq(a.x - b.x) + sq(a.y - b.y) < sq(a.r + b.r);"},
        {circle_circle,
         "const EPS = 1e-9;\nfunction le(u, v) { return u <= v + EPS; }\nfunction hit(a, b) { return "
         "le(Math.hypot(a.x - b.x, a.y - b.y), a.r + b.r); }"},
        {circle_rect,
         "def nearest(c, r):\n return max(r.left, min(c.x, r.right)), max(r.top, min(c.y, r.bottom))\n\ndef "
         "hit(c, r):\n x, y = nearest(c, r)\n return (c.x - x) ** 2 + (c.y - y) ** 2 < c.r ** 2"},
        {rect_rect,
         "def hit(x1, y1, x2, y2, x3, y3, x4, y4):\n return x1 < x4 and x3 < x2 and y1 < y4 and y3 < y2"},
        {circle_circle, "dist(x1, y1, x2, y2) < d1/2 + d2/2"},
        {point_circle, "def f(x, y, cx, cy, r=5, eps=0):\n return hypot(x - cx, y - cy) < r + eps"},
    };
    for (const Snippet& each : all) check_faults(each, false);
}

TEST_CASE("objects, vectors and unsigned numbers are read as their languages read them") {
    const std::vector<Snippet> all{
        {rect_rect,
         "function hit(a, b) {\n const { x: ax, y: ay, width: aw, height: ah } = a;\n const { x: bx, y: by, "
         "width: bw, height: bh } = b;\n return ax < bx + bw && bx < ax + aw && ay < by + bh && by < ay + "
         "ah;\n}"},
        {circle_circle,
         "function hit(a, b) { const x = a.x - b.x, y = a.y - b.y; const d = { y, x }; return Math.hypot(a.x "
         "- d.x - b.x, a.y - d.y - b.y) + Math.hypot(x, y) < a.r + b.r; }"},
        {circle_circle,
         "function hit(a, b)\n local d = {x = a.x - b.x, y = a.y - b.y}\n return math.sqrt(d.x * d.x + d.y * "
         "d.y) < a.r + b.r\nend"},
        {rect_rect,
         "def hit(a, b):\n return a['x'] < b['x'] + b['w'] and b['x'] < a['x'] + a['w'] and a[\"y\"] < "
         "b[\"y\"] + b[\"h\"] and b[\"y\"] < a[\"y\"] + a[\"h\"]"},
        {rect_rect,
         "def hit(a, b):\n return not any([a.right <= b.left, a.left >= b.right, a.bottom <= b.top, a.top >= "
         "b.bottom])"},
        {circle_circle, "np.linalg.norm(a.pos - b.pos) < a.radius + b.radius"},
        {circle_rect,
         "bool hit(Circle c, Rect r) { Vector2 n = (Vector2){ Clamp(c.x, r.x, r.x + r.w), Clamp(c.y, r.y, "
         "r.y + r.h) }; return Vector2Distance(n, c.center) < c.r; }"},
        {circle_circle,
         "def hit(a, b):\n return pygame.math.Vector2(a.center).distance_to(b.center) < a.radius + b.radius"},
        {point_circle,
         "def f(p, c):\n d = (p.position - c.position) * (1 + 1)\n return hypot(d.x, ((p.position - "
         "c.position) * (1 + 1)).y) < 2 * c.r"},
        {point_circle,
         "bool In(Vector2 p, Circle c) => (p - c.center).magnitude <= c.radius + Mathf.Epsilon;"},
        {circle_circle,
         "Math.hypot(this.ball.x - this.enemy.x, this.ball.y - this.enemy.y) < this.ball.r + this.enemy.r"},
        {circle_circle,
         "return Vector3.Distance(transform.position, other.transform.position) < radius + other.radius;"},
        {circle_circle, "Phaser.Math.Distance.Between(a.x, a.y, b.x, b.y) < a.radius + b.radius"},
        {point_rect,
         "bool inside(int px, int py, int x, int y, int w, int h) { return (unsigned)(px - x) < (unsigned)w "
         "&& (unsigned)(py - y) < (unsigned)h; }",
         Numbers::i32},
        {point_rect,
         "bool inside(Point p, Rect r) { unsigned dx = p.x - r.x; unsigned dy = p.y - r.y; return dx < r.w "
         "&& dy < r.h; }",
         Numbers::i32},
        {circle_circle,
         "bool hit(Circle a, Circle b) { long long dx = (long long)a.x - b.x, dy = (int64_t)a.y - b.y, r = "
         "a.r + b.r; return dx*dx + dy*dy < r*r; }",
         Numbers::i32},
        {circle_circle,
         "#define SQR(v) ((v) * (v))\n#define EPS 1e-6\nbool hit(Circle a, Circle b) { return SQR(a.x - b.x) "
         "+ SQR(a.y - b.y) < SQR(a.r + b.r) + EPS; }"},
    };
    for (const Snippet& each : all) check_faults(each, false);
}

TEST_CASE("a slip in the language's own rules is a fault") {
    const std::vector<Snippet> all{
        {rect_rect,
         "bool hit(Rect a, Rect b) { bool hit = true; if (a.x > b.x + b.w || b.x > a.x + a.w || a.y > b.y + "
         "b.h || b.y > a.y + a.h) { bool hit = false; } return hit; }"},
        {rect_rect,
         "bool hit(Rect a, Rect b) { if (a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < "
         "a.bottom); { return true; } return false; }"},
        {rect_rect,
         "function hit(a, b) {\n return\n a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < "
         "a.bottom;\n}"},
        {point_rect, "r.x < p.x < r.x + r.w && r.y < p.y < r.y + r.h"},
        {circle_circle,
         "bool f(Circle a, Circle b) { return (1/2) * hypot(a.x - b.x, a.y - b.y) < (a.r + b.r) / 2; }"},
        {circle_circle,
         "#define SQ(v) v * v\nbool hit(Circle a, Circle b) { return SQ(a.x - b.x) + SQ(a.y - b.y) < SQ(a.r "
         "+ b.r); }"},
        {circle_circle, "hypot(a.x - b.x, a.y - b.y) < a.r + b.r + 0.001"},
    };
    for (const Snippet& each : all) check_faults(each, true);
}

TEST_CASE("a model's settings may be in quotes") {
    const Model model = read_model({"mine", "name: \"My engine\"\nnumbers: 'i32'\n[rect-rect]\na.x < b.x\n"});
    CHECK(model.name == "My engine");
    CHECK(model.rules[0].program.source.numbers == Numbers::i32);
}
