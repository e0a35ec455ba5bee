add_library(pixelstep_cli11 STATIC cli11.cpp)
target_link_libraries(pixelstep_cli11 PUBLIC CLI11::CLI11)
target_compile_definitions(pixelstep_cli11 PUBLIC CLI11_COMPILE)

add_library(pixelstep_options STATIC scene_options.cpp)
target_link_libraries(pixelstep_options PUBLIC pixelstep_io pixelstep_cli11)
target_compile_definitions(pixelstep_options PRIVATE PIXELSTEP_VERSION="${PROJECT_VERSION}")

sources_under(sources commands)
add_executable(pixelstep cli_main.cpp ${sources})
target_link_libraries(pixelstep PRIVATE pixelstep_options pixelstep_study pixelstep_algorithms)

if(PIXELSTEP_GUI)
  require_package(glad)
  require_package(glfw3 3.4)
  add_library(pixelstep_gl STATIC gl_context.cpp gl_program.cpp gl_renderer.cpp)
  target_link_libraries(pixelstep_gl PUBLIC pixelstep_ui glad::glad glfw)
  target_compile_definitions(pixelstep_gl PUBLIC GLFW_INCLUDE_NONE)

  add_executable(pixelstep-gui gui_main.cpp window.cpp)
  target_link_libraries(pixelstep-gui PRIVATE pixelstep_ui pixelstep_gl pixelstep_options pixelstep_algorithms PNG::PNG)

  find_library(MESA_EGL EGL_mesa)
  if(MESA_EGL)
    cmake_path(GET MESA_EGL PARENT_PATH software_gl)
    set(software_gl ${software_gl} PARENT_SCOPE) # for the tests
  endif()
  target_compile_definitions(pixelstep-gui PRIVATE PIXELSTEP_SOFTWARE_GL="${software_gl}")
endif()
