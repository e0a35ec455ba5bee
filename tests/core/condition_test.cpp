#include "core/base/error.hpp"
#include "core/study/condition.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace pixelstep {
namespace {

bool holds(const std::string& text, const std::map<std::string, Reading>& values = {}) {
  const Condition condition(text);
  std::vector<Reading> readings;
  for (const std::string& name : condition.names())
    readings.push_back(values.contains(name) ? values.at(name) : Reading());
  return condition.holds(readings);
}

std::string faultIn(const std::string& text) {
  try {
    const Condition condition(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Condition, AgreesWithTheLanguageThatItLooksLike) {
  for (Int x = -4; x <= 4; ++x) {
    for (Int y = -4; y <= 4; ++y) {
      const std::map<std::string, Reading> at{{"x", {x}}, {"y", {y}}};
      EXPECT_EQ(holds("y > 2 && x < 1", at), y > 2 && x < 1);
      EXPECT_EQ(holds("x>=1||y<=-1&&x!=y", at), x >= 1 || (y <= -1 && x != y));
      EXPECT_EQ(holds("not x = 1 and y ≠ −2", at), x != 1 && y != -2);
      EXPECT_EQ(holds("!(x ≥ 0 or y ≤ 0)", at), x < 0 && y > 0);
      EXPECT_EQ(holds("-x^2 + 2*y - 1 < x - y - 3", at), -x * x + 2 * y - 1 < x - y - 3);
      EXPECT_EQ(holds("ABS(x) == max(y, min(x, -y))", at), std::abs(x) == std::max(y, std::min(x, -y)));
      EXPECT_EQ(holds("x % 3 == 2", at), (x + 6) % 3 == 2);
      EXPECT_EQ(holds("floor(x / 2) + ceil(x / 2) == y", at), x == y);
    }
  }
}

TEST(Condition, IsExact) {
  EXPECT_TRUE(holds("0.1 + 0.2 == 0.3"));
  EXPECT_TRUE(holds("x == 16/7", {{"x", {Number::fraction(16, 7)}}}));
  EXPECT_FALSE(holds("x == 2.2857142857142856", {{"x", {Number::fraction(16, 7)}}}));
  EXPECT_TRUE(holds("x == 25e-2", {{"x", {Number::fraction(1, 4)}}}));
  const Number huge = Number(10'000'000'000) * 10'000'000'000 + 1;
  EXPECT_TRUE(holds("p == 100000000000000000001 && p > 10^20 && p % 2 == 1", {{"p", {huge}}}));
  EXPECT_FALSE(holds("p == 100000000000000000000", {{"p", {huge}}}));
  EXPECT_TRUE(holds("z == 0.3", {{"z", {Number::inexact(0.1 + 0.2)}}}));
}

TEST(Condition, IsNeitherTrueNorFalseWithoutAValue) {
  for (const char* text :
       {"q == 1", "q != 1", "!(q == 1)", "1 / 0 > 0", "1 % 0 == 0", "0 ^ -1 > 0", "q == 1 && 1 == 1"})
    EXPECT_FALSE(holds(text)) << text;
  EXPECT_TRUE(holds("q == 1 || 1 == 1"));
  EXPECT_TRUE(holds("!(q == 1 && 1 == 2)"));
}

TEST(Condition, ReadsNamesAndText) {
  EXPECT_EQ(Condition("Δx > 2ry²x + t₀ + P.x + dx").names(), (std::vector<std::string>{"dx", "2ry2x", "t0", "P.x"}));
  EXPECT_EQ(Condition("AND != 0 and OR == 1").names(), (std::vector<std::string>{"AND", "OR"}));
  EXPECT_TRUE(holds("choice == “Diagonal”", {{"choice", {{}, "diagonal (tie)"}}}));
  EXPECT_TRUE(holds("'diag' != choice", {{"choice", {{}, "diagonal"}}}));
}

TEST(Condition, SaysWhatIsWrong) {
  const std::map<std::string, std::string> faults{
      {"p ==", "stops short"},        {"(p == 0", "not closed"},       {"p == 0)", "bracket"},
      {"2 x > 1", "side by side"},    {"x == 0,5", "comma"},           {"1 < x < 4", "1 < x && x < 4"},
      {"x == 1 || 2", "Compare it"},  {"x + 1", "Compare it"},         {"x ? 1 : 0", "\"?\" means nothing"},
      {"choice == \"a", "quotation"}, {"x < \"a\"", "== or !="},       {"flor(x) > 1", "Did you mean \"floor\""},
      {"min(x) > 1", "take two"},     {"* x", "sign is out of place"}, {std::string(999, '('), "at most"}};
  for (const auto& [text, fault] : faults) EXPECT_TRUE(faultIn(text).contains(fault)) << text << ": " << faultIn(text);
}

TEST(Condition, AnyTextIsWorkedOutOrRefused) {
  const std::vector<std::string> pieces{"x",  "y", "1", "0",    "2.5",  "(",     ")",   "==",  "<", "&&",
                                        "||", "!", "-", "+",    "*",    "/",     "%",   "^",   ",", "'a'",
                                        " ",  "=", "é", "abs(", "min(", "1e300", "not", "\xFF"};
  std::mt19937 random(5);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (auto count = random() % 8; count > 0; --count) text += pieces[random() % pieces.size()];
    if (!faultIn(text).empty()) continue;
    EXPECT_NO_THROW(holds(text, {{"x", {3}}, {"y", {0}}})) << text;
    ++accepted;
  }
  EXPECT_GT(accepted, 100);
}

} // namespace
} // namespace pixelstep
