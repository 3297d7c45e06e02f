set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(box2d REQUIRED)

# The peers are templates, compiled here. They get -O3, which is more than Graze's own code does.
function(graze_benchmark name)
    add_executable(graze_bench_${name} ${name}.cpp)
    target_link_libraries(graze_bench_${name} PRIVATE fmt::fmt ${ARGN})
    graze_compile_options(graze_bench_${name})
    target_compile_options(graze_bench_${name} PRIVATE -O3 -Wno-maybe-uninitialized)
    set_target_properties(graze_bench_${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

graze_benchmark(pairs graze_world CGAL::CGAL Boost::headers box2d::box2d)
graze_benchmark(moves graze_world Boost::headers)
graze_benchmark(verdicts graze_world CGAL::CGAL)
graze_benchmark(files graze_formats)
graze_benchmark(frames graze_platform_desktop graze_imgui graze_glad)
