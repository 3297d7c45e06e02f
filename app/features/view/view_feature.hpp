#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// The camera, the theme, the text size and presentation.
class ViewFeature final : public Feature {
public:
    void add_actions(ActionTable& actions) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
};

}  // namespace graze
