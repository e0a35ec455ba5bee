#include "app/commands/command.hpp"
#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/checker.hpp"
#include "core/check/report_output.hpp"
#include "core/io/document_file.hpp"

#include <CLI/CLI.hpp>

#include <unistd.h>

#include <iostream>
#include <set>

namespace pixelstep::grading {
namespace {

namespace fs = std::filesystem;

/// On standard error, if that is a terminal.
class ProgressBar {
public:
  explicit ProgressBar(std::size_t count) : count_(count), shown_(count > 1 && isatty(STDERR_FILENO) != 0) {}

  void show(std::size_t done) const {
    if (!shown_) return;
    std::cout.flush();
    std::cerr << formatted("\r[{:<30}] {} of {}", std::string(30 * done / count_, '#'), done, count_);
  }
  void hide() const {
    if (shown_) std::cerr << "\r\x1b[K";
  }

private:
  std::size_t count_;
  bool shown_;
};

std::string standardInput() {
  std::string bytes;
  std::array<char, 65536> block{};
  while (std::cin.read(block.data(), block.size()), std::cin.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(std::cin.gcount()));
    if (std::ssize(bytes) > limits::fileBytes)
      throw InputError(
          formatted("standard input is larger than the limit for a file, {} MiB", limits::fileBytes >> 20));
  }
  return bytes;
}

struct Check final : Command {
  struct Submission {
    fs::path file;
    fs::path picture{}; ///< where its difference image goes
  };

  SceneOptions scene;
  std::vector<std::string> answers;
  std::string format;
  std::string diffFolder;
  CheckOptions options;

  About about() const override {
    return {50, "check", "Compare a table, a list of pixels or vertices, a matrix or an image with the right one",
            "  pixelstep check lab.json table.csv\n"
            "  pixelstep check bresenham --points \"20,10 30,18\" pixels.txt\n"
            "  ./my-program | pixelstep check midpoint-circle --radius 10 -\n"
            "  pixelstep check lab.json submissions --format csv --diff differences > marks.csv\n\n"
            "The exit status is 0 if all are right, 1 if one differs, and 2 if one cannot be read."};
  }

  void addOptions(CLI::App& command) override {
    scene.addTo(command);
    command.add_option("ANSWER", answers, "Files, folders of them, or - for standard input")->required();
    addFormatOption(command, format, {"text", "csv", "json"});
    command.add_option("--tolerance", options.tolerance, "How far each channel of an image may be out")
        ->check(CLI::Range(0, 254).description(""))
        ->type_name("0..254");
    command.add_flag("--exact-colors", options.exactColors, "Take another ink or background to be wrong");
    command.add_option("--item", options.item, "The item that the answers are about, from 0")
        ->check(CLI::Range(0, 1'000'000'000).description(""))
        ->type_name("N");
    command.add_option("--diff", diffFolder, "Save a picture of each wrong image or pixel list here")
        ->type_name("FOLDER");
  }

  /// Neither the scene's own file nor the pictures of an earlier run are answers, though they lie among them.
  std::vector<Submission> submissions() const {
    std::vector<Submission> found;
    std::set<std::string> pictures;
    for (const std::string& answer : answers) {
      for (const fs::path& file : answer == "-" ? std::vector<fs::path>{"-"} : answerFiles(answer)) {
        std::error_code absent;
        if (file != answer && (fs::equivalent(file, scene.file(), absent) || file.string().ends_with(".diff.png")))
          continue;
        const fs::path inside = file == "-"      ? "input"
                                : file == answer ? file.filename()
                                                 : file.lexically_relative(answer);
        std::string name = replaced(inside.generic_string(), "/", "-");
        for (int count = 2; !pictures.insert(name).second; ++count)
          name = formatted("{}-{}", replaced(inside.generic_string(), "/", "-"), count);
        found.push_back({file, fs::path(diffFolder) / (name + ".diff.png")});
      }
    }
    if (found.empty()) throw InputError(answers.front() + ": the folder has no files to check");
    return found;
  }

  void prepareDiffFolder(const std::vector<Submission>& all, const Document& document) const {
    std::error_code fault;
    fs::create_directories(diffFolder, fault);
    if (fault) throw InputError(diffFolder + ": the folder cannot be made: " + fault.message());
    std::set<fs::path> inputs;
    for (const Submission& one : all) inputs.insert(fs::weakly_canonical(one.file, fault));
    for (const Submission& one : all)
      refuseOverwritingInput(one.picture, document,
                             inputs.contains(fs::weakly_canonical(one.picture, fault)) ? one.picture : scene.file());
  }

  int run() override {
    const Document document = scene.document();
    const std::vector<Submission> all = submissions();
    const bool inFull = all.size() == 1;
    options.overlays = !diffFolder.empty();
    options.explainsPixels = inFull;
    std::optional<Checker> checker;
    try {
      checker.emplace(document, options);
    } catch (const InputError& error) {
      scene.refuse(error.what());
    }
    if (options.overlays) prepareDiffFolder(all, document);

    std::cout << (format == "csv" ? reportCsvHeader() : format == "json" ? "[" : "");
    const ProgressBar bar(all.size());
    std::vector<Report::Result> results;
    bool failed = false;
    for (const auto& [file, picture] : all) {
      bar.show(results.size());
      const Report report = file == "-" ? checker->check(standardInput(), "standard input") : checker->checkFile(file);
      bar.hide();
      const bool unreadable = report.result == Report::Result::Unreadable;
      if (unreadable) std::cerr << "pixelstep: " << report.name << ": " << report.summary << '\n';
      if (format == "json") std::cout << (results.empty() ? "\n " : ",\n ") << reportJson(report);
      if (format == "csv") std::cout << reportCsv(report);
      if (format == "text" && !(unreadable && inFull)) std::cout << reportText(report, inFull);
      results.push_back(report.result);
      failed = failed || unreadable;
      const bool hasPicture =
          std::ranges::any_of(report.overlay.cells, [](const auto& cell) { return cell.flaw != Flaw::None; });
      try {
        if (hasPicture) saveImage(checker->differenceImage(report), picture);
      } catch (const InputError& error) {
        std::cerr << "pixelstep: " << error.what() << '\n';
        failed = true;
      }
    }
    if (format == "json") std::cout << "\n]\n";
    if (format == "text" && !inFull) std::cout << tallyText(results) << '\n';
    return failed ? 2 : std::ranges::contains(results, Report::Result::Wrong) ? 1 : 0;
  }
};

const CommandRegistration<Check> registration;

} // namespace
} // namespace pixelstep::grading
