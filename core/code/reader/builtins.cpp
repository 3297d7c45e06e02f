#include "code/reader/builtins.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numbers>
#include <set>

#include "base/text.hpp"

namespace graze {
namespace {

const std::map<std::string, Builtin, std::less<>>& builtins() {
    static const std::map<std::string, Builtin, std::less<>> table{
        {"abs", {Builtin::Kind::plain, Operator::abs}},
        {"min", {Builtin::Kind::plain, Operator::min}},
        {"max", {Builtin::Kind::plain, Operator::max}},
        {"sqrt", {Builtin::Kind::plain, Operator::sqrt}},
        {"pow", {Builtin::Kind::plain, Operator::power}},
        {"hypot", {Builtin::Kind::plain, Operator::hypot}},
        {"floor", {Builtin::Kind::plain, Operator::floor}},
        {"ceil", {Builtin::Kind::plain, Operator::ceil}},
        {"ceiling", {Builtin::Kind::plain, Operator::ceil}},
        {"round", {Builtin::Kind::plain, Operator::round}},
        {"trunc", {Builtin::Kind::plain, Operator::truncate}},
        {"sign", {Builtin::Kind::plain, Operator::sign}},
        {"mod", {Builtin::Kind::plain, Operator::remainder}},
        {"sin", {Builtin::Kind::plain, Operator::sin}},
        {"cos", {Builtin::Kind::plain, Operator::cos}},
        {"atan2", {Builtin::Kind::plain, Operator::atan2}},
        {"truncate", {Builtin::Kind::plain, Operator::truncate}},
        {"rint", {Builtin::Kind::plain, Operator::round_to_even}},
        {"signum", {Builtin::Kind::plain, Operator::sign}},
        {"minimum", {Builtin::Kind::plain, Operator::min}},
        {"maximum", {Builtin::Kind::plain, Operator::max}},
        {"floormod", {Builtin::Kind::plain, Operator::floor_remainder}},
        {"posmod", {Builtin::Kind::plain, Operator::floor_remainder}},
        {"floordiv", {Builtin::Kind::plain, Operator::floor_divide}},
        {"clip", {Builtin::Kind::clamp}},
        {"clamp", {Builtin::Kind::clamp}},
        {"constrain", {Builtin::Kind::clamp}},
        {"sq", {Builtin::Kind::square}},
        {"sqr", {Builtin::Kind::square}},
        {"square", {Builtin::Kind::square}},
        {"vec2", {Builtin::Kind::vector}},
        {"vector2", {Builtin::Kind::vector}},
        {"vector", {Builtin::Kind::vector}},
        {"length", {Builtin::Kind::length}},
        {"magnitude", {Builtin::Kind::length}},
        {"mag", {Builtin::Kind::length}},
        {"len", {Builtin::Kind::length}},
        {"len2", {Builtin::Kind::length_squared}},
        {"lengthsquared", {Builtin::Kind::length_squared}},
        {"lengthsqr", {Builtin::Kind::length_squared}},
        {"sqrmagnitude", {Builtin::Kind::length_squared}},
        {"length2", {Builtin::Kind::length_squared}},
        {"distance", {Builtin::Kind::distance}},
        {"dist", {Builtin::Kind::distance}},
        {"distanceto", {Builtin::Kind::distance}},
        {"dst", {Builtin::Kind::distance}},
        {"distancesquared", {Builtin::Kind::distance_squared}},
        {"distancesqr", {Builtin::Kind::distance_squared}},
        {"distancesquaredto", {Builtin::Kind::distance_squared}},
        {"dst2", {Builtin::Kind::distance_squared}},
        {"dot", {Builtin::Kind::dot}},
        {"cross", {Builtin::Kind::cross}},
        {"crs", {Builtin::Kind::cross}},
        {"add", {Builtin::Kind::add}},
        {"subtract", {Builtin::Kind::subtract}}};
    return table;
}

}  // namespace

Operator operator_for(std::string_view symbol, const Dialect& dialect) {
    static const std::map<std::string_view, Operator> table{
        {"+", Operator::add},           {"-", Operator::subtract},
        {"*", Operator::multiply},      {"/", Operator::divide},
        {"//", Operator::floor_divide}, {"%", Operator::remainder},
        {"**", Operator::power},        {"&", Operator::bit_and},
        {"|", Operator::bit_or},        {"^", Operator::bit_xor},
        {"<<", Operator::shift_left},   {">>", Operator::shift_right},
        {"<", Operator::less},          {"<=", Operator::less_equal},
        {">", Operator::greater},       {">=", Operator::greater_equal},
        {"==", Operator::equal},        {"!=", Operator::not_equal},
        {"===", Operator::same},        {"!==", Operator::not_same}};
    if (symbol == "%" && (dialect.is_python() || dialect.is_lua())) return Operator::floor_remainder;
    if (symbol == "//" && dialect.is_python()) return Operator::exact_floor_divide;
    if (dialect.is_lua() && is_one_of(symbol, {"==", "!="}))
        return symbol == "==" ? Operator::same : Operator::not_same;
    return table.at(symbol);
}

bool is_namespace(std::string_view word) {
    static const std::set<std::string, std::less<>> names{
        "math",      "mathf",      "std",    "glm", "np",     "numpy",  "vector2",
        "mathutils", "mathhelper", "system", "sf",  "pygame", "vector3"};
    return names.contains(folded(word));
}

std::optional<Value> constant_named(std::string_view word) {
    const std::string lower = folded(word);
    if (lower == "true" || lower == "sdl_true") return Value::of(true);
    if (lower == "false" || lower == "sdl_false") return Value::of(false);
    if (is_one_of(lower, {"nil", "none", "null", "nullptr"})) return Value{ValueType::null};
    if (lower == "undefined") return Value{ValueType::undefined};
    if (is_one_of(word, {"Infinity", "INFINITY", "INF", "inf", "HUGE_VAL"}))
        return Value{ValueType::f64, 0, std::numeric_limits<double>::infinity()};
    if (lower == "nan") return Value{ValueType::f64, 0, std::numeric_limits<double>::quiet_NaN()};
    if (lower == "pi" || lower == "m_pi") return Value{ValueType::f64, 0, std::numbers::pi};
    if (word == "FLT_MAX") return Value{ValueType::f32, 0, std::numeric_limits<float>::max()};
    if (word == "DBL_MAX") return Value{ValueType::f64, 0, std::numeric_limits<double>::max()};
    if (lower == "flt_epsilon") return Value{ValueType::f32, 0, std::numeric_limits<float>::epsilon()};
    if (lower == "dbl_epsilon") return Value{ValueType::f64, 0, std::numeric_limits<double>::epsilon()};
    return std::nullopt;
}

std::optional<Builtin> builtin_named(std::string_view word) {
    std::string lower = folded(word);
    std::erase(lower, '_');
    for (const std::string_view prefix : {"", "f", "vector2", "sdl"}) {
        for (const std::string_view suffix : {"", "f", "i", "toint"}) {
            if (lower.size() <= prefix.size() + suffix.size() || !lower.starts_with(prefix) ||
                !lower.ends_with(suffix))
                continue;
            const auto found =
                builtins().find(lower.substr(prefix.size(), lower.size() - prefix.size() - suffix.size()));
            if (found != builtins().end()) return found->second;
        }
    }
    return std::nullopt;
}

std::vector<std::string> builtin_names() {
    std::vector<std::string> names;
    for (const auto& entry : builtins()) names.push_back(entry.first);
    return names;
}

}  // namespace graze
