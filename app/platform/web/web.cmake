# The browser's program, and the site around it.
graze_layer(platform/web USES graze_shell)

# The rest is compiled for size, to keep the download small. These are where the time goes.
foreach(layer numeric geometry world)
    target_compile_options(graze_${layer} PRIVATE -Os)
endforeach()

# What any program needs that links Graze's layers for a browser.
add_library(graze_web_runtime INTERFACE)
set(bridge ${CMAKE_CURRENT_LIST_DIR}/bridge.js)
# Above -O1 the link would run Binaryen, and conda-forge's is too old for this Emscripten.
target_link_options(graze_web_runtime INTERFACE -O1 -fwasm-exceptions -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=4MB --js-library=${bridge}
    -Wl,--wrap=pthread_create,--wrap=pthread_cond_wait,--wrap=pthread_cond_timedwait,--wrap=flock)
set_property(TARGET graze_web_runtime PROPERTY INTERFACE_LINK_DEPENDS ${bridge})

set(exports graze_frame graze_rest graze_run_thread ${GRAZE_GRAMMAR_IMPORTS})
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
file(CONFIGURE OUTPUT no_main.cpp CONTENT "")
add_executable(graze ${CMAKE_CURRENT_BINARY_DIR}/no_main.cpp)
target_link_libraries(graze PRIVATE graze_platform_web graze_web_runtime)
target_link_options(graze PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2
    -sMAX_WEBGL_VERSION=2 -sALLOW_TABLE_GROWTH -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=${exports}
    -sEXPORTED_RUNTIME_METHODS=FS,GL,ENV,stackSave,stackRestore -Wl,--strip-all,--compress-relocations)

file(GLOB page_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/site/*)
set(make_site ${CMAKE_CURRENT_LIST_DIR}/make_site.sh)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
    COMMAND ${make_site} ${PROJECT_BINARY_DIR} ${GRAZE_GMP_ARCHIVES}
    DEPENDS graze graze_grammar_modules ${page_files} ${make_site} ${GRAZE_GRAMMAR_MODULES} VERBATIM)
add_custom_target(graze_site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)

# For Node.js.
add_executable(graze_bits EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/web/bits.cpp)
target_link_libraries(graze_bits PRIVATE graze_formats graze_web_runtime)
target_link_options(graze_bits PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
graze_compile_options(graze_bits)
