#include "formats/plain_shape.hpp"

#include <fmt/core.h>

#include "casts/both_ways.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

const std::string first_shape = R"({"type": "point", "x": 1, "y": 2})";

}  // namespace

TEST_CASE("a plain shape is read whole, in any order and spacing") {
    const std::string text = R"({"h":4,"role":"one-way", "name" : "é", "x":-1.5e1,"y":0.1,
        "w":30, "type":"rect", "layer":"L", "move":[1, -2], "solid":false, "hidden":true, "locked":true})";
    Item item;
    CHECK(read_plain_shape(text + ", {", RoleKey::strict, item) == text.size());
    CHECK(item == Item{Rect{-15, 0.1, 30, 4}, "é", "L", true, true, {}, {1, -2}, false, Role::one_way});
}

TEST_CASE("the short way changes nothing about how a scene is read or refused") {
    std::vector<std::string> shapes;
    for (const char* number : {"0",
                               "-0",
                               "-0.0",
                               "01",
                               "1.",
                               ".5",
                               "1e",
                               "1e+2",
                               "1E-400",
                               "1e19",
                               "1e999",
                               "-",
                               "+1",
                               "-3",
                               "0x10",
                               "1.5.2",
                               "9007199254740993",
                               "123456789012345678901",
                               "null",
                               "\"1\"",
                               "inf"}) {
        shapes.push_back(fmt::format(R"({{"type": "point", "x": {}, "y": 0}})", number));
        shapes.push_back(fmt::format(R"({{"type": "circle", "x": 0, "y": 0, "r": {}}})", number));
    }
    for (const char* member :
         {R"("x": 1)", R"("r": 1)", R"("X": 1)", R"("angle": 30)", R"("name": "a\"b")", "\"name\": \"a\tb\"",
          R"("role": "hazard")", R"("role": "boss")", R"("hidden": tru)", R"("hidden": truer)",
          R"("solid": null)", R"("move": [1])", R"("move": [1, 2, 3])", R"("own": {"a": 1})",
          "/* why */ \"layer\": \"a\"", ""})
        shapes.push_back(fmt::format(R"({{"type": "rect", "x": 0, "y": 0, "w": 1, "h": 1, {}}})", member));
    shapes.push_back(R"({"type": "point", "x": 0, "y": 0, "name": ")" + std::string(1025, 'n') + "\"}");
    shapes.emplace_back(R"({"type": "rect", "x": 0, "y": 0, "w": 1})");
    for (const std::string& shape : shapes) {
        CAPTURE(shape);
        for (const int version : {1, 2})
            CHECK(reads_alike_both_ways(version, {first_shape, first_shape, shape, first_shape}));
    }
}

TEST_CASE("comments, numbers and places are kept after many plain shapes") {
    std::string start = "{\"graze\": 1, \"shapes\": [\n";
    for (int index = 0; index < 600; ++index)
        start += fmt::format("{{\"type\": \"point\", \"x\": {}, \"y\": 0}},\n", index);
    const Scene scene = read_scene(
        {"s", start + first_shape + ", // beside\n// above\n" + first_shape + ",\n" + first_shape + "]}"});
    REQUIRE(scene.size() == 603);
    CHECK(scene.at(512).shape == Shape(Point{512, 0}));
    CHECK(scene.at(600).extras->comments == std::vector<std::string>{"beside"});
    CHECK(scene.at(601).extras->comments == std::vector<std::string>{"above"});
    CHECK(has(failure_of([&] {
                  (void)read_scene({"s", start + R"({"type": "point", "x": 1}]})"});
              }),
              "s:602:1: shape 601"));
    CHECK(has(failure_of([&] { (void)read_scene({"s", start + "  ]}"}); }), "s:602:3: JSON allows no comma"));
}
