#include "core/check/checker.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/check/answer_reader.hpp"
#include "core/check/cause_finder.hpp"
#include "core/io/files.hpp"

#include <algorithm>

namespace pixelstep::grading {

namespace fs = std::filesystem;

namespace {

Report unreadable(const std::string& name, const std::string& why) {
  Report report;
  report.name = validUtf8(name);
  report.result = Report::Result::Unreadable;
  report.summary = validUtf8(why);
  return report;
}

void addOnce(std::vector<std::string>& list, const std::string& entry) {
  if (!std::ranges::contains(list, entry)) list.push_back(entry);
}

const Reading* likeliest(const Part& part, Solution& solution) {
  if (part.size() == 1) return part[0].get();
  std::vector<double> merits;
  for (const std::unique_ptr<Reading>& reading : part)
    merits.push_back(reading->likeness(solution) - reading->handicap);
  return part[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())].get();
}

} // namespace

class Checker::Work {
public:
  Work(Document document, CheckOptions given, const Progress& progress)
      : options(given), solution(std::move(document), nullptr, progress), causes(solution, progress) {
    solution.scene().checked();
    const std::size_t items = solution.document().scene.size();
    if (items == 0) throw InputError("the scene is empty, so there is nothing to check against");
    if (options.item && *options.item >= items)
      throw InputError(formatted("there is no item {}: the scene's are 0 to {}", *options.item, items - 1));
    assignment.emplace(solution, options);
  }

  Report reportOn(const Answer& answer) {
    Report report;
    std::vector<const Reading*> readings;
    std::vector<std::size_t> wrongParts;
    for (const Part& part : answer) {
      const Reading* right = matchIn(part, solution);
      if (right == nullptr) wrongParts.push_back(readings.size());
      readings.push_back(right != nullptr ? right : likeliest(part, solution));
    }
    if (!wrongParts.empty()) {
      report.result = Report::Result::Wrong;
      causes.find(answer, wrongParts, readings, report);
    }

    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < readings.size(); ++i) {
      static constexpr std::array kindNames{"table", "pixels", "vertices", "matrix", "image"};
      addOnce(report.kinds, kindNames.at(static_cast<std::size_t>(readings[i]->kind())));
      const std::string sentence = readings[i]->describe(solution, options, report);
      if (wrongParts.empty() || i == wrongParts[0]) sentences.push_back(sentence);
      report.notes.append_range(readings[i]->notes);
    }
    report.summary =
        sentences.size() > 3 ? formatted("All {} parts are right.", sentences.size()) : joined(sentences, " ");
    if (wrongParts.size() > 1)
      report.summary += formatted(" {} of its {} parts differ.", wrongParts.size(), answer.size());
    for (const std::string& note : std::exchange(report.notes, {})) addOnce(report.notes, validUtf8(note));

    if (options.explainsPixels && report.working.empty() && !report.differences.empty() &&
        report.differences[0].pixel) {
      Difference& first = report.differences[0];
      if (const auto& decision = solution.decisionOn(*first.pixel, {.typographic = options.typographic})) {
        report.working = decision->working;
        first.moment = decision->moment;
      }
    }
    return report;
  }

  CheckOptions options;
  Solution solution;
  CauseFinder causes;
  std::optional<Assignment> assignment;
};

Checker::Checker(Document document, CheckOptions options, const Progress& progress)
    : work_(std::make_unique<Work>(std::move(document), options, progress)) {}

Checker::~Checker() = default;

Report Checker::check(std::string_view bytes, const std::string& name) {
  try {
    Report report = work_->reportOn(readAnswer(bytes, *work_->assignment));
    report.name = validUtf8(name);
    return report;
  } catch (const InputError& error) {
    return unreadable(name, error.what());
  }
}

Report Checker::checkFile(const fs::path& file) {
  try {
    return check(readBytes(file), file.string());
  } catch (const InputError& error) {
    return unreadable(file.string(), error.what());
  }
}

std::optional<Moment> Checker::momentOf(Pixel pixel) {
  return work_->solution.decisionOn(pixel, {}).transform([](const Solution::Decision& found) { return found.moment; });
}

Image Checker::differenceImage(const Report& report) {
  const Scene& scene = work_->solution.scene();
  Image image = work_->solution.image();
  for (Int y = 0; y < image.height; ++y)
    for (Int x = 0; x < image.width; ++x)
      image.set({x, y}, image.at({x, y}) == scene.background ? white : Color{0xD0D4DA});
  const ImageFrame frame(scene);
  for (const auto& [pixel, flaw, onEdge] : report.overlay.cells) {
    if (flaw == Flaw::None || !scene.canvas.contains(pixel)) continue;
    // Okabe and Ito's colours, which colour-blind eyes tell apart.
    const Color color{flaw == Flaw::Missing ? 0x0072B2U : flaw == Flaw::Extra ? 0xD55E00U : 0xCC79A7U};
    image.set(frame.placeOf(pixel), onEdge ? Color{0xF0C808} : color);
  }
  return image;
}

std::vector<fs::path> answerFiles(const fs::path& path) {
  std::error_code fault;
  if (!fs::is_directory(path, fault)) return {path};
  std::vector<fs::path> files;
  fs::recursive_directory_iterator entry(path, fault);
  for (; !fault && entry != fs::recursive_directory_iterator(); entry.increment(fault)) {
    const std::string name = entry->path().filename().string();
    const bool hidden = name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" || name == "Thumbs.db";
    std::error_code closed;
    const bool opens = entry->is_directory(closed) && (fs::directory_iterator(entry->path(), closed), !closed);
    if (hidden || !opens) entry.disable_recursion_pending();
    if (!hidden && !opens) files.push_back(entry->path()); // a folder that does not open gets a report of its own
  }
  if (fault) throw InputError(path.string() + ": cannot be read: " + fault.message());
  if (files.empty()) throw InputError(path.string() + ": the folder has no files to check");
  std::ranges::sort(files);
  return files;
}

} // namespace pixelstep::grading
