#include "core/export/export.hpp"
#include "app/commands/command.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/fields_json.hpp"
#include "core/io/files.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pixelstep {
namespace {

PixelBox regionFrom(const std::string& text) {
  Window window;
  readFields({{"corners", "", "", WindowSlot{&window, false}}}, Json{{"corners", text}}, ".");
  const Pixel low = nearestPixel(window.bounds().low);
  const Pixel size = nearestPixel(window.bounds().high) - low;
  return {low, size.x + 1, size.y + 1};
}

struct Export final : Command {
  SceneOptions options;
  std::string output;
  std::optional<Int> step;
  std::optional<Int> from;
  std::optional<Int> to;
  std::optional<Int> every;
  bool slides = false;
  std::string layout;
  std::string theme = "light";
  std::optional<std::string> title;
  std::string region;
  std::optional<int> scale;
  ExportRequest request;

  About about() const override {
    return {60, "export", "Save a figure, an animation, slides or the tables",
            "  pixelstep export lab.json --step 6 -o figure.svg\n"
            "  pixelstep export midpoint-circle --radius 10 --layout grid --theme grey -o circle.tex\n"
            "  pixelstep export lab.json --slides -o lecture.pdf\n"
            "  pixelstep export lab.json --from 10 --to 40 --fps 4 -o steps.gif"};
  }

  void addOptions(CLI::App& command) override {
    options.addTo(command);
    command.add_option("-o,--output", output, "A .svg, .pdf, .png, .tex or .gif file; or .md or .csv for the tables")
        ->required();
    addStepOption(command, step, "The step to show, or the last of a range; by default the end");
    const auto steps = CLI::Range(Int{0}, never).description("N");
    command.add_option("--from", from, "The first step of a GIF or of PDF slides; by default 0")->check(steps);
    command.add_option("--to", to, "Their last step")->check(steps)->excludes("--step");
    command.add_option("--every", every, "Show one step in every N")->check(CLI::Range(Int{1}, never).description("N"));
    command.add_flag("--slides", slides, "Give a PDF a page for each step");
    command.add_option("--layout", layout, "By default, figure for one step and slide for a range")
        ->transform(CLI::IsMember({"grid", "figure", "slide"}, CLI::ignore_case));
    command.add_option("--theme", theme, "The colours")
        ->transform(CLI::IsMember({"light", "dark", "grey", "gray"}, CLI::ignore_case))
        ->capture_default_str();
    command.add_option("--title", title, "In place of the preset's");
    command.add_option("--region", region, "Two opposite corners of the part of the canvas to show")
        ->type_name("\"X,Y X,Y\"");
    command.add_option("--scale", scale, "Enlarge a PNG, by default 2, or a GIF, by default 1")
        ->check(CLI::Range(1, 4));
    command.add_option("--fps", request.framesPerSecond, "A GIF's frames a second")
        ->check(CLI::Range(0.1, 50.0))
        ->capture_default_str();
    command.add_flag("--decimals", request.style.notation.decimals, "Write 2.2857 in place of 16/7");
  }

  void readOptions() {
    request.format = exportFormatOf(output);
    const bool asksRange = from || to || every || slides;
    if (isTable(request.format) && (asksRange || step))
      throw InputError(output + ": a table holds the whole run, so it takes no steps");
    if (asksRange && request.format != ExportFormat::Gif && request.format != ExportFormat::Pdf)
      throw InputError(output + ": a range of steps needs a .gif or a .pdf file. For one step, give --step");
    if (std::isnan(request.framesPerSecond)) throw InputError("--fps: give a number from 0.1 to 50");
    const bool isRange = asksRange || request.format == ExportFormat::Gif;
    const Int last = to.value_or(step.value_or(never));
    request.steps = {isRange ? from.value_or(0) : last, last, every};
    request.scale = scale.value_or(request.format == ExportFormat::Png ? 2 : 1);

    FigureStyle& style = request.style;
    if (layout.empty()) layout = isRange ? "slide" : "figure";
    style.layout = static_cast<Layout>(indexOfName(layout, {"grid", "figure", "slide"}, "layout"));
    style.theme = theme == "light" ? Theme::Light : (theme == "dark" ? Theme::Dark : Theme::Grey);
    if (!region.empty()) style.region = within("--region", [&] { return regionFrom(region); });
  }

  int run() override {
    readOptions();
    const Document document = options.document();
    refuseOverwritingInput(output, document, options.file());
    request.style.title = title.value_or(document.title);
    request.style.theming = art::themingOf(document);
    Surface scratch;
    const auto run = std::make_shared<const Run>(runnableScene(document, options), scratch);
    scratch = {};
    within(output, [&] {
      const Exported exported = exportRun(run, request);
      writeAtomically(output, exported.bytes);
      if (!exported.remark.empty()) std::cerr << "pixelstep: " << output << ": " << exported.remark << '\n';
    });
    return 0;
  }
};

const CommandRegistration<Export> registration;

} // namespace
} // namespace pixelstep
