#include <fmt/core.h>

#include <functional>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "explain/derivation.hpp"
#include "levels/godot/answers.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

ShapeId find_shape(const Scene& scene, const std::string& file, const std::string& wanted) {
    const auto matching = [&](const std::function<bool(ShapeId)>& matches) {
        std::vector<ShapeId> ids = scene.ids();
        std::erase_if(ids, std::not_fn(matches));
        return ids;
    };
    const std::string loose = folded(trimmed(wanted));
    std::vector<ShapeId> ids = matching([&](ShapeId id) { return scene.label(id) == wanted; });
    if (ids.empty()) ids = matching([&](ShapeId id) { return fmt::format("#{}", id + 1) == loose; });
    if (ids.empty()) ids = matching([&](ShapeId id) { return folded(trimmed(scene.label(id))) == loose; });
    // A Godot shape is also known by its node's path, which its narrowest scope ends in.
    if (ids.empty() && !parse_number(wanted)) {
        ids = matching([&](ShapeId id) {
            return !wanted.empty() && scene.at(id).facts &&
                   scene.at(id).facts->scopes[0].ends_with('#' + wanted);
        });
    }
    if (ids.size() == 1) return ids.front();

    constexpr std::size_t most_listed = 8;
    const bool ambiguous = !ids.empty();
    if (!ambiguous) ids = scene.ids();
    std::string choices = ids.empty() ? "no shapes" : "";
    for (std::size_t index = 0; index < std::min(ids.size(), most_listed); ++index) {
        if (index > 0) choices += ", ";
        choices += ambiguous ? fmt::format("'#{}'", ids[index] + 1) : in_quotes(scene.label(ids[index]));
    }
    if (ids.size() > most_listed) choices += ", …";
    throw Failure({file, 0, 0,
                   ambiguous ? fmt::format("{} shapes are named {}; choose one by number: {}", ids.size(),
                                           in_quotes(wanted), choices)
                             : fmt::format("no shape is named {}; it has {}", in_quotes(wanted), choices)});
}

void print_explanation(const ExplainOptions& options) {
    const Opened opened = open_input(options.file);
    const Scene& scene = opened.scene;
    const ShapeId a = find_shape(scene, options.file.path, options.a);
    const ShapeId b = find_shape(scene, options.file.path, options.b);
    for (const ShapeId id : {a, b}) {
        const std::string why = why_unanswered(scene.at(id).shape);
        if (!why.empty())
            throw Failure({options.file.path, 0, 0, fmt::format("{} {}", in_quotes(scene.label(id)), why)});
    }
    fmt::print("{}", derivation_text(explain(scene.at(a).shape, scene.at(b).shape), scene.heading(a),
                                     scene.heading(b), options.markup, options.with_exact));
    const auto answer = opened.level ? godot::collision_answer(*opened.level, scene, a, b) : std::nullopt;
    if (!answer || options.markup != Markup::text) return;
    fmt::print("\n{}.\n", answer->headline);
    for (const godot::CollisionAnswer::Check& check : answer->checks)
        fmt::print("  {}  {}\n", check.passes ? "yes" : "no ", check.text);
}

}  // namespace graze
