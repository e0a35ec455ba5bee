require_package(glfw3 3.4)
require_package(imgui)

sources_under(sources .)
# Tools register themselves, so an archive would drop them.
add_library(pixelstep_ui OBJECT ${sources})
target_link_libraries(pixelstep_ui PUBLIC pixelstep_editor imgui::imgui)
target_compile_definitions(pixelstep_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)

# The workbench finds its icon and examples beside the program.
foreach(folder assets presets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
endforeach()
