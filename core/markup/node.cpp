#include "markup/node.hpp"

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

const MarkupNode* MarkupNode::member(std::string_view name, const Source& source) const {
    if (kind != Kind::object) return nullptr;
    for (const bool exact : {true, false}) {
        const MarkupNode* found = nullptr;
        for (const MarkupNode& child : children) {
            if (exact ? child.key != name : !is_spelling_of(child.key, name)) continue;
            if (found != nullptr) source.fail(child.begin, fmt::format("\"{}\" is given twice", name));
            found = &child;
        }
        if (found != nullptr) return found;
    }
    return nullptr;
}

std::string MarkupNode::description() const {
    if (kind == Kind::array) return "a list";
    if (kind == Kind::object) return "an object";
    return kind == Kind::string ? "the text " + in_quotes(text) : text.substr(0, 40);
}

}  // namespace graze
