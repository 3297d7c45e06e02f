#pragma once

#include <memory>
#include <unordered_map>

#include "reach/course.hpp"
#include "reach/ledge_search.hpp"

namespace graze {

/// Keeps what was found from each ledge until an edit touches the region that it depended on.
class OutlookCache {
public:
    /// `changes` is as CourseReader gives it.
    void follow(const Course& course, const PlayerMotion& motion,
                const std::optional<std::vector<Bounds>>& changes);
    /// Searches if need be. `follow` comes first.
    [[nodiscard]] const std::shared_ptr<const LedgeOutlook>& of(const Ledge& ledge);

    /// How many ledges have been searched since `follow`.
    [[nodiscard]] std::size_t searched() const { return searched_; }

private:
    std::optional<PlayerMotion> motion_;
    std::shared_ptr<const Terrain> terrain_;
    Bounds extent_;
    std::unordered_map<Ledge, std::shared_ptr<const LedgeOutlook>, LedgeHash> known_;
    std::size_t searched_ = 0;
};

}  // namespace graze
