#include "tests/bench/process.hpp"

#include "core/base/text.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <fstream>
#include <thread>

extern char** environ; // NOLINT(readability-redundant-declaration): not every system declares it

namespace pixelstep {
namespace {

/// The peak that wait4 reports is no use: it starts at that of the parent.
long peakMegabytesOf(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  long kilobytes = 0;
  for (std::string word; status >> word;)
    if (word == "VmHWM:") status >> kilobytes;
  return kilobytes / 1000;
}

double millisecondsOf(timeval time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

} // namespace

Usage runProgram(const std::string& name, std::vector<std::string> arguments, const std::filesystem::path& output) {
  arguments.insert(arguments.begin(), PIXELSTEP_BUILD_DIR "/" + name);
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!output.empty())
    posix_spawn_file_actions_addopen(&actions, 1, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);

  std::fflush(stdout);
  const auto start = std::chrono::steady_clock::now();
  pid_t process = 0;
  int status = posix_spawn(&process, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  Usage usage;
  rusage resources{};
  while (status == 0 && wait4(process, &status, WNOHANG, &resources) == 0) {
    usage.megabytes = std::max(usage.megabytes, peakMegabytesOf(process));
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (status != 0) throw std::runtime_error("this failed: " + joined(arguments, " "));
  usage.milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  usage.busyMilliseconds = millisecondsOf(resources.ru_utime) + millisecondsOf(resources.ru_stime);
  return usage;
}

} // namespace pixelstep
