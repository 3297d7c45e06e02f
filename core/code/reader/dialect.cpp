#include "code/reader/dialect.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "code/reader/tokens.hpp"

namespace graze {
namespace {

/// Words and operators that only some languages have.
class Clues {
public:
    using enum FormulaLanguage;
    using Words = std::initializer_list<std::string_view>;

    explicit Clues(std::string_view text) : text_(text), tokens_(rough_tokens(text)) {}

    [[nodiscard]] Dialect dialect() const {
        if (has_before_word({"fn"})) return {rust};
        if (has({"func"})) return {func_has_braces() ? go : gdscript};
        if (has({"def", "lambda"})) return {python};
        const bool is_wordy = has({"elif", "and", "or", "not", ":=", "in"}) && !has({"{"});
        if (has_before_word({"var"}) && is_wordy) return {gdscript};
        if (has({"True", "False", "None"}) || has({"np", "numpy"}, ".")) return {python};
        if (has({"elif"})) return has({"true", "false"}) ? Dialect{gdscript} : Dialect{python, {gdscript}};
        if (has({"then", "~=", "elseif", "nil", "ipairs"}) || has_before_word({"local"}) || has_lua_loop() ||
            (has({"function"}) && has({"end"}) && !has({")"}, "{")))
            return {lua};
        if (has({"function", "===", "!==", "undefined"}) || has_before_word({"let"})) return {javascript};
        if (const std::optional<Dialect> found = c_family()) return *found;
        if (has({"=>"})) return {javascript, has({"const"}) ? Others{} : Others{csharp}};
        if (has_before_word({"const"})) return {javascript, has({"Math"}) ? Others{} : Others{gdscript}};
        if (has({"Math"})) return {javascript, {java}};
        if (has_before_word({"var"})) return {javascript, {csharp, java, gdscript}};
        return {automatic, {c, cpp, csharp, java, javascript, python, lua, gdscript}};
    }

private:
    using Others = std::vector<FormulaLanguage>;

    /// A word after a dot is a field, and no clue.
    template <class Test>
    [[nodiscard]] bool has_where(Words clues, const Test& next_fits) const {
        for (std::size_t index = 0; index + 1 < tokens_.size(); ++index) {
            if (is_one_of(tokens_[index].text, clues) && (index == 0 || tokens_[index - 1].text != ".") &&
                next_fits(index + 1))
                return true;
        }
        return false;
    }
    [[nodiscard]] bool has(Words clues, std::string_view next = {}) const {
        return has_where(clues, [&](std::size_t at) { return next.empty() || tokens_[at].text == next; });
    }
    [[nodiscard]] bool has_before_word(Words clues) const {
        return has_where(clues, [&](std::size_t at) {
            return tokens_[at].kind == Token::Kind::word && !tokens_[at].starts_line &&
                   !is_one_of(tokens_[at].text, {"and", "or", "if", "else"});
        });
    }
    [[nodiscard]] bool mentions(Words pieces) const {
        return std::ranges::any_of(
            pieces, [&](std::string_view each) { return text_.find(each) != std::string_view::npos; });
    }
    [[nodiscard]] std::string_view text_at(std::size_t index) const {
        return index < tokens_.size() ? tokens_[index].text : "";
    }

    [[nodiscard]] bool has_lua_loop() const {
        return has_where({"for"}, [&](std::size_t at) { return text_at(at + 1) == "="; }) ||
               (has({"do"}) && has({"end"}) && !has({"do"}, "{")) || (has({"repeat"}) && has({"until"}));
    }

    [[nodiscard]] bool func_has_braces() const {
        int depth = 0;
        for (auto token = std::ranges::find(tokens_, "func", &Token::text); token != tokens_.end(); ++token) {
            depth += token->text == "(" ? 1 : token->text == ")" ? -1 : 0;
            if (depth == 0 && is_one_of(token->text, {"{", ":"})) return token->text == "{";
        }
        return false;
    }

    /// C# writes `Math.Abs`. Constants such as `Math.PI` tell nothing.
    [[nodiscard]] bool calls_math(bool with_capital) const {
        return has_where({"Math"}, [&](std::size_t at) {
            return text_at(at) == "." && text_at(at + 2) == "(" && (text_at(at + 1)[0] < 'a') == with_capital;
        });
    }

    [[nodiscard]] bool has_types() const {
        const bool has_float_suffix = std::ranges::any_of(tokens_, [](const Token& token) {
            return token.kind == Token::Kind::number && token.text.ends_with('f') &&
                   !folded(token.text).starts_with("0x");
        });
        const bool has_cast = has_where({"("}, [&](std::size_t at) {
            return is_one_of(text_at(at), {"int", "float", "double", "long", "short", "unsigned"}) &&
                   text_at(at + 1) == ")";
        });
        return has_float_suffix || has_cast || has({"::", "->"}) ||
               has_before_word({"bool",    "boolean",  "void",     "int",    "float",   "double",
                                "long",    "short",    "byte",     "char",   "auto",    "unsigned",
                                "uint",    "ushort",   "typedef",  "struct", "int16_t", "int32_t",
                                "int64_t", "uint16_t", "uint32_t", "size_t", "SDL_bool"});
    }

    [[nodiscard]] std::optional<Dialect> c_family() const {
        const bool includes = mentions({"#include <", "#include<", "#include \""});
        const bool has_directives = includes || mentions({"#define", "#endif"});
        if (has({"Mathf", "MathF", "MathHelper"}) || calls_math(true) || has({"using"}, "System") ||
            has({"using"}, "UnityEngine") || has({"foreach"}, "("))
            return Dialect{csharp};
        if (!has_types() && !has_directives) return std::nullopt;

        const bool has_reference = has_where({"&"}, [&](std::size_t at) {
            return at >= 4 && is_one_of(text_at(at - 3), {"(", ",", "const"}) &&
                   is_one_of(text_at(at + 1), {",", ")"});
        });
        if (has({"::", "auto", "template", "nullptr", "static_cast", "constexpr", "noexcept"}) ||
            has({"using"}, "namespace") || has({"vector"}, "<") || has_reference ||
            mentions({"<cmath>", "<cstdlib>", "<cstdint>", "<algorithm>", ".hpp"}))
            return Dialect{cpp};
        if (has_before_word({"boolean", "final"}) || has({"MathUtils"}) || calls_math(false))
            return Dialect{java};
        if (has({"=>"}) || mentions({".Length", ".Count"}) ||
            has_before_word({"ref", "out", "in", "uint", "ushort", "sbyte"}))
            return Dialect{csharp};
        if (has_before_word({"public", "private", "internal", "var"}) || has({"null"}))
            return has({"bool"}) ? Dialect{csharp} : Dialect{java, {csharp}};

        const bool has_c_header =
            mentions({"<stdlib.h>", "<stdbool.h>", "<math.h>", "<stdio.h>", "<stdint.h>"});
        const bool lacks_bool = !has({"bool", "true", "false"}) && has({")"}, "{");
        if (has_c_header || has({"_Bool", "restrict"}) || has({"typedef", "(", ",", "const"}, "struct"))
            return Dialect{c, {cpp}};
        const bool is_c_or_cpp =
            includes || mentions({"#define"}) || has({"->", "unsigned", "typedef", "NULL"});
        Others others{lacks_bool ? cpp : c};
        if (!is_c_or_cpp) others.push_back(csharp);
        if (!is_c_or_cpp && !has({"bool"})) others.push_back(java);
        return Dialect{lacks_bool ? c : cpp, others};
    }

    std::string_view text_;
    std::vector<Token> tokens_;
};

}  // namespace

std::string_view Dialect::name() const { return is_plain() ? "plain notation" : long_name(language); }

std::string language_list(const std::vector<FormulaLanguage>& languages, std::string_view joiner) {
    std::string list;
    for (const FormulaLanguage& each : languages) {
        if (!list.empty()) list += &each == &languages.back() ? fmt::format(" {} ", joiner) : ", ";
        list += long_name(each);
    }
    return list;
}

std::string Dialect::disagreement(std::string_view topic,
                                  const std::vector<FormulaLanguage>& differing) const {
    return fmt::format("{} would differ in {}. Choose the language to settle it.", topic,
                       language_list(differing, "and"));
}

Dialect dialect_of(const FormulaSource& source) {
    return source.language == FormulaLanguage::automatic ? Clues(source.text).dialect()
                                                         : Dialect{source.language};
}

}  // namespace graze
