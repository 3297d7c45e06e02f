#include "markup/markup_file.hpp"
#include "support/support.hpp"

using namespace graze;

TEST_CASE("a project's levels are parsed when they are asked for, with their places") {
    const std::string text =
        R"({"levels": [{"layerInstances": [{"a": [[1], {"b": null}]}], "w": 8},
                       {"layerInstances": [ {"x": 12.5e1 /* c */, "intGridCsv": [1,0], "y": -3}, 7]}]})";
    const MarkupFile file("p.ldtk", text);
    const auto spelling = [&](const MarkupRef& part) {
        return text.substr(part.raw->begin, part.raw->end - part.raw->begin);
    };
    const std::vector<MarkupRef> levels = MarkupRef{&file, &file.root}["levels"].items();
    REQUIRE(levels.size() == 2);
    CHECK(levels[1].raw->children[0].children.empty());
    CHECK(spelling(levels[0]["w"]) == "8");
    for (int round = 0; round < 2; ++round) {
        const std::vector<MarkupRef> layers = levels[1]["layerInstances"].items();
        REQUIRE(layers.size() == 2);
        CHECK(spelling(layers[0]["x"]) == "12.5e1");
        CHECK(spelling(layers[0]["y"]) == "-3");
        CHECK(spelling(layers[1]) == "7");
        CHECK(layers[0]["intGridCsv"].raw->text == "1,0,");
        CHECK(spelling(levels[0]["layerInstances"]) == R"([{"a": [[1], {"b": null}]}])");
        file.forget_levels();
    }
    CHECK(
        has(failure_of([] { MarkupFile("p.ldtk", R"({"levels": [{"layerInstances": [1,]}]})"); }), "comma"));
}
