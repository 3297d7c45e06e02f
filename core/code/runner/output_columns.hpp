#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "code/binding/binding.hpp"
#include "code/binding/naming.hpp"
#include "code/runner/reply.hpp"

// What a response's outputs look like, over many cases.
namespace graze::usercode {

/// One output that is not the same in all cases.
struct OutputColumn {
    std::string path;
    /// Of its own name.
    Words words;
    /// The Subject whose argument it is in. Empty for a result, or for room for one.
    std::optional<std::size_t> subject;
    /// It is a boolean, or a number that is only ever 0 or 1.
    bool is_flag = false;
    bool is_boolean = false;
    /// In some cases it was not there.
    bool is_optional = false;
};

/// Two of them that may be an x and a y.
struct OutputPair {
    std::string x, y;
    /// Of their names without the axis, and of what holds them.
    Words words;
    std::optional<std::size_t> subject;
    /// Nearly whenever it is not zero, its length is 1.
    bool is_unit = false;

    [[nodiscard]] bool has(const std::string& path) const { return path == x || path == y; }
};

struct OutputColumns {
    OutputColumns(const Binding& binding, std::span<const CallReply> replies);

    std::vector<OutputColumn> columns;
    std::vector<OutputPair> pairs;
};

}  // namespace graze::usercode
