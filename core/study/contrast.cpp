#include "core/study/contrast.hpp"

#include "core/study/rivals.hpp"

#include <algorithm>
#include <ranges>
#include <span>

namespace pixelstep {
namespace {

struct RowPrint {
  Int number = 0; ///< in the whole run
  Int firstStep = 0;
  std::vector<std::size_t> cells{}; ///< hashes of what they show
};

/// What one pass over a run leaves, until the two have been compared.
struct Survey {
  Paced paced;
  Surface picture{};
  std::vector<RowPrint> rows{};
  bool hasAllRows = true;

  std::span<const RowPrint> rowsOf(const Run::Extent& extent) const {
    return {std::ranges::lower_bound(rows, extent.rowsBefore, {}, &RowPrint::number),
            std::ranges::lower_bound(rows, extent.rowsBefore + extent.rows, {}, &RowPrint::number)};
  }
};

Survey surveyOf(std::shared_ptr<const Run> shared, std::size_t firstItem, const Progress& progress) {
  const Run& run = *shared;
  Survey survey{{std::move(shared)}};
  const Int firstRow = run.extentOf(run.scene().firstStageOf(firstItem)).rowsBefore;
  const Int allRows = run.extentOf(run.scene().stages.size()).rowsBefore;
  survey.hasAllRows = allRows <= firstRow + mostRowsCompared;
  const auto onRow = [&](const Row& row, Int firstStep) {
    RowPrint& print = survey.rows.emplace_back(firstRow + std::ssize(survey.rows), firstStep);
    for (const Value& cell : row.cells) print.cells.push_back(std::hash<std::string>()(cell.text()));
    survey.paced.rows.note(firstStep);
  };
  if (firstRow < allRows)
    run.replay(
        run.timeline().beforeRow(firstRow), survey.picture,
        {.firstRow = firstRow, .stopAtRow = firstRow + mostRowsCompared, .onRow = onRow, .onProgress = progress});
  run.replay(run.timeline().keyframes().front(), survey.picture,
             {.onWrite = [&](Pixel, Int step) { survey.paced.writes.note(step); }, .onProgress = progress});
  return survey;
}

PixelMask differingPixels(const Contrast& contrast, const std::array<Survey, 2>& surveys, const Progress& progress) {
  const Scene& a = contrast.lockstep.side(0).run->scene();
  const Scene& b = contrast.lockstep.side(1).run->scene();
  PixelMask mask(a.canvas);
  for (Pixel pixel = a.canvas.origin; pixel.y <= a.canvas.last().y; ++pixel.y) {
    if (progress) progress(contrast.lockstep.side(1).run->steps());
    for (pixel.x = a.canvas.origin.x; pixel.x <= a.canvas.last().x; ++pixel.x)
      if (pixelOfBuffer(surveys[0].picture.canvas(), a.samples, pixel) !=
          pixelOfBuffer(surveys[1].picture.canvas(), b.samples, pixel))
        mask.add(pixel);
  }
  return mask;
}

/// The first step that gives one of these pixels the colour that it ends with.
std::optional<Int> firstLastingWrite(const Run& run, const PixelMask& pixels, const Canvas& finished,
                                     const Progress& progress) {
  const Int samples = run.scene().samples;
  std::optional<Int> found;
  Surface scratch;
  const auto onWrite = [&](Pixel sample, Int step) {
    if (scratch.canvas()[sample] != finished[sample] ||
        !pixels.contains({floorDiv(sample.x, samples), floorDiv(sample.y, samples)}))
      return;
    found = step;
    throw StopTracing();
  };
  run.replay(run.timeline().keyframes().front(), scratch, {.onWrite = onWrite, .onProgress = progress});
  return found;
}

std::optional<Int> earlierOf(std::optional<Int> a, std::optional<Int> b) {
  return a && b ? std::min(a, b) : (a ? a : b);
}

/// The columns that two tables share, by their index in each. Each counts its rows in its own way, so k is left out.
std::vector<std::array<std::size_t, 2>> sharedColumns(const std::vector<std::string>& a,
                                                      const std::vector<std::string>& b) {
  std::vector<std::array<std::size_t, 2>> shared;
  for (std::size_t i = 0; i < a.size(); ++i)
    if (const auto found = std::ranges::find(b, a[i]); found != b.end() && a[i] != "k")
      shared.push_back({i, static_cast<std::size_t>(found - b.begin())});
  return shared;
}

/// Tables of the same kind go row against row. Others go by the lockstep, if their rows are of about the same size.
void compareRows(Contrast& contrast, const std::array<Survey, 2>& surveys, std::size_t stage, std::size_t partner) {
  const Lockstep& lockstep = contrast.lockstep;
  const std::array extents{lockstep.side(0).run->extentOf(stage), lockstep.side(1).run->extentOf(partner)};
  const std::array rows{surveys[0].rowsOf(extents[0]), surveys[1].rowsOf(extents[1])};
  if (rows[0].empty() && rows[1].empty()) return;
  const std::array keys{columnKeysOf(lockstep.side(0).run->scene(), stage),
                        columnKeysOf(lockstep.side(1).run->scene(), partner)};
  const auto shared = sharedColumns(keys[0], keys[1]);
  const auto [fewer, more] = std::minmax(extents[0].rows, extents[1].rows);
  const bool byNumber = keys[0] == keys[1] || fewer == more;
  if (shared.empty() || (!byNumber && more > 2 * fewer)) return;

  const auto lastStepOf = [&](std::size_t row) {
    return row + 1 < rows[0].size() ? rows[0][row + 1].firstStep - 1 : extents[0].stepsBefore + extents[0].steps;
  };
  // Rows come in the order of the run, and the first that differs is seen once both sides have begun it.
  const auto note = [&](Int ownStep, Int otherStep) {
    if (contrast.rowsDiffering++ == 0) contrast.firstRowStep = std::max(ownStep, lockstep.firstAt(otherStep));
  };
  for (std::size_t i = 0; i < rows[0].size(); ++i) {
    auto match = rows[1].begin() + std::min(static_cast<std::ptrdiff_t>(i), std::ssize(rows[1]));
    if (!byNumber) {
      match = std::ranges::upper_bound(rows[1], lockstep.secondAt(lastStepOf(i)), {}, &RowPrint::firstStep);
      if (match == rows[1].begin() || (match == rows[1].end() && std::ssize(rows[1]) < extents[1].rows)) continue;
      --match;
    }
    if (match == rows[1].end()) break;
    ++contrast.rowsCompared;
    for (const auto& [own, other] : shared) {
      if (rows[0][i].cells.at(own) == match->cells.at(other)) continue;
      contrast.cells[0][rows[0][i].number] |= 1U << own;
      contrast.cells[1][match->number] |= 1U << other;
    }
    if (contrast.cells[0].contains(rows[0][i].number)) note(rows[0][i].firstStep, match->firstStep);
  }
  if (!byNumber) return;
  const std::size_t longer = extents[0].rows == more ? 0 : 1;
  for (const RowPrint& extra : rows.at(longer) | std::views::drop(fewer)) {
    ++contrast.rowsCompared;
    contrast.cells.at(longer)[extra.number] = ~Contrast::Cells{0};
    longer == 0 ? note(extra.firstStep, 0) : note(0, extra.firstStep);
  }
}

/// The same for two shapes that differ only in the order of their paths, or in where and which way a ring starts.
std::vector<std::vector<std::string>> printOf(const Outcome& outcome) {
  std::vector<std::vector<std::string>> print;
  for (const Path& given : outcome.shape ? *outcome.shape->paths : Paths()) {
    Path path = outcome.shape->closed ? withoutRepeats(given) : given;
    if (outcome.shape->closed && signedArea(path).sign() < 0) std::ranges::reverse(path);
    std::vector<std::string>& points = print.emplace_back();
    for (const Vertex& vertex : path) points.push_back(Value(vertex.at).text());
    if (outcome.shape->closed) std::ranges::rotate(points, std::ranges::min_element(points));
  }
  std::ranges::sort(print);
  if (outcome.matrix)
    for (const Value& cell : MatrixView::of("", {}, *outcome.matrix).cells) print.push_back({cell.text()});
  return print;
}

} // namespace

std::optional<Int> Contrast::firstDifference() const { return earlierOf(firstPixelStep, firstRowStep); }

std::optional<std::size_t> soleItemOf(const Rival& rival) {
  return rival.conventions.empty() && !rival.supersample ? std::optional(rival.item) : std::nullopt;
}

Contrast contrastWithRival(const Document& document, std::shared_ptr<const Run> first, const Progress& progress) {
  const Rival& rival = document.rival.value();
  Surface scratch;
  auto second = std::make_shared<const Run>(prepare(rivalDocument(document), progress).checked(), scratch, progress);
  const std::size_t firstItem = soleItemOf(rival).value_or(0);
  std::array surveys{surveyOf(std::move(first), firstItem, progress), surveyOf(std::move(second), firstItem, progress)};
  Contrast contrast{Lockstep(std::move(surveys[0].paced), std::move(surveys[1].paced))};
  const Lockstep& lockstep = contrast.lockstep;
  const Run& a = *lockstep.side(0).run;
  const Run& b = *lockstep.side(1).run;

  contrast.pixels = differingPixels(contrast, surveys, progress);
  if (contrast.pixels.count() > 0)
    contrast.firstPixelStep =
        earlierOf(firstLastingWrite(a, contrast.pixels, surveys[0].picture.canvas(), progress),
                  firstLastingWrite(b, contrast.pixels, surveys[1].picture.canvas(), progress).transform([&](Int step) {
                    return lockstep.firstAt(step);
                  }));

  // Rows about samples say nothing of rows about pixels.
  for (std::size_t stage = 0; stage < a.scene().stages.size() && a.scene().samples == b.scene().samples; ++stage)
    if (const std::optional<std::size_t> partner = lockstep.partnerOf(stage))
      compareRows(contrast, surveys, stage, *partner);
  contrast.rowsCutShort = !surveys[0].hasAllRows || !surveys[1].hasAllRows;

  const auto outcomeOf = [&](const Run& run) {
    return run.scene().stages.at(run.scene().firstStageOf(rival.item)).outcome;
  };
  if (const Outcome own = outcomeOf(a); own.shape || own.matrix)
    contrast.sameResult = printOf(own) == printOf(outcomeOf(b));
  return contrast;
}

} // namespace pixelstep
