add_library(graze_api INTERFACE)
target_include_directories(graze_api INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(graze_api INTERFACE cxx_std_20)

graze_layer(numeric USES graze_api PkgConfig::GMP)
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
    # Windows' hypot differs from Linux's in the last bit, as the browser's does.
    set(hypot ${PROJECT_SOURCE_DIR}/third_party/web/hypot.cpp)
    set_source_files_properties(${hypot} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(graze_numeric PRIVATE ${hypot})
endif()
graze_layer(geometry USES graze_numeric)
graze_layer(world USES graze_geometry)

# The collision library: all that include/graze declares, and none of the layers' own headers.
add_library(graze_library INTERFACE)
target_link_libraries(graze_library INTERFACE graze_api $<LINK_ONLY:graze_world>)
add_library(graze::graze ALIAS graze_library)

if(NOT GRAZE_ALL_LAYERS)
    return()
endif()

# The library's layers are position independent, so they cannot share these.
if(NOT GRAZE_UNITY OR CMAKE_CROSSCOMPILING)
    graze_precompile_standard_headers()
endif()

if(EMSCRIPTEN)
    # base/web has threads of its own.
    add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
else()
    find_package(Threads REQUIRED)
endif()
graze_layer(base USES fmt::fmt graze_utfcpp Threads::Threads PRIVATELY PkgConfig::UTF8PROC)
graze_layer(os USES graze_base PRIVATELY PkgConfig::ICU PkgConfig::RAPIDJSON pugixml::pugixml)
graze_layer(markup USES graze_os graze_numeric PRIVATELY nlohmann_json::nlohmann_json pugixml::pugixml)
graze_layer(motion USES graze_scene)
graze_layer(explain USES graze_geometry fmt::fmt)
graze_layer(scene USES graze_base graze_world)
graze_layer(formats USES graze_markup graze_scene PRIVATELY ZLIB::ZLIB)
graze_layer(code/reader USES graze_scene)
graze_layer(code/languages USES graze_base PRIVATELY nlohmann_json::nlohmann_json)
file(GLOB language_files CONFIGURE_DEPENDS code/languages/*/*.*)
graze_embed(graze_code_languages embedded_language_files ${language_files})
graze_layer(code/binding USES graze_code_languages graze_os graze_numeric PRIVATELY graze_grammars)
graze_layer(code/runner USES graze_code_binding graze_formats)
graze_layer(audit USES graze_code_reader graze_code_runner graze_formats graze_motion)
file(GLOB models CONFIGURE_DEPENDS audit/models/*.graze-model)
graze_embed(graze_audit embedded_models ${models})
graze_layer(levels USES graze_formats PRIVATELY ZLIB::ZLIB PkgConfig::ZSTD PkgConfig::STB PkgConfig::WEBP
    PkgConfig::RSVG)
graze_layer(recording USES graze_formats graze_motion PRIVATELY PkgConfig::RAPIDJSON)
file(GLOB loggers CONFIGURE_DEPENDS recording/loggers/*.*)
graze_embed(graze_recording embedded_loggers ${loggers})
graze_layer(reach USES graze_motion)
graze_layer(lint USES graze_scene graze_motion)
graze_layer(frames USES graze_levels graze_lint)
