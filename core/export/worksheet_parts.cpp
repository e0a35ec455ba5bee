#include "core/export/worksheet_parts.hpp"

#include "core/export/grid_picture.hpp"

namespace pixelstep {
namespace {

using enum ReportWriter::Voice;

constexpr Notation typeset{.typographic = true};

/// A problem that has been run.
struct Worked {
  explicit Worked(const Problem& problem)
      : stepper(runOf(problem)), theming(std::max(art::themingOf(problem.document), art::Theming::BlackAndWhite)) {}

  static std::shared_ptr<const Run> runOf(const Problem& problem) {
    Surface scratch;
    return std::make_shared<const Run>(prepare(problem.document), scratch);
  }

  const Scene& scene() const { return stepper.run().scene(); }
  const Stage& last() const { return scene().stages.back(); }
  const Item& item() const { return *last().input; }
  std::size_t firstStage() const { return scene().firstStageOf(last().item); }
  bool hasStages() const { return firstStage() + 1 < scene().stages.size(); }
  std::vector<Column> columnsOf(std::size_t stage) const {
    return scene().stages[stage].part->listing(scene().conventions).columns;
  }

  ReportTable tableOf(std::size_t stage) const {
    ReportTable table(columnsOf(stage), typeset);
    table.hold(rowsOf(stepper, stage));
    return table;
  }

  Stepper stepper;
  art::Theming theming; ///< never None, which would print the grid black
};

bool movesItsInput(const Item& item) {
  const std::unique_ptr<Item> draft = item.clone();
  return findSlot<OpsSlot>(draft->fields()) != nullptr;
}

/// The canvas of an item that moves its input is fitted to the answer, so a question gets one that never changes.
PixelBox gridFor(const Worked& worked, bool isKey) {
  constexpr Int reach = 14;
  return isKey || !movesItsInput(worked.item()) ? worked.scene().canvas
                                                : PixelBox{{-reach, -reach}, 2 * reach + 1, 2 * reach + 1};
}

/// What the question gives, and in the key the answer too. Nothing if there is nothing to draw.
std::optional<art::Picture> pictureOf(Worked& worked, bool isKey) {
  const About& about = worked.item().about();
  const Scene& scene = worked.scene();
  const bool isGeometry = about.output == Output::Geometry;
  if (isGeometry && !worked.last().outcome.shape) return std::nullopt;

  const art::Palette& palette = art::paletteOf(false);
  const PixelBox box = gridFor(worked, isKey);
  const double side = std::max(box.width, box.height) > 24 && isGeometry ? 580 : 420;
  art::GridPicture grid(box, scene.conventions, palette, {}, {side, side}, {.forTex = true, .largestCell = 34});
  worked.stepper.seek(isKey ? never : worked.stepper.run().extentOf(worked.firstStage()).stepsBefore);
  if (isGeometry)
    grid.graphPaper();
  else
    grid.pixels(worked.stepper.surface().canvas(), scene.samples, worked.theming,
                art::mixed(palette.faint, palette.paper, 0.25), 3);

  // A sketch can hold outcodes or the finished curve, and a ruled line would pick its own pixels.
  Figure figure;
  if (isKey) figure = art::sketchOf(scene, scene.stages.size() - 1, scene.stages.size() - 1);
  if (!isKey && about.output != Output::Pixels)
    for (Outline& outline : outlinesOf(*worked.item().clone()))
      figure.path(std::move(outline.points), outline.closed || about.output == Output::Areas,
                  outline.isWindow ? Tone::Window : Tone::Ideal);
  if (const std::optional<Shape>& result = worked.last().outcome.shape; isKey && result)
    figure.paths(*result->paths, result->closed, Tone::Result);
  grid.marks(figure, about, typeset);
  grid.inputs(worked.item(), std::nullopt);

  constexpr double shrink = 0.76;
  art::Picture large = grid.finish();
  art::Picture picture(palette, glm::ceil(large.size * shrink));
  picture.place(std::move(large), {0, 0}, shrink);
  return picture;
}

auto tableLike(auto& tables, const std::vector<Column>& columns) {
  return std::ranges::find_if(tables, [&](const ReportTable& table) {
    return std::ranges::equal(table.columns, columns, {}, &Column::heading, &Column::heading);
  });
}

void place(const std::optional<art::Picture>& picture, const ReportTable& table, Handout& out) {
  if (picture)
    out.figure(*picture, table);
  else if (!table.columns.empty())
    out.table(table);
}

/// The steps that work something out, or all of them if none does.
void writeWorking(const Worked& worked, std::size_t stage, Handout& out) {
  const std::size_t most = worked.hasStages() ? 6 : 60;
  const Run::Extent extent = worked.stepper.run().extentOf(stage);
  std::vector<std::string> all;
  std::vector<std::string> sums;
  std::string before;
  for (Int step = 1; step <= extent.steps; ++step) {
    const Explanation e = worked.stepper.explain(extent.stepsBefore + step);
    const std::string working = e.working.text(typeset);
    // The pixels of a span all share its working.
    if (std::exchange(before, working) == working && !working.empty()) continue;
    all.push_back(e.sentence.text(typeset) + (working.empty() ? "" : "  " + working));
    if (!working.empty()) sums.push_back(all.back());
  }
  const std::vector<std::string>& lines = all.size() <= most / 2 || sums.empty() ? all : sums;
  for (std::size_t i = 0; i < std::min(lines.size(), most); ++i) out.say(Working, lines[i]);
  if (lines.size() > most) out.say(Working, "The rest follow in the same way.");
}

} // namespace

std::vector<ReportTable> blankTablesFor(const ProblemRequest& request) {
  constexpr std::uint64_t samples = 60;
  std::vector<ReportTable> blanks;
  for (std::uint64_t seed = 0; seed < samples; ++seed) {
    const Worked worked(poseProblems({request.algorithm, request.conventions}, ~seed, 1).front());
    if (worked.hasStages() || worked.last().outcome.matrix) break;
    const std::vector<Column> columns = worked.columnsOf(worked.firstStage());
    auto blank = tableLike(blanks, columns);
    if (blank == blanks.end()) blank = blanks.emplace(blank, columns, typeset);
    blank->blank = true;
    const Int before = std::exchange(blank->rows, 1); // one to spare
    for (const Row& row : rowsOf(worked.stepper, worked.firstStage())) blank->measure(row);
    blank->rows = std::max(before, blank->rows);
  }
  return blanks;
}

void writeRoomForAnswer(const Problem& problem, const std::vector<ReportTable>& blanks, Handout& out) {
  Worked worked(problem);
  const auto blank = tableLike(blanks, worked.columnsOf(worked.firstStage()));
  place(pictureOf(worked, false), blank == blanks.end() ? ReportTable() : *blank, out);
  // Which kinds of outcome there are depends on the algorithm alone.
  const Outcome& outcome = worked.last().outcome;
  if (blank == blanks.end()) {
    out.say(Heading, "Working");
    out.blankLines(worked.hasStages() ? 16 : 6);
  }
  if (outcome.matrix) {
    out.say(Heading, "Matrix");
    out.matrix(outcome.matrix->size(), std::vector<Value>(outcome.matrix->size() * outcome.matrix->size()), typeset);
  }
  if (outcome.shape) {
    out.say(Heading, "Result");
    out.blankLines(1);
  }
}

void writeAnswer(const Problem& problem, Handout& out) {
  Worked worked(problem);
  place(pictureOf(worked, true), worked.hasStages() ? ReportTable() : worked.tableOf(worked.firstStage()), out);
  reportOutcome(out, worked.last().outcome, typeset);
  if (std::ranges::contains(worked.columnsOf(worked.firstStage()), "Working", &Column::heading)) return;
  for (std::size_t i = worked.firstStage(); i < worked.scene().stages.size(); ++i) {
    out.say(Heading, worked.hasStages() ? std::string(worked.scene().stages[i].part->about().title) : "Working");
    writeWorking(worked, i, out);
    if (worked.hasStages()) place(std::nullopt, worked.tableOf(i), out);
  }
}

} // namespace pixelstep
