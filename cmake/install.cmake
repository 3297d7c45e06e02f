include(CMakePackageConfigHelpers)

# The collision library, for find_package(graze).
set(library_layers numeric geometry world)
list(TRANSFORM library_layers PREPEND graze_ OUTPUT_VARIABLE library_targets)
set_target_properties(${library_targets} PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(target IN LISTS library_targets)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endforeach()
set_target_properties(graze_library PROPERTIES EXPORT_NAME graze)
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/graze)
install(TARGETS graze_library graze_api ${library_targets} EXPORT graze)
install(DIRECTORY core/include/graze TYPE INCLUDE)
install(EXPORT graze NAMESPACE graze:: FILE graze-targets.cmake DESTINATION ${config_folder})
# No release breaks a program that was written for an earlier one.
write_basic_package_version_file(graze-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/graze-config.cmake ${PROJECT_BINARY_DIR}/graze-config-version.cmake DESTINATION ${config_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT GRAZE_APP)
    return()
endif()

install(TARGETS graze)
install(FILES packaging/graze.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/graze.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/graze.1.gz PATHS ${PROJECT_SOURCE_DIR}/packaging/graze.1
    FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/graze.1)
install(FILES ${PROJECT_BINARY_DIR}/graze.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs screenshots TYPE DOC PATTERN *.sh EXCLUDE)
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

# Each dependency brings its licence along, whether it is compiled in or is a shared library.
foreach(package IN ITEMS libimgui-dev libstb-dev python3-glad libcli11-dev nlohmann-json3-dev libutfcpp-dev
        libfmt-dev rapidjson-dev fonts-inter fonts-jetbrains-mono libgmp-dev libpolyclipping-dev libutf8proc-dev
        libicu-dev libpugixml-dev zlib1g-dev libzstd-dev libwebp-dev librsvg2-dev libcairo2-dev libglib2.0-dev
        libglfw3-dev libfontconfig-dev)
    get_filename_component(licence /usr/share/doc/${package}/copyright REALPATH)
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party RENAME ${package}.copyright OPTIONAL)
endforeach()
install(DIRECTORY ${grammars_prefix}/licences/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Graze project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for 2D collisions")
set(CPACK_PACKAGE_DESCRIPTION "Drag shapes, see exact overlaps live and read the math that decided them.
Debugs collision formulas, teaches collision geometry, and tunes the hitboxes
of Tiled and LDtk levels. Includes the headers of its C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, so no tool can see that it is needed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, pkg-config")
include(CPack)
