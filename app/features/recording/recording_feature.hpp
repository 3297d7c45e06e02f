#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "features/recording/case_commands.hpp"
#include "features/recording/viewing.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// What a running game has logged: its frames, or the pairs that it tested.
class RecordingFeature final : public Feature {
public:
    std::optional<CaseBrowser> cases;
    std::unique_ptr<Viewing> viewing;
    /// The place among `loggers` of the one that the sheet shows.
    std::size_t logger = 0;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void start(Workbench& workbench, const Launch& launch) override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    bool watch(Workbench& workbench) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
};

/// Null unless the document is a frame of a recording.
[[nodiscard]] Viewing* viewing_of(Workbench& workbench);
[[nodiscard]] const Viewing* viewing_of(const Workbench& workbench);

}  // namespace graze
