#include <fmt/core.h>

#include <utility>

#include "cli/commands.hpp"
#include "formats/scene_file.hpp"
#include "formats/shape_json.hpp"
#include "geometry/measure.hpp"
#include "numeric/number_text.hpp"
#include "scene/text.hpp"
#include "world/all_pairs.hpp"

namespace graze {
namespace {

void print_json(const Scene& scene, const std::vector<Shape>& shapes) {
    bool any = false;
    fmt::print("{{\"pairs\":[");
    for_each_meeting_pair(shapes, [&](const Pair& pair) {
        fmt::print("{}\n{{\"a\":{},\"b\":{},{}}}", std::exchange(any, true) ? "," : "",
                   json_string(scene.label(pair.a)), json_string(scene.label(pair.b)),
                   contact_members(contact(shapes[pair.a], shapes[pair.b])));
    });
    fmt::print("{}]}}\n", any ? "\n" : "");
}

void print_table(const Scene& scene, const std::vector<Shape>& shapes) {
    constexpr std::size_t widest_column = 32;
    std::size_t width = 1;
    for (const ShapeId id : scene.ids()) width = std::max(width, character_count(printable(scene.label(id))));
    width = std::min(width, widest_column);

    const auto print_row = [width](std::string_view a, std::string_view b, std::string_view verdict,
                                   std::string_view distance, std::string_view rest) {
        fmt::print("{:<{}}  {:<{}}  {:<11}  {:>12}  {}\n", a, width, b, width, verdict, distance, rest);
    };
    bool any = false;
    for_each_meeting_pair(shapes, [&](const Pair& pair) {
        if (!std::exchange(any, true)) print_row("A", "B", "Verdict", "Distance", "Normal");
        const Contact found = contact(shapes[pair.a], shapes[pair.b]);
        const bool hairline = is_hairline(shapes[pair.a], shapes[pair.b], found);
        print_row(printable(scene.label(pair.a)), printable(scene.label(pair.b)), name(found.verdict),
                  short_text(found.distance), short_text(found.normal, 4) + (hairline ? "  hairline" : ""));
    });
    if (!any) fmt::print("No pairs meet among {}.\n", counted(shapes.size(), "shape"));
}

}  // namespace

void print_pairs(const PairsOptions& options) {
    // A scene fresh from its file has the ids 0, 1, 2…, so they serve as indices.
    const Scene scene = load_scene(options.file);
    std::vector<Shape> shapes;
    shapes.reserve(scene.size());
    scene.for_each([&](ShapeId, const Item& item) { shapes.push_back(item.shape); });

    if (!options.count) return options.json ? print_json(scene, shapes) : print_table(scene, shapes);
    std::size_t count = 0;
    for_each_meeting_pair(shapes, [&](const Pair&) { ++count; });
    fmt::print("{}\n", count);
}

}  // namespace graze
