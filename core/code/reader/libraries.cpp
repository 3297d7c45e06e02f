// Where the math libraries of the languages and their engines differ from plain notation.
#include <fmt/core.h>

#include "base/text.hpp"
#include "code/reader/builtins.hpp"

namespace graze {
namespace {

using Takes = Builtin::Takes;
using Crossed = Builtin::Crossed;

bool is_rounding(Operator op) {
    return op == Operator::floor || op == Operator::ceil || op == Operator::round || op == Operator::truncate;
}

/// Most libraries have it for reals alone.
bool is_of_reals(const Builtin& builtin) {
    const Operator op = builtin.op;
    return builtin.kind == Builtin::Kind::plain &&
           (is_rounding(op) || op == Operator::round_to_even || op == Operator::sqrt ||
            op == Operator::power || op == Operator::hypot || op == Operator::sin || op == Operator::cos ||
            op == Operator::atan2);
}

void choose_extremes(Builtin& builtin, Operator min, Operator max) {
    if (is_min_or_max(builtin.op)) builtin.op = builtin.op == Operator::min ? min : max;
}

void choose_rounding(Builtin& builtin, Operator round) {
    if (builtin.op == Operator::round) builtin.op = round;
}

void as_in_c(Builtin& builtin, const BuiltinCall& call, bool is_cpp) {
    const std::string_view word = call.word.starts_with("SDL_") ? call.word.substr(4) : call.word;
    const bool overloads = is_cpp && word == call.word;
    if (is_of_reals(builtin) || word.starts_with("fabs") || word.starts_with("fm")) {
        builtin.takes = word.ends_with('f') ? Takes::f32 : overloads ? Takes::real : Takes::f64;
        if (word.starts_with('f')) choose_extremes(builtin, Operator::min_or_number, Operator::max_or_number);
    } else if (word == "abs" && !overloads && call.library.empty()) {
        builtin.takes = Takes::whole;
    } else if (call.library.empty() && word != "min" && word != "max") {
        // The usual macros.
        choose_extremes(builtin, Operator::min_or_second, Operator::max_or_second);
    }
    if (call.library == "std" || call.word == "SDL_clamp") builtin.crossed = Crossed::lower_if_below;
    if (call.library == "glm" && word == "mod") builtin.op = Operator::floor_remainder;
}

void as_in_csharp(Builtin& builtin, const BuiltinCall& call) {
    const bool is_unity = call.library == "Mathf";
    const bool is_single = is_unity || call.library == "MathF" || call.library == "MathHelper";
    builtin.takes = is_single ? Takes::whole_or_f32 : Takes::any;
    if (is_of_reals(builtin) || call.library == "MathF") builtin.takes = is_single ? Takes::f32 : Takes::f64;
    if (call.word.ends_with("ToInt") || (builtin.op == Operator::sign && !is_unity))
        builtin.gives = ValueType::i32;
    if (builtin.op == Operator::sign && is_unity) builtin = {builtin.kind, Operator::sign_or_one, Takes::f32};
    choose_rounding(builtin, Operator::round_to_even);
    if (is_unity) choose_extremes(builtin, Operator::min_or_second, Operator::max_or_second);
    if (!is_unity) choose_extremes(builtin, Operator::min_or_nan, Operator::max_or_nan);
    builtin.crossed = call.library == "MathHelper" ? Crossed::lower : Crossed::lower_if_below;
}

/// Bare names are Processing's, and `MathUtils` is libGDX's. Both work in floats, and round to an int.
void as_in_java(Builtin& builtin, const BuiltinCall& call) {
    const bool is_standard = call.library == "Math";
    if (is_of_reals(builtin)) builtin.takes = is_standard ? Takes::f64 : Takes::f32;
    if (builtin.op == Operator::sign) builtin.takes = Takes::real;
    if (is_rounding(builtin.op) && !is_standard) builtin.gives = ValueType::i32;
    if (builtin.op == Operator::round && is_standard) builtin.gives = ValueType::i64;
    choose_rounding(builtin, Operator::round_up);
    if (is_standard) choose_extremes(builtin, Operator::min_or_nan, Operator::max_or_nan);
    builtin.crossed = Crossed::lower_if_below;
}

void as_in_gdscript(Builtin& builtin, const BuiltinCall& call) {
    const bool is_fraction = call.word.ends_with('f') || call.word == "fmod" || call.word == "fposmod";
    if (is_fraction || (is_of_reals(builtin) && !is_rounding(builtin.op))) builtin.takes = Takes::f64;
    if (call.word.ends_with('i')) builtin.gives = ValueType::i64;
    if (call.word.ends_with('i') && !is_rounding(builtin.op) && builtin.op != Operator::sign)
        builtin.takes = Takes::whole;
    choose_extremes(builtin, Operator::min_or_second, Operator::max_or_second);
    builtin.crossed = Crossed::lower_if_below;
}

Builtin as_in(const Dialect& dialect, Builtin builtin, const BuiltinCall& call) {
    if (dialect.is_c_or_cpp()) {
        as_in_c(builtin, call, dialect.is({FormulaLanguage::cpp}));
    } else if (dialect.is({FormulaLanguage::csharp})) {
        as_in_csharp(builtin, call);
    } else if (dialect.is({FormulaLanguage::java})) {
        as_in_java(builtin, call);
    } else if (dialect.is_gdscript()) {
        as_in_gdscript(builtin, call);
    } else if (dialect.is_javascript()) {
        choose_rounding(builtin, Operator::round_up);
        choose_extremes(builtin, Operator::min_or_nan, Operator::max_or_nan);
        builtin.crossed = Crossed::lower;
    } else if (dialect.is_python()) {
        choose_rounding(builtin, Operator::round_to_even);
        if (call.word == "mod") builtin.op = Operator::floor_remainder;
        if (call.word == "fmod") builtin.takes = Takes::f64;
        if (call.word == "minimum" || call.word == "maximum")
            choose_extremes(builtin, Operator::min_or_nan, Operator::max_or_nan);
    } else if (dialect.is_lua()) {
        choose_rounding(builtin, Operator::round_up);
    }
    if (builtin.op == Operator::power && builtin.takes == Takes::any) builtin.takes = Takes::real;
    return builtin;
}

/// Whether the language itself has the function. Empty where `call` is not to the language's own library.
std::optional<bool> is_standard(const BuiltinCall& call, const Dialect& dialect) {
    const std::string_view word = call.word;
    const bool is_common = is_one_of(word, {"sqrt", "pow", "floor", "ceil", "sin", "cos", "atan2"});
    const bool is_ordering = is_one_of(word, {"abs", "min", "max"});
    if (call.library == "Math" && dialect.is_javascript())
        return is_common || is_ordering || is_one_of(word, {"hypot", "round", "trunc", "sign"});
    if (call.library == "Math" && dialect.is({FormulaLanguage::java}))
        return is_common || is_ordering ||
               is_one_of(word, {"hypot", "round", "rint", "signum", "floorMod", "floorDiv", "clamp"});
    if (is_one_of(call.library, {"Math", "MathF"}) && dialect.is({FormulaLanguage::csharp}))
        return is_one_of(word, {"Abs", "Min", "Max", "Sqrt", "Pow", "Floor", "Ceiling", "Round", "Truncate",
                                "Sign", "Sin", "Cos", "Atan2", "Clamp"});
    if (call.library == "math" && dialect.is_python())
        return is_common || is_one_of(word, {"fabs", "hypot", "trunc", "fmod", "dist"});
    if (is_one_of(call.library, {"np", "numpy"}) && is_one_of(word, {"min", "max"})) return false;
    // These take and give vectors of three numbers.
    if (folded(word) == "cross" && is_one_of(call.library, {"Vector3", "glm"})) return false;
    // Games add their own functions to Lua's `math`.
    if (call.library == "math" && dialect.is_lua() && word == "hypot") return false;
    return std::nullopt;
}

void note_assumptions(const BuiltinCall& call, const Builtin& builtin, const Dialect& dialect,
                      std::vector<std::string>& readings) {
    if (builtin.op == Operator::abs && builtin.takes == Takes::whole && call.has_real_argument)
        note_reading(readings, fmt::format("{} takes a whole number in {}, and cuts off a fraction.",
                                           call.word, dialect.name()));
    if (builtin.op == Operator::round_to_even)
        note_reading(readings, fmt::format("{} takes a half to the even side.", call.word));
    if (builtin.op == Operator::sign_or_one)
        note_reading(readings, "Mathf.Sign is Unity's, which gives 1 for 0.");
    if (dialect.is_gdscript() && is_rounding(builtin.op) && !builtin.gives && !call.has_real_argument)
        note_reading(readings,
                     fmt::format("{} of a whole number is whole, as in Godot 4. In Godot 3 it is a float.",
                                 call.word));
    const bool lacks_it = builtin.kind == Builtin::Kind::clamp
                              ? dialect.is_javascript() || dialect.is_python() || dialect.is_lua() ||
                                    (dialect.is_c_or_cpp() && call.library.empty())
                              : dialect.is_lua() && is_one_of(call.word, {"round", "sign"});
    if (lacks_it && !is_one_of(call.word, {"clip", "constrain"}))
        note_reading(
            readings,
            fmt::format("{} is not part of {}, and is taken to be the usual one. Paste yours to be sure.",
                        call.word, dialect.name()));
}

}  // namespace

Builtin builtin_for(const BuiltinCall& call, const Dialect& dialect, std::vector<std::string>& readings) {
    const Builtin plain = builtin_named(call.word).value_or(Builtin{});
    Dialect read_as{dialect.language};
    // A function that only one of the possible languages has tells which it is.
    for (const FormulaLanguage other : dialect.others) {
        if (is_standard(call, read_as) == false && is_standard(call, {other}) == true) read_as = {other};
    }
    if (is_standard(call, read_as) == false || (dialect.is_python() && call.word == "len"))
        refuse(call.range,
               fmt::format("In {}, {}{}{} is not the function that its name suggests, or does not exist.",
                           dialect.name(), call.library, call.library.empty() ? "" : ".", call.word));

    const Builtin chosen = as_in(read_as, plain, call);
    note_assumptions(call, chosen, read_as, readings);
    // Of the many small differences, these are the ones that change an answer on everyday numbers.
    const bool matters = plain.op == Operator::round || plain.op == Operator::remainder ||
                         (call.word == "abs" && call.has_real_argument && !dialect.is_plain());
    if (matters) {
        dialect.settle(call.word, readings, [&](const Dialect& each) {
            const Builtin there = as_in(each, plain, call);
            return std::pair(there.op, there.takes == Takes::whole);
        });
    }
    return chosen;
}

}  // namespace graze
