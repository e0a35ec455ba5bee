#include "app/gl_context.hpp"

#include "core/base/error.hpp"

#include <glad/glad.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <cmath>
#include <cstdlib>

namespace pixelstep {
namespace {

std::string lastGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason was given";
}

/// Most of the screen, up to 1600 × 900 at its density.
Pixel usualSize() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return {1600, 900};
  int width = 0;
  int height = 0;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
  const float density = ImGui_ImplGlfw_GetContentScaleForMonitor(monitor);
  return {std::min<Int>(width, std::lround(1600 * density)), std::min<Int>(height, std::lround(900 * density))};
}

} // namespace

GlContext::GlContext(std::optional<Pixel> size, bool offScreen) {
  // Left to look for Wayland on an X11 desktop, GLFW prints an error that is none.
  if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  if (offScreen) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_NULL);
  if (glfwInit() == GLFW_FALSE)
    throw InputError("no window can be opened (" + lastGlfwError() +
                     "). With no display, --screenshot OUT.png draws the workbench to a file");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  if (offScreen) glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
  const Pixel chosen = size.value_or(offScreen ? Pixel{1600, 900} : usualSize());
  window_ = glfwCreateWindow(static_cast<int>(chosen.x), static_cast<int>(chosen.y), "Pixelstep", nullptr, nullptr);
  if (window_ == nullptr) throw NoOpenGl("OpenGL 3.3 is not available: " + lastGlfwError());
  glfwMakeContextCurrent(window_);
  if (gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) == 0)
    throw NoOpenGl("OpenGL's functions did not load");
}

GlContext::~GlContext() { glfwTerminate(); }

} // namespace pixelstep
