// What is known of one value, apart from how the walker learns it.
#include <algorithm>

#include "code/binding/usage_walker.hpp"

namespace graze::usercode {
namespace {

constexpr std::size_t max_uses_of_a_value = 24;

template <class Test>
bool any_part(const Use& use, const Test& test) {
    const auto passes = [&](const auto& entry) { return test(*entry.second); };
    return std::ranges::any_of(use.fields, passes) || std::ranges::any_of(use.items, passes) ||
           (use.element && test(*use.element));
}

}  // namespace

bool Use::is_read() const {
    if (first != First::untouched) return first == First::read;
    return any_part(*this, [](const Use& part) { return part.is_read(); });
}

bool Use::is_written() const {
    return first == First::written || any_part(*this, [](const Use& part) { return part.is_written(); });
}

bool Use::is_changed() const {
    return is_assigned || any_part(*this, [](const Use& part) { return part.is_changed(); });
}

Use* Usage::make(std::string type) {
    Use& use = all_.emplace_back();
    use.has_fixed_type = held_type(type).form != TypeText::Form::unknown;
    use.type = std::move(type);
    return &use;
}

void add_uses(Uses& to, const Uses& more) {
    for (Use* use : more) {
        if (to.size() < max_uses_of_a_value && std::ranges::count(to, use) == 0) to.push_back(use);
    }
}

void mark_read(const Uses& values) {
    for (Use* use : values) {
        if (use->first == Use::First::untouched) use->first = Use::First::read;
    }
}

}  // namespace graze::usercode
