#pragma once

#include "app/simulated_user.hpp"
#include "features/files/open_commands.hpp"
#include "features/levels/finding_commands.hpp"

namespace graze {

/// The sample level, copied and opened.
struct LevelUser : SimulatedUser {
    const TempFolder& folder;

    explicit LevelUser(const TempFolder& home)
        : SimulatedUser({}, home / "recovery", home.path()), folder(home) {
        open_sample_level(workbench);
        while (advance_lint(workbench)) {
        }
    }

    ShapeId id_of(std::string_view name) {
        const Ids ids = scene().ids();
        return *std::ranges::find(ids, name,
                                  [&](ShapeId id) { return std::string_view(scene().at(id).name); });
    }
    void nudge(std::string_view name) {
        workbench.document.select(Selection({id_of(name)}));
        key(Key::right);
    }
};

}  // namespace graze
