cmake_minimum_required(VERSION 3.25)
project(OwnAlgorithm LANGUAGES CXX)

set(PIXELSTEP_URL "" CACHE STRING "A git URL to fetch Pixelstep from; if empty, an installed one is used")
set(PIXELSTEP_TAG main CACHE STRING "The branch, tag or commit to fetch")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PIXELSTEP_URL)
  include(FetchContent)
  FetchContent_Declare(pixelstep GIT_REPOSITORY ${PIXELSTEP_URL} GIT_TAG ${PIXELSTEP_TAG})
  FetchContent_MakeAvailable(pixelstep)
else()
  find_package(pixelstep 0.2 REQUIRED)
endif()

add_executable(own-algorithm main.cpp staircase.cpp)
target_link_libraries(own-algorithm PRIVATE pixelstep::core)
