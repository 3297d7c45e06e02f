# The compiler settings that all of Graze's own code is built with.
function(graze_compile_options target)
    # Give no file a lower -O than the rest: the linker may pick its copy of std::string for all of them.
    # A fused multiply-add rounds once where the filter's error bound counts on two roundings.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # One compile for each target: most of a small file's time goes on its headers. So names that are private
    # to a file must still differ from those of its neighbours.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRAZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(EMSCRIPTEN)
        # Its size_t has 32 bits, and a 64-bit index into a vector is no fault.
        target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
    endif()
    if(GRAZE_WERROR)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    if(GRAZE_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
    if(GRAZE_SANITIZE)
        set(sanitize -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitize} -D_GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC ${sanitize})
    endif()
endfunction()

# Parsing these for each file would be half of a build without unity. Layers made after this call share them.
function(graze_precompile_standard_headers)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(graze_standard_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    graze_compile_options(graze_standard_headers)
    target_precompile_headers(graze_standard_headers PRIVATE <algorithm> <array> <chrono> <cmath> <deque>
        <filesystem> <functional> <future> <map> <memory> <optional> <set> <span> <string> <unordered_map>
        <variant> <vector>)
endfunction()

# Likewise for the headers that every feature starts with.
function(graze_precompile_widget_headers)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(graze_widget_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    graze_compile_options(graze_widget_headers)
    target_link_libraries(graze_widget_headers PRIVATE graze_widgets)
    target_precompile_headers(graze_widget_headers PRIVATE <filesystem> <fmt/format.h> <fmt/ranges.h>
        <widgets/panels.hpp>)
endfunction()

# Leaves in the list LIST the files for this system. posix/ is for all but Windows, which has windows/. In a
# browser, a file in web/ takes the place of the one of its name in posix/.
function(graze_keep_own_system list)
    set(kept "")
    foreach(file IN LISTS ${list})
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET file FILENAME name)
        if((folder MATCHES "/windows$" AND NOT WIN32) OR (folder MATCHES "/web$" AND NOT EMSCRIPTEN))
            continue()
        elseif(folder MATCHES "/posix$" AND (WIN32 OR (EMSCRIPTEN AND EXISTS ${folder}/../web/${name})))
            continue()
        endif()
        list(APPEND kept ${file})
    endforeach()
    set(${list} ${kept} PARENT_SCOPE)
endfunction()

# graze_layer(FOLDER [USES target...] [PRIVATELY target...]) builds FOLDER and the folders within it as one
# library: code/reader becomes graze_code_reader. Each layer is reached through an include folder that holds
# only a link to it, so including a header from a layer that is not listed fails to compile.
function(graze_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATELY")
    string(REPLACE / _ name ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    graze_keep_own_system(sources)
    add_library(graze_${name} STATIC ${sources})

    set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
    get_filename_component(parent ${include_root}/${folder} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)
    target_include_directories(graze_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
    target_link_libraries(graze_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATELY})
    graze_compile_options(graze_${name})
    # Under the sanitizers, optimising any other layer takes longer than it saves the tests.
    if(GRAZE_SANITIZE AND name MATCHES "^(numeric|geometry|world|motion|reach|code_reader)$")
        target_compile_options(graze_${name} PRIVATE -O1)
    endif()
    if(TARGET graze_widget_headers)
        target_precompile_headers(graze_${name} REUSE_FROM graze_widget_headers)
    elseif(TARGET graze_standard_headers)
        target_precompile_headers(graze_${name} REUSE_FROM graze_standard_headers)
    endif()
endfunction()

# graze_feature(NAME ...) is graze_layer for app/features/NAME. No feature is given another to use.
function(graze_feature name)
    graze_layer(features/${name} USES graze_workbench ${ARGN} PRIVATELY graze_widgets)
    set_property(GLOBAL APPEND PROPERTY GRAZE_FEATURES graze_features_${name})
endfunction()
