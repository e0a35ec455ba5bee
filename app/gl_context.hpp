#pragma once

#include "core/raster/pixel.hpp"

#include <optional>
#include <stdexcept>

struct GLFWwindow;

namespace pixelstep {

/// There is a display, or none is needed, but no OpenGL 3.3 to draw with.
class NoOpenGl : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A GLFW window whose OpenGL 3.3 context is current. An off-screen one needs no display.
class GlContext {
public:
  GlContext(std::optional<Pixel> size, bool offScreen);
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  GLFWwindow* window() const { return window_; }

private:
  GLFWwindow* window_ = nullptr;
};

} // namespace pixelstep
