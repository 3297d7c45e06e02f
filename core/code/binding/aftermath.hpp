#pragma once

#include <set>

#include "code/binding/project.hpp"

// Once a test knows its answer, it often acts on it: it plays a sound, takes a life, or ends the game.
namespace graze::usercode {

using Statements = std::set<const Node*>;

/// Whether `block` can only return one plain answer once it has got to `statement`.
[[nodiscard]] bool is_past_deciding(const Project& project, const Node& block, const Node& statement);

/// The statements of `function` after which only one answer can be returned. They cannot change it.
[[nodiscard]] Statements aftermath_of(const Project& project, const Declaration& function);

/// Its parameters and local variables.
[[nodiscard]] Names locals_of(const Declaration& declaration);

}  // namespace graze::usercode
