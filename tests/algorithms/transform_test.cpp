#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <complex>
#include <numbers>

namespace pixelstep {
namespace {

using PointList = std::vector<Point>;

std::string item(const PointList& points, const std::string& ops) {
  return R"({"algorithm": "transform", "points": )" + pointsText(points) + R"(, "ops": [)" + ops + "]}";
}

Point mapped(const Point& point, const std::string& ops) { return trace(item({point}, ops)).paths().at(0).at(0); }

std::string pairText(const Point& point) {
  const std::string list = pointsText({point});
  return list.substr(1, list.size() - 2);
}

/// A random op, and what it does to `point` by its definition.
std::string applyRandomOp(Point& point, Random& random) {
  const Point by = random.point(3, 2);
  const Point pivot = random.point(5, 2);
  const Point arm = point - pivot;
  const std::string about = R"(, "pivot": )" + pairText(pivot) + "}";
  switch (random.between(0, 4)) {
  case 0: point = point + by; return R"({"translate": )" + pairText(by) + "}";
  case 1: point = pivot + Point{arm.x * by.x, arm.y * by.y}; return R"({"scale": )" + pairText(by) + about;
  case 2: point = point + Point{arm.y * by.x, arm.x * by.y}; return R"({"shear": )" + pairText(by) + about;
  case 3: point = pivot + Point{-arm.y, arm.x}; return R"({"rotate": 90)" + about;
  default: return R"({"translate": )" + pairText(by) + R"(, "enabled": false})";
  }
}

TEST(Transform, AppliesOpsInTheOrderListed) {
  EXPECT_EQ(mapped({1, 0}, R"({"translate": [4, 0]}, {"rotate": 90})"), (Point{0, 5}));
  EXPECT_EQ(mapped({1, 0}, R"({"rotate": 90}, {"translate": [4, 0]})"), (Point{4, 1}));
}

TEST(Transform, OneMatrixDoesWhatTheOpsDoOneByOneWithEitherKindOfVector) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Point start = random.point(9, 3);
    Point expected = start;
    std::string ops = applyRandomOp(expected, random);
    for (Int more = random.between(0, 4); more > 0; --more) ops += ", " + applyRandomOp(expected, random);
    SCOPED_TRACE(item({start}, ops));
    const Traced columns = trace(item({start}, ops));
    const Traced rows = trace(item({start}, ops), R"("conventions": {"vectors": "row"})");
    ASSERT_EQ(columns.paths().at(0), PointList{expected});
    ASSERT_EQ(rows.paths(), columns.paths());
    const Matrix& m = *rows.outcome.matrix;
    ASSERT_EQ((Point{start.x * m[0, 0] + start.y * m[1, 0] + m[2, 0], start.x * m[0, 1] + start.y * m[1, 1] + m[2, 1]}),
              expected);
    ASSERT_EQ(m.transposed(), *columns.outcome.matrix);
  }
}

TEST(Transform, RotatesByAnyAngleAboutAnyPivot) {
  Random random(2);
  const auto complexOf = [](const Point& point) { return std::complex(point.x.toDouble(), point.y.toDouble()); };
  for (int degrees = -400; degrees <= 400; degrees += 7) {
    const Point point = random.point(50);
    const Point pivot = random.point(50);
    const Point got =
        mapped(point, R"({"rotate": )" + std::to_string(degrees) + R"(, "pivot": )" + pairText(pivot) + "}");
    const auto expected =
        complexOf(pivot) + complexOf(point - pivot) * std::polar(1.0, degrees * std::numbers::pi / 180);
    ASSERT_LT(std::abs(complexOf(got) - expected), 1e-9) << degrees;
  }
}

TEST(Transform, QuarterTurnsAreExactHoweverTheyAreMadeUp) {
  for (const char* ops : {R"({"rotate": 90})", R"({"rotate": -270})", R"({"rotate": 45}, {"rotate": 45})",
                          R"({"rotate": 30}, {"rotate": 60})", R"({"rotate": 107}, {"rotate": -17})"}) {
    const Matrix matrix = *trace(item({{3, 2}}, ops)).outcome.matrix;
    EXPECT_EQ(matrix, Matrix::linear(0, -1, 1, 0)) << ops;
    EXPECT_TRUE((matrix[0, 0].isExact() && matrix[1, 0].isExact())) << ops;
  }
}

TEST(Transform, ReflectsInAnyLine) {
  EXPECT_EQ(mapped({3, 2}, R"({"reflect": "x-axis"})"), (Point{3, -2}));
  EXPECT_EQ(mapped({3, 2}, R"({"reflect": "y-axis"})"), (Point{-3, 2}));
  EXPECT_EQ(mapped({3, 2}, R"({"reflect": "origin"})"), (Point{-3, -2}));
  Random random(3);
  for (int i = 0; i < 100; ++i) {
    const PointList line = random.points(2, 4);
    const Point point = random.point(9);
    const std::string op = R"({"reflect": )" + pointsText(line) + "}";
    if (line[0] == line[1]) continue;
    const Point image = mapped(point, op);
    ASSERT_EQ(dot(image - point, line[1] - line[0]), 0) << op;
    ASSERT_EQ(cross(lerp(point, image, half()) - line[0], line[1] - line[0]), 0) << op;
  }
  EXPECT_TRUE(faultOf(R"({"scene": [)" + item({{1, 2}}, R"({"reflect": [[1, 1], [1, 1]]})") + "]}")
                  .contains("two different points"));
}

TEST(Transform, DividesByWAndRefusesAPointAtInfinity) {
  const std::string projective = R"({"matrix": [[2, 0, 1], [0, 3, 0], ["1/2", 0, 1]]})";
  EXPECT_EQ(mapped({4, 5}, projective), (Point{3, 5}));
  EXPECT_TRUE(narrationOf(documentOf(item({{4, 5}}, projective))).at(1).contains("dividing by w = 3"));
  EXPECT_TRUE(faultOf(R"({"scene": [)" + item({{-2, 7}}, projective) + "]}").contains("(-2, 7) a w of 0"));
}

TEST(Transform, ExpandsAPivotAndBuildsEachProductEntryByEntry) {
  const std::vector<std::string> results = trace(item({{3, 2}}, R"({"rotate": 90, "pivot": [1, 1]})")).column("result");
  EXPECT_EQ(results,
            (std::vector<std::string>{"T(-1, -1)", "R(90°)", "0",  "-1", "1", "1", "0", "-1", "0", "0", "1",
                                      "T(1, 1)",   "0",      "-1", "2",  "1", "0", "0", "0",  "0", "1", "(0, 3)"}));
}

TEST(Transform, CarriesColoursAndClosedness) {
  const Shape shape = *trace(R"({"algorithm": "transform", "points": [[0, 0], [1, 0], [0, 1]], "closed": true,
                                 "colors": ["#010203", "#040506", "#070809"], "ops": []},
                                {"algorithm": "transform", "points": "previous", "ops": [{"scale": [2, 2]}]})")
                           .outcome.shape;
  EXPECT_TRUE(shape.closed && shape.hasColors);
  EXPECT_EQ(shape.paths->front()[1].at, (Point{2, 0}));
  EXPECT_EQ(shape.paths->front()[1].shade->color, (Triple{4, 5, 6}));
}

} // namespace
} // namespace pixelstep
