#pragma once

#include <graze/contact.hpp>
#include <graze/sweep.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace graze {

/// The caller's own name for a shape in a World. Any value will do.
using ShapeId = std::uint32_t;

/// Two shapes that meet.
struct Pair {
    ShapeId a = 0;
    ShapeId b = 0;
    Verdict verdict = Verdict::separate;

    friend auto operator<=>(const Pair&, const Pair&) = default;
};

/// Whether a query should see the shape with this id. An empty filter sees all. It is asked only about shapes
/// that are near, in no order, and must not change the World.
using ShapeFilter = std::function<bool(ShapeId)>;

/// What a cast counts as a hit.
enum class HitOn {
    contact,  ///< `Sweep::contact`: any meeting, so nothing slips along the seam of two tiles.
    block,    ///< `Sweep::block`: so a box can slide along a floor, and leave a wall that it touches.
};

/// A shape that a cast hits.
struct Hit {
    ShapeId id = 0;
    /// As from `sweep`, with the cast shape as A. The time is right to 12 digits or more. Where a whole
    /// stretch of edge is hit, the point is any of it.
    Impact impact;
};

/// A shape that touches or overlaps the one asked about.
struct Overlap {
    ShapeId id = 0;
    Verdict verdict = Verdict::separate;

    friend auto operator<=>(const Overlap&, const Overlap&) = default;
};

/// A set of shapes that always knows which of them meet.
/// An invalid or self-crossing shape, adding an id twice and naming an id that is not there all throw
/// std::invalid_argument and change nothing. A World that has been moved from may only be assigned to or
/// destroyed.
class World {
public:
    /// Keeps at most `pair_limit` pairs: n shapes on one spot make about n²/2 of them.
    explicit World(std::size_t pair_limit = std::numeric_limits<std::size_t>::max());
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    void add(ShapeId id, const Shape& shape);
    /// Gives `id` a new place, size or type.
    void move(ShapeId id, const Shape& shape);
    void remove(ShapeId id);

    [[nodiscard]] bool contains(ShapeId id) const;
    [[nodiscard]] std::size_t size() const;

    /// Every pair that meets, with `a < b`, sorted.
    [[nodiscard]] std::vector<Pair> pairs() const;
    /// The pairs that `id` is in, with `a == id`, sorted.
    [[nodiscard]] std::vector<Pair> pairs_of(ShapeId id) const;
    [[nodiscard]] std::size_t pair_count() const;
    /// False while the pair limit may be leaving pairs out.
    [[nodiscard]] bool has_all_pairs() const;

    /// The shapes whose bounds meet `region`, sorted. It may be infinite; with a NaN it meets nothing.
    [[nodiscard]] std::vector<ShapeId> query(const Bounds& region) const;
    /// The other shape with the least `Contact::distance` from `id`; of several, the lowest id.
    [[nodiscard]] std::optional<ShapeId> nearest(ShapeId id) const;
    /// The shapes that `shape` meets, sorted.
    [[nodiscard]] std::vector<Overlap> overlaps(const Shape& shape, const ShapeFilter& filter = {}) const;

    // Casts. Whether a shape is hit and which is hit first are exact; of hits at one time, the lowest id is
    // first. What a cast starts inside is hit at time 0. They throw for what `sweep` refuses.

    /// The first hit of a point that goes from `from` by `move`.
    [[nodiscard]] std::optional<Hit> cast_ray(Vec2 from, Vec2 move, const ShapeFilter& filter = {},
                                              HitOn on = HitOn::contact) const;
    /// The first hit of `shape` as it goes by `move`.
    [[nodiscard]] std::optional<Hit> cast_shape(const Shape& shape, Vec2 move, const ShapeFilter& filter = {},
                                                HitOn on = HitOn::block) const;
    /// One hit for each shape along the whole move, in order.
    [[nodiscard]] std::vector<Hit> cast_ray_all(Vec2 from, Vec2 move, const ShapeFilter& filter = {},
                                                HitOn on = HitOn::contact) const;
    [[nodiscard]] std::vector<Hit> cast_shape_all(const Shape& shape, Vec2 move,
                                                  const ShapeFilter& filter = {},
                                                  HitOn on = HitOn::block) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace graze
