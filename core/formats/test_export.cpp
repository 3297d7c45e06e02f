#include "formats/test_export.hpp"

#include <fmt/core.h>

#include "formats/json.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "scene/text.hpp"

namespace graze {
namespace {

std::string shape_literal(Shape shape, TestFramework framework) {
    std::string fields;
    for (const Field& field : fields_of(shape)) {
        std::string number = full_text(*field.value);
        if (number.find_first_of(".e") == std::string::npos && framework != TestFramework::javascript)
            number += ".0";
        if (!fields.empty()) fields += ", ";
        if (framework != TestFramework::doctest)
            fields.append(field.key).append(framework == TestFramework::pytest ? "=" : ": ");
        fields += number;
    }
    std::string type(type_name(shape));
    if (framework == TestFramework::javascript) return fmt::format("{{ type: \"{}\", {} }}", type, fields);
    type[0] = static_cast<char>(type[0] - 'a' + 'A');
    return framework == TestFramework::pytest ? fmt::format("{}({})", type, fields)
                                              : fmt::format("{}{{{}}}", type, fields);
}

/// Letters and digits of `title`, joined by underscores.
std::string identifier(std::string_view title) {
    std::string name;
    for (const char c : folded(title)) {
        const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        if (kept || !name.ends_with('_')) name += kept ? c : '_';
    }
    return name;
}

}  // namespace

std::string pair_as_test(const Scene& scene, ShapeId a, ShapeId b, TestFramework framework) {
    const Contact found = contact(scene.at(a).shape, scene.at(b).shape);
    const bool collide = found.verdict == Verdict::overlapping;
    // Names appear only in a string literal or as an identifier, never in a comment that they could end.
    const std::string title =
        printable(fmt::format("{} and {} are {}", scene.label(a), scene.label(b), name(found.verdict)));
    const std::string remark =
        found.verdict == Verdict::touching
            ? "They touch exactly. Turn the check round if your game counts that as a hit."
            : fmt::format("The distance is {}.", full_text(found.distance));
    const std::string first = shape_literal(scene.at(a).shape, framework);
    const std::string second = shape_literal(scene.at(b).shape, framework);
    switch (framework) {
        case TestFramework::doctest:
            return fmt::format(
                "TEST_CASE({}) {{\n    // {}\n    const auto a = {};\n    const auto b = {};\n    "
                "{}(collides(a, b));\n}}\n",
                json_string(title), remark, first, second, collide ? "CHECK" : "CHECK_FALSE");
        case TestFramework::pytest:
            return fmt::format("def {}():\n    # {}\n    a = {}\n    b = {}\n    assert {}collides(a, b)\n",
                               identifier("test " + title), remark, first, second, collide ? "" : "not ");
        case TestFramework::javascript: break;
    }
    return fmt::format(
        "test({}, () => {{\n  // {}\n  const a = {};\n  const b = {};\n  assert.strictEqual(collides(a, b), "
        "{});\n}});\n",
        json_string(title), remark, first, second, collide);
}

}  // namespace graze
