# The tests that run.sh runs under Wine.
graze_headers(doctest::doctest doctest-dev doctest)
file(REMOVE ${GRAZE_LICENCES_DIR}/doctest-dev.txt)

set(tests ${PROJECT_SOURCE_DIR}/tests)
function(graze_windows_tests name)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    # That one follows a save with ptrace.
    list(FILTER files EXCLUDE REGEX "killed_save_test")
    add_executable(graze_${name}_tests ${files})
    target_link_libraries(graze_${name}_tests PRIVATE graze_test_support)
    graze_compile_options(graze_${name}_tests)
    target_precompile_headers(graze_${name}_tests REUSE_FROM graze_standard_headers)
endfunction()

add_library(graze_test_support STATIC ${tests}/support/main.cpp ${tests}/support/support.cpp)
# doctest brings in windows.h, whose macros must not reach the other file.
set_source_files_properties(${tests}/support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(graze_test_support PUBLIC ${tests})
target_compile_definitions(graze_test_support PUBLIC GRAZE_TEST_DATA="${tests}/data"
    GRAZE_ASSETS="${PROJECT_SOURCE_DIR}/app/assets" GRAZE_REAL_LEVELS="" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(graze_test_support PUBLIC doctest::doctest graze_audit graze_levels graze_lint graze_explain)
graze_compile_options(graze_test_support)

graze_windows_tests(core ${tests}/core/*.cpp)
graze_windows_tests(files ${tests}/files/*.cpp)
graze_windows_tests(system *_test.cpp)

add_executable(graze_test_child child.cpp)
target_link_options(graze_test_child PRIVATE -municode)
graze_compile_options(graze_test_child)

# A real toolchain for the code runner, under the name that it has on Windows.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/third_party/fetch_sources.sh ${sources} lua5.4 COMMAND_ERROR_IS_FATAL ANY)
file(GLOB lua_files ${sources}/lua5.4/src/*.c)
list(FILTER lua_files EXCLUDE REGEX "/luac\\.c$")
add_executable(lua54 ${lua_files})
target_compile_options(lua54 PRIVATE -w)
set_target_properties(lua54 PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(lua54 PRIVATE LUA_CORE LUA_LIB)

# All that only Windows compiles, as one file for clang-tidy. It is never built.
file(GLOB_RECURSE own_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/app/*.cpp)
list(FILTER own_files INCLUDE REGEX "/(windows|launcher)/[a-z_0-9]+\\.cpp$")
file(GLOB own_tests CONFIGURE_DEPENDS *.cpp)
add_library(graze_windows_lint OBJECT EXCLUDE_FROM_ALL ${own_files} ${own_tests})
target_link_libraries(graze_windows_lint PRIVATE graze_platform_desktop graze_test_support)
set_target_properties(graze_windows_lint PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
