#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// What only the browser has, and the keys that it needs changed. It comes after all other features.
class BrowserFeature final : public Feature {
public:
    explicit BrowserFeature(bool is_embedded) : is_embedded_(is_embedded) {}

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;

private:
    bool is_embedded_;
};

}  // namespace graze
