#pragma once

#include <span>
#include <vector>

#include "geometry/round_shape.hpp"

namespace graze {

/// Proves that two round shapes overlap for every move of A in a disc. A witness is a corner that is deep in
/// the other shape, or an edge that crosses one of the other's far from their ends. It works in doubles, with
/// room for their rounding, so a "yes" is sure and a "no" says nothing.
class OverlapWitnesses {
public:
    /// `step` is the ulp of the shapes' coordinates. Each try adds to `work`.
    OverlapWitnesses(const RoundShapePair& pair, double step, std::size_t& work)
        : pair_(pair), blur_(32 * step), work_(work) {}

    /// Tries `hints`, and those that have served lately.
    bool recall(Vec2 move, double radius, std::span<const FeaturePair> hints = {});
    /// Tries up to `most` corners of each shape, spread over it, and about as many pairs of edges.
    bool search(Vec2 move, double radius, std::size_t most);

private:
    bool shows(const FeaturePair& witness, Vec2 move, double radius);
    /// `shift` takes the witness's owner to where it is as the other sees it.
    [[nodiscard]] bool crosses(const FeaturePair& witness, Vec2 shift, double room) const;
    [[nodiscard]] bool is_deep(const FeaturePair& witness, Vec2 shift, double room) const;
    void remember(const FeaturePair& witness);

    const RoundShapePair& pair_;
    double blur_;
    std::size_t& work_;
    std::size_t next_corner_ = 0;
    /// The latest first.
    std::vector<FeaturePair> recent_;
};

}  // namespace graze
