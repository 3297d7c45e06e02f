#include <fmt/format.h>

#include "code/runner/edits.hpp"

namespace graze::usercode {

std::vector<TextEdit> accessor_edits(const Slice& slice, const Unit& unit) {
    std::vector<TextEdit> edits;
    for (const Declaration& property : unit.declarations) {
        const Node* accessors = property.is_property ? property.node->of_type("setget") : nullptr;
        if (!accessors || !slice.has(&property) || accessors->text.starts_with("setget")) continue;
        const Node& getter = *accessors->of_type("getter get_body");
        const Node* body = getter.of_type("body");
        const std::string function = body ? "graze_get_" + property.name : std::string(getter.text);
        const std::string head = fmt::format("var {} setget ,{}", property.name, function);
        if (!body) {
            edits.push_back({property.node->begin, property.node->end(), head});
            continue;
        }
        const std::size_t line_start = unit.text.rfind('\n', getter.begin) + 1;
        if (line_start <= property.node->begin) continue;
        edits.push_back({property.node->begin, line_start, head});
        edits.push_back({line_start, unit.text.find(':', getter.begin), fmt::format("func {}()", function)});
        edits.push_back({getter.end(), property.node->end(), ""});
    }
    return edits;
}

}  // namespace graze::usercode
