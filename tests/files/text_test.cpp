#include "base/text.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "os/encoding.hpp"
#include "scene/contacts.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

std::string map_declaring(const std::string& encoding, const std::string& name) {
    return "<?xml version='1.0' encoding='" + encoding +
           "'?>\r\n<map tilewidth='8' tileheight='8'><objectgroup><object id='1' name='" + name +
           "' x='0' y='0' width='4' height='4'/></objectgroup></map>";
}

TEST_CASE("XML opens and saves in the code page that it declares") {
    const TempFolder folder;
    const auto name_in = [&](const std::string& encoding, const std::string& bytes) {
        return open_any(folder.write("map.tmx", map_declaring(encoding, bytes))).scene.at(0).name;
    };
    CHECK(name_in("ISO-8859-1", "c\xF4t\xE9") == "côté");
    CHECK(name_in("latin1", "\xE9") == "é");
    CHECK(name_in("Windows-1252", "\x80\x81\x9C") == "€\u0081œ");
    CHECK(name_in("cp1252", "\x80") == "€");
    for (const char* mistaken : {"utf-16", "US-ASCII", "Shift_JIS", "no such", ""})
        CHECK(name_in(mistaken, "日") == "日");
    CHECK(has(failure_of([&] { name_in("UTF-8", "\xE9"); }), "the byte 0xE9 is not UTF-8"));

    Opened opened = open_any(folder.write("map.tmx", map_declaring("windows-1252", "\xE9")));
    Item item = opened.scene.at(0);
    item.name = "é€日😀";
    opened.scene.replace(0, item);
    CHECK(write_back(*opened.level, opened.scene).bytes_of(opened.level->files[0]) ==
          map_declaring("windows-1252", "\xE9\x80&#26085;&#128512;"));
}

TEST_CASE("each form of Unicode is read and written back, with or without a mark") {
    for (const std::size_t unit : {2, 4}) {
        for (const bool is_big_endian : {false, true}) {
            for (const std::u32string& start : {std::u32string(), std::u32string(U"\uFEFF")}) {
                std::string bytes;
                for (const char32_t c : start + U"{\r\n" + std::u32string(5000, U'箱')) {
                    for (std::size_t index = 0; index < unit; ++index)
                        bytes += static_cast<char>(c >> 8 * (is_big_endian ? unit - 1 - index : index));
                }
                const std::string text = decode_for_editing(bytes, "f");
                CHECK(text == "{\r\n" + from_code_points(std::u32string(5000, U'箱')));
                CHECK(encode_like(bytes, text) == bytes);
            }
        }
    }
    CHECK(decode_text("\xFF\xFE", "f").empty());
}

TEST_CASE("names match whatever their case or the spelling of their accents") {
    CHECK(folded("ŚCIANA Straße") == folded("ściana STRASSE"));
    CHECK(folded("E\u0301") == "é");
}

TEST_CASE("a comment in JSON may hold anything") {
    const TempFolder folder;
    const std::string map = R"({"tilewidth": 8, "tileheight": 8, "layers": []})";
    for (const char* comment : {"/* 8\" tiles */", "// \"graze\": {\r", "/* \"shapes\": [ */"})
        CHECK(open_any(folder.write("map.json", comment + map)).level != nullptr);
    CHECK(open_any(folder.write("s.json", R"({"layers": [], "graze": 1, "shapes": []})")).level == nullptr);
}

TEST_CASE("a file of another kind is refused as such") {
    const TempFolder folder;
    const auto refusal = [&](const char* name, const std::string& bytes) {
        std::string message = failure_of([&] { (void)open_any(folder.write(name, bytes)); });
        CHECK(has(message, "a kind of file that Graze does not open"));
        return message;
    };
    CHECK(has(refusal("map.tmx", read_file(GRAZE_ASSETS "/meadow-sky.png")), "a PNG picture"));
    CHECK(has(refusal("a.zip", "PK\x03\x04\xFF"), "a zip archive"));
    CHECK(has(refusal("a.tscn", "extends Node"), "[gd_scene"));
    CHECK(has(refusal("a.c", "// main\nint x;"), "a .c file"));
    CHECK(has(refusal("a.html", "<p>one<br></p>"), "a .html file"));
    CHECK(has(refusal("a.svg", "<svg/>"), "<svg>"));
    CHECK(has(refusal("a", std::string(40, '\0')), "neither JSON nor XML"));
}

TEST_CASE("contacts leave out seams, hidden shapes and layers that are apart") {
    Scene scene;
    for (const double x : {0, 8}) scene.add({.shape = Rect{x, 0, 8, 8}, .origin = {Origin::Kind::cell}});
    scene.add({.shape = Point{1, 1}, .hidden = true});
    scene.add({.shape = Point{9, 1}, .layer = "ghosts"});
    CHECK(contacts_of(scene, {9}).pair_count() == 1);
    CHECK(contacts_of(scene, {9, true, true}).pair_count() == 3);
    scene.set_setup({.apart = {{"", "ghosts"}}});
    CHECK(contacts_of(scene, {9}).pair_count() == 0);
}

}  // namespace
}  // namespace graze
