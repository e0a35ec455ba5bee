require_package(GTest)
include(GoogleTest)

sources_under(sources support)
add_library(pixelstep_test_support STATIC ${sources})
target_link_libraries(pixelstep_test_support PUBLIC pixelstep_io GTest::gtest_main)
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

add_test_program(core-tests FOLDERS algorithms contract core)
