#include "code/reader/loop_parser.hpp"

#include <fmt/core.h>

#include <utility>

namespace graze {
namespace {

using Kind = Syntax::Kind;

Syntax always() { return {Kind::name, "true"}; }

}  // namespace

bool LoopParser::at_loop() const {
    return at({"for", "while", "do"}) || (at({"foreach"}) && at({"("}, 1)) ||
           (at({"repeat"}) && dialect.is_lua());
}

bool LoopParser::at_jump() const { return at({"break"}) || (at({"continue"}) && !dialect.is_lua()); }

Syntax LoopParser::jump() {
    const Token& keyword = take();
    Syntax made = node(Kind::jump, keyword.text, keyword.range.begin);
    if (!accept({";"}) && !peek().starts_line && !at({"}", "else"}) && !dialect.is_lua())
        refuse(peek().range, fmt::format("The reader takes {} only by itself, with no label.", keyword.text));
    return made;
}

std::size_t LoopParser::closing_bracket(std::size_t ahead) const {
    for (int depth = 0; peek(ahead).kind != Token::Kind::end; ++ahead) {
        depth += at({"("}, ahead) ? 1 : at({")"}, ahead) ? -1 : 0;
        if (depth == 0) return ahead;
    }
    return 0;
}

Syntax LoopParser::loop() {
    const Nested nested(*this);
    const Token& keyword = take();
    if (keyword.text == "while")
        return with_body(Kind::loop, keyword, children(condition(), Syntax{Kind::block}), 1);
    if (keyword.text == "do" && dialect.is_lua()) {
        Syntax block = statements_until({"end"});
        close(keyword, "end");
        return block;
    }
    if (keyword.text == "do" || keyword.text == "repeat") return tested_last(keyword);
    // Python's `for (x, y) in …` only starts with a bracket.
    const bool is_bracketed = at({"("}) && !at({"in", ","}, closing_bracket(0) + 1);
    return is_bracketed ? bracketed_for(keyword) : open_for(keyword);
}

Syntax LoopParser::with_body(Kind kind, const Token& keyword, std::vector<Syntax> parts, std::size_t place) {
    const TextRange heading = node(kind, {}, keyword.range.begin).range;
    const auto position = parts.begin() + static_cast<std::ptrdiff_t>(place);
    if (dialect.is_lua()) {
        if (!accept({"do"})) unexpected("\"do\"");
        parts.insert(position, statements_until({"end"}));
        close(keyword, "end");
    } else {
        const bool by_indent = at({":"});
        if (!by_indent && dialect.has_indents()) unexpected("\":\"");
        parts.insert(position, body(keyword.indent));
        if (by_indent && at({"else"}) && peek().indent == keyword.indent)
            refuse(peek().range, "The reader does not take an else after a loop. Use a variable.");
    }
    Syntax made = node(kind, {}, keyword.range.begin, std::move(parts));
    made.range = heading;
    return made;
}

/// `do … while (c)` and `repeat … until c` go on for ever, with a test that leaves at the end of each round.
Syntax LoopParser::tested_last(const Token& keyword) {
    const bool is_repeat = keyword.text == "repeat";
    Syntax rounds = is_repeat ? statements_until({"until"}) : body(keyword.indent);
    const std::size_t begin = peek().range.begin;
    close(keyword, is_repeat ? "until" : "while");
    std::vector<Syntax> test = children(condition());
    if (!is_repeat) test.push_back({Kind::block});
    test.push_back({Kind::jump, "break"});
    Syntax step = node(Kind::branch, {}, begin, std::move(test));
    // Lua's test sees the variables of the body.
    if (is_repeat) {
        rounds.children.push_back(std::exchange(step, {Kind::block}));
        rounds = node(Kind::scope, {}, begin, std::move(rounds.children));
    }
    Syntax made = node(Kind::loop, {}, begin, children(always(), std::move(rounds), std::move(step)));
    accept({";"});
    return made;
}

Syntax LoopParser::statements_in_heading(std::string_view closer) {
    const std::size_t begin = peek().range.begin;
    std::vector<Syntax> all;
    is_in_heading = true;
    while (!at({closer}) && (all.empty() || accept({","}))) all.push_back(simple_statement());
    is_in_heading = false;
    if (!accept({closer})) unexpected(fmt::format("\"{}\"", closer));
    return node(Kind::block, {}, begin, std::move(all));
}

Syntax LoopParser::three_part_for(const Token& keyword) {
    Syntax start = statements_in_heading(";");
    Syntax test = at({";"}) ? always() : expression();
    if (!accept({";"})) unexpected("\";\"");
    Syntax step = statements_in_heading(")");
    Syntax rounds = with_body(Kind::loop, keyword, children(std::move(test), std::move(step)), 1);
    return node(Kind::scope, {}, keyword.range.begin, children(std::move(start), std::move(rounds)));
}

Syntax LoopParser::bracketed_for(const Token& keyword) {
    using enum FormulaLanguage;
    if (!dialect.has_braces() && !dialect.is_plain())
        throw FormulaError(peek().range, fmt::format("In {}, for has no brackets.", dialect.name()));
    const Token& opener = take();
    std::size_t joiner = 0;
    for (int depth = 0; depth > 0 || joiner == 0 || !at({":", "of", "in"}, joiner); ++joiner) {
        if (peek(joiner).kind == Token::Kind::end || at({";", "=", ")"}, joiner))
            return three_part_for(keyword);
        depth += at({"[", "{"}, joiner) ? 1 : at({"]", "}"}, joiner) ? -1 : 0;
    }
    const bool is_known = at({":"}, joiner)    ? dialect.may_be({cpp, java})
                          : at({"of"}, joiner) ? dialect.may_be({javascript, typescript})
                                               : keyword.text == "foreach";
    if (!is_known)
        refuse(peek(joiner).range,
               at({"in"}, joiner)
                   ? "JavaScript's for…in gives each index as text. Use for…of, or count from 0."
                   : fmt::format("{} has no such loop.", dialect.name()));
    std::size_t names_at = 0;
    while (names_at + 1 < joiner && !at({"[", "{"}, names_at)) ++names_at;
    const DeclaredType type = declared_type(names_at);
    Syntax names = expression();
    if (!accept({":", "of", "in"})) unexpected("a list to go through");
    Syntax through = expression();
    close(opener, ")");
    Syntax made = with_body(Kind::each, keyword, children(std::move(names), std::move(through)), 2);
    made.text = names_at > 0 ? "declare" : "";
    made.type = type;
    return made;
}

Syntax LoopParser::open_for(const Token& keyword) {
    if (dialect.has_braces()) unexpected("\"(\"");
    Syntax names = expression_list();
    const bool counts = dialect.is_lua() && accept({"="});
    if (!counts && !accept({"in"})) unexpected("\"in\"");
    Syntax through = expression_list();
    if (counts) {
        if (through.kind != Kind::tuple || through.children.size() < 2 || through.children.size() > 3)
            throw FormulaError(through.range, "Give the first and the last value, as in for i = 1, n do.");
        through.kind = Kind::span;
    }
    Syntax made = with_body(Kind::each, keyword, children(std::move(names), std::move(through)), 2);
    made.text = dialect.is_lua() || dialect.is_gdscript() ? "declare" : "";
    return made;
}

}  // namespace graze
