#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "code/binding/project.hpp"

namespace graze::usercode {

/// One case of a Rust enum, such as `Collider::Circle { radius: f32 }`.
struct Variant {
    struct Field {
        /// "0", "1" and so on where they have none.
        std::string name;
        /// What it is likely to be.
        std::string hint;
        std::string type;
    };

    /// "Collider::Circle"
    std::string path;
    std::vector<Field> fields;
};

/// The case of the enum `type` that is named for `operand`, and holds something.
[[nodiscard]] std::optional<Variant> variant_for(const Project& project, const std::string& type,
                                                 Operand operand);

}  // namespace graze::usercode
