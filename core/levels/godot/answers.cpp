#include "levels/godot/answers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "graze/contact.hpp"
#include "levels/godot/roles.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"

namespace graze::godot {
namespace {

struct Party {
    const Item& item;
    Body body;
    /// Its body's, in quotes.
    std::string name;

    /// Whether its mask has any effect on the other.
    [[nodiscard]] bool seeks(const Party& other) const {
        return body.kind == BodyKind::area || (body.moves() && other.body.kind != BodyKind::area);
    }
};

class Inquiry {
public:
    Inquiry(const Level& level, const Item& a, const Item& b)
        : scene_(*level.godot), a_(party_of(level, a)), b_(party_of(level, b)) {}

    CollisionAnswer answer() {
        for (const Party* each : {&a_, &b_}) check_shape(*each);
        const bool have_bodies = a_.body.kind != BodyKind::none && b_.body.kind != BodyKind::none;
        if (have_bodies && a_.body.node == b_.body.node) {
            fail("they are one body",
                 fmt::format("Both are shapes of {}, and a body never collides with itself.", a_.name));
        } else if (have_bodies && !a_.seeks(b_) && !b_.seeks(a_)) {
            fail("neither moves",
                 "Both are static, and Godot never tests two static bodies against each other.");
        } else if (have_bodies) {
            check_masks();
        }
        check_distance();
        result_.collides = result_.headline.empty();
        const bool has_area = a_.body.kind == BodyKind::area || b_.body.kind == BodyKind::area;
        result_.headline = !result_.collides ? "No collision: " + result_.headline
                           : has_area        ? "Godot detects this overlap"
                                             : "They collide in Godot";
        std::ranges::stable_sort(result_.checks, {}, &CollisionAnswer::Check::passes);
        return std::move(result_);
    }

private:
    [[nodiscard]] Party party_of(const Level& level, const Item& item) const {
        const Body body = body_of(level, item);
        return {item, body, in_quotes(body.kind == BodyKind::none ? item.name : scene_.label(body.node))};
    }

    void fail(std::string_view cause, std::string text) {
        if (result_.headline.empty()) result_.headline = cause;
        result_.checks.push_back({false, std::move(text)});
    }
    void pass(std::string text) { result_.checks.push_back({true, std::move(text)}); }
    [[nodiscard]] std::string layers(std::uint32_t bits) const {
        return layers_text(bits, scene_.layer_names);
    }

    void check_shape(const Party& each) {
        if (each.body.kind == BodyKind::none)
            fail("not a child of a body",
                 each.name + " is not a direct child of a body or an area, so Godot does not use it.");
        if (each.item.facts && each.item.facts->is_disabled)
            fail("a shape is disabled",
                 in_quotes(each.item.name) + " is disabled. A script or an animation may switch it on.");
    }

    /// Why `seeker` misses `target`: a few words and a sentence. Both are empty if it does not.
    [[nodiscard]] std::pair<std::string, std::string> obstacle(const Party& seeker,
                                                               const Party& target) const {
        if (!masks_match(scene_.version, seeker.body, target.body)) {
            if (target.body.layer == 0)
                return {"one is on no layer",
                        fmt::format("{} is on no collision layer, so the mask of {} cannot find it.",
                                    target.name, seeker.name)};
            return {
                "the mask lacks the layer",
                fmt::format("{} is on {}, but the mask of {} has {}.", target.name, layers(target.body.layer),
                            seeker.name, (seeker.body.mask == 0 ? "" : "only ") + layers(seeker.body.mask))};
        }
        if (!seeker.body.is_monitoring)
            return {"monitoring is off", seeker.name + " has monitoring off, so it detects nothing."};
        if (!target.body.is_monitorable)
            return {"monitorable is off", target.name + " has monitorable off, so no area detects it."};
        return {};
    }

    void check_masks() {
        std::vector<std::pair<std::string, std::string>> misses;
        bool meets = false;
        for (const Party* seeker : {&a_, &b_}) {
            const Party& target = seeker == &a_ ? b_ : a_;
            if (!seeker->seeks(target)) continue;
            if (auto miss = obstacle(*seeker, target); !miss.first.empty()) {
                misses.push_back(std::move(miss));
                continue;
            }
            meets = true;
            const std::uint32_t shared = seeker->body.mask & target.body.layer;
            pass(fmt::format(
                "{} {} {}: {}.", seeker->name,
                seeker->body.kind == BodyKind::area ? "can detect" : "is stopped by", target.name,
                shared != 0 ? "its mask has " + layers(shared) : "in Godot 3 the other's mask is enough"));
        }
        for (const auto& [cause, text] : misses) meets ? pass("One way only: " + text) : fail(cause, text);
        for (const Party* each : {&a_, &b_}) {
            const Party& other = each == &a_ ? b_ : a_;
            if (each->item.facts && each->item.facts->role == Role::one_way && other.body.moves())
                pass(in_quotes(each->item.name) + " is one-way, so it stops only what comes down onto it.");
        }
    }

    /// Concave shapes and segments are lines, which Godot does not test against each other.
    [[nodiscard]] static bool is_hollow(const Party& each) {
        return each.item.origin.kind == Origin::Kind::object &&
               std::holds_alternative<Polyline>(each.item.shape);
    }

    void check_distance() {
        if (self_crossing(a_.item.shape) || self_crossing(b_.item.shape))
            return fail("a polygon crosses itself", "Godot cannot use a polygon that crosses itself.");
        if (is_hollow(a_) && is_hollow(b_))
            fail("both are hollow",
                 "Both are built of segments, and Godot never tests two such shapes against each other.");
        const Contact found = contact(a_.item.shape, b_.item.shape);
        if (found.verdict != Verdict::separate)
            return pass(found.verdict == Verdict::touching ? "The shapes touch." : "The shapes overlap.");
        fail(
            "they are just apart",
            fmt::format("The shapes are {} apart.{}", short_text(found.distance, 4),
                        is_hollow(a_) || is_hollow(b_) ? " One is hollow, so only its outline counts." : ""));
    }

    const GodotLevel& scene_;
    Party a_;
    Party b_;
    CollisionAnswer result_;
};

}  // namespace

std::optional<CollisionAnswer> collision_answer(const Level& level, const Scene& scene, ShapeId a,
                                                ShapeId b) {
    const auto is_read = [&](ShapeId id) {
        const Origin::Kind kind = scene.at(id).origin.kind;
        return kind == Origin::Kind::object || kind == Origin::Kind::copy || kind == Origin::Kind::tile_shape;
    };
    if (!level.godot || !is_read(a) || !is_read(b)) return std::nullopt;
    return Inquiry(level, scene.at(a), scene.at(b)).answer();
}

std::vector<std::pair<std::string, std::string>> listed_facts(const Level& level, const Item& item) {
    const GodotLevel& scene = *level.godot;
    std::vector<std::pair<std::string, std::string>> facts;
    const auto pair_text = [](double x, double y) {
        return fmt::format("{}, {}", full_text(x + 0.0), full_text(y + 0.0));
    };
    if (item.origin.is_tile()) {
        const Level::Placement& placement = level.placements[item.origin.index];
        facts.emplace_back("cell", fmt::format("[{}, {}]", placement.column, placement.row));
    } else if (item.origin.kind == Origin::Kind::object) {
        const Collider& collider = scene.colliders[item.origin.index];
        facts.emplace_back("kind", json_string(name(collider.form.kind)));
        if (item.facts->is_disabled) facts.emplace_back("disabled", "true");
        if (const NodeId tile = scene.tree[collider.node].scene_tile; tile != no_node) {
            const Cell cell = scene.tree[tile].cell.value_or(Cell());
            facts.emplace_back("scene_tile", fmt::format("[{}, {}]", cell.column, cell.row));
        }
        const Transform whole = collider.global();
        const Vec2 along = whole.of_vector({-collider.form.size.y, collider.form.size.x});
        if (collider.form.kind == Form::Kind::boundary && length(along) > 0) {
            const Vec2 start = whole(collider.form.size * collider.form.distance);
            const Vec2 normal =
                Vec2{along.y, -along.x} * ((cross(whole.x_axis, whole.y_axis) < 0 ? -1 : 1) / length(along));
            facts.emplace_back("normal", '[' + pair_text(normal.x, normal.y) + ']');
            facts.emplace_back("bounds", fmt::format("[{0}, {0}]", pair_text(start.x, start.y)));
        }
    }
    const Body body = body_of(level, item);
    if (body.kind == BodyKind::none) return facts;
    facts.emplace_back("body", json_string(scene.tree[body.node].type));
    for (const bool is_mask : {false, true}) {
        const std::uint32_t bits = is_mask ? body.mask : body.layer;
        std::vector<std::string> names = layers_in(bits, scene.layer_names);
        for (std::string& each : names) each = json_string(each);
        facts.emplace_back(is_mask ? "collision_mask" : "collision_layer", std::to_string(bits));
        facts.emplace_back(is_mask ? "mask_names" : "layer_names",
                           fmt::format("[{}]", fmt::join(names, ", ")));
    }
    return facts;
}

}  // namespace graze::godot
