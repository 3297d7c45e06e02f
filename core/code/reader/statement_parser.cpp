#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "code/reader/builtins.hpp"
#include "code/reader/field_names.hpp"
#include "code/reader/loop_parser.hpp"

namespace graze {
namespace {

using Kind = Syntax::Kind;

class StatementParser final : LoopParser {
public:
    StatementParser(std::string_view text, const Dialect& read_as) : LoopParser(text, read_as), text_(text) {}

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
            Syntax body = node(Kind::block, {}, 0, std::move(statements));
            answer_fragment(body, readings);
            return {dialect, {{}, {}, std::move(body)}, std::move(functions), std::move(readings),
                    0,       declared_fields(),         open_types_};
        }
        // Constants above the function come first in it.
        Function main = take_main(functions);
        const std::size_t constant_count = statements.size();
        // A default does not stop `r2 = 5` from being a radius.
        while (!main.defaults.empty() && main.parameters.size() > 2 &&
               !names_part(main.parameters.back().name)) {
            Syntax& each = main.defaults.back();
            note_reading(readings,
                         fmt::format("{} has its default value.", in_quotes(each.children[0].text)));
            statements.insert(statements.begin() + static_cast<std::ptrdiff_t>(constant_count),
                              std::move(each));
            main.defaults.pop_back();
            main.parameters.pop_back();
        }
        answer_fragment(main.body, readings);
        statements.push_back(std::move(main.body));
        main.body = node(Kind::block, {}, 0, std::move(statements));
        return {dialect,        std::move(main),   std::move(functions), std::move(readings),
                constant_count, declared_fields(), open_types_};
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

    bool skip_import() {
        if (!at({"import", "from", "using", "template"}) || !(at_name(1) || at({"<"}, 1))) return false;
        const bool is_template = take().text == "template";
        std::string_view before;
        while (!at_end() && !peek().starts_line && !accept({is_template ? ">" : ";"})) {
            if (at({"typename", "class"})) open_types_.push_back(peek(1).text);
            const std::string_view alias = peek(1).text;
            if (at({"as"}) && before != alias && !(before == "numpy" && alias == "np") &&
                (is_builtin_name(alias) || builtin_named(alias)))
                refuse(peek(1).range, fmt::format("This import gives {} another meaning.", in_quotes(alias)));
            before = take().text;
        }
        return true;
    }

    /// Where the "(" of a function's parameters is, if a function starts here.
    [[nodiscard]] std::optional<std::size_t> parameters_ahead() const {
        constexpr std::size_t longest_heading = 24;
        if (at_loop() || at({"switch"})) return std::nullopt;
        bool announced = false;
        std::size_t ahead = 0;
        for (; !at({"("}, ahead); ++ahead) {
            announced = announced || at({"function", "def", "func"}, ahead);
            const bool fits =
                at_name(ahead) || at({"function", "def", ".", "::", ":", "=", "&", "*", "[]", "<>"}, ahead);
            if (!fits || ahead == longest_heading ||
                (ahead > 0 && peek(ahead).starts_line && !dialect.is_c_family()))
                return std::nullopt;
        }
        const std::size_t closer = closing_bracket(ahead);
        const bool has_type = at({":"}, closer + 1) && at_name(closer + 2) && at({"{", "=>"}, closer + 3);
        if (closer == 0 ||
            (!announced && !has_type && !at({"{", "=>", "const", "noexcept", "->"}, closer + 1)))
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
        DeclaredType::List returned_list{};
        for (std::size_t index = 0; index < *opener; ++index) {
            if (at_name() && !at({"::"}, 1) && !at({"const"})) {
                if (dialect.is_c_family()) result.returns = {result.name};
                result.name = peek().text;
                result.range = peek().range;
            }
            if (at({"[]", "<>"})) returned_list = list_marked();
            take();
        }
        result.returns.list = returned_list;
        if (result.name.empty()) result.range = start.range;
        std::vector<Syntax> unpacking = parameters(result);
        // Qualifiers and a return type.
        if (!dialect.is_lua()) {
            while (at({"const", "noexcept", "override"})) take();
            if (at({"->"}) || (at({":"}) && !dialect.has_indents())) {
                take();
                result.returns = {take().text};
                // Such as `float | None` and `Optional[float]`, which change nothing.
                while (!dialect.is_typed() && !at({":", "{", "=>"}) && !peek().starts_line) take();
            }
        }
        const bool arrow = accept({"=>"});
        if (dialect.is_lua()) {
            result.body = statements_until({"end"});
            close(start, "end");
        } else if (arrow && !at({"{"})) {
            const std::size_t begin = peek().range.begin;
            result.body = node(Kind::answer, {}, begin, children(expression()));
        } else {
            if (!at({"{", ":"})) unexpected(dialect.has_indents() ? "\":\"" : "\"{\"");
            result.body = body(start.indent);
        }
        if (!unpacking.empty()) {
            unpacking.push_back(std::move(result.body));
            result.body = node(Kind::block, {}, start.range.begin, std::move(unpacking));
        }
        drop_unused_self(result);
        return result;
    }

    static bool names_part(std::string_view name) {
        return part_named(name.substr(0, name.find_last_not_of("0123456789") + 1)).has_value();
    }

    static void drop_unused_self(Function& function) {
        if (function.parameters.size() == function.defaults.size()) return;
        const std::string_view first = function.parameters[0].name;
        bool is_used = first != "self" && first != "cls";
        walk(function.body,
             [&](const Syntax& part, const Syntax*) { is_used = is_used || part.text == first; });
        if (!is_used) function.parameters.erase(function.parameters.begin());
    }

    /// A parameter such as `{x, y}` is named by its text, and taken apart by a statement.
    Parameter pattern(std::vector<Syntax>& unpacking) {
        Syntax names = expression();
        const TextRange range = names.range;
        if (!names.is_list()) throw FormulaError(range, "Give this parameter a plain name.");
        Syntax whole{Kind::name, range.of(text_), range};
        unpacking.push_back(node(Kind::declare, {}, range.begin, children(std::move(names), Syntax(whole))));
        return {whole.text, {}, range};
    }

    /// Each is `type name`, `name: type` or just a name. Returns the statements that unpack patterns.
    std::vector<Syntax> parameters(Function& function) {
        const Token& opener = take();
        std::vector<Syntax> unpacking;
        while (!at({")"}) && !at_end()) {
            Parameter parameter = at({"{", "["}) ? pattern(unpacking) : Parameter();
            bool is_reference = false;
            DeclaredType::List list{};
            for (bool typed = false; !at({",", ")", "=", ":="}) && !at_end();) {
                if (at({"("})) throw FormulaError(peek().range, "Give each parameter a plain name.");
                if (at({"[]", "<>", "["}) && dialect.is_c_family()) list = list_marked();
                const Token& token = take();
                typed = typed || token.text == ":";
                is_reference = is_reference || is_one_of(token.text, {"&", "*"}) ||
                               (is_one_of(token.text, {"ref", "out"}) && at_name());
                if (token.text == "<" || token.text == "[" || token.text == "{") {
                    // `Vector2<int>` says what its fields are.
                    if (at({"int"}) && folded(parameter.name).starts_with("vec")) parameter.name = "Vector2i";
                    while (!at_end() && !accept({">", "]", "}"})) take();
                }
                if (token.kind != Token::Kind::word || token.text == "const" || token.text == "final")
                    continue;
                parameter = typed ? Parameter{parameter.name, {token.text}, parameter.range}
                                  : Parameter{token.text, {parameter.name}, token.range};
            }
            if (parameter.name.empty()) unexpected("a parameter");
            parameter.type.is_reference = is_reference;
            parameter.type.list = list;
            parameter.type.is_inferred = at({":="}) || parameter.type.name == "auto";
            function.parameters.push_back(parameter);
            if (accept({"=", ":="})) {
                function.defaults.push_back(
                    node(Kind::declare, {}, parameter.range.begin,
                         children(Syntax{Kind::name, parameter.name, parameter.range}, expression())));
                function.defaults.back().type = parameter.type;
            } else if (!function.defaults.empty()) {
                throw FormulaError(parameter.range, "Put parameters with default values last.");
            }
            accept({","});
        }
        close(opener, ")");
        return unpacking;
    }

    Syntax statements_until(Texts closers) override {
        const std::size_t begin = peek().range.begin;
        std::vector<Syntax> all;
        while (!at_end() && !at(closers)) {
            if (!accept({";"})) all.push_back(statement());
        }
        return node(Kind::scope, {}, begin, std::move(all));
    }

    /// In braces, indented after a colon, or one statement.
    Syntax body(std::size_t outer_indent) override {
        if (!accept({":"})) return statement();
        const std::size_t begin = peek().range.begin;
        std::vector<Syntax> all = children(statement());
        while (!at_end() && (!peek().starts_line || peek().indent > outer_indent)) all.push_back(statement());
        return node(Kind::scope, {}, begin, std::move(all));
    }

    Syntax branch() {
        const Nested nested(*this);
        const Token& keyword = take();
        std::vector<Syntax> parts = children(condition());
        // Just the first line of an `if`.
        if (at_end() || (at({"{", ":", "then"}) && peek(1).kind == Token::Kind::end)) {
            take();
            parts.push_back(node(Kind::block, {}, keyword.range.begin));
            return node(Kind::branch, {}, keyword.range.begin, std::move(parts));
        }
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

    Syntax condition() override {
        if (!dialect.has_braces()) return expression();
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
        if (dialect.is_lua()) return at({"local"}) && at_name(1) ? 1 : 0;
        std::size_t ahead = 0;
        std::size_t name = 0;
        for (; at_name(ahead) || (ahead > 0 && at({"::", "&", "*", "[]", "<>"}, ahead)); ++ahead) {
            if (ahead > 0 && peek(ahead).starts_line) break;
            if (at_name(ahead)) name = ahead;
        }
        const bool is_product = name > 0 && at({"*", "&", "::"}, name - 1) && !at({"="}, name + 1);
        const bool ends_well =
            at({"=", ",", ";", "(", "{", ":", ":=", "[", "[]"}, name + 1) || peek(name + 1).starts_line;
        return !is_product && ends_well && !suggests_keyword() ? name : 0;
    }

    [[nodiscard]] bool suggests_keyword() const { return !suggestion(peek().text, {"return"}).empty(); }

    [[nodiscard]] DeclaredType::List list_marked() const {
        return at({"<>"}) ? DeclaredType::List::container : DeclaredType::List::array;
    }

    DeclaredType declared_type(std::size_t length) override {
        DeclaredType type;
        for (std::size_t index = 0; index < length; ++index) {
            type.is_reference = type.is_reference || at({"&", "*", "ref"});
            if (at({"[]", "<>"})) type.list = list_marked();
            type.is_static = type.is_static || at({"static"});
            type.is_inferred = type.is_inferred || (dialect.is_c_family() && at({"auto", "var"}));
            type.outlives_block = type.outlives_block || (dialect.is_javascript() && at({"var"}));
            if (at_name() && !at({"const", "final", "static", "constexpr", "auto", "var", "let", "local",
                                  "export", "onready"}))
                type.name = peek().text;
            take();
        }
        return type;
    }

    /// One name of a declaration, with its own type, its size and its value.
    Syntax declarator(DeclaredType type) {
        if (!at_name()) unexpected("a name");
        const Token& name = take();
        std::vector<Syntax> parts = children(node(Kind::name, name.text, name.range.begin));
        type.is_inferred = type.is_inferred || at({":="}) || (at({":"}) && at({"="}, 1));
        if (accept({":"}) && !at({"="})) {
            type.name = take().text;
            accept({"[]", "<>"});
        }
        std::optional<Syntax> size;
        if (dialect.is_c_family() && at({"[", "[]"})) {
            if (!type.is_list()) type.list = list_marked();
            if (const Token& opener = take(); opener.text == "[") {
                size = expression();
                close(opener, "]");
            }
            if (at({"[", "[]"})) refuse(peek().range, "The reader has no arrays of arrays in this language.");
        }
        if (type.is_list() && at({"("}))
            refuse(peek().range,
                   "The reader does not know this constructor. Start from an empty list, or from braces.");
        is_declaring = !peek().starts_line && at({"(", "{"});
        const bool has_value = is_declaring || accept({"=", ":="});
        if (has_value) parts.push_back(expression());
        is_declaring = false;
        if (!has_value && (size || type.list == DeclaredType::List::container))
            parts.push_back({Kind::record, {}, name.range});
        if (size) {
            parts[1] = node(Kind::sized, has_value ? "=" : "", name.range.begin,
                            children(std::move(parts[1]), std::move(*size)));
            parts[1].type = type;
        }
        Syntax declared = node(Kind::declare, {}, name.range.begin, std::move(parts));
        declared.type = type;
        return declared;
    }

    Syntax declaration(std::size_t length) {
        const std::size_t begin = peek().range.begin;
        const DeclaredType shared = declared_type(length);
        std::vector<Syntax> all;
        do {
            if (!at({"{", "["}) && !(dialect.is_lua() && at({","}, 1))) {
                all.push_back(declarator(shared));
                continue;
            }
            Syntax& pattern = all.emplace_back(assignment());
            if (pattern.kind != Kind::assign) unexpected("\"=\"");
            pattern.kind = Kind::declare;
            pattern.type = shared;
        } while (accept({","}));
        return node(Kind::block, {}, begin, std::move(all));
    }

    static bool can_be_set(const Syntax& target) {
        return target.kind == Kind::name || target.kind == Kind::member || target.kind == Kind::index;
    }

    /// `n++` or `--n`, as a statement.
    Syntax step(Syntax target, const Token& sign, std::size_t begin) {
        if (!can_be_set(target)) unexpected("an operator");
        Syntax value = node(Kind::binary, sign.text.substr(0, 1), begin,
                            children(Syntax(target), Syntax{Kind::number, "1"}));
        return node(Kind::update, {}, begin, children(std::move(target), std::move(value)));
    }

    /// An assignment or, without its "=", an expression.
    Syntax assignment() {
        const std::size_t begin = peek().range.begin;
        if (at_name() && at({":"}, 1) && at({"="}, 3)) {
            const Token& name = take();
            for (int skipped = 0; skipped < 3; ++skipped) take();
            Syntax value = expression();
            return node(Kind::assign, {}, begin,
                        children(Syntax{Kind::name, name.text, name.range}, std::move(value)));
        }
        if (at({"++", "--"})) {
            const Token& sign = take();
            return step(expression(), sign, begin);
        }
        Syntax target = is_in_heading ? expression() : expression_list();
        if (at({"++", "--"}) && !peek().starts_line) return step(std::move(target), take(), begin);
        if (!at({"=", ":=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="}))
            return node(Kind::expression, {}, begin, children(std::move(target)));
        if (at({"<", ">"}, 1) || (!can_be_set(target) && !target.is_list())) unexpected("an operator");

        const std::string_view symbol = take().text;
        Syntax value = dialect.has_braces() || is_in_heading ? expression() : expression_list();
        if (at({"++", "--"}) && !peek().starts_line) {
            // The usual way round a polygon: `j = i++`.
            if (symbol != "=" || target.kind != Kind::name || value.kind != Kind::name ||
                value.text == target.text)
                refuse(peek().range,
                       fmt::format("The reader takes {0} only as a statement of its own, or as in j = i{0}.",
                                   peek().text));
            Syntax copy = node(Kind::assign, {}, begin, children(std::move(target), Syntax(value)));
            Syntax stepped = step(std::move(value), take(), begin);
            return node(Kind::block, {}, begin, children(std::move(copy), std::move(stepped)));
        }
        if (symbol == "=" || symbol == ":=")
            return node(Kind::assign, {}, begin, children(std::move(target), std::move(value)));
        value = node(Kind::binary, symbol.substr(0, 1), begin, children(Syntax(target), std::move(value)));
        return node(Kind::update, {}, begin, children(std::move(target), std::move(value)));
    }

    Syntax simple_statement() override {
        const std::size_t begin = peek().range.begin;
        if (accept({"return"})) {
            const bool ends_at_line = dialect.is_javascript() || dialect.has_indents();
            if (!at({";", "}"}) && !(dialect.is_lua() && at({"end", "else", "elseif"})) &&
                !(ends_at_line && peek().starts_line))
                return node(Kind::answer, {}, begin,
                            children(dialect.has_braces() ? expression() : expression_list()));
            note_reading(readings, "A return with nothing after it on its line gives false.");
            return node(Kind::empty_return, {}, begin);
        }
        if (suggests_keyword() && !at({"="}, 1)) unexpected("a statement");
        const std::size_t length = type_length();
        return length > 0 ? declaration(length) : assignment();
    }

    Syntax statement() {
        const Nested nested(*this);
        statement_indent = peek().indent;
        if (at({"switch", "goto"}))
            refuse(peek().range, fmt::format("A formula cannot use \"{}\".", peek().text));
        if (at_loop()) return loop();
        if (at_jump()) return jump();
        if (at({"class", "struct", "namespace"}) && at_name(1))
            refuse(peek().range, fmt::format("The reader takes a function without its {}.", peek().text));
        if (at({"if"})) return branch();
        if (at({";"})) return node(Kind::block, {}, take().range.begin);
        if (at({"{"})) {
            const Token& opener = take();
            Syntax block = statements_until({"}"});
            close(opener, "}");
            return block;
        }
        Syntax simple = simple_statement();
        const bool runs_on = dialect.is_lua() &&
                             ((simple.kind != Kind::answer &&
                               (simple.kind != Kind::expression || simple.children[0].kind == Kind::call)) ||
                              at({"end", "else", "elseif", "until"}));
        if (!accept({";"}) && !peek().starts_line && !at({"}", "else"}) && !runs_on)
            unexpected("an operator");
        return simple;
    }

    std::string_view text_;
    std::vector<std::string_view> open_types_;
};

}  // namespace

ParsedFormula parse_formula(std::string_view text, const Dialect& dialect) {
    return StatementParser(text, dialect).formula();
}

}  // namespace graze
