#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "code/binding/inputs.hpp"
#include "code/binding/naming.hpp"

namespace graze::usercode {

/// Numbers that belong together, and what their names say that they are.
struct Item {
    enum class Kind {
        /// One number, with `meaning`.
        scalar,
        // The rest have an x and a y.
        position,
        centre,
        /// A box's corner, which `words` name.
        corner,
        size,
        /// A speed or an offset. For a segment, the way to its other end.
        direction,
        scale,
        /// The x and the y of each point.
        points,
        /// A vector for each edge, which `words` say is its normal or its own way.
        edges,
    };

    Kind kind = Kind::scalar;
    Meaning meaning = Meaning::unknown;
    const Input* x = nullptr;
    const Input* y = nullptr;
    const Input* z = nullptr;
    /// Of its name, without the axis.
    Words words;
    /// The words that tell whose it is: "ball" or "2". Items that share them belong to one shape.
    std::string whose;
    /// Of its root's name and type, and those between.
    Words context;
    std::size_t root = 0;
    /// Its root holds other items, which stay with it.
    bool is_in_record = false;
    /// What tells records of one sort from others: conventions are shared within a sort.
    std::string sort;
    bool is_unread = false;
    /// It is part of an engine's shape.
    bool is_engines = false;
    /// Its numbers have no names at all.
    bool is_nameless = false;
    /// The user has given it to this side.
    std::optional<std::size_t> side;
};

/// Whether it says how large a shape is.
[[nodiscard]] bool is_extent(const Item& item);

/// In the order of the inputs. `edits` are by path; a number that is set to a constant is in no item.
[[nodiscard]] std::vector<Item> items_of(const CallInputs& inputs,
                                         const std::map<std::string, std::string>& edits);

}  // namespace graze::usercode
