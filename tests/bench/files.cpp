// Whole commands on large files, each in a process of its own.

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>

#include "formats/scene_file.hpp"
#include "os/file_io.hpp"
#include "outline_scenes.hpp"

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

using Words = std::vector<std::string>;

Cost cost_of_command(Words words, const std::string& output = "/dev/null") {
    return cost_of([&] {
        dup2(open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        execv(arguments[0], arguments.data());
        _exit(2);
    });
}

Cost better(const Cost& a, const Cost& b) { return b.seconds < a.seconds ? b : a; }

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

void write_solid_map(const std::string& path) {
    std::string cells = "1";
    for (int cell = 1; cell < 1000 * 1000; ++cell) cells += ",1";
    std::ofstream(path)
        << R"(<map orientation="orthogonal" width="1000" height="1000" tilewidth="16" tileheight="16">)"
        << R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">)"
        << R"(<image source="t.png" width="16" height="16"/>)"
        << R"(<tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>)"
        << R"(<layer name="collision" width="1000" height="1000"><data encoding="csv">)" << cells
        << "</data></layer></map>";
}

Shapes pile_scene(int count) {
    Random random;
    Shapes shapes;
    while (std::ssize(shapes) < count)
        shapes.push_back(Rect{random.on_grid(0, 8), random.on_grid(0, 8), 32, 32});
    return shapes;
}

class FileBench {
public:
    explicit FileBench(std::string program) : program_(std::move(program)) {
        std::filesystem::create_directories(folder_);
    }

    void run() {
        large_scenes();
        growth();
        large_levels();
        print_targets(targets_);
        std::filesystem::remove_all(folder_);
    }

private:
    /// In another process, or this one's memory would count towards every command's.
    std::string scene_file(const std::string& name, const std::function<Shapes()>& make) const {
        std::string path = folder_ + "/" + name + ".json";
        cost_of([&] {
            Scene scene;
            for (const Shape& shape : make()) scene.add({shape, fmt::format("shape {}", scene.size())});
            std::ofstream(path) << scene_json(scene);
        });
        return path;
    }

    /// The file comes after the first word.
    [[nodiscard]] Cost cost(Words words, const std::string& file) const {
        words.insert(words.begin() + 1, file);
        words.insert(words.begin(), program_);
        return cost_of_command(std::move(words));
    }

    /// The two take turns.
    [[nodiscard]] std::array<Cost, 2> costs(const Words& words,
                                            const std::array<std::string, 2>& files) const {
        std::array<Cost, 2> best;
        for (int round = 0; round < 4; ++round)
            best.at(round % 2) = better(best.at(round % 2), cost(words, files.at(round % 2)));
        return best;
    }

    void large_scenes() {
        const std::array files{scene_file("100k", [] { return tiles_scene(100'000, false); }),
                               scene_file("1M", [] { return tiles_scene(1'000'000, false); })};
        fmt::print("\n| Ten times the shapes | 100k, s | 1M, s | Ratio | 1M, MiB |\n|---|--:|--:|--:|--:|\n");
        double worst = 0;
        double most_memory = 0;
        const auto print_row = [](const char* name, const std::array<Cost, 2>& best) {
            fmt::print("| {} | {:.2f} | {:.2f} | {:.1f}x | {:.0f} |\n", name, best[0].seconds,
                       best[1].seconds, best[1].seconds / best[0].seconds, best[1].megabytes);
            std::fflush(stdout);
            return best[1];
        };
        const auto row = [&](const char* name, const Words& words) {
            const std::array<Cost, 2> best = costs(words, files);
            worst = std::max(worst, best[1].seconds / best[0].seconds);
            most_memory = std::max(most_memory, best[1].megabytes);
            return print_row(name, best);
        };
        const Cost bare =
            print_row("a bare SAX pass", {better(cost_of_bare_pass(files[0]), cost_of_bare_pass(files[0])),
                                          better(cost_of_bare_pass(files[1]), cost_of_bare_pass(files[1]))});
        const Cost draw = row("open and draw", render_);
        const Cost count = row("pairs --count", {"pairs", "--count"});
        const Cost lint = row("lint", {"lint"});
        row("open and save", {"convert", folder_ + "/out.json"});
        targets_ = {{"Open and draw a million shapes", "Within 1.5x a bare SAX pass",
                     fmt::format("{:.1f}x", draw.seconds / bare.seconds), draw.seconds <= 1.5 * bare.seconds},
                    {"The memory for that", "400 MiB", fmt::format("{:.0f} MiB", draw.megabytes),
                     draw.megabytes <= 400},
                    {"Lint a million shapes", "Within 3x `pairs --count`",
                     fmt::format("{:.1f}x", lint.seconds / count.seconds), lint.seconds <= 3 * count.seconds},
                    {"Ten times the shapes", "At most 12x the time, and under 1 GB",
                     fmt::format("{:.1f}x and {:.0f} MiB at worst", worst, most_memory),
                     worst <= 12 && most_memory < 953}};
    }

    void growth() {
        fmt::print(
            "\n| Ten times the size | Points or shapes | s | Ten times, s | Ratio "
            "|\n|---|--:|--:|--:|--:|\n");
        double worst = 0;
        const auto row = [&](const char* name, const Words& words, int count,
                             const std::function<Shapes(int)>& make) {
            const std::array<Cost, 2> best =
                costs(words, {scene_file("small", [&] { return make(count); }),
                              scene_file("large", [&] { return make(10 * count); })});
            worst = std::max(worst, best[1].seconds / best[0].seconds);
            fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.1f}x |\n", name, count, best[0].seconds,
                       best[1].seconds, best[1].seconds / best[0].seconds);
            std::fflush(stdout);
        };
        const auto scattered = [](int count) { return uniform_scene(count); };
        row("list the blocks on a floor line", {"pairs"}, 2000, floor_with_blocks);
        row("draw that line", render_, 2000, floor_with_blocks);
        row("lint that line", {"lint"}, 2000, floor_with_blocks);
        row("draw two layers of terrain", render_, 1900, [](int count) { return terrain_layers(count); });
        row("lint a pile", {"lint"}, 1000, pile_scene);
        row("lint with `--min-gap 1e9`", {"lint", "--min-gap", "1e9"}, 500, scattered);
        row("lint with `--actor 1e9x1e9`", {"lint", "--actor", "1e9x1e9"}, 500, scattered);
        targets_.push_back({"Ten times the points or contacts, in whole commands", "At most 12x the time",
                            fmt::format("{:.1f}x on the worst row", worst), worst <= 12});
    }

    void large_levels() {
        fmt::print(
            "\n| Large levels | File, MiB | s | MiB | Memory over file size |\n|---|--:|--:|--:|--:|\n");
        double worst = 0;
        for (const int levels : {52, 940}) {
            const std::string path = folder_ + "/project.ldtk";
            write_project(path, levels);
            const double size = static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
            const Cost list = cost({"list"}, path);
            worst = std::max(worst, list.megabytes / size);
            fmt::print("| list one of {} LDtk levels | {:.0f} | {:.2f} | {:.0f} | {:.1f}x |\n", levels, size,
                       list.seconds, list.megabytes, list.megabytes / size);
        }
        targets_.push_back({"A large LDtk project", "In memory, at most 6x its size",
                            fmt::format("{:.1f}x at worst", worst), worst <= 6});
        const std::string map = folder_ + "/solid.tmx";
        write_solid_map(map);
        cost_of_command({program_, "pairs", map, "--count"}, folder_ + "/count");
        if (read_file(folder_ + "/count") != fmt::format("{}\n", 2 * 1000 * 999 + 2 * 999 * 999))
            disagree("the pairs of a solid map");
        for (const auto& [name, words] :
             {std::pair("count the pairs of a solid 1000x1000 map", Words{"pairs", "--count"}),
              std::pair("list all four million", Words{"pairs"})}) {
            const Cost pairs = cost(words, map);
            fmt::print("| {} | 2 | {:.2f} | {:.0f} | |\n", name, pairs.seconds, pairs.megabytes);
        }
    }

    std::string program_;
    std::string folder_ = std::filesystem::temp_directory_path() / fmt::format("graze-bench-{}", getpid());
    Words render_{"render", "-o", folder_ + "/out.svg"};
    std::vector<Target> targets_;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) return 2;
    FileBench(argv[1]).run();
} catch (...) {
    disagree("whether the files can be written");
}
