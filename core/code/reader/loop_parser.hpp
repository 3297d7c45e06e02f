#pragma once

#include "code/reader/expression_parser.hpp"

namespace graze {

/// Reads the loops of every language. The statement parser is built on it, and reads what is within them.
class LoopParser : public ExpressionParser {
public:
    using ExpressionParser::ExpressionParser;
    virtual ~LoopParser() = default;

    [[nodiscard]] bool at_loop() const;
    [[nodiscard]] Syntax loop();
    /// `break` or `continue`.
    [[nodiscard]] bool at_jump() const;
    [[nodiscard]] Syntax jump();

    /// How far ahead the ")" for the "(" at `ahead` is; 0 if there is none.
    [[nodiscard]] std::size_t closing_bracket(std::size_t ahead) const;

    /// Within the brackets of C's `for`, where a comma parts statements.
    bool is_in_heading = false;

private:
    virtual Syntax statements_until(Texts closers) = 0;
    virtual Syntax body(std::size_t outer_indent) = 0;
    virtual Syntax condition() = 0;
    virtual Syntax simple_statement() = 0;
    /// Takes `length` tokens.
    virtual DeclaredType declared_type(std::size_t length) = 0;

    /// Reads the body, which goes into `parts` at `place`. The loop's heading ends here.
    Syntax with_body(Syntax::Kind kind, const Token& keyword, std::vector<Syntax> parts, std::size_t place);
    Syntax statements_in_heading(std::string_view closer);
    Syntax three_part_for(const Token& keyword);
    Syntax bracketed_for(const Token& keyword);
    Syntax open_for(const Token& keyword);
    Syntax tested_last(const Token& keyword);
};

}  // namespace graze
