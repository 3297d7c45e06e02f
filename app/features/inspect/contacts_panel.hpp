#pragma once

#include "features/inspect/contact_table.hpp"
#include "widgets/kit.hpp"

namespace graze {

class ContactsPanel {
public:
    void draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

private:
    ContactTable table_;
    ContactTable::Order order_;
};

}  // namespace graze
