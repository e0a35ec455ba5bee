# What the two programs need. ./run installs it into .deps/env.
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1.13
  - ccache=4
  - imgui=1.92.8
  - libvulkan-headers # imgui's CMake config asks for Vulkan
  - glfw=3.5
  - glad=0.1.36
  - glm=1.0
  - nlohmann_json=3.12
  - cli11=2.7
  - libboost-headers
  - libpng=1.6
  - zlib=1.3
  - muparser=2.3
  - libtinyobjloader
  - cairo=1.18
  - freetype
  - fontconfig
  - giflib
  - xsimd
  - font-ttf-ubuntu
  - font-ttf-dejavu-sans-mono=2.37 # really DejaVu Sans: Greek, arrows and subscripts
  - font-ttf-source-code-pro
  - sel(linux): binutils
  - sel(linux): sysroot_linux-64=2.28
  - sel(linux): mesa-llvmpipe # software GL, for machines with no driver
