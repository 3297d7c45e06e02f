#pragma once

#include "formats/case_log.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// An open log of cases.
struct CaseBrowser {
    CaseLog log;
    /// The place in the log of the case on the canvas.
    std::optional<std::size_t> shown;
    bool only_wrong = false;
    bool following = true;
    /// Why the file cannot be read just now; empty if it can.
    std::string problem;
};

inline constexpr std::string_view cases_panel = "cases";

/// What a running game has logged.
class RecordingFeature final : public Feature {
public:
    std::optional<CaseBrowser> cases;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    bool watch(Workbench& workbench) override;
};

/// `place` is among all the log's cases.
void show_case(Workbench& workbench, std::size_t place);

}  // namespace graze
