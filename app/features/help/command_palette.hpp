#pragma once

#include "widgets/kit.hpp"

namespace graze {

class CommandPalette {
public:
    void draw(Kit& kit, const Workbench& workbench, bool just_opened);

private:
    std::string query_;
    std::size_t chosen_ = 0;
};

}  // namespace graze
