#include "formats/scene_file.hpp"
#include "support/support.hpp"

using namespace graze;

TEST_CASE("a formula's language and y axis are saved as version 2, and only they need it") {
    Scene scene = load_scene(GRAZE_TEST_DATA "/formats/version-2-formula.graze.json");
    FormulaSource formula = scene.formulas().at(0);
    CHECK(formula.language == FormulaLanguage::csharp);
    CHECK(formula.y_up);
    CHECK(has(scene_json(scene), "\"graze\": 2"));
    CHECK(read_scene({"f", scene_json(scene)}) == scene);

    formula.language = FormulaLanguage::automatic;
    formula.y_up = false;
    scene.set_formula(formula);
    CHECK(has(scene_json(scene), "\"graze\": 1"));
}

TEST_CASE("a key of one's own in version 1 is never taken for version 2's") {
    Scene scene = read_scene(
        {"f",
         R"({"graze":1,"shapes":[],"formulas":[{"pair":"rect-rect","text":"true","Language":"French"}]})"});
    CHECK(has(scene_json(scene), R"("Language": "French")"));

    FormulaSource formula = scene.formulas().at(0);
    formula.y_up = true;
    scene.set_formula(formula);
    CHECK(has(scene_json(scene), R"("own_Language": "French")"));
    CHECK(read_scene({"f", scene_json(scene)}).formulas().at(0).language == FormulaLanguage::automatic);
}
