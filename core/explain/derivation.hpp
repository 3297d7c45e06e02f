#pragma once

#include <graze/contact.hpp>

#include "explain/working.hpp"

namespace graze {

/// Why a pair has its verdict.
struct Derivation {
    Contact contact;
    std::string reason;
    Working working;
    /// Why a hairline is one. Empty for any other pair.
    std::string hairline;
    /// What to know about this answer: that it is approximate, or what its depth means.
    std::vector<std::string> remarks;
    /// As `push_out`.
    Vec2 push;
};

/// Both shapes must be valid, and neither may cross itself. With `y_up`, a rect's top is its greater y.
[[nodiscard]] Derivation explain(const Shape& a, const Shape& b, bool y_up = false);

/// How the time of the first contact, or of the first block, is found. If there is none, why not; that has
/// no steps for a concave shape or a capsule as A.
[[nodiscard]] Working explain_sweep(const Shape& a, Vec2 move, const Shape& b, bool of_block,
                                    bool y_up = false);
/// Only why A never meets B. It has no steps if they do meet.
[[nodiscard]] Working explain_miss(const Shape& a, Vec2 move, const Shape& b, bool y_up = false);

/// "gap 3", "depth 10" or "distance 0".
[[nodiscard]] std::string distance_text(const Contact& found);

/// A whole derivation, for a terminal or the clipboard. The headings say what A and B are, in any text.
[[nodiscard]] std::string derivation_text(const Derivation& derivation, std::string_view a_heading,
                                          std::string_view b_heading, Markup markup = Markup::text,
                                          bool with_exact = false);

}  // namespace graze
