#include "code/reader/number_types.hpp"

#include <fmt/core.h>

#include <charconv>
#include <limits>
#include <map>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::optional<ValueType> fixed_type(std::string_view word) {
    using enum ValueType;
    if (is_one_of(word, {"bool", "boolean", "_Bool", "Boolean"})) return boolean;
    if (is_one_of(word, {"int8_t", "Sint8", "sbyte", "i8", "s8"})) return i8;
    if (is_one_of(word, {"uint8_t", "Uint8", "byte", "u8"})) return u8;
    if (is_one_of(word, {"short", "int16_t", "Sint16", "Int16", "i16", "s16"})) return i16;
    if (is_one_of(word, {"ushort", "uint16_t", "Uint16", "UInt16", "u16"})) return u16;
    if (is_one_of(word, {"int", "int32_t", "Sint32", "Int32", "Integer", "i32", "s32", "GLint"})) return i32;
    if (is_one_of(word, {"unsigned", "uint", "uint32_t", "Uint32", "UInt32", "u32"})) return u32;
    if (is_one_of(word, {"long", "int64_t", "Sint64", "Int64", "i64", "s64"})) return i64;
    if (word == "size_t") return u64;
    if (is_one_of(word, {"float", "Single", "Float", "f32", "GLfloat"})) return f32;
    if (is_one_of(word, {"double", "Double", "f64"})) return f64;
    return std::nullopt;
}

bool is_some_real(std::string_view word) {
    return is_one_of(folded(word), {"real", "real_t", "scalar", "cpfloat", "cgfloat", "qreal"});
}

bool is_beyond_reach(std::string_view word) {
    return is_one_of(word,
                     {"uint64_t", "ulong", "Uint64", "UInt64", "u64", "long double", "decimal", "char"});
}

struct Digits {
    std::string text;
    std::string suffix;
    int base = 10;
};

Digits digits_of(std::string_view spelling) {
    Digits digits{folded(spelling)};
    std::erase_if(digits.text, [](char c) { return c == '_' || c == '\''; });
    for (const auto& [prefix, base] : {std::pair{"0x", 16}, {"0b", 2}, {"0o", 8}}) {
        if (digits.base == 10 && digits.text.starts_with(prefix)) digits = {digits.text.substr(2), {}, base};
    }
    digits.suffix =
        digits.text.substr(digits.text.find_last_not_of(digits.base == 10 ? "fdlumn" : "lun") + 1);
    digits.text.resize(digits.text.size() - digits.suffix.size());
    return digits;
}

Value typed_whole(std::int64_t whole, const Digits& digits, const Dialect& dialect) {
    const bool fits_signed = whole <= std::numeric_limits<std::int32_t>::max();
    const bool fits_unsigned = whole <= std::numeric_limits<std::uint32_t>::max();
    ValueType type = ValueType::i64;
    if (dialect.is_javascript()) {
        type = ValueType::f64;
    } else if ((dialect.is_c_family() || dialect.is_plain()) && !digits.suffix.starts_with('l') &&
               fits_unsigned) {
        const bool is_pattern = digits.base != 10;
        if (fits_signed || (is_pattern && dialect.is({FormulaLanguage::java}))) type = ValueType::i32;
        const bool spills =
            !fits_signed && (dialect.is({FormulaLanguage::csharp}) || (is_pattern && dialect.is_c_or_cpp()));
        if (digits.suffix == "u" || spills) type = ValueType::u32;
    }
    Trouble ignored = Trouble::none;
    return converted({ValueType::i64, whole, static_cast<double>(whole)}, type, ignored);
}

}  // namespace

bool names_number_type(std::string_view word) {
    return fixed_type(word) || is_some_real(word) || is_beyond_reach(word);
}

std::optional<ValueType> number_type(std::string_view word, const Dialect& dialect, ValueType real,
                                     TextRange range, std::vector<std::string>& readings) {
    if (is_beyond_reach(word)) refuse(range, fmt::format("The reader has no numbers of the type {}.", word));
    if (is_some_real(word)) {
        note_reading(readings, fmt::format("{} is taken to be {}.", word,
                                           real == ValueType::f32 ? "float32" : "float64"));
        return real;
    }
    std::optional<ValueType> type = fixed_type(word);
    if (word == "byte") {
        type = dialect.settle("The sign of a byte", readings, [](const Dialect& each) {
            return each.is({FormulaLanguage::java}) ? ValueType::i8 : ValueType::u8;
        });
    }
    if (word == "long" && dialect.is_c_or_cpp())
        note_reading(readings, "long has 64 bits, as on Linux and macOS. On Windows it has 32.");
    if (word == "float" && !dialect.is_c_family()) return dialect.is_plain() ? real : ValueType::f64;
    if (word == "int" && dialect.has_indents()) return ValueType::i64;

    static const std::map<ValueType, std::string_view> ranges{
        {ValueType::i8, "A signed byte holds only -128 to 127"},
        {ValueType::u8, "An unsigned byte holds only 0 to 255"},
        {ValueType::i16, "A short holds only -32,768 to 32,767"},
        {ValueType::u16, "An unsigned short holds only 0 to 65,535"},
        {ValueType::u32, "An unsigned int holds only 0 to 4,294,967,295"}};
    if (const auto found = ranges.find(type.value_or(real)); found != ranges.end())
        note_reading(readings, fmt::format("{}, and wraps when it overflows.", found->second));
    return type;
}

std::optional<ValueType> whole_vector_type(std::string_view word) {
    const std::string lower = folded(word);
    if (is_one_of(lower, {"vector2u", "uvec2", "vec2u"})) return ValueType::u32;
    const bool is_whole = is_one_of(lower, {"vector2i", "vector2int", "ivec2", "vec2i", "int2", "sdl_point",
                                            "sdl_rect", "intrect", "rectint", "rect2i"});
    return is_whole ? std::optional(ValueType::i32) : std::nullopt;
}

Value literal_value(std::string_view spelling, const Dialect& dialect, TextRange range,
                    std::vector<std::string>& readings) {
    Digits digits = digits_of(spelling);
    const bool is_real = digits.base == 10 && (digits.text.find_first_of(".e") != std::string::npos ||
                                               is_one_of(digits.suffix, {"f", "d"}));
    const bool has_leading_zero = !is_real && digits.base == 10 && digits.text.starts_with('0') &&
                                  digits.text.find_first_not_of('0') < digits.text.size() - 1;
    if (has_leading_zero || (!is_real && digits.base == 10 && digits.text.starts_with('0') &&
                             digits.text.find_first_of("89") != std::string::npos)) {
        if (dialect.must_be({FormulaLanguage::python, FormulaLanguage::typescript}))
            throw FormulaError(range,
                               fmt::format("In {} a whole number cannot start with 0.", dialect.name()));
        const bool has_octal_digits = digits.text.find_first_of("89") == std::string::npos;
        digits.base = dialect.settle(fmt::format("The number {}, which may be octal,", spelling), readings,
                                     [&](const Dialect& each) {
                                         return each.is_c_or_cpp() || each.is({FormulaLanguage::java}) ||
                                                        (each.is_javascript() && has_octal_digits)
                                                    ? 8
                                                    : 10;
                                     });
        if (digits.base == 8)
            note_reading(readings, fmt::format("{} starts with 0, so it is octal.", spelling));
    }

    std::int64_t whole = 0;
    const char* const last = digits.text.data() + digits.text.size();
    const auto [stop, problem] = std::from_chars(digits.text.data(), last, whole, digits.base);
    const bool is_whole = !is_real && stop == last && problem == std::errc();
    const std::optional<double> real = digits.base == 10 ? parse_number(digits.text) : std::nullopt;
    if (!is_whole && !real) {
        throw FormulaError(
            range, fmt::format("{} is not a number. To multiply, write *; numbers look like 2, 0.5f or 1e-6.",
                               in_quotes(spelling)));
    }
    const bool is_too_wide = digits.suffix == "u" && whole > std::numeric_limits<std::uint32_t>::max();
    const bool is_held = is_real ? is_one_of(digits.suffix, {"", "f", "d"})
                                 : is_one_of(digits.suffix, {"", "l", "ll", "u"}) && !is_too_wide &&
                                       (is_whole || !dialect.is_typed());
    if (!is_held) refuse(range, fmt::format("The reader has no numbers of the type of {}.", spelling));
    if (is_whole) return typed_whole(whole, digits, dialect);
    Trouble ignored = Trouble::none;
    return converted({ValueType::f64, 0, real.value_or(0)},
                     digits.suffix == "f" && !dialect.is_plain() ? ValueType::f32 : ValueType::f64, ignored);
}

}  // namespace graze
