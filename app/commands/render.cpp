#include "app/commands/command.hpp"
#include "core/engine/run.hpp"
#include "core/io/document_file.hpp"
#include "core/io/image_file.hpp"

#include <CLI/CLI.hpp>

namespace pixelstep {
namespace {

struct Render final : Command {
  SceneOptions options;
  std::string output = "output.png";
  std::optional<Int> step;

  About about() const override {
    return {30, "render", "Save the canvas, pixel for pixel",
            "  pixelstep render lab.json -o lab.png\n"
            "  pixelstep render lab.json --step 12 -o half-way.ppm\n"
            "  pixelstep render scanline-fill --points \"2,3 7,1 13,5 2,9\" --color lightblue"};
  }

  void addOptions(CLI::App& command) override {
    options.addTo(command);
    command.add_option("-o,--output", output, "A .png or binary .ppm file")->capture_default_str();
    addStepOption(command, step, "Stop after this many steps");
  }

  int run() override {
    checkImageName(output);
    const Document document = options.document();
    refuseOverwritingInput(output, document, options.file());
    const Scene scene = runnableScene(document, options);
    Surface surface;
    drawUpTo(scene, step.value_or(never), surface);
    saveImage(imageOf(scene, surface.canvas()), output);
    return 0;
  }
};

const CommandRegistration<Render> registration;

} // namespace
} // namespace pixelstep
