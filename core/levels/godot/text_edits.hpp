#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "levels/godot/collider.hpp"
#include "markup/patch.hpp"

namespace graze::godot {

/// Writes values as one file's version of Godot does. It keeps floats, so no more digits are written.
class Spelling {
public:
    explicit Spelling(const MarkupFile& file);

    [[nodiscard]] bool is_old() const { return is_old_; }
    [[nodiscard]] const std::string& line_end() const { return line_end_; }
    /// Within a vector or an array.
    [[nodiscard]] static std::string number(double value);
    /// On its own, where a point marks it as a float.
    [[nodiscard]] static std::string scalar(double value);
    [[nodiscard]] static std::string string(std::string_view text);
    [[nodiscard]] std::string call(std::string_view name, const std::string& arguments) const;
    [[nodiscard]] std::string vector(Vec2 value) const;
    [[nodiscard]] std::string points(const std::vector<Vec2>& all) const;
    [[nodiscard]] std::string list(const std::string& elements) const;
    /// The class of a form's resource.
    [[nodiscard]] std::string class_of(const Form& form) const;
    /// All of a form's, in the order that Godot writes them.
    [[nodiscard]] std::vector<WrittenMember> properties_of(const Form& form) const;

private:
    bool is_old_;
    std::string line_end_;
};

/// Changes to Godot's text files that leave every other byte as it is.
class TextEdits {
public:
    explicit TextEdits(std::map<const MarkupFile*, Patch>& patches) : patches_(patches) {}

    Patch& patch(const MarkupFile& file) { return patches_.try_emplace(&file, file).first->second; }
    const Spelling& spelling(const MarkupFile& file) {
        return spellings_.try_emplace(&file, file).first->second;
    }

    /// Numbers that stay the same keep their spelling.
    void replace(const MarkupRef& value, const std::string& text);
    /// Adds a line if the section lacks the property.
    void set(const MarkupRef& section, const std::string& key, const std::string& text);
    /// After the line that `offset` is on.
    void add_line(const MarkupFile& file, std::size_t offset, const std::string& line);
    void remove_property(const MarkupRef& value);
    void remove_section(const MarkupRef& section);
    /// Writes what differs from `old` into the resource, or the node, that holds it.
    void set_form(const MarkupRef& section, const Form& old, const Form& form);

    /// Adds a resource just before `user`, and gives a reference to it.
    [[nodiscard]] std::string add_shape(const MarkupRef& user, const Form& form);
    /// After `section`.
    void add_section(const MarkupRef& section, const std::string& heading,
                     const std::vector<WrittenMember>& properties);

private:
    [[nodiscard]] std::string new_id(const MarkupFile& file, const std::string& type);

    std::map<const MarkupFile*, Patch>& patches_;
    std::map<const MarkupFile*, Spelling> spellings_;
    /// Of each file's resources, and the last number that was tried for a new one.
    std::map<const MarkupFile*, std::pair<std::set<std::string>, std::int64_t>> ids_;
};

}  // namespace graze::godot
