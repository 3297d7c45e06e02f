#include "audit/situation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <optional>

namespace graze {
namespace {

/// No query may have more traits than this.
using TraitSet = std::bitset<128>;

std::size_t count_having(const std::vector<TraitSet>& cases, const TraitSet& traits) {
    return std::ranges::count_if(cases, [&](const TraitSet& each) { return (each & traits) == traits; });
}

class SituationLearner {
public:
    SituationLearner(const Query& query, OperandPair kinds, const FaultEvidence& evidence)
        : names_(query.traits_of(evidence.wrong.front(), kinds)), independent_(evidence.independent) {
        const auto set_of = [&](const ShapePair& pair) {
            TraitSet set;
            std::size_t index = 0;
            for (const Trait& trait : query.traits_of(pair, kinds)) set.set(index++, trait.holds);
            return set;
        };
        for (const ShapePair& pair : evidence.wrong) common_ &= wrong_.emplace_back(set_of(pair));
        for (const ShapePair& pair : evidence.right) right_.push_back(set_of(pair));
    }

    [[nodiscard]] std::string words(const FaultWords& fault) const {
        constexpr std::size_t enough_to_generalise = 5;
        if (right_.empty()) {
            return independent_ < enough_to_generalise
                       ? fmt::format("{} in the first case that was tried", fault.verb)
                       : fmt::format("{} in all the {} that were tried", fault.verb, fault.chances);
        }
        const TraitSet needed = telling_traits(common_);
        const std::size_t passes = count_having(right_, needed);
        // A second, rarer fault must not hide the situation of the main one.
        if (const TraitSet usual = telling_traits(nearly_common());
            passes * 5 > wrong_.size() && usual.any() && count_having(right_, usual) * 10 <= wrong_.size() &&
            count_having(wrong_, usual) * 10 >= wrong_.size() * 9)
            return fmt::format("{} mostly {}", fault.verb, condition_of(usual));
        if (needed.any()) {
            const std::string condition = condition_of(needed);
            if (passes * 50 > wrong_.size())
                return fmt::format("{} only {}, in {} of such cases", fault.verb, condition, share(passes));
            return fmt::format("{} {}{}", fault.verb, condition.starts_with("when") ? "" : "only ",
                               condition);
        }
        if (independent_ < enough_to_generalise) {
            if (const TraitSet rare = rarest_common_trait(); rare.any())
                return fmt::format("{} {}, going by the few cases that were seen", fault.verb,
                                   condition_of(rare));
        } else if (const TraitSet enough = sufficient_trait(); enough.any()) {
            return fmt::format("{} {}, and in other cases too", fault.verb, condition_of(enough));
        }
        return fmt::format("{} in {} of the {} that were tried, with no pattern that Graze knows", fault.verb,
                           share(right_.size()), fault.chances);
    }

private:
    [[nodiscard]] TraitSet nearly_common() const {
        TraitSet traits;
        for (std::size_t trait = 0; trait < names_.size(); ++trait)
            traits.set(trait, count_having(wrong_, TraitSet().set(trait)) * 20 >= wrong_.size() * 19);
        return traits;
    }

    /// Up to three of `candidates`, each of which rules out many of the right cases that are left.
    [[nodiscard]] TraitSet telling_traits(const TraitSet& candidates) const {
        TraitSet chosen;
        for (int step = 0; step < 3; ++step) {
            const auto left = static_cast<double>(count_having(right_, chosen));
            if (left * 50 <= static_cast<double>(wrong_.size())) break;
            std::optional<std::size_t> best;
            double to_beat = left * (step == 0 ? 0.8 : 0.55);
            for (std::size_t trait = 0; trait < names_.size(); ++trait) {
                if (!candidates[trait]) continue;
                const auto passes = static_cast<double>(count_having(right_, TraitSet(chosen).set(trait)));
                if (passes >= to_beat || could_be_chance(passes, left)) continue;
                best = trait;
                // A later trait explains less, so it must do clearly better.
                to_beat = passes * 0.8;
            }
            if (!best) break;
            chosen.set(*best);
        }
        for (std::size_t trait = 0; trait < names_.size() && chosen.count() > 1; ++trait) {
            const TraitSet without = TraitSet(chosen).reset(trait);
            if (count_having(right_, without) * 10 <= count_having(right_, chosen) * 11) chosen = without;
        }
        return chosen;
    }

    /// Whether faults that fell at random might all have had a trait that `passes` of `left` right cases
    /// have.
    [[nodiscard]] bool could_be_chance(double passes, double left) const {
        const auto faults = static_cast<double>(independent_);
        return std::pow((passes + faults) / (left + faults), faults) > 1e-3;
    }

    /// The trait of the most wrong cases that no right case has.
    [[nodiscard]] TraitSet sufficient_trait() const {
        TraitSet best;
        std::size_t to_beat = std::max<std::size_t>(wrong_.size() / 6, 20);
        for (std::size_t trait = 0; trait < names_.size(); ++trait) {
            const TraitSet one = TraitSet().set(trait);
            const std::size_t faults = count_having(wrong_, one);
            if (faults <= to_beat || count_having(right_, one) > 0) continue;
            best = one;
            to_beat = faults + faults / 5;
        }
        return best;
    }

    [[nodiscard]] TraitSet rarest_common_trait() const {
        for (std::size_t trait = 0; trait < names_.size(); ++trait) {
            if (common_[trait] && count_having(right_, TraitSet().set(trait)) == 0)
                return TraitSet().set(trait);
        }
        return {};
    }

    [[nodiscard]] std::string condition_of(const TraitSet& traits) const {
        constexpr std::string_view when = "when ";
        std::string clauses;
        std::string others;
        for (std::size_t trait = 0; trait < names_.size(); ++trait) {
            if (!traits[trait]) continue;
            const std::string& words = names_[trait].words;
            if (words.starts_with(when)) {
                clauses += clauses.empty() ? words : " and " + words.substr(when.size());
            } else {
                others += others.empty() ? words : " and " + words;
            }
        }
        return others + (others.empty() || clauses.empty() ? "" : ", ") + clauses;
    }

    [[nodiscard]] std::string share(std::size_t passes) const {
        const std::size_t percent = 100 * wrong_.size() / (wrong_.size() + passes);
        return percent == 0 ? "under 1%" : fmt::format("{}%", percent);
    }

    std::vector<Trait> names_;
    std::size_t independent_;
    std::vector<TraitSet> wrong_;
    std::vector<TraitSet> right_;
    /// The traits of every wrong case.
    TraitSet common_ = TraitSet().set();
};

}  // namespace

std::string situation_of(const Query& query, OperandPair kinds, Fault fault, const FaultEvidence& evidence) {
    std::string words = SituationLearner(query, kinds, evidence).words(fault_words(query, fault));
    constexpr std::size_t enough_for_a_bound = 20;
    if (evidence.independent < enough_for_a_bound || evidence.worst_error <= 0 || evidence.worst_error > 1.5)
        return words;
    return fmt::format("{}; it was never off by more than {:.2g}", words,
                       std::ceil(evidence.worst_error * 10) / 10);
}

}  // namespace graze
