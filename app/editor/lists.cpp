#include "editor/lists.hpp"

#include <fmt/core.h>

#include <cmath>
#include <unordered_map>

#include "scene/shape_fields.hpp"
#include "scene/text.hpp"

namespace graze {
namespace {

bool has_all_words(const std::string& text, std::string_view words) {
    while (!(words = trimmed(words)).empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (text.find(word) == std::string::npos) return false;
        words.remove_prefix(word.size());
    }
    return true;
}

std::vector<Pair> judged_rows(const Judgement& judgement, bool faults_first) {
    std::vector<JudgedPair> judged = judgement.pairs;
    if (faults_first)
        std::ranges::stable_sort(judged, std::greater<>(),
                                 [](const JudgedPair& each) { return std::pair(each.fault(), each.hit); });
    std::vector<Pair> pairs;
    pairs.reserve(judged.size());
    for (const JudgedPair& each : judged) pairs.push_back(each.pair);
    return pairs;
}

/// Works each key out once.
template <class KeyOf, class Less = std::less<>>
void sort_by(std::vector<Pair>& pairs, const KeyOf& key_of, Less less = {}) {
    std::vector<std::pair<decltype(key_of(Pair{})), Pair>> keyed;
    keyed.reserve(pairs.size());
    for (const Pair& pair : pairs) keyed.emplace_back(key_of(pair), pair);
    std::stable_sort(keyed.begin(), keyed.end(),
                     [&](const auto& a, const auto& b) { return less(a.first, b.first); });
    for (std::size_t index = 0; index < pairs.size(); ++index) pairs[index] = keyed[index].second;
}

}  // namespace

const std::vector<ShapeList::Row>& ShapeList::rows(const Document& document, const std::string& filter) {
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
    for (const Pair& pair : document.world().pairs_of(id)) strongest = std::max(strongest, pair.verdict);
    return strongest;
}

const std::vector<Pair>& ContactTable::rows(const Document& document, Order order,
                                            const Judgement* judgement) {
    if (judgement == nullptr && revision_ == document.revision() && order_ == order) return rows_;
    revision_ = judgement == nullptr ? document.revision() : 0;
    order_ = order;

    const Scene& scene = document.scene();
    const auto measured = [&](const Pair& pair) {
        return contact(scene.at(pair.a).shape, scene.at(pair.b).shape);
    };
    rows_ = judgement == nullptr ? document.world().pairs()
                                 : judged_rows(*judgement, order.column == Column::normal);
    if (order.column == Column::a || order.column == Column::b) {
        sort_by(
            rows_, [&](const Pair& pair) { return scene.label(order.column == Column::a ? pair.a : pair.b); },
            natural_less);
    } else if (order.column == Column::verdict) {
        std::ranges::stable_sort(rows_, std::greater<>(), &Pair::verdict);
    } else if (order.column == Column::distance || judgement == nullptr) {
        sort_by(rows_, [&](const Pair& pair) {
            const Contact found = measured(pair);
            return order.column == Column::distance ? found.distance
                                                    : std::atan2(found.normal.y + 0.0, found.normal.x);
        });
    }
    if (order.descending) std::reverse(rows_.begin(), rows_.end());
    return rows_;
}

}  // namespace graze
