#include "core/base/format.hpp"
#include "core/engine/box_filter.hpp"
#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace pixelstep::strokes {
namespace {

double degreesOf(Pixel pixel) {
  const double degrees = std::atan2(pixel.toVec().y, pixel.toVec().x) * 180 / std::numbers::pi;
  return degrees < 0 ? degrees + 360 : degrees;
}

/// The outline, and all between its ends on each row.
std::set<Pixel> withInside(const std::set<Pixel>& outline) {
  std::set<Pixel> all;
  for (const Pixel pixel : outline)
    for (Int x = -pixel.x; x <= pixel.x; ++x) all.insert({x, pixel.y});
  return all;
}

TEST(FilledCurves, CoverExactlyTheOutlineAndItsInsideOnce) {
  const std::string filled = R"(, "filled": true)";
  for (const Int rx : {0, 1, 2, 4, 7, 20}) {
    for (const Int ry : {0, 1, 2, 4, 7, 20}) {
      const Traced traced = trace(ellipse(rx, ry, filled));
      ASSERT_EQ(traced.pixelSet(), withInside(trace(ellipse(rx, ry)).pixelSet())) << rx << " " << ry;
      ASSERT_TRUE(writesEachOnce(traced));
    }
  }
  for (const std::string rules : {"", R"("conventions": {"circle_form": "3-2r", "circle_update": "after"})"}) {
    for (Int r = 0; r <= 14; ++r) {
      const Traced traced = trace(circle(r, filled), rules);
      ASSERT_EQ(traced.pixelSet(), withInside(trace(circle(r), rules).pixelSet())) << r;
      ASSERT_TRUE(writesEachOnce(traced));
    }
  }
}

TEST(WideCurves, FillTheRingBetweenTwoOutlinesOnce) {
  for (Int r = 0; r <= 10; ++r) {
    for (Int width = 2; width <= 5; ++width) {
      std::set<Pixel> expected = withInside(trace(circle(r + width / 2)).pixelSet());
      if (const Int inner = r - (width - 1) / 2; inner > 0) {
        const std::set<Pixel> edge = trace(circle(inner)).pixelSet();
        for (const Pixel pixel : withInside(edge))
          if (!edge.contains(pixel)) expected.erase(pixel);
      }
      const Traced traced = trace(circle(r, formatted(R"(, "width": {})", width)));
      ASSERT_EQ(asciiArt(traced.pixelSet()), asciiArt(expected)) << r << " " << width;
      ASSERT_TRUE(writesEachOnce(traced));
    }
  }
}

TEST(Arcs, KeepThePixelsBetweenTheirAngles) {
  Random random(8);
  for (int round = 0; round < 150; ++round) {
    const Int unit = random.coin() ? 45 : 1;
    const Int from = unit * random.between(-400 / unit, 400 / unit);
    const Int to = from + unit * random.between(-400 / unit, 400 / unit);
    const std::string more = random.coin() ? R"(, "filled": true)" : R"(, "dash": "3 1", "width": 2)";
    const Pixel r{random.between(1, 8), random.between(1, 8)};
    const auto sweep = static_cast<double>(std::abs(to - from) >= 360 ? 360 : floorMod<Int>(to - from, 360));
    std::set<Pixel> expected = trace(ellipse(r.x, r.y, more)).pixelSet();
    std::erase_if(expected, [&](Pixel pixel) {
      return pixel != Pixel() &&
             std::fmod(degreesOf(pixel) - static_cast<double>(from) + 720 + 1e-9, 360) > sweep + 1e-8;
    });
    ASSERT_EQ(trace(ellipse(r.x, r.y, more + formatted(R"(, "arc": [{}, {}])", from, to))).pixelSet(), expected)
        << from << " to " << to;
  }
}

TEST(Arcs, AQuarterHasBothEnds) {
  EXPECT_EQ(asciiArt(trace(circle(3, R"(, "arc": [0, 90])")).pixelSet()), "\n##..\n..#.\n...#\n...#\n");
}

TEST(Arcs, AnEndsHandleSetsItsAngle) {
  const std::unique_ptr<Item> item = documentOf(circle(3, R"(, "arc": [0, 90])")).scene[0]->clone();
  item->ownHandles().back().moveTo({-4, -4});
  EXPECT_EQ(item->ownHandles().back().label.text(), "225°");
}

TEST(DashedCurves, HaveEvenDashesAllTheWayRound) {
  for (Int r = 7; r <= 30; ++r) {
    for (const bool round : {true, false}) {
      const auto shape = [&](std::string_view more) { return round ? circle(r, more) : ellipse(r + 9, r, more); };
      std::vector<Pixel> outline = trace(shape("")).pixels;
      std::ranges::sort(outline, {}, degreesOf);
      const std::set<Pixel> drawn = trace(shape(R"(, "dash": "4 2")")).pixelSet();
      std::vector<Int> runs{0};
      for (const Pixel pixel : outline) {
        if (drawn.contains(pixel) != (runs.size() % 2 == 1)) runs.push_back(0);
        ++runs.back();
      }
      ASSERT_EQ(runs.size(), outline.size() / 6 * 2) << r;
      for (std::size_t i = 0; i < runs.size(); ++i) {
        const Int extra = runs[i] - (i % 2 == 0 ? 4 : 2);
        ASSERT_TRUE(extra == 0 || extra == 1) << r << " run " << i;
      }
    }
  }
}

TEST(DashedCurves, WideDashesEndSquareToTheCurve) {
  const std::vector<Pixel> outline = trace(circle(20)).pixels;
  const std::set<Pixel> thin = trace(circle(20, R"(, "dash": "9 5")")).pixelSet();
  const std::set<Pixel> wide = trace(circle(20, R"(, "dash": "9 5", "width": 5)")).pixelSet();
  for (const Pixel pixel : trace(circle(20, R"(, "width": 5)")).pixels) {
    const auto agrees = [&](Pixel on) {
      return std::abs(std::remainder(degreesOf(on) - degreesOf(pixel), 360)) < 2.5 &&
             thin.contains(on) == wide.contains(pixel);
    };
    ASSERT_TRUE(std::ranges::any_of(outline, agrees)) << pixel;
  }
}

TEST(SupersampledCurves, StayCentredAndHoldTheRightInk) {
  for (Int samples = 2; samples <= 8; ++samples) {
    const std::string fine = canvas(around(10), samples);
    const Traced ring = trace(circle(7), fine);
    const Traced disc = trace(ellipse(8, 5, R"(, "filled": true)"), fine);
    EXPECT_NEAR(inkOf(ring.picture), 2 * std::numbers::pi * 7, 3) << samples;
    EXPECT_NEAR(inkOf(disc.picture), std::numbers::pi * 8.5 * 5.5, 4) << samples;
    for (const Traced* traced : {&ring, &disc}) {
      ASSERT_TRUE(writesEachOnce(*traced));
      ASSERT_EQ(traced->rows.front().cells.size(), traced->columns.size());
      for (const Pixel p : pixelsOf(around(10))) ASSERT_EQ(traced->picture[p], traced->picture[p * -1]) << samples;
    }
    EXPECT_EQ((ring.picture[{7, 0}]), white);
  }
}

TEST(SupersampledCurves, TheLargestEllipseDoesNotOverflow) {
  const PixelBox box = justPixel({60'000, 80'000}).grown(60);
  const Scene scene = prepare(documentOf(ellipse(100'000, 100'000, R"(, "width": 100)"), canvas(box, 8))).checked();
  Canvas buffer(scene.buffer(), black);
  paint(scene, buffer);
  const Canvas picture = filtered(buffer, 8, ColorRounding::Nearest);
  for (const Pixel pixel : pixelsOf(box)) {
    const double fromMiddle = std::abs(std::hypot(pixel.toVec().x, pixel.toVec().y) - 100'000.5);
    if (std::abs(fromMiddle - 50) < 1) continue;
    ASSERT_EQ(picture[pixel], fromMiddle < 50 ? white : black) << pixel;
  }
}

} // namespace
} // namespace pixelstep::strokes
