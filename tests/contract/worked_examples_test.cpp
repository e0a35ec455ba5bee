// Runs the examples in tests/data/worked: each is a preset, and what its last item must give.

#include "core/io/files.hpp"
#include "core/io/json_input.hpp"
#include "core/io/preset.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace pixelstep {
namespace {

using Ring = std::vector<Point>;

/// Irrational values are given to nine places.
bool near(const Number& got, const Number& wanted) {
  return got.isExact() ? got == wanted : (got - wanted).abs() < Number::fraction(1, 100'000'000);
}

bool samePath(const Ring& got, const Ring& wanted) {
  return std::ranges::equal(got, wanted,
                            [](const Point& a, const Point& b) { return near(a.x, b.x) && near(a.y, b.y); });
}

bool sameRing(Ring got, const Ring& wanted) {
  for (std::size_t turn = 0; turn < 2 * got.size(); ++turn) {
    if (turn == got.size()) std::ranges::reverse(got);
    std::ranges::rotate(got, got.begin() + 1);
    if (samePath(got, wanted)) return true;
  }
  return false;
}

Ring pointsOf(const Json& list) {
  Ring points;
  for (const Json& point : list) points.push_back(readPoint(point));
  return points;
}

std::vector<Pixel> pixelsOf(const Json& list) {
  std::vector<Pixel> pixels;
  for (const Point& point : pointsOf(list)) pixels.push_back(nearestPixel(point));
  return pixels;
}

using Check = void (*)(const Traced& got, const Json& wanted);

const std::map<std::string, Check>& checks() {
  static const std::map<std::string, Check> all{
      {"p",
       [](const Traced& got, const Json& wanted) { EXPECT_EQ(got.numbers("p"), readNumbers(wanted, wanted.size())); }},
      {"pixels", [](const Traced& got, const Json& wanted) { EXPECT_EQ(got.pixels, pixelsOf(wanted)); }},
      {"picture",
       [](const Traced& got, const Json& wanted) {
         std::string art = "\n";
         for (const Json& row : wanted["rows"]) art += row.get<std::string>() + "\n";
         EXPECT_EQ(asciiArt(got.pixelSet()), art);
         EXPECT_EQ(*got.pixelSet().begin(), nearestPixel(readPoint(wanted["first"])));
       }},
      {"includes",
       [](const Traced& got, const Json& wanted) {
         for (const Pixel pixel : pixelsOf(wanted)) EXPECT_TRUE(std::ranges::contains(got.pixels, pixel)) << pixel;
       }},
      {"count",
       [](const Traced& got, const Json& wanted) { EXPECT_EQ(got.pixelSet().size(), wanted.get<std::size_t>()); }},
      {"once", [](const Traced& got, const Json&) { EXPECT_EQ(got.pixelSet().size(), got.pixels.size()); }},
      {"paths",
       [](const Traced& got, const Json& wanted) {
         EXPECT_TRUE(std::ranges::equal(got.paths(), wanted, samePath, {}, pointsOf))
             << testing::PrintToString(got.paths());
       }},
      {"rings",
       [](const Traced& got, const Json& wanted) {
         EXPECT_EQ(got.paths().size(), wanted.size());
         for (const Json& ring : wanted)
           EXPECT_TRUE(std::ranges::any_of(got.paths(), [&](const Ring& path) {
             return sameRing(path, pointsOf(ring));
           })) << ring;
       }},
      {"area",
       [](const Traced& got, const Json& wanted) {
         Number area;
         for (const Ring& ring : got.paths()) area += signedArea(onePath(ring)[0]).abs();
         EXPECT_EQ(area, readNumber(wanted));
       }},
      {"matrix",
       [](const Traced& got, const Json& wanted) {
         const Matrix matrix = got.outcome.matrix.value_or(Matrix(0));
         ASSERT_EQ(matrix.size(), wanted.size());
         for (std::size_t row = 0; row < wanted.size(); ++row)
           EXPECT_TRUE(std::ranges::equal(matrix.row(row), readNumbers(wanted[row], wanted.size()), near))
               << "row " << row;
       }},
      {"colors",
       [](const Traced& got, const Json& wanted) {
         for (const auto& [place, rgb] : wanted.items())
           EXPECT_EQ(got.picture[nearestPixel(readPoint(place))], Color::fromChannels(rgb[0], rgb[1], rgb[2])) << place;
       }},
  };
  return all;
}

TEST(WorkedExamples, AllHold) {
  int count = 0;
  for (const auto& file : sourceFiles("tests/data/worked", ".json")) {
    for (const Json& example : parseJson(readText(file))) {
      SCOPED_TRACE(example["name"].get<std::string>());
      ++count;
      const TemporaryFolder folder;
      const Json files = example.value("files", Json::object());
      for (const auto& [name, text] : files.items()) folder.write(name, text);
      const Json& expected = example["expect"];
      if (expected.contains("error")) {
        const std::string fault = faultOf(example["preset"].dump(), folder.path());
        EXPECT_TRUE(std::regex_search(fault, std::regex(expected["error"].get<std::string>()))) << fault;
        continue;
      }
      const Traced traced = traceDocument(readPreset(example["preset"], folder.path()).finished());
      for (const auto& [key, wanted] : expected.items()) checks().at(key)(traced, wanted);
    }
  }
  EXPECT_GE(count, 100);
}

} // namespace
} // namespace pixelstep
