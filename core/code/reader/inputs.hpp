#pragma once

#include <map>

#include "code/reader/field_names.hpp"
#include "code/reader/syntax.hpp"
#include "scene/formula_source.hpp"

namespace graze {

/// What a parameter, or a name that the formula never sets, stands for.
struct Input {
    /// 0 for the pair's first shape, 1 for its second.
    std::size_t shape;
    Part part;
};

struct Inputs {
    std::map<std::string_view, Input> by_name;
    /// "x1 is a.x, y1 is a.y, …"; empty if the names are just a and b.
    std::string reading;
};

/// Works out which shape each name belongs to, from its spelling, its type, the fields read from it and its
/// place. A name that it cannot place is left out; a parameter that it cannot place throws FormulaError.
/// This is for points, rects and circles.
[[nodiscard]] Inputs find_inputs(const ParsedFormula& formula, PairKind kind);

/// For the other kinds: each way in which the parameters could list the two shapes, the likeliest first.
/// Throws FormulaError if there is none.
[[nodiscard]] std::vector<Inputs> possible_inputs(const ParsedFormula& formula, PairKind kind);

}  // namespace graze
