#include "canvas/regions.hpp"

#include <clipper.hpp>
#include <map>

#include "canvas/outline.hpp"
#include "geometry/certificate.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

namespace clip = ClipperLib;

/// Clipper works in whole numbers, and is quickest below 2^30.
struct Lattice {
    Vec2 origin;
    double step;

    explicit Lattice(const Bounds& box)
        : origin(centre_of(box)),
          step(std::ldexp(1.0, std::ilogb(std::max(length(box.max - box.min), 1e-290)) - 27)) {}

    [[nodiscard]] clip::IntPoint operator()(Vec2 point) const {
        return {std::llround((point.x - origin.x) / step), std::llround((point.y - origin.y) / step)};
    }
    [[nodiscard]] clip::Path operator()(const Outline& outline) const {
        clip::Path path;
        for (const Vec2 point : outline) path.push_back((*this)(point));
        return path;
    }
    [[nodiscard]] Loops loops(const clip::Paths& paths) const {
        Loops all;
        for (const clip::Path& path : paths) {
            Outline& loop = all.emplace_back();
            for (const clip::IntPoint& point : path)
                loop.push_back(origin +
                               Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} * step);
        }
        return all;
    }
};

Outline rounded_corners(const RoundShape& figure, std::size_t most) {
    const std::size_t count = figure.corners().size();
    Outline points;
    for (std::size_t index = 0; index < count; index += (count + most - 1) / most)
        points.push_back(figure.corners()[index].rounded());
    if (points.back() != figure.corners().back().rounded())
        points.push_back(figure.corners().back().rounded());
    return points;
}

/// Areas whose union is the difference of the cores: one for each pair of edges, and each polygon moved by a
/// corner of the other.
Loops difference_pieces(const RoundShape& b, const RoundShape& a, bool& is_simplified) {
    if (a.is_convex() && b.is_convex()) {
        const RoundShapePair pair{a, b};
        Outline points{(b.corners()[0] - a.corners()[0]).rounded()};
        for (const FeaturePair& axis : candidate_axes(pair)) {
            for (const DoubleDoubleVec& end : {pair.edge(axis).from, pair.edge(axis).to}) {
                points.push_back((end - pair.corner(axis)).rounded() *
                                 (axis.corner_owner == Owner::a ? 1 : -1));
            }
        }
        return {convex_outline(points)};
    }
    constexpr std::size_t most_pairs = 1024;
    const Outline of_a = rounded_corners(a, std::max<std::size_t>(most_pairs / b.corners().size(), 32));
    const Outline of_b = rounded_corners(b, most_pairs / of_a.size());
    is_simplified = of_a.size() < a.corners().size() || of_b.size() < b.corners().size();
    Loops pieces;
    for (std::size_t i = 0; i < of_a.size() - (a.has_area() || of_a.size() == 1 ? 0 : 1); ++i) {
        for (std::size_t j = 0; j < of_b.size() - (b.has_area() || of_b.size() == 1 ? 0 : 1); ++j) {
            const Vec2 next_a = of_a[(i + 1) % of_a.size()];
            const Vec2 next_b = of_b[(j + 1) % of_b.size()];
            pieces.push_back({of_b[j] - of_a[i], next_b - of_a[i], next_b - next_a, of_b[j] - next_a});
        }
    }
    if (b.has_area())
        std::ranges::transform(of_b, std::back_inserter(pieces.emplace_back()),
                               [&](Vec2 point) { return point - of_a[0]; });
    if (a.has_area())
        std::ranges::transform(of_a, std::back_inserter(pieces.emplace_back()),
                               [&](Vec2 point) { return of_b[0] - point; });
    return pieces;
}

}  // namespace

bool is_convex(const Outline& outline) {
    int reversals = 0;
    for (std::size_t index = 0; index < outline.size() && outline.size() > 2; ++index) {
        const Vec2 in = outline[(index + 1) % outline.size()] - outline[index];
        const Vec2 out = outline[(index + 2) % outline.size()] - outline[(index + 1) % outline.size()];
        if (cross(in, out) < 0) return false;
        reversals +=
            (std::pair(in.x, in.y) < std::pair(0.0, 0.0)) != (std::pair(out.x, out.y) < std::pair(0.0, 0.0))
                ? 1
                : 0;
    }
    return reversals <= 2;
}

Outline convex_outline(const Outline& points) {
    if (points.size() < 3) return points;
    const RoundShape hull = RoundShape(Polyline{points}).hull();
    return rounded_corners(hull, points.size());
}

Loops common_region(const Outline& a, const Outline& b) {
    constexpr std::size_t most_work_by_hand = 4000;
    if (a.size() < 3 || b.size() < 3) return {};
    if (a.size() * b.size() < most_work_by_hand && is_convex(a) && is_convex(b)) {
        Outline common = common_outline(a, b);
        return common.empty() ? Loops() : Loops{std::move(common)};
    }
    const Lattice lattice(united(box_around(a), box_around(b)));
    clip::Clipper clipper;
    clipper.AddPath(lattice(a), clip::ptSubject, true);
    clipper.AddPath(lattice(b), clip::ptClip, true);
    clip::Paths common;
    clipper.Execute(clip::ctIntersection, common);
    return lattice.loops(common);
}

Loops untangled(const Outline& outline) {
    const Lattice lattice(box_around(outline));
    // Not SimplifyPolygon, which also parts loops that touch, and for that compares every pair of points.
    clip::Clipper clipper;
    clipper.AddPath(lattice(outline), clip::ptSubject, true);
    clip::Paths simple;
    clipper.Execute(clip::ctUnion, simple);
    return lattice.loops(simple);
}

Loops united_loops(const Loops& parts) {
    if (parts.empty()) return {};
    Bounds box = box_around(parts.front());
    for (const Outline& part : parts) box = united(box, box_around(part));
    const Lattice lattice(box);
    std::map<std::pair<clip::cInt, clip::cInt>, Vec2> originals;
    clip::Clipper clipper;
    for (const Outline& part : parts) {
        for (const Vec2 point : part) originals[{lattice(point).X, lattice(point).Y}] = point;
        clipper.AddPath(lattice(part), clip::ptSubject, true);
    }
    clip::Paths paths;
    clipper.Execute(clip::ctUnion, paths, clip::pftNonZero);
    // The first pass can leave pieces that only abut, and points in line.
    clip::SimplifyPolygons(paths, clip::pftNonZero);
    clip::CleanPolygons(paths);
    Loops loops = lattice.loops(paths);
    std::erase_if(loops, [](const Outline& loop) { return loop.size() < 3; });
    for (Outline& loop : loops) {
        for (Vec2& point : loop) {
            if (const auto found = originals.find({lattice(point).X, lattice(point).Y});
                found != originals.end())
                point = found->second;
        }
    }
    return loops;
}

double signed_area(const Outline& outline) {
    double twice = 0;
    for (std::size_t index = 2; index < outline.size(); ++index)
        twice += cross(outline[index - 1] - outline[0], outline[index] - outline[0]);
    return twice / 2;
}

std::vector<Stretch> parts_inside(const Stretch& line, const Loops& loops) {
    const Vec2 span = line.second - line.first;
    std::vector<double> crossings;
    for (const Outline& loop : loops) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const Vec2 from = loop[index] - line.first;
            const Vec2 to = loop[(index + 1) % loop.size()] - line.first;
            const double height = cross(span, from);
            if ((height > 0) == (cross(span, to) > 0)) continue;
            crossings.push_back(dot(span, from + (to - from) * (height / (height - cross(span, to)))) /
                                dot(span, span));
        }
    }
    std::sort(crossings.begin(), crossings.end());
    std::vector<Stretch> parts;
    for (std::size_t index = 1; index < crossings.size(); index += 2) {
        const double from = std::max(crossings[index - 1], 0.0);
        const double to = std::min(crossings[index], 1.0);
        if (from < to) parts.emplace_back(line.first + span * from, line.first + span * to);
    }
    return parts;
}

std::vector<std::array<Vec2, 4>> trapezoids(const Loops& loops) {
    struct Side {
        Vec2 top, bottom;
        /// For a left side: the right side that it faces, and since when.
        const Side* facing = nullptr;
        double since = 0;

        [[nodiscard]] Vec2 at(double y) const {
            return {top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)), y};
        }
    };
    std::vector<Side> sides;
    std::vector<double> levels;
    for (const Outline& loop : loops) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const auto [top, bottom] = std::minmax(loop[index], loop[(index + 1) % loop.size()],
                                                   [](Vec2 a, Vec2 b) { return a.y < b.y; });
            if (top.y < bottom.y) sides.push_back({top, bottom});
            levels.push_back(loop[index].y);
        }
    }
    std::ranges::sort(sides, {}, [](const Side& side) { return side.top.y; });
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    // Down the levels, the sides in play pair off from the left. A piece ends when its pair does.
    std::vector<std::array<Vec2, 4>> pieces;
    std::vector<Side*> active;
    auto next = sides.begin();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const double y = levels[level];
        const auto face = [&](Side& left, const Side* right) {
            if (left.facing == right) return;
            if (left.facing != nullptr)
                pieces.push_back(
                    {left.at(left.since), left.facing->at(left.since), left.facing->at(y), left.at(y)});
            left.facing = right;
            left.since = y;
        };
        std::erase_if(active, [&](Side* side) {
            if (side->bottom.y <= y) face(*side, nullptr);
            return side->bottom.y <= y;
        });
        for (; next != sides.end() && next->top.y == y; ++next) {
            const double middle = (y + levels[level + 1]) / 2;
            const auto is_left = [&](const Side* side) { return side->at(middle).x < next->at(middle).x; };
            active.insert(std::find_if_not(active.begin(), active.end(), is_left), &*next);
        }
        for (std::size_t index = 0; index < active.size(); ++index)
            face(*active[index], index % 2 == 0 && index + 1 < active.size() ? active[index + 1] : nullptr);
    }
    return pieces;
}

Difference minkowski_difference(const RoundShape& b, const RoundShape& a) {
    Difference result;
    const double radius = a.radius() + b.radius();
    const Lattice lattice(inflated({b.box().min - a.box().max, b.box().max - a.box().min}, radius));
    clip::Paths cores;
    // A hair's width gives pieces that are only lines an area, and closes the seams between the others.
    constexpr double hair = 4;
    clip::ClipperOffset thickened(2, 0x1p13);
    for (const Outline& piece : difference_pieces(b, a, result.is_simplified)) {
        clip::Path path = lattice(piece);
        if (!clip::Orientation(path)) clip::ReversePath(path);
        if (clip::Area(path) == 0) thickened.AddPath(path, clip::jtRound, clip::etOpenRound);
        cores.push_back(std::move(path));
    }
    clip::Clipper clipper;
    clipper.AddPaths(cores, clip::ptSubject, true);
    clipper.Execute(clip::ctUnion, cores, clip::pftNonZero);
    thickened.AddPaths(cores, clip::jtRound, clip::etClosedPolygon);
    thickened.Execute(cores, radius / lattice.step + hair);
    result.loops = lattice.loops(cores);
    return result;
}

}  // namespace graze
