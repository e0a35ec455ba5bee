#include "core/math/number_text.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <numbers>

namespace pixelstep {
namespace {

constexpr int exactPlaces = 12;
constexpr int shortPlaces = 6; // the longest decimal that is shown in full

constexpr Wide powerOfTen(int exponent) { return exponent == 0 ? 1 : 10 * powerOfTen(exponent - 1); }

/// `scaled` / 10^places, written out.
std::string withPoint(const Number& scaled, int places) {
  std::string digits = scaled.abs().ratioText();
  const auto count = static_cast<std::size_t>(places);
  if (digits.size() <= count) digits.insert(0, count + 1 - digits.size(), '0');
  if (count > 0) digits.insert(digits.size() - count, ".");
  return scaled.sign() < 0 ? "-" + digits : digits;
}

std::optional<std::string> terminatingDecimal(const Number& number, int mostPlaces) {
  const auto fraction = number.asFraction();
  for (int places = 0; fraction && places <= mostPlaces; ++places)
    if (powerOfTen(places) % fraction->denominator == 0)
      return withPoint(number * Number::fraction(powerOfTen(places), 1), places);
  return std::nullopt;
}

std::string roundedDecimal(const Number& number) {
  const double size = std::abs(number.toDouble());
  if (size < 1e-11 && !number.isExact()) return "0"; // rounding noise
  if (size >= 1e14 || size < 1e-7) return formatted("{:.4e}", number.toDouble());
  const int places = std::max(4, 2 - static_cast<int>(std::floor(std::log10(size))));
  const Int scaled = (number.abs() * static_cast<Int>(powerOfTen(places))).roundHalfUp();
  return withPoint(scaled * number.sign(), places);
}

std::string plainText(const Number& number, bool decimals) {
  if (!number.isExact()) return roundedDecimal(number);
  if (number.isWhole()) return number.ratioText();
  const auto fraction = number.asFraction();
  // Nobody reads 173/400 more easily than 0.4325.
  if (decimals || (fraction && fraction->denominator > 64))
    if (auto exact = terminatingDecimal(number, shortPlaces)) return *exact;
  const std::string ratio = number.ratioText();
  return decimals || ratio.size() > 24 ? roundedDecimal(number) : ratio;
}

std::string typeset(std::string text, Notation notation) {
  if (notation.typographic && text.starts_with('-')) text.replace(0, 1, "−");
  return text;
}

Number evaluate(const std::string& expression, double time) {
  static thread_local double now = 0;
  now = time;
  static thread_local mu::Parser parser = [] {
    mu::Parser made;
    made.DefineVar("t", &now);
    made.DefineConst("pi", std::numbers::pi);
    made.DefinePostfixOprt("deg", [](double degrees) { return degrees * std::numbers::pi / 180; });
    return made;
  }();
  parser.SetExpr(expression);
  const double value = parser.Eval();
  if (parser.GetNumResults() != 1) throw InputError("write decimals with a point, not a comma");
  if (!std::isfinite(value) || std::abs(value) > 1e15) throw InputError("it has no finite value within ±1e15");
  return Number::recognised(value, 2e-15 * std::max(1.0, std::abs(value)));
}

Number parseExpression(std::string_view text, double time) {
  std::string plain = lowered(text);
  static constexpr std::array<std::array<std::string_view, 2>, 7> typography{
      {{"−", "-"}, {"°", " deg "}, {"×", "*"}, {"·", "*"}, {"π", "pi"}, {"√", "sqrt"}, {"\u00A0", " "}}};
  for (const auto& [from, to] : typography) plain = replaced(std::move(plain), from, to);

  const std::size_t slash = plain.find('/');
  const auto top = parseDecimal(trimmed(std::string_view(plain).substr(0, slash)));
  const auto bottom = slash == std::string::npos ? Number(1) : parseDecimal(trimmed(plain.substr(slash + 1)));
  if (top && bottom && bottom->sign() != 0 && (*top / *bottom).abs() < Number::inexact(1e300)) return *top / *bottom;
  try {
    return evaluate(plain, time);
  } catch (const mu::ParserError&) {
    throw InputError("write a number, a fraction such as 7/2, or an expression such as cos(30°)");
  }
}

} // namespace

std::string toText(const Number& number, Notation notation) {
  return typeset(plainText(number, notation.decimals), notation);
}

std::string toText(const Point& point, Notation notation) {
  std::string x = plainText(point.x, notation.decimals);
  std::string y = plainText(point.y, notation.decimals);
  const auto agree = [](const Number& ratio, std::string& ratioText, const Number& decimal, std::string& decimalText) {
    if (!ratioText.contains('/') || !decimalText.contains('.')) return;
    // Nothing that is exact is rounded to match, unless the other is rounded already.
    if (!terminatingDecimal(ratio, shortPlaces) && decimal.isExact() && terminatingDecimal(decimal, shortPlaces))
      decimalText = decimal.ratioText();
    else
      ratioText = plainText(ratio, true);
  };
  agree(point.x, x, point.y, y);
  agree(point.y, y, point.x, x);
  return "(" + typeset(x, notation) + ", " + typeset(y, notation) + ")";
}

std::string toSource(const Number& number) {
  if (!number.spelling().empty()) return std::string(number.spelling());
  if (!number.isExact()) return formatted("{}", number.toDouble());
  return terminatingDecimal(number, exactPlaces).value_or(number.ratioText());
}

std::optional<Number> parseDecimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), value);
  if (fault != std::errc() || end != text.end() || !std::isfinite(value)) return std::nullopt;
  return fromDecimal(value);
}

Number fromDecimal(double value) {
  // A double holds 15 digits, so a decimal that short is the only one that reads back as `value`.
  double scale = 1;
  for (int places = 0; places <= exactPlaces && std::abs(value) * scale < 1e15; ++places) {
    const double digits = std::round(value * scale);
    if (digits / scale == value) return Number::fraction(static_cast<Int>(digits), static_cast<Int>(scale));
    scale *= 10;
  }
  return Number::inexact(value);
}

Number parseNumber(std::string_view text, double time) {
  const std::string_view typed = trimmed(text);
  return within(inQuotes(text) + " is not a number",
                [&] { return parseExpression(typed, time).spelled(std::string(typed)); });
}

bool usesTime(const Number& number) {
  const std::string_view text = number.spelling();
  const auto isLetter = [&](std::size_t i) {
    return i < text.size() && std::isalpha(static_cast<unsigned char>(text[i])) != 0;
  };
  for (std::size_t i = text.find_first_of("tT"); i != std::string_view::npos; i = text.find_first_of("tT", i + 1))
    if (!isLetter(i - 1) && (!isLetter(i + 1) || text.substr(i + 1).starts_with("deg"))) return true;
  return false;
}

Number parseDegrees(std::string_view text, double time) {
  const std::string typed(trimmed(text));
  for (const std::string_view unit : {"°", "deg"})
    if (typed.ends_with(unit)) return parseNumber(replaced(typed, unit, ""), time).spelled(typed);
  return parseNumber(typed, time);
}

} // namespace pixelstep
