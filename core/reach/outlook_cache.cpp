#include "reach/outlook_cache.hpp"

#include <algorithm>

namespace graze {
namespace {

/// Past this many, it is as quick to start over.
constexpr std::size_t most_changes_followed = 512;

/// All that lies beyond a side of the level that has moved.
void add_moved_sides(const Bounds& before, const Bounds& now, std::vector<Bounds>& changes) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        const Bounds everywhere = inflated({}, max_magnitude);
        if (along(before.min, axis) != along(now.min, axis))
            along(changes.emplace_back(everywhere).max, axis) =
                std::max(along(before.min, axis), along(now.min, axis));
        if (along(before.max, axis) != along(now.max, axis))
            along(changes.emplace_back(everywhere).min, axis) =
                std::min(along(before.max, axis), along(now.max, axis));
    }
}

}  // namespace

void OutlookCache::follow(const Course& course, const PlayerMotion& motion,
                          const std::optional<std::vector<Bounds>>& changes) {
    const bool walls_moved = motion.physics().closed_sides && extent_ != course.extent;
    if (!changes || changes->size() > most_changes_followed || walls_moved || !terrain_ ||
        terrain_->body() != course.terrain->body()) {
        known_.clear();
    } else {
        std::vector<Bounds> touched = *changes;
        add_moved_sides(extent_, course.extent, touched);
        for (Bounds& box : touched) box = course.terrain->grown(box);
        std::erase_if(known_, [&](const auto& entry) {
            return std::ranges::any_of(
                touched, [&](const Bounds& box) { return boxes_meet(box, entry.second->region); });
        });
    }
    motion_ = motion;
    terrain_ = course.terrain;
    extent_ = course.extent;
    searched_ = 0;
}

const std::shared_ptr<const LedgeOutlook>& OutlookCache::of(const Ledge& ledge) {
    if (const auto found = known_.find(ledge); found != known_.end()) return found->second;
    ++searched_;
    auto outlook =
        std::make_shared<const LedgeOutlook>(search_from({motion_.value(), *terrain_, extent_, ledge}));
    return known_.emplace(ledge, std::move(outlook)).first->second;
}

}  // namespace graze
