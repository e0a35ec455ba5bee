#include "core/engine/ops.hpp"

#include "core/base/error.hpp"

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

} // namespace

std::vector<Factor> factorsOf(const Op& op) {
  const bool inLine = op.kind == Op::Kind::Reflect && op.mirror == Op::Mirror::Line;
  const Point fixed = inLine ? op.line[0] : op.takesPivot() ? op.pivot.value_or(Point()) : Point();
  if (fixed == Point()) return {aboutOrigin(op)};
  const char* what = inLine ? "the line's point" : "the pivot";
  return {translation(Point() - fixed, phrase("moves {} {} to the origin", what, fixed)), aboutOrigin(op),
          translation(fixed, phrase("moves {} back to {}", what, fixed))};
}

std::vector<Factor> factorsOf(const std::vector<Op>& ops) {
  std::vector<Factor> all;
  for (const Op& op : ops)
    if (op.enabled)
      for (Factor& factor : factorsOf(op)) all.push_back(std::move(factor));
  return all;
}

Matrix productOf(const std::vector<Factor>& factors) {
  if (factors.empty()) return Matrix();
  Matrix product = factors.front().matrix;
  for (std::size_t i = 1; i < factors.size(); ++i) product = factors[i].matrix * product;
  return product;
}

} // namespace pixelstep
