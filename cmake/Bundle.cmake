# Run at install time. Copies the libraries that the programs need from the conda environment, and their licences.
cmake_policy(VERSION 3.25...4.4)

set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
set(licences ${root}/share/doc/pixelstep/licences)

# These are compiled in, or are data, so no scan finds them.
set(packages cairo cli11 glm libboost-headers nlohmann_json xsimd
             font-ttf-dejavu-sans-mono font-ttf-source-code-pro font-ttf-ubuntu)

# ImGui links SDL2, which loads SDL3 as it starts, and aborts without it.
if(pixelstep-gui IN_LIST programs)
  set(loaded ${environment}/lib/libSDL3.so.0)
endif()
list(TRANSFORM programs PREPEND ${built}/ OUTPUT_VARIABLE executables)
# GL and X11 must be the machine's own, to match its driver.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${executables} LIBRARIES ${loaded} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so" "^lib(GL|EGL|OpenGL|X|xcb)")

file(GLOB records ${environment}/conda-meta/*.json)
set(wanted "")
file(MAKE_DIRECTORY ${root}/lib/pixelstep)
foreach(library IN LISTS libraries loaded)
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND ${strip} --strip-unneeded -o ${root}/lib/pixelstep/${name} ${library}
                  COMMAND_ERROR_IS_FATAL ANY)
  file(REAL_PATH ${library} real)
  cmake_path(GET real FILENAME real)
  list(APPEND wanted ${real})
endforeach()
foreach(program IN LISTS programs) # conda's compiler adds the environment to every search path
  file(RPATH_SET FILE ${root}/bin/${program} NEW_RPATH "$ORIGIN/../lib/pixelstep")
endforeach()

foreach(record IN LISTS records)
  file(READ ${record} json)
  string(REGEX REPLACE ".*/(.*)-[^-]*-[^-]*$" "\\1" package ${record})
  set(record_of_${package} ${record})
  foreach(name IN LISTS wanted)
    string(FIND "${json}" "\"lib/${name}\"" place)
    if(place GREATER -1)
      list(APPEND packages ${package})
    endif()
  endforeach()
endforeach()
list(REMOVE_DUPLICATES packages)
list(SORT packages)

function(read_record package key)
  file(READ ${record_of_${package}} json)
  string(JSON value GET "${json}" ${key})
  set(${key} ${value} PARENT_SCOPE)
endfunction()

function(find_licences package)
  read_record(${package} extracted_package_dir)
  if(NOT IS_DIRECTORY ${extracted_package_dir}/info/licenses)
    message(FATAL_ERROR "The licence of ${package} is not in ${extracted_package_dir}. If the package cache has been "
                        "cleaned, delete ${environment} and try again.")
  endif()
  set(folder ${extracted_package_dir}/info/licenses PARENT_SCOPE)
endfunction()

file(WRITE ${licences}/README.md "Pixelstep's programs hold these, unchanged, as conda-forge built them. The recipe for \
each, with the address of its source, is in conda-forge's feedstock for that package.\n\n\
| Package | Version | Licence |\n|---|---|---|\n")
foreach(package IN LISTS packages)
  read_record(${package} version)
  read_record(${package} license)
  file(APPEND ${licences}/README.md "| ${package} | ${version} | ${license} |\n")
  if(package MATCHES "^lib(gcc|gomp|stdcxx)$") # these ship only their exception to the GPL
    find_licences(binutils_impl_linux-64)
    file(COPY ${folder}/COPYING3 ${environment}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION
         DESTINATION ${licences}/${package})
  else()
    string(REPLACE libfreetype6 freetype project ${package})
    find_licences(${project})
    file(COPY ${folder}/ DESTINATION ${licences}/${package})
  endif()
endforeach()
