#pragma once

#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view site_sheet = "site-address";

void add_link_actions(ActionTable& actions);
/// Closes the sheet, unless what is typed there is no address.
void accept_site_address(Workbench& workbench);

}  // namespace graze
