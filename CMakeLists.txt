cmake_minimum_required(VERSION 3.25)
project(Pixelstep VERSION 0.1.0 LANGUAGES CXX)

option(PIXELSTEP_GUI "Build the workbench" ON)
option(PIXELSTEP_TESTS "Build the tests and the benchmark" OFF)
option(PIXELSTEP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Like find_package, but a missing package says how to get it.
macro(require_package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR "Pixelstep needs ${name}, which was not found.\n"
                        "Use ./run build: it installs every dependency into this checkout, with no root.")
  endif()
endmacro()

require_package(Threads)
require_package(glm 1.0)
require_package(nlohmann_json 3.12)
require_package(muparser)
require_package(PNG)
require_package(tinyobjloader)
require_package(CLI11 2.6)
find_path(BOOST_HEADERS boost/multiprecision/cpp_int.hpp REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
if(PIXELSTEP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Every source file under the given folders, so that a new one needs no listing.
function(sources_under result)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(core)
if(PIXELSTEP_GUI)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
if(PIXELSTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
