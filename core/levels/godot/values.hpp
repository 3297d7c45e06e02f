#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "geometry/transform.hpp"
#include "markup/markup_file.hpp"

// Values in Godot's text files. Keys match exactly: a script's `Scale` is not the node's `scale`.
// Reading a value of the wrong type throws a Failure with its place.
namespace graze::godot {

[[nodiscard]] std::vector<MarkupRef> sections_of(const MarkupFile& file);
/// 3 or 4. Throws Failure for a file of any other version.
[[nodiscard]] int engine_version(const MarkupFile& file);

/// A section's property or a dictionary's entry, even one that is null. None if it is not there.
[[nodiscard]] MarkupRef entry(const MarkupRef& holder, std::string_view key);
[[nodiscard]] MarkupRef attribute(const MarkupRef& section, std::string_view key);
/// Of a string, a number or a NodePath; empty for anything else.
[[nodiscard]] std::string text_of(const MarkupRef& value);
[[nodiscard]] bool is_null(const MarkupRef& value);
/// A number, or those of a vector, a rect, a colour or a packed array of them.
[[nodiscard]] std::vector<double> numbers_of(const MarkupRef& value);
/// From "layer_3/name", with the start "layer_", this gives 3 and leaves "name" in `key`.
[[nodiscard]] std::optional<std::int64_t> take_index(std::string_view& key, std::string_view start = {});

/// What an animation makes of one property.
struct PosedValue {
    /// The key that holds, if one sets all of the property.
    MarkupRef key;
    /// Blended numbers, or single axes. They go before `key`, but for those that are NaN.
    std::vector<double> numbers;
};
/// By the node or the resource's section, and the property.
using Pose = std::map<std::pair<const void*, std::string>, PosedValue>;

/// The properties of a node or a resource: those of its pose, and then of its sections from last to first.
class Properties {
public:
    Properties(std::vector<MarkupRef> sections, const Pose* pose = nullptr, const void* owner = nullptr)
        : sections_(std::move(sections)), pose_(pose), owner_(owner) {}
    explicit Properties(const MarkupRef& section, const Pose* pose = nullptr)
        : Properties({section}, pose, section.raw) {}

    /// None if it is absent or null.
    [[nodiscard]] MarkupRef find(std::string_view key) const;
    /// The section that sets it; none if none does.
    [[nodiscard]] MarkupRef home(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key) || is_posed(key); }
    [[nodiscard]] bool is_posed(std::string_view key) const { return posed(key) != nullptr; }

    /// As many as `fallback` has or, if that is empty, any count.
    [[nodiscard]] std::vector<double> numbers(std::string_view key, std::vector<double> fallback = {}) const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// Rounded down, and within what 32 bits hold, signed or not.
    [[nodiscard]] std::int64_t whole(std::string_view key, std::int64_t fallback = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    [[nodiscard]] std::string text(std::string_view key) const { return text_of(find(key)); }
    [[nodiscard]] Vec2 vector(std::string_view key, Vec2 fallback = {}) const;
    [[nodiscard]] std::vector<Vec2> points(std::string_view key) const;
    [[nodiscard]] Bounds rect(std::string_view key) const;
    [[nodiscard]] Transform matrix(std::string_view key, const Transform& fallback = {}) const;

private:
    [[nodiscard]] const PosedValue* posed(std::string_view key) const;

    std::vector<MarkupRef> sections_;
    const Pose* pose_;
    const void* owner_;
};

}  // namespace graze::godot
