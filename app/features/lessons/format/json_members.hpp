#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {

/// A JSON object being written. What is empty or false is left out.
class JsonMembers {
public:
    void add_json(std::string_view key, const std::string& json) {
        members_.push_back(json_string(key) + ": " + json);
    }
    void add(std::string_view key, const std::string& text) {
        if (!text.empty()) add_json(key, json_string(text));
    }
    void add(std::string_view key, std::optional<double> number) {
        if (number) add_json(key, full_text(*number));
    }
    void add(std::string_view key, std::optional<Vec2> pair) {
        if (pair) add_json(key, pair_json(*pair));
    }
    void add(std::string_view key, std::vector<std::string> texts) {
        for (std::string& text : texts) text = json_string(text);
        if (!texts.empty()) add_json(key, fmt::format("[{}]", fmt::join(texts, ", ")));
    }
    void add(std::string_view key, const JsonMembers& object) {
        if (!object.members_.empty()) add_json(key, object.in_line());
    }
    void add_flag(std::string_view key, bool is_on) {
        if (is_on) add_json(key, "true");
    }
    /// An element a line. `depth` is the member's own indentation.
    void add_lines(std::string_view key, const std::vector<std::string>& elements, std::size_t depth) {
        if (!elements.empty()) add_json(key, "[" + indented(elements, depth) + "]");
    }
    /// A member as a scene file has it: with its indentation, comma and line end, or empty.
    void add_from_scene(std::string member, std::size_t depth) {
        if (member.empty()) return;
        member = member.substr(2, member.size() - 4);
        for (std::size_t at = member.find('\n'); at != std::string::npos; at = member.find('\n', at + 1))
            member.insert(at + 1, depth - 2, ' ');
        members_.push_back(std::move(member));
    }

    [[nodiscard]] std::string in_line() const { return fmt::format("{{{}}}", fmt::join(members_, ", ")); }
    [[nodiscard]] std::string in_lines(std::size_t depth) const {
        return "{" + indented(members_, depth) + "}";
    }

private:
    static std::string indented(const std::vector<std::string>& lines, std::size_t depth) {
        const std::string start = "\n" + std::string(depth, ' ');
        return fmt::format("{}  {}{}", start, fmt::join(lines, "," + start + "  "), start);
    }

    std::vector<std::string> members_;
};

}  // namespace graze
