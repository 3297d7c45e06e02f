// Whole commands on ten times the shapes.

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "bench.hpp"
#include "formats/scene_file.hpp"
#include "os/file_io.hpp"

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

/// A pass of nlohmann/json's SAX parser that keeps nothing.
Cost cost_of_bare_pass(const std::string& path) {
    return cost_of([&] { _exit(nlohmann::json::accept(read_file(path)) ? 0 : 2); });
}

/// An LDtk project whose levels are each 64 by 64 tiles over an IntGrid.
void write_project(const std::string& path, int levels) {
    std::string cells;
    std::string tiles;
    for (int cell = 0; cell < 64 * 64; ++cell) {
        cells += cell == 0 ? "1" : ",1";
        tiles += fmt::format(R"({}{{"px":[{},{}],"src":[16,32],"f":0,"t":7,"d":[3,{}],"a":1}})",
                             cell == 0 ? "" : ",", cell % 64 * 16, cell / 64 * 16, cell);
    }
    std::ofstream file(path);
    file << R"({"defs":{"layers":[],"tilesets":[],"entities":[]},"levels":[)";
    for (int level = 0; level < levels; ++level) {
        file << fmt::format(
            R"({}{{"identifier":"L{}","pxWid":1024,"pxHei":1024,"layerInstances":[{{"__identifier":"Walls",)"
            R"("__type":"IntGrid","__gridSize":16,"__cWid":64,"__cHei":64,"intGridCsv":[{}],"autoLayerTiles":[{}]}}]}})",
            level == 0 ? "" : ",", level, cells, tiles);
    }
    file << "]}";
}

void measure_levels(const std::string& program, const std::string& folder) {
    fmt::print("\n| Large levels | File, MiB | s | MiB | Of the file |\n|---|--:|--:|--:|--:|\n");
    double worst = 0;
    for (const int levels : {48, 900}) {
        const std::string path = folder + "/project.ldtk";
        write_project(path, levels);
        const double size = static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
        const Cost cost = cost_of_command({program, "list", path});
        worst = std::max(worst, cost.megabytes / size);
        fmt::print("| list one of {} LDtk levels | {:.0f} | {:.2f} | {:.0f} | {:.1f}x |\n", levels, size,
                   cost.seconds, cost.megabytes, cost.megabytes / size);
    }
    std::string cells = "1";
    for (int cell = 1; cell < 1000 * 1000; ++cell) cells += ",1";
    std::ofstream(folder + "/solid.tmx")
        << R"(<map orientation="orthogonal" width="1000" height="1000" tilewidth="16" tileheight="16">)"
        << R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>)"
        << R"(<layer name="collision" width="1000" height="1000"><data encoding="csv">)" << cells
        << "</data></layer></map>";
    const Cost cost = cost_of_command({program, "pairs", folder + "/solid.tmx"});
    fmt::print("| list the pairs of a solid 1000x1000 map | 2 | {:.2f} | {:.0f} | |\n", cost.seconds,
               cost.megabytes);
    fmt::print("\nAn LDtk project in 6x its size: {}\n", met(worst <= 6));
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
            std::ofstream(files.at(which)) << scene_json(scene);
        });
    }

    fmt::print("\n| Ten times the shapes | 100k, s | 1M, s | Ratio | 1M, MiB |\n|---|--:|--:|--:|--:|\n");
    bool is_met = true;
    std::vector<Cost> large;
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
        large.push_back(best[1]);
        is_met = is_met && best[1].seconds <= 12 * best[0].seconds && best[1].megabytes < 953;
        fmt::print("| {:<14} | {:.2f} | {:.2f} | {:.1f}x | {:.0f} |\n", name, best[0].seconds,
                   best[1].seconds, best[1].seconds / best[0].seconds, best[1].megabytes);
        std::fflush(stdout);
    }
    fmt::print("\nAt most 12x the time, and under 1 GB: {}\n", met(is_met));
    const double bare = std::min(cost_of_bare_pass(files[1]).seconds, cost_of_bare_pass(files[1]).seconds);
    fmt::print(
        "Open and draw takes {:.1f}x a bare SAX pass, of {:.2f} s. Within 1.5x: {}. Within 400 MiB: {}\n",
        large[0].seconds / bare, bare, met(large[0].seconds <= 1.5 * bare), met(large[0].megabytes <= 400));
    fmt::print("Lint takes {:.1f}x pairs --count. Within 3x: {}\n", large[2].seconds / large[1].seconds,
               met(large[2].seconds <= 3 * large[1].seconds));
    measure_levels(argv[1], folder);
    std::filesystem::remove_all(folder);
}
