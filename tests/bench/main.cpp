#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/stepper.hpp"
#include "core/io/preset.hpp"
#include "tests/bench/meshes.hpp"
#include "tests/bench/timing.hpp"
#include "tests/bench/workloads.hpp"

#include <CLI/CLI.hpp>

#include <print>

namespace pixelstep {
namespace {

double bestOfThree(const auto& measure) { return std::min({measure(), measure(), measure()}); }

void measure(const Workload& workload, Random& random) {
  const Document document = parsePreset(workload.preset);
  // Items that give paths do their work in `prepare`, so both timings include it.
  const double drawing = bestOfThree([&] {
    Canvas canvas(document.canvas.box.scaled(document.canvas.supersample), black);
    return millisecondsFor([&] { paint(prepare(document).checked(), canvas); });
  });

  Surface scratch;
  std::shared_ptr<const Run> run;
  const double recording = bestOfThree([&] {
    run.reset();
    return millisecondsFor([&] { run = std::make_shared<const Run>(prepare(document), scratch); });
  });

  const Frames seek = framesToSeek(run, random);
  std::println("| {} | {} | {:.1f} | {:.1f} | {:.1f}× | {:.2f} | {:.2f} | {} |", workload.algorithm, workload.name,
               static_cast<double>(run->steps()) / 1e6, drawing, recording / drawing, seek.median, seek.percentile99,
               run->timeline().bytes() / 1'000'000);
  std::fflush(stdout);
}

int run(int argc, char** argv) {
  CLI::App app("Times drawing, recording and seeking.", "./run bench");
  std::uint64_t seed = std::random_device()();
  std::string only;
  app.add_option("--seed", seed, "For the same inputs again");
  app.add_option("ALGORITHM", only, "Only the algorithms whose name holds this");
  CLI11_PARSE(app, argc, argv);

  Random random(seed);
  const std::vector<Workload> all = workloads(random);
  for (const ItemPtr& algorithm : algorithms())
    if (!std::ranges::contains(all, algorithm->about().name, &Workload::algorithm))
      throw std::logic_error(std::string(algorithm->about().name) + " has no workload");

  std::println("Seed {}. A seek includes the picture, the explanation and 20 table rows, and is in 60 Hz frames.\n",
               seed);
  std::println("| Algorithm | Workload | Million steps | Drawing, ms | Recording ÷ drawing | Median seek | 99th "
               "percentile | Timeline, MB |");
  std::println("|---|---|--:|--:|--:|--:|--:|--:|");
  for (const Workload& workload : all)
    if (workload.algorithm.contains(only)) measure(workload, random);
  if (std::string_view("pipeline meshes").contains(only)) measureMeshes(random);
  return 0;
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) {
  try {
    return pixelstep::run(argc, argv);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
