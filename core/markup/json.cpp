#include "markup/json.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace graze {

bool is_spelling_of(std::string_view key, std::string_view name) {
    if (key == name) return true;
    // Most keys are ruled out at a glance: with no spaces around it, a key must be as long as the name.
    if (key.size() < name.size() || (key.size() > name.size() && key.front() > ' ' && key.back() > ' '))
        return false;
    constexpr std::size_t most_spaces = 32;
    return key.size() <= name.size() + most_spaces && trimmed(key).size() == name.size() &&
           folded(trimmed(key)) == folded(name);
}

const Json* Json::member(std::string_view name, const Source& source) const {
    if (kind != Kind::object) return nullptr;
    for (const bool exact : {true, false}) {
        const Json* found = nullptr;
        for (const Json& child : children) {
            if (exact ? child.key != name : !is_spelling_of(child.key, name)) continue;
            if (found != nullptr) source.fail(child.begin, fmt::format("\"{}\" is given twice", name));
            found = &child;
        }
        if (found != nullptr) return found;
    }
    return nullptr;
}

std::string Json::description() const {
    if (kind == Kind::array) return "a list";
    if (kind == Kind::object) return "an object";
    return kind == Kind::string ? "the text " + in_quotes(text) : text.substr(0, 40);
}

std::vector<JsonComment> json_comments(std::string_view text) {
    std::vector<JsonComment> comments;
    if (text.find('/') == std::string_view::npos) return comments;
    std::size_t line_begin = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n') line_begin = at + 1;
        if (text[at] == '"') in_string = !in_string;
        if (in_string && text[at] == '\\') ++at;
        if (in_string || text[at] != '/' || at + 1 == text.size()) continue;

        const bool block = text[at + 1] == '*';
        const std::size_t end = std::min(text.find(block ? "*/" : "\n", at + 2), text.size());
        for (std::size_t from = at + 2; from <= end;) {
            const std::string_view rest = text.substr(from, end - from);
            const std::string_view line = rest.substr(0, rest.find('\n'));
            if (!trimmed(line).empty()) comments.push_back({line_begin, std::string(trimmed(line))});
            from += line.size() + 1;
        }
        at = block ? end + 1 : end - 1;
    }
    return comments;
}

std::string json_text(const Json& value) {
    if (value.kind == Json::Kind::string) return json_string(value.text);
    if (value.kind != Json::Kind::array && value.kind != Json::Kind::object) return value.text;

    const bool is_object = value.kind == Json::Kind::object;
    std::string text(1, is_object ? '{' : '[');
    for (const Json& child : value.children) {
        if (text.size() > 1) text += ", ";
        if (is_object) text += json_string(child.key) + ": ";
        text += json_text(child);
    }
    return text + (is_object ? '}' : ']');
}

}  // namespace graze
