#pragma once

#include <gmpxx.h>

#include <optional>

#include "geometry/prepared_shape.hpp"

namespace graze {

/// The sign of x + y √z.
[[nodiscard]] int sign_with_root(const mpq_class& x, const mpq_class& y, const mpq_class& z);

/// A time of impact with nothing rounded: `rational - √radicand`.
struct ExactTime {
    mpq_class rational;
    mpq_class radicand;
};
[[nodiscard]] Order compare_times(const ExactTime& first, const ExactTime& second);

/// When the contact of `unchecked_sweep` comes or, with `of_block`, its block. The shapes must not overlap at
/// the start, and the move is not (0, 0).
[[nodiscard]] std::optional<ExactTime> exact_time_of(const RoundShapePair& pair, Vec2 move, bool of_block);

}  // namespace graze
