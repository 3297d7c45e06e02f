#include "code/binding/vector_methods.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

constexpr std::string_view squared_length = "$x * $x + $y * $y";
constexpr std::string_view squared_distance = "($x - $ox) * ($x - $ox) + ($y - $oy) * ($y - $oy)";

constexpr std::array vector_methods{
    VectorMethod{"^(get)?(length|len|mag|magnitude|norm)$", 0, squared_length, "", true},
    VectorMethod{
        "^(get)?((length|len|mag|magnitude|norm)(2|sq|sqr|squared)|(sqr|squared)(length|magnitude|norm))$", 0,
        squared_length, ""},
    VectorMethod{"^(get)?(dist|distance)(to)?$", 1, squared_distance, "", true},
    VectorMethod{"^(get)?((dist|distance)(to)?(2|sq|sqr|squared)(to)?|(sqr|squared)distance)$", 1,
                 squared_distance, ""},
    VectorMethod{"^(get)?dot(product)?$", 1, "$x * $ox + $y * $oy", ""},
    VectorMethod{"^(sub|subtract|minus)$", 1, "$x - $ox", "$y - $oy"},
    VectorMethod{"^(add|plus)$", 1, "$x + $ox", "$y + $oy"},
    VectorMethod{"^(get)?(cross(product)?|perpdot)$", 1, "$x * $oy - $y * $ox", ""},
    VectorMethod{"^(get)?(normali[sz]ed?|unit(vector)?)$", 0, "$x / $length", "$y / $length"},
    VectorMethod{"^(get)?(perp|perpendicular|ortho|orthogonal)$", 0, "-$y", "$x"},
    VectorMethod{"^(abs|absolute)$", 0, "$abs_x", "$abs_y"},
    VectorMethod{"^(neg|negated|negative)$", 0, "-$x", "-$y"},
    VectorMethod{"^(mul|mult|multiply|times|scaled?)$", 1, "$x * o", "$y * o", false, true},
};

}  // namespace

bool is_vector_type_name(std::string_view type) {
    return is_found("^f?(v[fd]2d|vec(tor)?(2[a-z]{0,2})?|point(2[a-z]?)?|float2)$", folded(type));
}

const VectorMethod* usual_vector_method(std::string_view type, std::string_view name) {
    if (!is_vector_type_name(type)) return nullptr;
    std::string plain = folded(name);
    std::erase(plain, '_');
    const auto* found = std::ranges::find_if(
        vector_methods, [&](const VectorMethod& method) { return is_found(method.names, plain); });
    return found == vector_methods.end() ? nullptr : found;
}

}  // namespace graze::usercode
