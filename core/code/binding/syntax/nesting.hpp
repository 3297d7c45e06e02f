#pragma once

// Scripts often keep a whole game inside one function, such as a handler of the page's load.

#include <string>
#include <string_view>
#include <vector>

#include "code/binding/syntax/outline.hpp"

namespace graze::usercode {

struct InnerFunction {
    std::string name;
    const Node* node = nullptr;
    /// The body of the outermost function around it, or the object that it is a method of.
    const Node* block = nullptr;
    /// The statement of the file that holds that.
    const Node* statement = nullptr;
};

/// The named functions that are written inside others, or in objects that have no name. Empty in a language
/// with declared types.
[[nodiscard]] std::vector<InnerFunction> inner_functions(const Language& language, const Unit& unit);

/// The unit's text, with the outermost function around `inner` taken away from its body. Lines keep their
/// numbers.
[[nodiscard]] std::string unwrapped_text(const Language& language, const Unit& unit,
                                         const InnerFunction& inner);

}  // namespace graze::usercode
