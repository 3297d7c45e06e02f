#include "features/audit/disagreement.hpp"

#include <array>

#include "audit/audit.hpp"
#include "numeric/ulp.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

constexpr std::size_t coarsest_stride = 4;
/// In node runs, with a verdict counted as twenty: some five milliseconds.
constexpr std::size_t work_per_frame = 600'000;

/// What one judgement of a ray costs, and one verdict on other shapes than points, rects and circles.
constexpr std::size_t ray_work = 1'500;
constexpr std::size_t general_verdict_work = 200;
/// For the work that must be done within one frame.
constexpr std::size_t most_steps_at_once = 3 * max_formula_steps;

Fault fault_at(const Probe& probe, const Shape& moved, const Outcome& outcome) {
    if (!probe.move) return DisagreementMap::mark_for(outcome.hit, unchecked_verdict(moved, probe.fixed));
    const ShapePair pair{probe.swapped ? probe.fixed : moved, probe.swapped ? moved : probe.fixed,
                         probe.move};
    if (!ray_query().admits(pair)) return Fault::none;
    return outcome.hit ? ray_query().judge(pair, answer_in(outcome)) : Fault::crash;
}

Shape centred(const Shape& shape) {
    const RoundedBox box = rounded_box(placed_at(shape, {}));
    return placed_at(shape, (box.min + box.max).rounded() * -0.5);
}

double stepped(double value, int steps, Numbers numbers) {
    if (numbers == Numbers::i32) return value + steps;
    for (int step = 0; step < std::abs(steps); ++step) {
        value = numbers == Numbers::f64
                    ? next_double(value, steps)
                    : std::nextafter(static_cast<float>(value), steps > 0 ? HUGE_VALF : -HUGE_VALF);
    }
    return value;
}

}  // namespace

void DisagreementMap::advance(const Probe& probe, const Camera& camera) {
    aim({probe.program.source, probe.moving, probe.fixed, probe.swapped, camera, probe.move},
        probe.move ? 2 : 1);
    const std::size_t judging =
        probe.move ? ray_work
        : is_classic(probe.program.source.pair)
            ? 20
            : general_verdict_work + 10 * (points_of(probe.moving).size() + points_of(probe.fixed).size());
    for (std::size_t work = 0; work < work_per_frame && !is_complete();) {
        std::vector<Spot> spots = next_spots(1);
        const Shape moved = placed_at(subject_.moving, spots[0].place);
        work += judging;
        if (is_valid(moved)) {
            const Outcome outcome = probe.outcome(moved, probe.fixed);
            spots[0].fault = fault_at(probe, moved, outcome);
            work += outcome.steps;
            hangs_ += outcome.trouble == Trouble::too_many_steps ? 1 : 0;
        }
        take(spots);
        if (is_given_up()) stride_ = 0;
    }
}

bool DisagreementMap::aim(Subject subject, std::size_t finest) {
    subject.moving = centred(subject.moving);
    if (!cells_.empty() && subject == subject_) return false;
    subject_ = std::move(subject);
    const Camera& camera = subject_.camera;
    cell_size_ = std::round(2 * camera.ui_scale);
    columns_ = static_cast<std::size_t>(camera.size.x / cell_size_) + 1;
    rows_ = static_cast<std::size_t>(camera.size.y / cell_size_) + 1;
    cells_.assign(columns_ * rows_, Fault::none);
    finest_ = finest;
    stride_ = coarsest_stride * finest;
    column_ = row_ = 0;
    hangs_ = 0;
    awaits_spots_ = false;
    return true;
}

std::vector<DisagreementMap::Spot> DisagreementMap::next_spots(std::size_t count) {
    std::vector<Spot> spots;
    while (stride_ >= finest_ && spots.size() < count) {
        const double half = static_cast<double>(stride_) / 2;
        const Vec2 pixel =
            Vec2{static_cast<double>(column_) + half, static_cast<double>(row_) + half} * cell_size_;
        spots.push_back({(subject_.camera.to_scene(pixel) + position(subject_.moving)).rounded(), column_,
                         row_, stride_});
        column_ += stride_;
        if (column_ < columns_) continue;
        column_ = 0;
        row_ += stride_;
        if (row_ < rows_) continue;
        row_ = 0;
        stride_ /= 2;
    }
    awaits_spots_ = !spots.empty();
    return spots;
}

void DisagreementMap::take(const std::vector<Spot>& spots) {
    for (const Spot& spot : spots) {
        for (std::size_t row = spot.row; row < std::min(spot.row + spot.side, rows_); ++row)
            std::fill_n(&cells_[row * columns_ + spot.column], std::min(spot.side, columns_ - spot.column),
                        spot.fault);
    }
    awaits_spots_ = false;
}

bool DisagreementMap::has(Fault fault) const { return std::ranges::find(cells_, fault) != cells_.end(); }

std::vector<Fault> DisagreementMap::faults() const {
    std::array<bool, 256> is_seen{};
    for (const Fault cell : cells_) is_seen.at(static_cast<std::size_t>(cell)) = true;
    std::vector<Fault> seen;
    for (std::size_t kind = 1; kind < is_seen.size(); ++kind) {
        if (is_seen.at(kind)) seen.push_back(static_cast<Fault>(kind));
    }
    return seen;
}

UlpView::UlpView(const Probe& probe) : numbers(probe.program.source.numbers) {
    const Shape moving = as_held(probe.program, probe.moving);
    const Shape fixed = as_held(probe.program, probe.fixed);
    // It is the stored x and y that step, and with a centre anchor those are not the corner.
    const Vec2 to_anchor =
        probe.program.source.anchor == Anchor::centre && std::holds_alternative<Rect>(moving)
            ? position(centred(moving)) * -1
            : Vec2{};
    std::size_t steps = 0;
    for (const Shape& moved : neighbours(moving, to_anchor, numbers)) {
        const Outcome outcome = steps < most_steps_at_once ? probe.outcome(moved, fixed) : Outcome();
        steps += outcome.steps;
        cells.push_back({unchecked_verdict(moved, fixed), outcome.hit});
    }
}

std::vector<Shape> UlpView::neighbours(const Shape& shape, Vec2 to_anchor, Numbers type) {
    const Vec2 stored = position(shape) + to_anchor;
    std::vector<Shape> all;
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across)
            all.push_back(placed_at(
                shape, Vec2{stepped(stored.x, across, type), stepped(stored.y, down, type)} - to_anchor));
    }
    return all;
}

std::vector<JudgedPair> judge_pairs(const Model& model, const Scene& scene, const std::vector<ShapeId>& ids) {
    std::vector<JudgedPair> judged;
    std::size_t steps = 0;
    for (auto a = ids.begin(); a != ids.end(); ++a) {
        const Shape& first = scene.at(*a).shape;
        for (auto b = a + 1; b != ids.end(); ++b) {
            const Shape& second = scene.at(*b).shape;
            const std::optional<Model::Answer> answer =
                steps < 10 * most_steps_at_once ? model.answer(first, second) : std::nullopt;
            steps += answer ? answer->outcome.steps : 0;
            const JudgedPair each{{*a, *b, unchecked_verdict(first, second)},
                                  answer ? answer->outcome.hit : std::nullopt};
            if (each.hit == true || each.pair.verdict != Verdict::separate) judged.push_back(each);
        }
    }
    return judged;
}

}  // namespace graze
