#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/double_double.hpp"
#include "numeric/math.hpp"

// Math as it is written on a board, with the picture that goes with it.
namespace graze {

/// A run of math text, in the colour of the shape that it belongs to.
struct Span {
    std::string text;
    Owner owner = Owner::none;
    /// What it names, or is the value of. Marks with the same symbol show where that lies.
    std::string symbol;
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

/// When a piece of the picture is drawn, besides while its symbol is pointed at.
enum class Drawn { always, with_step, with_symbol };

/// A piece of the construction on the canvas.
struct Mark {
    enum class Kind {
        dot,        ///< At `from`.
        length,     ///< A solid line.
        leg,        ///< A dashed line.
        edge,       ///< Part of an outline; never drawn always.
        interval,   ///< A shape's shadow on `x` or `y`, drawn beside the pair.
        arrow,      ///< A vector at its true length.
        direction,  ///< A unit vector, `side`, drawn from `from` at one size whatever the zoom.
    };
    Kind kind;
    DoubleDoubleVec from;
    DoubleDoubleVec to;
    std::string label;
    Owner owner = Owner::none;
    /// The label goes on this side, as a rough direction. An interval is moved to this side too.
    Vec2 side;
    std::string symbol;
    Drawn drawn = Drawn::always;
};

/// A convex area, tinted.
struct Shading {
    std::vector<DoubleDoubleVec> corners;
    Owner owner = Owner::none;
    bool is_strong = false;
    Drawn drawn = Drawn::with_step;
};

/// The shadows of A and B on one axis. Their ends have the symbols `shadow_ends`.
struct ShadowPair {
    Vec2 direction;
    /// For A and for B: the points that cast the low end and the high end.
    std::array<std::array<DoubleDoubleVec, 2>, 2> ends;
    Order parting = Order::less;  ///< Less if they overlap, and greater if they leave a gap.
    std::string label;
    std::string symbol;
    Drawn drawn = Drawn::always;
};
inline constexpr std::array<std::array<std::string_view, 2>, 2> shadow_ends{
    {{"A.min", "A.max"}, {"B.min", "B.max"}}};

struct Step {
    std::string title;
    std::vector<Line> lines;
    std::vector<Mark> marks;
    /// A sentence under the lines.
    std::string note;
    std::vector<Shading> shadings;
    std::vector<ShadowPair> shadows;

    /// Whether its picture shows where `symbol` lies.
    [[nodiscard]] bool draws(std::string_view symbol) const;
};

/// Steps that are written only when they are first asked for.
class LazySteps {
public:
    LazySteps() = default;
    /// `write` must own what it works from.
    explicit LazySteps(std::function<std::vector<Step>()> write) : write_(std::move(write)) {}

    [[nodiscard]] bool empty() const { return !write_; }
    [[nodiscard]] const std::vector<Step>& written() const;

private:
    std::function<std::vector<Step>()> write_;
    mutable std::optional<std::vector<Step>> written_;
};

/// The usual method, and the comparison that Graze itself decides by if that is another.
struct Working {
    std::vector<Step> steps;
    /// With no root and no division. They are folded away unless the call `is_close`.
    LazySteps exact_steps;
    bool is_close = false;
};

[[nodiscard]] std::string plain_text(const Phrase& phrase);
/// "true", "false" or "false: equal".
[[nodiscard]] std::string_view outcome_text(Order outcome);
[[nodiscard]] inline const char* letter(Owner owner) { return owner == Owner::a ? "A" : "B"; }
/// Where y runs up, a rect's top is its greater y.
void swap_top_and_bottom(std::string& text);
void swap_top_and_bottom(std::vector<Step>& steps);

enum class Markup { text, markdown, latex };

/// Numbered steps, for a terminal or the clipboard. The exact ones follow if `with_exact`, or in a close
/// call.
[[nodiscard]] std::string working_text(const Working& working, Markup markup, bool with_exact = false);
/// What A and B are, in any text, then a result and a sentence on it.
[[nodiscard]] std::string heading_text(std::string_view a_heading, std::string_view b_heading,
                                       std::string_view result, std::string_view reason, Markup markup);

}  // namespace graze
