#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "code/binding/binding.hpp"
#include "code/runner/answerer.hpp"
#include "code/runner/expectation.hpp"
#include "code/runner/reply.hpp"

// Builds and runs users' code. Call it only when the user has asked for that.
namespace graze {

/// The language's compiler or interpreter is not installed. The cause names it, and how to get it.
class MissingToolchain : public Failure {
public:
    using Failure::Failure;
};

struct RunOptions {
    /// Another thread sets it to stop a build or a batch, which then throws Failure. Must outlive the runner.
    const std::atomic<bool>* cancelled = nullptr;
    /// Source to use in place of `adapter_source`; empty for none.
    std::string adapter;
    /// What messages call `adapter`.
    std::string adapter_name = "adapter";
};

/// One line of the user's code that ran.
struct TraceStep {
    std::size_t line = 0;
    /// How many calls deep it is, from 0.
    int depth = 0;
    /// What it set or returned: "dx = 3, dy = -1". On a function's first line, its arguments.
    std::string values;
};

class CodeRunner : public Answerer {
public:
    /// Answers under another of the bindings that were proposed together. Nothing is built again.
    virtual void use(const Binding& binding) = 0;

    /// For a response: what each call did, whatever the binding says of its result. `answer` needs it said.
    [[nodiscard]] virtual std::vector<CallReply> replies(std::span<const CodeCase> cases) = 0;

    /// Empty if the language's runtime has no trace hook.
    [[nodiscard]] virtual std::vector<TraceStep> trace(const CodeCase& one) = 0;
};

/// Builds the code and starts it. Throws MissingToolchain, or a Failure: with the compiler's message at the
/// user's own line, or with what is unbound.
[[nodiscard]] std::unique_ptr<CodeRunner> start_code(const Binding& binding, const RunOptions& options = {});

/// For `--run`: a shell command that reads a JSON line for each case and writes one for each answer.
[[nodiscard]] std::unique_ptr<Answerer> start_command(const std::string& command,
                                                      const RunOptions& options = {},
                                                      QueryKind query = QueryKind::overlap);

/// The generated function that turns a case's numbers into a call, for the user to take over.
[[nodiscard]] std::string adapter_source(const Binding& binding);

/// A test in the user's language that calls their function on `one`, and fails unless it answers as expected.
/// `title` becomes a comment.
[[nodiscard]] std::string test_source(const Binding& binding, const CodeCase& one,
                                      const Expectation& expected, const std::string& title);

}  // namespace graze
