include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(GMP REQUIRED QUIET IMPORTED_TARGET gmpxx gmp)
include(${CMAKE_CURRENT_LIST_DIR}/graze-targets.cmake)
