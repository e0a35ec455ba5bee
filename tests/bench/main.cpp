#include "tests/bench/process.hpp"
#include "tests/bench/sections.hpp"

namespace pixelstep {
namespace {

void measureAll(const BenchOptions& options) {
  std::println("Seed {}.", options.seed);
  measureDrawing(options);
  measureStepping(options);
  measureBreakpoints(options);
  measureMeshes(options);
#ifdef PIXELSTEP_SOFTWARE_GL
  // The window is a program of its own, whose launch loads no peer.
  if (options.words.empty() || std::ranges::contains(options.words, "window")) {
    std::vector<std::string> arguments = options.words;
    arguments.insert(arguments.end(),
                     {"--seed", std::to_string(options.seed), "--rounds", std::to_string(options.rounds)});
    runProgram("pixelstep-bench-window", arguments);
  }
#endif
  measureChecking(options);
  measureCommands(options);
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) { return pixelstep::runBenchmark(argc, argv, pixelstep::measureAll); }
