require_package(glfw3 3.4)
require_package(imgui)

sources_under(sources .)
# Tools register themselves, so an archive would drop them.
add_library(pixelstep_ui OBJECT ${sources})
target_link_libraries(pixelstep_ui PUBLIC pixelstep_editor imgui::imgui)
target_compile_definitions(pixelstep_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)

# The workbench finds its fonts, icon and examples beside the program.
foreach(font Ubuntu-R Ubuntu-M DejaVuSans SourceCodePro-Regular SourceCodePro-Semibold)
  find_file(FONT_${font} ${font}.ttf PATH_SUFFIXES fonts REQUIRED)
  configure_file(${FONT_${font}} ${PROJECT_BINARY_DIR}/fonts/${font}.ttf COPYONLY)
endforeach()
foreach(folder assets presets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
endforeach()
