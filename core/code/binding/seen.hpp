#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "code/binding/naming.hpp"
#include "code/binding/usage.hpp"

namespace graze::usercode {

/// What is done with one value. Several Uses may stand for it, such as `points[0]` and `points[i]`.
struct Seen {
    std::vector<const Use*> uses;
    /// It is inside something that is read whole, or of an engine's type.
    bool is_read = false;

    [[nodiscard]] bool any(bool Use::*flag) const {
        return std::ranges::any_of(uses, [&](const Use* use) { return use->*flag; });
    }
    [[nodiscard]] bool has_element() const {
        return std::ranges::any_of(uses, [](const Use* use) { return use->element != nullptr; });
    }
    [[nodiscard]] std::string first_of(std::string Use::*text) const {
        const auto found = std::ranges::find_if(uses, [&](const Use* use) { return !(use->*text).empty(); });
        return found == uses.end() ? "" : (*found)->*text;
    }
    [[nodiscard]] std::size_t item_count() const {
        std::size_t count = 0;
        for (const Use* use : uses)
            count = std::max(count, use->items.empty() ? 0 : use->items.rbegin()->first + 1);
        return count;
    }
    [[nodiscard]] Seen field(std::string_view name) const {
        Seen part;
        for (const Use* use : uses) {
            if (const auto found = use->fields.find(name); found != use->fields.end())
                part.uses.push_back(found->second);
        }
        return part;
    }
    /// With no index, any item.
    [[nodiscard]] Seen item(std::optional<std::size_t> index) const {
        Seen part{.is_read = true};
        for (const Use* use : uses) {
            if (use->element) part.uses.push_back(use->element);
            for (const auto& [at, held] : use->items) {
                if (!index || at == *index) part.uses.push_back(held);
            }
        }
        return part;
    }
    [[nodiscard]] std::vector<std::string> field_names() const {
        Names names;
        for (const Use* use : uses) {
            for (const auto& [name, part] : use->fields) names.insert(name);
        }
        std::vector<std::string> ordered(names.begin(), names.end());
        std::stable_partition(ordered.begin(), ordered.end(),
                              [](const std::string& name) { return !has_any(words_of(name), "end to"); });
        return ordered;
    }
};

}  // namespace graze::usercode
