#include "app/scene_options.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/io/document_file.hpp"
#include "core/io/fields_json.hpp"

#include <CLI/CLI.hpp>

#include <csignal>

namespace pixelstep {
namespace {

/// Each algorithm's keys, and whether each may stand alone as a flag.
std::map<std::string, bool> parameterKeys() {
  std::map<std::string, bool> keys{{"closed", true}};
  for (const ItemPtr& algorithm : algorithms()) {
    const std::unique_ptr<Item> item = algorithm->clone();
    const Fields fields = item->fields();
    for (const Field& field : fields) keys.emplace(field.name, std::holds_alternative<bool*>(field.slot));
    for (const std::string_view key : keysOf(fields)) keys.emplace(key, false);
  }
  return keys;
}

Preset presetOfOneItem(const std::string& algorithm, const std::map<std::string, std::string>& parameters) {
  Json object = Json::object();
  for (const auto& [key, text] : parameters) {
    std::error_code notAFile;
    const bool isFile = key == "points" && std::filesystem::is_regular_file(text, notAFile);
    object[key] = isFile ? Json{{"file", text}} : Json(text);
  }
  std::unique_ptr<Item> item = makeItem(algorithm);
  within(std::string(item->about().name), [&] { readFields(item->fields(), object, "."); });
  Preset preset;
  preset.document.scene.push_back(std::move(item));
  return preset;
}

void ignoreLetterCase(CLI::App& app) {
  for (CLI::Option* option : app.get_options())
    if (option->nonpositional()) option->ignore_case();
  for (CLI::App* command : app.get_subcommands({})) ignoreLetterCase(*command->ignore_case());
}

/// CLI11 only says that a word was not expected.
void refuseUnknownWords(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) refuseUnknownWords(*command);
  std::vector<std::string> options;
  for (const CLI::Option* option : app.get_options())
    for (const std::string& name : option->get_lnames())
      if (!name.contains('_')) options.push_back("--" + name);
  std::vector<std::string_view> commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.emplace_back(command->get_name());

  for (const std::string& word : app.remaining()) {
    if (word.starts_with("--") && word.size() > 2)
      indexOfName(word.substr(0, word.find('=')), {options.begin(), options.end()}, "option");
    else if (!commands.empty() && !word.starts_with('-'))
      indexOfName(word, commands, "command");
  }
}

} // namespace

void SceneOptions::addSourceTo(CLI::App& command, const std::string& help, bool required) {
  command.add_option("FILE", source_, help)->required(required);
  command.add_option("--set", settings_, "Change a convention")->type_name("KEY=VALUE")->allow_extra_args(false);
}

void SceneOptions::addTo(CLI::App& command, bool required) {
  addSourceTo(command, "A file to open, or an algorithm's name followed by its parameters", required);
  command.add_option("--time", time_, "The value of t in expressions")->type_name("SECONDS");
  const auto addCanvasOption = [&](const std::string& option, const std::string& key, const char* form,
                                   const char* help) {
    command
        .add_option_function<std::string>(
            option, [this, key](const std::string& text) { canvas_[key] = text; }, help)
        ->type_name(form);
  };
  addCanvasOption("--canvas", "size", "WxH", "The canvas's size; by default it fits the scene");
  addCanvasOption("--origin", "origin", "X,Y", "The canvas's pixel with the smallest x and y");
  addCanvasOption("--background", "background", "COLOUR", "The canvas's colour");
  addCanvasOption("--supersample", "supersample", "N", "Draw N × N samples to a pixel, from 1 to 8");

  for (const auto& [key, isFlag] : parameterKeys()) {
    const std::string dashed = replaced(key, "_", "-");
    CLI::Option* option = command.add_option_function<std::string>(
        "--" + key + (dashed == key ? "" : ",--" + dashed),
        [this, key, isFlag](const std::string& text) { parameters_[key] = isFlag && text.empty() ? "true" : text; });
    option->group(""); // `pixelstep list` shows these, by algorithm
    if (isFlag) option->expected(0, 1);
  }
}

std::filesystem::path SceneOptions::file() const {
  const auto named = [&](const ItemPtr& item) { return sameName(item->about().name, source_); };
  std::error_code absent;
  const bool exists = std::filesystem::is_regular_file(source_, absent);
  if (std::ranges::any_of(algorithms(), named)) return exists && parameters_.empty() ? source_ : "";
  return exists || source_.find_first_of("./\\") != std::string::npos ? source_ : "";
}

void SceneOptions::applySettings(Conventions& conventions) const {
  for (const std::string& setting : settings_) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
      throw InputError("--set: " + inQuotes(setting) + " is not KEY=VALUE, such as line_tie=straight");
    const Json change{{setting.substr(0, equals), setting.substr(equals + 1)}};
    within("--set", [&] { readFields(conventions.fields(), change, "."); });
  }
}

Document SceneOptions::document() const {
  const bool fromFile = !file().empty();
  if (fromFile && !parameters_.empty())
    throw InputError("--" + parameters_.begin()->first + " goes with an algorithm's name, not with a file");
  Preset preset = fromFile ? readDocumentFile(file()) : presetOfOneItem(source_, parameters_);

  applySettings(preset.document.conventions);
  if (!time_.empty()) preset.document.time = within("--time", [&] { return parseNumber(time_); });
  within("canvas", [&] { preset.readCanvas(Json(canvas_)); });
  try {
    return std::move(preset).finished();
  } catch (const InputError& error) {
    refuse(error.what());
  }
}

void SceneOptions::refuse(const std::string& fault) const {
  throw InputError(file().empty() ? replaced(fault, R"(a "canvas" with the "origin" and "size")",
                                             "the --origin and the --canvas size")
                                  : source_ + ": " + fault);
}

std::optional<int> parseCommandLine(CLI::App& app, int argc, const char* const* argv) {
  // A write past the limit on a file's size then fails with a reason, as on a full disk.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  app.set_version_flag("--version", app.get_name() + " " PIXELSTEP_VERSION, "Print the version and exit");
  ignoreLetterCase(app);
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) refuseUnknownWords(app);
    return app.exit(error) == 0 ? 0 : 2;
  }
}

} // namespace pixelstep
