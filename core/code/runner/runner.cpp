#include "code/runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>

#include "base/text.hpp"
#include "code/runner/adapter_writer.hpp"
#include "code/runner/build.hpp"
#include "numeric/number_text.hpp"

// The harness of each language reads a line of numbers for each case, and writes lines that hold `reply_mark`
// and then:
//   ready                       once, when the code has loaded
//   = y, = n or = NUMBER        the result: true or an object, false or null, or a number
//   = 0 PATH=NUMBER...          for a response, all that the adapter reported; ^ marks a value from before
//   the
//                               call, and ? a boolean
//   crash TEXT                  an exception
//   unfit TEXT                  the code needs something that it was not given, which is no fault of its own
//   step LINE DEPTH VALUES      before the result of a case whose line starts with "t"
namespace graze::usercode {
namespace {

constexpr std::string_view reply_mark = "@graze ";
/// What an adapter returns for a polygon that does not fit the code's array.
constexpr double no_room = -1e300;

constexpr Patience start_patience{.processor_seconds = 20, .seconds = 120};
constexpr Patience first_hang_patience{.processor_seconds = 1.5, .seconds = 10};
constexpr Patience later_hang_patience{.processor_seconds = 0.3, .seconds = 3};
constexpr int max_builds = 10;
constexpr int max_restarts_in_a_batch = 3;

std::optional<std::string_view> marked_part(std::string_view line) {
    const std::size_t at = line.rfind(reply_mark);
    return at == std::string_view::npos ? std::nullopt
                                        : std::optional(trimmed(line.substr(at + reply_mark.size())));
}

class ChildRunner final : public CodeRunner {
public:
    ChildRunner(const Binding& binding, const RunOptions& options, const Omissions& omissions)
        : plan_(binding.plan),
          language_(plan_->project.language()),
          feeder_(binding),
          build_(binding, options, omissions),
          unbuilt_(omissions.branches),
          cancelled_(options.cancelled) {
        reading_ = parse_reading(binding.rows.back().value, binding.query);
        start();
    }

    std::vector<CodeAnswer> answer(std::span<const CodeCase> cases) override {
        if (plan_->query != QueryKind::overlap && !reading_)
            throw std::logic_error("the binding does not say how to read the result");
        std::vector<CallReply> all = replies(cases);
        std::vector<CodeAnswer> answers;
        answers.reserve(cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i) {
            answers.push_back(
                reading_ ? answer_in_reply(all[i], *reading_, plan_->query, cases[i].move.value_or(Vec2{}))
                         : std::move(all[i].outcome));
        }
        return answers;
    }

    std::vector<CallReply> replies(std::span<const CodeCase> cases) override {
        std::vector<CallReply> answers(cases.size());
        std::vector<std::pair<std::size_t, std::string>> lines;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Feeder::Fed fed = feeder_.feed(cases[i]);
            answers[i] = {.anchor = fed.anchor, .centre = fed.centre, .unit = fed.unit};
            if (fed.fit != Fit::impossible)
                lines.emplace_back(i, fmt::format("{}\n", fmt::join(fed.numbers, " ")));
        }
        std::size_t next = 0;
        for (int starts = 0; next < lines.size() && starts < max_restarts_in_a_batch; ++starts) {
            std::string batch;
            for (std::size_t i = next; i < lines.size(); ++i) batch += lines[i].second;
            send(batch);
            while (next < lines.size() && listener_) {
                CallReply& reply = answers[lines[next++].first];
                reply.outcome = receive(nullptr, reply.outputs);
            }
            if (answers[lines[next - 1].first].outcome.kind == CodeAnswer::Kind::hang) break;
        }
        return answers;
    }

    void use(const Binding& binding) override {
        if (binding.plan != plan_)
            throw std::invalid_argument("the binding was not proposed with the one that was built");
        feeder_ = Feeder(binding);
        reading_ = parse_reading(binding.rows.back().value, binding.query);
    }

    std::vector<TraceStep> trace(const CodeCase& one) override {
        std::vector<TraceStep> steps;
        const Feeder::Fed fed = feeder_.feed(one);
        if (!language_.has("traces") || fed.fit == Fit::impossible) return steps;
        send(fmt::format("t {}\n", fmt::join(fed.numbers, " ")));
        std::vector<CallOutput> outputs;
        receive(&steps, outputs);
        return steps;
    }

    [[nodiscard]] std::string ran() const override { return build_.version; }
    [[nodiscard]] std::vector<std::string> assumes() const override { return build_.staged.assumes; }

private:
    void start() {
        batches_ = 0;
        ChildSetup setup = build_.run_setup();
        setup.environment["GRAZE_RUN"] = std::to_string(++runs_);
        auto listener = std::make_unique<Listener>(setup, cancelled_);
        const Heard heard = listener->listen(
            start_patience, [](std::string_view line) { return marked_part(line) == "ready"; });
        if (heard == Heard::silence) {
            throw Failure({.file = plan_->project.main().name,
                           .cause = "it did not finish loading, so its function was never called"});
        }
        if (heard == Heard::ended || language_.finds("raised", listener->chatter))
            build_.fail_with(listener->chatter);
        listener_ = std::move(listener);
    }

    void send(const std::string& batch) {
        if (!listener_) start();
        if (language_.has("batch_files")) {
            build_.folder.write(fmt::format("batch-{}-{}", runs_, ++batches_), batch);
        } else {
            listener_->child.send(batch);
        }
    }

    void add_step(std::string_view text, std::vector<TraceStep>& steps) const {
        const auto parts = groups_of(R"(^step (\d{1,9}) (\d{1,9}) ?(.*))", text);
        const auto place =
            parts.empty()
                ? std::nullopt
                : build_.staged.place_in(fmt::format("graze_code{}:{}", language_.endings[0], parts[0]));
        if (place && place->file == plan_->project.main().name)
            steps.push_back({place->line, std::stoi(parts[1]), printable(parts[2])});
    }

    /// The child is let go of unless it is ready for the next case.
    CodeAnswer receive(std::vector<TraceStep>* steps, std::vector<CallOutput>& outputs) {
        std::unique_ptr<Listener> listener = std::move(listener_);
        std::string reply;
        const Heard heard = listener->listen(has_hung_ ? later_hang_patience : first_hang_patience,
                                             [&](std::string_view line) {
                                                 const auto part = marked_part(line);
                                                 if (part && steps && part->starts_with("step "))
                                                     add_step(*part, *steps);
                                                 if (part && !part->starts_with("step ")) reply = *part;
                                                 return !reply.empty();
                                             });
        if (heard == Heard::silence) {
            has_hung_ = true;
            return {CodeAnswer::Kind::hang};
        }
        if (heard == Heard::ended) {
            const auto said = groups_of(language_.text("last_words"), listener->chatter);
            return crash(said.empty() ? listener->child.ending() : said[0], listener->chatter);
        }
        // Godot reports an error, and carries on with null.
        const auto raised = listener->chatter.size() > 1
                                ? groups_of(language_.text("raised"), listener->chatter)
                                : std::vector<std::string>();
        if (!raised.empty())
            reply = fmt::format("{} {}", language_.finds("unfit", raised[0]) ? "unfit" : "crash", raised[0]);
        const std::string_view text = std::string_view(reply).substr(reply.find(' ') + 1);
        const std::string places = reply.starts_with('=')
                                       ? ""
                                       : fmt::format("{}\n{}", text, raised.empty() ? "" : listener->chatter);
        if (reply.starts_with("unfit")) {
            const auto place =
                build_.staged.place_in(places).value_or(LineOrigin{plan_->project.main().name});
            throw Failure({.file = place.file,
                           .line = place.line,
                           .cause = fmt::format("it cannot run on what Graze gives it: {}",
                                                build_.without_places(text))});
        }
        listener_ = std::move(listener);
        if (!reply.starts_with('=')) return crash(text, places);
        if (plan_->query == QueryKind::overlap) return result(text);
        outputs = outputs_in(text);
        return {parse_number(text.substr(0, text.find(' '))) == no_room ? CodeAnswer::Kind::skipped
                                                                        : CodeAnswer::Kind::hit};
    }

    [[nodiscard]] CodeAnswer crash(std::string_view text, std::string_view places) const {
        for (const auto& [node, error] : unbuilt_) {
            if (is_found(fmt::format(R"({}{}\b)", trap_mark, error.line), places)) throw Failure(error);
        }
        const auto place = build_.staged.place_in(places);
        return {CodeAnswer::Kind::crash, build_.without_places(text),
                place && place->file == plan_->project.main().name ? place->line : 0};
    }

    [[nodiscard]] CodeAnswer result(std::string_view text) const {
        const ResultMeaning& meaning = feeder_.meaning();
        bool is_hit = (text == "y") != (meaning.name == "false");
        if (text != "y" && text != "n") {
            const auto number = parse_number(text);
            if (!number)
                return {CodeAnswer::Kind::not_finite, fmt::format("it returned {}", printable(text))};
            if (*number == no_room) return {};
            is_hit = meaning.is_hit(*number);
        }
        return {is_hit ? CodeAnswer::Kind::hit : CodeAnswer::Kind::miss};
    }

    std::shared_ptr<const CallPlan> plan_;
    const Language& language_;
    Feeder feeder_;
    std::optional<ResponseReading> reading_;
    Build build_;
    std::map<const Node*, Diagnostic> unbuilt_;
    const std::atomic<bool>* cancelled_;
    std::unique_ptr<Listener> listener_;
    int runs_ = 0;
    int batches_ = 0;
    bool has_hung_ = false;
};

}  // namespace
}  // namespace graze::usercode

namespace graze {

std::unique_ptr<CodeRunner> start_code(const Binding& binding, const RunOptions& options) {
    usercode::Omissions omissions;
    std::optional<Diagnostic> first;
    for (int attempt = 1;; ++attempt) {
        try {
            return std::make_unique<usercode::ChildRunner>(binding, options, omissions);
        } catch (const usercode::UnsuitedEngine&) {
            omissions.real_engines = true;
        } catch (const Failure& failure) {
            const Diagnostic& error = failure.diagnostic;
            // If it misses what was left out, and cannot do without it, that was the real error.
            const auto is_missed = [&](const usercode::Declaration* one) {
                return std::ranges::count(usercode::names_in(error.cause), one->name) > 0;
            };
            const bool was_needed = std::ranges::any_of(omissions.whole, is_missed);
            if (attempt >= usercode::max_builds || !omissions.add_cause_of(*binding.plan, error)) {
                if (first && was_needed) throw Failure(*first);
                if (omissions.branches.empty() && omissions.side_effects.empty()) throw;
                throw Failure(error.line == 0 ? first.value_or(error) : error);
            }
            if (!first) first = error;
        }
    }
}

std::string adapter_source(const Binding& binding) {
    return usercode::write_adapter(binding, usercode::slice_for(*binding.plan));
}

std::string test_source(const Binding& binding, const CodeCase& one, const Expectation& expected,
                        const std::string& title) {
    return usercode::write_test(binding, one, expected, title);
}

}  // namespace graze
