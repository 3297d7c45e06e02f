// Branch and bound over the moves of A, nearest first. A square of moves is dropped if a witness shows that
// all of them overlap, solved if few barriers cross it, and otherwise cut in four. Each candidate is checked
// with the exact verdict, so the first that is free is the shortest.

#include "geometry/concave_push.hpp"

#include <queue>

#include "geometry/certificate.hpp"
#include "geometry/overlap_witness.hpp"
#include "geometry/push_barriers.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

constexpr std::size_t most_barriers_solved = 40;
/// Work is counted in looks at a corner and an edge. This many take a few tenths of a second.
constexpr std::size_t least_work_allowed = 2'000'000;
constexpr std::size_t work_allowed_a_corner = 400;

struct OpenSquare {
    double distance;
    MoveSquare square;
    /// Moves within this of the origin, on both axes, belong to other squares.
    double hole = 0;
    /// Likely witnesses.
    std::vector<FeaturePair> hints;

    friend bool operator>(const OpenSquare& a, const OpenSquare& b) { return a.distance > b.distance; }
};

struct OpenCandidate {
    double distance;
    PushCandidate at;
    std::size_t serial;

    /// Of equal moves +x comes first, then -x, +y and -y.
    [[nodiscard]] auto rank() const {
        return std::tuple(distance, -std::abs(at.move.x), -at.move.x, -at.move.y, serial);
    }
    friend bool operator>(const OpenCandidate& a, const OpenCandidate& b) { return a.rank() > b.rank(); }
};

template <class T>
using NearestFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

class EscapeSearch {
public:
    EscapeSearch(const RoundShapePair& pair, Owner mover, const Shape& moved, double unit)
        : pair_(pair),
          mover_(mover),
          moved_(moved),
          unit_(unit),
          step_(ulp(pair.magnitude())),
          barriers_(pair, unit, step_),
          witnesses_(pair, step_, work_) {}

    std::optional<Escape> run() {
        const std::size_t allowed = least_work_allowed + work_allowed_a_corner * (pair_.a.corners().size() +
                                                                                  pair_.b.corners().size());
        squares_.push({0, {{}, first_half()}});
        std::optional<PushCandidate> last;
        while (work_ < allowed && !(squares_.empty() && candidates_.empty())) {
            if (candidates_.empty() ||
                (!squares_.empty() && squares_.top().distance <= candidates_.top().distance)) {
                const OpenSquare next = squares_.top();
                squares_.pop();
                open(next);
                continue;
            }
            const PushCandidate each = candidates_.top().at;
            candidates_.pop();
            if (last && last->move == each.move && last->outward == each.outward) continue;
            last = each;
            if (const std::optional<Vec2> push = checked(each)) return escape_by(each, *push);
        }
        return std::nullopt;
    }

private:
    /// The search starts at about the size of the smaller shape, so that it looks only at what is near.
    [[nodiscard]] double first_half() const {
        const auto size_of = [](const RoundShape& shape) {
            return length(shape.box().max - shape.box().min) + 2 * shape.radius();
        };
        const auto edge_of = [&](const RoundShape& shape) {
            return size_of(shape) / static_cast<double>(shape.corners().size());
        };
        const double size =
            std::max({std::min(size_of(pair_.a), size_of(pair_.b)) / 2, edge_of(pair_.a), edge_of(pair_.b)});
        return std::ldexp(1.0, std::ilogb(std::clamp(size / unit_, 0x1p-40, 1.0)));
    }

    void open(const OpenSquare& next) {
        const MoveSquare& square = next.square;
        work_ += 16;
        if (square.centre == Vec2{} && square.half < 1)
            squares_.push({square.half, {{}, 2 * square.half}, square.half});
        if (std::ranges::any_of(
                knots_, [&](const MoveSquare& knot) { return knot.holds(square.centre, -square.half); }))
            return;
        const Vec2 move = square.centre * unit_;
        const double radius = square.radius() * unit_;
        if (witnesses_.recall(move, radius, next.hints)) return;
        if (barriers_.gather(square, most_barriers_solved, work_)) {
            work_ += barriers_.all().size() * barriers_.all().size() / 16;
            for (const PushCandidate& each : barriers_.candidates(square)) {
                if (next.hole == 0 || !MoveSquare{{}, next.hole}.holds(each.move, -1e-6 * next.hole))
                    offer(each, length(each.move));
            }
            return;
        }
        if (witnesses_.search(move, radius, 8)) return;
        if (square.half <= std::max(length(square.centre) * 0x1p-36, 2 * step_ / unit_)) return untie(square);
        for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}})
            add_square({square.centre + way * (square.half / 2), square.half / 2}, next.hole);
    }

    /// A quarter of the square whose barriers were last gathered.
    void add_square(const MoveSquare& square, double hole) {
        constexpr std::size_t most_hints = 4;
        if (MoveSquare{{}, hole}.holds(square.centre, -square.half)) return;
        std::vector<std::pair<double, const Barrier*>> behind;
        for (const Barrier& each : barriers_.all()) {
            const double depth = barriers_.depth_behind(each, square.centre);
            if (depth > square.half) behind.emplace_back(-depth, &each);
        }
        std::sort(behind.begin(), behind.end());
        const Vec2 nearest{std::max(std::abs(square.centre.x) - square.half, 0.0),
                           std::max(std::abs(square.centre.y) - square.half, 0.0)};
        OpenSquare added{std::max(length(nearest), hole) * (1 - 1e-12), square, hole};
        for (std::size_t index = 0; index < std::min(behind.size(), most_hints); ++index)
            added.hints.push_back(behind[index].second->feature);
        squares_.push(std::move(added));
    }

    /// A knot is a move that many barriers pass through, as when two long outlines fit each other.
    void untie(const MoveSquare& square) {
        constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
        constexpr std::size_t most_tried = 16;
        const MoveSquare knot{square.centre, 64 * square.half};
        knots_.push_back(knot);
        if (witnesses_.search(knot.centre * unit_, knot.radius() * unit_, all)) return;
        barriers_.gather(knot, all, work_);
        barriers_.thin_out(knot.centre);
        std::vector<PushCandidate> tries = barriers_.candidates(knot);
        // Lengthening frees those that are a hair behind a barrier too, but they would understate a hairline.
        const auto cost = [&](const PushCandidate& each) {
            double behind = 0;
            for (const Barrier& barrier : barriers_.all())
                behind = std::max(behind, barriers_.depth_behind(barrier, each.move));
            return length(each.move) + 4 * behind;
        };
        std::ranges::stable_sort(tries, {}, cost);
        tries.resize(std::min(tries.size(), most_tried));
        // If none of those is free, a step out of the knot may be. Failing that, the answer is in doubt.
        for (const Barrier& each : barriers_.all())
            tries.push_back({knot.centre + each.normal * knot.half, each.normal, each.feature, each.normal});
        const auto free =
            std::ranges::find_if(tries, [&](const auto& each) { return checked(each).has_value(); });
        if (free != tries.end()) return offer(*free, std::min(length(free->move), length(knot.centre)));
        sure_up_to_ = std::min(sure_up_to_, length(knot.centre) + 16 * knot.half);
    }

    void offer(const PushCandidate& candidate, double distance) {
        candidates_.push({distance, candidate, offered_++});
    }

    std::optional<Vec2> checked(const PushCandidate& candidate) {
        // An exact fit is free at one spot only, and that is usually a round number.
        const auto tidied = [](double value) {
            const double round = std::round(value * 0x1p32) * 0x1p-32;
            return std::abs(round - value) < 1e-14 * std::max(std::abs(value), 1e-2) &&
                           (round != 0 || std::abs(value) > 1e-19)
                       ? round + 0.0
                       : value;
        };
        const Vec2 move = Vec2{tidied(candidate.move.x), tidied(candidate.move.y)} * unit_;
        const Vec2 ulp_out = candidate.outward * step_;
        const double leeway = Barriers::most_ulps * length(ulp_out);
        if (witnesses_.recall(move, leeway)) return std::nullopt;
        // For long outlines, a witness is far quicker than a moved copy.
        const std::size_t corners = pair_.of(mover_).corners().size();
        if (corners > 64 && witnesses_.search(move, leeway, corners / 16)) return std::nullopt;

        const auto frees = [&](double ulps) {
            work_ += 16 + 2 * corners;
            const Vec2 push = move + ulp_out * ulps;
            const RoundShape there(translated(moved_, mover_ == Owner::a ? push : Vec2{} - push));
            return certify(there, pair_.of(opposite(mover_))).verdict != Verdict::overlapping;
        };
        if (frees(0)) return move + Vec2{};
        if (!frees(Barriers::most_ulps)) {
            if (corners > 64) witnesses_.search(move, leeway, corners);
            return std::nullopt;
        }
        for (const double ulps : {1.0, 4.0}) {
            if (frees(ulps)) return move + ulp_out * ulps;
        }
        return move + ulp_out * Barriers::most_ulps;
    }

    [[nodiscard]] Escape escape_by(const PushCandidate& candidate, Vec2 push) const {
        const Polar way = polar(candidate.move);
        const DoubleDoubleVec normal = candidate.normal;
        const DoubleDoubleVec& corner = pair_.corner(candidate.feature);
        const DoubleDoubleVec on_b = candidate.feature.corner_owner == Owner::a
                                         ? corner + candidate.move * unit_ - normal * pair_.a.radius()
                                         : corner + normal * pair_.b.radius();
        const bool is_bound = way.length.high > sure_up_to_;
        // Shapes that are only some ulps wide may be freed by the lengthening alone. Then that is the depth.
        const double size = length(pair_.a.box().max - pair_.a.box().min) +
                            length(pair_.b.box().max - pair_.b.box().min) + pair_.reach().high;
        if (Barriers::most_ulps * step_ > 1e-6 * size)
            return {length(push), polar(push).direction.rounded(), on_b, push, is_bound};
        return {way.length.high * unit_, way.length == 0 ? normal.rounded() : way.direction.rounded(), on_b,
                push, is_bound};
    }

    const RoundShapePair& pair_;
    Owner mover_;
    const Shape& moved_;
    double unit_;
    double step_;
    std::size_t work_ = 0;
    std::size_t offered_ = 0;
    Barriers barriers_;
    OverlapWitnesses witnesses_;
    NearestFirst<OpenSquare> squares_;
    NearestFirst<OpenCandidate> candidates_;
    std::vector<MoveSquare> knots_;
    /// Past this, a knot that was left tied may have hidden a shorter move.
    double sure_up_to_ = 2;
};

}  // namespace

std::optional<Escape> shortest_escape(const RoundShapePair& pair, Owner mover, const Shape& moved,
                                      double longest) {
    // Far below the shapes' own size, lengths in units of the escape would overflow.
    const double unit = std::ldexp(2.0, std::ilogb(std::max(longest, ulp(pair.magnitude()))));
    return EscapeSearch(pair, mover, moved, unit).run();
}

}  // namespace graze
