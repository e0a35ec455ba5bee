#include "core/check/solution.hpp"

#include "core/base/error.hpp"
#include "core/check/edge_pixels.hpp"
#include "core/engine/mistakes.hpp"
#include "core/engine/run.hpp"
#include "core/io/trace_pass.hpp"

#include <algorithm>
#include <random>

namespace pixelstep::grading {
namespace {

std::vector<std::string> linesOf(const Explanation& step, Notation notation) {
  std::vector<std::string> lines;
  for (const Value* line : {&step.sentence, &step.working})
    if (!line->empty()) lines.push_back(line->text(notation));
  return lines;
}

/// The pixels at which two pictures of a scene differ.
void addDiffering(PixelList& pixels, const Image& a, const Image& b, const ImageFrame& frame) {
  for (Int y = 0; y < a.height; ++y)
    for (Int x = 0; x < a.width; ++x)
      if (a.at({x, y}) != b.at({x, y})) pixels.push_back(frame.pixelAt({x, y}));
}

} // namespace

void sortOut(PixelList& pixels) {
  std::ranges::sort(pixels);
  pixels.erase(std::ranges::unique(pixels).begin(), pixels.end());
}

Solution::Solution(Document document, const Mistake* mistake, Progress progress)
    : document_(std::move(document)), mistake_(mistake), progress_(std::move(progress)),
      scene_(prepare(document_, progress_, mistake)) {}

void Solution::traceAlone(std::size_t stage, Watch watch) const {
  const About& about = scene_.stages[stage].part->about();
  Surface surface;
  watch.mistake = mistake_;
  watch.onProgress = progress_;
  watch.draws = about.readsCanvas && (!about.blends || watch.onStep);
  if (watch.draws) {
    surface.reset(scene_.buffer(), scene_.background);
    Tracer before(surface, scene_.buffer(), {.mistake = mistake_, .onProgress = progress_});
    for (std::size_t i = 0; i < stage; ++i) traceStage(scene_, i, before);
  }
  Tracer tracer(surface, scene_.buffer(), std::move(watch));
  try {
    traceStage(scene_, stage, tracer);
  } catch (const StopTracing&) {
    return;
  }
}

void Solution::traceAll(Watch watch, const std::function<void(std::size_t, Int)>& ended, Surface* surface) const {
  Surface own;
  if (surface == nullptr) surface = &own;
  watch.mistake = mistake_;
  watch.onProgress = progress_;
  if (watch.draws) surface->reset(scene_.buffer(), scene_.background);
  Tracer tracer(*surface, scene_.buffer(), std::move(watch));
  for (std::size_t i = 0; i < scene_.stages.size(); ++i) {
    if (scene_.stages[i].part->about().output != Output::Geometry) traceStage(scene_, i, tracer);
    if (ended) ended(i, tracer.counts().steps);
  }
}

Int Solution::steps(Int most) {
  if (steps_) return *steps_;
  try {
    steps_ = 0;
    traceAll({.stopAtStep = most, .draws = scene_.readsCanvas()}, [&](std::size_t, Int steps) { steps_ = steps; });
  } catch (const StopTracing&) {
    steps_ = most;
  }
  return *steps_;
}

Solution::Table Solution::tableOf(std::size_t stage, std::size_t rows) const {
  const std::vector<Column> columns = scene_.stages[stage].part->listing(scene_.conventions).columns;
  Table table;
  table.keys = flatKeys(columns);
  traceAlone(stage, {.firstRow = 0, .stopAtRow = static_cast<Int>(rows) + 1, .onRow = [&](const Row& row, Int step) {
                       table.rows.push_back(flatCells(columns, row));
                       table.firstSteps.push_back(step);
                     }});
  table.goesOn = table.rows.size() > rows;
  return table;
}

const Solution::Table& Solution::table(std::size_t stage, std::size_t rows) {
  if (stage >= scene_.stages.size()) throw InputError("the scene has no such stage");
  const auto known = tables_.find(stage);
  if (known != tables_.end() && (!known->second.goesOn || known->second.rows.size() > rows)) return known->second;
  rows = std::max<std::size_t>(rows, 256);
  Table& table = tables_[stage] = tableOf(stage, rows);
  if (table.rows.empty() ||
      !std::ranges::contains(scene_.stages[stage].part->listing(scene_.conventions).conventions, "table_row"))
    return table;

  const bool showsNext = scene_.conventions.tableRow == TableRow::Next;
  if (!otherRows_) {
    Document other = document_;
    other.conventions.tableRow = showsNext ? TableRow::Current : TableRow::Next;
    otherRows_ = std::make_unique<Solution>(std::move(other), mistake_, progress_);
  }
  const Table other = otherRows_->tableOf(stage, showsNext ? 0 : rows);
  if (!other.rows.empty())
    (showsNext ? table.before : table.after) = showsNext ? other.rows.front() : other.rows.back();
  return table;
}

const PixelList& Solution::pixels(std::optional<std::size_t> item) {
  if (!item && scenePixels_) return *scenePixels_;
  if (!item && scene_.samples > 1) {
    const Image& picture = image();
    scenePixels_.emplace();
    addDiffering(*scenePixels_, picture, Image::filled(picture.width, picture.height, scene_.background),
                 ImageFrame(scene_));
    sortOut(*scenePixels_);
    return *scenePixels_;
  }
  if (itemPixels_.empty()) {
    std::vector<PixelList> lists(document_.scene.size() + 1);
    PixelList written;
    std::size_t room = 1U << 20U; // a pixel may be written any number of times
    const auto onWrite = [&](Pixel pixel, Int) {
      written.push_back(pixel);
      if (written.size() < room) return;
      sortOut(written);
      room = std::max(room, 2 * written.size());
    };
    traceAll({.onWrite = onWrite}, [&](std::size_t stage, Int) {
      PixelList& list = lists[scene_.stages[stage].item];
      list.append_range(std::exchange(written, {}));
      sortOut(list);
    });
    itemPixels_ = std::move(lists);
  }
  if (item) return itemPixels_.at(*item);
  if (document_.scene.size() == 1) return itemPixels_.front();
  scenePixels_.emplace();
  for (const PixelList& list : itemPixels_) scenePixels_->append_range(list);
  sortOut(*scenePixels_);
  return *scenePixels_;
}

const Image& Solution::image() {
  if (image_) return *image_;
  Surface surface;
  traceAll({}, {}, &surface);
  return image_.emplace(imageOf(scene_, surface.canvas()));
}

const Solution::Colors& Solution::colors() {
  if (colors_) return *colors_;
  const Image& picture = image();
  Colors colors;
  std::array<Int, 2> seen{};
  bool hasOneInk = true;
  std::minstd_rand random;
  for (Int y = 0; y < picture.height; ++y) {
    for (Int x = 0; x < picture.width; ++x) {
      const Color color = picture.at({x, y});
      const bool isBlank = color == scene_.background;
      if (!isBlank) hasOneInk = std::exchange(colors.onlyInk, color).value_or(color) == color && hasOneInk;
      PixelList& sample = isBlank ? colors.blank : colors.drawn;
      const auto slot = static_cast<std::size_t>(static_cast<Int>(random()) % ++seen.at(isBlank ? 0 : 1));
      if (sample.size() < 255)
        sample.push_back({x, y});
      else if (slot < sample.size())
        sample[slot] = {x, y};
    }
  }
  if (!hasOneInk) colors.onlyInk.reset();
  return colors_.emplace(std::move(colors));
}

const Solution::Ends& Solution::ends() {
  if (ends_) return *ends_;
  Ends ends;
  std::optional<Pixel> last;
  const auto onWrite = [&](Pixel pixel, Int) {
    if (!std::exchange(last, pixel)) ends.firsts.push_back(pixel);
  };
  if (scene_.samples == 1)
    traceAll({.onWrite = onWrite}, [&](std::size_t, Int) {
      if (last) ends.lasts.push_back(*std::exchange(last, std::nullopt));
    });
  sortOut(ends.firsts);
  sortOut(ends.lasts);
  return ends_.emplace(std::move(ends));
}

const PixelList& Solution::edgePixels() {
  if (edgePixels_) return *edgePixels_;
  PixelList pixels;
  bool hasTriangles = false;
  for (const Stage& stage : scene_.stages) {
    if (!stage.runnable || stage.part->about().output != Output::Areas || scene_.samples > 1) continue;
    if (std::ranges::contains(stage.part->listing(scene_.conventions).mistakes, &mistakes::everyEdgeOwned))
      hasTriangles = true;
    else
      addOutlinePixels(pixels, *stage.input, scene_);
  }
  // Only the rasterizer knows where a mesh's edges fall, and it can be made to own all of them or none.
  if (hasTriangles)
    addDiffering(pixels, Solution(document_, &mistakes::everyEdgeOwned, progress_).image(),
                 Solution(document_, &mistakes::noEdgeOwned, progress_).image(), ImageFrame(scene_));
  sortOut(pixels);
  return edgePixels_.emplace(std::move(pixels));
}

Solution& Solution::uncut() {
  if (uncut_) return *uncut_;
  // A seed fill goes as far as the canvas lets it.
  const auto fills = [](const Stage& stage) { return stage.part->about().readsCanvas && !stage.part->about().blends; };
  if (std::ranges::any_of(scene_.stages, fills)) return *this;
  Document wide = document_;
  try {
    wide.canvas.box = fittedCanvas(wide);
    wide.canvas.check();
  } catch (const InputError&) {
    return *this;
  }
  uncut_ = std::make_unique<Solution>(std::move(wide), mistake_, progress_);
  return *uncut_;
}

Solution::Decision Solution::decisionOn(std::size_t stage, std::size_t row, std::size_t column, Notation notation) {
  const Table& table = tables_.at(stage);
  const Int first = table.firstSteps.at(row);
  const Int last = std::min(first + 15, row + 1 < table.rows.size() ? table.firstSteps[row + 1] - 1 : never);
  // A decision parameter is worked out before its row begins.
  const bool earlier = table.keys[column] == "p" && std::ranges::contains(table.keys, "k");
  const std::string value = table.rows[row][column].text(notation);
  Decision decision{{stage, first}, {}};
  int best = -1;
  const auto onStep = [&](Int step, const Explanation& e) {
    const std::vector<std::string> lines = linesOf(e, notation);
    const bool gives = !value.empty() && e.working.text(notation).ends_with("= " + value);
    const bool tells = !value.empty() && std::ranges::any_of(lines, [&](auto& line) { return line.contains(value); });
    const int merit = step < first ? (gives ? 3 : -1) : (gives ? 2 : (tells || !e.questions.empty() ? 1 : 0));
    if (merit <= best && merit != 3) return;
    best = merit;
    decision = {{stage, step}, lines};
  };
  traceAlone(stage,
             {.stopAtStep = last, .onStep = onStep, .explainsFrom = earlier ? std::max<Int>(1, first - 3) : first});
  return decision;
}

const std::optional<Solution::Decision>& Solution::decisionOn(Pixel pixel, Notation notation) {
  if (const auto known = decisions_.find(pixel); known != decisions_.end()) return known->second;
  const Pixel sample = pixel * scene_.samples + Pixel{scene_.samples / 2, scene_.samples / 2};
  std::optional<Decision> decision;
  std::size_t stage = 0;
  Int stepsBefore = 0;
  Int best = -never; // a write beats a rejection, and that the nearest write
  const auto onStep = [&](Int step, const Explanation& e) {
    if (scene_.stages[stage].item == document_.scene.size() || (best == 2 && !e.written)) return;
    best = e.written ? 2 : 1;
    decision = {{stage, step - stepsBefore}, linesOf(e, notation)};
    if (!e.verdict.empty()) decision->working = {e.verdict.text(notation) + "."};
  };
  const auto onWrite = [&](Pixel written, Int step) {
    const Int nearness = -std::abs(written.x - sample.x) - std::abs(written.y - sample.y);
    if (nearness <= best) return;
    best = nearness;
    decision = {{stage, step - stepsBefore}, {}};
  };
  const auto ended = [&](std::size_t done, Int steps) {
    stage = done + 1;
    stepsBefore = steps;
  };
  traceAll({.onStep = onStep, .pixel = sample}, ended);
  stage = 0;
  stepsBefore = 0;
  if (!decision) traceAll({.onWrite = onWrite}, ended);
  return decisions_[pixel] = std::move(decision);
}

} // namespace pixelstep::grading
