// Ten minutes of a game at 60 frames a second, with 50 movers among 10,000 shapes.

#include <fmt/format.h>

#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "bench.hpp"
#include "features/recording/frame_commands.hpp"
#include "features/recording/recording_feature.hpp"
#include "shell/features.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

constexpr int frame_count = 36'000;
constexpr int mover_count = 50;
constexpr int tiles_in_floor = 197;

/// Each runs and jumps on a floor of tiles between two walls. The first sticks at a seam near the end.
void write_recording(const std::string& path) {
    std::ofstream file(path);
    std::mt19937 random(1);
    std::vector<Vec2> places(mover_count, {100.25, 50});
    std::vector<Vec2> speeds(mover_count, {1.7, 0});
    for (int frame = 0; frame < frame_count; ++frame) {
        std::string shapes;
        const auto add = [&](const std::string& name, const Rect& box, const std::string& more) {
            shapes += fmt::format(R"({}{{"name":"{}","type":"rect","x":{},"y":{},"w":{},"h":{}{}}})",
                                  shapes.empty() ? "" : ",", name, box.x, box.y, box.w, box.h, more);
        };
        for (int mover = 0; mover < mover_count; ++mover) {
            const double top = 100.0 * mover;
            for (int tile = -1; frame == 0 && tile <= tiles_in_floor; ++tile) {
                const bool is_wall = tile < 0 || tile == tiles_in_floor;
                add(fmt::format("tile {},{}", tile, mover),
                    {16.0 * tile, top + (is_wall ? 0 : 64), 16, is_wall ? 80.0 : 16.0}, "");
            }
            Vec2& place = places[mover];
            Vec2& speed = speeds[mover];
            const bool is_stuck = mover == 0 && frame >= frame_count - 100;
            if (random() % 200 == 0 && !is_stuck) speed.x = -speed.x;
            speed.y = place.y < 50 ? speed.y + 0.3 : random() % 60 == 0 && !is_stuck ? -4.7 : 0.3;
            if (!is_stuck) place.x = std::clamp(place.x + speed.x, 0.0, 16.0 * tiles_in_floor - 12);
            place.y = std::min(place.y + speed.y, 50.0);
            add(fmt::format("mover {}", mover), {place.x, top + place.y, 12, 14},
                fmt::format(R"(,"move":[{},{}])", speed.x, speed.y));
        }
        file << fmt::format("{{\"frame\":{},\"shapes\":[{}]}}\n", frame, shapes);
    }
}

double processor_seconds() { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }

/// A pass of nlohmann/json's SAX parser over each line, which keeps nothing.
double time_bare_pass(const std::string& path) {
    const double start = processor_seconds();
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (!nlohmann::json::accept(line)) disagree("whether the recording is JSON");
    }
    return processor_seconds() - start;
}

void tick_and_paint(Workbench& workbench) {
    tick(workbench, 1.0 / 60);
    (void)paint(canvas_view(workbench, [](std::string_view, Face) { return Vec2{60, 14}; }));
}

/// Going to a frame at random and painting the canvas, sorted, in milliseconds.
std::vector<double> time_scrubbing(Workbench& workbench) {
    std::mt19937 random(2);
    std::vector<double> times;
    for (int step = 0; step < 200; ++step) {
        const double start = processor_seconds();
        go_to_frame(workbench, random() % frame_count);
        tick_and_paint(workbench);
        times.push_back(1e3 * (processor_seconds() - start));
    }
    std::sort(times.begin(), times.end());
    return times;
}

}  // namespace

int main() {
    const std::string path =
        std::filesystem::temp_directory_path() / fmt::format("graze-bench-{}.jsonl", getpid());
    write_recording(path);
    const double size = static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
    const double bare = time_bare_pass(path);

    Workbench workbench({}, all_features());
    const double start = processor_seconds();
    open_file(workbench, path);
    resize_canvas(workbench, {810, 610}, 1);
    tick_and_paint(workbench);
    const double opening = processor_seconds() - start;
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr || viewing->replay.events().size() != 1 ||
        workbench.document.scene().size() != 10'000)
        disagree("what is in the recording");

    const std::vector<double> scrubs = time_scrubbing(workbench);
    std::filesystem::remove(path);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print(
        "\n| Recording | File, MiB | Open and judge, s | Bare SAX pass, s | Ratio | Memory, MiB | Scrub, ms "
        "| Worst, ms |\n"
        "|---|--:|--:|--:|--:|--:|--:|--:|\n"
        "| 36,000 frames, 50 movers among 10,000 | {:.0f} | {:.1f} | {:.1f} | {:.1f}x | {} | {:.1f} | {:.1f} "
        "|\n",
        size, opening, bare, opening / bare, usage.ru_maxrss / 1024, scrubs[scrubs.size() / 2],
        scrubs.back());
    fmt::print("\nOpens within 10 s: {}. Scrubs within a frame of 16 ms: {}\n", met(opening <= 10),
               met(scrubs.back() <= 16));
}
