#include "core/algorithms/clip/clip_problems.hpp"
#include "core/algorithms/clip/parametric_clip.hpp"

namespace pixelstep {
namespace {

Value working(const EdgeLimit& limit, const ClipSegment& segment) {
  const Point normal = limit.edge.outwardNormal();
  return phrase("N·D = {}·{} = {};   N·W = {}·({} − {}) = {}", normal, segment.end() - segment.start(), limit.p, normal,
                limit.edge.from, segment.start(), limit.q);
}

constexpr LimitWording wording{.p = "N·D", .q = "N·W", .working = working, .showsNormal = true};

struct CyrusBeck : LineClipper {
  static constexpr About about{.name = "cyrus-beck",
                               .title = "Cyrus-Beck",
                               .summary = "Clips lines to any convex window, with the outward normal of each edge.",
                               .topic = Topic::Clipping,
                               .rank = 30,
                               .output = Output::Geometry};

  Fields fields() { return fieldsWith("Two opposite corners, or a convex polygon."); }

  void check() const { requireConvex(window); }

  void sample(const Sampler& canvas) {
    sampleWithRectangle(canvas);
    window.corners = {canvas.at(35, 15), canvas.at(80, 35), canvas.at(65, 85), canvas.at(20, 60)};
  }

  Listing listing(const Conventions& /*conventions*/) const {
    Listing listing =
        ParametricNarrator(wording).listing(*this, "  D ← P₂ − P₁;  t₀ ← 0;  t₁ ← 1", "    W ← E − P₁;  t ← N·W / N·D");
    listing.code[2] = "  for each edge: point E, outward normal N";
    return listing;
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    const Int corners = dice.pick({3, 4, 4, 4, 5, 5});
    window.corners = rolledPolygon(dice, corners, clipProblemBox.grown(-2));
    if (isConcave(window.ring()) || signedArea(window.ring()) < 24) return std::nullopt;
    return poseLine(dice, "Cyrus-Beck", "the outward normal N, N·D, N·W and t for each edge");
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchInput(figure); }

  Outcome run(const Conventions& conventions, auto& t) const {
    const auto& edges = t.cached([&] { return clipEdges(window, conventions.clipOrder); });
    return {clipParametric(points.shape, edges, ParametricNarrator(wording), t)};
  }
};

const Registration<CyrusBeck> registration;

} // namespace
} // namespace pixelstep
