#include "core/base/format.hpp"
#include "core/io/preset.hpp"
#include "tests/bench/maker.hpp"
#include "tests/bench/sections.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/folders.hpp"

namespace pixelstep {
namespace {

Document sceneAround(const std::filesystem::path& file, std::string_view shading) {
  return parsePreset(presetAround(file, shading), file.parent_path());
}

int percentCovered(const Canvas& canvas) {
  const PixelBox& box = canvas.box();
  Int covered = 0;
  for (Pixel first = box.origin; first.y <= box.last().y; ++first.y)
    covered += box.width - std::count(&canvas[first], &canvas[first] + box.width, canvas.background());
  return static_cast<int>(100 * covered / (box.width * box.height));
}

std::vector<std::string> draggingRow(const std::filesystem::path& file, std::string_view shading) {
  Document document = sceneAround(file, shading);
  Surface scratch;
  const auto recorded = [&] { return std::make_shared<const Run>(prepare(document).checked(), scratch); };
  Stepper stepper(recorded());
  const Frames frames = framesFor([&](std::size_t time) {
    document.time = time;
    stepper.attach(recorded(), {.item = document.scene.size()});
  });
  return {std::string(shading), formatted("{}%", percentCovered(stepper.surface().canvas())), figure(frames.median),
          figure(frames.percentile99)};
}

std::vector<std::string> hugeMeshRow(const std::filesystem::path& file, Random& random) {
  Document document;
  const double loading = millisecondsFor([&] { document = sceneAround(file, "gouraud"); });
  Surface scratch;
  std::shared_ptr<const Run> run;
  const double recording =
      millisecondsFor([&] { run = std::make_shared<const Run>(prepare(document).checked(), scratch); });
  const Frames seek = framesToSeek(run, random);
  return {std::to_string(std::filesystem::file_size(file) / 1'000'000),
          figure(loading),
          figure(recording),
          figure(static_cast<double>(run->steps()) / 1e6),
          figure(seek.percentile99),
          std::to_string(run->timeline().bytes() / 1'000'000)};
}

} // namespace

void measureMeshes(const BenchOptions& options) {
  const TemporaryFolder folder;
  Table dragging("Dragging the camera", {"Shading", "Canvas covered", "Median, frames", "99th percentile"}, 1);
  for (const std::string shading : {"flat", "gouraud", "phong"})
    if (options.wants("meshes pipeline dragging the camera " + shading))
      dragging.add(draggingRow(folder.write("small.obj", torusFile(75, 40)), shading));

  Table huge("A million triangles",
             {"File, MB", "Loading, ms", "Recording, ms", "Million steps", "Seek, frames", "Timeline, MB"}, 0);
  Random random(options.seed);
  if (options.wants("meshes pipeline a million triangles"))
    huge.add(hugeMeshRow(folder.write("huge.obj", torusFile(1000, 500)), random));
}

} // namespace pixelstep
