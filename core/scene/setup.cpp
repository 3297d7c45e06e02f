#include "scene/setup.hpp"

#include <algorithm>

namespace graze {
namespace {

template <class T>
void set_member(std::vector<T>& sorted, const T& value, bool on) {
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), value);
    const bool is_there = place != sorted.end() && *place == value;
    if (on && !is_there) sorted.insert(place, value);
    if (!on && is_there) sorted.erase(place);
}

}  // namespace

const RoleOverride* Setup::override_of(const RoleScope& scope) const {
    const auto found = std::ranges::lower_bound(roles, scope, std::less(), &RoleOverride::scope);
    return found != roles.end() && found->scope == scope ? &*found : nullptr;
}

Layer Setup::layer(const std::string& name) const {
    const auto found = std::ranges::lower_bound(layers, name, {}, &Layer::name);
    return found != layers.end() && found->name == name ? *found : Layer{name};
}

void Setup::set_layer(Layer layer) {
    auto place = std::ranges::lower_bound(layers, layer.name, {}, &Layer::name);
    if (place != layers.end() && place->name == layer.name) place = layers.erase(place);
    if (layer != Layer{layer.name}) layers.insert(place, std::move(layer));
}

bool Setup::collide(const std::string& a, const std::string& b) const {
    return apart.empty() || !std::binary_search(apart.begin(), apart.end(),
                                                std::pair<std::string, std::string>(std::minmax(a, b)));
}

void Setup::set_collide(const std::string& a, const std::string& b, bool on) {
    set_member<std::pair<std::string, std::string>>(apart, std::minmax(a, b), !on);
}

bool Setup::ignores(const std::string& key) const {
    return std::binary_search(ignored.begin(), ignored.end(), key);
}

void Setup::set_ignored(const std::string& key, bool on) { set_member(ignored, key, on); }

}  // namespace graze
