#include "core/algorithms/fill/polygons.hpp"
#include "core/algorithms/transform/composition.hpp"
#include "core/algorithms/transform/posed_ops.hpp"

namespace pixelstep {
namespace {

constexpr std::array slipsInOps{&mistakes::rotationReversed, &mistakes::pivotForgotten, &mistakes::pivotMovesSwapped,
                                &mistakes::shearAxesSwapped};

/// A mistake changes the matrices and never their number, so the steps still line up with the right ones.
std::vector<Factor> factorsWith(const std::vector<Op>& ops, const auto& t) {
  std::vector<Factor> all;
  for (const Op& op : ops) {
    if (!op.enabled) continue;
    std::vector<Factor> factors = factorsOf(op);
    Matrix& middle = factors[factors.size() / 2].matrix;
    if ((op.kind == Op::Kind::Rotate && t.slips(mistakes::rotationReversed)) ||
        (op.kind == Op::Kind::Shear && t.slips(mistakes::shearAxesSwapped)))
      middle = middle.transposed();
    if (t.slips(mistakes::pivotMovesSwapped)) std::swap(factors.front().matrix, factors.back().matrix);
    if (factors.size() > 1 && t.slips(mistakes::pivotForgotten))
      factors.front().matrix = factors.back().matrix = Matrix();
    std::ranges::move(factors, std::back_inserter(all));
  }
  return all;
}

struct Transform {
  static constexpr About about{.name = "transform",
                               .title = "Composite transform",
                               .summary = "Multiplies 3 × 3 matrices into one, and maps each vertex with it.",
                               .topic = Topic::Transforms,
                               .rank = 10,
                               .output = Output::Geometry};
  Points points;
  std::vector<Op> ops;

  Fields fields() {
    return {{"points", "Shape", "The vertices to map.", PointsSlot{&points}, true},
            {"ops", "Factors", "The operations, in the order that they act.", OpsSlot{&ops}, true}};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(50, 35), canvas.at(80, 35), canvas.at(60, 55)});
    points.closed = true;
    ops = {{.kind = Op::Kind::Rotate, .degrees = 90, .pivot = canvas.at(45, 45)}};
  }

  static Listing listing(const Conventions& conventions) {
    Listing listing = Composition::listing(conventions.vectors);
    listing.mistakes.insert(listing.mistakes.end(), slipsInOps.begin(), slipsInOps.end());
    return listing;
  }

  Value remarkOn(Pixel pixel, const Conventions& /*conventions*/, const Canvas& /*before*/) const {
    const Matrix matrix = productOf(factorsOf(ops));
    const std::optional<Point> image = matrix.map(pixel.toPoint());
    const Value forwards = phrase("M takes {} to {}", pixel, image ? Value(*image) : "infinity");
    const std::optional<Matrix> inverse = matrix.inverse();
    const std::optional<Point> source = inverse ? inverse->map(pixel.toPoint()) : std::nullopt;
    return source ? phrase("{}, and brings {} here", forwards, *source) : forwards;
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Point a{dice.between(0, 4), dice.between(0, 4)};
    const Point b = a + Point{dice.between(2, 4), dice.between(0, 1)};
    const Point c = a + Point{dice.between(0, 2), dice.between(2, 4)};
    points.given = onePath({a, b, c});
    points.closed = true;
    const PosedOps posed = poseOps(dice);
    ops = posed.ops;

    Bounds bounds;
    const Matrix matrix = productOf(factorsOf(ops));
    bounds.add({});
    for (const Point& corner : {a, b, c}) {
      bounds.add(corner);
      bounds.add(matrix.map(corner).value_or(corner));
    }
    const Point size = bounds.high - bounds.low;
    if (std::max(size.x, size.y) > 14) return std::nullopt;
    const Pixel low = nearestPixel(bounds.low) - Pixel{1, 1};
    return Posed{phrase("Take the triangle {}. {}. Find the composite matrix and the new vertices.",
                        namedPoints({a, b, c}), posed.instructions),
                 {},
                 PixelBox{low, 17, 17}};
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"pivot", "Has a pivot", "pivot"},        {"no-pivot", "Has no pivot", "pivot", 0, 0},
            {"rotation", "Has a rotation", "rotate"}, {"scale", "Has a scale", "scale"},
            {"shear", "Has a shear", "shear"},        {"reflection", "Has a reflection", "reflect"}};
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, points.shape.closed, Tone::Ideal);
    for (const Op& op : ops)
      if (op.enabled && op.kind == Op::Kind::Reflect && op.mirror == Op::Mirror::Line)
        figure.line(op.line[0], op.line[1], Tone::Window);
  }

  std::vector<std::string_view> events() const {
    std::vector<std::string_view> kinds;
    for (const Op& op : ops) {
      if (op.enabled) kinds.push_back(Op::kindNames.at(static_cast<std::size_t>(op.kind)));
      if (op.enabled && op.pivot) kinds.emplace_back("pivot");
    }
    return kinds;
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    const Composition& composition = t.cached([&] {
      const bool wrongOrder = t.slips(mistakes::factorsInWrongOrder);
      const bool mistaken =
          wrongOrder || std::ranges::any_of(slipsInOps, [&](const Mistake* slip) { return t.slips(*slip); });
      return Composition(factorsWith(ops, t), points.shape, conventions.vectors,
                         {.wrongOrder = wrongOrder, .mistaken = mistaken, .events = events()});
    });
    composition.run(t);
    return {composition.result(), composition.matrix()};
  }
};

const Registration<Transform> registration;

} // namespace
} // namespace pixelstep
