#include "app/scene_options.hpp"
#include "app/window.hpp"
#include "core/base/error.hpp"
#include "core/editor/examples.hpp"
#include "core/io/document_file.hpp"
#include "core/io/resources.hpp"

#include <CLI/CLI.hpp>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

struct Options {
  SceneOptions scene;
  std::optional<Int> step;
  std::string screenshot;
  std::vector<Int> size;
  std::string theme;
  std::string pane;
  std::string mode;
  bool lecture = false;
  int textPercent = 0;
};

/// Starts again on the Mesa that came with the other libraries. The loader reads these variables only at the start,
/// and they must never displace a driver that works. Returns if that has been tried.
void restartWithSoftwareGl(char** argv) {
  const fs::path libraries = PIXELSTEP_SOFTWARE_GL;
  std::error_code absent; // a package does not hold it
  if (!fs::is_directory(libraries, absent) || std::getenv("PIXELSTEP_SOFTWARE_GL") != nullptr) return;
  std::cerr << "pixelstep-gui: no OpenGL 3.3 driver was found, so it draws in software.\n";
  setenv("PIXELSTEP_SOFTWARE_GL", "1", 1);
  setenv("LD_LIBRARY_PATH", libraries.c_str(), 1);
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  setenv("__GLX_VENDOR_LIBRARY_NAME", "mesa", 1);
  setenv("__EGL_VENDOR_LIBRARY_DIRS", (libraries.parent_path() / "share/glvnd/egl_vendor.d").c_str(), 1);
  unsetenv("__EGL_VENDOR_LIBRARY_FILENAMES");
  execv(programFile().c_str(), argv);
}

Document firstExample(const fs::path& presets) {
  const std::vector<ExampleGroup> groups = findExamples(presets);
  return groups.empty() ? Document() : openDocument(groups.front().files.front());
}

void show(const Options& options, const fs::path& home) {
  const bool offScreen = !options.screenshot.empty();
  Document document = options.scene.given() ? options.scene.document() : firstExample(home / "presets");
  if (offScreen) {
    checkImageName(options.screenshot);
    refuseOverwritingInput(options.screenshot, document, options.scene.file());
  }

  AppWindow window(home, options.size.empty() ? std::nullopt : std::optional(Pixel{options.size[0], options.size[1]}),
                   offScreen);
  ui::Session& session = window.workbench().session();
  // A screenshot is the same for every user.
  const fs::path settingsFile = offScreen ? fs::path() : Settings::usualFile();
  session.settings = Settings::load(settingsFile);
  if (!options.theme.empty()) session.settings.dark = options.theme == "dark";
  if (options.textPercent != 0) session.settings.textPercent = options.textPercent;
  window.workbench().actions().show(std::move(document), options.scene.given() ? options.scene.file() : "");
  if (options.pane == "depth") window.workbench().worldPane().tab = ui::WorldPane::Tab::Depth;
  if (options.pane == "opengl") window.workbench().worldPane().tab = ui::WorldPane::Tab::OpenGl;
  if (options.pane == "none") session.showsWorld = false;
  session.lecturing = options.lecture;
  if (!options.mode.empty()) within("--mode", [&] { window.workbench().enterMode(options.mode); });
  if (offScreen || options.step) session.editor.settle();
  if (options.step) session.editor.seek(*options.step);
  if (offScreen)
    saveImage(window.screenshot(), options.screenshot);
  else
    window.run(settingsFile);
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("The Pixelstep workbench.", "pixelstep-gui");
  app.get_formatter()->enable_footer_formatting(false);
  app.footer("Examples:\n"
             "  pixelstep-gui lab.json --step 12\n"
             "  pixelstep-gui midpoint-circle --radius 10\n"
             "  pixelstep-gui lab.json --screenshot slide.png --step 6 --size 1280x720 --theme dark");
  options.scene.addTo(app, false);
  app.add_option("--step", options.step, "Open at this step")->check(CLI::Range(Int{0}, never).description("N"));
  app.add_option("--screenshot", options.screenshot, "Draw the workbench to an image, with no display")
      ->type_name("OUT.png");
  app.add_option("--size", options.size, "The window's size")
      ->delimiter('x')
      ->expected(2)
      ->check(CLI::Range(Int{320}, limits::canvasSide).description(""))
      ->type_name("WxH");
  app.add_option("--theme", options.theme, "The theme")->transform(CLI::IsMember({"light", "dark"}, CLI::ignore_case));
  app.add_option("--pane", options.pane, "What to show beside the grid of a 3D scene")
      ->transform(CLI::IsMember({"world", "depth", "opengl", "none"}, CLI::ignore_case));
  app.add_option("--mode", options.mode, "The tab to open: step, predict, compare or check")->type_name("NAME");
  app.add_flag("--lecture", options.lecture, "Open in the lecture view");
  app.add_option("--text-size", options.textPercent, "The size of text and controls, as a percentage")
      ->check(CLI::Range(Settings::smallestText, Settings::largestText));
  if (const std::optional<int> status = parseCommandLine(app, argc, argv)) return *status;

  try {
    show(options, resourceFolder());
  } catch (const NoOpenGl&) {
    restartWithSoftwareGl(argv);
    throw;
  }
  return 0;
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) {
  try {
    return pixelstep::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pixelstep-gui: " << error.what() << '\n';
    return 2;
  }
}
