require_package(GTest)
require_package(GIF)
include(GoogleTest)

sources_under(sources support)
add_library(pixelstep_test_support STATIC ${sources})
target_link_libraries(pixelstep_test_support PUBLIC pixelstep_study GTest::gtest_main)
target_compile_definitions(pixelstep_test_support PRIVATE PIXELSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(add_test_program name)
  cmake_parse_arguments(arg "" "" "FOLDERS;LIBRARIES" ${ARGN})
  sources_under(sources ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE pixelstep_test_support pixelstep_algorithms ${arg_LIBRARIES})
  # Tests count as much for their build time as for their speed.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

add_test_program(core-tests FOLDERS algorithms contract core LIBRARIES pixelstep_editor GIF::GIF)

# For ./run sanitize. Only what the threads run is built again for ThreadSanitizer; the rest comes from the libraries.
get_target_property(sources pixelstep_engine SOURCES)
set(threaded algorithms/line/bresenham algorithms/curve/midpoint_circle io/preset io/fields_json io/json_input io/json_output
             editor/autosave editor/editor editor/file_watch editor/recorder editor/settings)
list(TRANSFORM threaded REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")
add_executable(thread-tests EXCLUDE_FROM_ALL ${sources} ${threaded} core/autosave_test.cpp core/editor_test.cpp core/settings_test.cpp)
target_include_directories(thread-tests SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(thread-tests PRIVATE pixelstep_test_support pixelstep_editor pixelstep_builtins)
target_compile_options(thread-tests PRIVATE -O0 -g1 -fsanitize=thread)
target_link_options(thread-tests PRIVATE -fsanitize=thread)
set_target_properties(thread-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # or the linter would read each file twice

add_test_program(cli-tests FOLDERS cli)
target_compile_definitions(cli-tests PRIVATE PIXELSTEP_PROGRAM="$<TARGET_FILE:pixelstep>")
add_dependencies(cli-tests pixelstep)
add_test(NAME Limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/limits.sh $<TARGET_FILE:pixelstep>)
add_test(NAME RunScript COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/run_script.sh)
add_test(NAME Latex COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/latex.sh $<TARGET_FILE:pixelstep>)
set_property(TEST Latex PROPERTY SKIP_RETURN_CODE 77)

if(PIXELSTEP_GUI)
  add_test_program(ui-tests FOLDERS ui LIBRARIES pixelstep_ui)
  target_compile_definitions(ui-tests PRIVATE PIXELSTEP_FONTS="${PROJECT_BINARY_DIR}/fonts")
  add_test(NAME Screenshots COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ui/screenshots.sh $<TARGET_FILE:pixelstep-gui>)
  if(software_gl)
    # These compare with llvmpipe, whatever driver the machine has.
    add_executable(gl-tests gl/beside_opengl_test.cpp)
    target_link_libraries(gl-tests PRIVATE pixelstep_test_support pixelstep_algorithms pixelstep_ui pixelstep_gl)
    target_compile_options(gl-tests PRIVATE -O0)
    add_test(NAME BesideOpenGl COMMAND gl-tests)
    set_property(TEST BesideOpenGl PROPERTY ENVIRONMENT LD_LIBRARY_PATH=${software_gl} LIBGL_ALWAYS_SOFTWARE=1
                 __EGL_VENDOR_LIBRARY_DIRS=${software_gl}/../share/glvnd/egl_vendor.d)
  endif()
endif()

# Built here too, so that the linter can read it. install/library.sh builds it as another project would.
sources_under(sources ../examples)
add_executable(own-algorithm EXCLUDE_FROM_ALL ${sources})
target_link_libraries(own-algorithm PRIVATE pixelstep::core)

add_subdirectory(bench)
