#include "core/algorithms/transform/composition.hpp"

namespace pixelstep {
namespace {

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

  static Listing listing(const Conventions& conventions) { return Composition::listing(conventions.vectors); }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.paths(*points.shape.paths, points.shape.closed, Tone::Ideal);
    for (const Op& op : ops)
      if (op.enabled && op.kind == Op::Kind::Reflect && op.mirror == Op::Mirror::Line)
        figure.line(op.line[0], op.line[1], Tone::Window);
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    const Composition& composition =
        t.cached([&] { return Composition(factorsOf(ops), points.shape, conventions.vectors, {}); });
    composition.run(t);
    return {composition.result(), composition.matrix()};
  }
};

const Registration<Transform> registration;

} // namespace
} // namespace pixelstep
