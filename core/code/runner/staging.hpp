#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "code/runner/edits.hpp"

namespace graze::usercode {

/// Where a line of a staged file came from. `file` is empty for one that Graze wrote.
struct LineOrigin {
    std::string file;
    std::size_t line = 0;
};

struct StagedFile {
    /// Graze's own choice: no name of the user's gets into a command.
    std::string name;
    std::string text;
    std::vector<LineOrigin> origins;
};

/// The files that go into the scratch folder.
struct Staged {
    std::vector<StagedFile> files;
    std::vector<std::string> assumes;

    /// The first place in the user's own files that a toolchain's `text` names.
    [[nodiscard]] std::optional<LineOrigin> place_in(std::string_view text) const;
    /// The first line of the user's that calls `name`, inside a function.
    [[nodiscard]] std::optional<LineOrigin> first_call_of(const std::string& name) const;
};

struct AdapterText {
    std::string text;
    /// Empty for Graze's own.
    std::string name;
};

/// The user's code, trimmed to the slice, with the adapter and any stand-ins.
[[nodiscard]] Staged stage(const CallPlan& plan, const Slice& slice, const AdapterText& adapter,
                           const Toolchain& toolchain, const RealEngines& real);

}  // namespace graze::usercode
