#include "code/reader/preprocessor.hpp"

#include <map>
#include <set>

#include "base/text.hpp"

namespace graze {
namespace {

/// Substitutes tokens as C does, so that a macro without its brackets goes wrong here too.
class Preprocessor {
public:
    void expand(Tokens rest, std::vector<Token>& into, std::size_t depth = 0) {
        while (!rest.empty()) {
            if (depth > deepest || spent_ > 4 * max_formula_bytes || into.size() > max_formula_bytes)
                throw FormulaError(rest[0].range, "This macro uses itself, or is too long once written out.");
            const auto found = macros_.find(rest[0].text);
            const bool is_use =
                found != macros_.end() && (!found->second.takes_arguments || token_is(rest, 1, {"("}));
            std::size_t length = 1;
            if (rest[0].kind == Token::Kind::directive) {
                if (depth > 0)
                    refuse(rest[0].range, "The reader cannot follow a directive within a macro's arguments.");
                while (length < rest.size() && !rest[length].starts_line) ++length;
                obey(rest.first(length), rest.subspan(length));
            } else if (!is_live()) {
                // Left out by an #if.
            } else if (const std::size_t alias = depth == 0 ? define_alias(rest) : 0; alias > 0) {
                length = alias;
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
    static constexpr std::size_t deepest = 16;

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

    /// An `#if` that is open.
    struct Section {
        bool is_live = false;
        bool was_taken = false;
    };
    [[nodiscard]] bool is_live() const { return std::ranges::all_of(sections_, &Section::is_live); }

    /// Empty if it depends on how the game is built.
    [[nodiscard]] std::optional<bool> is_defined(std::string_view word) const {
        if (macros_.contains(word)) return true;
        return undefined_.contains(word) ? std::optional(false) : std::nullopt;
    }

    /// Knows a number, a macro that is one, `defined`, and `!` before them.
    [[nodiscard]] std::optional<bool> holds(Tokens test) const {
        bool is_inverted = false;
        for (; token_is(test, 0, {"!"}); test = test.subspan(1)) is_inverted = !is_inverted;
        std::optional<bool> result;
        if (token_is(test, 0, {"defined"}) &&
            (test.size() == 2 || (test.size() == 4 && test[1].text == "("))) {
            result = is_defined(test[test.size() / 2].text);
        } else if (test.size() == 1) {
            const auto macro = macros_.find(test[0].text);
            const Tokens value = macro == macros_.end() ? test : macro->second.body;
            // In C#, a name is true if it is defined.
            if (value.empty() || token_is(value, 0, {"true"})) result = true;
            if (undefined_.contains(test[0].text) || token_is(value, 0, {"false"})) result = false;
            if (value.size() == 1 && std::ranges::all_of(value[0].text, is_digit))
                result = value[0].text.find_first_not_of('0') != std::string_view::npos;
            if (value.size() > 1) result.reset();
        }
        return result ? std::optional(*result != is_inverted) : std::nullopt;
    }

    [[nodiscard]] bool condition(Tokens line, Tokens after) const {
        std::optional<bool> result = holds(line.subspan(1));
        if (line[0].text == "ifdef" || line[0].text == "ifndef") {
            result = line.size() == 2 ? is_defined(line[1].text) : std::nullopt;
            // An include guard, or a default for a setting.
            if (!result && line[0].text == "ifndef" && token_is(after, 0, {"define"}) &&
                token_is(after, 1, {line.back().text}))
                return true;
            if (result && line[0].text == "ifndef") result = !*result;
        }
        if (result) return *result;
        // It does not matter whether a section that only logs is compiled.
        while (const std::size_t idle = after.empty() ? 0 : logging_length(after))
            after = after.subspan(idle + (token_is(after, idle, {";"}) ? 1 : 0));
        if (token_is(after, 0, {"endif"})) return false;
        refuse({line.front().range.begin, line.back().range.end},
               "The reader cannot tell whether the lines after this are compiled.");
    }

    void obey(Tokens line, Tokens after) {
        const std::string_view word = line[0].text;
        if (word.starts_with("if")) {
            const bool is_taken = is_live() && condition(line, after);
            if (sections_.size() == deepest)
                throw FormulaError(line[0].range, "This #if is within too many others.");
            sections_.push_back({is_taken, is_taken || !is_live()});
        } else if (is_one_of(word, {"elif", "else", "endif"})) {
            if (sections_.empty()) throw FormulaError(line[0].range, "This has no #if before it.");
            Section& open = sections_.back();
            open.is_live = word != "endif" && !open.was_taken && (word == "else" || condition(line, after));
            open.was_taken = open.was_taken || open.is_live;
            if (word == "endif") sections_.pop_back();
        } else if (is_live() && word == "error") {
            throw FormulaError(line[0].range, "This #error stops the compiler.");
        } else if (is_live() && line.size() > 1 && word == "define") {
            undefined_.erase(line[1].text);
            define(line.subspan(1));
        } else if (is_live() && line.size() > 1) {
            macros_.erase(line[1].text);
            undefined_.insert(line[1].text);
        }
    }

    /// Makes a macro of `typedef short coord;` or `using coord = short;`. Returns its length, or 0.
    std::size_t define_alias(Tokens rest) {
        if (!token_is(rest, 0, {"typedef", "using"})) return 0;
        const auto end = static_cast<std::size_t>(std::ranges::find(rest, ";", &Token::text) - rest.begin());
        const bool is_typedef = rest[0].text == "typedef";
        if (end == rest.size() || end < 3 || (!is_typedef && (end < 4 || rest[2].text != "="))) return 0;
        const Tokens type = is_typedef ? rest.subspan(1, end - 2) : rest.subspan(3, end - 3);
        const Token& alias = rest[is_typedef ? end - 1 : 1];
        if (std::ranges::count(type, "{", &Token::text) > 0 ||
            std::ranges::count(type, alias.text, &Token::text) > 0)
            return 0;
        macros_[alias.text] = {false, {}, type};
        return end + 1;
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
        put_tokens(std::move(made), use, placed);
        return placed;
    }

    std::map<std::string_view, Macro> macros_;
    std::set<std::string_view> undefined_;
    std::vector<Section> sections_;
    std::size_t spent_ = 0;
};

}  // namespace

std::vector<Token> preprocessed(Tokens tokens) {
    std::vector<Token> expanded;
    Preprocessor().expand(tokens.first(tokens.size() - 1), expanded);
    expanded.push_back(tokens.back());
    return expanded;
}

std::size_t logging_length(Tokens rest) {
    std::size_t length = 0;
    if (token_is(rest, 0, {"cout", "cerr"}) ||
        (token_is(rest, 0, {"std"}) && token_is(rest, 2, {"cout", "cerr"}))) {
        length =
            static_cast<std::size_t>(std::ranges::find(rest, ";", &Token::text) - rest.begin()) % rest.size();
    } else if (token_is(rest, 0,
                        {"console", "Console", "Debug", "GD", "print", "printf", "println", "SDL_Log",
                         "TraceLog", "logging", "logger"}) ||
               (token_is(rest, 0, {"System"}) && token_is(rest, 2, {"out", "err"}))) {
        std::size_t opener = 1;
        while (token_is(rest, opener, {"."})) opener += 2;
        length = token_is(rest, opener, {"("}) ? through_partner(rest, opener) : 0;
    }
    for (std::size_t index = 1; index < length; ++index) {
        const bool is_keyword =
            rest[index].text == "=" && token_is(rest, index - 1, {"end", "sep", "file", "flush"});
        if (!is_keyword &&
            token_is(rest, index, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", ":=", "++", "--"}))
            refuse(rest[index].range, "This line changes a variable while it logs.");
    }
    return length;
}

}  // namespace graze
