#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// The command palette, the shortcut sheet and the about sheet.
class HelpFeature final : public Feature {
public:
    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
};

struct FoundAction {
    const Action* action;
    const ActionGroup* group;
};

/// The actions that have every word of `query` in their label, menu or hint; the best first.
[[nodiscard]] std::vector<FoundAction> search_actions(const Workbench& workbench, std::string_view query);

/// What the mouse does, for the shortcut sheet.
struct MouseHelp {
    std::string_view gesture;
    std::string_view effect;
};
[[nodiscard]] std::span<const MouseHelp> mouse_help();

}  // namespace graze
