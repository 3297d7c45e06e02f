#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "code/binding/usage.hpp"

namespace graze::usercode {

/// Where in a function's result the answer is, and what it is likely to mean.
struct ResultPlan {
    enum class Kind {
        /// It returns nothing, or nothing that Graze can read.
        none,
        flag,
        number,
        /// A pointer or an option. For this and a list, `holder` is its TypeText::name.
        maybe,
        list,
        /// The language has no declared types, so the harness looks at the value.
        any,
    };

    Kind kind = Kind::none;
    std::string holder;
    /// The answer is this field of the result,
    std::string field;
    /// and this one as well, as for `onLine1` and `onLine2`;
    std::string second_field;
    /// or this item of a tuple of `tuple_size`,
    std::optional<std::size_t> item;
    std::size_t tuple_size = 0;
    /// or is left in this parameter.
    std::optional<std::size_t> parameter;
    /// The source text of the one value that is no hit, such as `Side.None`. Empty if there is none.
    std::string miss;
    /// `miss` is a vector, such as a zero push or a crossing at infinity.
    bool has_vector_miss = false;
    /// `field` was picked from several booleans.
    bool has_other_flags = false;
    /// Names of ResultMeanings, the likelier first.
    std::vector<std::string> meanings;

    /// It says hit or miss, and nothing more.
    [[nodiscard]] bool is_boolean() const { return kind == Kind::flag && !has_vector_miss; }
};

[[nodiscard]] ResultPlan result_of(const Project& project, const Declaration& function, const Usage& usage);

struct ResultMeaning {
    std::string_view name;
    std::string_view words;
    /// How a test compares a number with zero. Empty if that is not what decides.
    std::string_view comparison;
    bool (*is_hit)(double number);
};

[[nodiscard]] std::span<const ResultMeaning> result_meanings();
[[nodiscard]] const ResultMeaning* result_meaning_named(std::string_view name);

}  // namespace graze::usercode
