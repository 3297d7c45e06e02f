#include "app/simulated_user.hpp"
#include "features/edit/shape_list.hpp"
#include "features/edit/tools.hpp"
#include "features/inspect/contact_table.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/event_queue.hpp"

using namespace graze;

namespace {

const Item crate{Rect{0, 0, 64, 32}, "crate"};
const Item ball{Circle{-96, 0, 16}, "ball"};

}  // namespace

TEST_CASE("each tool draws its shape, selects it and hands back to Select") {
    SimulatedUser user;
    user.key('R');
    user.drag({33, 41}, {-15, 7});
    user.key('C');
    user.drag({104, 0}, {122, 25});
    user.key('P');
    user.click({-79, 81});
    CHECK(user.shape(0) == Shape{Rect{-16, 8, 48, 32}});
    CHECK(user.shape(1) == Shape{Circle{104, 0, 32}});
    CHECK(user.shape(2) == Shape{Point{-80, 80}});
    CHECK(user.scene().label(1) == "circle 1");
    CHECK(user.selected() == Ids{2});
    CHECK(current_tool(user.workbench) == Tool::select);
}

TEST_CASE("contacts follow a drag as it happens, and the whole drag is one undo step") {
    SimulatedUser user({crate, ball});
    user.press({-96, 0});
    user.move({0, 8});
    CHECK(user.pairs() == std::vector<Pair>{{0, 1, Verdict::overlapping}});
    CHECK(user.workbench.inspection()->derivation.contact.distance == -16);
    user.move({-48, 8});
    CHECK(user.pairs().empty());
    user.release();

    user.key('Z', with_ctrl);
    CHECK(user.shape(1) == ball.shape);
    CHECK_FALSE(user.workbench.document.is_modified());
    user.key('Z', {.ctrl = true, .shift = true});
    CHECK(user.shape(1) == Shape{Circle{-48, 8, 16}});
}

TEST_CASE("Esc cancels a drag, and a drag back to the start is no edit") {
    SimulatedUser user({crate, ball});
    user.press({-96, 0});
    user.move({0, 0});
    user.key(Key::escape);
    user.release();
    CHECK(user.selected().empty());
    user.press({-96, 0});
    user.move({0, 0});
    user.move({-96, 0});
    user.release();
    CHECK(user.shape(1) == ball.shape);
    CHECK(user.workbench.document.undo_label().empty());
}

TEST_CASE("Shift locks an axis, Ctrl frees from snapping and Alt duplicates") {
    SimulatedUser user({{Circle{0, 0.3, 16}, "ball"}});
    user.drag({0, 0}, {41, 13}, with_shift);
    CHECK(user.shape(0) == Shape{Circle{40, 0.3, 16}});
    user.drag({40, 0}, {45.5, 0}, with_ctrl);
    CHECK(user.shape(0) == Shape{Circle{45.5, 0.3, 16}});
    user.drag({45.5, 0}, {120, 0}, with_alt);
    CHECK(user.shape(0) == Shape{Circle{45.5, 0.3, 16}});
    CHECK(user.scene().at(1) == Item{Circle{120, 0.3, 16}, "ball 2"});
}

TEST_CASE("a handle dragged past the far side flips the rect") {
    SimulatedUser user({crate});
    user.click({30, 16});
    user.drag({64, 32}, {-24, 48});
    CHECK(user.shape(0) == Shape{Rect{-24, 0, 24, 48}});
}

TEST_CASE("selecting: click, click again, Shift-click, box and nothing") {
    SimulatedUser user({crate, {Circle{32, 16, 10}}, ball});
    user.click({32, 16});
    CHECK(user.selected() == Ids{1});
    user.click({32, 16});
    CHECK(user.selected() == Ids{0});
    user.click({-96, 0}, with_shift);
    CHECK(user.selected() == Ids{0, 2});
    user.click({8, 8}, with_shift);
    CHECK(user.selected() == Ids{2});
    user.drag({-150, -50}, {4, 4});
    CHECK(user.selected() == Ids{0, 2});
    user.click({0, -100});
    CHECK(user.selected().empty());
}

TEST_CASE("several shapes move, nudge, copy and go together, but not the locked one") {
    SimulatedUser user({crate, ball, {Point{0, 96}, "pin", "", false, true}});
    user.workbench.document.select(Selection({0, 1, 2}));
    user.drag({30, 16}, {30, -24});
    user.key(Key::right);
    user.key(Key::down, with_shift);
    CHECK(user.shape(0) == Shape{Rect{1, -32, 64, 32}});
    CHECK(user.shape(1) == Shape{Circle{-95, -32, 16}});
    CHECK(user.shape(2) == Shape{Point{0, 96}});

    user.key('X', with_ctrl);
    CHECK(user.scene().ids() == Ids{2});
    CHECK(has(user.clipboard, R"({"name": "crate", "type": "rect", "x": 1, "y": -32, "w": 64, "h": 32})"));
    user.key('V', with_ctrl);
    CHECK(user.scene().at(3) == Item{Rect{1, -32, 64, 32}, "crate"});
    CHECK(user.scene().label(5) == "pin 2");
}

TEST_CASE("snap to contact lands exactly touching, off the grid and into a corner") {
    SimulatedUser user({{Rect{-100, 50.25, 300, 20}}, {Rect{61.5, -50, 20, 100}}, {Rect{-64, -64, 30, 30}}});
    user.drag({-50, -50}, {44, 32});
    CHECK(user.shape(2) == Shape{Rect{31.5, 20.25, 30, 30}});
    CHECK(user.pairs() == std::vector<Pair>{{0, 2, Verdict::touching}, {1, 2, Verdict::touching}});
}

TEST_CASE("snap to contact finds an exact tangent, or says that doubles have none") {
    SimulatedUser user({{Circle{0, 0, 30}, "fixed"}, {Circle{-120, 0, 20}}});
    user.drag({-120, 0}, {31, 41.5});
    CHECK(user.shape(1) == Shape{Circle{30, 40, 20}});
    user.drag({30, 40}, {36, 36});
    CHECK(verdict(user.shape(0), user.shape(1)) == Verdict::separate);
    CHECK(contact(user.shape(0), user.shape(1)).distance < 1e-13);
    CHECK(has(user.workbench.notice.text, "no exact touch with \"fixed\""));
}

TEST_CASE("a dragged edge snaps to contact too") {
    SimulatedUser user({crate, {Rect{101.25, 0, 8, 32}}});
    user.click({30, 16});
    user.drag({64, 16}, {99, 16});
    CHECK(user.shape(0) == Shape{Rect{0, 0, 101.25, 32}});
}

TEST_CASE("the inspector's buttons act on A") {
    SimulatedUser user({crate, ball});
    user.click({-96, 0});
    user.key('T');
    CHECK(user.shape(1) == Shape{Circle{-16, 0, 16}});
    user.key(',');
    CHECK(user.shape(1) == Shape{Circle{-16 + 0x1p-49, 0, 16}});
    user.key('.');
    user.key('.');
    CHECK(user.pairs().empty());
    user.key('X');
    CHECK(user.workbench.inspection()->a == 0);
    CHECK(user.workbench.inspection()->b == 1);
}

TEST_CASE("the pair is held through typed edits, and while either of its shapes is dragged") {
    SimulatedUser user({crate, ball, {Point{-96, 200}}});
    user.click({-96, 0});
    set_field(user.workbench, 0, "x", "160");
    CHECK(user.workbench.inspection()->b == 0);
    user.drag({190, 16}, {190, 96});
    CHECK(user.shape(0) == Shape{Rect{160, 80, 64, 32}});
    CHECK(user.shape(1) == ball.shape);
    CHECK(user.workbench.inspection()->a == 1);
}

TEST_CASE("typed numbers keep full precision, and bad ones change nothing") {
    SimulatedUser user({crate});
    CHECK(set_field(user.workbench, 0, "x", " 0.30000000000000004 "));
    for (const char* bad : {"-1", "abc", "1e19", ""}) {
        CHECK_FALSE(set_field(user.workbench, 0, "w", bad));
        CHECK(user.workbench.notice.is_warning);
    }
    CHECK(user.shape(0) == Shape{Rect{0.1 + 0.2, 0, 64, 32}});
}

TEST_CASE("an edit past the limit is refused whole") {
    SimulatedUser user({{Point{0, 0}}, {Point{1e18, 0}}});
    user.key('A', with_ctrl);
    user.key(Key::right, with_alt);
    CHECK(user.shape(0) == Shape{Point{0, 0}});
    CHECK(has(user.workbench.notice.text, "1e18"));
}

TEST_CASE("a held key makes one undo step") {
    SimulatedUser user({crate});
    user.click({30, 16});
    for (const bool repeat : {false, true, true, false}) press_key(user.workbench, {Key::right}, repeat);
    user.key('Z', with_ctrl);
    CHECK(user.shape(0) == Shape{Rect{3, 0, 64, 32}});
    user.key('Z', with_ctrl);
    CHECK(user.shape(0) == crate.shape);
}

TEST_CASE("a hidden shape has no contacts and cannot be picked") {
    SimulatedUser user({crate, {Point{8, 8}}});
    toggle_flag(user.workbench, {0}, &Item::hidden);
    CHECK(user.pairs().empty());
    user.click({40, 16});
    CHECK(user.selected().empty());
    user.key('Z', with_ctrl);
    CHECK(user.pairs().size() == 1);
}

TEST_CASE("the list groups and filters, and the table sorts") {
    const SimulatedUser user({{Rect{0, 0, 9, 9}, "tile 10", "World"},
                              {Circle{0, 0, 1}, "hero"},
                              {Rect{9, 0, 9, 9}, "tile 2", "World"},
                              {Point{13, 4}}});
    ShapeRows list;
    const auto listed = [&](const std::string& filter) {
        std::string text;
        for (const ShapeRows::Row row : list.rows(user.workbench.document, filter))
            text += row.is_heading ? "|" : std::to_string(row.id);
        return text;
    };
    CHECK(listed("") == "|02|13");
    CHECK(listed("world 2") == "|2");
    CHECK(listed("CIRCLE") == "1");

    ContactTable table;
    const auto first = [&](ContactTable::Order order) {
        return table.rows(user.workbench.document, order).front();
    };
    CHECK(first({ContactTable::Column::distance}) == Pair{2, 3, Verdict::overlapping});
    CHECK(first({ContactTable::Column::verdict, true}) == Pair{0, 2, Verdict::touching});
    CHECK(first({ContactTable::Column::a}).a == 2);
}

TEST_CASE("no shortcut is taken twice, and every action has a hint") {
    const SimulatedUser user;
    std::set<std::string> keys;
    for (const ActionGroup& group : user.workbench.actions.groups()) {
        for (const Action& each : group.actions) {
            CHECK_FALSE(each.hint.empty());
            for (const Shortcut& shortcut : each.shortcuts)
                CHECK(keys.insert(shortcut_text(shortcut)).second);
        }
    }
}

TEST_CASE("input that arrives at once is spread over frames") {
    using Kind = InputEvent::Kind;
    EventQueue queue;
    for (const Kind kind :
         {Kind::move, Kind::move, Kind::button, Kind::button, Kind::key_repeat, Kind::key_repeat})
        queue.push({kind});
    std::vector<std::size_t> sizes;
    while (!queue.empty()) sizes.push_back(queue.take_frame().size());
    CHECK(sizes == std::vector<std::size_t>{2, 1, 1, 1});
}

TEST_CASE("a key whose command needs a selection says so") {
    SimulatedUser user({{Rect{0, 0, 10, 10}}});
    user.key('W');
    CHECK(user.workbench.notice.text == "Play mode is not available now. Select a shape first.");
}

TEST_CASE("the number row gives digits on a keyboard that keeps them behind Shift") {
    // French: the keys 1 and 6 print & and -.
    CHECK(number_row_shortcut('1', Key{'&'}, with_ctrl) == ctrl('1'));
    CHECK(number_row_shortcut('1', Key{'&'}, {.ctrl = true, .shift = true}) == ctrl('1'));
    CHECK(number_row_shortcut('1', Key{'&'}, with_shift) == plain('1'));
    CHECK(number_row_shortcut('6', Key{'-'}, with_ctrl) == ctrl('6'));
    CHECK(number_row_shortcut('6', Key{'-'}, {}) == plain('-'));
    CHECK(number_row_shortcut('1', Key{'1'}, with_shift) == shift('1'));
}
