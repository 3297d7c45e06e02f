#pragma once

#include "markup/json.hpp"
#include "scene/scene.hpp"

// One shape as a JSON object: the SHAPE of scene files, cases and the clipboard.
namespace graze {

/// In bytes, for a name or a layer.
inline constexpr std::size_t max_name_bytes = 1024;

/// How a shape's "role" is read.
enum class RoleKey {
    users_own,  ///< In a scene of version 1.
    if_known,   ///< Where there is no version: it is the user's own unless it names a role.
    strict,
};

/// Throws Failure. Messages call a shape without a name `unnamed`.
[[nodiscard]] Item read_item(const MarkupNode& json, const Source& source, std::string_view unnamed,
                             RoleKey role_key = RoleKey::if_known);

/// Why `value` is not an `[x, y]` within the limits, to follow its name. Empty if it is one.
[[nodiscard]] std::string pair_problem(const MarkupNode& value);
[[nodiscard]] std::string pair_json(Vec2 value, std::string_view comma = ", ");

/// On one line, without its comments.
[[nodiscard]] std::string item_json(const Item& item);

/// `"verdict":…,"distance":…,"normal":[x,y]`, as members for a larger object.
[[nodiscard]] std::string contact_members(const Contact& found);

/// The members of `object` that are not among `used`, for Extras::members.
[[nodiscard]] std::vector<std::string> other_members(const MarkupNode& object,
                                                     const std::vector<const MarkupNode*>& used);

/// One of those members, to be written in a file whose version reads `keys`. A user's own key from an older
/// version that is among them gets "own_" before it, so that it is kept and not mistaken for Graze's.
[[nodiscard]] std::string kept_member(const std::string& member,
                                      std::initializer_list<std::string_view> keys);

}  // namespace graze
