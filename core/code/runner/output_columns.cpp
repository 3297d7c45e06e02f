#include "code/runner/output_columns.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "base/text.hpp"
#include "code/binding/quantity.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

struct Tally {
    std::string path;
    std::size_t numbers = 0;
    std::size_t booleans = 0;
    std::optional<double> first;
    bool has_before = false;
    bool was_changed = false;
    bool varies = false;
    bool is_zero_or_one = true;
};

/// In the order in which they were first seen.
std::vector<Tally> tallies_of(std::span<const CallReply> replies) {
    std::vector<Tally> tallies;
    for (const CallReply& reply : replies) {
        for (const CallOutput& output : reply.outputs) {
            const auto found = std::ranges::find(tallies, output.path, &Tally::path);
            Tally& tally = found != tallies.end() ? *found : tallies.emplace_back(Tally{output.path});
            ++(output.is_flag ? tally.booleans : tally.numbers);
            tally.has_before = tally.has_before || output.before;
            tally.was_changed = tally.was_changed || output.before != output.value;
            tally.varies = tally.varies || tally.first.value_or(output.value) != output.value;
            tally.is_zero_or_one = tally.is_zero_or_one && (output.value == 0 || output.value == 1);
            tally.first = output.value;
        }
    }
    return tallies;
}

/// That of the row whose name starts most like `path`.
std::optional<std::size_t> subject_of(const Binding& binding, const std::string& path) {
    const std::vector<std::string_view> names = names_in(path);
    std::optional<std::size_t> subject;
    std::size_t longest = 0;
    for (const BindingRow& row : binding.rows) {
        const auto quantity = quantity_named(row.value, binding.pair);
        if (!quantity || !quantity->measure || quantity->side >= of_tile) continue;
        const std::vector<std::string_view> others = names_in(row.name);
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(names, others).in1 - names.begin());
        const bool is_shapes = quantity->side == of_a || quantity->side == of_b;
        if (shared > longest && (is_shapes || shared == others.size())) {
            longest = shared;
            subject = quantity->side;
        } else if (shared == longest && is_shapes && subject != quantity->side && subject <= of_b) {
            // What holds both shapes, as a manifold may, belongs to neither.
            subject.reset();
        }
    }
    return subject;
}

std::string parent_of(const std::string& path) {
    const std::size_t cut = path.find_last_of(".[");
    return cut == std::string::npos ? "" : path.substr(0, cut);
}

std::string last_name(const std::string& path) {
    const std::vector<std::string_view> names = names_in(path);
    return names.empty() ? "" : std::string(names.back());
}

/// The words that they share, if `x` and `y` are the two parts of one vector.
std::optional<Words> as_vector(const std::string& x, const std::string& y) {
    const std::string first = last_name(x);
    const std::string second = last_name(y);
    if (parent_of(x) != parent_of(y) || first.empty() || second.empty()) return std::nullopt;
    if (first.size() == 1 && is_digit(first[0]))
        return second[0] == first[0] + 1 ? std::optional(Words()) : std::nullopt;
    const NameReading across = read_name(first, {second});
    const NameReading down = read_name(second, {first});
    const bool is_pair = (across.meaning == Meaning::x && down.meaning == Meaning::y) ||
                         (across.meaning == Meaning::left && down.meaning == Meaning::top);
    return is_pair && across.stem == down.stem ? std::optional(across.stem) : std::nullopt;
}

bool has_unit_length(const OutputPair& pair, std::span<const CallReply> replies) {
    std::size_t units = 0;
    std::size_t others = 0;
    for (const CallReply& reply : replies) {
        const CallOutput* x = reply.number(pair.x);
        const CallOutput* y = reply.number(pair.y);
        const double size = x && y ? std::hypot(x->value, y->value) : 0;
        if (size > 0) ++(std::abs(size - 1) < 1e-3 ? units : others);
    }
    return units > 3 * others;
}

}  // namespace

OutputColumns::OutputColumns(const Binding& binding, std::span<const CallReply> replies) {
    const auto answered = static_cast<std::size_t>(std::ranges::count_if(
        replies, [](const CallReply& reply) { return reply.outcome.kind == CodeAnswer::Kind::hit; }));
    const std::vector<Tally> tallies = tallies_of(replies);
    const auto is_live = [&](const Tally& tally) {
        return tally.has_before ? tally.was_changed : tally.varies;
    };
    for (const Tally& tally : tallies) {
        if (!is_live(tally)) continue;
        columns.push_back({tally.path, words_of(last_name(tally.path)), subject_of(binding, tally.path),
                           tally.is_zero_or_one && (tally.numbers == 0 || tally.booleans == 0),
                           tally.numbers == 0,
                           (tally.numbers == 0 ? tally.booleans : tally.numbers) < answered});
    }
    for (const Tally& x : tallies) {
        for (const Tally& y : tallies) {
            if (x.numbers == 0 || y.numbers == 0 || (!is_live(x) && !is_live(y))) continue;
            std::optional<Words> words = as_vector(x.path, y.path);
            if (!words) continue;
            // The name of an argument says whose it is, and not what.
            const std::optional<std::size_t> subject = subject_of(binding, x.path);
            const std::string parent = parent_of(x.path);
            if (!subject || !parent_of(parent).empty())
                std::ranges::copy(words_of(last_name(parent)), std::back_inserter(*words));
            OutputPair& pair = pairs.emplace_back(OutputPair{x.path, y.path, *words, subject});
            pair.is_unit = has_unit_length(pair, replies);
        }
    }
}

}  // namespace graze::usercode
