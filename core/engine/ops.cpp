#include "core/engine/ops.hpp"

#include "core/base/error.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <utility>

namespace pixelstep {
namespace {

Factor translation(const Point& by, Value meaning) {
  return {phrase("T{}", by), std::move(meaning), Matrix::translation(by)};
}

Factor reflection(const Op& op) {
  switch (op.mirror) {
  case Op::Mirror::XAxis: return {"Fx", "reflects in the x axis", Matrix::linear(1, 0, 0, -1)};
  case Op::Mirror::YAxis: return {"Fy", "reflects in the y axis", Matrix::linear(-1, 0, 0, 1)};
  case Op::Mirror::Origin: return {"Fo", "reflects through the origin", Matrix::linear(-1, 0, 0, -1)};
  case Op::Mirror::Line: break;
  }
  // R(θ)·Fx·R(−θ) multiplied out: cos 2θ and sin 2θ are rational even where θ's own are not.
  const Point along = op.line[1] - op.line[0];
  const Number lengthSquared = dot(along, along);
  if (lengthSquared.sign() == 0) throw InputError("reflect: a line needs two different points");
  const Number cosine = (along.x * along.x - along.y * along.y) / lengthSquared;
  const Number sine = 2 * along.x * along.y / lengthSquared;
  return {"F", phrase("reflects in the line through the origin and {}", along),
          Matrix::linear(cosine, sine, sine, -cosine)};
}

Factor aboutOrigin(const Op& op) {
  const Point& by = op.amount;
  switch (op.kind) {
  case Op::Kind::Translate: return translation(by, phrase("translates by {}", by));
  case Op::Kind::Rotate: {
    const Number cosine = cosDegrees(op.degrees);
    const Number sine = sinDegrees(op.degrees);
    return {phrase("R({.}°)", op.degrees), phrase("rotates by {.}° about the origin", op.degrees),
            Matrix::linear(cosine, -sine, sine, cosine)};
  }
  case Op::Kind::Scale:
    return {phrase("S{}", by), phrase("scales x by {} and y by {}", by.x, by.y), Matrix::linear(by.x, 0, 0, by.y)};
  case Op::Kind::Shear:
    return {phrase("H{}", by), phrase("shears: x gains {()}·y, and y gains {()}·x", by.x, by.y),
            Matrix::linear(1, by.x, by.y, 1)};
  case Op::Kind::Reflect: return reflection(op);
  case Op::Kind::Raw: return {"A", "is the matrix as given", op.raw};
  }
  std::unreachable();
}

Value tripleValue(const Triple& parts) {
  // What was typed as 0.28 should not come back as 7/25.
  const bool decimals =
      std::ranges::all_of(parts, [](const Number& part) { return parseDecimal(toSource(part)).has_value(); });
  return phrase(decimals ? "({.}, {.}, {.})" : "({}, {}, {})", parts[0], parts[1], parts[2]);
}

Factor translationInSpace(const Triple& by, Value meaning) {
  Matrix matrix(4);
  for (std::size_t i = 0; i < 3; ++i) matrix[i, 3] = by[i];
  return {phrase("T{}", tripleValue(by)), std::move(meaning), matrix};
}

/// Rodrigues' formula: cos θ·I + sin θ·[k]× + (1 − cos θ)·k·kᵀ, for the unit axis k.
Factor rotationInSpace(const Op& op) {
  const glm::dvec3 given(op.axis[0].toDouble(), op.axis[1].toDouble(), op.axis[2].toDouble());
  if (!(glm::length(given) > 0)) throw InputError("rotate: the axis needs a direction, and (0, 0, 0) has none");
  const glm::dvec3 k = glm::normalize(given);
  const double cosine = cosDegrees(op.degrees).toDouble();
  const double sine = sinDegrees(op.degrees).toDouble();
  Matrix matrix(4);
  std::string axisName;
  for (int row = 0; row < 3; ++row) {
    if (k[row] == 1) axisName = "xyz"[row];
    for (int column = 0; column < 3; ++column) {
      const double skew = row == column ? cosine : sine * k[3 - row - column] * (column == (row + 2) % 3 ? 1 : -1);
      matrix[static_cast<std::size_t>(row), static_cast<std::size_t>(column)] =
          Number::recognised(skew + (1 - cosine) * k[row] * k[column], 2e-15);
    }
  }
  return {phrase("R{}({.}°)", axisName, op.degrees),
          phrase("rotates by {.}° about {}", op.degrees,
                 axisName.empty() ? tripleValue(op.axis) : Value("the " + axisName + " axis")),
          matrix};
}

std::vector<Factor> factorsInSpace(const Op& op) {
  const Triple by{op.amount.x, op.amount.y, op.amountZ};
  if (op.kind == Op::Kind::Translate) return {translationInSpace(by, phrase("translates by {}", tripleValue(by)))};
  if (op.kind == Op::Kind::Raw) return {aboutOrigin(op)};
  Factor middle{phrase("S{}", tripleValue(by)), phrase("scales by {}", tripleValue(by)), Matrix(4)};
  for (std::size_t i = 0; i < 3; ++i) middle.matrix[i, i] = by[i];
  if (op.kind == Op::Kind::Rotate) middle = rotationInSpace(op);

  const Triple pivot = op.pivot ? Triple{op.pivot->x, op.pivot->y, op.pivotZ} : Triple();
  if (pivot == Triple()) return {middle};
  return {translationInSpace({-pivot[0], -pivot[1], -pivot[2]},
                             phrase("moves the pivot {} to the origin", tripleValue(pivot))),
          middle, translationInSpace(pivot, phrase("moves the pivot back to {}", tripleValue(pivot)))};
}

} // namespace

std::vector<Factor> factorsOf(const Op& op, std::size_t dimensions) {
  if (dimensions == 3) return factorsInSpace(op);
  const bool inLine = op.kind == Op::Kind::Reflect && op.mirror == Op::Mirror::Line;
  const Point fixed = inLine ? op.line[0] : op.takesPivot() ? op.pivot.value_or(Point()) : Point();
  if (fixed == Point()) return {aboutOrigin(op)};
  const char* what = inLine ? "the line's point" : "the pivot";
  return {translation(Point() - fixed, phrase("moves {} {} to the origin", what, fixed)), aboutOrigin(op),
          translation(fixed, phrase("moves {} back to {}", what, fixed))};
}

std::vector<Factor> factorsOf(const std::vector<Op>& ops, std::size_t dimensions) {
  std::vector<Factor> all;
  for (const Op& op : ops)
    if (op.enabled)
      for (Factor& factor : factorsOf(op, dimensions)) all.push_back(std::move(factor));
  return all;
}

Matrix productOf(const std::vector<Factor>& factors, std::size_t dimensions) {
  if (factors.empty()) return Matrix(dimensions + 1);
  Matrix product = factors.front().matrix;
  for (std::size_t i = 1; i < factors.size(); ++i) product = factors[i].matrix * product;
  return product;
}

} // namespace pixelstep
