#include "scene/contacts.hpp"

#include <algorithm>
#include <set>

namespace graze {

std::uint32_t ContactGroups::layer_number(const std::string& name) {
    if (numbers_.empty() || name != last_.first) last_ = *numbers_.try_emplace(name, numbers_.size()).first;
    return last_.second;
}

ContactSet::Filter ContactGroups::filter_for(const Setup& setup, bool with_seams) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> apart;
    for (const auto& [a, b] : setup.apart) apart.insert(std::minmax({layer_number(a), layer_number(b)}));
    return [apart, with_seams](std::uint32_t a, std::uint32_t b, Verdict verdict) {
        const bool is_seam = verdict == Verdict::touching && (a & b & 1) != 0;
        return (with_seams || !is_seam) && (apart.empty() || !apart.contains(std::minmax({a / 2, b / 2})));
    };
}

ContactSet contacts_of(const Scene& scene, const ContactOptions& options, ContactGroups& groups) {
    const auto give_members = [&](const ContactSet::TakeMember& take) {
        scene.for_each([&](ShapeId id, const Item& item) {
            if (options.with_hidden || !item.hidden) take(id, item.shape, groups.group_of(item));
        });
    };
    return {options.pair_limit, scene.size(), give_members,
            groups.filter_for(scene.setup(), options.with_seams)};
}

ContactSet contacts_of(const Scene& scene, const ContactOptions& options) {
    ContactGroups groups;
    return contacts_of(scene, options, groups);
}

}  // namespace graze
