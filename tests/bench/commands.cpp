#include "core/base/format.hpp"
#include "tests/bench/maker.hpp"
#include "tests/bench/process.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/folders.hpp"

#include <cmath>

namespace pixelstep {
namespace {

using Words = std::vector<std::string>;

/// Writes one job's input files, and names its outputs.
struct Desk {
  Maker make;
  TemporaryFolder folder{};

  std::string file(const std::string& name) const { return folder.path() / name; }
  std::string preset(const std::string& text) const { return folder.write("scene.json", text); }
  /// About one row, and two steps, to a pixel.
  std::string lines(Int rows) const {
    return preset(presetText(itemText("bresenham", make.inked(make.paths(rows / 950, 2, 1023)))));
  }
  Words render(const std::string& text) const { return {"render", preset(text), "-o", file("out.ppm")}; }
};

struct Task {
  std::string name;
  Int usual; ///< the largest size that is
  std::function<Words(const Desk&, Int size)> command;
};

Task polygonThrough(const std::string& algorithm, const std::string& more) {
  return {"`render`: vertices through " + algorithm, 10'000, [=](const Desk& desk, Int size) {
            return desk.render(presetText(itemText(algorithm, desk.make.star(size, 990, 1000) + more)));
          }};
}

Task traceAs(const std::string& format) {
  return {"`trace`: rows as " + format, 100'000,
          [=](const Desk& desk, Int size) { return Words{"trace", desk.lines(size), "--format", format}; }};
}

Task exportAs(const std::string& extension) {
  return {"`export`: rows drawn as ." + extension, 10'000, [=](const Desk& desk, Int size) {
            return Words{"export", desk.lines(size), "-o", desk.file("out." + extension)};
          }};
}

std::string picture(const Desk& desk, Int pixels) {
  const Int side = std::lround(std::sqrt(pixels));
  const std::string corners = formatted(R"("points": [[0, 0], [{0}, 9], [9, {0}]], "traversal": "spans", )", side);
  return desk.preset(
      presetText(itemText("triangle", corners + desk.make.colors(3)), formatted(R"("size": [{0}, {0}])", side)));
}

std::vector<Task> tasks() {
  const std::string window = R"(, "window": [[200, 200], [1850, 1850]])";
  return {{"`render`: items", 10'000,
           [](const Desk& desk, Int size) { return desk.render(presetText(desk.make.smallCircles(size))); }},
          polygonThrough("scanline-fill", ""),
          polygonThrough("sutherland-hodgman", window),
          polygonThrough("weiler-atherton", window),
          {"`render`: triangles of an OBJ file", 100'000,
           [](const Desk& desk, Int size) {
             const auto across = static_cast<int>(std::lround(std::sqrt(size / 4)));
             return desk.render(presetAround(desk.folder.write("torus.obj", torusFile(2 * across, across)), "gouraud"));
           }},
          {"`render`: pixels as PNG", 1'600'000,
           [](const Desk& desk, Int size) { return Words{"render", picture(desk, size), "-o", desk.file("out.png")}; }},
          traceAs("text"),
          traceAs("csv"),
          traceAs("json"),
          traceAs("latex"),
          {"`explain`: rows", 500'000,
           [](const Desk& desk, Int size) { return Words{"explain", desk.lines(size), "1000,1000"}; }},
          {"`check`: rows of a table", 10'000,
           [](const Desk& desk, Int size) {
             const std::string preset = desk.lines(size);
             runProgram("pixelstep", {"trace", preset, "--format", "csv"}, desk.file("answer.csv"));
             return Words{"check", preset, desk.file("answer.csv")};
           }},
          {"`check`: pixels of an image", 400'000,
           [](const Desk& desk, Int size) {
             const std::string preset = picture(desk, size);
             runProgram("pixelstep", {"render", preset, "-o", desk.file("answer.png")});
             return Words{"check", preset, desk.file("answer.png")};
           }},
          exportAs("svg"),
          exportAs("pdf"),
          exportAs("png"),
          {"`export`: frames of a GIF", 20,
           [](const Desk& desk, Int size) {
             return Words{"export", "midpoint-circle",    "--radius", "100", "--from", "1",
                          "--to",   std::to_string(size), "--every",  "1",   "-o",     desk.file("out.gif")};
           }},
          {"`worksheet`: questions, with a key", 10, [](const Desk& desk, Int size) {
             return Words{"worksheet", "bresenham",
                          "--count",   std::to_string(size),
                          "--seed",    "1",
                          "-o",        desk.file("sheet.pdf"),
                          "--key",     desk.file("key.pdf")};
           }}};
}

Usage usageOf(const Task& task, Int size, const BenchOptions& options) {
  Random random = options.randomFor(task.name);
  const Desk desk{{random}};
  const Words command = task.command(desk, size);
  Usage best = runProgram("pixelstep", command, "/dev/null");
  if (options.rounds > 1 && best.busyMilliseconds < 1000)
    best = std::ranges::min(best, runProgram("pixelstep", command, "/dev/null"), {}, &Usage::busyMilliseconds);
  return best;
}

} // namespace

void measureCommands(const BenchOptions& options) {
  Table table("Commands", {"Command: what is counted", "Count", "ms", "MB", "Ten times as many, ms", "MB", "Growth"},
              1);
  for (const Task& task : tasks()) {
    if (!options.wants("commands " + task.name)) continue;
    const Usage usual = usageOf(task, task.usual, options);
    const Usage large = usageOf(task, 10 * task.usual, options);
    table.add({task.name, withThousands(task.usual), figure(usual.busyMilliseconds), std::to_string(usual.megabytes),
               figure(large.busyMilliseconds), std::to_string(large.megabytes),
               growthOf(usual.busyMilliseconds, large.busyMilliseconds)});
  }
}

} // namespace pixelstep
