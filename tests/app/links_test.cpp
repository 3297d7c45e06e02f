#include "workbench/links.hpp"

#include <random>

#include "base/text.hpp"
#include "features/audit/code_commands.hpp"
#include "features/files/link_commands.hpp"
#include "os/file_io.hpp"
#include "simulated_user.hpp"

using namespace graze;

namespace {

std::string refusal_of_link(std::string_view address) {
    try {
        (void)read_link(address);
        return "";
    } catch (const Failure& failure) {
        return failure.what();
    }
}

/// Made with Python's zlib and base64.
std::string first_link() { return read_file(GRAZE_TEST_DATA "/formats/version-1.link.txt"); }

}  // namespace

TEST_CASE("a link of the first version opens, also after mail has wrapped and escaped it") {
    std::string mailed = "<" + std::string(trimmed(first_link())) + ">.";
    mailed.insert(mailed.size() - 20, "\r\n ");
    mailed.replace(mailed.find('&'), 1, "%26");
    for (const std::string& address : {first_link(), mailed}) {
        SimulatedUser user;
        user.clipboard = address;
        user.key('V', with_ctrl);
        REQUIRE(user.scene().size() == 3);
        CHECK(user.shape(2) == Shape(Circle{0.1, -2, 3}));
        CHECK(user.workbench.inspection()->a == 2);
        CHECK(user.workbench.view.panel == "formula");
    }
}

TEST_CASE("a link that is cut anywhere, changed, newer or too large says so") {
    const std::string whole(trimmed(first_link()));
    for (std::size_t size = whole.find("#graze") + 6; size < whole.size(); ++size)
        CHECK(refusal_of_link(whole.substr(0, size)).starts_with("The link is cut short"));
    std::string changed = whole;
    changed[changed.size() - 3] = changed[changed.size() - 3] == 'A' ? 'B' : 'A';
    CHECK(refusal_of_link(changed).starts_with("The link is damaged"));
    CHECK(refusal_of_link("#graze=2&scene=AAAA").find("newer Graze") != std::string::npos);
    CHECK(refusal_of_link(whole + std::string(max_link_characters, 'A')).starts_with("It is too large"));
    CHECK(refusal_of_link("levels/a#graze=1.tmx").starts_with("This is not a link"));

    std::mt19937 random(1);
    SharedLink noise{.text = std::string(400'000, ' ')};
    for (char& c : noise.text) c = static_cast<char>(random());
    CHECK_THROWS_AS((void)link_address("", noise), Failure);
    CHECK_THROWS_AS((void)link_address("", {.text = std::string(max_link_bytes + 1, ' ')}), Failure);
}

TEST_CASE("a copied link starts with the site's address, and opening it asks about unsaved work") {
    SimulatedUser sender({{Rect{0, 0, 8, 8}}, {Point{1e-300, 5}, "名前"}});
    run_action(sender.workbench, "site-address");
    sender.workbench.feature<FilesFeature>().typed_site_address = "example.org";
    accept_site_address(sender.workbench);
    CHECK(sender.workbench.dialogs.is_open());
    sender.workbench.feature<FilesFeature>().typed_site_address = " https://example.org/graze/#old ";
    accept_site_address(sender.workbench);
    run_action(sender.workbench, "copy-link");
    CHECK(sender.clipboard.starts_with("https://example.org/graze/#graze=1&scene="));

    SimulatedUser receiver({{Circle{0, 0, 20}}});
    receiver.drag({0, 0}, {40, 0});
    open_link(receiver.workbench, sender.clipboard);
    CHECK(receiver.scene().size() == 1);
    receiver.answer("Don't save");
    CHECK(receiver.scene() == sender.scene());
}

TEST_CASE("a link neither runs its code nor reads the files that it names") {
    SimulatedUser user;
    const std::string scene = R"({"graze": 1, "shapes": [], "audited_code": {"file": ")" GRAZE_ASSETS
                              R"(/seam_game.py", "text": "def hit(a, b): return True"}})";
    open_link(user.workbench, link_address("", {.text = scene, .panel = "code"}));
    tick(user.workbench, 0.1);
    CHECK(code_bench(user.workbench).saved().text == "def hit(a, b): return True");
    CHECK(code_bench(user.workbench).saved().file.empty());
    CHECK(code_bench(user.workbench).run == nullptr);
}
