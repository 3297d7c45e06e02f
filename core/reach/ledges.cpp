#include "reach/ledges.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace graze {
namespace {

constexpr double lanes_in_a_section = 32;
constexpr double spacing_in_bodies = 0.875;

double multiple_past(double value, double unit, double way) {
    return (std::floor(value * way / unit) + 1) * unit * way;
}

bool is_obstacle(Role role) { return blocks(role) || role == Role::hazard; }

}  // namespace

bool are_joined(const Ledge& a, const Ledge& b) {
    return a.y == b.y && a.footing == b.footing && a.left < a.right && b.left < b.right &&
           (a.right + grain == b.left || b.right + grain == a.left);
}

std::size_t LedgeHash::operator()(const Ledge& ledge) const {
    const std::hash<double> hash;
    return hash(ledge.y) * 31 + hash(ledge.left);
}

LedgeFinder::LedgeFinder(const PlayerMotion& motion, const Terrain& terrain, const Bounds& extent)
    : terrain_(terrain),
      is_top_down_(motion.physics().top_down),
      inside_(terrain.grown(extent)),
      spacing_(to_grain(terrain.body_size().x * spacing_in_bodies)),
      rung_spacing_(to_grain(terrain.body_size().y * spacing_in_bodies)) {}

Bounds LedgeFinder::look_at(const Bounds& region) {
    looked_at_ = united(looked_at_.value_or(region), region);
    return region;
}

double LedgeFinder::grid_lane_past(double x, double way) const { return multiple_past(x, spacing_, way); }

bool LedgeFinder::is_grid_lane(double x) const { return std::floor(x / spacing_) * spacing_ == x; }

void LedgeFinder::find_lanes(const Bounds& region, bool with_edges, std::vector<double>& lanes) {
    lanes.clear();
    for (double x = grid_lane_past(region.min.x - grain, 1); x <= region.max.x;) {
        lanes.push_back(x);
        x += spacing_;
    }
    if (!with_edges) return;
    const auto add = [&lanes](double x) {
        const auto place = std::lower_bound(lanes.begin(), lanes.end(), x);
        if (place == lanes.end() || *place != x) lanes.insert(place, x);
    };
    terrain_.visit(look_at(region), [&](const Terrain::Piece& piece) {
        if (!is_obstacle(piece.role)) return;
        if (piece.box.min.x >= region.min.x) add(piece.box.min.x);
        if (piece.box.max.x <= region.max.x) add(piece.box.max.x);
    });
}

Bounds LedgeFinder::section_at(Vec2 feet) const {
    const double width = spacing_ * lanes_in_a_section;
    const double end = multiple_past(feet.x, width, 1);
    return {{end - width, feet.y}, {end - grain, feet.y}};
}

double LedgeFinder::rung_past(Vec2 feet, double way) {
    double rung = multiple_past(feet.y, rung_spacing_, way);
    const Bounds row =
        is_top_down_ ? section_at(feet) : Bounds{feet - Vec2{spacing_, 0}, feet + Vec2{spacing_, 0}};
    const Bounds region = box_between(row.min, {row.max.x, rung});
    terrain_.visit(look_at(region), [&](const Terrain::Piece& piece) {
        const bool is_ladder = piece.role == Role::ladder && !is_top_down_;
        if (!is_obstacle(piece.role) && !is_ladder) return;
        const double inset = is_ladder ? grain : 0;
        for (const double y : {piece.box.min.y + inset, piece.box.max.y - inset}) {
            if ((y - feet.y) * way > 0 && (rung - y) * way > 0) rung = y;
        }
    });
    return rung;
}

bool LedgeFinder::keep_to_support(Ledge& ledge, double x) const {
    std::vector<std::pair<double, double>> supports;
    terrain_.visit(ledge.box(), [&](const Terrain::Piece& piece) {
        const bool is_floor = ledge.footing == Footing::ground;
        if (is_floor ? !blocks(piece.role) || piece.box.min.y != ledge.y : piece.role != Role::ladder) return;
        // The flat top of a slanted piece ends somewhere within the rounding.
        const double inset = piece.face_count > 0 ? 2 * grain : 0;
        if (const auto inside = terrain_.crossing(piece, Axis::x, ledge.y + (is_floor ? grain / 16 : 0)))
            supports.emplace_back(inside->low + inset, inside->high - inset);
    });
    std::sort(supports.begin(), supports.end());
    for (std::size_t index = 0; index < supports.size();) {
        auto [low, high] = supports[index];
        for (++index; index < supports.size() && supports[index].first < high; ++index)
            high = std::max(high, supports[index].second);
        if (x <= low || x >= high) continue;
        ledge.left = std::max(ledge.left, low + grain);
        ledge.right = std::min(ledge.right, high - grain);
        return true;
    }
    return false;
}

std::optional<Ledge> LedgeFinder::stretch(const PlayerState& state, const Bounds& within) {
    const double x = state.at.x;
    Ledge ledge{state.at.y, std::max(within.min.x, inside_.min.x + grain),
                std::min(within.max.x, inside_.max.x - grain), state.footing};
    look_at(within);
    if (!is_top_down_ && !keep_to_support(ledge, x)) return std::nullopt;
    const auto cut = [&](double low, double high) {
        if (x <= (low + high) / 2) {
            ledge.right = std::min(ledge.right, low);
        } else {
            ledge.left = std::max(ledge.left, high);
        }
    };
    terrain_.visit(ledge.box(), [&](const Terrain::Piece& piece) {
        const auto inside =
            is_obstacle(piece.role) ? terrain_.crossing(piece, Axis::x, ledge.y) : std::nullopt;
        if (!inside) return;
        if (piece.role != Role::one_way) return cut(inside->low, inside->high);
        // A walk that comes to the foot of a one-way ramp goes up it.
        if (inside->low_normal.y < 0) cut(inside->low, inside->low + 3 * grain);
        if (inside->high_normal.y < 0) cut(inside->high - 3 * grain, inside->high);
    });
    return ledge.holds(state) ? std::optional(ledge) : std::nullopt;
}

std::optional<Ledge> LedgeFinder::ledge_at(const PlayerState& state) {
    return stretch(state, section_at(state.at));
}

std::optional<Ledge> LedgeFinder::ledge_within(const PlayerState& state, double range) {
    return stretch(state, {state.at - Vec2{range, 0}, state.at + Vec2{range, 0}});
}

Ledge LedgeFinder::identity_of(const Ledge& ledge) const {
    if (!ledge.is_loose) return ledge;
    const double cell = spacing_ / 4;
    const double x = std::round(ledge.left / cell) * cell;
    return {std::round(ledge.y / cell) * cell, x, x, ledge.footing, true};
}

}  // namespace graze
