#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "formats/scene_file.hpp"
#include "formats/shape_json.hpp"

namespace graze {

/// What reading `text` as a scene comes to: each shape to the bit, with its comments, or else the message.
inline std::string outcome_of_reading(const std::string& text) {
    try {
        const Scene scene = read_scene({"scene", text});
        std::string outcome = scene_json(scene);
        scene.for_each([&](ShapeId, const Item& item) {
            const Bounds box = bounds(item.shape);
            for (const double number : {box.min.x, box.min.y, item.move.x})
                outcome += std::signbit(number) ? '-' : '+';
        });
        return outcome;
    } catch (const Failure& failure) {
        return failure.diagnostic.text();
    }
}

/// Whether a scene of `shapes` reads the same by the short way as without it. A space before a comma keeps
/// the next shape from the short way, and the other text has that space after the comma, so places agree.
inline bool reads_alike_both_ways(int version, const std::vector<std::string>& shapes) {
    const auto scene_with = [&](const char* comma) {
        std::string text = "{\"graze\": " + std::to_string(version) + ", \"shapes\": [\n";
        for (const std::string& shape : shapes) text.append(shape).append(comma);
        return text + R"({"type": "point", "x": 0, "y": 0}]})";
    };
    const std::string quick = outcome_of_reading(scene_with(", \n"));
    const std::string slow = outcome_of_reading(scene_with(" ,\n"));
    // A fault in the JSON itself may be found at that very comma, so only its line must agree.
    const auto line_of = [](const std::string& message) { return message.substr(0, message.find(':', 6)); };
    return quick == slow || (quick.starts_with("scene:") && quick.find("shape ") == std::string::npos &&
                             line_of(quick) == line_of(slow));
}

}  // namespace graze
