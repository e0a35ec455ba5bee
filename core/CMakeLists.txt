sources_under(sources base math raster trace engine)
add_library(pixelstep_engine STATIC ${sources})
target_include_directories(pixelstep_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/pixelstep>)
target_compile_features(pixelstep_engine PUBLIC cxx_std_23)
target_include_directories(pixelstep_engine SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(pixelstep_engine PUBLIC glm::glm-header-only PRIVATE muparser::muparser)

# Nothing refers to an algorithm, which registers itself, so an archive would drop them all.
sources_under(sources algorithms)
add_library(pixelstep_algorithms OBJECT ${sources})
target_link_libraries(pixelstep_algorithms PUBLIC pixelstep_engine)

# Only two files may use wider vectors, and the program asks the processor before it calls them. A fused multiply-add
# rounds differently, so with those a pixel would depend on the machine.
require_package(xsimd 14)
target_link_libraries(pixelstep_algorithms PRIVATE $<BUILD_INTERFACE:xsimd>)
list(FILTER sources INCLUDE REGEX "/algorithms/(lanes/|pipeline/(fragments|lighting|raster_))")
set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -ffp-contract=off)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_property(SOURCE algorithms/lanes/avx2_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -O2 -march=x86-64-v3)
  set_property(SOURCE algorithms/lanes/avx512_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -O2 -march=x86-64-v4)
endif()

sources_under(sources io)
add_library(pixelstep_io STATIC ${sources})
target_link_libraries(pixelstep_io PUBLIC pixelstep_engine nlohmann_json::nlohmann_json PRIVATE PNG::PNG tinyobjloader::tinyobjloader)

if(NOT PIXELSTEP_PROGRAMS)
  return()
endif()

# Cairo is linked statically, since its shared library brings in X11, which a server may not have.
require_package(GIF)
require_package(Freetype)
require_package(Fontconfig)
find_library(CAIRO_LIBRARY libcairo.a REQUIRED)
find_library(PIXMAN_LIBRARY pixman-1 REQUIRED)
find_path(CAIRO_HEADERS cairo.h PATH_SUFFIXES cairo REQUIRED)
sources_under(sources study check export)
add_library(pixelstep_study STATIC ${sources})
target_include_directories(pixelstep_study SYSTEM PRIVATE ${CAIRO_HEADERS})
target_link_libraries(pixelstep_study PUBLIC pixelstep_io Threads::Threads
                      PRIVATE muparser::muparser ${CAIRO_LIBRARY} ${PIXMAN_LIBRARY} Fontconfig::Fontconfig Freetype::Freetype
                              PNG::PNG GIF::GIF)

# Exports and the window find their fonts beside the program.
foreach(font Ubuntu-R Ubuntu-M DejaVuSans SourceCodePro-Regular SourceCodePro-Semibold)
  find_file(FONT_${font} ${font}.ttf PATH_SUFFIXES fonts REQUIRED)
  configure_file(${FONT_${font}} ${PROJECT_BINARY_DIR}/fonts/${font}.ttf COPYONLY)
endforeach()

sources_under(sources editor)
add_library(pixelstep_editor STATIC ${sources})
target_link_libraries(pixelstep_editor PUBLIC pixelstep_study)
