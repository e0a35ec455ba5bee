#include "app/window.hpp"

#include <glad/glad.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <png.h>

#include <chrono>
#include <thread>

namespace pixelstep {

AppWindow::AppWindow(const std::filesystem::path& home, std::optional<Pixel> size, bool offScreen)
    : context_(size, offScreen), openGl_(home / "assets/shaders") {
  glfwSwapInterval(1);
  if (!offScreen) glfwSetWindowSizeLimits(window_, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowUserPointer(window_, this);
  glfwSetDropCallback(window_, [](GLFWwindow* window, int /*count*/, const char** paths) {
    static_cast<AppWindow*>(glfwGetWindowUserPointer(window))->dropped_ = paths[0];
  });
  if (!offScreen) setIcon(home / "assets/icon.png");

  ImGui::CreateContext();
  ui::prepareContext(home / "fonts");
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  workbench_.emplace(home / "presets", glfwPostEmptyEvent);
  workbench_->worldPane().connect(openGl_);
}

AppWindow::~AppWindow() {
  ImGui_ImplOpenGL3_Shutdown();
  workbench_.reset();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void AppWindow::setIcon(const std::filesystem::path& file) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&png, file.string().c_str()) == 0) return;
  png.format = PNG_FORMAT_RGBA;
  std::vector<unsigned char> pixels(std::size_t{4} * png.width * png.height);
  const GLFWimage icon{static_cast<int>(png.width), static_cast<int>(png.height), pixels.data()};
  if (png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) != 0) glfwSetWindowIcon(window_, 1, &icon);
}

void AppWindow::drawFrame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  workbench_->frame(ImGui_ImplGlfw_GetContentScaleForWindow(window_));
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void AppWindow::run(const std::filesystem::path& settingsFile) {
  ui::Session& session = workbench_->session();
  Settings stored = Settings::load(settingsFile);
  if (!settingsFile.empty())
    workbench_->actions().autosaveInto(settingsFile.parent_path() / "recovery", glfwPostEmptyEvent);
  workbench_->actions().wakeOnFileChange(glfwPostEmptyEvent);
  std::string title;
  // ImGui takes a few frames to settle after input, and a tooltip comes half a second later.
  constexpr int settlingFrames = 3;
  int framesOwed = settlingFrames;
  bool tooltipOwed = false;
  while (!workbench_->actions().hasQuit()) {
    const auto began = std::chrono::steady_clock::now();
    drawFrame();
    glfwSwapBuffers(window_);

    const std::string wanted = (session.editor.modified() ? "*" : "") + ui::nameOf(session.editor) + " - Pixelstep";
    if (std::exchange(title, wanted) != wanted) glfwSetWindowTitle(window_, title.c_str());
    if (stored != session.settings && !settingsFile.empty() &&
        !session.settings.storeChanges(std::exchange(stored, session.settings), settingsFile))
      session.notify("Preferences cannot be kept in " + settingsFile.string(), true);
    if (workbench_->actions().hasQuit()) return;

    std::this_thread::sleep_until(began + std::chrono::milliseconds(8)); // software GL does not wait for the screen
    std::optional<double> pause = --framesOwed > 0 ? 0 : workbench_->secondsToNextFrame();
    if (!pause && std::exchange(tooltipOwed, false)) pause = 0.5;
    if (!pause)
      glfwWaitEvents();
    else if (*pause > 0)
      glfwWaitEventsTimeout(*pause);
    else
      glfwPollEvents();

    const bool hasInput = !ImGui::GetCurrentContext()->InputEventsQueue.empty();
    if (hasInput || pause.value_or(1) > 0.1) framesOwed = settlingFrames;
    tooltipOwed = tooltipOwed || hasInput;
    if (workbench_->actions().isWaiting()) continue; // either of the next two would cut a save short
    if (dropped_) workbench_->drop(*std::exchange(dropped_, std::nullopt));
    if (glfwWindowShouldClose(window_) == GLFW_TRUE) {
      glfwSetWindowShouldClose(window_, GLFW_FALSE);
      workbench_->actions().quit();
    }
  }
}

Image AppWindow::screenshot() {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
  do drawFrame();
  while (std::ranges::any_of(workbench_->session().activeTools(), &ui::Tool::isWorking));
  for (int frame = 0; frame < 4; ++frame) drawFrame(); // scroll positions and sizes settle

  const auto rowBytes = static_cast<std::size_t>(width) * 3;
  Image image{width, height, std::vector<std::uint8_t>(rowBytes * static_cast<std::size_t>(height))};
  for (int row = 0; row < height; ++row)
    glReadPixels(0, height - 1 - row, width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                 &image.bytes[rowBytes * static_cast<std::size_t>(row)]);
  return image;
}

} // namespace pixelstep
