#include "core/base/error.hpp"
#include "core/math/ramp.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace pixelstep {
namespace {

/// Parts of any size from one digit to nineteen, so that both representations and their border are met.
Number anyFraction(Random& random) {
  const auto part = [&] { return random.between(1, Int{1} << random.between(1, 62)); };
  return Number::fraction(random.coin() ? part() : -part(), part());
}

TEST(Number, ObeysTheFieldLawsAtAnySize) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Number a = anyFraction(random);
    const Number b = anyFraction(random);
    const Number c = anyFraction(random);
    ASSERT_EQ((a + b) * c, a * c + b * c);
    ASSERT_EQ(a * b / b, a);
    ASSERT_EQ((a + b - b).ratioText(), a.ratioText());
    ASSERT_EQ(a < b, (a - b).sign() < 0);
    const Number small = a * b / (1 + (a * b).abs()) * 1000;
    ASSERT_TRUE(small.floor() <= small && small < small.floor() + 1);
    ASSERT_TRUE(small.ceil() >= small && small > small.ceil() - 1);
  }
}

TEST(Number, RoundsHalvesUpOnBothSidesOfZero) {
  EXPECT_EQ(Number::fraction(5, 2).roundHalfUp(), 3);
  EXPECT_EQ(Number::fraction(-5, 2).roundHalfUp(), -2);
}

TEST(Number, TrigonometryIsExactWhereItCanBe) {
  for (Int degrees = -720; degrees <= 720; ++degrees) {
    const Number cosine = cosDegrees(degrees);
    ASSERT_NEAR(cosine.toDouble(), std::cos(static_cast<double>(degrees) * std::numbers::pi / 180), 1e-14);
    ASSERT_EQ(cosine.isExact(), degrees % 90 == 0 || degrees % 60 == 0) << degrees;
    const std::array unit{cosine, sinDegrees(degrees)};
    ASSERT_EQ(toText(sumOfProducts(unit, unit)), "1") << degrees;
  }
}

TEST(NumberText, ReadsWhatPeopleType) {
  const std::vector<std::array<std::string, 2>> cases{
      {"7/2", "7/2"},      {" -0.25 ", "-1/4"}, {"−3", "-3"},          {"+1e2", "100"},        {"1/3 + 1/6", "1/2"},
      {"cos(60°)", "1/2"}, {"COS(90°)", "0"},   {"sin(30deg)", "1/2"}, {"cos(30°)", "0.8660"}, {"sqrt(2)^2", "2"},
      {"2*pi", "6.2832"},  {"-0", "0"},         {"0.4325", "0.4325"},  {"-sin(-30°)", "1/2"},  {"1.5/4", "3/8"},
      {"tan(45°)", "1"},   {"√(9)", "3"},       {"2^-1", "1/2"}};
  for (const auto& [typed, shown] : cases) EXPECT_EQ(toText(parseNumber(typed)), shown) << typed;
  for (const char* typed :
       {"", "abc", "1/0", "1,5", "sqrt(-1)", "1e999", "nan", "inf", "2 3", "tan(90°)", "1e300/1e-300"})
    EXPECT_THROW(parseNumber(typed), InputError) << typed;
  EXPECT_EQ(parseDegrees("30°"), 30);
}

TEST(NumberText, ARoundedValueNeverLooksExact) {
  EXPECT_EQ(toText(Number::fraction(16, 7)), "16/7");
  EXPECT_EQ(toText(Number::fraction(16, 7), {.decimals = true}), "2.2857");
  EXPECT_EQ(toText(Number::fraction(-5, 4), {.decimals = true, .typographic = true}), "−1.25");
  EXPECT_EQ(toText(Number::fraction(599'999, 300'000), {.decimals = true}), "2.0000");
  EXPECT_EQ(toText(Number::fraction(-1, 300'000), {.decimals = true}), "-0.00000333");
  EXPECT_EQ(toText(Number::inexact(-1e-17)), "0");
}

TEST(NumberText, APointHasOneNotation) {
  const auto shown = [](const char* x, const char* y) { return toText(Point{parseNumber(x), parseNumber(y)}); };
  EXPECT_EQ(shown("9.024", "288/25"), "(9.024, 11.52)");
  EXPECT_EQ(shown("1/3", "9.024"), "(1/3, 1128/125)");
  EXPECT_EQ(shown("cos(30°)", "1/3"), "(0.8660, 0.3333)");
  EXPECT_EQ(shown("7/2", "-3"), "(7/2, -3)");
}

TEST(NumberText, ShortDecimalsAreExactAndOthersSnap) {
  EXPECT_EQ(fromDecimal(0.1) * 3, fromDecimal(0.3));
  EXPECT_EQ(fromDecimal(2.9999999999999996).snapped(), 3);
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const Number number = Number::fraction(random.between(-1'000'000'000, 1'000'000'000), random.between(1, 2000));
    ASSERT_EQ(parseNumber(toSource(number)), number);
  }
}

TEST(Ramp, RoundsAsTheExactValueDoes) {
  Random random(3);
  for (int i = 0; i < 600; ++i) {
    const Number step = Number::fraction(random.between(-50, 50), random.between(1, 12));
    const Number hair = random.coin() ? Number::fraction(random.between(-1, 1), Int{1} << 60) / 7 : Number(0);
    Number exact = random.point(20, 6).x + hair;
    Ramp ramp(exact, step);
    for (int n = 0; n < 30; ++n, ramp.advance(), exact += step) {
      ASSERT_EQ(ramp.floor(), exact.floor());
      ASSERT_EQ(ramp.ceil(), exact.ceil());
      ASSERT_EQ(ramp.roundHalfUp(), exact.roundHalfUp());
      ASSERT_TRUE(ramp.value() == exact || !ramp.value().isExact());
    }
  }
}

TEST(Matrix, TimesItsInverseIsTheIdentity) {
  Random random(4);
  for (int i = 0; i < 200; ++i) {
    const std::size_t size = 3 + random.index(2);
    Matrix matrix(size);
    for (std::size_t cell = 0; cell < size * size; ++cell) matrix[cell / size, cell % size] = random.point(2, 2).x;
    const std::optional<Matrix> inverse = matrix.inverse();
    ASSERT_EQ(inverse.has_value(), matrix.determinant() != 0);
    ASSERT_TRUE(!inverse || *inverse * matrix == Matrix(size));
  }
}

TEST(Point, SideIsExactEvenWhenDoublesCannotTell) {
  const Point far{1'000'000'000, 999'999'999};
  EXPECT_EQ(sideOf({0, 0}, far, {999'999'999, 999'999'998}), -1);
  EXPECT_EQ(sideOf({0, 0}, far, far * Number::fraction(1, 3)), 0);
}

} // namespace
} // namespace pixelstep
