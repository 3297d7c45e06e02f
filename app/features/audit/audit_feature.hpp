#pragma once

#include "features/audit/code_bench.hpp"
#include "features/audit/formula_bench.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view formula_panel = "formula";
inline constexpr std::string_view code_panel = "code";
inline constexpr std::string_view engines_tab = "engines";

/// The user's own collision test and engines' tests: where they disagree with the exact one.
class AuditFeature final : public Feature {
public:
    FormulaBench bench;
    CodeBench code;
    /// Of the Code and Formula panels, it was the first that was open last.
    bool speaks_of_code = false;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void start(Workbench& workbench, const Launch& launch) override;
    void document_replaced(Workbench& workbench) override;
    bool take_pasted_text(Workbench& workbench, const std::string& text) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    bool watch(Workbench& workbench) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
    void leave_files_behind(const Workbench& workbench, Scene& scene) const override;

private:
    mutable std::optional<DisagreementMap> figure_map_;
};

}  // namespace graze
