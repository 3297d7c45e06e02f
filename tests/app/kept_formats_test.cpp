// What the first release saved or read. Scenes and lessons have tests of their own.

#include "app/student.hpp"
#include "audit/model_file.hpp"
#include "features/lessons/course/progress.hpp"
#include "levels/open.hpp"
#include "lint/lint.hpp"

using namespace graze;

namespace {

std::string kept(const std::string& ending) { return GRAZE_TEST_DATA "/formats/version-1." + ending; }

}  // namespace

TEST_CASE("a model of version 1 answers as it did") {
    const Model model = find_model(kept("graze-model"));
    CHECK(model.name == "Kept engine");
    CHECK(model.tolerance == 0.25);
    CHECK(model.rules.at(1).approximate);
    const auto hits = [&](double x) {
        return model.answer(Rect{0, 0, 2, 2}, Rect{x, 0, 6, 2}).value_or(Model::Answer{}).outcome.hit;
    };
    CHECK(hits(2) == true);
    CHECK(hits(3) == false);
}

TEST_CASE("settings of version 1 keep their choices and the progress in the course") {
    const Settings settings = load_settings(kept("settings.json"));
    CHECK((settings.light_theme && settings.y_up && !settings.own.snap_to_grid));
    CHECK(settings.text_scale == 1.3);
    CHECK(settings.recent_files == std::vector<std::string>{"/levels/é.tmx"});
    CHECK(steps_done(settings, course_lesson("point-in-rect")) == 2);
}

TEST_CASE("findings that a setup file of version 1 ignores stay ignored") {
    Scene scene = open_any(kept("tmx")).scene;
    CHECK(lint(scene).empty());
    scene.set_setup({});
    // Tile to tile, tile to object, and object to object.
    CHECK(lint(scene).size() == 3);
}

TEST_CASE("unsaved work on a level, as version 1 keeps it, is recovered") {
    const TempFolder folder;
    const TempFolder recovery;
    std::string notes = read_file(kept("recovery.level"));
    recovery.write("1-1.level", notes.replace(notes.find("FOLDER"), 6, folder.path()));
    recovery.write("1-1.origin", folder.write("map.tmx", "<map/>"));
    recovery.write("1-1.graze.json", R"({"graze": 1, "shapes": []})");
    SimulatedUser user({}, recovery.path());
    start(user.workbench, {});
    user.answer("Recover");
    CHECK(user.shape(0) == Shape(Rect{7, 0, 2, 3}));
}
