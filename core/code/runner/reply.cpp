#include "code/runner/reply.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

using ReadingTerm = usercode::ResponseReading::Term;

/// Code writes the largest number of its type, or the like, for never.
constexpr double never = 1e9;
/// Code that gives the end of the move for no hit has rounded it.
constexpr double end_rounding = 1e-4;

/// Every language's spellings of infinity and NaN are among those of from_chars.
double printed_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = std::numeric_limits<double>::quiet_NaN();
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<Vec2> vector_of(const CallReply& reply, const ReadingTerm& term) {
    const CallOutput* x = reply.number(term.paths[0]);
    const CallOutput* y = reply.number(term.paths[1]);
    if (!x || !y) return std::nullopt;
    const Vec2 value{x->value, y->value};
    if (term.word == "change" || term.word == "other")
        return value - Vec2{x->before.value_or(0), y->before.value_or(0)};
    if (term.word == "to" || term.word == "centre")
        return value - (term.word == "to" ? reply.anchor : reply.centre);
    if (term.word != "least") return value * (term.is_negated ? -1 : 1);
    return (std::abs(value.x) < std::abs(value.y) ? Vec2{value.x, 0} : Vec2{0, value.y}) *
           (term.is_negated ? -1 : 1);
}

/// Empty if the code gave none.
std::optional<Vec2> offset_of(const CallReply& reply, const usercode::ResponseReading& reading) {
    const ReadingTerm* own = reading.find("by least change to centre");
    std::optional<Vec2> offset = own ? vector_of(reply, *own) : Vec2{};
    if (!offset) return offset;
    if (const ReadingTerm* other = reading.find("other"))
        offset = *offset - vector_of(reply, *other).value_or(Vec2{});
    if (const ReadingTerm* term = reading.find("depth")) {
        const CallOutput* found = reply.number(term->paths[0]);
        const double depth = !found ? 0 : term->is_negated ? -found->value : found->value;
        // With no flag, a depth that is not above zero is how it says that the shapes are apart.
        if (!found || depth == 0 || (depth < 0 && !reading.find("hit"))) return std::nullopt;
        offset = *offset * depth;
    }
    return *offset * (1 / reply.unit);
}

/// Empty for no hit.
std::optional<double> time_of(const CallReply& reply, const usercode::ResponseReading& reading, Vec2 move) {
    const double reach = std::hypot(move.x, move.y);
    double time = 0;
    if (const ReadingTerm* term = reading.find("time distance")) {
        const CallOutput* found = reply.number(term->paths[0]);
        if (!found || found->value >= never) return std::nullopt;
        time = found->value;
        if (const ReadingTerm* none = reading.find("none")) {
            const double sentinel = printed_number(none->paths[0]);
            if (std::isnan(sentinel) ? std::isnan(time) : sentinel < 0 ? time < 0 : time == sentinel)
                return std::nullopt;
        }
        if (term->word == "distance" && reach == 0) return std::nullopt;
        if (term->word == "distance") time /= reach;
    } else {
        const std::optional<Vec2> offset = offset_of(reply, reading);
        if (!offset || reach == 0) return std::nullopt;
        time = std::copysign(std::hypot(offset->x, offset->y), dot(*offset, move)) / reach;
    }
    if (std::abs(time - 1) * reach < end_rounding || (time > 1 && reading.find("later"))) return std::nullopt;
    return time;
}

}  // namespace

const CallOutput* CallReply::find(std::string_view path) const {
    const auto found = std::ranges::find(outputs, path, &CallOutput::path);
    return found == outputs.end() ? nullptr : &*found;
}

const CallOutput* CallReply::number(std::string_view path) const {
    const CallOutput* found = find(path);
    return found && !found->is_flag ? found : nullptr;
}

std::vector<CallOutput> outputs_in(std::string_view text) {
    std::vector<CallOutput> outputs;
    std::vector<std::pair<std::string_view, double>> earlier;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find(' ', begin), text.size());
        const std::string_view word = text.substr(begin, end - begin);
        const std::size_t sign = word.rfind('=');
        const std::size_t marks = word.find_first_not_of("^?");
        if (sign == std::string_view::npos || marks >= sign) continue;
        const std::string_view path = word.substr(marks, sign - marks);
        const double value = printed_number(word.substr(sign + 1));
        if (word[0] == '^') {
            earlier.emplace_back(path, value);
            continue;
        }
        const auto before = std::ranges::find(earlier, path, [](const auto& entry) { return entry.first; });
        outputs.push_back({std::string(path), value,
                           before == earlier.end() ? std::nullopt : std::optional(before->second),
                           word[0] == '?'});
    }
    return outputs;
}

CodeAnswer answer_in_reply(const CallReply& reply, const usercode::ResponseReading& reading, QueryKind query,
                           Vec2 move) {
    using Kind = CodeAnswer::Kind;
    if (reply.outcome.kind != Kind::hit) return reply.outcome;
    if (const ReadingTerm* term = reading.find("hit")) {
        const CallOutput* flag = reply.find(term->paths[0]);
        if (flag && (flag->value != 0) == term->is_negated) return {Kind::miss};
    }
    CodeAnswer answer{Kind::hit};
    if (query == QueryKind::push || query == QueryKind::move) {
        const std::optional<Vec2> offset = offset_of(reply, reading);
        if (query == QueryKind::push && offset.value_or(Vec2{}) == Vec2{}) return {Kind::miss};
        answer.offset = offset.value_or(move);
    } else if (reading.is_yes_or_no()) {
        if (!reply.find(reading.terms[0].paths[0])) return {Kind::miss};
        return {.kind = Kind::hit, .time = 1, .is_timed = false};
    } else {
        const std::optional<double> time = time_of(reply, reading, move);
        if (!time) return {Kind::miss};
        answer.time = *time;
        if (const ReadingTerm* normal = reading.find("normal")) answer.normal = vector_of(reply, *normal);
    }
    const Vec2 normal = answer.normal.value_or(Vec2{});
    const double sum = answer.offset.x + answer.offset.y + answer.time + normal.x + normal.y;
    if (std::isfinite(sum)) return answer;
    return {Kind::not_finite, std::isnan(sum) ? "its answer has a NaN" : "its answer is infinite"};
}

}  // namespace graze
