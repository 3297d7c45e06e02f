#pragma once

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "bench.hpp"

namespace graze::bench {

/// Boost's R-tree over plain shapes, packed at the start.
template <std::size_t node_size>
struct Rtree {
    using Box =
        boost::geometry::model::box<boost::geometry::model::point<double, 2, boost::geometry::cs::cartesian>>;
    using Entry = std::pair<Box, std::uint32_t>;

    static Entry entry(const Plain<double>& shape, std::uint32_t id) {
        return {{{shape.box().min.x, shape.box().min.y}, {shape.box().max.x, shape.box().max.y}}, id};
    }

    explicit Rtree(const std::vector<Plain<double>>& shapes) {
        std::vector<Entry> entries;
        entries.reserve(shapes.size());
        for (std::uint32_t id = 0; id < shapes.size(); ++id) entries.push_back(entry(shapes[id], id));
        tree = {entries.begin(), entries.end()};
    }

    template <class Visit>
    void query(const Box& box, const Visit& visit) const {
        tree.query(boost::geometry::index::intersects(box),
                   boost::make_function_output_iterator([&](const Entry& found) { visit(found.second); }));
    }

    boost::geometry::index::rtree<Entry, boost::geometry::index::quadratic<node_size>> tree;
};

}  // namespace graze::bench
