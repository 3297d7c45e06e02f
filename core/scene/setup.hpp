#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "graze/shapes.hpp"
#include "scene/player.hpp"
#include "scene/role.hpp"

namespace graze {

/// What has been chosen for the shapes whose `layer` is `name`.
struct Layer {
    std::string name;
    /// 0xRRGGBB
    std::optional<std::uint32_t> colour;
    /// Solid or trigger; if empty, each shape is judged by itself.
    std::optional<bool> solid;
    /// In a level: tiles without collision shapes get their box as one.
    bool boxes = false;
    /// Unknown keys from the file, as in Extras::members.
    std::vector<std::string> other_members;

    friend bool operator==(const Layer&, const Layer&) = default;
};

struct LintOptions {
    double min_gap = 1;
    /// The name of a shape, or a size such as "12x16". Empty for no checks of passages and walls.
    std::string actor;
    /// In scene units a second; 0 for no check of walls.
    double speed = 0;
    double frame_rate = 60;

    friend bool operator==(const LintOptions&, const LintOptions&) = default;
};

/// A hitbox deals a blow, a hurtbox takes one, and a pushbox is the body that stands on floors.
enum class BoxKind : std::uint8_t { hit, hurt, push, other };

/// A user's corrections of how an animated file is read.
struct FrameChoices {
    /// By the boxes' names.
    std::map<std::string, BoxKind> kinds;
    /// By the names of a sprite's layers: whether boxes are painted on it, or art.
    std::map<std::string, bool> box_layers;
    /// A slice is there only on frames that have a key, and does not hold until the next.
    bool keys_only = false;

    friend bool operator==(const FrameChoices&, const FrameChoices&) = default;
};

/// The choices that go with a scene. Those of a level are kept in a file beside it.
struct Setup {
    /// Only those with something chosen, sorted.
    std::vector<Layer> layers;
    /// Pairs of layers that do not collide; each in order, and sorted.
    std::vector<std::pair<std::string, std::string>> apart;

    /// The path of a picture behind the scene, where its top left is, and the size of its pixels.
    std::string image;
    Vec2 image_at;
    double image_scale = 1;

    LintOptions lint;
    /// The keys of findings, sorted.
    std::vector<std::string> ignored;
    std::vector<std::string> other_members;
    /// Sorted by scope. Those of a level are its project's, and have a file of their own.
    std::vector<RoleOverride> roles;
    /// That of a level is its project's too.
    std::optional<PlayerPhysics> player;
    /// Where the player starts: a shape's name, or "X,Y". Empty for the spawn.
    std::string start;
    FrameChoices frames;

    [[nodiscard]] const RoleOverride* override_of(const RoleScope& scope) const;
    [[nodiscard]] Layer layer(const std::string& name) const;
    void set_layer(Layer layer);
    [[nodiscard]] bool collide(const std::string& a, const std::string& b) const;
    void set_collide(const std::string& a, const std::string& b, bool on);
    [[nodiscard]] bool ignores(const std::string& key) const;
    void set_ignored(const std::string& key, bool on);

    friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace graze
