#pragma once

#include "features/edit/shape_list.hpp"
#include "widgets/kit.hpp"

namespace graze {

class ShapeListPanel {
public:
    void draw(Kit& kit, const Workbench& workbench);

private:
    void draw_rename_row(Kit& kit, const Workbench& workbench, ShapeId id);

    ShapeRows list_;
    std::string filter_;
    std::optional<ShapeId> scrolled_to_;
    int frames_renaming_ = 0;
};

}  // namespace graze
