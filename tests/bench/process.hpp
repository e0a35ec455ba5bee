#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelstep {

struct Usage {
  double milliseconds = 0;     ///< on the clock
  double busyMilliseconds = 0; ///< of processor time, on all its threads
  long megabytes = 0;          ///< at its peak; 0 where there is no /proc
};

/// Runs a program of this build, with its output in a file if one is given. Throws if it fails.
Usage runProgram(const std::string& name, std::vector<std::string> arguments, const std::filesystem::path& output = {});

} // namespace pixelstep
