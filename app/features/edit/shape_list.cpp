#include "features/edit/shape_list.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

const std::vector<ShapeRows::Row>& ShapeRows::rows(const Document& document, const std::string& filter) {
    if (revision_ == document.listing_revision() && filter_ == filter) return rows_;
    revision_ = document.listing_revision();
    filter_ = filter;

    const Scene& scene = document.scene();
    const std::string words = folded(trimmed(filter));
    std::unordered_map<std::string_view, std::size_t> place_of_layer;
    std::vector<std::vector<ShapeId>> layers;
    scene.for_each([&](ShapeId id, const Item& item) {
        if (!words.empty() &&
            !has_all_words(
                folded(fmt::format("{} {} {}", scene.label(id), type_name(item.shape), item.layer)), words)) {
            return;
        }
        // Tiles would bury the objects. A filter finds them.
        if (words.empty() && item.origin.is_tile()) return;
        const auto [entry, is_new] = place_of_layer.try_emplace(item.layer, layers.size());
        if (is_new) layers.emplace_back();
        layers[entry->second].push_back(id);
    });

    rows_.clear();
    const bool has_layers = layers.size() > 1 || !place_of_layer.contains("");
    for (const std::vector<ShapeId>& layer : layers) {
        if (has_layers) rows_.push_back({layer.front(), true});
        for (const ShapeId id : layer) rows_.push_back({id, false});
    }
    return rows_;
}

Verdict strongest_verdict(const Document& document, ShapeId id) {
    Verdict strongest = Verdict::separate;
    if (!document.world().contains(id)) return strongest;
    const Selection& selection = document.selection();
    // A pair that is shown by itself has nothing to do with the scene that it lies over.
    const auto is_isolated = [&](ShapeId each) {
        return selection.is_isolating() && selection.partner() &&
               (each == selection.partner()->id || selection.contains(each));
    };
    for (const Link& link : document.world().links(id)) {
        if (is_isolated(id) != is_isolated(link.other)) continue;
        strongest = link.verdict();
        if (strongest == Verdict::overlapping) break;
    }
    return strongest;
}

}  // namespace graze
