#include "code/binding/binding.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "base/diagnostic.hpp"
#include "markup/json.hpp"
#include "os/file_io.hpp"

using namespace graze;

namespace {

Binding proposed(const char* language, const std::string& text, const BindingRequest& request = {}) {
    return propose_bindings(pasted_code(text, language), request)[0];
}

std::string table_of(const Binding& binding) {
    std::string table;
    for (const BindingRow& row : binding.rows) table += row.name + "=" + row.value + " ";
    return table;
}

bool any_has(const std::vector<std::string>& sentences, const std::string& words) {
    return std::ranges::any_of(sentences,
                               [&](const std::string& one) { return one.find(words) != std::string::npos; });
}

const std::string loose_boxes =
    "def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n"
    "    return x1 < x2 + w2 and x2 < x1 + w1 and y1 < y2 + h2 and y2 < y1 + h1\n";

}  // namespace

TEST_CASE("the function, the pair and the language of each sample are worked out from its code") {
    const std::string folder = GRAZE_TEST_DATA "/code/overlap/";
    const std::string text = read_file(folder + "expected.json");
    const Source source{"expected.json", text};
    for (const auto& sample : parse_json(source).children) {
        const std::string file = sample.member("file", source)->text;
        CAPTURE(file);
        const UserCode code = load_code(folder + file);
        const Binding binding = propose_bindings(code, {})[0];
        CHECK(binding.function.name.ends_with(sample.member("function", source)->text));
        CHECK(name(binding.pair) == sample.member("pair", source)->text);
        CHECK(binding.unbound.empty());
        CHECK(pasted_code(code.text).language == code.language);
    }
}

TEST_CASE("an offset or a speed does not make a circle into a capsule") {
    const UserCode code = load_code(GRAZE_TEST_DATA "/code/habits/planet.gd");
    CHECK(name(propose_bindings(code, {})[0].pair) == "circle-circle");
}

TEST_CASE("a circle whose size is a vector is not taken for a rect") {
    const UserCode code = load_code(GRAZE_TEST_DATA "/code/habits/sized_circle.py");
    CHECK(name(propose_bindings(code, {})[0].pair) == "circle-rect");
}

TEST_CASE("a line's optional width does not make it a capsule") {
    CHECK(name(proposed("python",
                        "def cuts(x1, y1, x2, y2, cx, cy, r, line_width=1):\n"
                        "    return gap(x1, y1, x2, y2, cx, cy) < r + (line_width - 1) / 2\n")
                   .pair) == "segment-circle");
}

TEST_CASE("overloads that were not audited are named") {
    const Binding binding = proposed("cpp",
                                     "bool hit(float x, float y, float cx, float cy, float r) {"
                                     " return hypot(x - cx, y - cy) < r; }\n"
                                     "bool hit(int id) { return id > 0; }\n",
                                     {.function = "hit"});
    CHECK(any_has(binding.assumes, "Not audited: hit:2"));
}

TEST_CASE("loose numbers go to the shape that their names share, in any order") {
    CHECK(table_of(proposed("c",
                            "int f(float x1, float x2, float y1, float y2, float r1, float r2) {"
                            "  return hypot(x1 - x2, y1 - y2) < r1 + r2; }")) ==
          "x1=a.x x2=b.x y1=a.y y2=b.y r1=a.r r2=b.r result=true ");
}

TEST_CASE("the pair may be asked for in either order") {
    const Binding binding = proposed("js",
                                     "function f(box, p) { return p.x > box.left && p.x < box.right &&"
                                     " p.y > box.top && p.y < box.bottom; }",
                                     {.pair = OperandPair{Operand::point, Operand::rect}});
    CHECK(
        table_of(binding) ==
        "box.bottom=b.max_y box.left=b.min_x box.right=b.max_x box.top=b.min_y p.x=a.x p.y=a.y result=true ");
}

TEST_CASE("an open convention gives alternatives, and a name that settles it gives none") {
    const auto open = propose_bindings(pasted_code(loose_boxes, "python"), {});
    REQUIRE(open.size() == 4);
    CHECK(open[1].rows[0].value == "a.cx");
    CHECK(open[1].rows[4].value == "b.cx");
    CHECK(any_has(open[1].assumes, "centre"));
    CHECK(open[1].plan == open[0].plan);
    const std::string engines =
        "bool f(SDL_Rect a, SDL_Rect b) { return a.x < b.x + b.w && a.y < b.y + a.h; }";
    CHECK(propose_bindings(pasted_code(engines, "c"), {}).size() == 1);
}

TEST_CASE("a shape whose position nothing takes is not run") {
    const Binding binding =
        proposed("python", "def f(x, y, r, r2):\n    return x * x + y * y < (r + r2) ** 2\n",
                 {.pair = OperandPair{Operand::circle, Operand::circle}});
    CHECK(any_has(binding.unbound, "Nothing takes the x, y"));
}

TEST_CASE("two positions in one shape are named, and not merged") {
    const Binding binding = proposed(
        "js",
        "function f(a, b) { return Math.hypot(a.pos.x - b.x, a.pos.y - b.y) < a.r && a.home.x < a.home.y; }",
        {.pair = OperandPair{Operand::circle, Operand::point}});
    CHECK(any_has(binding.assumes, "Graze cannot tell what feeds"));
    CHECK(table_of(binding).find("a.x ") == table_of(binding).rfind("a.x "));
}

TEST_CASE("a global that stands in by mistake for an argument is not fed") {
    const Binding binding = proposed(
        "lua", "function f(x1, y1, r1, x2, y2, r2) return (px - x1)^2 + (py - y1)^2 < (r1 + r2)^2 end",
        {.pair = OperandPair{Operand::circle, Operand::circle}});
    CHECK(any_has(binding.unbound, "ignores its argument x2"));
}

TEST_CASE("code with a size as a constant is run only on shapes of the size that the user gives") {
    const std::string text = "def f(x, y, px, py):\n    return (x - px) ** 2 + (y - py) ** 2 < 25\n";
    const auto with_radius = [&](const char* radius) {
        return proposed(
            "python", text,
            {.pair = OperandPair{Operand::circle, Operand::point}, .binds = {{"fixed.a.radius", radius}}});
    };
    CHECK(fit_of(with_radius("5"), Circle{1, 2, 5}, Point{0, 0}) == Fit::exact);
    CHECK(fit_of(with_radius("5"), Circle{1, 2, 4}, Point{0, 0}) == Fit::impossible);
    CHECK(any_has(with_radius("0").unbound, "above 0"));
    CHECK_THROWS_AS(with_radius("b.x"), Failure);
}

TEST_CASE("an unknown input is listed, and an edit binds it") {
    const std::string text =
        "def f(x1, y1, r1, x2, y2, r2, wobble):\n"
        "    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2 + wobble) ** 2\n";
    CHECK(any_has(proposed("python", text).doubts, "wobble"));
    CHECK(any_has(proposed("python", text).conventions, "wobble is 0"));
    const Binding edited = proposed("python", text, {.binds = {{"wobble", "0"}, {"r2", "B.Diameter"}}});
    CHECK(edited.unbound.empty());
    CHECK(edited.rows[5].edited);
    CHECK_THROWS_WITH_AS(proposed("python", text, {.binds = {{"wobbel", "0"}}}), doctest::Contains("wobble"),
                         Failure);
    CHECK_THROWS_AS(proposed("python", text, {.binds = {{"wobble", "__import__('os')"}}}), Failure);
}

TEST_CASE("cases that the code's types cannot hold are told from those that they round") {
    const Binding whole = proposed("c",
                                   "int f(unsigned x, unsigned y, float cx, float cy, float r) {"
                                   "  return hypot(x - cx, y - cy) < r; }");
    CHECK(whole.numbers == NumberType::whole);
    CHECK(fit_of(whole, Point{1, 2}, Circle{0.5, 0, 1}) == Fit::exact);
    CHECK(fit_of(whole, Point{1, 2}, Circle{0.1, 0, 1}) == Fit::rounded);
    CHECK(fit_of(whole, Point{1.5, 2}, Circle{0, 0, 1}) == Fit::impossible);
    CHECK(fit_of(whole, Point{-1, 2}, Circle{0, 0, 1}) == Fit::impossible);
}

TEST_CASE("code that has no function, or nests too deeply, is refused with the cause") {
    CHECK_THROWS_WITH_AS(proposed("lua", "x = 1"), doctest::Contains("no function"), Failure);
    CHECK_THROWS_WITH_AS(proposed("python", loose_boxes, {.function = "miss"}),
                         doctest::Contains("It has hit"), Failure);
    CHECK_THROWS_WITH_AS(proposed("js", "f(" + std::string(5000, '[') + std::string(5000, ']') + ")"),
                         doctest::Contains("nests"), Failure);
}
