graze_layer(canvas USES graze_audit graze_levels graze_explain graze_motion PRIVATELY PkgConfig::CLIPPER)

graze_layer(course USES graze_audit graze_levels)
file(GLOB lessons CONFIGURE_DEPENDS assets/lessons/*.graze-lesson)
graze_embed(graze_course embedded_lessons ${lessons})

find_package(Threads REQUIRED)
graze_layer(editor USES graze_canvas graze_course graze_lint Threads::Threads)
file(GLOB samples CONFIGURE_DEPENDS assets/*.graze.json assets/meadow*)
graze_embed(graze_editor embedded_samples ${samples})

graze_layer(render USES graze_canvas PRIVATELY graze_glad)

graze_layer(ui USES graze_editor graze_render PRIVATELY graze_imgui Fontconfig::Fontconfig)
graze_embed(graze_ui embedded_fonts ${GRAZE_FONT_TEXT} ${GRAZE_FONT_STRONG} ${GRAZE_FONT_MONO})

graze_layer(platform USES graze_editor PRIVATELY graze_ui graze_render graze_glfw)

graze_layer(cli USES graze_canvas graze_course graze_lint PRIVATELY CLI11::CLI11)
set_property(SOURCE cli/arguments.cpp ui/sheets.cpp PROPERTY COMPILE_DEFINITIONS GRAZE_VERSION="${PROJECT_VERSION}")

add_executable(graze main.cpp)
target_link_libraries(graze PRIVATE graze_cli graze_platform)
graze_compile_options(graze)
