#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "code/binding/operand.hpp"
#include "code/runner/answerer.hpp"
#include "scene/fault.hpp"

namespace graze {

using ShapePair = CodeCase;

enum class CaseSort {
    plain,       ///< Small numbers that every type holds: whole ones, halves, quarters and eighths.
    awkward,     ///< Decimal, tiny or huge numbers, often a hair from a tie.
    degenerate,  ///< A size of zero, a repeated point.
};

/// Something that may be true of a case, in words that follow a verb: "when A is wholly inside B".
struct Trait {
    std::string words;
    bool holds = false;
};

/// How a query speaks of one of its faults.
struct FaultWords {
    std::string_view effect;   ///< "says miss, but the shapes overlap"
    std::string_view verb;     ///< "misses"
    std::string_view chances;  ///< The cases in which it can happen: "overlaps"
};

/// A shape in the picture of a case.
struct PicturePart {
    char letter;
    Shape shape;
};

/// One question that collision code answers. To add one, derive from this and list it in `query_of`.
class Query {
public:
    virtual ~Query() = default;

    [[nodiscard]] virtual QueryKind kind() const = 0;

    /// Always the same for the same arguments.
    [[nodiscard]] virtual ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const = 0;

    struct Mark {
        /// What is wrong with the answer.
        Fault fault = Fault::none;
        /// What a wrong answer would have been called. None for a tie, where any answer is right.
        Fault at_risk = Fault::none;
    };
    /// Judges an answer that the code did give.
    [[nodiscard]] virtual Mark judge(const ShapePair& pair, const CodeAnswer& answer) const = 0;
    /// How far a wrong answer is from being right, in scene units.
    [[nodiscard]] virtual double error(const ShapePair& pair, const CodeAnswer& answer) const = 0;

    [[nodiscard]] virtual FaultWords words_for(Fault fault) const = 0;
    /// The same list for every case of `kinds`, with those that explain most first.
    [[nodiscard]] virtual std::vector<Trait> traits_of(const ShapePair& pair, OperandPair kinds) const = 0;
    /// What the query cannot find for `kinds`, as a sentence. Usually empty.
    [[nodiscard]] virtual std::string blind_spot(OperandPair kinds) const = 0;
    [[nodiscard]] virtual std::vector<PicturePart> picture_of(const ShapePair& pair) const = 0;
};

[[nodiscard]] const Query& overlap_query();
[[nodiscard]] const Query& query_of(QueryKind kind);

/// The query's words, or those for a crash, a hang or a result that is not finite.
[[nodiscard]] FaultWords fault_words(const Query& query, Fault fault);

}  // namespace graze
