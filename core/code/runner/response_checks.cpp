#include "code/runner/response_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>

#include "base/diagnostic.hpp"
#include "code/binding/response.hpp"
#include "code/runner/observer.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

/// The square of the cosine of the angle by which a normal may be off.
constexpr double normal_agreement = 0.997;

/// With a point, which every language reads as a fraction.
std::string real_text(double value) {
    std::string text = fmt::format("{:.6f}", value + 0.0);
    while (text.ends_with('0') && !text.ends_with(".0")) text.pop_back();
    return text.starts_with('-') ? '(' + text + ')' : text;
}

class ResponseChecker {
public:
    ResponseChecker(CodeWriter& writer, const Binding& binding, ResponseReading reading,
                    const Feeder::Fed& fed)
        : writer_(writer), plan_(*binding.plan), reading_(std::move(reading)), fed_(fed) {}

    void make_call(const WrittenCall& call) {
        const Slice slice = slice_for(plan_);
        const Observer observer(writer_, plan_, slice);
        values_ = observer.inputs(call);
        for (const ResponseReading::Term& term : reading_.terms) {
            for (const std::string& path :
                 is_among(term.word, "change other") ? term.paths : std::vector<std::string>())
                before_[path] = named("before", number(path));
        }
        std::ranges::copy(observer.keep_result(call), std::back_inserter(values_));
        for (const Observed& value : writer_.has_form("use") ? values_ : std::vector<Observed>()) {
            const std::string name(names_in(value.expression).at(0));
            const std::string line = writer_.form("use", {{"name", name}});
            if (value.path.starts_with(returned_root) && std::ranges::count(writer_.lines, line) == 0)
                writer_.lines.push_back(line);
        }
    }

    void check_offset(const Expectation& expected) {
        const auto [x, y] = offset();
        const std::string squared = fmt::format("{0} * {0} + {1} * {1}", x, y);
        if (!expected.hit)
            return expect("expect_not", with_presence(fmt::format("{} > {}", squared, real_text(1e-4))),
                          "not push");
        expect_presence("give an answer");
        const std::string dx = named("dx", x);
        const std::string dy = named("dy", y);
        if (const auto box = expected.offset) {
            expect_between(dx, box->min.x * fed_.unit, box->max.x * fed_.unit, "move A along x by");
            expect_between(dy, box->min.y * fed_.unit, box->max.y * fed_.unit, "move A along y by");
            return;
        }
        const auto [least, most] = expected.push_length.value_or(std::pair(0.0, 1e6));
        expect_between(named("squared", fmt::format("{0} * {0} + {1} * {1}", dx, dy)), least * least,
                       most * most, "push by a squared length of");
    }

    void check_time(const Expectation& expected, Vec2 move) {
        if (reading_.is_yes_or_no()) {
            return expect(expected.hit ? "expect" : "expect_not",
                          fmt::format("{}", fmt::join(presence(), writer_.form("and"))),
                          expected.hit ? "report a hit" : "report no hit");
        }
        const std::string t = time(move);
        if (!expected.hit) {
            std::vector<std::string> conditions{fmt::format("{} < 0.9999", t)};
            const auto* none = reading_.find("none");
            const std::optional<double> sentinel = none ? parse_number(none->paths[0]) : std::nullopt;
            if (sentinel && *sentinel < 0) conditions.push_back(t + " >= 0.0");
            if (sentinel && *sentinel >= 0 && *sentinel != 1 && reading_.find("time distance"))
                conditions.push_back(fmt::format("{} != {}", number(reading_.find("time distance")->paths[0]),
                                                 real_text(*sentinel)));
            // A sweep that reports a hit past the end of its move is wrong too.
            if (plan_.query == QueryKind::sweep && !reading_.find("later") && (!sentinel || *sentinel <= 1) &&
                reading_.find("time distance"))
                conditions[0] = fmt::format("{0} < 1000000000.0{1}({0} - 1.0) * ({0} - 1.0) > 0.00000001", t,
                                            writer_.form("and"));
            return expect("expect_not",
                          with_presence(fmt::format("{}", fmt::join(conditions, writer_.form("and")))),
                          "report no hit");
        }
        expect_presence("report a hit");
        const auto [least, most] = expected.time.value_or(std::pair(0.0, 1.0));
        expect_between(named("toi", t), least, most, "hit at a time of");
        const auto* normal = reading_.find("normal");
        if (!normal || !expected.normal) return;
        const Vec2 wanted = *expected.normal * (normal->is_negated ? -1 : 1);
        const std::string x = named("nx", number(normal->paths[0]));
        const std::string y = named("ny", number(normal->paths[1]));
        const std::string along =
            named("along", fmt::format("{} * {} + {} * {}", x, real_text(wanted.x), y, real_text(wanted.y)));
        expect("expect",
               fmt::format("{0} > 0.0{1}{0} * {0} > {2} * ({3} * {3} + {4} * {4})", along,
                           writer_.form("and"), normal_agreement, x, y),
               "give the normal " + short_text(wanted));
    }

private:
    [[nodiscard]] Observed at(const std::string& path) const {
        for (const Observed& value : values_) {
            if (value.path == path) return value;
            if (plan_.project.language().has("typed") || names_in(path).empty() ||
                names_in(path)[0] != value.path)
                continue;
            // What a script returns for no hit has no parts to read.
            Observed part{path, value.expression + path.substr(value.path.size())};
            if (value.path != returned_root) return part;
            const std::string rest = path.substr(value.path.size());
            const bool is_packed = plan_.project.language().has("counts_from_one");
            const std::size_t first = std::min(rest.find_first_of(".[", 1), rest.size());
            if (!is_packed) part.guards.push_back(presence_of(writer_, "", value.expression));
            if (is_packed || rest.starts_with('['))
                part.guards.push_back(presence_of(writer_, "", value.expression + rest.substr(0, first)));
            return part;
        }
        throw Failure(
            {.file = plan_.project.main().name, .cause = fmt::format("the call gives no {}", path)});
    }

    [[nodiscard]] std::string number(const std::string& path) const {
        return writer_.form(writer_.has_form("as_real") ? "as_real" : "literal",
                            {{"value", at(path).expression}});
    }

    std::string named(const std::string& wanted, const std::string& value) {
        std::string name = writer_.new_name(wanted);
        writer_.statement("variable", {{"name", name}, {"type", writer_.form("double")}, {"value", value}});
        return name;
    }

    [[nodiscard]] std::array<std::string, 2> offset() const {
        std::array<std::string, 2> parts;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            std::string& text = parts[axis];
            for (const ResponseReading::Term& term : reading_.terms) {
                if (!is_among(term.word, "by least depth change other to centre")) continue;
                const std::string& path = term.paths[std::min(axis, term.paths.size() - 1)];
                const std::string value = (term.is_negated ? "-" : "") + number(path);
                const Vec2 start = term.word == "to" ? fed_.anchor : fed_.centre;
                if (is_among(term.word, "by least")) text = value;
                if (term.word == "depth") text = fmt::format("{} * ({})", text, value);
                if (term.word == "change") text = fmt::format("({} - {})", value, before_.at(path));
                if (term.word == "other")
                    text =
                        fmt::format("({} - ({} - {}))", text.empty() ? "0.0" : text, value, before_.at(path));
                if (is_among(term.word, "to centre"))
                    text = fmt::format("({} - {})", value, real_text(axis == 0 ? start.x : start.y));
            }
        }
        if (!reading_.find("least")) return parts;
        const auto smaller = [&](const std::string& one, const char* sign, const std::string& other) {
            return writer_.form(
                "choice",
                {{"condition", fmt::format("{0} * {0} {1} {2} * {2}", one, sign, other)}, {"value", one}});
        };
        return {smaller(parts[0], "<", parts[1]), smaller(parts[1], "<=", parts[0])};
    }

    [[nodiscard]] std::string time(Vec2 move) const {
        if (const auto* term = reading_.find("time")) return number(term->paths[0]);
        if (const auto* term = reading_.find("distance"))
            return fmt::format("{} / {}", number(term->paths[0]),
                               real_text(std::max(std::hypot(move.x, move.y), 1e-6)));
        const auto [x, y] = offset();
        return fmt::format("({} * {} + {} * {}) / {}", x, real_text(move.x), y, real_text(move.y),
                           real_text(std::max(dot(move, move), 1e-6)));
    }

    /// What holds when the code gives an answer at all.
    [[nodiscard]] std::vector<std::string> presence() const {
        std::vector<std::string> conditions;
        const auto add = [&](const std::string& one) {
            if (std::ranges::count(conditions, one) == 0) conditions.push_back(one);
        };
        if (const auto* flag = reading_.find("hit")) {
            const Observed value = at(flag->paths[0]);
            std::ranges::for_each(value.guards, add);
            const bool is_number = plan_.project.language().has("typed") && !value.is_flag;
            const std::string truth = is_number ? value.expression + " != 0" : value.expression;
            add(flag->is_negated ? writer_.form("not", {{"value", truth}}) : truth);
        }
        if (const auto* term = reading_.find("by least to centre time distance"))
            std::ranges::for_each(at(term->paths[0]).guards, add);
        return conditions;
    }

    [[nodiscard]] std::string with_presence(const std::string& condition) const {
        std::vector<std::string> all = presence();
        all.push_back(condition);
        return fmt::format("{}", fmt::join(all, writer_.form("and")));
    }

    void expect(const std::string& key, const std::string& condition, const std::string& duty) {
        writer_.statement(key, {{"value", condition},
                                {"message", fmt::format("{} should {}", plan_.function->name, duty)}});
    }

    void expect_presence(const std::string& duty) {
        const std::vector<std::string> all = presence();
        if (!all.empty()) expect("expect", fmt::format("{}", fmt::join(all, writer_.form("and"))), duty);
    }

    void expect_between(const std::string& name, double least, double most, const std::string& duty) {
        expect("expect",
               fmt::format("{0} >= {1}{2}{0} <= {3}", name, real_text(least), writer_.form("and"),
                           real_text(most)),
               fmt::format("{} {:.6g} to {:.6g}", duty, least, most));
    }

    CodeWriter& writer_;
    const CallPlan& plan_;
    ResponseReading reading_;
    const Feeder::Fed& fed_;
    std::vector<Observed> values_;
    std::map<std::string, std::string> before_;
};

}  // namespace

void check_response(CodeWriter& writer, const Binding& binding, const WrittenCall& call,
                    const Feeder::Fed& fed, Vec2 move, const Expectation& expected) {
    std::optional<ResponseReading> reading = parse_reading(binding.rows.back().value, binding.query);
    if (!reading)
        throw Failure({.file = binding.plan->project.main().name,
                       .cause = "a test can be written only once the code has run"});
    ResponseChecker checker(writer, binding, std::move(*reading), fed);
    checker.make_call(call);
    if (binding.query == QueryKind::push || binding.query == QueryKind::move) {
        checker.check_offset(expected);
    } else {
        checker.check_time(expected, move);
    }
}

}  // namespace graze::usercode
