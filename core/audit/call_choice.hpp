#pragma once

#include <memory>
#include <vector>

#include "code/runner/runner.hpp"

namespace graze {

/// Builds the call of `proposals`. Where that fails, or an overlap test is wrong so often that it may have
/// been fed wrongly, tries the other ways of making the call, and then the file by itself. `proposals`
/// become those of the call that did best; for an overlap test, only that of the best convention. Throws
/// Failure.
[[nodiscard]] std::unique_ptr<CodeRunner> start_best_call(const UserCode& code, const BindingRequest& request,
                                                          const RunOptions& options,
                                                          std::vector<Binding>& proposals);

}  // namespace graze
