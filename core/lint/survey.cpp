#include <fmt/format.h>

#include <array>
#include <charconv>

#include "base/text.hpp"
#include "geometry/prepared_shape.hpp"
#include "lint/rules.hpp"

namespace graze {

double Survey::reach_for(const LintOptions& options, const std::optional<Shape>& actor) {
    return 4 * options.min_gap +
           (actor ? 2 * length(bounds(*actor).max - bounds(*actor).min) + options.speed / options.frame_rate
                  : 0);
}

bool Survey::meets_solid(const Shape& shape, Verdict least, ShapeId except, ShapeId or_except) const {
    const PreparedShape own(shape);
    return !set.tree().visit(bounds(shape), [&](ShapeId id, const Bounds&) {
        return id == except || id == or_except || !is_solid(id) || is_one_way(id) ||
               unchecked_verdict(own, set.prepared(id)) < least;
    });
}

bool Survey::interact(const Item& a, const Item& b) const {
    return scene.setup().collide(a.layer, b.layer) &&
           (!a.facts || !b.facts || (a.facts->physics_layers & b.facts->physics_layers) != 0);
}

std::string Survey::name(ShapeId id) const { return in_quotes(scene.label(id)); }

LintFinding Survey::finding(std::string_view rule, std::vector<ShapeId> shapes, Vec2 place,
                            std::string message) const {
    // A key names no id, as ids change with the file. Tiles go by what they are, and the rest by name and
    // place.
    const bool are_tiles =
        std::ranges::all_of(shapes, [this](ShapeId id) { return scene.at(id).origin.is_tile(); });
    // Users save keys, so their spelling must never change.
    const auto text_of = [](Vec2 v) {
        std::array<char, 48> text{};
        char* const comma =
            std::to_chars(text.data(), &text[20], v.x + 0.0, std::chars_format::general, 10).ptr;
        *comma = ',';
        return std::string(
            text.data(),
            std::to_chars(comma + 1, &text.back(), v.y + 0.0, std::chars_format::general, 10).ptr);
    };
    const Vec2 start = bounds(scene.at(shapes.front()).shape).min;
    std::string key(rule);
    for (const ShapeId id : shapes) {
        const Item& item = scene.at(id);
        const Vec2 corner = bounds(item.shape).min;
        if (!item.origin.is_tile()) {
            key.append(" | ").append(item.name).append(" at ").append(text_of(corner));
        } else if (are_tiles) {
            const Vec2 offset = (corner - start) * 1024;
            key += fmt::format(" | tile {:08x}/{} at {}", item.origin.tile_key, item.origin.part,
                               text_of(Vec2{std::round(offset.x), std::round(offset.y)} * (1.0 / 1024)));
        } else {
            key += " | tiles of " + item.layer;
        }
    }
    if (!are_tiles && !level_name.empty()) key += fmt::format(" | in {}", level_name);
    return {rule, std::move(shapes), place, std::move(message), std::move(key)};
}

bool Survey::is_editable(ShapeId id) const {
    const Item& item = scene.at(id);
    return !item.locked && item.origin.kind <= Origin::Kind::tile_shape &&
           !(item.facts && item.facts->rounding > 0.01);
}

const Rect* Survey::editable_rect(ShapeId id) const {
    const Item& item = scene.at(id);
    return !is_editable(id) || item.origin.is_tile() ? nullptr : std::get_if<Rect>(&item.shape);
}

}  // namespace graze
