#include "app/commands/command.hpp"
#include "core/io/catalog.hpp"

#include <iostream>

namespace pixelstep {
namespace {

struct List final : Command {
  std::string format;

  About about() const override {
    return {10, "list", "List the algorithms with their parameters, and the conventions",
            "  pixelstep list\n  pixelstep list --format json"};
  }

  void addOptions(CLI::App& command) override { addFormatOption(command, format, {"text", "json"}); }

  int run() override {
    (format == "json" ? writeCatalogJson : writeCatalogText)(std::cout);
    return 0;
  }
};

const CommandRegistration<List> registration;

} // namespace
} // namespace pixelstep
