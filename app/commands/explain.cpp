#include "app/commands/command.hpp"
#include "core/base/error.hpp"
#include "core/io/json_input.hpp"
#include "core/study/story.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pixelstep {
namespace {

struct Explain final : Command {
  SceneOptions options;
  std::vector<std::string> place;
  Notation notation;

  About about() const override {
    return {40, "explain", "Say why a pixel is, or is not, drawn",
            "  pixelstep explain lab.json 6,3\n"
            "  pixelstep explain bresenham --points \"0,0 8,5\" 6,3\n"
            "  pixelstep explain midpoint-circle --radius 10 -7,7"};
  }

  void addOptions(CLI::App& command) override {
    options.addTo(command);
    command.add_option("PIXEL", place, "The pixel")->type_name("X,Y")->required()->expected(1, 2);
    command.add_flag("--decimals", notation.decimals, "Write 2.2857 in place of 16/7");
  }

  Pixel pixel() const {
    const Json typed = place.front() + (place.size() > 1 ? " " + place.back() : "");
    const Point point = readPoint(typed);
    if (!point.x.isWhole() || !point.y.isWhole()) refuseValue(typed, "a pixel: two whole numbers, such as 6,3");
    return nearestPixel(point);
  }

  void tell(const Scene& scene, Pixel sample) const {
    std::optional<std::size_t> teller;
    const std::size_t lastItem = scene.stages.empty() ? 0 : scene.stages.back().item - (scene.hasFilter() ? 1 : 0);
    const StoryEnd end = tellStory(scene, sample, lastItem, [&](const StoryLine& line) {
      if (std::exchange(teller, line.stage) != line.stage) std::cout << tellerOf(scene, line.stage) << '\n';
      std::cout << "  ";
      if (line.kind == StoryLine::Kind::Write)
        std::cout << "step " << line.step << " writes " << toHex(line.color) << ": ";
      if (line.kind == StoryLine::Kind::Rejection) std::cout << "step " << line.step << " rejects it: ";
      std::cout << line.why.text(notation) << '\n';
    });
    std::cout << summaryOf(scene, sample, end).text(notation) << '\n';
  }

  int run() override {
    const Pixel asked = within("the pixel", [&] { return pixel(); });
    const Scene scene = runnableScene(options.document(), options);
    const Int side = scene.canvas.contains(asked) ? scene.samples : 1;
    for (Int i = 0; i < side * side; ++i) {
      if (i > 0) std::cout << '\n';
      tell(scene, asked * scene.samples + Pixel{i % side, i / side});
    }
    return 0;
  }
};

const CommandRegistration<Explain> registration;

} // namespace
} // namespace pixelstep
