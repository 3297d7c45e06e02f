// One verdict: its cost, and how often plain arithmetic gets it wrong.

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <gmpxx.h>

#include "bench.hpp"
#include "geometry/shape_tools.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

std::size_t allocations = 0;

using Cases = std::vector<std::pair<Shape, Shape>>;
using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

bool naive_test(const Rect& a, const Rect& b) {
    return (a.x <= b.x + b.w) & (b.x <= a.x + a.w) & (a.y <= b.y + b.h) & (b.y <= a.y + a.h);
}
bool naive_test(const Circle& a, const Circle& b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= (a.r + b.r) * (a.r + b.r);
}
bool naive_test(const Circle& a, const Rect& b) {
    return naive_test(
        a, Circle{std::min(std::max(a.x, b.x), b.x + b.w), std::min(std::max(a.y, b.y), b.y + b.h), 0});
}
bool naive_test(const Rect& a, const Circle& b) { return naive_test(b, a); }

/// Called as Graze's own is: out of line, on shapes whose types it must look up.
[[gnu::noinline]] bool naive_meets(const Shape& a, const Shape& b) {
    const auto against_b = [&](const auto& first) {
        return std::holds_alternative<Rect>(b) ? naive_test(first, *std::get_if<Rect>(&b))
                                               : naive_test(first, *std::get_if<Circle>(&b));
    };
    return std::holds_alternative<Rect>(a) ? against_b(*std::get_if<Rect>(&a))
                                           : against_b(*std::get_if<Circle>(&a));
}

bool graze_meets(const Shape& a, const Shape& b) { return unchecked_verdict(a, b) != Verdict::separate; }

bool epick_meets(const Shape& a, const Shape& b) {
    const auto box = [](const Rect& rect) {
        return Kernel::Iso_rectangle_2(rect.x, rect.y, rect.x + rect.w, rect.y + rect.h);
    };
    if (std::holds_alternative<Rect>(a))
        return CGAL::do_intersect(box(std::get<Rect>(a)), box(std::get<Rect>(b)));
    const auto& [x, y, r] = std::get<Circle>(a);
    Circle other{};
    if (const auto* rect = std::get_if<Rect>(&b))
        other = {std::clamp(x, rect->x, rect->x + rect->w), std::clamp(y, rect->y, rect->y + rect->h), 0};
    if (const auto* circle = std::get_if<Circle>(&b)) other = *circle;
    return CGAL::compare_squared_distance(Kernel::Point_2(x, y), Kernel::Point_2(other.x, other.y),
                                          (r + other.r) * (r + other.r)) != CGAL::LARGER;
}

bool rational_meets(const Shape& a, const Shape& b) {
    const auto parts = [](const Shape& shape) -> std::array<mpq_class, 5> {
        if (const auto* rect = std::get_if<Rect>(&shape))
            return {rect->x, rect->y, mpq_class(rect->x) + rect->w, mpq_class(rect->y) + rect->h, 0};
        const auto& circle = std::get<Circle>(shape);
        return {circle.x, circle.y, circle.x, circle.y, circle.r};
    };
    const auto one = parts(a);
    const auto two = parts(b);
    const mpq_class dx = std::max<mpq_class>({one[0] - two[2], two[0] - one[2], 0});
    const mpq_class dy = std::max<mpq_class>({one[1] - two[3], two[1] - one[3], 0});
    return dx * dx + dy * dy <= (one[4] + two[4]) * (one[4] + two[4]);
}

template <class Make>
Cases cases_from(std::size_t count, const Make& make) {
    Cases cases;
    while (cases.size() < count) cases.push_back(make());
    return cases;
}

/// Nanoseconds a test for each of two, which must agree.
template <class First, class Second>
std::array<double, 2> race(const Cases& cases, const First& first, const Second& second) {
    constexpr int passes = 50;
    std::array<double, 2> best{1e9, 1e9};
    for (int round = 0; round < 9; ++round) {
        std::array<std::size_t, 2> hits{};
        const auto run = [&](std::size_t which, const auto& test) {
            const double seconds = seconds_for([&] {
                for (int pass = 0; pass < passes; ++pass) {
                    for (const auto& [a, b] : cases) hits.at(which) += test(a, b) ? 1 : 0;
                    asm volatile("" ::: "memory");
                }
            });
            best.at(which) =
                std::min(best.at(which), 1e9 * seconds / passes / static_cast<double>(cases.size()));
        };
        run(0, first);
        run(1, second);
        if (hits[0] != hits[1]) disagree("a verdict");
    }
    return best;
}

void race_random_pairs(Random& random) {
    fmt::print("\n| One verdict, ns | Graze | Naive doubles | Cost |\n|---|--:|--:|--:|\n");
    const auto shape = [&](bool is_rect) {
        const Vec2 at{random.between(0, 48), random.between(0, 48)};
        return is_rect ? Shape(Rect{at.x, at.y, random.between(4, 32), random.between(4, 32)})
                       : Circle{at.x, at.y, random.between(2, 16)};
    };
    double worst = 0;
    for (const auto& row : {std::pair{"rect, rect", 3}, std::pair{"circle, rect", 2},
                            std::pair{"circle, circle", 0}, std::pair{"all mixed", -1}}) {
        const Cases cases = cases_from(16'384, [&] {
            const auto kinds = row.second < 0 ? random.engine() : row.second;
            return std::pair{shape((kinds & 1) != 0), shape((kinds & 2) != 0)};
        });
        const auto [own, naive] = race(
            cases, [](auto& a, auto& b) { return graze_meets(a, b); },
            [](auto& a, auto& b) { return naive_meets(a, b); });
        worst = std::max(worst, own / naive);
        fmt::print("| {:<14} | {:>5.1f} | {:>5.1f} | {:.1f}x |\n", row.first, own, naive, own / naive);
    }
    print_targets({{"One verdict", "At most 2.5x naive doubles", fmt::format("{:.1f}x at worst", worst),
                    worst <= 2.5}});
}

void race_touching_pairs(Random& random) {
    fmt::print(
        "\n| Touching on whole numbers, ns | Graze | CGAL Epick | Ratio | Graze's allocations "
        "|\n|---|--:|--:|--:|--:|\n");
    bool is_met = true;
    for (const int kind : {0, 1, 2}) {
        const Cases cases = cases_from(16'384, [&]() -> std::pair<Shape, Shape> {
            const double x = std::round(random.between(0, 4000));
            const double y = std::round(random.between(0, 4000));
            const double k = std::round(random.between(1, 8));
            if (kind == 0) return {Rect{x, y, 16, 16}, Rect{x + 16, y + 2 * k, 16, 16}};
            if (kind == 1) return {Circle{x - 3 * k, y - 4 * k, 5 * k}, Rect{x, y, 16, 16}};
            return {Circle{x, y, 2 * k}, Circle{x + 3 * k, y + 4 * k, 3 * k}};
        });
        const std::size_t before = allocations;
        for (const auto& [a, b] : cases) is_met = is_met && unchecked_verdict(a, b) == Verdict::touching;
        const std::size_t made = allocations - before;
        const auto [own, epick] = race(
            cases, [](auto& a, auto& b) { return graze_meets(a, b); },
            [](auto& a, auto& b) { return epick_meets(a, b); });
        is_met = is_met && made == 0 && own < epick;
        fmt::print("| {:<14} | {:>5.1f} | {:>5.1f} | {:.1f}x | {} |\n",
                   std::array{"rect, rect", "circle, rect", "circle, circle"}.at(kind), own, epick,
                   epick / own, made);
    }
    print_targets({{"Touching on whole numbers", "Faster than CGAL's Epick, with no allocation",
                    is_met ? "on every row" : "on some row", is_met}});
}

void count_wrong_answers(Random& random) {
    fmt::print(
        "\n| Wrong answers in 100,000 near-tangent pairs | Naive float | Naive double | Graze "
        "|\n|---|--:|--:|--:|\n");
    for (const int kind : {0, 1, 2}) {
        const Cases cases = cases_from(100'000, [&]() -> std::pair<Shape, Shape> {
            const Vec2 a{random.between(-1000, 1000), random.between(-1000, 1000)};
            const Vec2 b = a + Vec2{random.between(10, 100), random.between(10, 100)};
            const double apart = std::hypot(b.x - a.x, b.y - a.y);
            const double tenths = std::round(random.between(-10'000, 10'000));
            const double width = std::round(random.between(1, 1000));
            if (kind == 0) return {Rect{tenths / 10, 0, width / 10, 1}, Rect{(tenths + width) / 10, 0, 1, 1}};
            if (kind == 1) return {Circle{a.x, a.y, apart}, Rect{b.x, b.y, 16, 16}};
            return {Circle{a.x, a.y, apart / 3}, Circle{b.x, b.y, apart - apart / 3}};
        });
        std::array<int, 3> wrong{};
        for (const auto& [a, b] : cases) {
            const std::array answers{Plain<float>(a).meets(Plain<float>(b)), naive_meets(a, b), meets(a, b)};
            const bool truth = rational_meets(a, b);
            for (std::size_t which = 0; which < 3; ++which)
                wrong.at(which) += answers.at(which) != truth ? 1 : 0;
        }
        fmt::print("| {:<26} | {:>6} | {:>6} | {} |\n",
                   std::array{"rects that abut in tenths", "circle, corner", "circle, circle"}.at(kind),
                   wrong[0], wrong[1], wrong[2]);
        if (wrong[2] != 0) disagree("near-tangent pairs");
    }
}

}  // namespace

int main() try {
    // The only allocations that a classic verdict can make are GMP's.
    mp_set_memory_functions(
        [](std::size_t size) {
            ++allocations;
            return std::malloc(size);
        },
        nullptr, nullptr);
    Random random;
    race_random_pairs(random);
    race_touching_pairs(random);
    count_wrong_answers(random);
} catch (...) {
    disagree("whether a shape is valid");
}
