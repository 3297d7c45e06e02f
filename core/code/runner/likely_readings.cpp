#include "code/runner/likely_readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "code/binding/quantity.hpp"
#include "code/languages/patterns.hpp"
#include "code/runner/output_columns.hpp"

namespace graze::usercode {
namespace {

bool is_of_a_shape(const OutputPair& pair) { return pair.subject && *pair.subject <= of_b; }

using Readings = std::vector<LikelyReading>;

constexpr std::size_t max_readings = 200;
constexpr std::string_view not_place_words =
    "vel velocity v speed d dir direction acc prev previous old last size normal n remainder";

LikelyReading one_term(const char* word, std::vector<std::string> paths, int departures, bool is_evident,
                       bool is_negated = false) {
    return {{{{word, std::move(paths), is_negated}}}, departures, is_evident};
}

LikelyReading joined(LikelyReading first, const LikelyReading& second) {
    std::ranges::copy(second.reading.terms, std::back_inserter(first.reading.terms));
    first.departures += second.departures;
    return first;
}

bool uses_path(const LikelyReading& one, const std::string& path) {
    return std::ranges::any_of(one.reading.terms,
                               [&](const auto& term) { return std::ranges::count(term.paths, path) > 0; });
}

class ReadingFinder {
public:
    ReadingFinder(const Binding& binding, std::span<const CallReply> replies)
        : binding_(binding),
          replies_(replies),
          outputs_(binding, replies),
          function_words_(words_of(binding.function.name)) {}

    [[nodiscard]] Readings all() const {
        switch (binding_.query) {
            case QueryKind::push: return pushes();
            case QueryKind::move: return moves();
            default: return impacts();
        }
    }

private:
    [[nodiscard]] Readings changes_of(std::size_t subject) const {
        Readings found;
        for (const OutputPair& pair : outputs_.pairs) {
            if (pair.subject == subject && !has_any(pair.words, not_place_words) && !pair.is_unit &&
                found.size() < 3)
                found.push_back(one_term(subject == of_a ? "change" : "other", {pair.x, pair.y}, 0, true));
        }
        return found;
    }

    /// A part of a vector with a name, such as `normal.x`, is no time and no depth.
    [[nodiscard]] std::vector<const OutputColumn*> scalars() const {
        std::vector<const OutputColumn*> found;
        for (const OutputColumn& column : outputs_.columns) {
            const bool is_part = std::ranges::any_of(outputs_.pairs, [&](const OutputPair& pair) {
                return pair.has(column.path) && !is_found("\\d\\]$", column.path);
            });
            if (!column.is_flag && !is_part && !column.subject) found.push_back(&column);
        }
        return found;
    }

    /// With each boolean that may say whether there is a hit.
    [[nodiscard]] Readings with_flags(const Readings& readings) const {
        Readings found;
        for (const LikelyReading& one : readings) {
            bool is_settled = false;
            bool has_flag = false;
            for (const OutputColumn& column : outputs_.columns) {
                const bool is_whole_result = column.path == returned_root;
                const bool is_in_vector =
                    !column.is_boolean && std::ranges::any_of(outputs_.pairs, [&](const OutputPair& pair) {
                        return pair.has(column.path) && !pair.words.empty();
                    });
                if (uses_path(one, column.path) || column.subject || is_in_vector ||
                    !(column.is_flag || is_whole_result))
                    continue;
                const bool is_named =
                    is_whole_result ||
                    has_any(
                        column.words,
                        "hit collided collision colliding collides ok found intersects overlap overlapping");
                found.push_back(joined(one, one_term("hit", {column.path}, is_named ? 0 : 1, false)));
                found.push_back(joined(one, one_term("hit", {column.path}, 3, false, true)));
                is_settled = is_settled || (is_named && column.is_flag);
                has_flag = true;
            }
            if (!is_settled) found.push_back(joined(one, {.departures = has_flag ? 1 : 0}));
        }
        return found;
    }

    [[nodiscard]] Readings pushes() const {
        Readings changes = changes_of(of_a);
        const Readings others = changes_of(of_b);
        if (changes.empty())
            changes = others;
        else if (!others.empty())
            for (std::size_t i = 0; i < changes.size(); ++i)
                changes[i] = joined(changes[i], others[std::min(i, others.size() - 1)]);
        if (!changes.empty()) return changes;
        Readings found;
        const std::vector<const OutputColumn*> depths = scalars();
        for (const OutputPair& pair : outputs_.pairs) {
            if (pair.subject) continue;
            const std::vector<std::string> paths{pair.x, pair.y};
            const bool is_named =
                has_any(pair.words, "push mtv separation correction offset translation resolution normal");
            const bool is_evident =
                is_named || (outputs_.pairs.size() == 1 &&
                             has_any(function_words_, "push resolve separate separation mtv"));
            const int doubt = is_named || outputs_.pairs.size() == 1 ? 0 : 1;
            const bool needs_depth = pair.is_unit || has_any(pair.words, "normal n axis dir direction");
            for (const bool is_negated : {false, true}) {
                const LikelyReading by =
                    one_term("by", paths, doubt + (is_negated ? 1 : 0), is_evident, is_negated);
                if (!pair.is_unit) found.push_back(joined(by, {.departures = needs_depth ? 2 : 0}));
                // The rect that two others share is no push.
                if (!needs_depth && has_any(function_words_, "depth overlap intersection") &&
                    !is_found(R"(size|[wW]idth|\.w$)", paths[0]))
                    found.push_back(one_term("least", paths, by.departures + 2, false, is_negated));
                for (const OutputColumn* depth : needs_depth ? depths : std::vector<const OutputColumn*>()) {
                    if (pair.has(depth->path)) continue;
                    const int cost =
                        has_any(depth->words, "depth penetration overlap pen") || depths.size() == 1 ? 0 : 1;
                    found.push_back(joined(by, one_term("depth", {depth->path}, cost, false)));
                    found.back().is_evident =
                        is_evident && has_any(depth->words, "depth penetration overlap");
                    found.push_back(joined(by, one_term("depth", {depth->path}, cost + 2, false, true)));
                    found.back().is_evident = false;
                }
            }
            if (!needs_depth) add_places(pair, doubt + 1, false, found);
        }
        return with_flags(found);
    }

    void add_places(const OutputPair& pair, int departures, bool is_evident, Readings& found) const {
        found.push_back(one_term("to", {pair.x, pair.y}, departures, is_evident));
        const bool is_off_centre = std::ranges::any_of(
            replies_, [](const CallReply& reply) { return reply.anchor != reply.centre; });
        if (is_off_centre) found.push_back(one_term("centre", {pair.x, pair.y}, departures + 1, is_evident));
    }

    [[nodiscard]] Readings moves() const {
        Readings found = changes_of(of_a);
        if (!found.empty()) return found;
        for (const OutputPair& pair : outputs_.pairs) {
            if (is_of_a_shape(pair) || has_any(pair.words, "normal n size")) continue;
            const int doubt = has_any(pair.words, "vel velocity v") ? 1 : 0;
            add_places(pair, doubt, true, found);
            found.push_back(one_term("by", {pair.x, pair.y}, doubt, true));
        }
        return found;
    }

    /// The value that it has in many cases, which is how it says that there is no hit.
    [[nodiscard]] std::optional<std::string> sentinel_of(const OutputColumn& column) const {
        std::map<std::string, std::size_t> counts;
        for (const CallReply& reply : replies_) {
            if (const CallOutput* output = reply.number(column.path))
                ++counts[std::isnan(output->value) ? "nan" : fmt::format("{}", output->value + 0.0)];
        }
        const std::size_t zeros = std::exchange(counts["0"], 0);
        const auto most =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (most->second * 8 > replies_.size()) return most->first;
        return zeros * 4 > replies_.size() ? std::optional<std::string>("0") : std::nullopt;
    }

    [[nodiscard]] Readings times() const {
        constexpr std::string_view time_words = "t time toi fraction frac entry tmin tnear near lambda";
        constexpr std::string_view distance_words = "distance dist d length";
        const bool is_unit = std::ranges::count(binding_.rows, "move.unit_x", &BindingRow::value) +
                                 std::ranges::count(binding_.rows, "move.radians", &BindingRow::value) >
                             0;
        std::vector<const OutputColumn*> columns = scalars();
        const auto is_unnamed = [&](const OutputColumn* column) {
            return !has_any(column->words, time_words) && !has_any(column->words, distance_words);
        };
        const bool has_named = !std::ranges::all_of(columns, is_unnamed);
        if (has_named) std::erase_if(columns, is_unnamed);
        Readings found;
        for (const OutputColumn* column : columns) {
            const bool distance_first = is_unit || has_any(column->words, distance_words) ||
                                        (!has_named && has_any(function_words_, "distance"));
            const bool is_evident = has_named || columns.size() == 1;
            found.push_back(one_term("time", {column->path}, distance_first ? 1 : 0, is_evident));
            found.push_back(one_term("distance", {column->path}, distance_first ? 0 : 1, is_evident));
        }
        if (has_named || (columns.size() == 1 && !columns[0]->path.ends_with(']'))) return found;
        std::ranges::copy(changes_of(of_a), std::back_inserter(found));
        for (const OutputPair& pair : outputs_.pairs) {
            if (is_of_a_shape(pair) || pair.is_unit || has_any(pair.words, "normal n")) continue;
            add_places(pair, 1, binding_.query == QueryKind::ray && outputs_.pairs.size() <= 2, found);
            found.push_back(one_term("by", {pair.x, pair.y}, 2, false));
        }
        return found;
    }

    [[nodiscard]] Readings with_normals(const Readings& readings) const {
        Readings found;
        for (const LikelyReading& one : readings) {
            const std::size_t before = found.size();
            for (const OutputPair& pair : outputs_.pairs) {
                const bool is_normal =
                    has_any(pair.words, "normal n norm nrm") ||
                    (pair.is_unit && !pair.subject && !has_any(pair.words, "dir direction d tangent"));
                if (!is_normal || uses_path(one, pair.x) || uses_path(one, pair.y)) continue;
                found.push_back(joined(one, one_term("normal", {pair.x, pair.y}, 0, false)));
                found.push_back(joined(one, one_term("normal", {pair.x, pair.y}, 1, false, true)));
            }
            if (found.size() == before) found.push_back(one);
        }
        return found;
    }

    [[nodiscard]] Readings impacts() const {
        // A time from a velocity may be that of a later frame.
        const bool has_velocity = std::ranges::any_of(binding_.rows, [](const BindingRow& row) {
            return row.value == "move.x" && is_found("[vV]el|[sS]peed|\\bv_?[xX]", row.name);
        });
        const bool says_so =
            is_found("[rR]ay|[lL]ine|[cC]ast|[sS]we(ep|pt)|[mM]oving", binding_.function.name);
        if (says_so && outputs_.columns.size() == 1 && outputs_.columns[0].is_flag)
            return {one_term("hit", {outputs_.columns[0].path}, 0, true)};
        Readings found;
        for (LikelyReading one : with_flags(with_normals(times()))) {
            const auto* term = one.reading.find("time distance");
            const auto column =
                std::ranges::find(outputs_.columns, term ? term->paths[0] : "", &OutputColumn::path);
            const bool has_flag = one.reading.find("hit") != nullptr;
            const auto sentinel =
                term && !has_flag && !column->is_optional ? sentinel_of(*column) : std::nullopt;
            if (sentinel && *sentinel != "inf") one = joined(one, one_term("none", {*sentinel}, 0, false));
            found.push_back(one);
            const bool is_open_ended = sentinel == "inf" || (has_velocity && !has_flag && sentinel != "1");
            if (binding_.query == QueryKind::sweep && term && is_open_ended)
                found.push_back(joined(one, one_term("later", {}, 1, false)));
        }
        return found;
    }

    const Binding& binding_;
    std::span<const CallReply> replies_;
    OutputColumns outputs_;
    Words function_words_;
};

}  // namespace
}  // namespace graze::usercode

namespace graze {

std::vector<LikelyReading> likely_readings(const Binding& binding, std::span<const CallReply> replies) {
    if (auto given = usercode::parse_reading(binding.rows.back().value, binding.query))
        return {{std::move(*given), 0, true}};
    std::vector<LikelyReading> all = usercode::ReadingFinder(binding, replies).all();
    std::ranges::stable_sort(all, {}, &LikelyReading::departures);
    all.resize(std::min(all.size(), usercode::max_readings));
    return all;
}

}  // namespace graze
