#include "core/export/worksheet.hpp"
#include "app/commands/command.hpp"
#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace pixelstep {
namespace {

std::string constraintsHelp() {
  std::string help = "Constraints, for --require:";
  for (const ItemPtr& algorithm : algorithms()) {
    std::vector<std::string> names;
    for (const Trait& trait : algorithm->traits({})) names.emplace_back(trait.name);
    if (!names.empty()) help += formatted("\n  {:20}{}", algorithm->about().name, joined(names, ", "));
  }
  return help;
}

std::uint64_t seedFrom(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), seed);
  if (fault != std::errc() || end != text.end())
    throw InputError("--seed: " + inQuotes(text) + " is not a random seed: give a whole number from 0, such as 2024");
  return seed;
}

struct MakeWorksheet final : Command {
  SceneOptions source;
  WorksheetRequest request;
  Int count = static_cast<Int>(request.count);
  std::string seed = std::to_string(request.seed);
  std::string output;
  std::string key;
  std::optional<Int> item;
  std::string paper = "a4";

  About about() const override {
    return {70, "worksheet", "Make seeded questions, and their key apart",
            "  pixelstep worksheet bresenham --count 6 --seed 2024 -o quiz.pdf --key key.pdf\n"
            "  pixelstep worksheet bresenham --require tie --set line_tie=straight -o quiz.tex --key key.tex\n"
            "  pixelstep worksheet lab.json -o more-like-it.pdf\n\n" +
                constraintsHelp()};
  }

  void addOptions(CLI::App& command) override {
    source.addSourceTo(command, "An algorithm's name, or a file whose algorithm and conventions to use");
    command.add_option("-o,--output", output, "The questions, as a .pdf or .tex file")->required();
    command.add_option("--key", key, "The answers with their working, as a .pdf or .tex file");
    command.add_option("--count", count, "How many questions")
        ->check(CLI::Range(Int{1}, Int{WorksheetRequest::mostQuestions}))
        ->capture_default_str();
    command.add_option("--seed", seed, "The random seed; the same one gives the same sheet")
        ->type_name("INT")
        ->capture_default_str();
    command.add_option("--require", request.problems.traits, "What every question must have")
        ->type_name("CONSTRAINT")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--item", item, "Which of a file's items to ask about, from 0");
    command.add_option("--title", request.title, "In place of the algorithm's");
    command.add_option("--paper", paper, "The paper's size")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case))
        ->capture_default_str();
  }

  void readSource() {
    if (source.file().empty()) {
      if (item) throw InputError("--item goes with a file, not with an algorithm's name");
      request.problems.algorithm = source.name();
      return source.applySettings(request.problems.conventions);
    }
    const Document document = source.document();
    for (const std::string& file : {output, key}) refuseOverwritingInput(file, document, source.file());
    const std::size_t subject = within(source.name(), [&] { return subjectOf(document); });
    if (item && (*item < 0 || *item >= std::ssize(document.scene)))
      throw InputError(formatted("--item: {} has items from 0 to {}", source.name(), document.scene.size() - 1));
    request.problems.algorithm = document.scene[item ? static_cast<std::size_t>(*item) : subject]->about().name;
    request.problems.conventions = document.conventions;
  }

  int run() override {
    Worksheet::checkNames(output, key);
    request.seed = seedFrom(trimmed(seed));
    request.count = static_cast<std::size_t>(count);
    request.paper = paper == "a4" ? Paper::A4 : Paper::Letter;
    readSource();

    for (const auto& [file, bytes] : Worksheet(request).files(output, key)) saveBytes(bytes, file);
    return 0;
  }
};

const CommandRegistration<MakeWorksheet> registration;

} // namespace
} // namespace pixelstep
