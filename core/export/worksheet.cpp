#include "core/export/worksheet.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/export/worksheet_parts.hpp"
#include "core/io/files.hpp"
#include "core/io/trace_words.hpp"

#include <set>
#include <sstream>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;
using enum ReportWriter::Voice;

/// In words, since a student may never have seen a setting's name.
void stateConventions(const std::vector<Problem>& problems, ReportWriter& out) {
  std::set<std::string_view> used;
  for (const Problem& problem : problems) {
    const Scene scene = prepare(problem.document);
    for (std::size_t i = scene.firstStageOf(scene.stages.back().item); i < scene.stages.size(); ++i)
      for (const std::string_view name : scene.stages[i].part->listing(scene.conventions).conventions)
        used.insert(name);
  }
  Conventions conventions = problems.front().document.conventions;
  out.say(Note, formatted("Conventions. y grows {}wards (y_axis={}).", conventions.yAxis == YAxis::Up ? "up" : "down",
                          conventions.yAxis == YAxis::Up ? "up" : "down"));
  for (const Field& field : conventions.fields())
    if (const Option setting = settingOf(field); used.contains(field.name))
      out.say(Note, formatted("{}: {} ({}={}). {}", field.label, setting.label, field.name, setting.name, field.help));
}

} // namespace

Worksheet::Worksheet(WorksheetRequest request) : request_(std::move(request)) {
  if (request_.count < 1 || request_.count > WorksheetRequest::mostQuestions)
    throw InputError(formatted("a worksheet has from 1 to {} questions", WorksheetRequest::mostQuestions));
  // A question is worked with every part of its algorithm, whatever a scene had switched off.
  Conventions& conventions = request_.problems.conventions;
  conventions.clipping = conventions.antialiasing = conventions.lighting = Switch::On;
  problems_ = poseProblems(request_.problems, request_.seed, request_.count);
}

std::string Worksheet::titleOf(Part part) const {
  return (trimmed(request_.title).empty() ? problems_.front().document.title : request_.title) +
         (part == Part::Key ? ": key" : "");
}

void Worksheet::write(Part part, Handout& out, const Progress& progress) const {
  out.say(Title, titleOf(part));
  // The seed and the constraints are the key's: one would make it again, and the other hints at the answers.
  if (part == Part::Key) {
    std::string command =
        formatted("pixelstep worksheet {} --count {} --seed {}", problems_.front().document.scene.back()->about().name,
                  request_.count, request_.seed);
    for (const std::string& trait : request_.problems.traits) command += " --require " + trait;
    out.say(Note, "Made by " + command + ", under these conventions.");
  } else {
    out.say(Body, "Name: ______________________________________");
  }
  stateConventions(problems_, out);

  const std::vector<ReportTable> blanks =
      part == Part::Questions ? blankTablesFor(request_.problems) : std::vector<ReportTable>();
  if (!blanks.empty()) out.say(Note, "A table may have more rows than you need.");
  for (std::size_t i = 0; i < problems_.size(); ++i) {
    if (progress) progress(static_cast<Int>(i));
    out.say(Section, formatted("Question {}", i + 1));
    out.say(Body, problems_[i].document.notes);
    part == Part::Key ? writeAnswer(problems_[i], out) : writeRoomForAnswer(problems_[i], blanks, out);
  }
  out.finish();
}

std::vector<std::string> Worksheet::tasks() const {
  std::vector<std::string> tasks(problems_.size());
  std::ranges::transform(problems_, tasks.begin(), [](const Problem& problem) { return problem.document.notes; });
  return tasks;
}

void Worksheet::checkNames(const fs::path& questions, const fs::path& key) {
  for (const fs::path& file : {questions, key.empty() ? questions : key})
    if (extensionOf(file) != ".pdf" && extensionOf(file) != ".tex")
      throw InputError(file.string() + ": the name must end in .pdf or .tex");
  const auto resolved = [](const fs::path& file) {
    std::error_code fault; // writing reports a bad path better
    const fs::path found = fs::weakly_canonical(fs::absolute(file), fault);
    return fault ? file : found;
  };
  if (!key.empty() && resolved(key) == resolved(questions))
    throw InputError(key.string() + ": the key would replace the questions. Give it another name");
}

std::vector<std::pair<fs::path, std::string>> Worksheet::files(const fs::path& questions, const fs::path& key,
                                                               const Progress& progress) const {
  checkNames(questions, key);
  std::vector<std::pair<fs::path, std::string>> made;
  for (const auto& [file, part] : {std::pair(key, Part::Key), {questions, Part::Questions}}) {
    if (file.empty()) continue;
    std::ostringstream bytes;
    const std::unique_ptr<Handout> out = extensionOf(file) == ".pdf"
                                             ? pdfReport(bytes, titleOf(part), request_.paper)
                                             : latexReport(bytes, LatexForm::Document, request_.paper);
    write(part, *out, [&](Int done) {
      if (progress) progress(std::ssize(made) * std::ssize(problems_) + done);
    });
    made.emplace_back(file, std::move(bytes).str());
  }
  return made;
}

std::size_t subjectOf(const Document& document) {
  if (document.scene.empty()) throw InputError("the scene is empty, so there is no algorithm to ask about");
  std::size_t index = document.scene.size() - 1;
  for (; index > 0; --index) {
    const std::unique_ptr<Item> item = document.scene[index]->clone();
    const Fields fields = item->fields();
    const auto* slot = findSlot<PointsSlot>(fields);
    if (slot == nullptr || slot->points->source != Points::Source::Previous) break;
  }
  return index;
}

} // namespace pixelstep
