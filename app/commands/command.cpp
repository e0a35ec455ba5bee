#include "app/commands/command.hpp"

#include "core/base/error.hpp"
#include "core/trace/tracer.hpp"

#include <CLI/CLI.hpp>

namespace pixelstep {

std::vector<std::unique_ptr<Command>>& commands() {
  static std::vector<std::unique_ptr<Command>> all;
  return all;
}

void addFormatOption(CLI::App& command, std::string& format, const std::vector<std::string>& formats) {
  format = formats.front();
  command.add_option("--format", format, "The output's format")
      ->transform(CLI::IsMember(formats, CLI::ignore_case))
      ->capture_default_str();
}

void addStepOption(CLI::App& command, std::optional<Int>& step, const std::string& help) {
  command.add_option("--step", step, help)->check(CLI::Range(Int{0}, never).description("N"));
}

Scene runnableScene(const Document& document, const SceneOptions& options) {
  Scene scene = prepare(document);
  try {
    scene.checked();
  } catch (const InputError& error) {
    options.refuse(error.what());
  }
  return scene;
}

} // namespace pixelstep
