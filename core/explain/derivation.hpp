#pragma once

#include <graze/contact.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/double_double.hpp"
#include "numeric/math.hpp"

namespace graze {

/// A run of math text, in the colour of the shape that it belongs to.
struct Span {
    std::string text;
    Owner owner = Owner::none;
};
using Phrase = std::vector<Span>;

/// One equation or comparison.
struct Line {
    /// Symbols, then numbers, then the result. A line may be broken between them.
    std::vector<Phrase> parts;
    /// For a comparison `left < right`: how left stands to right.
    std::optional<Order> outcome;
    bool deciding = false;
};

/// A piece of the construction on the canvas.
struct Mark {
    enum class Kind {
        dot,       ///< At `from`.
        length,    ///< A solid line.
        leg,       ///< A dashed line.
        edge,      ///< Part of an outline; drawn only while its step is pointed at.
        interval,  ///< A shape's shadow on `x` or `y`, drawn beside the pair.
    };
    Kind kind;
    DoubleDoubleVec from;
    DoubleDoubleVec to;
    std::string label;
    Owner owner = Owner::none;
    /// The label goes on this side, as a rough direction. An interval is moved to this side too.
    Vec2 side;
};

struct Step {
    std::string title;
    std::vector<Line> lines;
    std::vector<Mark> marks;
    /// A sentence under the lines.
    std::string note;
};

/// Why a pair has its verdict, recorded from the predicate that decides it.
struct Derivation {
    Contact contact;
    std::string reason;
    std::vector<Step> steps;
    /// Why a hairline is one. Empty for any other pair.
    std::string hairline;
    /// What to know about this answer: that it is approximate, or what its depth means.
    std::vector<std::string> remarks;
    /// As `push_out`.
    Vec2 push;
};

/// Both shapes must be valid, and neither may cross itself. With `y_up`, a rect's top is its greater y.
[[nodiscard]] Derivation explain(const Shape& a, const Shape& b, bool y_up = false);

/// How the time of the first contact, or of the first block, is found. No steps if there is none.
[[nodiscard]] std::vector<Step> explain_sweep(const Shape& a, Vec2 move, const Shape& b, bool of_block);

[[nodiscard]] std::string plain_text(const Phrase& phrase);
/// "true", "false" or "false: equal".
[[nodiscard]] std::string_view outcome_text(Order outcome);
/// "gap 3", "depth 10" or "distance 0".
[[nodiscard]] std::string distance_text(const Contact& found);

enum class Markup { text, markdown, latex };

/// A whole derivation, for a terminal or the clipboard. The headings say what A and B are, in any text.
[[nodiscard]] std::string derivation_text(const Derivation& derivation, std::string_view a_heading,
                                          std::string_view b_heading, Markup markup = Markup::text);

}  // namespace graze
