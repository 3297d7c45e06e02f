#include "formats/scene_file.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <filesystem>

#include "base/text.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "os/line_reader.hpp"
#include "support/support.hpp"

using namespace graze;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

Scene read_bytes(const std::string& bytes) {
    const std::string text = decode_text(bytes, "f");
    return read_scene({"f", text});
}

std::string problem_in(const std::string& bytes) {
    return failure_of([&] { read_bytes(bytes); });
}

std::string scene_of(const std::string& shape) { return "{\"graze\": 1, \"shapes\": [\n" + shape + "\n]}"; }

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

}  // namespace

TEST_CASE("a version 1 file opens whole, and saves back byte for byte") {
    const std::string path = GRAZE_TEST_DATA "/formats/version-1.graze.json";
    const Scene scene = load_scene(path);
    REQUIRE(scene.size() == 10);
    CHECK(scene.at(0).shape == Shape{Point{3, -0.1}});
    CHECK(scene.at(1).name == "箱 📦");
    CHECK(scene.at(1).layer == "world");
    CHECK(scene.at(1).locked);
    CHECK(scene.at(2).shape == Shape{Circle{184, -32, 50}});
    CHECK(scene.at(2).hidden);
    CHECK(scene.at(3).shape == Shape{Rect{1e18, 5e-324, 0, 0.1 + 0.2}});
    CHECK(scene.label(3) == "rect #4");
    CHECK(scene.at(4) == Item{.shape = Segment{{0, 0}, {40, 10}}, .move = {5, -6}});
    CHECK(scene.at(5) == Item{.shape = Capsule{{0, 0}, {0, 24}, 8}, .solid = false});
    CHECK(scene.at(6).shape == Shape{Polygon{{{0, 0}, {64, 0}, {64, -32}}}});
    CHECK(scene.at(7).shape == Shape{Polyline{{{0, 0}, {1, 2}, {3, 4}}}});
    CHECK(scene.at(8).shape == Shape{RotatedRect{1, 2, 3, 4, 30}});
    CHECK(scene.at(9).shape == Shape{Ellipse{1, 2, 3, 4, -15}});
    CHECK(scene.setup() == Setup{{{"world", 0x4fd1a0, true, true, {R"("z": 2)"}}},
                                 {{"", "world"}},
                                 "/art/level.png",
                                 {-8, 4},
                                 2,
                                 {0.5, "12x16", 900, 30},
                                 {"degenerate | cursor at 3,-0.1"},
                                 {R"("mood": "calm")"}});
    CHECK(scene.formulas() == std::vector<FormulaSource>{{PairKind::rect_rect,
                                                          "abs(a.x - b.x) < 1 // \"near\"\n",
                                                          Numbers::f32,
                                                          Anchor::centre,
                                                          {R"("by": "Zoë")"}}});
    CHECK(scene_json(scene) == read_file(path));
}

TEST_CASE("any double and any name survive a save") {
    Dice dice(31);
    Scene scene;
    for (int count = 0; count < 500; ++count) scene.add({dice.awkward_pair().first});
    scene.add({Point{}, "\"\\\n\t// not a comment %s ##"s + '\0', "слой"});
    CHECK(read_bytes(scene_json(scene)) == scene);
}

TEST_CASE("files as people save them read like a clean one") {
    const std::u16string wide =
        u"{\"graze\":1,\r\n\"shapes\":[{\"name\":\"é📦\",\"type\":\"point\",\"x\":1,\"y\":2}]}";
    const std::string clean = scene_of(R"({"name":"é📦","type":"point","x":1,"y":2})");
    for (const std::string& bytes :
         {"\xEF\xBB\xBF" + clean, utf16(u"\uFEFF" + wide, false), utf16(u"\uFEFF" + wide, true),
          utf16(wide, false), utf16(wide, true),
          scene_of(R"({"Name":"é📦","TYPE":" Point ","X":1.0,"y":2e0,"layer":null})")}) {
        CHECK(read_bytes(bytes) == read_bytes(clean));
    }
}

TEST_CASE("comments stay with their shapes") {
    const Scene scene = read_bytes(
        "{\"graze\":1, // top\r\"shapes\":[\n/* one\n two */\n"
        "{\"type\":\"point\",\"x\":1,\"y\":2,\"url\":\"a//b\"}, // beside\n"
        "{\"type\":\"point\",\"x\":1,\"y\":2}\n]} // end");
    CHECK(scene.extras().comments == std::vector<std::string>{"top", "end"});
    CHECK(scene.at(0).extras->comments == std::vector<std::string>{"one", "two", "beside"});
    CHECK(scene.at(1).extras->comments.empty());
    CHECK(read_bytes(scene_json(scene)) == scene);
}

TEST_CASE("a broken file gets its name, the place and the cause") {
    CHECK(problem_in(scene_of(R"({"name":"é","type":"rect","x":0,"y":0,"w":-2,"h":1})")) ==
          R"(f:2:43: shape "é": "w" is -2, but a width cannot be negative)");
    CHECK(problem_in(scene_of(R"({"type":"circle","x":0,"y":0})")) ==
          R"(f:2:1: shape 1: the circle needs "r" (radius))");
    CHECK(problem_in(scene_of(R"({"type":"point","x":0,"y":0},)")) ==
          "f:3:1: JSON allows no comma before ']'");
    CHECK(has(problem_in(scene_of(R"({"type":"point","x":"3","y":0})")),
              R"(must be a number, but is the text "3")"));
    CHECK(has(problem_in(scene_of(R"({"type":"point","x":2e18,"y":0})")), "limit of 1e18"));
    CHECK(has(problem_in(scene_of(R"({"type":"point","x":1e999,"y":0})")), "too large"));
    CHECK(has(problem_in(scene_of(R"({"type":"point","x":NaN,"y":0})")), "NaN"));
    CHECK(has(problem_in(scene_of(R"({"type":"point","x":1,"x":2,"y":0})")), "\"x\" is given twice"));
    CHECK(has(problem_in(scene_of(R"({"type":"blob"})")), "\"blob\" is not one of"));
    CHECK(has(problem_in(scene_of("{“type”:1}")), "straight double quotes"));
    CHECK(has(problem_in(scene_of("{\"name\":\"caf\xE9\"}")), "f:2:13: the byte 0xE9 is not UTF-8"));
    CHECK(has(problem_in(R"({"graze":1,"shapes":[],"Shapes":[]})"), "given twice"));
    CHECK(has(problem_in(R"({"graze":1,"shapes":[)"), "stops short"));
    CHECK(has(problem_in("[1]"), "not a Graze scene"));
    CHECK(has(problem_in(""), "nothing in it"));
    CHECK(has(problem_in("\xFF\xFE{"), "damaged UTF-16"));
}

TEST_CASE("a newer format is refused as such, wherever the version stands") {
    CHECK(has(problem_in(R"({"shapes":[{"type":"future"}],"graze":99})"), "format version 99"));
}

TEST_CASE("input past a limit is refused") {
    CHECK(has(problem_in(std::string(100000, '[')), "f:1:65: nested deeper"));
    CHECK(has(problem_in(scene_of("{\"name\":\"" + std::string(2000, 'n') + "\"}")), "1024 bytes"));
    const TempFolder folder;
    fs::resize_file(folder.write("huge", ""), max_file_bytes + 1);
    CHECK(has(failure_of([&] { (void)load_scene(folder / "huge"); }), "limit of 256 MiB"));
}

TEST_CASE("pasted text may be a scene, a list, a shape, cut lines or a case") {
    const std::string one = R"({"type":"point","x":1,"y":2})";
    const auto count = [](const std::string& text) { return read_pasted_shapes({"clipboard", text}).size(); };
    CHECK(count(one) == 1);
    CHECK(count(scene_of(one + "," + one)) == 2);
    CHECK(count("[" + one + "]") == 1);
    CHECK(count(one + ",\n" + one + ",\n") == 2);
    CHECK(count("{\"a\":" + one + ",\"b\":" + one + "}") == 2);
    CHECK(has(failure_of([&] { count("\n\nhello"); }), "clipboard:3:1"));
}

#ifndef _WIN32
TEST_CASE("a save that fails half way keeps the old file and leaves nothing behind") {
    const TempFolder folder;
    const std::string path = folder.write("scene", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{16, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string message = failure_of([&] { write_file(path, std::string(100, 'x')); });
    setrlimit(RLIMIT_FSIZE, &before);
    CHECK(has(message, "cannot save: File too large"));
    CHECK(folder.read("scene") == "old");
    CHECK(folder.file_count() == 1);
}

TEST_CASE("a save goes through a link and keeps permissions") {
    const TempFolder folder;
    const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(folder.write("real", "old"), mode);
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(folder.read("real") == "new");
    CHECK(fs::status(folder / "real").permissions() == mode);
}
#endif

TEST_CASE("lines end at LF, CRLF or CR, in any encoding") {
    const TempFolder folder;
    for (const std::string& bytes :
         {"a\n\nb\n"s, "a\r\n\r\nb"s, "a\r\rb\r"s, utf16(u"a\r\n\r\nb\r\n", false)}) {
        LineReader lines(folder.write("log", bytes));
        std::string seen;
        while (const auto line = lines.next()) seen += std::to_string(line->number) + line->bytes;
        CHECK(seen == "1a23b");
    }
}

TEST_CASE("copies of a scene are independent, and differ only where edited") {
    Scene first;
    for (int count = 0; count < 1000; ++count) first.add({Point{}});
    Scene second = first;
    second.set_shape(700, Point{1, 1});
    second.remove(5);
    CHECK(second.add({Circle{}}) == 1000);

    std::vector<ShapeId> changed;
    second.for_each_change(first, [&](ShapeId id, const Item*, const Item*) { changed.push_back(id); });
    CHECK(changed == std::vector<ShapeId>{5, 700, 1000});
    CHECK(first.at(700).shape == Shape{Point{}});
    CHECK(first.find(6) == second.find(6));
}

TEST_CASE("names sort, fold and print as people expect") {
    CHECK(natural_less("tile 2", "Tile 10"));
    CHECK_FALSE(natural_less("b", "A"));
    CHECK(folded("ÉCRAN Ящик") == "écran ящик");
    CHECK(printable("a\x1b[31m\n") == "a\\u001b[31m\\n");
}
