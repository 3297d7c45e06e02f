#pragma once

#include "explain/algorithms/algorithms.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view stepper_tab = "steps";

enum class Algorithm { axes, inside, slabs, grid, gjk, epa, prune, bounce };

struct AlgorithmName {
    /// Of the action that opens it.
    std::string_view id;
    std::string_view label;
    std::string_view hint;
};

/// In the order of Algorithm.
inline constexpr std::array<AlgorithmName, 8> algorithm_names{
    {{"steps-axes", "Separating axes", "Look for a gap between the shadows, one axis at a time"},
     {"steps-inside", "Point in polygon", "Count the edges that a ray from the point crosses"},
     {"steps-slabs", "The slab test", "When a ray or a moving box enters a box, axis by axis"},
     {"steps-grid", "A ray through a grid", "Walk the cells that a ray passes, until one is solid"},
     {"steps-gjk", "GJK", "Look for the origin in the Minkowski difference, with a simplex"},
     {"steps-epa", "EPA", "Grow GJK's simplex to find how deep two shapes overlap"},
     {"steps-prune", "Sweep and prune", "Sort the boxes on x, to find the few pairs worth testing"},
     {"steps-bounce", "Bounce and friction",
      "Split a move at the surface that it hits, and change each part"}}};

/// One algorithm on the inspected pair, a step at a time. It follows every edit, and stays at its step.
class Stepper {
public:
    Algorithm algorithm = Algorithm::axes;
    /// The step asked for, which may be past the last.
    std::size_t wanted_step = 0;
    BounceSurface surface;
    /// Where the Minkowski difference has its origin. It holds still while the shapes are dragged.
    Vec2 origin;
    /// The pair and the algorithm that the origin and the camera were set for.
    std::optional<std::tuple<ShapeId, ShapeId, Algorithm>> placed_for;
    /// The document's revision just after the last example. Until that is edited, the next may replace it.
    std::optional<std::uint64_t> example_revision;

    /// Empty without a pair. Good until the next edit or change of selection.
    [[nodiscard]] const std::vector<Step>& all_steps(const Workbench& workbench) const;
    [[nodiscard]] std::span<const Step> steps_so_far(const Workbench& workbench) const;
    /// False if the one step only says what the algorithm needs.
    [[nodiscard]] bool suits_pair(const Workbench& workbench) const;

private:
    mutable std::vector<Step> steps_;
    mutable std::tuple<Algorithm, std::uint64_t, Selection, BounceSurface, Vec2, double, bool> made_from_;
};

[[nodiscard]] bool is_stepping(const Workbench& workbench);

/// Without a pair to work on, it adds an example.
void open_stepper(Workbench& workbench, Algorithm algorithm);
void close_stepper(Workbench& workbench);
void take_step(Workbench& workbench, bool forwards);
/// Puts shapes that suit the algorithm into the scene, as one undo step.
void show_stepper_example(Workbench& workbench);
/// Finds the Minkowski difference a place beside a new pair, and brings it into view.
void place_stepper(Workbench& workbench);

}  // namespace graze
