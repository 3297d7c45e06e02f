#include "formula/audit.hpp"

#include <fstream>

#include "formats/case_log.hpp"
#include "formats/model_file.hpp"
#include "formats/scene_file.hpp"
#include "formats/test_export.hpp"
#include "formula/trace.hpp"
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
    for (const Finding& each : findings)
        text.append(each.kind == Finding::Kind::fault ? name(each.fault) : name(each.kind)).append(" ");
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

TEST_CASE("the audit finds cnGameJS's three faults, as small as they come, and clears the repairs") {
    const AuditReport report = quick_audit(find_model("cngamejs"));
    REQUIRE(kinds(report.faults) == "phantom missed missed ");
    CHECK(report.faults[0].pair == point_rect);
    CHECK(report.faults[1].pair == rect_rect);
    CHECK(report.faults[2].pair == circle_circle);
    // Point (1,0) and rect (0,1,2,1); the unit square twice; the unit circle twice.
    CHECK(whole_sum(report.faults[0].example) == 5);
    CHECK(whole_sum(report.faults[1].example) == 4);
    CHECK(whole_sum(report.faults[2].example) == 2);
    CHECK(quick_audit(find_model("cngamejs-repaired")).summary().starts_with("no fault in "));
}

TEST_CASE("rounding, zero sizes, overflow and epsilons are caveats and not faults") {
    const AuditReport floats = audit_of(rect_rect, strict_rects, Numbers::f32);
    CHECK(floats.faults.empty());
    CHECK(has(kinds(floats.caveats), "rounding"));
    CHECK(floats.conventions.at(0).touching == "miss");

    const AuditReport halves = audit_of(
        rect_rect, "abs(a.centerX - b.centerX) < (a.w + b.w) / 2 && abs(a.cy - b.cy) < (a.h + b.h) / 2",
        Numbers::i32);
    CHECK(halves.faults.empty());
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
    CHECK(position(negative.faults[0].example.a) == Vec2{-1, 0});

    const AuditReport lopsided = audit_of(rect_rect, "abs(a.x - b.x) < 100 && " + strict);
    REQUIRE(kinds(lopsided.faults) == "missed ");
    CHECK(whole_sum(lopsided.faults[0].example) < 220);

    const AuditReport fractional =
        audit_of(point_rect, "b.x <= floor(a.x) && floor(a.x) < b.right && b.y <= a.y && a.y <= b.bottom");
    CHECK(kinds(fractional.faults) == "phantom missed ");
    for (const Finding& finding : fractional.faults)
        CHECK(collides(finding.example.a, finding.example.b) == (finding.fault == Fault::missed));
}

TEST_CASE("a cancelled audit stops") {
    AuditProgress progress;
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
        std::ofstream(folder / "log", std::ios::app) << text;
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
