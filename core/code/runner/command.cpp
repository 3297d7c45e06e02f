#include <fmt/format.h>

#include <memory>
#include <optional>

#include "base/text.hpp"
#include "code/runner/case_json.hpp"
#include "code/runner/listener.hpp"
#include "code/runner/runner.hpp"

// `--run`: any command that answers JSON lines.
namespace graze::usercode {
namespace {

/// A command is often a script whose own children do the work, so only the clock can judge it.
constexpr Patience command_start{.processor_seconds = 30, .seconds = 30};
constexpr Patience command_answer{.processor_seconds = 2, .seconds = 5};
/// After this long without a first answer, the command may be waiting for the end of its input.
constexpr Patience command_buffering{.processor_seconds = 2, .seconds = 2};
constexpr int max_deaths_in_a_batch = 3;

class CommandAnswerer final : public Answerer {
public:
    CommandAnswerer(std::string command, QueryKind query, const RunOptions& options)
        : command_(std::move(command)), query_(query), cancelled_(options.cancelled) {}

    std::vector<CodeAnswer> answer(std::span<const CodeCase> cases) override {
        std::vector<CodeAnswer> answers;
        for (int deaths = 0; answers.size() < cases.size() && deaths < max_deaths_in_a_batch; ++deaths) {
            std::optional<CodeAnswer> stop = ask(cases.subspan(answers.size()), answers);
            // Answers that it had not flushed were lost with it, so the case to blame is found by halving.
            for (std::size_t count = cases.size() - answers.size(); stop && is_buffered_ && count > 1;) {
                const std::size_t before = answers.size();
                const std::size_t half = count / 2;
                count = ask(cases.subspan(before, half), answers) ? half - (answers.size() - before)
                                                                  : count - half;
            }
            if (stop && is_buffered_) stop = ask(cases.subspan(answers.size(), 1), answers);
            if (!stop) continue;
            answers.push_back(*stop);
            if (stop->kind == CodeAnswer::Kind::hang) break;
        }
        answers.resize(cases.size());
        return answers;
    }

    [[nodiscard]] std::string ran() const override { return command_; }

private:
    /// Appends answers. Returns the crash or the hang that stopped them, if one did.
    std::optional<CodeAnswer> ask(std::span<const CodeCase> cases, std::vector<CodeAnswer>& answers) {
        std::unique_ptr<Listener> listener = std::move(listener_);
        const bool is_new = !listener;
        if (is_new) {
            const ChildSetup setup{.command = shell_command(command_),
                                   .environment = {{"PYTHONUNBUFFERED", "1"}},
                                   .merge_errors = false,
                                   .memory_bytes = 4 * max_child_memory};
            listener = std::make_unique<Listener>(setup, cancelled_);
        }
        for (const CodeCase& one : cases) listener->child.send("{" + case_members(one) + "}\n");
        bool is_closed = is_buffered_;
        if (is_closed) listener->child.close_input();
        const auto take = [&](std::string_view line) {
            const auto found = answer_in_line(line, query_);
            if (found) answers.push_back(*found);
            return found.has_value();
        };
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Patience full = is_new && i == 0 && !has_answered_ ? command_start : command_answer;
            Heard heard = listener->listen(is_closed ? full : command_buffering, take);
            if (heard == Heard::silence && !is_closed) {
                is_closed = true;
                listener->child.close_input();
                heard = listener->listen(full, take);
                is_buffered_ = heard == Heard::line;
            }
            if (heard == Heard::line) {
                has_answered_ = true;
                continue;
            }
            const std::string said = last_words(listener->chatter);
            if (heard == Heard::silence) return CodeAnswer{CodeAnswer::Kind::hang};
            if (!has_answered_ &&
                (listener->child.succeeded() || listener->child.ending().starts_with("exit status 12")))
                fail_unanswered(*listener);
            return CodeAnswer{CodeAnswer::Kind::crash, said.empty() ? listener->child.ending() : said};
        }
        if (!is_closed) listener_ = std::move(listener);
        return std::nullopt;
    }

    /// It ended well without an answer, or the shell could not start it.
    [[noreturn]] void fail_unanswered(const Listener& listener) const {
        const std::string said = last_words(listener.chatter);
        throw Failure({.cause = fmt::format("the command {} ended without writing a line such as {}{}",
                                            in_quotes(command_), example_answer(query_),
                                            said.empty() ? "" : ". It said: " + said)});
    }

    std::string command_;
    QueryKind query_;
    const std::atomic<bool>* cancelled_;
    std::unique_ptr<Listener> listener_;
    bool has_answered_ = false;
    /// It answers only when its input ends, so each batch gets a process of its own.
    bool is_buffered_ = false;
};

}  // namespace
}  // namespace graze::usercode

namespace graze {

std::unique_ptr<Answerer> start_command(const std::string& command, const RunOptions& options,
                                        QueryKind query) {
    return std::make_unique<usercode::CommandAnswerer>(command, query, options);
}

}  // namespace graze
