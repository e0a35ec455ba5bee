#include "app/commands/command.hpp"
#include "core/io/preset_schema.hpp"

#include <iostream>

namespace pixelstep {
namespace {

struct Schema final : Command {
  About about() const override {
    return {90, "schema", "Print a JSON Schema for presets, for an editor to complete and check them",
            "  pixelstep schema > preset.schema.json"};
  }

  void addOptions(CLI::App& /*command*/) override {}

  int run() override {
    std::cout << presetSchema().dump(2) << '\n';
    return 0;
  }
};

const CommandRegistration<Schema> registration;

} // namespace
} // namespace pixelstep
