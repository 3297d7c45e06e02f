#include "code/reader/field_reads.hpp"

#include <fmt/core.h>

#include <set>
#include <tuple>

namespace graze {
namespace {

/// Where the shape is, and not how large.
bool is_place(Part part) {
    return part <= Part::y || (part >= Part::left && part <= Part::centre_y) ||
           (part >= Part::position && part <= Part::max);
}

/// `getX()` and `m_x` are the field `x`, but `X` may be another.
bool are_one_field(std::string_view first, std::string_view second) {
    const auto is_wrapped = [](std::string_view field) {
        return field.starts_with("get") || field.starts_with("Get") || field.starts_with("m_") ||
               field.starts_with('_');
    };
    return first == second ||
           ((is_wrapped(first) || is_wrapped(second)) && plain_field_name(first) == plain_field_name(second));
}

void compare_holders(const FieldRead& first, const FieldRead& second, std::vector<std::string>& readings) {
    if (are_one_field(first.holder, second.holder) || first.part == Part::whole || second.part == Part::whole)
        return;
    if (!first.holder.empty() && !second.holder.empty()) {
        return note_reading(readings, fmt::format("The code reads both .{} and .{}. They are taken to be one "
                                                  "shape; if they are not, one is a slip.",
                                                  std::min(first.holder, second.holder),
                                                  std::max(first.holder, second.holder)));
    }
    const FieldRead& inner = first.holder.empty() ? second : first;
    const FieldRead& outer = first.holder.empty() ? first : second;
    if (is_place(inner.part) && is_place(outer.part)) {
        refuse(second.range,
               fmt::format("The code reads both .{} and .{}.{}. They are different fields, such as a "
                           "position and an offset, and the reader has one position for each shape.",
                           outer.field, inner.holder, inner.field));
    }
    note_reading(readings,
                 fmt::format("Fields within .{} and beside it are taken to be of one shape.", inner.holder));
}

}  // namespace

void compare_field_reads(const std::vector<FieldRead>& reads, bool shapes_are_alike,
                         std::vector<std::string>& readings) {
    std::set<std::tuple<std::size_t, std::string_view, std::string_view, bool>> seen;
    std::vector<const FieldRead*> earlier;
    for (const FieldRead& second : reads) {
        if (!seen.emplace(second.shape, second.holder, second.field, second.is_called).second) continue;
        constexpr std::size_t most_fields = 200;
        if (seen.size() > most_fields) refuse(second.range, "The code reads too many different fields.");
        for (const FieldRead* first : earlier) {
            if (first->shape != second.shape && !shapes_are_alike) continue;
            if (first->field == second.field && first->is_called != second.is_called) {
                refuse(
                    second.is_called ? first->range : second.range,
                    fmt::format("{0} is a function, as {0}() shows, and is not called here.", second.field));
            }
            if (first->part == second.part && second.part != Part::whole &&
                !are_one_field(first->field, second.field)) {
                note_reading(readings, fmt::format("The code reads both .{} and .{}. They are taken to be "
                                                   "one field, and one is probably a slip.",
                                                   std::min(first->field, second.field),
                                                   std::max(first->field, second.field)));
            }
            if (first->shape == second.shape) compare_holders(*first, second, readings);
        }
        earlier.push_back(&second);
    }
}

}  // namespace graze
