#pragma once

#include "code/binding/call_plan.hpp"
#include "code/binding/fitting.hpp"

// Code for several kinds of shape often goes by a field such as `type`, which holds "circle" or `Kind.Box`.
namespace graze::usercode {

[[nodiscard]] bool is_tag_name(std::string_view name);

/// Gives each such input the value that the code has for its shape's kind. The numbers must then be counted
/// again.
void settle_tags(CallPlan& plan, const Split& split, const UserEdits& edits);

}  // namespace graze::usercode
