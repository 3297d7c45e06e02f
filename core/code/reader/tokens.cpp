#include "code/reader/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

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
constexpr std::array<std::string_view, 25> long_symbols{
    "===", "!==", "<=", ">=", "==", "!=", "~=", "&&", "||", "**", "//", "->", "::",
    "=>",  "+=",  "-=", "*=", "/=", "<<", ">>", "&=", "|=", "%=", ":=", "^="};
constexpr std::string_view short_symbols = "+-*/%^<>=!&|?:;,.()[]{}@";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$'; }

class Lexer {
public:
    Lexer(std::string_view text, Dialect dialect, std::vector<std::string>& readings)
        : text_(text), dialect_(std::move(dialect)), readings_(readings) {}

    /// With `forgiving`, skips what it cannot read.
    std::vector<Token> run(bool forgiving) {
        while (at_ < text_.size()) {
            if (skip_blank() || read_directive() || skip_comment() || read_quoted() || read_number() ||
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

    [[nodiscard]] bool follows_operand() const {
        return !starts_line_ &&
               (tokens_.back().kind != Token::Kind::symbol || is_one_of(tokens_.back().text, {")", "]"}));
    }

    /// In Python and Lua `//` divides. With no other clue, "w // 2" does and "// 2 cases" does not.
    [[nodiscard]] bool is_floor_division() const {
        if (dialect_.is_python() || dialect_.is_lua())
            return !starts_line_ || (!tokens_.empty() && indent_ > 0);
        if (!dialect_.is_plain() || !follows_operand()) return false;
        const std::string_view after = trimmed(rest().substr(2, rest().find('\n') - 2));
        if (after.empty() || !is_digit(after[0])) return false;
        const std::string_view next =
            trimmed(after.substr(std::min(after.find_first_not_of("0123456789."), after.size())));
        return next.empty() || !is_letter(next[0]) || next.starts_with("and ") || next.starts_with("or ");
    }

    [[nodiscard]] bool is_lua_comment() const {
        if (!rest().starts_with("--")) return false;
        return dialect_.is_lua() ||
               (dialect_.is_plain() && (starts_line_ || peek(2) == ' ' || peek(2) == '['));
    }

    /// Skips `--[[ … ]]` or `--[==[ … ]==]`.
    bool skip_long_lua_comment() {
        const std::size_t level = std::min(rest().find_first_not_of('=', 3), rest().size()) - 3;
        return peek(2) == '[' && peek(3 + level) == '[' && skip_past("]" + std::string(level, '=') + "]");
    }

    bool skip_comment() {
        if (rest().starts_with("/*")) return skip_past("*/", 2);
        if (rest().starts_with("\"\"\"") || rest().starts_with("'''"))
            return skip_past(rest().substr(0, 3), 3);
        if (is_lua_comment() && rest().size() > 3 && skip_long_lua_comment()) return true;
        // Elsewhere `#` is Lua's length, or marks JavaScript's private fields.
        const bool is_hash = peek() == '#' && (dialect_.has_indents() || dialect_.is_plain() ||
                                               (starts_line_ && is_one_of(rest().substr(1, 1), {" ", "!"})));
        const bool is_slashes = rest().starts_with("//") && !is_floor_division();
        if (!is_hash && !is_slashes && !is_lua_comment() && !(starts_line_ && rest().starts_with("```")))
            return false;
        if (is_slashes && dialect_.is_plain() && follows_operand())
            note_reading(readings_,
                         "// is read as the start of a comment. In Python and Lua it divides: choose the "
                         "language to settle it.");
        skip_line();
        return true;
    }

    /// In C a backslash carries even a comment on to the next line.
    void skip_line() {
        for (; at_ < text_.size() && peek() != '\n'; ++at_) {
            if (dialect_.is_c_or_cpp() && peek() == '\\' && peek(1) == '\n') ++at_;
        }
    }

    bool read_directive() {
        if (!starts_line_ || peek() != '#' || !dialect_.is_c_family()) return false;
        const std::size_t from = std::min(rest().find_first_not_of(" \t", 1), rest().size());
        std::size_t length = from;
        while (is_letter(peek(length))) ++length;
        const std::string_view word = rest().substr(from, length - from);
        if (is_one_of(word, {"define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "error"}))
            return emit(Token::Kind::directive, length, word);
        skip_line();
        return true;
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
        const bool is_hex = peek(1) == 'x' || peek(1) == 'X';
        const auto goes_on = [&] {
            const char next = peek(length);
            if (next == '-' || next == '+')
                return !is_hex && (peek(length - 1) == 'e' || peek(length - 1) == 'E');
            return is_digit(next) || is_letter(next) || next == '.' ||
                   (next == '\'' && is_digit(peek(length + 1)));
        };
        while (goes_on()) ++length;
        return emit(Token::Kind::number, length);
    }

    [[nodiscard]] const Spelling* typographic_here() const {
        const auto* found = std::ranges::find_if(
            typographic, [&](const Spelling& each) { return rest().starts_with(each.written); });
        return found == typographic.end() ? nullptr : found;
    }

    /// Without a language, `++` is two signs unless it starts or ends a statement.
    [[nodiscard]] bool at_step() const {
        if (!is_one_of(rest().substr(0, 2), {"++", "--"})) return false;
        if (!dialect_.is_plain() || tokens_.empty()) return dialect_.has_braces();
        const std::size_t next = rest().find_first_not_of(" \t", 2);
        return tokens_.back().text == ";" || next == std::string_view::npos ||
               is_one_of(rest().substr(next, 1), {";", ")", ",", "}", "\n"});
    }

    bool read_symbol() {
        if (const Spelling* found = typographic_here())
            return emit(Token::Kind::symbol, found->written.size(), found->plain);
        if (at_step()) return emit(Token::Kind::symbol, 2);
        if (dialect_.is_lua() && peek() == '#') return emit(Token::Kind::symbol, 1);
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
    Dialect dialect_;
    std::vector<std::string>& readings_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    std::size_t indent_ = 0;
    bool starts_line_ = true;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, const Dialect& dialect,
                            std::vector<std::string>& readings) {
    return Lexer(text, dialect, readings).run(false);
}

std::vector<Token> rough_tokens(std::string_view text) {
    std::vector<std::string> ignored;
    return Lexer(text, {}, ignored).run(true);
}

bool token_is(Tokens tokens, std::size_t index, std::initializer_list<std::string_view> texts) {
    return index < tokens.size() && is_one_of(tokens[index].text, texts);
}

std::size_t through_partner(Tokens tokens, std::size_t opener) {
    int depth = 0;
    for (std::size_t index = opener; index < tokens.size(); ++index) {
        depth += token_is(tokens, index, {"(", "[", "{"}) ? 1 : 0;
        depth -= token_is(tokens, index, {")", "]", "}"}) ? 1 : 0;
        if (depth == 0) return index + 1;
    }
    return 0;
}

void put_tokens(std::vector<Token> made, Tokens written, std::vector<Token>& into) {
    for (Token& token : made) {
        token.range = {written.front().range.begin, written.back().range.end};
        token.starts_line = &token == made.data() && written.front().starts_line;
        token.indent = written.front().indent;
        into.push_back(token);
    }
}

}  // namespace graze
