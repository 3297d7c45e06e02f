#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "geometry/measure.hpp"
#include "geometry/round_shape.hpp"
#include "graze/sweep.hpp"

namespace graze {

/// A valid shape with its RoundShape, which is made at most once. With this, a question about a long outline
/// costs by the edges that are near, and not by all of them. It refers to what it is given, and is for one
/// thread.
class PreparedShape {
public:
    /// A plain shape converts. `made` is its RoundShape, if the caller keeps one.
    PreparedShape(const Shape& shape, const RoundShape* made = nullptr) : shape_(&shape), made_(made) {}

    [[nodiscard]] const Shape& shape() const { return *shape_; }
    [[nodiscard]] const RoundShape& round_shape() const {
        if (made_ != nullptr) return *made_;
        if (!own_) own_.emplace(*shape_);
        return *own_;
    }
    [[nodiscard]] Bounds box() const { return has_outline(*shape_) ? round_shape().box() : bounds(*shape_); }

    /// A polygon or a polyline: the shapes that are worth keeping a RoundShape for.
    [[nodiscard]] static bool has_outline(const Shape& shape) {
        return std::holds_alternative<Polygon>(shape) || std::holds_alternative<Polyline>(shape);
    }

private:
    const Shape* shape_;
    const RoundShape* made_;
    mutable std::optional<RoundShape> own_;
};

/// Keeps the RoundShapes of long outlines, for shapes that do not change and are in no ContactSet. A short
/// one is made again as quickly as it is looked up, and a level may have a million.
class LongOutlines {
public:
    [[nodiscard]] PreparedShape of(std::uint32_t id, const Shape& shape) {
        constexpr std::size_t most_in_short = 8;
        const auto* polygon = std::get_if<Polygon>(&shape);
        const auto* line = std::get_if<Polyline>(&shape);
        const bool is_long = (polygon != nullptr && polygon->points.size() > most_in_short) ||
                             (line != nullptr && line->points.size() > most_in_short);
        return {shape, is_long ? &made_.try_emplace(id, shape).first->second : nullptr};
    }

private:
    std::unordered_map<std::uint32_t, RoundShape> made_;
};

// These are as for plain shapes.
[[nodiscard]] Verdict unchecked_verdict(const PreparedShape& a, const PreparedShape& b);
[[nodiscard]] Measurement measure(const PreparedShape& a, const PreparedShape& b);
[[nodiscard]] bool is_hairline(const PreparedShape& a, const PreparedShape& b, const Contact& found);
[[nodiscard]] Sweep unchecked_sweep(const PreparedShape& a, const DoubleDoubleVec& move,
                                    const PreparedShape& b);

/// `self_crossing` of the polygon that `polygon` was made from.
[[nodiscard]] std::optional<Vec2> outline_crossing(const RoundShape& polygon);

}  // namespace graze
