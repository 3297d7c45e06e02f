#pragma once

#include "shell/platform.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// The features' panels in one window, and the Dear ImGui context that they live in.
class Shell {
public:
    /// Both must outlive it.
    Shell(Workbench& workbench, Platform& platform);
    ~Shell();

    /// Takes a frame's share of the input, lets every feature advance, then draws and shows the window.
    /// Returns when the next frame is wanted if no input comes.
    WakeIn frame();

    /// Where the canvas was in the last frame.
    [[nodiscard]] Bounds canvas() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace graze
