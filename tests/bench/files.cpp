// Whole commands on ten times the shapes.

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "bench.hpp"
#include "formats/scene_file.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
};

/// Runs `work` in a process of its own, so that memory is counted afresh.
template <class Work>
Cost cost_of(const Work& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) disagree("whether a command works");
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime), static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost cost_of_command(std::vector<std::string> words) {
    return cost_of([&] {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        execv(arguments[0], arguments.data());
        _exit(2);
    });
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::string folder =
        std::filesystem::temp_directory_path() / fmt::format("graze-bench-{}", getpid());
    std::filesystem::create_directories(folder);
    const std::array files{folder + "/100k.json", folder + "/1M.json"};
    for (const std::size_t which : {0, 1}) {
        cost_of([&] {
            Scene scene;
            for (const Shape& shape : tiles_scene(which == 0 ? 100'000 : 1'000'000, false))
                scene.add({shape, fmt::format("shape {}", scene.size())});
            save_scene(files.at(which), scene);
        });
    }

    fmt::print("\n| Ten times the shapes | 100k, s | 1M, s | Ratio | 1M, MiB |\n|---|--:|--:|--:|--:|\n");
    bool is_met = true;
    const std::vector<std::pair<std::string, std::vector<std::string>>> jobs{
        {"open and draw", {"render", "-o", folder + "/out.svg"}},
        {"pairs --count", {"pairs", "--count"}},
        {"lint", {"lint"}},
        {"open and save", {"convert", folder + "/out.json"}}};
    for (const auto& [name, options] : jobs) {
        std::array<Cost, 2> best;
        for (int round = 0; round < 4; ++round) {
            std::vector<std::string> words{argv[1], options[0], files.at(round % 2)};
            words.insert(words.end(), options.begin() + 1, options.end());
            const Cost cost = cost_of_command(words);
            if (cost.seconds < best.at(round % 2).seconds) best.at(round % 2) = cost;
        }
        is_met = is_met && best[1].seconds <= 12 * best[0].seconds && best[1].megabytes < 953;
        fmt::print("| {:<14} | {:.2f} | {:.2f} | {:.1f}x | {:.0f} |\n", name, best[0].seconds,
                   best[1].seconds, best[1].seconds / best[0].seconds, best[1].megabytes);
        std::fflush(stdout);
    }
    fmt::print("\nAt most 12x the time, and under 1 GB: {}\n", met(is_met));
    std::filesystem::remove_all(folder);
}
