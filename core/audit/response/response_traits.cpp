#include "audit/response/response_traits.hpp"

#include <fmt/core.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"
#include "audit/overlap/overlap_traits.hpp"
#include "motion/move_faults.hpp"
#include "motion/quick_sweep.hpp"

namespace graze {
namespace {

constexpr double trait_hair = 1e-9;

void add_headings(std::vector<Trait>& traits, const std::string& subject, Vec2 way) {
    traits.push_back({fmt::format("when {} goes left", subject), way.x < -trait_hair});
    traits.push_back({fmt::format("when {} goes right", subject), way.x > trait_hair});
    traits.push_back({fmt::format("when {} goes up (with y down)", subject), way.y < -trait_hair});
    traits.push_back({fmt::format("when {} goes down (with y down)", subject), way.y > trait_hair});
    traits.push_back({fmt::format("when {} goes left or up (with y down)", subject),
                      std::min(way.x, way.y) < -trait_hair});
    traits.push_back({fmt::format("when {} goes right or down (with y down)", subject),
                      std::max(way.x, way.y) > trait_hair});
}

void add_move_parts(std::vector<Trait>& traits, const std::string& subject, Vec2 move) {
    traits.push_back({fmt::format("when {} has no x part", subject), move.x == 0});
    traits.push_back({fmt::format("when {} has no y part", subject), move.y == 0});
    traits.push_back(
        {fmt::format("when {} has no x part or no y part", subject), move.x == 0 || move.y == 0});
    traits.push_back(
        {fmt::format("when {} has both an x and a y part", subject), move.x != 0 && move.y != 0});
}

/// The fastest first, so that the closest bound is the one that is told.
void add_speeds(std::vector<Trait>& traits, Vec2 move, const char* unit) {
    const double speed = std::max(std::abs(move.x), std::abs(move.y));
    for (const int least : {48, 32, 24, 20, 16, 12, 10, 8, 6, 4, 2})
        traits.push_back({fmt::format("above {} {}", least, unit), speed > least});
    traits.push_back({fmt::format("below 1 {}", std::string(unit).erase(4, 1)), speed < 1});
}

/// Those of the standing pair that still mean something, within the limit on their number.
void add_standing_traits(std::vector<Trait>& traits, const ShapePair& pair, OperandPair kinds) {
    constexpr std::size_t most_traits = 128;
    for (Trait& trait : overlap_traits(pair, kinds)) {
        if (traits.size() < most_traits) traits.push_back(std::move(trait));
    }
}

bool is_at_corner(const Shape& shape, Vec2 place) {
    const Skeleton outline(shape);
    return outline.edge_count() > 0 && std::ranges::any_of(outline.points, [&](Vec2 corner) {
               return length(corner - place) <= outline.radius + 1e-6;
           });
}

/// Whether A's bounds, swept along the move, meet B's.
bool boxes_collide(const ShapePair& pair, Vec2 move) {
    const auto box_of = [](const Shape& shape) {
        const Bounds box = bounds(shape);
        return Shape(Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y});
    };
    return quick_sweep(box_of(pair.a), move, box_of(pair.b)).contact.has_value();
}

}  // namespace

std::vector<Trait> push_traits(const ShapePair& pair, OperandPair kinds) {
    const Bounds a = bounds(pair.a);
    const Bounds b = bounds(pair.b);
    const Vec2 apart = Skeleton(pair.a).centre() - Skeleton(pair.b).centre();
    const Contact found = contact(pair.a, pair.b);
    const Vec2 way = found.verdict == Verdict::overlapping ? found.normal : Vec2{};
    const auto spans = [&](Axis axis) {
        return (along(a.min, axis) - along(b.min, axis)) * (along(a.max, axis) - along(b.max, axis)) < 0;
    };
    const double wide = std::min(a.max.x - b.min.x, b.max.x - a.min.x);
    const double tall = std::min(a.max.y - b.min.y, b.max.y - a.min.y);
    std::vector<Trait> traits{
        {"when the centres coincide", length(apart) < trait_hair},
        {"when the centres have the same x or the same y",
         std::min(std::abs(apart.x), std::abs(apart.y)) < trait_hair},
        {"when the centre of A is in B",
         Skeleton(pair.b).distance_to(Skeleton(pair.a).centre()) <= trait_hair},
        {"when the centre of B is in A",
         Skeleton(pair.a).distance_to(Skeleton(pair.b).centre()) <= trait_hair},
        {"when one shape spans the other on x or on y", spans(Axis::x) || spans(Axis::y)},
        {"when the overlaps on x and on y are equal", wide == tall},
        {"when the shortest way out is along x", way.x != 0 && std::abs(way.y) < trait_hair},
        {"when the shortest way out is along y", way.y != 0 && std::abs(way.x) < trait_hair},
        {"when the shortest way out is slanted", std::min(std::abs(way.x), std::abs(way.y)) > trait_hair},
        {"when the centres are further apart on the axis of the longer way out",
         (std::abs(apart.x) > std::abs(apart.y)) == (wide > tall)},
    };
    add_headings(traits, "the shortest way out", way);
    add_standing_traits(traits, pair, kinds);
    return traits;
}

std::vector<Trait> sweep_traits(const ShapePair& pair, OperandPair kinds, bool is_ray) {
    constexpr double far_beyond = 4096;
    const Vec2 move = pair.move.value_or(Vec2{});
    const std::string subject = is_ray ? "the ray" : "the move";
    const Sweep exact = quick_sweep(pair.a, move, pair.b);
    const auto meets_by = [&](double times) {
        return quick_sweep(pair.a, move * times, pair.b).contact.has_value();
    };
    const Impact block = exact.block.value_or(Impact{});
    const Shape end = translated(pair.a, move);
    const bool ends_in = unchecked_verdict(end, pair.b) == Verdict::overlapping;
    const Skeleton other(pair.b);
    bool is_parallel = false;
    for (std::size_t index = 0; index < other.edge_count(); ++index)
        is_parallel |= cross(other.edge(index)[1] - other.edge(index)[0], move) == 0;

    std::vector<Trait> traits;
    add_move_parts(traits, subject, move);
    const bool at_corner_of_b = exact.block && is_at_corner(pair.b, block.point);
    traits.insert(
        traits.end(),
        {
            {fmt::format("when B is behind the start of {}", subject),
             !exact.contact && meets_by(-far_beyond)},
            {fmt::format("when B is beyond the end of {}", subject), !exact.contact && meets_by(far_beyond)},
            {fmt::format("when the endless line of {} meets B", subject),
             meets_by(far_beyond) || meets_by(-far_beyond)},
            {"when A passes close by a corner of B",
             !exact.contact && is_classic(pair.b) && other.is_closed() && boxes_collide(pair, move)},
            {"when A hits a corner or an end of B", at_corner_of_b},
            {"when A hits a side of B", exact.block && !at_corner_of_b},
            {"when B is hit by a corner or an end of A",
             exact.block && is_at_corner(translated(pair.a, move * block.time), block.point)},
            {fmt::format("when {} goes right through B", subject), exact.block && !ends_in},
            {fmt::format("when {} ends inside B", subject), ends_in},
            {fmt::format("when {} is parallel to an edge of B", subject), is_parallel},
            {"when the hit is on a vertical side", exact.block && std::abs(block.normal.y) < trait_hair},
            {"when the hit is on a horizontal side", exact.block && std::abs(block.normal.x) < trait_hair},
            {"when the bounding boxes meet on the way", boxes_collide(pair, move)},
            {fmt::format("when {} is not 1 long", subject), length(move) != 1},
        });
    add_headings(traits, subject, move);
    add_speeds(traits, move, is_ray ? "units of length" : "units a frame");
    add_standing_traits(traits, pair, kinds);
    return traits;
}

std::vector<Trait> move_traits(const ShapePair& pair) {
    const Vec2 move = pair.move.value_or(Vec2{});
    const Bounds body = bounds(pair.a);
    const Vec2 size = body.max - body.min;
    std::vector<Bounds> met;
    bool rests = false;
    bool presses = false;
    bool is_thin = false;
    for (const Shape& solid : pair.solids) {
        const Sweep exact = quick_sweep(pair.a, move, solid);
        if (!exact.contact && !boxes_meet(bounds(solid), united(body, {body.min + move, body.max + move})))
            continue;
        const Bounds& box = met.emplace_back(bounds(solid));
        rests |= unchecked_verdict(pair.a, solid) == Verdict::touching;
        presses |= exact.block && exact.block->time == 0;
        is_thin |=
            exact.block && std::min(box.max.x - box.min.x, box.max.y - box.min.y) < std::min(size.x, size.y);
    }
    // The order of the list matters to code that takes one solid at a time.
    bool has_seam = false;
    bool is_far_first = false;
    for (std::size_t later = 0; later < met.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (!boxes_meet(met[earlier], met[later])) continue;
            has_seam = true;
            is_far_first |= dot(centre_of(met[earlier]) - centre_of(met[later]), move) > 0;
        }
    }
    const Vec2 least = bounds_of_case(pair).min;
    std::vector<Trait> traits{{"when A meets a seam between two solids", has_seam}};
    add_speeds(traits, move, "units a frame");
    traits.insert(
        traits.end(),
        {
            {"when the farther of two solids at a seam comes first in the list", is_far_first},
            {"when A starts against a solid and presses into it", presses},
            {"when A starts against a solid", rests},
            {"when the solid is thinner than A", is_thin},
            {"when the move is longer than A", std::abs(move.x) > size.x || std::abs(move.y) > size.y},
            {"when there is nothing in the way", met.empty()},
            {"with negative coordinates", least.x < 0 || least.y < 0},
            {"when the move has a fraction", move != Vec2{std::round(move.x), std::round(move.y)}},
            {"with fractions", denominator_of(pair) != 1},
        });
    add_move_parts(traits, "the move", move);
    add_headings(traits, "the move", move);
    traits.push_back({"when A is wider than it is tall", size.x > size.y});
    traits.push_back({"when A is taller than it is wide", size.y > size.x});
    traits.push_back({"when A is not square", size.x != size.y});
    return traits;
}

}  // namespace graze
