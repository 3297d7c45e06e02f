#include "code/reader/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "scene/formula_source.hpp"

namespace graze {
namespace {

struct Spelling {
    std::string_view written;
    std::string_view plain;
};

/// What word processors and web pages make of code.
constexpr std::array<Spelling, 13> typographic{{{"≤", "<="},
                                                {"≥", ">="},
                                                {"≠", "!="},
                                                {"−", "-"},
                                                {"–", "-"},
                                                {"×", "*"},
                                                {"·", "*"},
                                                {"²", "²"},
                                                {"∧", "&&"},
                                                {"∨", "||"},
                                                {"&lt;", "<"},
                                                {"&gt;", ">"},
                                                {"&amp;&amp;", "&&"}}};
constexpr std::array<std::string_view, 6> blanks{"\u00A0", "\u200B", "\uFEFF", "\u3000", "\u2009", "\u202F"};
constexpr std::array<std::string_view, 22> long_symbols{
    "===", "!==", "<=", ">=", "==", "!=", "~=", "&&", "||", "**", "//",
    "->",  "::",  "=>", "+=", "-=", "*=", "/=", "<<", ">>", "&=", "|="};
constexpr std::string_view short_symbols = "+-*/%^<>=!&|?:;,.()[]{}";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$'; }

class Lexer {
public:
    Lexer(std::string_view text, Family language) : text_(text), language_(language) {}

    /// With `forgiving`, skips what it cannot read.
    std::vector<Token> run(bool forgiving) {
        while (at_ < text_.size()) {
            if (skip_blank() || read_define() || skip_comment() || read_quoted() || read_number() ||
                read_symbol() || read_word())
                continue;
            const std::size_t start = at_++;
            if (forgiving) continue;
            const bool is_quote = text_[start] == '"' || text_[start] == '\'';
            throw FormulaError({start, at_}, is_quote ? "This quote is never closed."
                                                      : fmt::format("{} has no meaning in a formula.",
                                                                    in_quotes(text_.substr(start, 1))));
        }
        const std::size_t last = tokens_.empty() ? 0 : tokens_.back().range.end;
        tokens_.push_back({Token::Kind::end, {}, {last, last}, true, 0});
        return std::move(tokens_);
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    bool emit(Token::Kind kind, std::size_t length, std::string_view plain = {}) {
        tokens_.push_back({kind,
                           plain.empty() ? rest().substr(0, length) : plain,
                           {at_, at_ + length},
                           starts_line_,
                           indent_});
        starts_line_ = false;
        at_ += length;
        return true;
    }

    [[nodiscard]] std::size_t blank_length() const {
        for (const std::string_view blank : blanks) {
            if (rest().starts_with(blank)) return blank.size();
        }
        return peek() == ' ' || peek() == '\t' || peek() == '\r' ? 1 : 0;
    }

    bool skip_blank() {
        if (peek() == '\\' && trimmed(rest().substr(1, rest().find('\n'))).empty()) return skip_past("\n");
        if (peek() == '\n') {
            ++at_;
            starts_line_ = true;
            indent_ = 0;
            return true;
        }
        const std::size_t length = blank_length();
        if (length > 0 && starts_line_) indent_ += peek() == '\t' ? 4 : 1;
        at_ += length;
        return length > 0;
    }

    bool skip_past(std::string_view closer, std::size_t from = 1) {
        const std::size_t found = text_.find(closer, at_ + from);
        at_ = found == std::string_view::npos ? text_.size() : found + closer.size();
        return true;
    }

    /// In Python and Lua `//` divides. Elsewhere, with no other clue, "w // 2" does and "// 2 cases" does
    /// not.
    [[nodiscard]] bool is_floor_division() const {
        if (starts_line_ || language_ == Family::c_family || language_ == Family::javascript) return false;
        const Token& before = tokens_.back();
        if (before.kind == Token::Kind::symbol && before.text != ")" && before.text != "]") return false;
        if (language_ != Family::unknown) return true;
        const std::string_view after = trimmed(rest().substr(2, rest().find('\n') - 2));
        if (after.empty() || !is_digit(after[0])) return false;
        const std::string_view next =
            trimmed(after.substr(std::min(after.find_first_not_of("0123456789."), after.size())));
        return next.empty() || !is_letter(next[0]) || next.starts_with("and ") || next.starts_with("or ");
    }

    [[nodiscard]] bool is_lua_comment() const {
        if (!rest().starts_with("--")) return false;
        return language_ == Family::lua || (language_ == Family::unknown && (starts_line_ || peek(2) == ' '));
    }

    bool skip_comment() {
        if (rest().starts_with("/*")) return skip_past("*/", 2);
        if (rest().starts_with("\"\"\"") || rest().starts_with("'''"))
            return skip_past(rest().substr(0, 3), 3);
        if (rest().starts_with("--[[")) return skip_past("]]");
        const bool decorates = starts_line_ && (peek() == '@' || rest().starts_with("```"));
        if (peek() != '#' && !decorates && !is_lua_comment() &&
            (!rest().starts_with("//") || is_floor_division()))
            return false;
        at_ = std::min(text_.find('\n', at_), text_.size());
        return true;
    }

    bool read_define() {
        constexpr std::string_view word = "#define";
        return starts_line_ && rest().starts_with(word) && emit(Token::Kind::symbol, word.size());
    }

    bool read_quoted() {
        if (peek() != '"' && peek() != '\'' && peek() != '`') return false;
        for (std::size_t length = 1; peek(length) != '\0' && peek(length) != '\n'; ++length) {
            if (peek(length) == peek()) return emit(Token::Kind::quoted, length + 1);
            if (peek(length) == '\\') ++length;
        }
        return false;
    }

    /// Takes any suffix along, for the parser to judge.
    bool read_number() {
        if (!is_digit(peek()) && !(peek() == '.' && is_digit(peek(1)))) return false;
        std::size_t length = 1;
        const auto is_exponent_sign = [&] {
            return (peek(length) == '-' || peek(length) == '+') &&
                   (peek(length - 1) == 'e' || peek(length - 1) == 'E');
        };
        while (is_digit(peek(length)) || is_letter(peek(length)) || peek(length) == '.' || is_exponent_sign())
            ++length;
        return emit(Token::Kind::number, length);
    }

    [[nodiscard]] const Spelling* typographic_here() const {
        const auto* found = std::ranges::find_if(
            typographic, [&](const Spelling& each) { return rest().starts_with(each.written); });
        return found == typographic.end() ? nullptr : found;
    }

    bool read_symbol() {
        if (const Spelling* found = typographic_here())
            return emit(Token::Kind::symbol, found->written.size(), found->plain);
        for (const std::string_view symbol : long_symbols) {
            if (rest().starts_with(symbol)) return emit(Token::Kind::symbol, symbol.size());
        }
        return short_symbols.find(peek()) != std::string_view::npos && emit(Token::Kind::symbol, 1);
    }

    /// Names may be in any script.
    bool read_word() {
        const std::size_t start = at_;
        while ((is_letter(peek()) || is_digit(peek()) || (peek() & 0x80) != 0) && blank_length() == 0 &&
               typographic_here() == nullptr)
            ++at_;
        const std::size_t length = std::exchange(at_, start) - start;
        return length > 0 && emit(Token::Kind::word, length);
    }

    std::string_view text_;
    Family language_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    std::size_t indent_ = 0;
    bool starts_line_ = true;
};

/// Edits from one word to the other, with a swap of neighbours as one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::vector<std::size_t>> cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

}  // namespace

std::string_view name(Family language) {
    constexpr std::array<std::string_view, 5> names{"no one language", "C, C++, C# or Java", "JavaScript",
                                                    "Python", "Lua"};
    return names.at(static_cast<std::size_t>(language));
}

Family guess_language(std::string_view text) {
    const std::vector<Token> tokens = Lexer(text, Family::unknown).run(true);
    // A word after a dot is a field, and no clue.
    const auto has = [&](std::initializer_list<std::string_view> clues, std::string_view followed_by = {}) {
        for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
            if (std::ranges::find(clues, tokens[index].text) == clues.end() ||
                (index > 0 && tokens[index - 1].text == "."))
                continue;
            const Token& next = tokens[index + 1];
            if (followed_by.empty() ||
                (followed_by == "a word" ? next.kind == Token::Kind::word : next.text == followed_by))
                return true;
        }
        return false;
    };
    const bool float_suffix = std::ranges::any_of(tokens, [](const Token& token) {
        return token.kind == Token::Kind::number && token.text.ends_with('f');
    });

    if (has({"def", "lambda", "elif", "True", "False", "func"})) return Family::python;
    if (has({"then", "~=", "elseif"}) || has({"local"}, "a word") ||
        (has({"function"}) && has({"end"}) && !has({"{"})))
        return Family::lua;
    if (has({"function", "===", "!=="}) || has({"let"}, "a word")) return Family::javascript;
    if (has({"bool", "boolean", "int", "float", "double", "long", "auto", "unsigned"}, "a word") ||
        has({"#define", "::", "->", "Mathf", "MathF"}) || float_suffix) {
        return Family::c_family;
    }
    if (has({"Math"}, ".") &&
        (text.find("Math.Abs") != std::string_view::npos || text.find("Math.M") != std::string_view::npos))
        return Family::c_family;
    return has({"Math", "=>"}) || has({"var", "const"}, "a word") ? Family::javascript : Family::unknown;
}

std::vector<Token> tokenize(std::string_view text, Family language) {
    return Lexer(text, language).run(false);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longest_compared = 40;
    const std::string lower = folded(word);
    std::size_t least = word.size() <= 4 ? 2 : 3;
    const std::string* best = nullptr;
    for (const std::string& candidate : known) {
        if (std::max(candidate.size(), word.size()) > longest_compared) continue;
        const std::size_t distance = edit_distance(lower, folded(candidate));
        // Of two as near, the one of the same length.
        const bool is_better =
            distance < least || (best != nullptr && distance == least && candidate.size() == word.size());
        if (!is_better || distance >= word.size()) continue;
        least = distance;
        best = &candidate;
    }
    return best == nullptr ? "" : fmt::format(" Did you mean {}?", in_quotes(*best));
}

}  // namespace graze
