#pragma once

#include <exception>
#include <memory>

#include "code/runner/listener.hpp"
#include "code/runner/runner.hpp"
#include "code/runner/staging.hpp"

namespace graze::usercode {

/// The build failed with an installed engine, which may be of another version than the code's.
struct UnsuitedEngine : std::exception {};

/// A user's code in its scratch folder, ready to run.
class Build {
public:
    /// Throws MissingToolchain, UnsuitedEngine or Failure.
    Build(const Binding& binding, const RunOptions& options, const Omissions& omissions);

    [[nodiscard]] ChildSetup run_setup() const { return setup_for(toolchain_.run); }

    /// Throws the first error in a toolchain's `output`, at the user's own line.
    [[noreturn]] void fail_with(std::string_view output) const;
    /// `text` without the names of staged files.
    [[nodiscard]] std::string without_places(std::string_view text) const;

    ScratchFolder folder;
    Staged staged;
    /// "Python 3.11.2"
    std::string version;

private:
    [[nodiscard]] ChildSetup setup_for(const Command& command) const;

    std::shared_ptr<const CallPlan> plan_;
    const Language& language_;
    const Toolchain& toolchain_;
    RealEngines real_;
};

}  // namespace graze::usercode
