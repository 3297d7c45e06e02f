#pragma once

#include <string>
#include <vector>

#include "code/runner/slice.hpp"

namespace graze::usercode {

/// Replaces a range of a unit's text. Line ends in the range stay, so that lines keep their numbers.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Engines that are installed, so that their imports stay and their stand-ins do not.
using RealEngines = std::vector<const Engine*>;

/// Takes out of `unit` what the slice leaves out, and what only an absent engine would understand.
[[nodiscard]] std::vector<TextEdit> trimming_edits(const CallPlan& plan, const Slice& slice, const Unit& unit,
                                                   const RealEngines& real);

/// Declares the types, fields and globals that the code uses and nothing declares. Each is an insertion.
[[nodiscard]] std::vector<std::pair<const Unit*, TextEdit>> inventing_edits(const CallPlan& plan,
                                                                            const Slice& slice);

/// What `name`, as a JavaScript module means it, is called once all modules share one scope.
[[nodiscard]] std::string staged_name(const Project& project, const Slice& slice, const Unit& user,
                                      std::string_view name);
[[nodiscard]] std::vector<TextEdit> namesake_edits(const Project& project, const Slice& slice,
                                                   const Unit& unit);

/// Turns Godot 4's properties into Godot 3's.
[[nodiscard]] std::vector<TextEdit> accessor_edits(const Slice& slice, const Unit& unit);

/// Takes off names the scopes that are not there any more.
[[nodiscard]] std::vector<Rewrite> unscoping_rewrites(const CallPlan& plan, const Slice& slice);

}  // namespace graze::usercode
