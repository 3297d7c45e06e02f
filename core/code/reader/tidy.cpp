#include "code/reader/tidy.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "base/text.hpp"
#include "code/reader/field_names.hpp"

namespace graze {
namespace {

using Tokens = std::span<const Token>;

bool token_is(Tokens tokens, std::size_t index, std::initializer_list<std::string_view> texts) {
    return index < tokens.size() && std::ranges::find(texts, tokens[index].text) != texts.end();
}

/// How many tokens reach the partner of the bracket at `opener`; 0 if it has none.
std::size_t through_partner(Tokens tokens, std::size_t opener) {
    int depth = 0;
    for (std::size_t index = opener; index < tokens.size(); ++index) {
        depth += token_is(tokens, index, {"(", "[", "{"}) ? 1 : 0;
        depth -= token_is(tokens, index, {")", "]", "}"}) ? 1 : 0;
        if (depth == 0) return index + 1;
    }
    return 0;
}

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

/// Puts `made` in the place of `written`.
void put(std::vector<Token> made, Tokens written, std::vector<Token>& into) {
    for (Token& token : made) {
        token.range = {written.front().range.begin, written.back().range.end};
        token.starts_line = &token == made.data() && written.front().starts_line;
        token.indent = written.front().indent;
        into.push_back(token);
    }
}

void put_words(std::string_view words, Tokens written, std::vector<Token>& into) {
    std::vector<Token> made = tokenize(words, Family::c_family);
    made.pop_back();
    put(std::move(made), written, into);
}

/// Substitutes tokens as C does, so that a macro without its brackets goes wrong here too.
class Macros {
public:
    void expand(Tokens rest, std::vector<Token>& into, int depth = 0) {
        constexpr int deepest = 16;
        while (!rest.empty()) {
            if (depth > deepest || spent_ > 4 * max_formula_bytes || into.size() > max_formula_bytes)
                throw FormulaError(rest[0].range, "This macro uses itself, or is too long once written out.");
            const auto found = macros_.find(rest[0].text);
            const bool is_use =
                found != macros_.end() && (!found->second.takes_arguments || token_is(rest, 1, {"("}));
            std::size_t length = 1;
            if (rest[0].text == "#define") {
                while (length < rest.size() && !rest[length].starts_line) ++length;
                if (depth == 0 && length > 1) define(rest.subspan(1, length - 1));
            } else if (is_use) {
                if (found->second.takes_arguments) length = through_partner(rest, 1);
                if (length == 0) throw FormulaError(rest[1].range, "This \"(\" is never closed. Add \")\".");
                expand(substituted(found->second, rest.first(length)), into, depth + 1);
            } else {
                into.push_back(rest[0]);
            }
            rest = rest.subspan(length);
        }
    }

private:
    struct Macro {
        bool takes_arguments = false;
        std::vector<Tokens> parameters;
        Tokens body;
    };

    /// The items of `name(item, item)`.
    static std::vector<Tokens> items_of(Tokens call) {
        std::vector<Tokens> items;
        std::size_t from = 2;
        for (std::size_t index = from; index < call.size(); ++index) {
            if (token_is(call, index, {"(", "[", "{"})) {
                index = std::max(through_partner(call, index), index + 1) - 1;
            } else if (call[index].text == "," || index + 1 == call.size()) {
                items.push_back(call.subspan(from, index - from));
                from = index + 1;
            }
        }
        return items;
    }

    void define(Tokens line) {
        const bool has_list = token_is(line, 1, {"("}) && line[1].range.begin == line[0].range.end;
        const std::size_t heading = has_list ? std::max<std::size_t>(through_partner(line, 1), 1) : 1;
        macros_[line[0].text] = {has_list, items_of(line.first(heading)), line.subspan(heading)};
    }

    std::vector<Token> substituted(const Macro& macro, Tokens use) {
        const std::vector<Tokens> arguments = items_of(use);
        if (arguments.size() != macro.parameters.size())
            throw FormulaError(use[0].range, "This macro is defined with another number of arguments.");
        std::vector<Token> made;
        for (const Token& token : macro.body) {
            const auto parameter = std::ranges::find_if(
                macro.parameters, [&](Tokens each) { return token_is(each, 0, {token.text}); });
            const Tokens piece = parameter == macro.parameters.end()
                                     ? Tokens(&token, 1)
                                     : arguments[parameter - macro.parameters.begin()];
            spent_ += 1 + piece.size() + macro.parameters.size();
            if (spent_ > 4 * max_formula_bytes)
                throw FormulaError(use[0].range, "This macro is too long once written out.");
            made.insert(made.end(), piece.begin(), piece.end());
        }
        std::vector<Token> placed;
        put(std::move(made), use, placed);
        return placed;
    }

    std::map<std::string_view, Macro> macros_;
    std::size_t spent_ = 0;
};

constexpr std::array<std::array<std::string_view, 2>, 22> respellings{{{": =", "="},
                                                                       {"is not None", "!= None"},
                                                                       {"is None", "== None"},
                                                                       {"is null", "== null"},
                                                                       {"+ + ;", "+= 1;"},
                                                                       {"- - ;", "-= 1;"},
                                                                       {"Mathf . Epsilon", "1.4e-45f"},
                                                                       {"float . Epsilon", "1.4e-45f"},
                                                                       {"long long int", "long"},
                                                                       {"long long", "long"},
                                                                       {"long int", "long"},
                                                                       {"long double", "double"},
                                                                       {"int64_t", "long"},
                                                                       {"int32_t", "int"},
                                                                       {"unsigned int", "unsigned"},
                                                                       {"uint32_t", "unsigned"},
                                                                       {"Uint32", "unsigned"},
                                                                       {"uint", "unsigned"},
                                                                       {"Number . EPSILON", "DBL_EPSILON"},
                                                                       {"Distance . Between", "distance"},
                                                                       {"np . linalg . norm", "length"},
                                                                       {"Phaser . Math", "Math"}}};

/// The length of a statement that only logs or exports; 0 for any other.
std::size_t idle_length(Tokens rest) {
    if (rest[0].kind == Token::Kind::quoted && token_is(rest, 1, {";"})) return 1;
    if (matched(rest, "module . exports =") > 0 && token_is(rest, 5, {";", ""})) return 5;
    if (rest[0].text == "pass" && rest[1].starts_line) return 1;
    if (matched(rest, "std :: cout") > 0 || matched(rest, "cout <<") > 0) {
        const auto end = std::ranges::find(rest, ";", &Token::text);
        return end == rest.end() ? 0 : static_cast<std::size_t>(end - rest.begin());
    }
    const bool prints = token_is(rest, 0,
                                 {"console", "Console", "Debug", "GD", "print", "printf", "println",
                                  "SDL_Log", "TraceLog", "logging", "logger"}) ||
                        matched(rest, "System . out") > 0;
    std::size_t opener = 1;
    while (prints && token_is(rest, opener, {"."})) opener += 2;
    return prints && token_is(rest, opener, {"("}) ? through_partner(rest, opener) : 0;
}

/// The length of a type that has fields and no functions; 0 for anything else.
std::size_t data_type_length(Tokens rest) {
    constexpr std::size_t longest_heading = 6;
    std::size_t opener = token_is(rest, 0, {"export", "public", "typedef"}) ? 1 : 0;
    if (!token_is(rest, opener, {"struct", "class", "interface", "type"})) return 0;
    while (opener < longest_heading && (rest[opener].kind == Token::Kind::word || rest[opener].text == "="))
        ++opener;
    std::size_t length = rest[opener].text == "{" ? through_partner(rest, opener) : 0;
    if (length == 0 || std::ranges::count(rest.first(length), "(", &Token::text) > 0) return 0;
    if (rest[0].text == "typedef" && rest[length].kind == Token::Kind::word) ++length;
    return length;
}

class Tidier {
public:
    explicit Tidier(Family language) : language_(language) {}

    /// `rest` ends with an `end` token, which no rule takes.
    std::vector<Token> run(Tokens rest) {
        while (rest.size() > 1) rest = rest.subspan(step(rest));
        out_.push_back(rest[0]);
        return std::move(out_);
    }

private:
    std::size_t replace(Tokens written, std::string_view words) {
        put_words(words, written, out_);
        return written.size();
    }

    [[nodiscard]] bool follows(std::initializer_list<std::string_view> texts) const {
        return out_.empty() || token_is(out_, out_.size() - 1, texts);
    }

    /// Returns how many tokens it took.
    std::size_t step(Tokens rest) {
        if (rest[0].starts_line || follows({";", "{", "}", ")", ":", "then", "else"})) {
            if (const std::size_t idle = idle_length(rest); idle > 0)
                return replace(rest.first(idle), ";") + (token_is(rest, idle, {";"}) ? 1 : 0);
            if (const std::size_t type = data_type_length(rest); type > 0)
                return replace(rest.first(type), ";");
        }
        const bool may_be_attribute = language_ == Family::c_family && follows({";", "}"}) &&
                                      rest[0].text == "[" && rest[0].starts_line;
        if (const std::size_t length = may_be_attribute ? through_partner(rest, 0) : 0; length > 0)
            return length;
        for (const auto& [written, plain] : respellings) {
            if (const std::size_t length = matched(rest, written); length > 0)
                return replace(rest.first(length), plain);
        }
        if (matched(rest, "unsigned long") > 0 || token_is(rest, 0, {"uint64_t", "size_t", "ulong"}))
            throw FormulaError(rest[0].range, "Unsigned 64-bit numbers are not supported. Use long.");
        if (rest[0].text == "[" && rest[1].kind == Token::Kind::quoted && token_is(rest, 2, {"]"})) {
            const std::string_view key = rest[1].text.substr(1, rest[1].text.size() - 2);
            put({{Token::Kind::symbol, "."}, {Token::Kind::word, key}}, rest.first(3), out_);
            return 3;
        }
        // In `this.ball.x` the shape is the ball.
        if (token_is(rest, 0, {"this", "self"}) && token_is(rest, 1, {".", "->"}) &&
            token_is(rest, 3, {".", "->"}) && !part_named(rest[2].text)) {
            put({rest[2]}, rest.first(3), out_);
            return 3;
        }
        // A method's own getter, as in `getX() < other.getX()`.
        if (matched(rest.subspan(1), "( )") > 0 && part_named(rest[0].text) &&
            !token_is(rest, 3, {"{", "const", "=>", ":"}) &&
            (out_.empty() || !follows({".", "->", "::", ":", "function"}))) {
            put({{Token::Kind::word, "this"}, {Token::Kind::symbol, "."}, rest[0]}, rest.first(1), out_);
            return 1;
        }
        if (rest[0].kind == Token::Kind::word && rest[1].text == "=>" && !out_.empty() && follows({"="})) {
            put({{Token::Kind::symbol, "("}, rest[0], {Token::Kind::symbol, ")"}}, rest.first(1), out_);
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

    Family language_;
    std::vector<Token> out_;
    bool in_lambda_ = false;
};

}  // namespace

std::vector<Token> tidied(const std::vector<Token>& tokens, Family language) {
    std::vector<Token> expanded;
    Macros().expand(Tokens(tokens).first(tokens.size() - 1), expanded);
    expanded.push_back(tokens.back());
    return Tidier(language).run(expanded);
}

}  // namespace graze
