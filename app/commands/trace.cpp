#include "app/commands/command.hpp"
#include "core/export/reports/report.hpp"
#include "core/io/trace_output.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace pixelstep {
namespace {

struct Trace final : Command {
  SceneOptions scene;
  std::string format;
  Notation notation;

  About about() const override {
    return {20, "trace", "Print each item's table",
            "  pixelstep trace lab.json --format csv\n"
            "  pixelstep trace lab.json --format latex > tables.tex\n"
            "  pixelstep trace bresenham --points \"(0,0) (-8,-4)\" --set line_tie=straight\n"
            "  pixelstep trace midpoint-circle --radius 10\n"
            "  pixelstep trace transform --points \"3,2\" --ops \"rotate 90 pivot 1,1; scale 2,1\"\n\n"
            "`pixelstep list` gives each algorithm's parameters."};
  }

  void addOptions(CLI::App& command) override {
    scene.addTo(command);
    addFormatOption(command, format, {"text", "csv", "json", "markdown", "latex"});
    command.add_flag("--decimals", notation.decimals, "Write 2.2857 in place of 16/7");
  }

  int run() override {
    const Document document = scene.document();
    const Scene runnable = runnableScene(document, scene);
    if (format == "markdown")
      reportScene(*markdownReport(std::cout), document.title, runnable, notation);
    else if (format == "latex")
      reportScene(*latexReport(std::cout, LatexForm::Includable), document.title, runnable, {notation.decimals, true});
    else
      (format == "json" ? writeTraceJson : (format == "csv" ? writeTraceCsv : writeTraceText))(runnable, notation,
                                                                                               std::cout);
    return 0;
  }
};

const CommandRegistration<Trace> registration;

} // namespace
} // namespace pixelstep
