#include "tests/algorithms/strokes.hpp"

#include <gtest/gtest.h>

namespace pixelstep::strokes {
namespace {

Number implicitAt(const Point& at, Int rx, Int ry) {
  return at.x * at.x * (ry * ry) + at.y * at.y * (rx * rx) - Number(rx * rx) * (ry * ry);
}

/// Checks every `stride`th row of a table that shows the current pixel.
void expectPAtMidpoints(const Traced& traced, Int rx, Int ry, std::size_t stride) {
  for (std::size_t i = 0; i < traced.rows.size(); i += stride) {
    const std::vector<Value>& cells = traced.rows[i].cells;
    const Point at = traced.rows[i].pixels->origin.toPoint();
    if (cells[0].text() == "tip") continue;
    const Point midpoint = at + (cells[0].text() == "1" ? Point{1, -half()} : Point{half(), -1});
    ASSERT_EQ(*cells[2].as<Number>(), implicitAt(midpoint, rx, ry)) << rx << " " << ry << at;
    ASSERT_EQ(*cells[4].as<Number>(), 2 * ry * ry * at.x);
    ASSERT_EQ(*cells[5].as<Number>(), 2 * rx * rx * at.y);
  }
}

TEST(MidpointEllipse, PIsTheImplicitFunctionAtTheMidpointInBothRegions) {
  for (const Pixel r : pixelsOf({{1, 1}, 12, 12}))
    expectPAtMidpoints(trace(ellipse(r.x, r.y), convention("table_row", "current")), r.x, r.y, 1);
}

TEST(MidpointEllipse, IsAClosedSymmetricCurveNextToTheTrueOneWithNoPixelTwice) {
  for (const Int rx : {0, 1, 2, 3, 5, 8, 13, 33, 80}) {
    for (const Int ry : {0, 1, 2, 3, 5, 8, 13, 33, 80}) {
      const Traced traced = trace(ellipse(rx, ry));
      const std::set<Pixel> drawn = traced.pixelSet();
      ASSERT_TRUE(writesEachOnce(traced));
      ASSERT_TRUE(drawn.contains({0, ry}) && drawn.contains({rx, 0})) << rx << " " << ry;
      for (const Pixel p : drawn) {
        ASSERT_TRUE(drawn.contains({-p.x, p.y}) && drawn.contains({p.x, -p.y}));
        if (p.x < 0 || p.y < 0) continue;
        ASSERT_TRUE(p.x <= rx && p.y <= ry);
        ASSERT_TRUE((p == Pixel{rx, 0}) || drawn.contains({p.x + 1, p.y}) || drawn.contains({p.x + 1, p.y - 1}) ||
                    drawn.contains({p.x, p.y - 1}));
        ASSERT_LE(implicitAt({std::max<Int>(p.x - 1, 0), std::max<Int>(p.y - 1, 0)}, rx, ry), 0);
        ASSERT_GE(implicitAt({p.x + 1, p.y + 1}, rx, ry), 0);
      }
    }
  }
}

TEST(MidpointEllipse, FinishesThinTipsInALabelledPhase) {
  const Traced thin = trace(ellipse(10, 1));
  EXPECT_EQ(thin.column("region").back(), "tip");
  EXPECT_EQ(asciiArt(thin.pixelSet()), R"(
..#################..
##.................##
..#################..
)");
  EXPECT_EQ(trace(ellipse(8, 6)).column("region").back(), "2");
}

TEST(MidpointEllipse, TheLargestRadiiDoNotOverflow) {
  const Traced traced = trace(ellipse(100'000, 99'999),
                              canvas(justPixel({100'000, 0}).grown(2)) + ", " + convention("table_row", "current"));
  expectPAtMidpoints(traced, 100'000, 99'999, 997);
  EXPECT_EQ(asciiArt(traced.pixelSet()), "\n#\n#\n#\n#\n#\n");
}

} // namespace
} // namespace pixelstep::strokes
