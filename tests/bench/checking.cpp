#include "core/base/format.hpp"
#include "core/check/checker.hpp"
#include "core/io/files.hpp"
#include "core/io/preset.hpp"
#include "tests/bench/sections.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/folders.hpp"

namespace pixelstep {
namespace {

constexpr int submissions = 500;

Document assignment(bool shaded) {
  return parsePreset(formatted(R"({{"canvas": {{"size": [640, 480]}}, "scene": [
      {{"algorithm": "triangle", "points": [[40, 30], [600, 110], [280, 450]]{}}},
      {{"algorithm": "bresenham", "points": [[10, 400], [210, 470]]}},
      {{"algorithm": "midpoint-circle", "center": [540, 380], "radius": 80}}]}})",
                               shaded ? R"(, "colors": ["#ff0000", "#00ff00", "#0000ff"])" : ""));
}

Image pictureOf(const Document& document) {
  const Scene scene = prepare(document);
  Surface surface;
  drawUpTo(scene, never, surface);
  return imageOf(scene, surface.canvas());
}

/// Of every ten, five are right, three follow other conventions, and two have a blot that nothing explains.
void fill(const TemporaryFolder& folder, const Document& document, Random& random) {
  std::array<Document, 4> ways{document, document, document, document};
  ways[1].conventions.yAxis = YAxis::Down;
  ways[2].conventions.lineTie = Tie::Straight;
  ways[3].conventions.pixelCenter = PixelCenter::Half;
  std::vector<Image> pictures;
  pictures.reserve(ways.size());
  for (const Document& way : ways) pictures.push_back(pictureOf(way));
  for (int i = 0; i < submissions; ++i) {
    const auto kind = static_cast<std::size_t>(i % 10);
    Image image = pictures[kind < 4 ? kind : 0];
    const Pixel blot{random.between(0, 630), random.between(0, 470)};
    for (Int k = 0; k < 100 && kind >= 8; ++k) image.set(blot + Pixel{k % 10, k / 10}, Color{0x808080});
    saveImage(image, folder.path() / formatted("{}.png", i));
  }
}

} // namespace

void measureChecking(const BenchOptions& options) {
  Table table("Checking 500 PNGs of 640 × 480, half of them wrong",
              {"Picture", "Decoding, ms", "Checking, ms", "Ratio"}, 1);
  for (const bool shaded : {true, false}) {
    const std::string name = shaded ? "shaded" : "one ink";
    if (!options.wants("checking " + name)) continue;
    const Document document = assignment(shaded);
    const TemporaryFolder folder;
    Random random = options.randomFor(name);
    fill(folder, document, random);
    const std::vector<std::filesystem::path> files = grading::answerFiles(folder.path());

    const auto decodeAll = [&] {
      for (const auto& file : files) decodeImage(readBytes(file), black);
    };
    const auto checkAll = [&] {
      grading::Checker checker(document, {.explainsPixels = false});
      const auto isRight = [&](const auto& file) {
        return checker.checkFile(file).result == grading::Report::Result::Right;
      };
      if (std::ranges::count_if(files, isRight) != submissions / 2) throw std::runtime_error("the marks are wrong");
    };
    const int rounds = std::min(options.rounds, 3);
    const double decoding = bestOf(rounds, [&] { return millisecondsFor(decodeAll); });
    const double checking = bestOf(rounds, [&] { return millisecondsFor(checkAll); });
    table.add({name, figure(decoding), figure(checking), figure(checking / decoding)});
  }
}

} // namespace pixelstep
