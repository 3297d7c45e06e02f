#pragma once

#include "code/binding/binding.hpp"

namespace graze {

/// Changes `request` by what a toolchain said of the call of `failed`: a name that it lacks, or a number type
/// that suits better than the one that Graze made up. False if `cause` tells nothing new.
bool repair_request(BindingRequest& request, const Binding& failed, const std::string& cause);

}  // namespace graze
