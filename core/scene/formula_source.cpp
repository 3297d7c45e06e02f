#include "scene/formula_source.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::array<std::string_view, 3> long_numbers_names{"float64", "float32", "int32"};
using LanguageNames = decltype(formula_language_names);
constexpr LanguageNames long_language_names{"Detect",     "C",      "C++", "C#",       "Java", "JavaScript",
                                            "TypeScript", "Python", "Lua", "GDScript", "Rust", "Go"};
constexpr LanguageNames language_endings{"automatic", "c",  "cpp", "cs", "java", "js",
                                         "ts",        "py", "lua", "gd", "rs",   "golang"};

template <std::size_t count>
std::string with_commas(const std::array<std::string_view, count>& names) {
    std::string list;
    for (const std::string_view each : names) list.append(list.empty() ? "" : ", ").append(each);
    return list;
}

template <class Enum, std::size_t count>
std::optional<Enum> named(const std::array<std::string_view, count>& names, std::string_view text) {
    const auto found = std::ranges::find(names, folded(trimmed(text)));
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view name(PairKind kind) { return pair_kind_names.at(static_cast<std::size_t>(kind)); }
std::string_view name(Numbers numbers) { return numbers_names.at(static_cast<std::size_t>(numbers)); }
std::string_view name(Anchor anchor) { return anchor_names.at(static_cast<std::size_t>(anchor)); }
std::string_view long_name(Numbers numbers) {
    return long_numbers_names.at(static_cast<std::size_t>(numbers));
}

std::optional<PairKind> pair_kind_named(std::string_view text) {
    return named<PairKind>(pair_kind_names, text);
}

std::optional<Numbers> numbers_named(std::string_view text) {
    const std::optional<Numbers> found = named<Numbers>(numbers_names, text);
    return found ? found : named<Numbers>(long_numbers_names, text);
}

std::optional<Anchor> anchor_named(std::string_view text) {
    return folded(trimmed(text)) == "center" ? Anchor::centre : named<Anchor>(anchor_names, text);
}

std::string_view name(FormulaLanguage language) {
    return formula_language_names.at(static_cast<std::size_t>(language));
}

std::string_view long_name(FormulaLanguage language) {
    return long_language_names.at(static_cast<std::size_t>(language));
}

std::optional<FormulaLanguage> formula_language_named(std::string_view text) {
    if (folded(trimmed(text)) == "csharp") return FormulaLanguage::csharp;
    const std::optional<FormulaLanguage> found = named<FormulaLanguage>(formula_language_names, text);
    return found ? found : named<FormulaLanguage>(language_endings, text);
}

std::string formula_language_list() { return with_commas(formula_language_names); }

}  // namespace graze
