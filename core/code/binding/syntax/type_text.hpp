#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::usercode {

/// A type as any of the languages spells it, taken apart by one level.
struct TypeText {
    enum class Form {
        /// Not given, or given as `auto`, `any` and the like.
        unknown,
        named,
        /// Of `parts[0]`. `name` is "array" or the container's, such as "vector".
        list,
        tuple,
        /// Spelled out in place, with `labels` for its `parts`.
        record,
        /// Holds or points to `parts[0]`. `name` is "pointer", "reference", "mutable" or the holder's.
        holder,
    };

    Form form = Form::unknown;
    /// Without its scope and its arguments.
    std::string name;
    /// Without `const` and the like.
    std::string spelled;
    std::vector<std::string> parts;
    std::vector<std::string> labels;
    /// For a list of a fixed length, that length as it is written.
    std::string length;
};

[[nodiscard]] TypeText read_type(std::string_view written);
/// The same, looking through holders.
[[nodiscard]] TypeText held_type(std::string_view text);

struct NumberFormat {
    enum class Kind { real, whole, flag };
    Kind kind = Kind::real;
    int bits = 64;
    bool is_signed = true;
};

/// Empty unless it is a number or a boolean. In some languages `float` has 64 bits, and `int` too.
[[nodiscard]] std::optional<NumberFormat> number_format(std::string_view type, bool wide);

}  // namespace graze::usercode
