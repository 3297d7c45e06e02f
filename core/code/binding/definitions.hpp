#pragma once

#include "code/binding/usage.hpp"

namespace graze::usercode {

/// Looks through the project's other files for what the code uses and nothing has declared so far. Scripts
/// that share globals, classes in a file of another name and sources that one program includes are all found
/// this way. False if no file was added.
bool add_missing_definitions(Project& project, const Usage& usage);

}  // namespace graze::usercode
