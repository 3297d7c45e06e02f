#pragma once

#include "widgets/kit.hpp"

namespace graze {

/// The places in the window that features fill. A panel only draws the workbench, and sends it commands.
struct Panels {
    using Draw = std::function<void(Kit&, const Workbench&)>;
    using Test = std::function<bool(const Workbench&)>;

    /// Something to draw for as long as `applies`, or always if that is null.
    struct Part {
        Draw draw;
        Test applies;
        Workspaces workspaces;

        [[nodiscard]] bool is_shown(const Workbench& workbench) const {
            return workspaces.has(workbench.view.workspace) && (!applies || applies(workbench));
        }
    };

    struct Tab {
        /// That of the action that opens it, which has its label, its hint and its key.
        std::string_view id;
        std::function<void(Kit&, const Workbench&, const Bounds& beside_tabs)> draw;
        /// A figure beside the label. It may be null.
        std::function<std::string(const Workbench&)> count;
        bool is_tall = false;
        /// While this holds from the start, only the row of tabs takes room. It may be null.
        Test is_empty;
    };

    struct InspectorTab {
        std::string_view id;
        std::string_view label;
        std::string_view short_label;
        std::string_view hint;
        std::function<void(Kit&, const Workbench&, const Inspection&)> draw;
    };

    struct ToolbarItem {
        /// In points: the gap before it, and the room that it needs.
        double gap;
        double width;
        Part part;
    };

    struct Sheet {
        std::string_view id;
        std::function<std::string(const Workbench&)> title;
        std::function<void(Kit&, const Workbench&, bool just_opened)> draw;
    };

    /// After the menus.
    std::vector<Part> menu_bar;
    /// Items of a menu that are not actions, each after the action with that id.
    std::vector<std::pair<std::string_view, Draw>> menu_items;
    std::vector<ToolbarItem> toolbar;
    std::vector<Tab> bottom_tabs;
    /// The Level workspace has one column, at the right, in place of the side panel and the inspector.
    std::vector<Tab> column_tabs;
    std::vector<InspectorTab> inspector_tabs;
    /// Tools for the selection, at the foot of the inspector.
    std::vector<Draw> selection_tools;
    std::vector<Sheet> sheets;
    // Each of these places shows one part: the last whose test holds, or else the one without a test.
    std::vector<Part> side;
    std::vector<Part> inspector;
    std::vector<Part> above_canvas;
    std::vector<Part> under_column;
    /// Takes the place of the column's tabs, and of what is under them.
    std::vector<Part> whole_column;

    /// Null if there is none to show.
    [[nodiscard]] static const Part* shown(const std::vector<Part>& parts, const Workbench& workbench) {
        const Part* chosen = nullptr;
        for (const Part& part : parts) {
            if (part.is_shown(workbench) && (part.applies || chosen == nullptr)) chosen = &part;
        }
        return chosen;
    }
};

}  // namespace graze
