#include "core/base/format.hpp"
#include "core/engine/registry.hpp"
#include "core/io/preset.hpp"
#include "core/study/breakpoints.hpp"
#include "core/study/hits.hpp"
#include "tests/bench/maker.hpp"
#include "tests/bench/sections.hpp"
#include "tests/bench/timing.hpp"
#include "tests/bench/workloads.hpp"

namespace pixelstep {
namespace {

std::vector<std::string> rowFor(const Workload& workload, const BenchOptions& options) {
  Random random = options.randomFor(workload.name);
  const Document document = parsePreset(workload.preset(random));
  const int rounds = std::min(options.rounds, 3);
  // Items that give paths do their work in `prepare`, so both timings include it.
  const double drawing = bestOf(rounds, [&] {
    Canvas canvas(document.canvas.box.scaled(document.canvas.supersample), black);
    return millisecondsFor([&] { paint(prepare(document).checked(), canvas); });
  });

  Surface scratch;
  std::shared_ptr<const Run> run;
  const double recording = bestOf(rounds, [&] {
    run.reset();
    return millisecondsFor([&] { run = std::make_shared<const Run>(prepare(document), scratch); });
  });

  const auto steps = static_cast<double>(run->steps());
  const double perStep = recording * 1e6 / steps;
  const Frames seek = framesToSeek(run, random);
  const std::size_t megabytes = run->timeline().bytes() / 1'000'000;
  return {workload.algorithm,
          workload.name,
          formatted("{:.1f}", steps / 1e6),
          figure(drawing),
          judged(formatted("{:.1f}×", recording / drawing), recording <= 3 * drawing || perStep <= 2),
          figure(perStep),
          judged(figure(seek.percentile99), seek.percentile99 <= (steps < 5e7 ? 0.5 : 1)),
          judged(std::to_string(megabytes), megabytes < 256)};
}

} // namespace

void measureStepping(const BenchOptions& options) {
  const std::vector<Workload> all = workloads();
  for (const ItemPtr& algorithm : algorithms())
    if (!std::ranges::contains(all, algorithm->about().name, &Workload::algorithm))
      throw std::logic_error(std::string(algorithm->about().name) + " has no workload");

  Table table("Stepping",
              {"Algorithm", "Workload", "Million steps", "Drawing, ms", "Recording ÷ drawing", "Recording, ns a step",
               "Seek, frames", "Timeline, MB"},
              2);
  for (const Workload& workload : all)
    if (options.wants("stepping " + workload.algorithm + " " + workload.name)) table.add(rowFor(workload, options));
}

void measureBreakpoints(const BenchOptions& options) {
  Table table("Breakpoints", {"Breakpoint", "A million steps, ms", "Ten million, ms", "Growth"}, 1);
  for (const std::string text : {"line 8", "(1000, 1000)", "p == 0"}) {
    if (!options.wants("breakpoints " + text)) continue;
    const auto searchIn = [&](Int lines) {
      Random random = options.randomFor(text);
      Surface scratch;
      const Run run(prepare(parsePreset(presetText(itemText("bresenham", Maker{random}.paths(lines, 2, 1023))))),
                    scratch);
      Hits hits(1);
      return millisecondsFor([&] { searchHits(run, {parseBreakpoint(text, {.item = 0})}, hits); });
    };
    const double usual = searchIn(525);
    const double large = searchIn(5250);
    table.add({"`" + text + "`", figure(usual), figure(large), growthOf(usual, large)});
  }
}

} // namespace pixelstep
