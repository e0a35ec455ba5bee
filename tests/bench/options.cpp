#include "tests/bench/options.hpp"

#include <CLI/CLI.hpp>

namespace pixelstep {

int runBenchmark(int argc, char** argv, void (*measure)(const BenchOptions&)) try {
  BenchOptions options;
  CLI::App app("Times Pixelstep, and prints tables in Markdown.", "./run bench");
  app.add_option("WORD", options.words,
                 "Only the workloads whose section, algorithm and name hold all these, as in: drawing small circles");
  app.add_option("--seed", options.seed, "For the same inputs again");
  app.add_option("--rounds", options.rounds, "The most times that anything is repeated")->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);
  measure(options);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

} // namespace pixelstep
