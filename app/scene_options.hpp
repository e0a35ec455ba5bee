#pragma once

#include "core/engine/document.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
} // namespace CLI

namespace pixelstep {

/// The command-line options that say which scene to run: a file, or an algorithm with its parameters.
class SceneOptions {
public:
  void addTo(CLI::App& command, bool required = true);
  /// Only the file or the name, and --set.
  void addSourceTo(CLI::App& command, const std::string& help, bool required = true);

  bool given() const { return !source_.empty(); }
  const std::string& name() const { return source_; }
  /// Throws InputError.
  void applySettings(Conventions& conventions) const;
  /// Empty where an algorithm was named instead.
  std::filesystem::path file() const;
  /// Throws InputError, with the file's name if there is one.
  Document document() const;
  /// The same error for a scene that cannot run.
  [[noreturn]] void refuse(const std::string& fault) const;

private:
  std::string source_;
  std::string time_;
  std::vector<std::string> settings_;
  std::map<std::string, std::string> canvas_;
  std::map<std::string, std::string> parameters_;
};

/// Parses the command line. Gives an exit status if that is the end of it: 0 after help, and 2 for bad usage.
std::optional<int> parseCommandLine(CLI::App& app, int argc, const char* const* argv);

} // namespace pixelstep
