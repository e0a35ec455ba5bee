#include "core/algorithms/clip/clip_problems.hpp"
#include "core/algorithms/clip/parametric_clip.hpp"

namespace pixelstep {
namespace {

Value working(const EdgeLimit& limit, const ClipSegment& segment) {
  const bool upright = limit.edge.isUpright();
  const char* axis = upright ? "x" : "y";
  const Number& start = upright ? segment.start().x : segment.start().y;
  const Number& bound = upright ? limit.edge.from.x : limit.edge.from.y;
  if (limit.edge.side == 'L' || limit.edge.side == 'B')
    return phrase("p = −Δ{} = {};   q = {}₁ − {}min = {} − {()} = {}", axis, limit.p, axis, axis, start, bound,
                  limit.q);
  return phrase("p = Δ{} = {};   q = {}max − {}₁ = {} − {()} = {}", axis, limit.p, axis, axis, bound, start, limit.q);
}

constexpr LimitWording wording{.p = "p", .q = "q", .working = working, .showsNormal = false};

struct LiangBarsky : LineClipper {
  static constexpr About about{.name = "liang-barsky",
                               .title = "Liang-Barsky",
                               .summary = "Clips lines to a rectangle by narrowing the range of their parameter t.",
                               .topic = Topic::Clipping,
                               .rank = 20,
                               .output = Output::Geometry};

  Fields fields() { return fieldsWith("An upright rectangle: two opposite corners."); }

  void check() const { asRectangle(window); }

  void sample(const Sampler& canvas) { sampleWithRectangle(canvas); }

  Listing listing(const Conventions& /*conventions*/) const {
    return ParametricNarrator(wording).listing(*this, "  t₀ ← 0;  t₁ ← 1", "    inside means p·t ≤ q;  t ← q / p");
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    window = rolledRectangle(dice);
    return poseLine(dice, "Liang-Barsky", "p, q and t for each edge");
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchInput(figure); }

  Outcome run(const Conventions& conventions, auto& t) const {
    const auto& edges = t.cached([&] { return clipEdges(asRectangle(window), conventions.clipOrder); });
    return {clipParametric(points.shape, edges, ParametricNarrator(wording), t)};
  }
};

const Registration<LiangBarsky> registration;

} // namespace
} // namespace pixelstep
