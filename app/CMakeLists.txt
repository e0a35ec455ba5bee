add_library(pixelstep_options STATIC scene_options.cpp)
target_link_libraries(pixelstep_options PUBLIC pixelstep_io CLI11::CLI11)

add_executable(pixelstep cli_main.cpp)
target_link_libraries(pixelstep PRIVATE pixelstep_options pixelstep_algorithms)
