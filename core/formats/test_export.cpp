#include "formats/test_export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "geometry/shape_tools.hpp"
#include "markup/json.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

std::string shape_literal(Shape shape, TestFramework framework) {
    const bool is_cpp = framework == TestFramework::doctest;
    const bool is_python = framework == TestFramework::pytest;
    const auto number = [&](double value) {
        const std::string text = full_text(value);
        return text.find_first_of(".e") == std::string::npos && (is_cpp || is_python) ? text + ".0" : text;
    };
    const auto grouped = [&](const std::vector<std::string>& parts) {
        return fmt::format("{}{}{}", is_cpp ? '{' : '[', fmt::join(parts, ", "), is_cpp ? '}' : ']');
    };
    std::vector<std::string> arguments;
    const auto add = [&](std::string_view key, const std::string& value) {
        arguments.push_back(is_cpp ? value : fmt::format("{}{}{}", key, is_python ? "=" : ": ", value));
    };

    std::vector<std::string> points;
    for (const Vec2 point : points_of(shape)) points.push_back(grouped({number(point.x), number(point.y)}));
    if (is_cpp && (std::holds_alternative<Segment>(shape) || std::holds_alternative<Capsule>(shape))) {
        arguments = points;
    } else if (!points.empty()) {
        add("points", grouped(points));
    }
    for (const Field& field : fields_of(shape)) {
        if (!field.in_points) add(field.key, number(*field.value));
    }

    std::string type(type_name(shape));
    if (!is_cpp && !is_python) return fmt::format("{{ type: \"{}\", {} }}", type, fmt::join(arguments, ", "));
    type[0] = static_cast<char>(type[0] - 'a' + 'A');
    if (std::holds_alternative<RotatedRect>(shape)) type = "RotatedRect";
    return is_python ? fmt::format("{}({})", type, fmt::join(arguments, ", ")) : type + grouped(arguments);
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
            : fmt::format("The distance is {}{}.", found.depth_is_bound ? "no less than " : "",
                          full_text(found.distance));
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
