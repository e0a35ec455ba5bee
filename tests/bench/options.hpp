#pragma once

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "tests/support/random.hpp"

#include <algorithm>
#include <print>
#include <string>
#include <utility>
#include <vector>

namespace pixelstep {

struct BenchOptions {
  std::uint64_t seed = std::random_device()();
  std::vector<std::string> words;
  int rounds = 7;

  /// Whether a workload's section, algorithm and name hold all the words.
  bool wants(std::string_view description) const {
    return std::ranges::all_of(words, [&](const auto& word) { return lowered(description).contains(lowered(word)); });
  }
  /// A workload has the same inputs from a seed, whichever others are run.
  Random randomFor(std::string_view name) const { return Random(seed ^ std::hash<std::string_view>()(name)); }
};

/// Reads the command line, measures, and gives the exit status.
int runBenchmark(int argc, char** argv, void (*measure)(const BenchOptions&));

/// A Markdown table, whose heading is printed only if it gets a row.
class Table {
public:
  /// The first `textColumns` are aligned left, and the rest right.
  Table(std::string title, std::vector<std::string> columns, std::size_t textColumns)
      : title_(std::move(title)), columns_(std::move(columns)), textColumns_(textColumns) {}

  void add(const std::vector<std::string>& cells) {
    if (!std::exchange(begun_, true)) {
      std::print("\n## {}\n\n| {} |\n|", title_, joined(columns_, " | "));
      for (std::size_t i = 0; i < columns_.size(); ++i) std::print("{}", i < textColumns_ ? "---|" : "--:|");
      std::println();
    }
    std::println("| {} |", joined(cells, " | "));
    std::fflush(stdout);
  }

private:
  std::string title_;
  std::vector<std::string> columns_;
  std::size_t textColumns_;
  bool begun_ = false;
};

/// A figure with about three significant digits.
inline std::string figure(double value) { return formatted("{:.{}f}", value, value < 10 ? 2 : (value < 100 ? 1 : 0)); }
inline std::string judged(const std::string& text, bool met) { return met ? text : text + " **missed**"; }
/// From the times of a job and of one ten times as large. A sort and the caches are allowed their share.
inline std::string growthOf(double usual, double large) {
  return judged(formatted("{:.1f}×", large / usual), large < 14 * usual);
}

} // namespace pixelstep
