#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "scene/scene.hpp"
#include "world/contact_set.hpp"

// The one way that a scene becomes contacts. Shapes on layers that are set apart never make a pair.
namespace graze {

struct ContactOptions {
    /// How many pairs are kept. With 0 the shapes can only be found by place.
    std::size_t pair_limit = 0;
    bool with_hidden = false;
    /// A seam is two tiles that only touch. Every floor is full of them, so only a full listing wants them.
    bool with_seams = false;
};

/// Gives each shape its group in a ContactSet: twice the number of its layer, and one more for a tile.
class ContactGroups {
public:
    /// Layers are numbered as they are first asked for.
    std::uint32_t layer_number(const std::string& name);
    std::uint32_t group_of(const Item& item) {
        return 2 * layer_number(item.layer) + (item.origin.is_tile() ? 1 : 0);
    }
    [[nodiscard]] ContactSet::Filter filter_for(const Setup& setup, bool with_seams);

private:
    std::unordered_map<std::string, std::uint32_t> numbers_;
    /// Shapes of one layer come in runs.
    std::pair<std::string, std::uint32_t> last_;
};

/// A caller that goes on to add shapes to the set keeps `groups` for them.
[[nodiscard]] ContactSet contacts_of(const Scene& scene, const ContactOptions& options,
                                     ContactGroups& groups);
[[nodiscard]] ContactSet contacts_of(const Scene& scene, const ContactOptions& options = {});

}  // namespace graze
