#pragma once

#include <string>
#include <vector>

#include "scene/formula_source.hpp"
#include "support/support.hpp"

namespace graze {

/// How to write random functions in one language, and to run them with its toolchain.
/// In a pattern, $w is a whole number, $r a real, $c a condition, $n a literal above 0, $s one below 8 and
/// $f a fraction. $W and $R are types of whole and real numbers, and $# is the function's number.
struct Grammar {
    using Patterns = std::vector<std::string>;

    FormulaLanguage language;
    /// The program that must be installed, the source file, and the shell command that runs it.
    std::string tool;
    std::string file;
    std::string command;
    /// A helper g$#(r1, r2), and f$#(x1, y1, r1, x2, y2, r2), whose x and y are whole.
    std::string functions;
    /// The reader's way in: it compares the result of f$# with 0.
    std::string entry;
    /// The whole program, with the functions in place of $1 and the lines that print in place of $2.
    std::string program;
    /// Prints the value of the call $1, or "error".
    std::string print;
    /// Whether the program lives through an error, and whether an overflow has a set result.
    bool catches;
    bool defines_overflow;
    Patterns whole_types, real_types, literals, wholes, reals, conditions;
    /// Another f$#, whose body has $L for some `loops`. They work on a list v of four reals, a list k of
    /// three small whole numbers and a sum u, and change x1 and r1. $i is a small whole number from 0 to 3.
    std::string with_loops;
    Patterns loops;
};

[[nodiscard]] std::vector<Grammar> grammars();

[[nodiscard]] std::string written_out(const Grammar& grammar, const std::string& pattern, int number,
                                      Dice& dice);

}  // namespace graze
