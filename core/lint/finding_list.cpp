#include "lint/finding_list.hpp"

#include <algorithm>

namespace graze {
namespace {

bool tell_of_burial(const std::vector<LintFinding>& found, ShapeId id) {
    return !found.empty() && found.front().rule == "buried" && found.front().shapes.front() == id;
}

}  // namespace

bool FindingList::is_buried(ShapeId id) const { return id < is_buried_.size() && is_buried_[id]; }

void FindingList::count(ShapeId id, bool is_in) {
    const auto own = by_shape_.find(id);
    for (std::uint32_t index = 0; own != by_shape_.end() && index < own->second.size(); ++index) {
        const LintFinding& finding = own->second[index];
        if (finding.rule == "overlap") {
            const ShapeId other = finding.shapes.back();
            is_in ? void(overlaps_.emplace(other, id)) : void(overlaps_.erase({other, id}));
            // What a buried shape is sunk into is no news.
            if (is_buried(id) || is_buried(other)) continue;
        }
        // One pair of tiles may be a fault in one place and harmless in another.
        const std::string key = finding.key + (finding.severity == Severity::note ? " " : "");
        std::set<Source>& sources = by_key_[key];
        if (!sources.empty()) changes_[*sources.begin()] = nullptr;
        is_in ? void(sources.emplace(id, index)) : void(sources.erase({id, index}));
        if (sources.empty()) {
            by_key_.erase(key);
            continue;
        }
        LintFinding& first = by_shape_.at(sources.begin()->first)[sources.begin()->second];
        first.places = sources.size();
        changes_[*sources.begin()] = &first;
    }
}

void FindingList::set(ShapeId id, std::vector<LintFinding> found) {
    if (found.empty() && id != whole_scene && (id >= has_findings_.size() || !has_findings_[id])) return;
    std::vector<ShapeId> affected{id};
    if (is_buried(id) != tell_of_burial(found, id)) {
        for (auto each = overlaps_.lower_bound({id, 0}); each != overlaps_.end() && each->first == id; ++each)
            affected.push_back(each->second);
    }
    for (const ShapeId each : affected) count(each, false);
    by_shape_.erase(id);
    if (id != whole_scene) {
        for (std::vector<bool>* flags : {&has_findings_, &is_buried_})
            flags->resize(std::max<std::size_t>(flags->size(), id + 1));
        has_findings_[id] = !found.empty();
        is_buried_[id] = tell_of_burial(found, id);
    }
    if (!found.empty()) by_shape_.emplace(id, std::move(found));
    for (const ShapeId each : affected) count(each, true);
}

const std::vector<FindingList::Row>& FindingList::rows() const {
    if (changes_.empty()) return rows_;
    std::vector<Row> merged;
    merged.reserve(rows_.size() + changes_.size());
    auto kept = rows_.begin();
    for (const auto& [source, finding] : changes_) {
        const auto place = std::ranges::lower_bound(kept, rows_.end(), source, {}, &Row::source);
        merged.insert(merged.end(), kept, place);
        kept = place != rows_.end() && place->source == source ? place + 1 : place;
        if (finding != nullptr) merged.push_back({source, finding});
    }
    merged.insert(merged.end(), kept, rows_.end());
    changes_.clear();
    return rows_ = std::move(merged);
}

}  // namespace graze
