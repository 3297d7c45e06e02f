#pragma once

#include "lint/lint.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view findings_panel = "findings";
inline constexpr std::string_view layers_panel = "layers";

/// Tuning hitboxes: findings, layers, tiles, and the picture behind a scene.
class LevelsFeature final : public Feature {
public:
    Linter linter;
    bool is_lint_paused = false;
    bool shows_ignored = false;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    void edited(Workbench& workbench, const Scene& before) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
};

}  // namespace graze
