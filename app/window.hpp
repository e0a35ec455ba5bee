#pragma once

#include "app/gl_context.hpp"
#include "app/gl_renderer.hpp"
#include "core/io/image_file.hpp"
#include "ui/workbench.hpp"

#include <filesystem>
#include <optional>

namespace pixelstep {

/// The workbench in a GLFW window, with the GL and ImGui contexts that it needs.
class AppWindow {
public:
  /// `home` holds the fonts, assets and presets. An off-screen window needs no display.
  AppWindow(const std::filesystem::path& home, std::optional<Pixel> size, bool offScreen);
  AppWindow(const AppWindow&) = delete;
  AppWindow& operator=(const AppWindow&) = delete;
  ~AppWindow();

  ui::Workbench& workbench() { return *workbench_; }

  /// Until the user quits. It sleeps while nothing changes, and keeps the settings and unsaved work.
  void run(const std::filesystem::path& settingsFile);
  Image screenshot();

  void drawFrame();

private:
  void setIcon(const std::filesystem::path& file);

  GlContext context_;
  GLFWwindow* window_ = context_.window();
  GlRenderer openGl_;
  std::optional<ui::Workbench> workbench_;
  std::optional<std::filesystem::path> dropped_;
};

} // namespace pixelstep
