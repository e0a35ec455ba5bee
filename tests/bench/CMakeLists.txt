add_library(pixelstep_bench_support STATIC options.cpp process.cpp)
target_link_libraries(pixelstep_bench_support PUBLIC pixelstep_test_support PRIVATE pixelstep_cli11)
target_compile_definitions(pixelstep_bench_support PUBLIC PIXELSTEP_BUILD_DIR="${PROJECT_BINARY_DIR}")

sources_under(sources peers)
add_executable(pixelstep-bench main.cpp checking.cpp commands.cpp drawing.cpp drawings.cpp meshes.cpp stepping.cpp workloads.cpp
               ${sources})
target_link_libraries(pixelstep-bench PRIVATE pixelstep_bench_support pixelstep_algorithms)
add_custom_target(bench)
add_dependencies(bench pixelstep-bench pixelstep)
target_include_directories(pixelstep-bench SYSTEM PRIVATE ${CAIRO_HEADERS})

# A peer that is not found is left out, and the benchmark says so.
find_path(AGG_HEADERS agg_basics.h PATHS /usr/include/agg2 NO_DEFAULT_PATH)
if(AGG_HEADERS)
  target_include_directories(pixelstep-bench SYSTEM PRIVATE ${AGG_HEADERS})
endif()

# ./run bench installs OpenCV beside the main environment. The glob notices when it has.
list(GET CMAKE_PREFIX_PATH 0 environment)
cmake_path(REPLACE_FILENAME environment peers OUTPUT_VARIABLE peers)
file(GLOB opencv_headers CONFIGURE_DEPENDS ${peers}/include/opencv[0-9])
if(opencv_headers)
  target_include_directories(pixelstep-bench SYSTEM PRIVATE ${opencv_headers})
  foreach(module imgproc core)
    target_link_libraries(pixelstep-bench PRIVATE ${peers}/lib/libopencv_${module}${CMAKE_SHARED_LIBRARY_SUFFIX})
  endforeach()
endif()

if(software_gl)
  target_sources(pixelstep-bench PRIVATE ${PROJECT_SOURCE_DIR}/app/gl_context.cpp ${PROJECT_SOURCE_DIR}/app/gl_program.cpp)
  find_package(glad)
  find_package(glfw3)
  find_package(imgui)
  target_link_libraries(pixelstep-bench PRIVATE glad::glad glfw imgui::imgui)
  target_compile_definitions(pixelstep-bench PRIVATE GLFW_INCLUDE_NONE PIXELSTEP_SOFTWARE_GL="${software_gl}")

  add_executable(pixelstep-bench-window EXCLUDE_FROM_ALL window/main.cpp ${PROJECT_SOURCE_DIR}/app/window.cpp)
  target_link_libraries(pixelstep-bench-window PRIVATE pixelstep_bench_support pixelstep_ui pixelstep_gl pixelstep_algorithms)
  target_compile_definitions(pixelstep-bench-window PRIVATE PIXELSTEP_SOFTWARE_GL="${software_gl}")
  add_dependencies(bench pixelstep-bench-window)
endif()
