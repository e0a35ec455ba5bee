#include "core/algorithms/transform/posed_ops.hpp"

namespace pixelstep {
namespace {

Op linearOp(Dice& dice, bool withPivot) {
  using enum Op::Kind;
  Op op{.kind = withPivot ? dice.pick({Rotate, Rotate, Scale, Shear}) : dice.pick({Rotate, Scale, Shear, Reflect})};
  if (op.kind == Rotate) op.degrees = dice.pick({90, 90, -90});
  if (op.kind == Scale) op.amount = dice.pick<Pixel>({{2, 2}, {2, 1}, {1, 2}, {3, 2}, {2, 3}}).toPoint();
  if (op.kind == Shear) op.amount = dice.pick<Pixel>({{1, 0}, {2, 0}, {0, 1}, {0, 2}}).toPoint();
  if (op.kind == Reflect) op.mirror = dice.pick({Op::Mirror::XAxis, Op::Mirror::YAxis});
  if (withPivot) op.pivot = Point{dice.between(1, 5), dice.between(1, 5)};
  return op;
}

Value instruction(const Op& op) {
  const Value pivot = op.pivot ? Value(*op.pivot) : "the origin";
  const Point& by = op.amount;
  switch (op.kind) {
  case Op::Kind::Rotate: return phrase("rotate it by {}° about {}", op.degrees, pivot);
  case Op::Kind::Scale: return phrase("scale it by {} in x and {} in y about {}", by.x, by.y, pivot);
  case Op::Kind::Shear: return phrase("shear it along {} by {} about {}", by.x != 0 ? "x" : "y", by.x + by.y, pivot);
  case Op::Kind::Reflect: return phrase("reflect it in the {} axis", op.mirror == Op::Mirror::XAxis ? "x" : "y");
  default: return phrase("translate it by {}", by);
  }
}

} // namespace

PosedOps poseOps(Dice& dice) {
  if (dice.oneIn(2)) {
    const Op op = linearOp(dice, true);
    return {{op}, phrase("Now {}", instruction(op))};
  }
  std::vector<Op> ops{linearOp(dice, false),
                      {.amount = {dice.pick({-3, -2, 2, 3, 4}), dice.pick({-3, -2, -1, 1, 2, 3})}}};
  if (dice.oneIn(2)) std::swap(ops[0], ops[1]);
  return {ops, phrase("First {}, then {}", instruction(ops[0]), instruction(ops[1]))};
}

} // namespace pixelstep
