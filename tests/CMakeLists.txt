find_package(doctest 2.4 REQUIRED)

# Only the layers can be compiled file by file.
set(GRAZE_UNITY ON)

set(GRAZE_REAL_LEVELS ${PROJECT_SOURCE_DIR}/../shared/levels CACHE PATH
    "Other people's levels, with an expected.json. Their tests are skipped if it is not there")

add_library(graze_test_support STATIC support/main.cpp support/support.cpp)
target_include_directories(graze_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(graze_test_support PUBLIC GRAZE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    GRAZE_ASSETS="${PROJECT_SOURCE_DIR}/app/assets" GRAZE_REAL_LEVELS="${GRAZE_REAL_LEVELS}"
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(graze_test_support PUBLIC doctest::doctest graze_audit graze_levels)
graze_compile_options(graze_test_support)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# graze_test_needing(PATH NAME COMMAND...) adds a test that is reported as skipped while PATH is not there.
function(graze_test_needing path name)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/if_present.sh ${path} ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

function(graze_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(graze_${folder}_tests ${sources})
    target_link_libraries(graze_${folder}_tests PRIVATE graze_test_support ${ARGN})
    graze_compile_options(graze_${folder}_tests)
    # Tests take longer to compile than to run.
    target_compile_options(graze_${folder}_tests PRIVATE -O0)
    add_test(NAME ${folder} COMMAND graze_${folder}_tests --test-suite-exclude=real-levels
        --source-file-exclude=*reader/toolchain_test.cpp)
endfunction()

graze_test_program(core graze_lint graze_explain)
graze_test_program(casts graze_lint graze_explain)
# The same, on the code that processors without SSE2 and AVX2 get.
file(GLOB plain_sources CONFIGURE_DEPENDS casts/casts_test.cpp casts/contact_set_test.cpp
    ${PROJECT_SOURCE_DIR}/core/world/*.cpp)
add_executable(graze_plain_tests ${plain_sources})
target_link_libraries(graze_plain_tests PRIVATE graze_test_support graze_motion)
graze_compile_options(graze_plain_tests)
target_compile_options(graze_plain_tests PRIVATE -U__SSE2__)
add_test(NAME plain-processor COMMAND graze_plain_tests --test-suite=world)
graze_test_program(audit)
graze_test_program(response)
graze_test_program(files graze_lint)
graze_test_program(reader)
foreach(tool gcc g++ mcs javac node python3 lua5.4 godot3-server)
    add_test(NAME reader-${tool} COMMAND graze_reader_tests --source-file=*toolchain_test.cpp --subcase=${tool})
    set_tests_properties(reader-${tool} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: .* is not installed")
endforeach()
graze_test_program(cells)
graze_test_program(frames graze_frames)
graze_test_needing(${GRAZE_REAL_LEVELS}/../sprites/expected.json real-sprites
    $<TARGET_FILE:graze_frames_tests> --test-suite=real-levels)
graze_test_program(godot graze_lint)
graze_test_program(recording graze_recording)
graze_test_program(reach graze_reach)
graze_test_needing(${GRAZE_REAL_LEVELS}/expected.json reach-real-levels
    $<TARGET_FILE:graze_reach_tests> --test-suite=real-levels)
graze_test_program(code)
graze_test_needing(${GRAZE_REAL_LEVELS}/expected.json real-levels
    $<TARGET_FILE:graze_files_tests> --test-suite=real-levels)

# Programs written against each release's installed headers, which are all that they can see.
file(GLOB released_programs CONFIGURE_DEPENDS promises/*.cpp)
foreach(source IN LISTS released_programs)
    cmake_path(GET source STEM name)
    add_executable(graze_${name} ${source})
    target_link_libraries(graze_${name} PRIVATE graze::graze)
    graze_compile_options(graze_${name})
    add_test(NAME promised-${name} COMMAND graze_${name})
endforeach()

if(GRAZE_APP)
    add_test(NAME promised-commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/promises/commands.sh $<TARGET_FILE:graze>)
    graze_test_program(app graze_shell)
    graze_test_program(code_panel graze_shell)
    graze_test_program(recording_panel graze_shell)
    add_test(NAME replay COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/replay.sh $<TARGET_FILE:graze>)
    graze_test_program(reach_panel graze_shell)
    add_test(NAME cli COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/commands.sh $<TARGET_FILE:graze>)
    add_test(NAME reach-command COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/reach.sh $<TARGET_FILE:graze>)
    add_test(NAME reader-faults COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/reader.sh $<TARGET_FILE:graze>)
    add_test(NAME children COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/children.sh $<TARGET_FILE:graze>)
    foreach(language c cpp csharp gdscript go java javascript lua python rust typescript)
        add_test(NAME language-${language}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/language.sh $<TARGET_FILE:graze> ${language})
        add_test(NAME logger-${language}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/logger.sh $<TARGET_FILE:graze> ${language})
        set_tests_properties(language-${language} logger-${language} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
    add_test(NAME docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/docs.sh $<TARGET_FILE:graze>)
    add_test(NAME tiled COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/tiled.sh $<TARGET_FILE:graze>)
    add_test(NAME godot-engine COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/godot.sh $<TARGET_FILE:graze>)
    set_tests_properties(godot-engine PROPERTIES SKIP_RETURN_CODE 77)
    graze_test_needing(${GRAZE_REAL_LEVELS}/../godot/expected.json godot-real-scenes
        ${CMAKE_CURRENT_SOURCE_DIR}/cli/godot_real.sh $<TARGET_FILE:graze> ${GRAZE_REAL_LEVELS}/..)
    graze_test_needing(${GRAZE_REAL_LEVELS}/expected.json tiled-real-levels
        ${CMAKE_CURRENT_SOURCE_DIR}/cli/tiled.sh $<TARGET_FILE:graze> ${GRAZE_REAL_LEVELS})
    foreach(job code editing formula level keyboard large_text portal)
        add_test(NAME gui-${job} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gui/${job}.sh $<TARGET_FILE:graze>)
        # A busy processor would make the window miss its cues.
        set_tests_properties(gui-${job} PROPERTIES RUN_SERIAL ON)
    endforeach()
endif()

# `./dev web --test` compares this program's answers with those of its WebAssembly build.
add_executable(graze_bits web/bits.cpp)
target_link_libraries(graze_bits PRIVATE graze_formats)
graze_compile_options(graze_bits)

# The browser's own C++ needs none of Emscripten's headers. It is compiled here too, and never linked, so that
# the warnings and clang-tidy see it.
if(GRAZE_APP AND NOT GRAZE_SANITIZE)
    file(GLOB web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*/web/*.cpp
        ${PROJECT_SOURCE_DIR}/app/platform/web/*.cpp)
    add_library(graze_web_sources OBJECT ${web_sources})
    target_link_libraries(graze_web_sources PRIVATE graze_shell)
    target_include_directories(graze_web_sources PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_compile_definitions(graze_web_sources PRIVATE GRAZE_WEB)
    graze_compile_options(graze_web_sources)
    target_compile_options(graze_web_sources PRIVATE -O0)
endif()

# Without libFuzzer the targets are only compiled, so that they keep up with the code.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    if(GRAZE_FUZZ)
        add_executable(graze_fuzz_${name} ${source})
        target_link_options(graze_fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(graze_fuzz_${name} OBJECT ${source})
    endif()
    target_link_libraries(graze_fuzz_${name} PRIVATE graze_recording graze_audit graze_frames graze_levels)
    graze_compile_options(graze_fuzz_${name})
endforeach()
# The fuzzers are built without the app.
target_sources(graze_fuzz_colours PRIVATE ${PROJECT_SOURCE_DIR}/app/features/audit/code_colours.cpp)
foreach(name colours lesson results)
    target_include_directories(graze_fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/app)
endforeach()
if(GRAZE_FUZZ)
    foreach(part arithmetic lesson lesson_reader lesson_writer results variation)
        target_sources(graze_fuzz_lesson PRIVATE ${PROJECT_SOURCE_DIR}/app/features/lessons/format/${part}.cpp)
        target_sources(graze_fuzz_results PRIVATE ${PROJECT_SOURCE_DIR}/app/features/lessons/format/${part}.cpp)
    endforeach()
endif()
