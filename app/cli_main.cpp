#include "app/commands/command.hpp"
#include "core/base/error.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pixelstep {
namespace {

int run(int argc, const char* const* argv) {
  CLI::App app("Steps through computer-graphics algorithms, pixel by pixel.", "pixelstep");
  app.require_subcommand(1);
  app.get_formatter()->enable_footer_formatting(false);
  app.footer("Examples:\n"
             "  pixelstep list\n"
             "  pixelstep trace bresenham --points \"20,10 30,18\"\n"
             "  pixelstep render midpoint-circle --radius 10 -o circle.png\n\n"
             "Each command has its own --help. The exit status is 0 when done, 1 when check finds a difference,\n"
             "and 2 for bad input or usage.");

  int status = 0;
  std::ranges::sort(commands(), {}, [](const auto& command) { return command->about().rank; });
  for (const std::unique_ptr<Command>& command : commands()) {
    const Command::About about = command->about();
    CLI::App& options = *app.add_subcommand(about.name, about.purpose)->footer("Examples:\n" + about.examples);
    command->addOptions(options);
    options.callback([&] { status = command->run(); });
  }

  if (argc == 1) {
    std::cerr << app.help();
    return 2;
  }
  if (const std::optional<int> ended = parseCommandLine(app, argc, argv)) return *ended;
  if (!std::cout.flush()) throw InputError("the output cannot be written");
  return status;
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    return pixelstep::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pixelstep: " << error.what() << '\n';
    return 2;
  }
}
