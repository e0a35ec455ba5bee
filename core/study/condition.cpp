#include "core/study/condition.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace pixelstep {
namespace {

using Op = Condition::Op;

std::optional<Number> power(const Number& base, const Number& exponent) {
  constexpr Int mostFactors = 64;
  if (exponent.isWhole() && exponent.abs() <= mostFactors && base.asFraction()) {
    if (base.sign() == 0 && exponent.sign() < 0) return std::nullopt;
    Number product = 1;
    for (Int i = exponent.abs().floor(); i > 0; --i) product *= base;
    return exponent.sign() < 0 ? 1 / product : product;
  }
  const double value = std::pow(base.toDouble(), exponent.toDouble());
  return std::isfinite(value) ? std::optional(Number::inexact(value)) : std::nullopt;
}

/// Number::floor stops at ±2⁶², so a larger one is taken apart first.
Number floorOf(const Number& number) {
  constexpr Int unit = Int{1} << 60;
  if (number.abs() < unit) return number.floor();
  const Number high = floorOf(number / unit) * unit;
  return high + (number - high).floor();
}

std::optional<Number> worked(Op op, const Number& a, const Number& b) {
  if ((op == Op::Divide || op == Op::Modulo) && b.sign() == 0) return std::nullopt;
  switch (op) {
  case Op::Negate: return -a;
  case Op::Abs: return a.abs();
  case Op::Floor: return floorOf(a);
  case Op::Ceil: return -floorOf(-a);
  case Op::Add: return a + b;
  case Op::Subtract: return a - b;
  case Op::Multiply: return a * b;
  case Op::Divide: return a / b;
  case Op::Modulo: return a - b * floorOf(a / b);
  case Op::Power: return power(a, b);
  case Op::Min: return std::min(a, b);
  case Op::Max: return std::max(a, b);
  default: return a;
  }
}

/// A stand-in for an irrational is equal to what it differs from by rounding noise alone.
std::strong_ordering compared(const Number& a, const Number& b) {
  if (a.isExact() && b.isExact()) return a <=> b;
  const double size = std::max(1.0, std::abs(a.toDouble()));
  return std::abs(a.toDouble() - b.toDouble()) < 1e-11 * size ? std::strong_ordering::equal : a <=> b;
}

/// So that "diagonal" also finds "diagonal (tie)".
bool opensWithWords(std::string_view text, std::string_view words) {
  const bool endsWord = text.size() <= words.size() || std::string_view(" ,:;").contains(text[words.size()]);
  return endsWord && sameName(text.substr(0, words.size()), words);
}

} // namespace

const Reading* Condition::leaf(const Node& node, std::span<const Reading> readings) const {
  if (node.op == Op::Name) return &readings[node.left];
  return node.op == Op::Constant ? &constants_[node.left] : nullptr;
}

std::optional<Number> Condition::numberOf(const Node& node, std::span<const Reading> readings) const {
  if (const Reading* reading = leaf(node, readings)) return reading->number;
  const std::optional<Number> a = numberOf(nodes_[node.left], readings);
  const std::optional<Number> b = node.right == node.left ? a : numberOf(nodes_[node.right], readings);
  return a && b ? worked(node.op, *a, *b) : std::nullopt;
}

std::optional<bool> Condition::comparison(const Node& node, std::span<const Reading> readings) const {
  const std::optional<Number> a = numberOf(nodes_[node.left], readings);
  const std::optional<Number> b = numberOf(nodes_[node.right], readings);
  if (a && b) {
    const std::strong_ordering order = compared(*a, *b);
    if (order == 0) return node.op == Op::Equal || node.op == Op::AtMost || node.op == Op::AtLeast;
    if (order < 0) return node.op == Op::Unequal || node.op == Op::AtMost || node.op == Op::Less;
    return node.op == Op::Unequal || node.op == Op::AtLeast || node.op == Op::Greater;
  }
  const Reading* text = leaf(nodes_[node.left], readings);
  const Reading* words = leaf(nodes_[node.right], readings);
  if (text == nullptr || words == nullptr || text->text.empty() || words->text.empty()) return std::nullopt;
  if (node.op != Op::Equal && node.op != Op::Unequal) return std::nullopt;
  if (nodes_[node.left].op == Op::Constant) std::swap(text, words);
  return opensWithWords(text->text, words->text) == (node.op == Op::Equal);
}

std::optional<bool> Condition::truthOf(const Node& node, std::span<const Reading> readings) const {
  if (node.op == Op::Name) return readings[node.left].number.transform([](const Number& n) { return n.sign() != 0; });
  if (node.op < Op::Not) return comparison(node, readings);
  const std::optional<bool> a = truthOf(nodes_[node.left], readings);
  if (node.op == Op::Not) return a.transform(std::logical_not());
  const bool deciding = node.op == Op::Or;
  if (a == deciding) return a;
  const std::optional<bool> b = truthOf(nodes_[node.right], readings);
  return a || b == deciding ? b : std::nullopt;
}

bool Condition::holds(std::span<const Reading> readings) const {
  return truthOf(nodes_.back(), readings).value_or(false);
}

} // namespace pixelstep
