#include "features/inspect/contact_table.hpp"

#include "base/text.hpp"
#include "geometry/prepared_shape.hpp"

namespace graze {
namespace {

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

/// A row with what a column sorts it by.
struct Keyed {
    Pair pair;
    double number = 0;
    std::string name;

    friend bool operator<(const Keyed& a, const Keyed& b) {
        if (natural_less(a.name, b.name) || natural_less(b.name, a.name)) return natural_less(a.name, b.name);
        return std::tie(a.number, a.pair) < std::tie(b.number, b.pair);
    }
};

Keyed keyed(const Document& document, const Pair& pair, ContactTable::Column column) {
    using Column = ContactTable::Column;
    const Scene& scene = document.scene();
    if (column == Column::a || column == Column::b)
        return {pair, 0, scene.label(column == Column::a ? pair.a : pair.b)};
    if (column == Column::verdict) return {pair, pair.verdict == Verdict::overlapping ? 0.0 : 1.0};
    const auto prepared = [&](ShapeId id) {
        return document.world().contains(id) ? document.world().prepared(id)
                                             : PreparedShape(scene.at(id).shape);
    };
    const Contact found = measure(prepared(pair.a), prepared(pair.b)).contact;
    return {pair, column == Column::distance ? found.distance : std::atan2(found.normal.y, found.normal.x)};
}

}  // namespace

bool ContactTable::follow(const Document& document) {
    constexpr std::size_t most_changes = 200;
    const Scene& scene = document.scene();
    std::vector<ShapeId> changed;
    scene.for_each_change(scene_, [&](ShapeId id, const Item*, const Item*) { changed.push_back(id); });
    if (changed.size() > most_changes || scene.setup().apart != scene_.setup().apart) return false;

    std::vector<Pair> fresh;
    const auto is_changed = [&](ShapeId id) {
        return id >= changed.front() && id <= changed.back() && std::ranges::binary_search(changed, id);
    };
    for (const ShapeId id : changed) {
        for (const Pair& pair :
             document.world().contains(id) ? document.world().pairs_of(id) : std::vector<Pair>()) {
            if (id < pair.b || !is_changed(pair.b))
                fresh.push_back({std::min(id, pair.b), std::max(id, pair.b), pair.verdict});
        }
    }
    if (!changed.empty())
        std::erase_if(rows_, [&](const Pair& pair) { return is_changed(pair.a) || is_changed(pair.b); });
    const auto less = [&](const Pair& a, const Pair& b) {
        const Keyed first = keyed(document, a, order_.column);
        const Keyed second = keyed(document, b, order_.column);
        return order_.descending ? second < first : first < second;
    };
    // In a pile, the table lists only some of a shape's pairs, and says that it is cut short.
    if (!document.world().has_all_pairs()) fresh.resize(std::min(fresh.size(), most_changes));
    std::sort(fresh.begin(), fresh.end(), less);
    // From the back, so that each row moves once.
    auto end = rows_.insert(rows_.end(), fresh.size(), Pair{});
    for (std::size_t index = fresh.size(); index-- > 0;) {
        const auto place = std::upper_bound(rows_.begin(), end, fresh[index], less);
        *(std::move_backward(place, end, end + static_cast<std::ptrdiff_t>(index) + 1) - 1) = fresh[index];
        end = place;
    }
    return true;
}

const std::vector<Pair>& ContactTable::rows(const Document& document, Order order,
                                            const Judgement* judgement) {
    const bool is_same_table = judgement == nullptr && revision_ != 0 && order_ == order;
    if (is_same_table && revision_ == document.revision()) return rows_;
    revision_ = judgement == nullptr ? document.revision() : 0;
    order_ = order;
    const bool has_followed =
        is_same_table && follow(document) &&
        (rows_.size() == document.world().pair_count() || !document.world().has_all_pairs());
    scene_ = document.scene();
    if (has_followed) return rows_;

    const bool by_answer = judgement != nullptr && order.column == Column::normal;
    rows_ = judgement == nullptr ? document.world().pairs() : judged_rows(*judgement, by_answer);
    if (order.column == Column::verdict) {
        std::ranges::stable_sort(rows_, std::greater<>(), &Pair::verdict);
    } else if (!by_answer) {
        std::vector<Keyed> all;
        all.reserve(rows_.size());
        for (const Pair& pair : rows_) all.push_back(keyed(document, pair, order.column));
        std::sort(all.begin(), all.end());
        std::ranges::transform(all, rows_.begin(), &Keyed::pair);
    }
    if (order.descending) std::reverse(rows_.begin(), rows_.end());
    return rows_;
}

}  // namespace graze
