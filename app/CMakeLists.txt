graze_layer(canvas USES graze_levels graze_explain PRIVATELY PkgConfig::CLIPPER)
graze_layer(render USES graze_canvas PRIVATELY graze_glad)
graze_layer(document USES graze_levels graze_motion)
graze_layer(workbench USES graze_canvas graze_document)
graze_layer(widgets USES graze_workbench graze_render graze_imgui)
graze_embed(graze_widgets embedded_fonts ${GRAZE_FONT_TEXT} ${GRAZE_FONT_STRONG} ${GRAZE_FONT_MONO})

graze_feature(audit graze_audit)
graze_feature(edit)
graze_feature(files)
graze_feature(help)
graze_feature(inspect)
graze_feature(lessons graze_audit)
graze_feature(levels graze_reach graze_lint)
graze_feature(motion graze_reach)
graze_feature(recording graze_recording)
file(GLOB sample_game CONFIGURE_DEPENDS assets/seam_game*.*)
graze_embed(graze_features_recording embedded_sample_game ${sample_game})
graze_feature(view)

file(GLOB samples CONFIGURE_DEPENDS assets/*.graze.json assets/meadow*)
graze_embed(graze_features_files embedded_samples ${samples})
file(GLOB godot_sample CONFIGURE_DEPENDS assets/grotto/*)
graze_embed(graze_features_files embedded_godot_sample ${godot_sample})
file(GLOB lessons CONFIGURE_DEPENDS assets/lessons/*.graze-lesson)
graze_embed(graze_features_lessons embedded_lessons ${lessons})

get_property(features GLOBAL PROPERTY GRAZE_FEATURES)
graze_layer(shell USES graze_widgets ${features})
graze_layer(platform/desktop USES graze_shell PRIVATELY graze_glfw Fontconfig::Fontconfig)

graze_layer(cli USES graze_canvas graze_audit graze_lint graze_reach graze_recording graze_features_lessons
    PRIVATELY CLI11::CLI11)
set_property(SOURCE cli/arguments.cpp features/help/sheets.cpp
    PROPERTY COMPILE_DEFINITIONS GRAZE_VERSION="${PROJECT_VERSION}")

add_executable(graze main.cpp)
target_link_libraries(graze PRIVATE graze_cli graze_platform_desktop)
graze_compile_options(graze)
