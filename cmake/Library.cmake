# pixelstep::core, for other projects: the engine, the file formats and the built-in algorithms.

# Nothing refers to an algorithm, so the linker must be told to keep the whole archive.
add_library(pixelstep_builtins STATIC $<TARGET_OBJECTS:pixelstep_algorithms>)
target_link_libraries(pixelstep_builtins PUBLIC pixelstep_engine)
add_library(pixelstep::builtins ALIAS pixelstep_builtins) # an export does not rename what is inside LINK_LIBRARY
add_library(pixelstep_core INTERFACE)
target_link_libraries(pixelstep_core INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,pixelstep::builtins>" pixelstep_io)
add_library(pixelstep::core ALIAS pixelstep_core)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(CMakePackageConfigHelpers)
foreach(part core builtins io engine)
  set_target_properties(pixelstep_${part} PROPERTIES EXPORT_NAME ${part})
  install(TARGETS pixelstep_${part} EXPORT pixelstep ARCHIVE DESTINATION lib COMPONENT library)
endforeach()
foreach(folder base math raster trace engine io)
  install(DIRECTORY core/${folder} DESTINATION include/pixelstep/core COMPONENT library FILES_MATCHING PATTERN "*.hpp")
endforeach()
install(EXPORT pixelstep NAMESPACE pixelstep:: FILE targets.cmake DESTINATION lib/cmake/pixelstep COMPONENT library)
write_basic_package_version_file(pixelstep-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/pixelstep-config.cmake ${PROJECT_BINARY_DIR}/pixelstep-config-version.cmake
        DESTINATION lib/cmake/pixelstep COMPONENT library)
