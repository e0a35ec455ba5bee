#include "tests/support/traced.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/box_filter.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/stepper.hpp"
#include "core/io/preset.hpp"
#include "core/study/story.hpp"

#include <ostream>

namespace pixelstep {

std::ostream& operator<<(std::ostream& out, const Number& number) { return out << toSource(number); }
std::ostream& operator<<(std::ostream& out, const Point& point) {
  return out << '(' << point.x << ", " << point.y << ')';
}
std::ostream& operator<<(std::ostream& out, Pixel pixel) { return out << pixel.toPoint(); }
std::ostream& operator<<(std::ostream& out, Color color) { return out << toHex(color); }

namespace {

std::vector<Value> cellsOf(const Traced& traced, const std::string& key) {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(traced.columns, key, &Column::key) - traced.columns.begin());
  std::vector<Value> cells;
  for (const Row& row : traced.rows)
    if (!row.cells.at(index).empty()) cells.push_back(row.cells[index]);
  return cells;
}

} // namespace

std::vector<std::string> Traced::column(const std::string& key) const {
  std::vector<std::string> texts;
  for (const Value& cell : cellsOf(*this, key)) texts.push_back(cell.text());
  return texts;
}

std::vector<Number> Traced::numbers(const std::string& key) const {
  std::vector<Number> values;
  for (const Value& cell : cellsOf(*this, key)) values.push_back(std::get<Number>(cell.content()));
  return values;
}

std::vector<std::vector<Point>> Traced::paths() const {
  std::vector<std::vector<Point>> lists;
  if (!outcome.shape) return lists;
  for (const Path& path : *outcome.shape->paths) {
    lists.emplace_back();
    for (const Vertex& vertex : path) lists.back().push_back(vertex.at);
  }
  return lists;
}

Traced traceDocument(const Document& document) {
  const Scene scene = prepare(document).checked();
  const std::size_t last = scene.firstStageOf(document.scene.size()) - 1;
  Traced traced{scene.stages[last].part->listing(scene.conventions).columns, {}, {}, scene.stages[last].outcome, {}};
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    const Watch watch{.firstRow = 0,
                      .onRow = [&](Row row, Int) { traced.rows.push_back(std::move(row)); },
                      .onWrite = [&](Pixel pixel, Int) { traced.pixels.push_back(pixel); }};
    Tracer tracer(surface, scene.buffer(), i == last ? watch : Watch());
    traceStage(scene, i, tracer);
  }
  traced.picture =
      scene.samples > 1 ? filtered(surface.canvas(), scene.samples, scene.conventions.colorRounding) : surface.canvas();
  return traced;
}

Document documentOf(const std::string& items, const std::string& more) {
  return parsePreset(R"({"scene": [)" + items + "]" + (more.empty() ? "" : ", " + more) + "}");
}

Traced trace(const std::string& items, const std::string& more) { return traceDocument(documentOf(items, more)); }

std::string faultOf(const std::string& preset, const std::filesystem::path& folder) {
  try {
    prepare(parsePreset(preset, folder)).checked();
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::vector<std::string> narrationOf(const Document& document) {
  Surface scratch;
  Stepper stepper(std::make_shared<const Run>(prepare(document).checked(), scratch));
  std::vector<std::string> lines;
  while (stepper.step() < stepper.run().steps()) {
    stepper.seek(stepper.step() + 1);
    lines.push_back(stepper.explanation().sentence.text() + " " + stepper.explanation().working.text());
  }
  return lines;
}

Int lastWriteOf(const Scene& scene, Pixel pixel) {
  return tellStory(scene, pixel, 0, [](const StoryLine& /*line*/) {}).lastWrite.value_or(0);
}

std::vector<std::string> algorithmNames() {
  std::vector<std::string> names;
  for (const ItemPtr& item : algorithms()) names.emplace_back(item->about().name);
  return names;
}

std::string pointsText(const std::vector<Point>& points) {
  std::vector<std::string> parts;
  parts.reserve(points.size());
  for (const Point& point : points)
    parts.push_back("[\"" + point.x.ratioText() + "\", \"" + point.y.ratioText() + "\"]");
  return "[" + joined(parts, ", ") + "]";
}

std::string asciiArt(const std::set<Pixel>& pixels) {
  Bounds bounds;
  for (const Pixel pixel : pixels) bounds.add(pixel.toPoint());
  std::string art = "\n";
  for (Int y = bounds.high.y.floor(); y >= bounds.low.y.floor(); --y) {
    for (Int x = bounds.low.x.floor(); x <= bounds.high.x.floor(); ++x) art += pixels.contains({x, y}) ? '#' : '.';
    art += '\n';
  }
  return art;
}

bool samePixels(const Canvas& a, const Canvas& b) {
  const PixelBox& box = a.box();
  if (box != b.box()) return false;
  for (Pixel first = box.origin; first.y <= box.last().y; ++first.y)
    if (!std::equal(&a[first], &a[first] + box.width, &b[first])) return false;
  return true;
}

} // namespace pixelstep
