#pragma once

#include <graze/contact.hpp>

#include <cstddef>
#include <cstdint>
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

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace graze
