#include "tests/support/answers.hpp"

#include "core/base/text.hpp"
#include "core/check/solution.hpp"
#include "core/io/csv.hpp"

namespace pixelstep::grading {

std::string tableAnswer(const Document& document, const Mistake* mistake) {
  Solution solution(document, mistake, {});
  const Solution::Table& table = solution.table(solution.scene().checked().stages.size() - 1, 100'000);
  std::string text = joined(table.keys, ",") + "\n";
  for (const std::vector<Value>& row : table.rows) text += csvLine(row);
  return text;
}

std::string listAnswer(const Document& document, const Mistake* mistake) {
  Solution solution(document, mistake, {});
  const std::optional<Shape>& shape = solution.scene().checked().stages.back().outcome.shape;
  std::string text;
  if (!shape) {
    for (const Pixel pixel : solution.pixels({})) text += Value(pixel).text() + "\n";
    return text;
  }
  for (const Path& path : *shape->paths) {
    for (const Vertex& vertex : path) text += toText(vertex.at) + " ";
    text += "\n";
  }
  return text.empty() ? "nothing" : text;
}

Image imageAnswer(const Document& document, const Mistake* mistake) { return Solution(document, mistake, {}).image(); }

std::string ppmOf(const Image& image) {
  return "P6 " + std::to_string(image.width) + " " + std::to_string(image.height) + " 255\n" +
         std::string(image.bytes.begin(), image.bytes.end());
}

std::string verdictOf(const Report& report) {
  if (report.result == Report::Result::Right) return "right";
  if (report.result == Report::Result::Unreadable) return "unreadable: " + report.summary;
  std::string text = "wrong";
  for (const Cause& cause : report.causes)
    text += ": " + cause.name + (cause.upToRow ? " up to " + std::to_string(*cause.upToRow) : "");
  return text;
}

std::string verdictOn(const Document& document, std::string_view answer, const CheckOptions& options) {
  return verdictOf(Checker(document, options).check(answer));
}

} // namespace pixelstep::grading
