#include "reach/flight.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

namespace graze {
namespace {

constexpr int frames_between_short_hops = 3;
constexpr double most_frames_ahead = 30;

auto row_of(const ReachProbe& probe) {
    const PlayerState& state = probe.state;
    return std::tie(state.at.y, state.velocity.y, state.holds_jump, state.extra_jumps_used,
                    state.coyote_frames, probe.is_rough);
}

bool comes_before(const ReachProbe& a, const ReachProbe& b) {
    return row_of(a) == row_of(b) ? a.state.at.x < b.state.at.x : row_of(a) < row_of(b);
}

/// Keeps the easiest of those in each place.
std::span<ReachProbe> without_twins(std::span<ReachProbe> row) {
    std::size_t last = 0;
    for (std::size_t index = 1; index < row.size(); ++index) {
        if (row[index].state.at.x != row[last].state.at.x) {
            row[++last] = row[index];
        } else if (row[index].awkwardness < row[last].awkwardness) {
            row[last] = row[index];
        }
    }
    return row.first(last + 1);
}

}  // namespace

Flight::Flight(const LedgeQuestion& question, LedgeFinder& finder, ProbeLog& log, Arrive arrive)
    : question_(question),
      motion_(question.motion),
      finder_(finder),
      log_(log),
      arrive_(std::move(arrive)),
      jump_height_(std::max(motion_.jump_height(), question.terrain.body_size().y / 4)) {}

void Flight::add(const std::optional<ReachProbe>& probe) {
    if (!probe) return;
    if (probe->state.footing != Footing::air) return arrive_(*probe);
    if (!probe->is_rough || claimed_.insert(coarse_cell(probe->state)).second) next_.push_back(*probe);
}

void Flight::run() {
    std::vector<ReachProbe> now;
    for (int frame = 0; !next_.empty(); ++frame) {
        if (frame * motion_.frame_seconds() > longest_flight) return log_.note_cut_short();
        now.swap(next_);
        next_.clear();
        if (!std::is_sorted(now.begin(), now.end(), comes_before))
            std::sort(now.begin(), now.end(), comes_before);
        for (auto first = now.begin(); first != now.end();) {
            const auto end = std::find_if(
                first, now.end(), [&](const ReachProbe& each) { return row_of(each) != row_of(*first); });
            follow_row({first, end}, frame);
            first = end;
        }
    }
}

void Flight::follow_row(std::span<ReachProbe> row, int frame) {
    if (!motion_.has_momentum()) row = without_twins(row);
    note_passes(row);
    for (const ReachProbe& probe : row) {
        // Up takes hold of a ladder.
        if (probe.state.is_at_ladder) add(log_.advance(probe, {0, -1}));
    }
    const auto spread = [&](const Press& press) {
        free_fall_ = motion_.wanted_move(row.front().state, {0, 0, press.jump}).move.y;
        motion_.has_momentum() ? spread_with_momentum(row, press) : spread_on_lanes(row, press);
    };
    spread({keeps_holding(row.front().state), false});
    if (const std::optional<Press> other = other_press(row.front(), frame)) spread(*other);
}

bool Flight::keeps_holding(const PlayerState& state) const {
    return state.holds_jump && state.velocity.y < -motion_.hop_speed();
}

std::optional<Flight::Press> Flight::other_press(const ReachProbe& probe, int frame) const {
    const PlayerState& state = probe.state;
    if (state.holds_jump) {
        const bool lets_go = keeps_holding(state) && frame % frames_between_short_hops == 0 &&
                             !probe.is_rough && state.extra_jumps_used == 0;
        return lets_go ? std::optional(Press{false, false}) : std::nullopt;
    }
    if (state.coyote_frames > 0)
        return state.coyote_frames % 4 == 1 ? std::optional(Press{true, false}) : std::nullopt;
    if (state.extra_jumps_used >= motion_.physics().extra_jumps) return std::nullopt;
    // Another jump goes highest from the top of this one, and furthest from the height that it began at.
    const double floor = question_.ledge.y;
    if (std::abs(state.velocity.y) <= motion_.physics().gravity * motion_.frame_seconds() / 2 ||
        (probe.last_y <= floor && state.at.y > floor))
        return Press{true, false};
    if (std::floor(2 * state.at.y / jump_height_) > std::floor(2 * probe.last_y / jump_height_))
        return Press{true, true};
    return std::nullopt;
}

void Flight::note_passes(std::span<const ReachProbe> row) {
    // Nothing is narrower than the body, so nothing lies between two that are closer than that.
    const double widest_gap = question_.terrain.body_size().x;
    for (std::size_t first = 0, last = 0; first < row.size(); first = ++last) {
        while (last + 1 < row.size() && row[last + 1].state.at.x - row[last].state.at.x < widest_gap) ++last;
        log_.note_pass(box_between({row[first].state.at.x, row[first].last_y}, row[last].state.at));
    }
}

void Flight::find_lanes(std::span<const ReachProbe> row, const Press& press) {
    // A lane must be known for as long as it takes to get there from the next.
    const double seconds = std::min(std::ceil(finder_.spacing() / motion_.stride()) + 1, most_frames_ahead) *
                           motion_.frame_seconds();
    const double y = row.front().state.at.y;
    const double coast = free_fall_ / motion_.frame_seconds() * seconds;
    const double drop = motion_.physics().gravity * seconds * seconds / 2;
    const double margin = finder_.spacing() + motion_.stride();
    finder_.find_lanes({{row.front().state.at.x - margin, y + std::min(coast, 0.0)},
                        {row.back().state.at.x + margin, y + std::max(coast + drop, 0.0)}},
                       !press.is_rough && !row.front().is_rough, lanes_);
}

void Flight::spread_on_lanes(std::span<const ReachProbe> row, const Press& press) {
    find_lanes(row, press);
    const double stride = motion_.stride();
    const double full_tilt = motion_.physics().run * motion_.frame_seconds();
    std::size_t right = 0;
    for (std::size_t index = 0; index < row.size(); ++index) {
        const ReachProbe& probe = row[index];
        const double x = probe.state.at.x;
        while (lanes_[right] <= x) ++right;
        const bool is_on_lane = lanes_[right - 1] == x;
        const std::size_t left = right - (is_on_lane ? 2 : 1);
        // It runs towards a lane only if no other probe is on the way there, and leaves one on each that it
        // passes.
        if (index == 0 || row[index - 1].state.at.x < lanes_[left]) {
            fly(probe, -1, press);
            const auto passed = std::upper_bound(lanes_.begin(), lanes_.end(), x - stride);
            for (auto lane = passed; *lane < x; ++lane) fly(probe, (*lane - x) / full_tilt, press);
        }
        if (is_on_lane) fly(probe, 0, press);
        if (index + 1 == row.size() || row[index + 1].state.at.x > lanes_[right]) {
            for (std::size_t lane = right; lanes_[lane] < x + stride; ++lane)
                fly(probe, (lanes_[lane] - x) / full_tilt, press);
            fly(probe, 1, press);
        }
    }
}

void Flight::spread_with_momentum(std::span<const ReachProbe> row, const Press& press) {
    // Of those between two lanes, the two that will get furthest each way go on, and the slowest.
    const auto heading = [](const ReachProbe& probe) {
        return probe.state.at.x + probe.state.velocity.x / 4;
    };
    const auto speed = [](const ReachProbe& probe) { return std::abs(probe.state.velocity.x); };
    find_lanes(row, press);
    for (auto first = row.begin(); first != row.end();) {
        const double lane = *std::upper_bound(lanes_.begin(), lanes_.end(), first->state.at.x);
        const auto end =
            std::find_if(first, row.end(), [&](const ReachProbe& each) { return each.state.at.x >= lane; });
        const auto leftmost = std::ranges::min_element(first, end, {}, heading);
        const auto rightmost = std::ranges::max_element(first, end, {}, heading);
        const auto slowest = std::ranges::min_element(first, end, {}, speed);
        for (const double tilt : {-1.0, 1.0}) {
            fly(*leftmost, tilt, press);
            if (rightmost != leftmost) fly(*rightmost, tilt, press);
            if (slowest != leftmost && slowest != rightmost) fly(*slowest, tilt, press);
        }
        fly(*slowest, 0, press);
        first = end;
    }
}

void Flight::fly(const ReachProbe& probe, double tilt, const Press& press) {
    std::optional<ReachProbe> next = log_.advance(probe, {tilt, 0, press.jump});
    if (!next) return;
    if (next->state.footing != Footing::air) return arrive_(*next);
    // A slope turns each probe that meets it into a row of its own.
    next->is_rough = next->is_rough || press.is_rough ||
                     (next->state.at.y - probe.state.at.y != free_fall_ && is_by_slope(next->state.at));
    if (!next->is_rough) return next_.push_back(*next);
    const std::uint64_t cell = coarse_cell(next->state);
    if ((probe.is_rough && cell == coarse_cell(probe.state)) || claimed_.insert(cell).second)
        next_.push_back(*next);
}

bool Flight::is_by_slope(Vec2 feet) const {
    bool found = false;
    question_.terrain.visit({feet, feet}, [&](const Terrain::Piece& piece) {
        found = found || (piece.face_count > 0 && blocks(piece.role));
    });
    return found;
}

std::uint64_t Flight::coarse_cell(const PlayerState& state) const {
    const double speed = std::sqrt(2 * motion_.physics().gravity * jump_height_);
    // Fast falls are all much alike.
    const double fall = std::min(3 * state.velocity.y / speed, 4.0);
    std::uint64_t hash = (finder_.is_grid_lane(state.at.x) ? 1U : 0U) + 2U * state.extra_jumps_used;
    for (const double part : {2 * state.at.x / finder_.spacing(), 4 * state.at.y / jump_height_, fall,
                              motion_.has_momentum() ? 2 * state.velocity.x / motion_.physics().run : 0})
        hash = std::rotl((hash ^ std::bit_cast<std::uint64_t>(std::floor(part) + 0.0)) * 0x9E3779B97F4A7C15U,
                         29) *
               0xBF58476D1CE4E5B9U;
    return hash;
}

}  // namespace graze
