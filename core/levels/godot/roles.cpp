#include "levels/godot/roles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "scene/role_words.hpp"

namespace graze::godot {
namespace {

/// Something that a node is called, and how to say so.
struct Calling {
    std::string name;
    std::string_view how;

    [[nodiscard]] std::string text() const { return fmt::format("{} {}", how, in_quotes(name)); }
    [[nodiscard]] bool has_word(std::initializer_list<std::string_view> wanted) const {
        return std::ranges::any_of(words_in_name(name),
                                   [&](const std::string& word) { return is_any_of(word, wanted); });
    }
};

class RoleFinder {
public:
    RoleFinder(const Level& level, std::string prefix)
        : level_(level), scene_(*level.godot), prefix_(std::move(prefix)) {
        find_player();
    }

    [[nodiscard]] RoleGuesses::Facts of_object(std::uint32_t index, bool as_enabled = false) const {
        const Collider& collider = scene_.colliders[index];
        const Body& body = collider.body;
        LevelFacts facts{Role::trigger,
                         "it is not a direct child of a body or an area, so Godot does not use it"};
        std::vector<Property> properties{{"Node", scene_.tree.path_of(collider.node)}};
        if (body.kind != BodyKind::none) {
            facts = of_body(body, collider.is_one_way, callings_of(body.node, collider.node));
            facts.scopes[static_cast<std::size_t>(RoleScope::Kind::object_class)] = class_of(body.node);
            describe(body, properties);
        }
        facts.is_disabled = collider.is_disabled && !as_enabled;
        if (facts.is_disabled) {
            facts.role = Role::trigger;
            facts.why = "it is disabled";
        }
        facts.scopes[0] = prefix_ + level_.objects[index].id;
        facts.properties = {std::make_shared<const std::vector<Property>>(std::move(properties))};
        return std::make_shared<const LevelFacts>(std::move(facts));
    }

    [[nodiscard]] RoleGuesses::Facts of_tile(std::uint32_t tile, std::uint32_t layer,
                                             std::uint32_t part) const {
        const TileData& data = scene_.tiles.at(tile);
        const TileLayer& cells = scene_.tile_layers.at(layer);
        const TilePart shape = part < data.parts.size() ? data.parts[part] : TilePart();
        LevelFacts facts{Role::solid, "its layer has Boxes on"};
        if (part != RoleGuesses::whole_tile && shape.physics < cells.bodies.size()) {
            const Body& body = cells.bodies[shape.physics];
            facts = of_body(body, shape.is_one_way, {{cells.name, "named"}});
            std::vector<Property> properties;
            describe(body, properties);
            facts.properties = {std::make_shared<const std::vector<Property>>(std::move(properties))};
        }
        facts.scopes = {prefix_, data.name, "", "", level_.layers[layer].name};
        return std::make_shared<const LevelFacts>(std::move(facts));
    }

private:
    void describe(const Body& body, std::vector<Property>& properties) const {
        const auto bare = [&](std::uint32_t bits) {
            const std::string text = layers_text(bits, scene_.layer_names);
            return bits == 0 ? "none" : text.substr(text.find(' ') + 1);
        };
        properties.push_back({"Collision layer", bare(body.layer)});
        properties.push_back({"Collision mask", bare(body.mask)});
    }

    /// The file of the scene that a body is an instance of, if it is one.
    [[nodiscard]] std::string class_of(NodeId id) const {
        const Node& node = scene_.tree[id];
        if (!node.is_instance) return {};
        return std::filesystem::path(
                   node.sections[node.sections.size() - (node.cell || node.sections.size() < 2 ? 1 : 2)]
                       .file->path)
            .filename()
            .string();
    }

    /// The surest first. A part of an instance is also called what the instance is.
    [[nodiscard]] std::vector<Calling> callings_of(NodeId id, NodeId shape = no_node) const {
        const auto stem = [](const std::string& path) { return std::filesystem::path(path).stem().string(); };
        std::vector<Calling> all;
        const auto add = [&](std::string name, std::string_view how, std::string_view type) {
            // "Area2D" and "CharacterBody2D" are only what Godot calls a new node.
            if (!name.empty() && !name.starts_with(type)) all.push_back({std::move(name), how});
        };
        if (shape != no_node) add(scene_.tree[shape].name, "with a shape named", scene_.tree[shape].type);
        for (NodeId each = id; each != no_node; each = scene_.tree[each].parent) {
            const Node& node = scene_.tree[each];
            const bool is_own = each == id;
            if (!is_own && (each == 0 ? scene_.stage().body(0).kind == BodyKind::none
                                      : node.type.starts_with("TileMap")))
                break;
            add(node.name, is_own ? "named" : "within", node.type);
            for (const MarkupRef& section : node.sections) {
                if (node.is_instance && section.file != &level_.files.front())
                    add(stem(section.file->path), "from the scene", node.type);
                for (const MarkupRef& group : attribute(section, "groups").items())
                    add(text_of(group), "in the group", node.type);
            }
            add(stem(scene_.resources.path_of(scene_.stage().of(each).find("script"))), "with the script",
                node.type);
            if (!is_own || shape == no_node) break;
        }
        return all;
    }

    void find_player() {
        int best = 0;
        for (const Collider& each : scene_.colliders) {
            const Body& body = each.body;
            if (!body.moves() || body.node == player_.node) continue;
            const auto is_camera = [&](NodeId id) { return scene_.tree[id].type == "Camera2D"; };
            const auto says_player = [](const Calling& calling) {
                const std::vector<std::string> words = words_in_name(calling.name);
                return !words.empty() &&
                       is_any_of(words.back(), {"player", "hero", "jugador", "jogador", "joueur", "spieler"});
            };
            const auto [known, is_new] = player_scores_.try_emplace(body.node);
            if (is_new)
                known->second = (std::ranges::any_of(callings_of(body.node), says_player) ? 2 : 0) +
                                (std::ranges::any_of(scene_.tree[body.node].children, is_camera) ? 1 : 0);
            if (known->second <= best) continue;
            best = known->second;
            player_ = body;
        }
        const auto stops = [&](const Body& body) {
            return body.kind == BodyKind::fixed && masks_match(scene_.version, player_, body);
        };
        // If it meets nothing at all, a script must be setting its mask.
        trusts_mask_ = best > 0 && (std::ranges::any_of(scene_.colliders, stops, &Collider::body) ||
                                    std::ranges::any_of(scene_.tile_layers, [&](const auto& layer) {
                                        return std::ranges::any_of(layer.second.bodies, stops);
                                    }));
    }

    [[nodiscard]] bool is_player(NodeId id) const {
        const auto score = player_scores_.find(id);
        return id == player_.node || (score != player_scores_.end() && score->second >= 2);
    }

    /// The first calling whose sense is one of these.
    static std::optional<std::pair<Sense, std::string>> called(const std::vector<Calling>& callings,
                                                               Sense first, Sense last) {
        for (const Calling& calling : callings) {
            const std::optional<Sense> sense = sense_of(calling.name);
            if (sense && *sense >= first && *sense <= last) return std::pair(*sense, calling.text());
        }
        return std::nullopt;
    }

    [[nodiscard]] LevelFacts of_area(const Body& body, const std::vector<Calling>& callings,
                                     const std::string& what) const {
        for (NodeId id = body.node; id != no_node; id = scene_.tree[id].parent) {
            if (is_player(id)) return {Role::trigger, what + " of the player's own"};
        }
        for (const Calling& calling : callings) {
            const std::string plain = folded(calling.name);
            // A hurtbox takes blows, whatever its name sounds like, and a detector only looks.
            if (plain.find("hurtbox") != plain.npos ||
                (calling.has_word({"hurt"}) && calling.has_word({"box"})) ||
                calling.has_word(
                    {"detector", "detection", "detect", "sensor", "vision", "sight", "stomp", "range"}))
                return {Role::trigger, what + " " + calling.text()};
            const std::optional<Sense> sense = sense_of(calling.name);
            if (sense >= Sense::ladder && sense <= Sense::pickup)
                return {role_for(*sense), what + " " + calling.text()};
            if (calling.has_word({"exit", "goal", "checkpoint", "portal", "door"})) break;
        }
        return {Role::trigger, what + ", which detects but does not block"};
    }

    [[nodiscard]] LevelFacts of_body(const Body& body, bool is_one_way,
                                     const std::vector<Calling>& callings) const {
        const std::string& type = scene_.tree[body.node].type;
        const std::string what =
            fmt::format("it belongs to {} {}", type.starts_with('A') ? "an" : "a", printable(type));
        LevelFacts facts{is_one_way ? Role::one_way : Role::solid,
                         is_one_way ? what + ", and is set to one-way collision" : what};
        const bool is_unmet = scene_.version > 3 ? body.layer == 0 : (body.layer | body.mask) == 0;
        const auto danger =
            called(callings, Sense::ladder, body.kind == BodyKind::rigid ? Sense::pickup : Sense::hazard);
        if (body.kind == BodyKind::area) {
            facts = of_area(body, callings, what);
        } else if (is_player(body.node)) {
            facts = {Role::spawn, what + " that seems to be the player"};
        } else if (danger && (danger->first != Sense::ladder ||
                              (trusts_mask_ && !masks_match(scene_.version, player_, body)))) {
            facts = {role_for(danger->first), what + " " + danger->second};
        } else if (body.moves() && !is_one_way && !called(callings, Sense::wall, Sense::material) &&
                   (body.kind == BodyKind::character || called(callings, Sense::spawn, Sense::spawn))) {
            facts = player_.node == no_node
                        ? LevelFacts{Role::spawn, what + ", an actor that starts here"}
                        : LevelFacts{Role::trigger, what + ", an actor that does not stay here"};
        } else if (is_unmet) {
            facts = {Role::trigger, what + " that is on no collision layer"};
        } else if (trusts_mask_ && !masks_match(scene_.version, player_, body)) {
            facts = {Role::trigger, fmt::format("it is on {}, which the mask of {} lacks",
                                                layers_text(body.layer, scene_.layer_names),
                                                in_quotes(scene_.label(player_.node)))};
        }
        // Files keep six digits, so a shape that was snapped into place may be this far off.
        facts.rounding = 0.005;
        facts.is_prop = body.moves() || type == "AnimatableBody2D";
        // All that stops the player is one surface. A prop is soon somewhere else.
        facts.physics_layers = facts.is_prop                     ? 0
                               : trusts_mask_ || body.layer == 0 ? ~std::uint32_t{0}
                                                                 : body.layer;
        return facts;
    }

    const Level& level_;
    const GodotLevel& scene_;
    std::string prefix_;
    Body player_;
    std::map<NodeId, int> player_scores_;
    bool trusts_mask_ = false;
};

}  // namespace

bool masks_match(int version, const Body& seeker, const Body& target) {
    return (seeker.mask & target.layer) != 0 || (version == 3 && (target.mask & seeker.layer) != 0);
}

RoleGuesses engine_roles(const Level& level, const std::string& name_in_project) {
    const auto finder = std::make_shared<const RoleFinder>(level, name_in_project + '#');
    RoleGuesses guesses;
    for (std::uint32_t index = 0; index < level.objects.size(); ++index)
        guesses.objects.push_back(finder->of_object(index));
    guesses.values.resize(level.layers.size());
    for (const Level::Placement& each : level.placements) {
        if (each.is_art_only) continue;
        const auto [whole, is_new] =
            guesses.tiles.try_emplace({each.tile, each.layer, Level::none, RoleGuesses::whole_tile});
        if (!is_new) continue;
        whole->second = finder->of_tile(each.tile, each.layer, RoleGuesses::whole_tile);
        for (std::uint32_t part = 0; part < level.tiles[each.tile].shapes.size(); ++part)
            guesses.tiles[{each.tile, each.layer, Level::none, part}] =
                finder->of_tile(each.tile, each.layer, part);
    }
    guesses.of_new_tile = [finder](std::uint32_t tile, std::uint32_t layer, std::uint32_t part) {
        return finder->of_tile(tile, layer, part);
    };
    return guesses;
}

RoleGuesses::Facts facts_when_enabled(const Level& level, std::uint32_t object) {
    const RoleGuesses::Facts& saved = level.objects[object].item.facts;
    if (!saved || !saved->is_disabled) return saved;
    const std::string& scope = saved->scopes[0];
    return RoleFinder(level, scope.substr(0, scope.size() - level.objects[object].id.size()))
        .of_object(object, true);
}

Body body_of(const Level& level, const Item& item) {
    const GodotLevel& scene = *level.godot;
    const Origin& origin = item.origin;
    if (origin.kind == Origin::Kind::object || origin.kind == Origin::Kind::copy)
        return scene.colliders[origin.index].body;
    if (origin.kind != Origin::Kind::tile_shape) return {};
    const Level::Placement& placement = level.placements[origin.index];
    const std::vector<TilePart>& parts = scene.tiles.at(placement.tile).parts;
    const std::vector<Body>& bodies = scene.tile_layers.at(placement.layer).bodies;
    const std::uint32_t physics = origin.part < parts.size() ? parts[origin.part].physics : 0;
    return physics < bodies.size() ? bodies[physics] : Body();
}

}  // namespace graze::godot
