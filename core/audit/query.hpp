#pragma once

#include <functional>
#include <optional>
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

/// Puts one case to the code. Empty if the code cannot take it, or comes to no answer.
using AskCode = std::function<std::optional<CodeAnswer>(const ShapePair&)>;

/// Why a wrong answer is only a caveat.
enum class Excuse { none, touching, slight, whole_numbers };

/// One question that collision code answers. To add one, derive from this and list it in `query_of`.
class Query {
public:
    virtual ~Query() = default;

    [[nodiscard]] virtual QueryKind kind() const = 0;

    // Its cases.

    /// Always the same for the same arguments.
    [[nodiscard]] virtual ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const = 0;
    /// Whether the search may ask this. Making and shrinking cases both stray beyond what is fair.
    [[nodiscard]] virtual bool admits(const ShapePair& /*pair*/) const { return true; }
    /// How many overlap cases one of its own costs.
    [[nodiscard]] virtual std::size_t effort() const { return 1; }
    /// Throws Failure if the code does not seem to answer this query at all.
    virtual void check_binding(OperandPair /*kinds*/, const AskCode& /*ask*/) const {}

    // Its judge. Each `answer` is a hit or a miss.

    [[nodiscard]] virtual Fault judge(const ShapePair& pair, const CodeAnswer& answer) const = 0;
    /// Whether some answer to this case would be that fault.
    [[nodiscard]] virtual bool could_show(const ShapePair& pair, Fault fault) const = 0;
    /// How far a wrong answer is from being right, in scene units.
    [[nodiscard]] virtual double error(const ShapePair& pair, const CodeAnswer& answer) const = 0;
    /// For a wrong answer, a crash or a result that is not finite.
    [[nodiscard]] virtual Excuse excuse_for(const ShapePair& /*pair*/, const CodeAnswer& /*answer*/,
                                            bool /*in_whole_numbers*/, const AskCode& /*ask*/) const {
        return Excuse::none;
    }
    /// Where several answers are right, one of them.
    [[nodiscard]] virtual CodeAnswer exact_answer(const ShapePair& pair) const = 0;

    // Its words and its picture.

    [[nodiscard]] virtual FaultWords words_for(Fault fault) const = 0;
    /// "a hit at t = 0.25"
    [[nodiscard]] virtual std::string answer_text(const CodeAnswer& answer) const = 0;
    /// The same list for every case of `kinds`, with those that explain most first.
    [[nodiscard]] virtual std::vector<Trait> traits_of(const ShapePair& pair, OperandPair kinds) const = 0;
    /// What the query cannot find for `kinds`, as a sentence. Usually empty.
    [[nodiscard]] virtual std::string blind_spot(OperandPair /*kinds*/) const { return {}; }
    /// How far `answer` takes A. Empty for a query that moves nothing.
    [[nodiscard]] virtual std::optional<Vec2> offset_in(const ShapePair& /*pair*/,
                                                        const CodeAnswer& /*answer*/) const {
        return std::nullopt;
    }
};

[[nodiscard]] const Query& overlap_query();
[[nodiscard]] const Query& push_query();
[[nodiscard]] const Query& sweep_query();
[[nodiscard]] const Query& ray_query();
[[nodiscard]] const Query& move_query();
[[nodiscard]] const Query& query_of(QueryKind kind);

/// The query's words, or those for a crash, a hang or a result that is not finite.
[[nodiscard]] FaultWords fault_words(const Query& query, Fault fault);

}  // namespace graze
