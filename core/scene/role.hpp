#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// What a shape is to its game. A one-way shape blocks only a move down onto its top.
enum class Role : std::uint8_t { solid, one_way, ladder, hazard, pickup, spawn, trigger };

inline constexpr std::array all_roles{Role::solid,  Role::one_way, Role::ladder, Role::hazard,
                                      Role::pickup, Role::spawn,   Role::trigger};

[[nodiscard]] inline bool blocks(Role role) { return role <= Role::one_way; }
/// "solid", "one-way" and so on.
[[nodiscard]] const char* name(Role role);
[[nodiscard]] std::optional<Role> role_named(std::string_view text);
/// All the names, for messages.
[[nodiscard]] std::string role_list();

/// The shapes that one choice of role covers.
struct RoleScope {
    /// A narrower kind comes first, and wins.
    enum class Kind : std::uint8_t { shape, tile, object_class, value, layer };

    Kind kind = Kind::layer;
    /// Like "maps/cave.tmx#12", "terrain#7", "Crate", "Collisions: walls" or "Ground".
    std::string name;

    friend bool operator==(const RoleScope&, const RoleScope&) = default;
    friend bool operator<(const RoleScope& a, const RoleScope& b) {
        return a.kind != b.kind ? a.kind < b.kind : a.name < b.name;
    }
};

inline constexpr std::array all_scope_kinds{RoleScope::Kind::shape, RoleScope::Kind::tile,
                                            RoleScope::Kind::object_class, RoleScope::Kind::value,
                                            RoleScope::Kind::layer};
/// "shape", "tile", "class", "value" or "layer".
[[nodiscard]] const char* name(RoleScope::Kind kind);

/// A user's correction of Graze's guess.
struct RoleOverride {
    RoleScope scope;
    /// Empty for art: a tile then gets no box, and any other shape is a trigger.
    std::optional<Role> role;

    friend bool operator==(const RoleOverride&, const RoleOverride&) = default;
};

/// A custom property in Tiled, or an entity's field in LDtk.
struct Property {
    std::string name;
    std::string value;

    friend bool operator==(const Property&, const Property&) = default;
};

/// What a level's files say of a shape, and the role that Graze guesses from it. Like shapes share one.
struct LevelFacts {
    Role role = Role::trigger;
    /// To follow "because".
    std::string why;
    /// A prop or a moving platform, which shows nothing of where the terrain is.
    bool is_prop = false;

    /// For a tile that has no shapes.
    enum class Box : std::uint8_t { on_request, always, never };
    Box box = Box::on_request;

    /// The names of the scopes that it is in, by their kinds; empty for those that it is not in. The first
    /// lacks the shape's own name if it ends in '#'.
    std::array<std::string, all_scope_kinds.size()> scopes;
    /// Its own first, then those that it inherits.
    std::vector<std::shared_ptr<const std::vector<Property>>> properties;
    /// How far from its stored place the level's editor draws it.
    double rounding = 0;
    /// The engine's collision layers that it is on, a bit each. Solids that share none make no surface
    /// together.
    std::uint32_t physics_layers = ~std::uint32_t{0};
    /// The engine has it switched off.
    bool is_disabled = false;

    [[nodiscard]] const std::string& scope(RoleScope::Kind kind) const {
        return scopes.at(static_cast<std::size_t>(kind));
    }
};

/// A mistake that only a level's own format can have.
struct FormatSlip {
    /// Text that lives as long as the program.
    std::string_view rule;
    std::string message;
    /// Where in the file it is, in words that stay the same from run to run.
    std::string key;
    /// The `Origin::index` of the object that shows it, if one does.
    std::optional<std::uint32_t> object;
    double x = 0;
    double y = 0;
    bool is_note = false;
};

/// What lint needs to know of the level that a scene was read from.
struct LevelNotes {
    /// The levels of a project share their ignored findings, so the keys tell them apart by this.
    std::string name;
    /// Why shapes may be missing, each in a sentence.
    std::vector<std::string> unread;
    /// Layers that are not solid but might be, the likeliest first.
    std::vector<std::string> likely_layers;
    std::vector<FormatSlip> slips;
};

}  // namespace graze
