#pragma once

#include "code/binding/fitting.hpp"

namespace graze::usercode {

/// What the text of a function, and of its file, shows of its conventions.
[[nodiscard]] Conventions evidence_in(const Declaration& function);

}  // namespace graze::usercode
