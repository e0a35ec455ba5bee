#include "core/algorithms/fill/pixel_set.hpp"
#include "core/algorithms/fill/vertex_colors.hpp"
#include "core/algorithms/triangle/coverage.hpp"
#include "core/algorithms/triangle/triangle_list.hpp"
#include "core/engine/algorithm.hpp"

namespace pixelstep {
namespace {

/// The line between the two walkers. It has a pixel for each whole number on its longer axis, called u; the other is v.
struct Join {
  Point q;
  Point r;
  Triple qColor;
  Triple rColor;
  bool steep = false;
  Gradient colors{}; ///< along u, in pixel numbers
  Number slope{};
  Number vAtZero{};
  PixelRun us{}; ///< those that can reach the canvas

  Pixel pixelAt(Int u, Int v) const { return steep ? Pixel{v, u} : Pixel{u, v}; }

  /// `thickness` is in samples, and `vAtZero` comes out for the lowest of them.
  void layOut(const Number& sampleOffset, Int thickness, const PixelBox& canvas) {
    steep = (r.y - q.y).abs() > (r.x - q.x).abs();
    const auto turned = [&](const Point& point) {
      return (steep ? Point{point.y, point.x} : point) - Point{sampleOffset, sampleOffset};
    };
    const Point from = turned(q);
    const Point to = turned(r);
    colors = from.x <= to.x ? Gradient{from.x, to.x, qColor, rColor} : Gradient{to.x, from.x, rColor, qColor};
    slope = from.x == to.x ? 0 : (to.y - from.y) / (to.x - from.x);
    const Number overhang = Number::fraction(thickness - 1, 2);
    vAtZero = from.y - slope * from.x - overhang;

    const Pixel low = pixelAt(canvas.origin.x, canvas.origin.y);
    const Pixel high = pixelAt(canvas.last().x, canvas.last().y);
    us = {std::max((colors.from - overhang).roundHalfUp(), low.x),
          std::min((colors.to + overhang).roundHalfUp(), high.x)};
    const Number least = low.y - thickness - vAtZero;
    const Number most = high.y + 1 - vAtZero;
    if (slope.sign() != 0)
      us = {std::max(us.first, ((slope > 0 ? least : most) / slope).floor()),
            std::min(us.last, ((slope > 0 ? most : least) / slope).ceil())};
    else if (least > 0 || most < 0)
      us = {};
  }
};

struct Narrator {
  const Corners& corners;
  const Number& alpha;
  const Conventions& conventions;
  const PixelBox& canvas;
  Int thickness;

  ExactCoverage coverage() const { return exactCoverage(corners.points(), conventions.sampleOffset(), canvas); }

  /// Calls `visit` with the y and the covered pixels of each row that has holes.
  Int countHoles(const PixelSet& painted, const auto& visit) const {
    const ExactCoverage inside = coverage();
    Int holes = 0;
    for (Int y = inside.box().origin.y; y <= inside.box().last().y; ++y) {
      const PixelRun run = inside.row(y).solved(inside.box());
      const Int missed = run.size() - painted.count(y, run.first, run.last);
      if (missed > 0) visit(y, run);
      holes += missed;
    }
    return holes;
  }

  Row row(const Number& t, const Join& join) const {
    const auto hex = [&](const Triple& color) {
      return toHex(ColorRamp(color, {}, conventions.colorRounding).color());
    };
    return {{t, join.q, hex(join.qColor), join.r, hex(join.rColor), {}}, std::nullopt, lerp(join.q, join.r, half())};
  }

  Row holesRow(const PixelSet& painted) const {
    const Int holes = countHoles(painted, [](Int, PixelRun) {});
    return {.cells = {{}, {}, {}, {}, {}, holes}, .flagged = holes > 0};
  }

  void begin(Explanation& e, Int joins) const {
    e.say(1, "Walk from {} towards {} and {} in steps of α = {}, which makes {} lines.", corners.name(0),
          corners.name(1), corners.name(2), alpha, joins);
    const Point far = corners.vertices[2]->at.snapped() - corners.vertices[1]->at.snapped();
    const Number length = std::max(far.x.abs(), far.y.abs());
    if (length.sign() != 0) {
      const Number gap = alpha * coverage().twiceArea().abs() / length / thickness;
      e.work("Each line is {.} from the next in {}, {}.", gap, far.y.abs() > far.x.abs() ? "x" : "y",
             gap > 1 ? "and more than a pixel can leave holes" : "which is within a pixel");
    }
    e.variable("α", alpha);
    for (const std::size_t end : {1U, 2U})
      e.figure.arrow(corners.vertices[0]->at, corners.vertices[end]->at, Tone::Now);
  }

  void show(Explanation& e, const Number& t, const Join& join, bool moved) const {
    e.variable("α", alpha);
    e.variable("t", t, moved);
    e.variable("Q", join.q, moved);
    e.variable("R", join.r, moved);
    e.figure.segment(join.q, join.r, Tone::Now);
    for (const auto& [at, name] : {std::pair(&join.q, "Q"), std::pair(&join.r, "R")}) {
      e.figure.segment(corners.vertices[0]->at, *at, Tone::Result);
      e.figure.diamond(*at, Tone::Now);
      e.figure.label(*at, name, Tone::Now);
    }
  }

  void walk(Explanation& e, const Number& t, const Join& join) const {
    e.say(3, "At t = {}, Q is that far along {}{}, and R along {}{}.", t, corners.name(0), corners.name(1),
          corners.name(0), corners.name(2));
    const auto term = [&](std::size_t end, const Point& at) {
      const Point from = corners.vertices[0]->at.snapped();
      return phrase("{} + {()}·{} = {}", from, t, corners.vertices[end]->at.snapped() - from, at);
    };
    e.work("Q = {};   R = {}", term(1, join.q), term(2, join.r));
    show(e, t, join, true);
  }

  void plot(Explanation& e, const Number& t, const Join& join, Int u, Pixel pixel, Color color, bool again) const {
    if (canvas.contains(pixel))
      e.say(5, "Plot {} in {}{}.", pixel, colorValue(color), again ? ", over what an earlier line drew there" : "");
    else
      e.say(5, "{} is off the canvas.", pixel);
    e.working = blendValue(join.colors.fromColor, join.colors.toColor, join.colors.share(u));
    show(e, t, join, false);
    e.focusOn(pixel);
  }

  void holes(Explanation& e, const PixelSet& painted) const {
    constexpr std::size_t mostMarked = 2000;
    const Int holes = countHoles(painted, [&](Int y, PixelRun run) {
      for (Int x = run.first; x <= run.last && e.figure.marks.size() < mostMarked; ++x)
        if (!painted.contains({x, y})) e.figure.cell({x, y}, Tone::Now);
    });
    if (holes == 0)
      e.say(6, "The lines reached every pixel inside {}.", corners.name());
    else
      e.say(6, "The lines missed {} inside {}: α = {} is too coarse.", counted(holes, "pixel", "pixels"),
            corners.name(), alpha);
    e.variable("holes", holes, true);
  }
};

struct EdgeWalk {
  static constexpr About about{.name = "edge-walk",
                               .title = "Edge walk",
                               .summary = "Fills a triangle with lines between two points that walk its edges. "
                                          "Steps that are too long leave holes.",
                               .topic = Topic::Fills,
                               .rank = 20,
                               .output = Output::Areas};
  Points points;
  Number alpha = Number::fraction(1, 100);
  Ink color;
  Int thickness = 1;

  Fields fields() {
    return {{"points", "Corners", "A triangle or a convex polygon. The walk starts at its first point.",
             PointsSlot{.points = &points, .alwaysClosed = true, .usesColors = true}, true},
            {"alpha", "Step α", "The share of each edge that one step covers.",
             NumbersSlot{.parts = {&alpha}, .least = Number::fraction(1, 100'000), .most = 1}},
            colorField(color)};
  }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(45, 90), canvas.at(10, 25), canvas.at(90, 10)});
    alpha = Number::fraction(1, 10);
  }

  void check() const { checkTriangles(points); }

  void magnify(const Magnifier& magnifier) {
    points.shape = magnifier(points.shape);
    thickness = magnifier.factor;
  }

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"start at corner A", "for t = 0, α, 2α, … and last 1", "  Q ← A + t(B − A);  R ← A + t(C − A)",
             "  for each pixel of the line Q R", "    plot it, blending cQ into cR",
             "look for pixels that no line reached"},
            {{"t", "t"}, {"qx,qy", "Q"}, {"cq", "cQ"}, {"rx,ry", "R"}, {"cr", "cR"}, {"holes", "Holes"}},
            {"pixel_center", "color_rounding"}};
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const { sketchTriangles(figure, points.shape); }

  Join joinAt(const Corners& corners, const Number& share, const Conventions& conventions,
              const PixelBox& canvas) const {
    const auto place = [&](std::size_t end) {
      return lerp(corners.vertices[0]->at.snapped(), corners.vertices[end]->at.snapped(), share);
    };
    const auto colorAt = [&](std::size_t end) {
      return lerp(colorOf(*corners.vertices[0], points.shape, color),
                  colorOf(*corners.vertices[end], points.shape, color), share);
    };
    Join join{place(1), place(2), colorAt(1), colorAt(2)};
    join.layOut(conventions.sampleOffset(), thickness, canvas);
    return join;
  }

  void draw(const Join& join, const Number& share, PixelSet& painted, const Narrator& tell, auto& t) const {
    if (join.us.empty()) return;
    GradientWalk nextColor(join.colors, join.us.first, tell.conventions.colorRounding);
    Ramp v(join.vAtZero + join.slope * join.us.first, join.slope);
    for (Int u = join.us.first; u <= join.us.last; ++u, v.advance()) {
      const Color ink = nextColor(u);
      bool again = false;
      for (Int across = 0; across < thickness; ++across) {
        const Pixel pixel = join.pixelAt(u, v.roundHalfUp() + across);
        if (!t.bounds().contains(pixel)) continue;
        again = painted.contains(pixel);
        painted.insert(pixel);
        t.plot(pixel, ink);
      }
      t.step([&](Explanation& e) {
        tell.plot(e, share, join, u, join.pixelAt(u, v.roundHalfUp() + thickness - 1), ink, again);
      });
    }
  }

  void run(const Conventions& conventions, auto& t) const {
    const std::vector<Corners>& triangles = t.cached([&] { return trianglesOf(points.shape); });
    if (triangles.empty()) t.step([](Explanation& e) { e.say(1, "The item above left no triangle to draw."); });
    const Number step = alpha.snapped();
    const Int joins = (1 / step).ceil() + 1;
    PixelSet painted(t.bounds());

    for (Int turn = 0; turn < std::ssize(triangles) * joins; ++turn) {
      t.checkpoint(turn, painted);
      const Corners& corners = triangles[static_cast<std::size_t>(turn / joins)];
      const Int k = turn % joins;
      const Narrator tell{corners, step, conventions, t.bounds(), thickness};
      if (k == 0) t.step([&](Explanation& e) { tell.begin(e, joins); });

      const Number share = std::min<Number>(step * k, 1);
      const Join join = joinAt(corners, share, conventions, t.bounds());
      t.row([&] { return tell.row(share, join); });
      t.step([&](Explanation& e) { tell.walk(e, share, join); });
      draw(join, share, painted, tell, t);

      if (k + 1 < joins) continue;
      t.row([&] { return tell.holesRow(painted); });
      t.step([&](Explanation& e) { tell.holes(e, painted); });
    }
  }
};

const Registration<EdgeWalk> registration;

} // namespace
} // namespace pixelstep
