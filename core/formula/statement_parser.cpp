#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "formula/expression_parser.hpp"
#include "scene/text.hpp"

namespace graze {
namespace {

using Kind = Syntax::Kind;

class StatementParser : ExpressionParser {
public:
    explicit StatementParser(std::string_view text) : ExpressionParser(text, guess_language(text)) {}

    ParsedFormula formula() {
        std::vector<Function> functions;
        std::vector<Syntax> statements;
        while (!at_end()) {
            if (accept({";"}) || skip_import()) continue;
            if (std::optional<Function> found = function()) {
                functions.push_back(std::move(*found));
            } else {
                statements.push_back(statement());
            }
        }
        const auto only_defines = [](const Syntax& each) {
            return each.kind == Kind::assign || (each.kind == Kind::block && !each.children.empty() &&
                                                 each.children[0].kind == Kind::declare);
        };
        if (functions.empty() || !std::ranges::all_of(statements, only_defines)) {
            if (statements.empty())
                throw FormulaError({}, "The formula is empty. Write a test such as a.x < b.x + b.w.");
            return {language,
                    {{}, {}, node(Kind::block, {}, 0, std::move(statements))},
                    std::move(functions),
                    std::move(readings)};
        }
        // Constants above the function come first in it.
        Function main = take_main(functions);
        statements.push_back(std::move(main.body));
        main.body = node(Kind::block, {}, 0, std::move(statements));
        return {language, std::move(main), std::move(functions), std::move(readings)};
    }

private:
    Function take_main(std::vector<Function>& functions) {
        std::vector<std::string_view> called;
        for (const Function& each : functions) {
            walk(each.body, [&](const Syntax& part, const Syntax*) {
                if (part.kind == Kind::call) called.push_back(part.children[0].text);
            });
        }
        const auto is_uncalled = [&](const Function& each) {
            return std::ranges::find(called, each.name) == called.end();
        };
        const auto last_uncalled = std::find_if(functions.rbegin(), functions.rend(), is_uncalled);
        const auto chosen =
            (last_uncalled == functions.rend() ? functions.rbegin() : last_uncalled).base() - 1;
        if (functions.size() > 1)
            note_reading(readings, fmt::format("The test is the function {}.", in_quotes(chosen->name)));
        Function main = std::move(*chosen);
        functions.erase(chosen);
        return main;
    }

    [[nodiscard]] bool at_loop() const { return at({"for", "while", "do", "switch", "repeat"}); }

    bool skip_import() {
        if (!at({"import", "from", "using", "template"}) || !(at_name(1) || at({"<"}, 1))) return false;
        const bool is_template = take().text == "template";
        while (!at_end() && !peek().starts_line && !accept({is_template ? ">" : ";"})) take();
        return true;
    }

    /// How far ahead the ")" for the "(" at `ahead` is; 0 if there is none.
    [[nodiscard]] std::size_t closing_bracket(std::size_t ahead) const {
        for (int depth = 0; peek(ahead).kind != Token::Kind::end; ++ahead) {
            depth += at({"("}, ahead) ? 1 : at({")"}, ahead) ? -1 : 0;
            if (depth == 0) return ahead;
        }
        return 0;
    }

    /// Where the "(" of a function's parameters is, if a function starts here.
    [[nodiscard]] std::optional<std::size_t> parameters_ahead() const {
        constexpr std::size_t longest_heading = 24;
        if (at_loop()) return std::nullopt;
        bool announced = false;
        std::size_t ahead = 0;
        for (; !at({"("}, ahead); ++ahead) {
            announced = announced || at({"function", "def", "func"}, ahead);
            const bool fits =
                at_name(ahead) || at({"function", "def", ".", "::", ":", "=", "&", "*", "[", "]"}, ahead);
            if (!fits || ahead == longest_heading ||
                (ahead > 0 && peek(ahead).starts_line && language != Language::c_family))
                return std::nullopt;
        }
        const std::size_t closer = closing_bracket(ahead);
        if (closer == 0 || (!announced && !at({"{", "=>", "const", "noexcept", "->"}, closer + 1)))
            return std::nullopt;
        if (!announced && at({"const"}, closer + 1) && !at({"{", "noexcept"}, closer + 2))
            return std::nullopt;
        return ahead;
    }

    std::optional<Function> function() {
        const std::optional<std::size_t> opener = parameters_ahead();
        if (!opener) return std::nullopt;
        const Token& start = peek();
        Function result;
        for (std::size_t index = 0; index < *opener; ++index) {
            if (at_name()) result.name = peek().text;
            take();
        }
        result.parameters = parameters();
        // Qualifiers and a return type.
        if (language != Language::lua) {
            while (at({"const", "noexcept", "override"})) take();
            if (at({"->"}) || (at({":"}) && language != Language::python)) {
                take();
                take();
            }
        }
        const bool arrow = accept({"=>"});
        if (language == Language::lua) {
            result.body = statements_until({"end"});
            close(start, "end");
        } else if (arrow && !at({"{"})) {
            result.body = statement();
        } else {
            if (!at({"{", ":"})) unexpected(language == Language::python ? "\":\"" : "\"{\"");
            result.body = body(start.indent);
        }
        return result;
    }

    /// Each is `type name`, `name: type` or just a name.
    std::vector<Parameter> parameters() {
        const Token& opener = take();
        std::vector<Parameter> all;
        while (!at({")"}) && !at_end()) {
            Parameter parameter;
            for (bool typed = false; !at({",", ")"}) && !at_end();) {
                if (at({"=", "{", "("}))
                    throw FormulaError(peek().range,
                                       "Give each parameter a plain name, with no default value.");
                const Token& token = take();
                typed = typed || token.text == ":";
                if (token.text == "<" || token.text == "[") {
                    while (!at_end() && !accept({">", "]"})) take();
                }
                if (token.kind != Token::Kind::word || token.text == "const" || token.text == "final")
                    continue;
                parameter = typed ? Parameter{parameter.name, token.text, parameter.range}
                                  : Parameter{token.text, parameter.name, token.range};
            }
            if (parameter.name.empty()) unexpected("a parameter");
            all.push_back(parameter);
            accept({","});
        }
        close(opener, ")");
        return all;
    }

    Syntax statements_until(Texts closers) {
        const std::size_t begin = peek().range.begin;
        std::vector<Syntax> all;
        while (!at_end() && !at(closers)) {
            if (!accept({";"})) all.push_back(statement());
        }
        return node(Kind::block, {}, begin, std::move(all));
    }

    /// In braces, indented after a colon, or one statement.
    Syntax body(std::size_t outer_indent) {
        if (!accept({":"})) return statement();
        const std::size_t begin = peek().range.begin;
        std::vector<Syntax> all = children(statement());
        while (!at_end() && (!peek().starts_line || peek().indent > outer_indent)) all.push_back(statement());
        return node(Kind::block, {}, begin, std::move(all));
    }

    Syntax branch() {
        const Nested nested(*this);
        const Token& keyword = take();
        std::vector<Syntax> parts = children(condition());
        if (accept({"then"})) {
            parts.push_back(statements_until({"elseif", "else", "end"}));
            if (at({"elseif"})) {
                parts.push_back(branch());
            } else {
                if (accept({"else"})) parts.push_back(statements_until({"end"}));
                close(keyword, "end");
            }
            return node(Kind::branch, {}, keyword.range.begin, std::move(parts));
        }
        const bool by_indent = at({":"});
        parts.push_back(body(keyword.indent));
        if (!by_indent || peek().indent == keyword.indent) {
            if (at({"elif"})) {
                parts.push_back(branch());
            } else if (accept({"else"})) {
                parts.push_back(body(keyword.indent));
            }
        }
        return node(Kind::branch, {}, keyword.range.begin, std::move(parts));
    }

    Syntax condition() {
        if (language != Language::c_family && language != Language::javascript) return expression();
        // In `if (c) -x…` the condition ends at its bracket.
        const Token& opener = peek();
        if (!accept({"("})) unexpected("\"(\"");
        Syntax inside = expression();
        close(opener, ")");
        return inside;
    }

    /// How many tokens of type and qualifiers stand before a declared name; 0 if this is no declaration.
    [[nodiscard]] std::size_t type_length() const {
        if (at({"const", "let", "var", "auto"}) && at({"{", "["}, 1)) return 1;
        std::size_t ahead = 0;
        std::size_t name = 0;
        for (; at_name(ahead) || (ahead > 0 && at({"::", "&", "*"}, ahead)); ++ahead) {
            if (ahead > 0 && peek(ahead).starts_line) break;
            if (at_name(ahead)) name = ahead;
        }
        const bool is_product = name > 0 && at({"*", "&", "::"}, name - 1) && !at({"="}, name + 1);
        const bool ends_well = at({"=", ",", ";", "(", "{", ":"}, name + 1) || peek(name + 1).starts_line;
        return !is_product && ends_well && !suggests_keyword() ? name : 0;
    }

    [[nodiscard]] bool suggests_keyword() const { return !suggestion(peek().text, {"return"}).empty(); }

    Syntax declaration(std::size_t length) {
        const std::size_t begin = peek().range.begin;
        std::string_view type;
        for (std::size_t index = 0; index < length; ++index) {
            if (at_name() && !at({"const"}) && type != "long") type = peek().text;
            take();
        }
        if (at({"{", "["}) || (language == Language::lua && at({","}, 1))) return assignment();

        std::vector<Syntax> all;
        do {
            if (!at_name()) unexpected("a name");
            const Token& name = take();
            std::vector<Syntax> parts = children(node(Kind::name, name.text, name.range.begin));
            if (accept({":"})) type = take().text;
            if (accept({"="}) || (!peek().starts_line && at({"(", "{"}))) parts.push_back(expression());
            all.push_back(node(Kind::declare, type, name.range.begin, std::move(parts)));
        } while (accept({","}));
        return node(Kind::block, {}, begin, std::move(all));
    }

    /// An assignment or, without its "=", an expression that is the answer.
    Syntax assignment() {
        const std::size_t begin = peek().range.begin;
        if (at_name() && at({":"}, 1) && at({"="}, 3)) {
            const Token& name = take();
            for (int skipped = 0; skipped < 3; ++skipped) take();
            Syntax value = expression();
            return node(Kind::assign, {}, begin,
                        children(Syntax{Kind::name, name.text, name.range}, std::move(value)));
        }
        const bool by_field = at({"{"});
        Syntax target = expression_list();
        if (!at({"=", "+=", "-=", "*=", "/=", "&=", "|="}))
            return node(Kind::answer, {}, begin, children(std::move(target)));
        if (at({"<", ">"}, 1) ||
            (target.kind != Kind::name && target.kind != Kind::member && target.kind != Kind::tuple))
            unexpected("an operator");

        const std::string_view symbol = take().text;
        Syntax value = expression_list();
        if (symbol != "=")
            value =
                node(Kind::binary, symbol.substr(0, 1), begin, children(Syntax(target), std::move(value)));
        return node(Kind::assign, by_field ? "{" : "", begin, children(std::move(target), std::move(value)));
    }

    Syntax simple_statement() {
        const std::size_t begin = peek().range.begin;
        if (accept({"return"})) return node(Kind::answer, "return", begin, children(expression()));
        if (suggests_keyword() && !at({"="}, 1)) unexpected("a statement");
        const std::size_t length = type_length();
        return length > 0 ? declaration(length) : assignment();
    }

    Syntax statement() {
        const Nested nested(*this);
        statement_indent = peek().indent;
        if (at_loop()) {
            throw FormulaError(
                peek().range,
                fmt::format("A formula cannot use \"{}\". Paste just the test for one pair.", peek().text));
        }
        if (at({"class", "struct"}) && at_name(1))
            throw FormulaError(peek().range, "Paste just the function, without its class.");
        if (at({"if"})) return branch();
        if (at({"{"})) {
            const Token& opener = take();
            Syntax block = statements_until({"}"});
            close(opener, "}");
            return block;
        }
        Syntax simple = simple_statement();
        const bool runs_on =
            language == Language::lua && (simple.kind != Kind::answer || at({"end", "else", "elseif"}));
        if (!accept({";"}) && !peek().starts_line && !at({"}", "else"}) && !runs_on)
            unexpected("an operator");
        return simple;
    }
};

}  // namespace

ParsedFormula parse_formula(std::string_view text) {
    if (text.size() > max_formula_bytes) {
        throw FormulaError(
            {}, fmt::format("The formula is longer than the limit of {} bytes.", max_formula_bytes));
    }
    return StatementParser(text).formula();
}

}  // namespace graze
