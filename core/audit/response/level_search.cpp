#include "audit/response/level_search.hpp"

#include <fmt/core.h>

#include <chrono>
#include <map>
#include <numeric>
#include <set>

#include "audit/cases/case_numbers.hpp"
#include "audit/response/move_query.hpp"
#include "audit/response/mover_cases.hpp"
#include "audit/situation.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/turns.hpp"
#include "motion/quick_sweep.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr std::size_t most_places_listed = 10;
constexpr std::size_t most_level_evidence = 2'000;
constexpr std::size_t most_level_cases = 60'000;
constexpr std::chrono::seconds longest_level_search{30};

class LevelSearch {
public:
    LevelSearch(const AuditSubject& subject, const LevelSolids& level, const SearchOptions& options,
                AuditReport& report)
        : subject_(subject),
          level_(level),
          options_(options),
          report_(report),
          examiner_(subject),
          side_(std::max(level.actor.x, level.actor.y)),
          unit_(side_ >= 4 ? 1 : std::exp2(std::floor(std::log2(side_ / 8)))),
          top_speed_(options.top_speed.value_or(4 * side_)) {}

    void run() {
        const auto started = std::chrono::steady_clock::now();
        const std::size_t count = level_.solids.size();
        const std::size_t wanted = std::clamp<std::size_t>(count * 64, options_.cases / 2, most_level_cases);
        // A stride that visits every solid, and spreads an early stop over the whole level.
        std::size_t stride = count * 5 / 8 + 1;
        while (std::gcd(stride, count) != 1) ++stride;
        std::vector<ShapePair> batch;
        for (std::size_t index = 0; index < wanted && !is_over(); ++index) {
            if (std::optional<ShapePair> pair = case_at(static_cast<ShapeId>(index * stride % count), index))
                batch.push_back(std::move(*pair));
            if (batch.size() < 256 && index + 1 < wanted) continue;
            ask(std::exchange(batch, {}));
            give_way();
            if (options_.progress != nullptr)
                options_.progress->done = static_cast<double>(index) / static_cast<double>(wanted);
            if (std::chrono::steady_clock::now() - started > longest_level_search) break;
        }
        report_places();
    }

private:
    using Cell = std::pair<double, double>;
    struct Places {
        std::map<Cell, Finding> slowest;
        FaultEvidence evidence;
    };

    [[nodiscard]] bool is_over() const {
        return (options_.progress != nullptr && options_.progress->cancelled) || is_interrupted_ ||
               (options_.first_only && !faults_.empty());
    }

    /// A comes at the solid from a side, stops at or near whatever it meets first, and then moves on.
    std::optional<ShapePair> case_at(ShapeId id, std::size_t index) {
        CaseDice dice(index);
        const Bounds box = bounds(level_.solids.shape(id));
        const Vec2 room = box.max - box.min + level_.actor;
        const Axis axis = dice.fraction() * (room.x + room.y) < room.y ? Axis::x : Axis::y;
        const double sign = dice.one_in(axis == Axis::y ? 4 : 2) ? -1 : 1;
        const auto on_grid = [&](double value) { return std::round(value / unit_) * unit_; };
        const Axis across = other(axis);
        const double low = along(box.min, across) - along(level_.actor, across);
        Vec2 corner;
        along(corner, across) = on_grid(low + dice.fraction() * (along(box.max, across) - low));
        along(corner, axis) =
            sign > 0 ? std::floor((along(box.min, axis) - along(level_.actor, axis)) / unit_) * unit_
                     : std::ceil(along(box.max, axis) / unit_) * unit_;
        Shape body = body_filling({corner.x, corner.y, level_.actor.x, level_.actor.y}, subject_.kinds.a);

        // A slope or a hollow lies deeper than its bounds.
        Vec2 inwards;
        along(inwards, axis) = sign;
        const double depth = along(box.max - box.min, axis) + side_;
        const std::optional<Impact> block =
            quick_sweep(body, inwards * depth, level_.solids.prepared(id)).block;
        const auto speed = [&] {
            const double steps = top_speed_ / unit_;
            return std::min(top_speed_, unit_ * (dice.one_in(2) ? random_speed(steps, dice)
                                                                : dice.between(steps / 2, steps + 1)));
        };
        const bool runs_along = dice.one_in(2);
        Vec2 move = inwards * (runs_along ? std::min(top_speed_, unit_ * dice.between(0, 3)) : speed());
        if (runs_along || dice.one_in(2)) along(move, across) = dice.either_way(speed());
        const double gap = runs_along ? 0 : on_grid(dice.low_fraction() * std::abs(along(move, axis)) / 2);
        const double closing = block ? std::floor(block->time * depth / unit_ + 1e-6) * unit_ : 0;
        body = translated(body, inwards * (closing - gap));
        if (subject_.numbers != NumberType::whole && dice.one_in(4)) move = move * 0.75;

        const auto is_in = [&](const Shape& solid) {
            return unchecked_verdict(body, solid) == Verdict::overlapping;
        };
        for (const ShapeId near : level_.solids.query(bounds(body))) {
            if (is_in(level_.solids.shape(near))) return std::nullopt;
        }
        exposed_.insert(id);
        LevelSolids::Surroundings around = level_.around(body, move + Vec2{}, subject_.kinds.b);
        const Bounds reach = surroundings_of_move(body, move, move);
        const Shape area =
            Rect{reach.min.x, reach.min.y, reach.max.x - reach.min.x, reach.max.y - reach.min.y};
        const auto is_in_reach = [&](const Shape& solid) {
            return unchecked_verdict(area, solid) != Verdict::separate;
        };
        if (std::ranges::count(around.withheld, level_.solids.shape(id)) > 0 ||
            std::ranges::any_of(around.withheld, is_in_reach) || subject_.fit(around.pair) == Fit::impossible)
            return std::nullopt;
        tried_.insert(id);
        return std::move(around.pair);
    }

    void ask(const std::vector<ShapePair>& cases) {
        const std::vector<CodeAnswer> answers = subject_.answerer.answer(cases);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const CodeAnswer& answer = answers.at(index);
            is_interrupted_ |=
                answer.kind == CodeAnswer::Kind::skipped || answer.kind == CodeAnswer::Kind::hang;
            if (answer.kind != CodeAnswer::Kind::skipped) take(cases[index], answer);
        }
    }

    void take(const ShapePair& pair, const CodeAnswer& answer) {
        const Query& query = subject_.query;
        const Fault failure = failure_in(answer);
        ++report_.cases;
        report_.answered += failure == Fault::none ? 1 : 0;
        const std::optional<MoveFault> found =
            failure == Fault::none ? mover_fault(pair, answer.offset) : std::nullopt;
        const Fault fault = found ? fault_of(found) : failure;
        if (fault == Fault::none) {
            if (passes_.size() < most_level_evidence) passes_.push_back(pair);
            return;
        }
        const Vec2 place = found ? found->at : centre_of(bounds(pair.a));
        Finding finding{subject_.kinds, Finding::Kind::fault, fault, pair, answer, {}, &query, place};
        const Excuse excuse =
            query.excuse_for(pair, answer, subject_.numbers == NumberType::whole, examiner_.asker());
        if (excuse != Excuse::none || (found && found->amount < 4 * allowed_skin)) {
            finding.kind = excuse == Excuse::touching ? Finding::Kind::touching : Finding::Kind::tolerance;
            caveats_.try_emplace({finding.kind, fault}, std::move(finding));
            return;
        }
        Places& places = faults_[fault];
        if (places.slowest.empty() && options_.on_fault) options_.on_fault(finding);
        if (places.evidence.wrong.size() < most_level_evidence) places.evidence.wrong.push_back(pair);
        const Cell cell{std::floor(place.y / side_ / 2), std::floor(place.x / side_ / 2)};
        Finding& kept = places.slowest.try_emplace(cell, finding).first->second;
        if (speed_of(finding) < speed_of(kept)) kept = std::move(finding);
    }

    static double speed_of(const Finding& finding) { return length(finding.example.move.value_or(Vec2{})); }

    void report_places() {
        const std::string actor =
            fmt::format("{} × {}", short_text(level_.actor.x), short_text(level_.actor.y));
        if (report_.cases == 0 && !is_over()) {
            throw Failure(
                {.cause = fmt::format(
                     "nothing was checked: no move of a {} mover on this level suits code that takes "
                     "a {} and its own types of number",
                     actor, name(subject_.kinds.b))});
        }
        report_.scope.push_back(fmt::format(
            "A {} mover was tried at up to {} units a frame, against {} of the level's {}.", actor,
            short_text(top_speed_), tried_.size(), counted(level_.solids.size(), "solid")));
        if (tried_.size() < exposed_.size()) {
            report_.notes.push_back(
                fmt::format("{} left out, for shapes or numbers there that the code cannot take.",
                            counted(exposed_.size() - tried_.size(), "solid") +
                                (exposed_.size() == tried_.size() + 1 ? " was" : " were")));
        }
        if (is_interrupted_)
            report_.notes.emplace_back(
                "The search was cut short, because the code hangs or keeps ending its process.");
        for (auto& [fault, places] : faults_) report_fault(fault, places);
        for (const auto& [label, caveat] : caveats_) {
            if (!faults_.contains(label.fault)) report_.caveats.push_back(caveat);
        }
    }

    void report_fault(Fault fault, Places& places) {
        FaultEvidence& evidence = places.evidence;
        evidence.independent = evidence.wrong.size();
        for (const ShapePair& pair : passes_) {
            if (subject_.query.could_show(pair, fault)) evidence.right.push_back(pair);
        }
        // The passes are from the start of the search, so compare them with the faults of that stretch alone.
        const std::size_t share = evidence.wrong.size() * (passes_.size() + 1) /
                                  (report_.cases - std::min(report_.cases, evidence.wrong.size()) + 1);
        evidence.wrong.resize(std::clamp<std::size_t>(share, std::min<std::size_t>(evidence.wrong.size(), 20),
                                                      evidence.wrong.size()));
        const std::string situation = situation_of(subject_.query, subject_.kinds, fault, evidence);

        std::vector<Finding> all;
        all.reserve(places.slowest.size());
        for (auto& [cell, finding] : places.slowest) all.push_back(std::move(finding));
        std::ranges::stable_sort(all, {}, speed_of);
        if (all.size() > most_places_listed) {
            report_.scope.push_back(
                fmt::format("It {} in {} places. The {} with the slowest moves are listed.",
                            fault_words(subject_.query, fault).verb, all.size(), most_places_listed));
            all.resize(most_places_listed);
        }
        for (Finding& finding : all) report_.faults.emplace_back(std::move(finding)).situation = situation;
    }

    const AuditSubject& subject_;
    const LevelSolids& level_;
    const SearchOptions& options_;
    AuditReport& report_;
    Examiner examiner_;
    double side_;
    /// The grid of starts and speeds: a pixel, or less in a level whose tiles are one unit.
    double unit_;
    double top_speed_;
    std::map<Fault, Places> faults_;
    std::map<FindingLabel, Finding> caveats_;
    std::vector<ShapePair> passes_;
    /// The solids that A had room beside, and those of them that the code was asked about.
    std::set<ShapeId> exposed_;
    std::set<ShapeId> tried_;
    bool is_interrupted_ = false;
};

}  // namespace

void search_over_level(const AuditSubject& subject, const LevelSolids& level, const SearchOptions& options,
                       AuditReport& report) {
    if (subject.query.kind() != QueryKind::move) {
        throw Failure({.cause = fmt::format(
                           "only a mover can be tried on a level, and this code is taken for the query {}",
                           in_quotes(name(subject.query.kind())))});
    }
    if (level.solids.size() == 0) throw Failure({.cause = "nothing was checked: the level has no solids"});
    LevelSearch(subject, level, options, report).run();
}

}  // namespace graze
