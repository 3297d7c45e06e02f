#include "world/box_index.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace graze {
namespace {

namespace geometry = boost::geometry;
using Corner = geometry::model::point<double, 2, geometry::cs::cartesian>;
using Box = geometry::model::box<Corner>;
using Entry = std::pair<Box, ShapeId>;

Box to_box(const Bounds& box) { return {{box.min.x, box.min.y}, {box.max.x, box.max.y}}; }

struct SameId {
    template <class... Strategy>
    bool operator()(const Entry& a, const Entry& b, const Strategy&... /*unused*/) const {
        return a.second == b.second;
    }
};

}  // namespace

struct BoxIndex::Tree {
    geometry::index::rtree<Entry, geometry::index::quadratic<16>, geometry::index::indexable<Entry>, SameId>
        boxes;
};

BoxIndex::BoxIndex(std::span<const Bounds> boxes) : tree_(std::make_unique<Tree>()) {
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (const Bounds& box : boxes) entries.emplace_back(to_box(box), static_cast<ShapeId>(entries.size()));
    tree_->boxes = {entries.begin(), entries.end()};
}

BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(ShapeId id, const Bounds& box) { tree_->boxes.insert({to_box(box), id}); }

void BoxIndex::erase(ShapeId id, const Bounds& box) { tree_->boxes.remove(Entry{to_box(box), id}); }

bool BoxIndex::visit(const Bounds& region, const Visitor& visitor) const {
    const auto end = tree_->boxes.qend();
    for (auto entry = tree_->boxes.qbegin(geometry::index::intersects(to_box(region))); entry != end;
         ++entry) {
        if (!visitor(entry->second)) return false;
    }
    return true;
}

std::vector<ShapeId> BoxIndex::near(Vec2 place, unsigned count) const {
    std::vector<Entry> entries;
    tree_->boxes.query(geometry::index::nearest(Corner{place.x, place.y}, count),
                       std::back_inserter(entries));
    std::vector<ShapeId> ids;
    ids.reserve(entries.size());
    for (const Entry& entry : entries) ids.push_back(entry.second);
    return ids;
}

}  // namespace graze
