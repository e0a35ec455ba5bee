#include "app/scene_options.hpp"
#include "core/base/error.hpp"
#include "core/engine/run.hpp"
#include "core/io/catalog.hpp"
#include "core/io/document_file.hpp"
#include "core/io/image_file.hpp"
#include "core/io/trace_output.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pixelstep {
namespace {

struct Options {
  SceneOptions scene;
  std::string format = "text";
  Notation notation;
  std::string output = "output.png";
  std::optional<Int> step;
};

Scene runnableScene(const Document& document, const SceneOptions& options) {
  Scene scene = prepare(document);
  try {
    scene.checked();
  } catch (const InputError& error) {
    options.refuse(error.what());
  }
  return scene;
}

void list(const Options& options) { (options.format == "json" ? writeCatalogJson : writeCatalogText)(std::cout); }

void trace(const Options& options) {
  const auto write =
      options.format == "json" ? writeTraceJson : (options.format == "csv" ? writeTraceCsv : writeTraceText);
  write(runnableScene(options.scene.document(), options.scene), options.notation, std::cout);
}

void render(const Options& options) {
  checkImageName(options.output);
  const Document document = options.scene.document();
  refuseOverwritingInput(options.output, document, options.scene.file());
  const Scene scene = runnableScene(document, options.scene);
  Surface surface;
  drawUpTo(scene, options.step.value_or(never), surface);
  saveImage(imageOf(scene, surface.canvas()), options.output);
}

CLI::App& addCommand(CLI::App& app, const char* name, const char* purpose, const std::string& examples,
                     std::function<void()> action) {
  return *app.add_subcommand(name, purpose)->footer("Examples:\n" + examples)->callback(std::move(action));
}

int run(int argc, const char* const* argv) {
  Options options;
  CLI::App app("Steps through computer-graphics algorithms, pixel by pixel.", "pixelstep");
  app.require_subcommand(1);
  app.get_formatter()->enable_footer_formatting(false);
  app.footer("Examples:\n"
             "  pixelstep list\n"
             "  pixelstep trace bresenham --points \"20,10 30,18\"\n"
             "  pixelstep render midpoint-circle --radius 10 -o circle.png\n\n"
             "Each command has its own --help. The exit status is 0 when done, and 2 for bad input or usage.");
  const auto addFormat = [&](CLI::App& command, const std::vector<std::string>& formats) {
    command.add_option("--format", options.format, "The output's format")
        ->transform(CLI::IsMember(formats, CLI::ignore_case))
        ->capture_default_str();
  };

  addFormat(addCommand(app, "list", "List the algorithms with their parameters, and the conventions",
                       "  pixelstep list\n  pixelstep list --format json", [&] { list(options); }),
            {"text", "json"});

  CLI::App& tracing =
      addCommand(app, "trace", "Print each item's table",
                 "  pixelstep trace lab.json --format csv\n"
                 "  pixelstep trace bresenham --points \"(0,0) (-8,-4)\" --set line_tie=straight\n"
                 "  pixelstep trace midpoint-circle --radius 10\n"
                 "  pixelstep trace transform --points \"3,2\" --ops \"rotate 90 pivot 1,1; scale 2,1\"\n\n"
                 "`pixelstep list` gives each algorithm's parameters.",
                 [&] { trace(options); });
  options.scene.addTo(tracing);
  addFormat(tracing, {"text", "csv", "json"});
  tracing.add_flag("--decimals", options.notation.decimals, "Write 2.2857 in place of 16/7");

  CLI::App& rendering = addCommand(app, "render", "Save the canvas, pixel for pixel",
                                   "  pixelstep render lab.json -o lab.png\n"
                                   "  pixelstep render lab.json --step 12 -o half-way.ppm\n"
                                   "  pixelstep render scanline-fill --points \"2,3 7,1 13,5 2,9\" --color lightblue",
                                   [&] { render(options); });
  options.scene.addTo(rendering);
  rendering.add_option("-o,--output", options.output, "A .png or binary .ppm file")->capture_default_str();
  rendering.add_option("--step", options.step, "Stop after this many steps")
      ->check(CLI::Range(Int{0}, never).description("N"));

  if (argc == 1) {
    std::cerr << app.help();
    return 2;
  }
  if (const std::optional<int> status = parseCommandLine(app, argc, argv)) return *status;
  if (!std::cout.flush()) throw InputError("the output cannot be written");
  return 0;
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    return pixelstep::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pixelstep: " << error.what() << '\n';
    return 2;
  }
}
