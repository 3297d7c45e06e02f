#pragma once

#include "code/reader/dialect.hpp"
#include "code/reader/field_names.hpp"

namespace graze {

/// One use of a field of one of the two shapes.
struct FieldRead {
    std::size_t shape;
    /// The field that it was reached through, as `hitbox` in `a.hitbox.x`; empty if none.
    std::string_view holder;
    std::string_view field;
    Part part;
    bool is_called;
    TextRange range;
};

/// The reader takes all names of a part for one field. Where the code uses several, this says so in
/// `readings`, or refuses if they cannot be the same field.
void compare_field_reads(const std::vector<FieldRead>& reads, bool shapes_are_alike,
                         std::vector<std::string>& readings);

}  // namespace graze
