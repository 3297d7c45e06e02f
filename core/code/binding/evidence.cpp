#include "code/binding/evidence.hpp"

#include <fmt/format.h>

namespace graze::usercode {
namespace {

/// Calls of the canvas, AWT, libGDX, raylib, LÖVE and pygame that always start from a corner.
constexpr std::string_view corner_call =
    R"(\b(?:(?:fill|stroke|draw)Rect\(|DrawRectangle\(|graphics\.rectangle\([^,]+,|draw\.rect\(.*[(\[]) *)"
    R"((?:\(int\) *)?((?:\w+(?:\.|->))+)(\w+), *(?:\(int\) *)?\1\w+, *(?:\(int\) *)?\1(\w+), *(?:\(int\) *)?\1\w+ *[,)\]])";
/// With any of these, some position may be a centre.
constexpr std::string_view other_drawing =
    R"(\b[xX] *- *\(?[\w.>-]*(([wW]|[wW]idth|[sS]ize) *(/ *2|\* *0?\.5)|[hH]alf)|[tT]ranslate|[tT]ransform|Mode\(|[oO]rigin|[aA]nchor|([dD]raw|[bB]lit|Rect(angle)?\(|rect(angle)?\().*(/ *2|\.5|[hH]alf|center))";

std::optional<DrawnCorner> corner_drawn_in(const Unit& unit) {
    std::size_t number = 0;
    for (const std::string_view line : lines_of(unit.text)) {
        ++number;
        if (line.find("ect") == std::string_view::npos || is_found(R"(^\s*(//|#|--|/?\*))", line)) continue;
        const Words found = groups_of(corner_call, line);
        if (found.empty()) continue;
        if (is_found(other_drawing, unit.text)) return std::nullopt;
        return DrawnCorner{found[1], found[2], number};
    }
    return std::nullopt;
}

}  // namespace

Conventions evidence_in(const Declaration& function) {
    const auto has_sum = [&](const char* sign) {
        return is_found(fmt::format(R"(\bx *{} *(\w+(\.|->))*w(idth)?\b)", sign), function.node->text);
    };
    return {
        .spans_both_ways =
            has_sum("-") && has_sum(R"(\+)") && !is_found(R"(/ *2|\.5|>> *1)", function.node->text) &&
            !is_found(R"( [<>]=? .*\bw(idth)? */ *2|\bw(idth)? */ *2.* [<>]=? )", function.unit->text),
        .adds_places = is_found(
            R"(\b([xX]|left) *\+ *[\w.>-]*([bB]ox|[bB]ounds|[rR]ect|[cC]ollider)(\.|->)([xX]|left)\b)",
            function.node->text),
        .numbers_its_shapes = is_found(R"(([rR]|[rR]ad|[rR]adius)_?1\b|[xXyY]_?2\b)", function.node->text),
        .has_ordered_corners =
            is_found("[yY]2", function.node->text) &&
            is_found(
                R"((return|[hH](eight)?\b.*[=:{]) *\(?[\w.]*[yY]2 *- *[\w.]*[yY]1|[yY]2 *[:=] *[\w.]*[yY]1? *\+)",
                function.unit->text),
        .draws_radius_across =
            is_found(R"(\b(ellipse|circle|(fill|draw)Oval)\(([^,]+,){2} *(this\.)?(r|rad|radius) *[,)])",
                     function.unit->text) &&
            is_found(R"(\b(r|rad|radius) *(/ *2|\* *0?\.5))", function.node->text),
        .has_y_up_engine = is_found("^(import com.badlogic|using UnityEngine|use bevy)", function.unit->text),
        .drawn_corner = corner_drawn_in(*function.unit)};
}

}  // namespace graze::usercode
