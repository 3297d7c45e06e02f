# graze.exe's resources, graze.com, and the zip that `cpack` makes of them.
enable_language(RC)

set(icon ${PROJECT_BINARY_DIR}/graze.ico)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/graze.svg)
set(draw_each "")
set(pictures "")
foreach(size IN ITEMS 16 24 32 48 64 128)
    list(APPEND draw_each COMMAND rsvg-convert --width ${size} --output icon-${size}.png ${drawing})
    list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_each} COMMAND icotool --create --output ${icon} ${pictures}
    DEPENDS ${drawing} WORKING_DIRECTORY ${generated} VERBATIM)
configure_file(packaging/windows/graze.rc.in graze.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/graze.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/packaging/windows/graze.manifest")
add_library(graze_resources OBJECT ${PROJECT_BINARY_DIR}/graze.rc ${icon})
target_link_libraries(graze PRIVATE graze_resources)
set_target_properties(graze PROPERTIES WIN32_EXECUTABLE ON)

add_executable(graze_launcher app/launcher/launcher.cpp)
graze_compile_options(graze_launcher)
set_target_properties(graze_launcher PROPERTIES OUTPUT_NAME graze SUFFIX .com ARCHIVE_OUTPUT_NAME graze_launcher)
add_dependencies(graze graze_launcher)

install(TARGETS graze graze_launcher graze_gmp RUNTIME DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES README.md DESTINATION .)
install(DIRECTORY docs screenshots DESTINATION . PATTERN *.sh EXCLUDE)
install(FILES third_party/README.md DESTINATION third_party)
install(DIRECTORY ${GRAZE_LICENCES_DIR}/ DESTINATION third_party)
# Whoever hands out GMP's DLL must hand out its source too, and what built it.
install(FILES ${GRAZE_GMP_ARCHIVES} third_party/cross.cmake third_party/cross_gmp.cmake cmake/windows_toolchain.cmake
    DESTINATION third_party/gmp-source)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME graze-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
