#include "code/reader/expression_parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/reader/number_types.hpp"

namespace graze {
namespace {

using Kind = Syntax::Kind;

/// How tightly operators bind, loosest first. Python, GDScript and Lua put `&`, `^` and `|` above
/// comparisons, and C below.
enum Level : std::size_t {
    none,
    either,
    both,
    bit_or,
    bit_xor,
    bit_and,
    equality,
    ordering,
    python_or,
    python_xor,
    python_and,
    shift,
    sum,
    product
};

std::string_view plain_operator(std::string_view written) {
    if (written == "and") return "&&";
    if (written == "or") return "||";
    return written == "~=" ? "!=" : written;
}

}  // namespace

ExpressionParser::Nested::Nested(ExpressionParser& parser) : depth_(parser.depth_) {
    if (depth_ == max_formula_nesting) {
        throw FormulaError(
            parser.peek().range,
            fmt::format("This is nested deeper than the limit of {} levels.", max_formula_nesting));
    }
    ++depth_;
}

bool ExpressionParser::at(Texts texts, std::size_t ahead) const {
    return std::ranges::find(texts, peek(ahead).text) != texts.end();
}

bool ExpressionParser::at_name(std::size_t ahead) const {
    return peek(ahead).kind == Token::Kind::word && !(dialect.is_lua() && at({"end"}, ahead)) &&
           !at({"if", "else", "elif", "elseif", "then", "return", "and", "or", "not", "function", "def"},
               ahead);
}

const Token& ExpressionParser::take() {
    const Token& token = peek();
    if (!at_end()) ++next_;
    return token;
}

bool ExpressionParser::accept(Texts texts) {
    if (!at(texts)) return false;
    take();
    return true;
}

void ExpressionParser::close(const Token& opener, std::string_view closer) {
    if (accept({closer})) return;
    if (!at_end() && !at({";", "{", "}", "then"})) unexpected(fmt::format("\"{}\"", closer));
    throw FormulaError(opener.range,
                       fmt::format("This \"{}\" is never closed. Add \"{}\".", opener.text, closer));
}

void ExpressionParser::unexpected(std::string_view wanted) const {
    if (at_end()) {
        throw FormulaError(tokens_[next_ > 0 ? next_ - 1 : 0].range,
                           fmt::format("The formula stops here. Add {}.", wanted));
    }
    std::string advice = peek().kind == Token::Kind::word
                             ? suggestion(peek().text, {"and", "or", "not", "else", "then", "return"})
                             : "";
    if (at({"="})) advice = at({"<"}, 1) ? " Did you mean \"<=\"?" : " To compare, write \"==\".";
    if (at({"=>"})) advice = " Did you mean \">=\"?";
    if (peek().kind == Token::Kind::word && !at_name()) advice.clear();
    throw FormulaError(peek().range,
                       fmt::format("Expected {}, but found {}.{}", wanted, in_quotes(peek().text), advice));
}

Syntax ExpressionParser::node(Kind kind, std::string_view text, std::size_t begin,
                              std::vector<Syntax> parts) const {
    Syntax made{
        kind, text, {begin, std::max(begin, next_ > 0 ? tokens_[next_ - 1].range.end : 0)}, std::move(parts)};
    for (const Syntax& child : made.children) made.height = std::max(made.height, child.height + 1);
    if (made.height > max_formula_height) {
        throw FormulaError(
            made.range,
            fmt::format("This has more than the limit of {} operators in a row. Split it with variables.",
                        max_formula_height));
    }
    return made;
}

/// Where a line break can end a statement, a line that starts with a sign goes on only if it is indented.
bool ExpressionParser::continues_expression() const {
    const bool breaks_end_statements = dialect.has_indents() || dialect.is_plain();
    return !peek().starts_line || open_brackets_ > 0 || !breaks_end_statements || !at({"-", "+"}) ||
           (dialect.is_plain() && peek().indent > statement_indent);
}

bool ExpressionParser::chains_comparisons() const {
    return dialect.is_python() || (dialect.is_plain() && !has_c_logic_);
}

std::size_t ExpressionParser::level_of_next() const {
    const bool python = dialect.has_indents() || dialect.is_lua();
    if (!continues_expression()) return none;
    if (at({"||", "or"})) return either;
    if (at({"&&", "and"})) return both;
    if (at({"|"})) return python ? python_or : bit_or;
    if (at({"^"})) return python ? python_xor : bit_xor;
    if (at({"&"})) return python ? python_and : bit_and;
    if (at({"==", "!=", "===", "!==", "~="})) return python ? ordering : equality;
    if (at({"<", "<=", ">", ">="})) return ordering;
    if (at({"<<", ">>"})) return shift;
    if (at({"+", "-"})) return sum;
    return at({"*", "/", "//", "%"}) ? product : none;
}

Syntax ExpressionParser::expression() {
    const Nested nested(*this);
    const std::size_t begin = peek().range.begin;
    Syntax first = binary(either);
    if (accept({"?"})) {
        Syntax if_true = expression();
        if (!accept({":"})) unexpected("\":\" and a second choice");
        Syntax if_false = expression();
        return node(Kind::choice, {}, begin,
                    children(std::move(first), std::move(if_true), std::move(if_false)));
    }
    const bool may_be_python = dialect.has_indents() || dialect.is_plain();
    if (!may_be_python || (peek().starts_line && open_brackets_ == 0) || !accept({"if"})) return first;

    Syntax condition = binary(either);
    if (!accept({"else"})) unexpected("\"else\" and a second choice");
    Syntax if_false = expression();
    return node(Kind::choice, {}, begin,
                children(std::move(condition), std::move(first), std::move(if_false)));
}

Syntax ExpressionParser::expression_list() {
    const std::size_t begin = peek().range.begin;
    std::vector<Syntax> items = children(expression());
    while (accept({","})) items.push_back(expression());
    return items.size() == 1 ? std::move(items[0]) : node(Kind::tuple, {}, begin, std::move(items));
}

Syntax ExpressionParser::binary(std::size_t least_level) {
    const std::size_t begin = peek().range.begin;
    Syntax left = unary();
    for (std::size_t level = level_of_next(); level != none && level >= least_level;
         level = level_of_next()) {
        if (level == ordering) {
            left = comparisons(std::move(left), level);
            continue;
        }
        const std::string_view symbol = plain_operator(take().text);
        if (symbol == "^")
            note_reading(readings,
                         fmt::format("^ is exclusive or, as in {}. It is not a power.", dialect.name()));
        if (dialect.is_plain() && level >= bit_or && level <= bit_and) {
            note_reading(readings,
                         "& and | bind less tightly than a comparison, as in C. In Python, Lua and GDScript "
                         "they bind more tightly.");
        }
        Syntax right = binary(level + 1);
        left = node(Kind::binary, symbol, begin, children(std::move(left), std::move(right)));
    }
    return left;
}

Syntax ExpressionParser::comparisons(Syntax first, std::size_t level) {
    const std::size_t begin = first.range.begin;
    std::vector<Syntax> links;
    while (level_of_next() == level) {
        const std::string_view symbol = plain_operator(take().text);
        Syntax right = binary(level + 1);
        const bool equates = symbol == "==" || symbol == "!=";
        if (!links.empty() && !equates &&
            dialect.must_be({FormulaLanguage::lua, FormulaLanguage::gdscript})) {
            throw FormulaError(
                {begin, std::max(begin, right.range.end)},
                fmt::format("{} cannot chain comparisons. Write a < b and b < c.", dialect.name()));
        }
        if (!links.empty() && !chains_comparisons()) {
            note_reading(readings,
                         fmt::format("a < b < c compares true or false (1 or 0) with c, as in {}.",
                                     dialect.is_plain() ? "the languages that have &&" : dialect.name()));
            first = std::move(links.back());
            links.pop_back();
        } else if (!links.empty()) {
            note_reading(readings, "a < b < c means a < b and b < c, as in Python.");
            // The shared operand is held once, by the link before.
            first = Syntax{Kind::tuple, {}, links.back().children[1].range};
        }
        const std::size_t link_begin = first.range.begin;
        links.push_back(node(Kind::binary, symbol, link_begin, children(std::move(first), std::move(right))));
        first = {};
    }
    return links.size() == 1 ? std::move(links[0]) : node(Kind::chain, {}, begin, std::move(links));
}

bool ExpressionParser::at_cast() const {
    if (!dialect.is_c_family() && !dialect.is_plain()) return false;
    // A variable may be called `real`, so `(real) - x` subtracts.
    const bool is_keyword = at({"int", "unsigned", "long", "float", "double", "bool", "short"}, 1) ||
                            (dialect.is_c_family() && (!at({"real", "scalar"}, 1) || !at({"-", "+"}, 3)));
    return at({"("}) && names_number_type(peek(1).text) && at({")"}, 2) && is_keyword &&
           (peek(3).kind != Token::Kind::symbol || at({"(", "-", "+", "!"}, 3));
}

Syntax ExpressionParser::unary() {
    const std::size_t begin = peek().range.begin;
    const auto prefixed = [&](Kind kind, std::string_view text, std::size_t operand_level) {
        const Nested nested(*this);
        Syntax operand = operand_level == none ? unary() : binary(operand_level);
        return node(kind, text, begin, children(std::move(operand)));
    };
    if (accept({"not"}) || (dialect.is_gdscript() && accept({"!"}))) {
        Syntax inverted =
            prefixed(Kind::unary, "!", dialect.has_braces() || dialect.is_lua() ? none : bit_or);
        if (dialect.is_lua() && level_of_next() >= ordering && !at({"==", "~="}))
            throw FormulaError(inverted.range, "In Lua, not applies to this alone. Write not (a < b).");
        return inverted;
    }
    if (at({"-", "+", "!", "#"})) return prefixed(Kind::unary, take().text, none);
    if (at({"++", "--"}))
        refuse(peek().range, fmt::format("The reader takes {} only as a statement of its own.", peek().text));
    if (at_cast()) {
        take();
        const std::string_view type = take().text;
        take();
        Syntax cast = prefixed(Kind::cast, {}, none);
        cast.type = {type};
        return cast;
    }
    Syntax base = postfix();
    return at({"**"}) || (at({"^"}) && caret_is_power()) ? power(std::move(base), begin) : std::move(base);
}

Syntax ExpressionParser::power(Syntax base, std::size_t begin) {
    if (take().text == "^") {
        note_reading(
            readings,
            dialect.is_lua()
                ? "^ is a power, as in Lua."
                : "^ is read as a power, as in Lua. In C, Java, JavaScript and Python it is exclusive or.");
    }
    const Nested nested(*this);
    // GDScript takes a ** b ** c from the left.
    Syntax exponent = dialect.is_gdscript() && !at({"-"}) ? postfix() : unary();
    Syntax raised = node(Kind::binary, "**", begin, children(std::move(base), std::move(exponent)));
    return at({"**"}) ? power(std::move(raised), begin) : std::move(raised);
}

Syntax ExpressionParser::list_item(bool in_braces) {
    if (!in_braces) return expression();
    const std::size_t begin = peek().range.begin;
    if (at({"."}) && at({"="}, 2)) take();
    if (at_name() && at({":", "="}, 1)) {
        const std::string_view key = take().text;
        take();
        return node(Kind::keyed, key, begin, children(expression()));
    }
    Syntax item = expression();
    if (!dialect.is_javascript() || item.kind != Kind::name) return item;
    const std::string_view key = item.text;
    return node(Kind::keyed, key, begin, children(std::move(item)));
}

Syntax ExpressionParser::any_or_all(std::string_view symbol, Syntax list, std::size_t begin) {
    Syntax joined = std::move(list.children[0]);
    for (std::size_t index = 1; index < list.children.size(); ++index)
        joined =
            node(Kind::binary, symbol, begin, children(std::move(joined), std::move(list.children[index])));
    Syntax truth = node(Kind::cast, {}, begin, children(std::move(joined)));
    truth.type = {"bool"};
    return truth;
}

std::vector<Syntax> ExpressionParser::bracketed_list(std::string_view closer) {
    const Token& opener = take();
    ++open_brackets_;
    std::vector<Syntax> items;
    while (!at({closer}) && (items.empty() || accept({","})) && !at({closer}))
        items.push_back(list_item(closer == "}"));
    if (items.size() == 1 && at({"for"}) && (dialect.is_python() || dialect.is_plain()))
        items[0] = comprehension(std::move(items[0]));
    --open_brackets_;
    close(opener, closer);
    return items;
}

Syntax ExpressionParser::comprehension(Syntax item) {
    const std::size_t begin = item.range.begin;
    take();
    Syntax names = expression_list();
    if (!accept({"in"})) unexpected("\"in\"");
    const Nested nested(*this);
    Syntax through = binary(either);
    Syntax condition = accept({"if"}) ? binary(either) : Syntax{Kind::block};
    if (at({"for", "if"}))
        refuse(peek().range, "The reader takes one for and one if here. Write it as loops.");
    return node(Kind::comprehension, {}, begin,
                children(std::move(names), std::move(through), std::move(condition), std::move(item)));
}

Syntax ExpressionParser::subscript(Syntax list, std::size_t begin) {
    const Token& opener = take();
    ++open_brackets_;
    const bool has_slices = dialect.is_python() || dialect.is_plain();
    std::vector<Syntax> parts = children(std::move(list));
    parts.push_back(has_slices && at({":"}) ? Syntax{Kind::block} : expression());
    if (has_slices && accept({":"})) parts.push_back(at({"]"}) ? Syntax{Kind::block} : expression());
    --open_brackets_;
    close(opener, "]");
    const Kind kind = parts.size() == 3 ? Kind::slice : Kind::index;
    return node(kind, {}, begin, std::move(parts));
}

/// `new float[4]`, `new[] {…}`, `new List<float>()` or `std::vector<float>{…}`.
Syntax ExpressionParser::new_list() {
    const std::size_t begin = peek().range.begin;
    accept({"new"});
    DeclaredType type{at_name() ? take().text : ""};
    const Token& opener = take();
    type.list = opener.text == "<>" ? DeclaredType::List::container : DeclaredType::List::array;
    std::optional<Syntax> size;
    if (opener.text == "[") {
        size = expression();
        close(opener, "]");
    } else if (at({"("}) && at({")"}, 1)) {
        take();
        take();
    } else if (!at({"{"})) {
        unexpected("\"{\"");
    }
    std::vector<Syntax> items = at({"{"}) ? bracketed_list("}") : std::vector<Syntax>();
    Syntax list = node(Kind::record, {}, begin, std::move(items));
    if (size) list = node(Kind::sized, {}, begin, children(std::move(list), std::move(*size)));
    list.type = type;
    return list;
}

Syntax ExpressionParser::postfix() {
    const std::size_t begin = peek().range.begin;
    Syntax value = primary();
    while (true) {
        const bool same_line = !peek().starts_line || dialect.has_braces();
        const bool is_named = value.kind == Kind::name || value.kind == Kind::member;
        if (at({".", "->", "::"}) || (dialect.is_lua() && at({":"}))) {
            take();
            if (peek().kind != Token::Kind::word) unexpected("a field such as x");
            const std::string_view field = take().text;
            value = node(Kind::member, field, begin, children(std::move(value)));
        } else if (is_named && at({"<"}) && dialect.is_c_family() &&
                   (names_number_type(peek(1).text) || at({"T"}, 1)) && at({">"}, 2)) {
            take();
            value.type = {take().text};
            take();
        } else if (is_named && same_line && at({"("})) {
            std::vector<Syntax> parts = bracketed_list(")");
            if ((value.text == "any" || value.text == "all") && parts.size() == 1 &&
                parts[0].kind == Kind::tuple && !parts[0].children.empty()) {
                value = any_or_all(value.text == "any" ? "||" : "&&", std::move(parts[0]), begin);
                continue;
            }
            parts.insert(parts.begin(), std::move(value));
            value = node(Kind::call, {}, begin, std::move(parts));
        } else if (is_named && !peek().starts_line && at({"{"}) && folded(value.text).starts_with("vec")) {
            // `Vector2{x, y}` and `(Vector2){x, y}`.
            const DeclaredType type{value.text};
            std::vector<Syntax> parts = bracketed_list("}");
            value = node(Kind::record, {}, begin, std::move(parts));
            value.type = type;
        } else if (same_line && at({"["})) {
            value = subscript(std::move(value), begin);
        } else if (at({"²"})) {
            Syntax two{Kind::number, "2", take().range};
            value = node(Kind::binary, "**", begin, children(std::move(value), std::move(two)));
        } else {
            return value;
        }
    }
}

Syntax ExpressionParser::primary() {
    const std::size_t begin = peek().range.begin;
    const bool makes_list = at({"new"}) ? at({"[]"}, 1) || at({"[]", "<>", "["}, 2) : at({"<>"}, 1);
    if (makes_list && dialect.is_c_family()) return new_list();
    if (at({"new"}) && at_name(1)) take();
    if (peek().kind == Token::Kind::number || at_name()) {
        const Token& token = take();
        return node(token.kind == Token::Kind::number ? Kind::number : Kind::name, token.text, begin);
    }
    if (peek().kind == Token::Kind::quoted) return node(Kind::quoted, take().text, begin);
    if (!at({"(", "[", "{"})) unexpected("a value");

    const bool round = at({"("});
    const bool curly = at({"{"});
    std::vector<Syntax> items = bracketed_list(round ? ")" : curly ? "}" : "]");
    if (round &&
        (items.size() > 1 ? dialect.is_javascript() || dialect.is_c_or_cpp()
                          : tokens_[next_ - 2].text == ",") &&
        !is_declaring)
        refuse(node(Kind::tuple, {}, begin).range,
               "The reader does not follow a comma within these brackets.");
    if (items.size() == 1 && items[0].kind == Kind::comprehension && items[0].text.empty()) {
        items[0].range = node(Kind::tuple, {}, begin).range;
        if (round || curly)
            refuse(items[0].range, "The reader takes this only in square brackets, as a list.");
        items[0].text = "[";
        return std::move(items[0]);
    }
    if (!round || items.size() != 1)
        return node(curly ? Kind::record : Kind::tuple, {}, begin, std::move(items));
    // The brackets are part of what is shown of it.
    items[0].range = node(Kind::tuple, {}, begin).range;
    return std::move(items[0]);
}

}  // namespace graze
