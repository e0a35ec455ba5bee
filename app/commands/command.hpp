#pragma once

#include "app/scene_options.hpp"
#include "core/engine/scene.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep {

/// One command of the `pixelstep` program. Its members hold its options.
class Command {
public:
  struct About {
    int rank; ///< its place in the help
    std::string name;
    std::string purpose;
    std::string examples;
  };

  virtual ~Command() = default;

  virtual About about() const = 0;
  virtual void addOptions(CLI::App& command) = 0;
  /// Gives the exit status, or throws InputError.
  virtual int run() = 0;
};

std::vector<std::unique_ptr<Command>>& commands();

/// One of these at the end of a command's file adds it to the program.
template <class Kind> struct CommandRegistration {
  CommandRegistration() { commands().push_back(std::make_unique<Kind>()); }
};

/// The first of `formats` is the default.
void addFormatOption(CLI::App& command, std::string& format, const std::vector<std::string>& formats);
void addStepOption(CLI::App& command, std::optional<Int>& step, const std::string& help);

/// Throws InputError, with the file's name, for a scene that cannot run.
Scene runnableScene(const Document& document, const SceneOptions& options);

} // namespace pixelstep
