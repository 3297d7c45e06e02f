#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "code/binding/call_plan.hpp"
#include "code/binding/fitting.hpp"

namespace graze::usercode {

/// What a response takes besides its shapes: the move, the time step, the number of solids, room for results.
class Scenario {
public:
    /// Takes those out of `items`, and gives the rest to A or B where the query settles that. With
    /// `has_move`, the user has bound the move.
    Scenario(const CallPlan& plan, std::vector<Item>& items, KindsWanted kinds, bool has_move);

    /// Call it once the shapes are fitted.
    void fit(Conventions& conventions, Fitting& fitting) const;

private:
    void take_settings(std::vector<Item>& items);
    void take_move(std::vector<Item>& items, KindsWanted kinds);
    /// Takes `items[index]` as the move, with its length.
    void take_as_move(std::vector<Item>& items, std::size_t index);
    void fit_way(const Item& way, Conventions& conventions, Fitting& fitting) const;

    const CallPlan* plan_;
    std::vector<std::pair<Item, std::string>> settings_;
    std::optional<Item> way_, length_, step_;
};

/// Whether its name says that it is a move, a velocity or a direction.
[[nodiscard]] bool is_named_move(const Item& item);
/// Whether it is part of each shape of a list.
[[nodiscard]] bool is_in_solids(const Item& item);

}  // namespace graze::usercode
