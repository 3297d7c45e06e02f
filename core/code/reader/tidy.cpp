#include "code/reader/tidy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "code/reader/field_names.hpp"
#include "code/reader/preprocessor.hpp"

namespace graze {
namespace {

/// Takes the first of `words`, which spaces part.
std::string_view take_word(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    return word;
}

/// How many tokens `words` are, if `tokens` start with them; else 0.
std::size_t matched(Tokens tokens, std::string_view words) {
    std::size_t count = 0;
    for (; !words.empty(); ++count) {
        if (count == tokens.size() || tokens[count].text != take_word(words)) return 0;
    }
    return count;
}

constexpr auto respellings = std::to_array<std::array<std::string_view, 2>>(
    {{"is not None", "!= None"},
     {"is None", "== None"},
     {"is null", "== null"},
     {"is not null", "!= null"},
     {"? .", "."},
     {"Mathf . Epsilon", "1.4e-45f"},
     {"float . Epsilon", "1.4e-45f"},
     {"Number . EPSILON", "DBL_EPSILON"},
     {"Phaser . Math . Distance . Between", "distance"},
     {"np . linalg . norm", "length"},
     {"Phaser . Math", "MathUtils"},
     {"pygame . math", "pygame"},
     {"float . MaxValue", "FLT_MAX"},
     {"float . MinValue", "(-FLT_MAX)"},
     {"float . PositiveInfinity", "((float) INFINITY)"},
     {"float . NegativeInfinity", "(-(float) INFINITY)"},
     {"Float . MAX_VALUE", "FLT_MAX"},
     {"Float . POSITIVE_INFINITY", "((float) INFINITY)"},
     {"Float . NEGATIVE_INFINITY", "(-(float) INFINITY)"},
     {"std :: numeric_limits < float > :: max ( )", "FLT_MAX"},
     {"std :: numeric_limits < float > :: lowest ( )", "(-FLT_MAX)"},
     {"std :: numeric_limits < float > :: infinity ( )", "((float) INFINITY)"},
     {"double . MaxValue", "DBL_MAX"},
     {"double . MinValue", "(-DBL_MAX)"},
     {"double . PositiveInfinity", "(INFINITY)"},
     {"double . NegativeInfinity", "(-INFINITY)"},
     {"Double . MAX_VALUE", "DBL_MAX"},
     {"Double . POSITIVE_INFINITY", "(INFINITY)"},
     {"Double . NEGATIVE_INFINITY", "(-INFINITY)"},
     {"std :: numeric_limits < double > :: max ( )", "DBL_MAX"},
     {"std :: numeric_limits < double > :: lowest ( )", "(-DBL_MAX)"},
     {"std :: numeric_limits < double > :: infinity ( )", "(INFINITY)"},
     {"Number . MAX_VALUE", "DBL_MAX"},
     {"Number . POSITIVE_INFINITY", "INFINITY"},
     {"Number . NEGATIVE_INFINITY", "(-INFINITY)"},
     {"math . huge", "INFINITY"},
     {"float ( 'inf' )", "INFINITY"},
     {"float ( '-inf' )", "(-INFINITY)"},
     {"float ( \"inf\" )", "INFINITY"},
     {"float ( \"-inf\" )", "(-INFINITY)"}});

/// The length of a statement that only logs or exports; 0 for any other.
std::size_t idle_length(Tokens rest) {
    if (rest[0].kind == Token::Kind::quoted && token_is(rest, 1, {";"})) return 1;
    if (matched(rest, "module . exports =") > 0 && token_is(rest, 5, {";", ""})) return 5;
    if (rest[0].text == "pass" && rest[1].starts_line) return 1;
    if (token_is(rest, 0, {"extends", "class_name"}) && rest.size() > 2 && rest[2].starts_line) return 2;
    return logging_length(rest);
}

/// One word for a run of C's, such as `unsigned short int`.
std::string_view type_word(Tokens run) {
    const auto has = [&](std::string_view word) { return std::ranges::count(run, word, &Token::text); };
    const bool is_unsigned = has("unsigned") > 0;
    if (has("double") > 0) return has("long") > 0 ? "long double" : "double";
    if (has("char") > 0) return is_unsigned ? "uint8_t" : has("signed") > 0 ? "int8_t" : "char";
    if (has("short") > 0) return is_unsigned ? "ushort" : "short";
    if (has("long") > 0) return is_unsigned ? "uint64_t" : has("long") > 1 ? "int64_t" : "long";
    return is_unsigned ? "unsigned" : "int";
}

class Tidier {
public:
    explicit Tidier(const Dialect& dialect) : dialect_(dialect) {}

    /// `rest` ends with an `end` token, which no rule takes.
    Tidied run(Tokens rest) {
        while (rest.size() > 1) rest = rest.subspan(step(rest));
        out_.push_back(rest[0]);
        return {std::move(out_), std::move(fields_)};
    }

private:
    std::size_t replace(Tokens written, std::string_view words) {
        std::vector<Token> made = rough_tokens(words);
        made.pop_back();
        put(std::move(made), written);
        return written.size();
    }
    void put(std::vector<Token> made, Tokens written) { put_tokens(std::move(made), written, out_); }

    static std::size_t type_run(Tokens rest) {
        std::size_t length = 0;
        while (token_is(rest, length, {"unsigned", "signed", "short", "long", "int", "char", "double"}))
            ++length;
        return length;
    }

    /// `inside` is what stands between a type's braces.
    void note_fields(std::string_view owner, Tokens inside) {
        std::string_view type;
        for (std::size_t index = 0; index + 1 < inside.size(); ++index) {
            if (const std::size_t length = type_run(inside.subspan(index)); length > 0) {
                type = type_word(inside.subspan(index, length));
                index += length - 1;
            } else if (inside[index].text == "=") {
                while (index + 1 < inside.size() && !token_is(inside, index + 1, {",", ";"})) ++index;
            } else if (inside[index].text == ":" && inside[index + 1].kind == Token::Kind::number) {
                refuse(inside[index].range, "The reader has no bit fields.");
            } else if (inside[index].kind != Token::Kind::word) {
                continue;
            } else if (token_is(inside, index + 1, {"["}) && !token_is(inside, index + 2, {"]"})) {
                fields_.push_back({owner, inside[index].text, type, inside[index].range});
                index = std::max(index, through_partner(inside, index + 1));
            } else if (token_is(inside, index + 1, {",", ";", "=", "{"})) {
                fields_.push_back({owner, inside[index].text, type, inside[index].range});
            } else {
                type = inside[index].text;
            }
        }
    }

    /// The length of a type that has fields and no code; 0 for anything else.
    std::size_t take_data_type(Tokens rest) {
        constexpr std::size_t longest_heading = 6;
        std::size_t opener = token_is(rest, 0, {"export", "public", "typedef"}) ? 1 : 0;
        if (!token_is(rest, opener, {"struct", "class", "interface", "type"})) return 0;
        const std::string_view tag = rest[opener + 1].text;
        while (opener < longest_heading &&
               (rest[opener].kind == Token::Kind::word || rest[opener].text == "="))
            ++opener;
        const std::size_t length = rest[opener].text == "{" ? through_partner(rest, opener) : 0;
        const auto is_code = [](const Token& token) { return is_one_of(token.text, {"(", "=>", "return"}); };
        if (length == 0 || std::ranges::any_of(rest.first(length), is_code)) return 0;
        const bool has_alias = rest[0].text == "typedef" && rest[length].kind == Token::Kind::word;
        if (dialect_.is_c_family()) {
            const Tokens inside = rest.first(length).subspan(opener + 1);
            note_fields(tag, inside);
            if (has_alias && rest[length].text != tag) note_fields(rest[length].text, inside);
        }
        return length + (has_alias ? 1 : 0);
    }

    /// Spells `T[]` as `T` and the symbol "[]", and `std::vector<T>` or the like as `T` and "<>".
    /// The size of a `std::array` goes after the name, as in C. Returns how many tokens it took.
    std::size_t take_list_type(Tokens rest) {
        if (matched(rest, "[ ]") > 0 && !follows({"return", "of", "else"}) &&
            out_.back().kind == Token::Kind::word) {
            put({{Token::Kind::symbol, "[]"}}, rest.first(2));
            return 2;
        }
        const std::size_t word = matched(rest, "std ::");
        if (!token_is(rest, word,
                      {"vector", "array", "List", "IList", "IReadOnlyList", "ArrayList", "Array"}) ||
            !token_is(rest, word + 1, {"<"}))
            return 0;
        std::size_t end = word + 2;
        while (rest[end].kind == Token::Kind::word || rest[end].text == "::") ++end;
        const Tokens inner = rest.first(end).subspan(word + 2);
        const std::size_t size = rest[word].text == "array" && rest[end].text == "," ? end + 1 : 0;
        if (size > 0) end += 2;
        if (!token_is(rest, end++, {">"})) return 0;
        const std::string_view type = inner.empty()         ? "auto"
                                      : type_run(inner) > 0 ? type_word(inner)
                                                            : inner.back().text;
        put({{Token::Kind::word, type}, {Token::Kind::symbol, "<>"}}, rest.first(end));
        if (size == 0 || rest[end].kind != Token::Kind::word || token_is(rest, end + 1, {"("})) return end;
        put({rest[end], {Token::Kind::symbol, "["}, rest[size], {Token::Kind::symbol, "]"}},
            rest.subspan(end, 1));
        return end + 1;
    }

    /// The length of `@name` or `@name(…)`. A Python decorator may be any code.
    [[nodiscard]] std::size_t annotation_length(Tokens rest) const {
        std::size_t length = 2;
        while (length + 2 < rest.size() && rest[length].text == ".") length += 2;
        const std::string_view word = rest[length - 1].text;
        const bool is_harmless = dialect_.is({FormulaLanguage::java, FormulaLanguage::gdscript}) ||
                                 is_one_of(word, {"staticmethod", "classmethod", "override", "Override",
                                                  "jit", "njit", "cache", "lru_cache"});
        if (!is_harmless || word.empty())
            refuse(rest[0].range, fmt::format("The reader cannot tell what @{} does.", word));
        return token_is(rest, length, {"("}) ? std::max(length, through_partner(rest, length)) : length;
    }

    [[nodiscard]] bool follows(std::initializer_list<std::string_view> texts) const {
        return out_.empty() || token_is(out_, out_.size() - 1, texts);
    }

    /// Returns how many tokens it took.
    std::size_t step(Tokens rest) {
        if (rest[0].starts_line || follows({";", "{", "}", ")", ":", "then", "else"})) {
            if (const std::size_t idle = idle_length(rest); idle > 0)
                return replace(rest.first(idle), ";") + (token_is(rest, idle, {";"}) ? 1 : 0);
            if (const std::size_t type = take_data_type(rest); type > 0)
                return replace(rest.first(type), ";");
        }
        const bool may_be_attribute =
            dialect_.is_c_family() && follows({";", "}"}) && rest[0].text == "[" && rest[0].starts_line;
        if (const std::size_t length = may_be_attribute ? through_partner(rest, 0) : 0; length > 0)
            return length;
        if (rest[0].text == "@") return replace(rest.first(annotation_length(rest)), ";");
        for (const auto& [written, plain] : respellings) {
            if (const std::size_t length = matched(rest, written); length > 0)
                return replace(rest.first(length), plain);
        }
        if (const std::size_t length = dialect_.has_braces() ? take_list_type(rest) : 0; length > 0)
            return length;
        if (const std::size_t length = dialect_.is_c_family() ? type_run(rest) : 0; length > 0) {
            put({{Token::Kind::word, type_word(rest.first(length))}}, rest.first(length));
            return length;
        }
        if (rest[0].text == "[" && rest[1].kind == Token::Kind::quoted && token_is(rest, 2, {"]"})) {
            const std::string_view key = rest[1].text.substr(1, rest[1].text.size() - 2);
            put({{Token::Kind::symbol, "."}, {Token::Kind::word, key}}, rest.first(3));
            return 3;
        }
        // In `this.ball.x` the shape is the ball.
        if (token_is(rest, 0, {"this", "self"}) && token_is(rest, 1, {".", "->"}) &&
            token_is(rest, 3, {".", "->"}) && !part_named(rest[2].text)) {
            put({rest[2]}, rest.first(3));
            return 3;
        }
        // A method's own getter, as in `getX() < other.getX()`.
        if (matched(rest.subspan(1), "( )") > 0 && part_named(rest[0].text) &&
            !token_is(rest, 3, {"{", "const", "=>", ":"}) &&
            (out_.empty() || !follows({".", "->", "::", ":", "function"}))) {
            put({{Token::Kind::word, "this"}, {Token::Kind::symbol, "."}, rest[0]}, rest.first(1));
            return 1;
        }
        if (rest[0].kind == Token::Kind::word && rest[1].text == "=>" && !out_.empty() && follows({"="})) {
            put({{Token::Kind::symbol, "("}, rest[0], {Token::Kind::symbol, ")"}}, rest.first(1));
            return 1;
        }
        if (rest[0].text == "lambda" && follows({"="})) {
            in_lambda_ = true;
            return replace(rest.first(1), "def (");
        }
        if (in_lambda_ && rest[0].text == ":") {
            in_lambda_ = false;
            return replace(rest.first(1), "): return");
        }
        out_.push_back(rest[0]);
        return 1;
    }

    const Dialect& dialect_;
    std::vector<DeclaredField> fields_;
    std::vector<Token> out_;
    bool in_lambda_ = false;
};

}  // namespace

Tidied tidied(Tokens tokens, const Dialect& dialect) { return Tidier(dialect).run(preprocessed(tokens)); }

}  // namespace graze
