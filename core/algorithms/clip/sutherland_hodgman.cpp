#include "core/algorithms/clip/bridges.hpp"
#include "core/algorithms/clip/clip_problems.hpp"
#include "core/algorithms/clip/ring_clip.hpp"
#include "core/algorithms/fill/asking.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

namespace pixelstep {
namespace {

/// A clip edge, as it is used by somebody who may be making a mistake.
struct UsedEdge {
  const ClipEdge& edge;
  bool leftOut; ///< of the inside
  bool slopeInverted;

  bool contains(const Point& point) const { return leftOut ? edge.beyond(point).sign() < 0 : edge.contains(point); }
  Vertex cut(const Vertex& a, const Vertex& b) const {
    Vertex crossing = edge.cut(a, b);
    if (slopeInverted) crossing.at = edge.crossingUpsideDown(a.at, b.at).value_or(crossing.at);
    return crossing;
  }
};

void askAbout(Explanation& e, const ClipEdge& edge, const Meeting<Vertex>& m) {
  askChoice(e, "case",
            phrase("Inside the {} edge is {}. Which case is S {} → P {}", edge.name, edge.insideText(), m.s.at, m.p.at),
            {"in → in", "in → out", "out → in", "out → out"}, (m.sInside ? 0U : 2U) + (m.pInside ? 0U : 1U));
  if (!m.crossing) return;
  askChoice(e, "output", phrase("S → P goes {}, and crosses the edge at I. What is added to the output", m.caseText()),
            {"nothing", "P", "I", "I, then P"}, (m.keepsCrossing ? 2U : 0U) + (m.keepsP ? 1U : 0U));
  askPoint(e, "crossing",
           phrase("Inside is {}. Where does S {} → P {} cross the edge", edge.insideText(), m.s.at, m.p.at),
           m.crossing->at);
}

struct Narrator {
  const std::vector<ClipEdge>& edges;
  const VertexList& input;
  const VertexList& output;
  const SharedList<Shared<Path>>& finished;

  static void outline(Figure& figure, const VertexList& list, bool closed, Tone tone) {
    std::vector<glm::dvec2> points(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) points[i] = list[i].at.toVec();
    if (points.size() <= 64 && tone == Tone::Result)
      for (const glm::dvec2 point : points) figure.dot(point, tone);
    figure.path(std::move(points), closed, tone);
  }

  void earlierRings(Figure& figure) const {
    for (std::size_t i = 0; i < finished.size(); ++i) figure.path(*finished[i], true, Tone::Result);
  }

  void state(Explanation& e, const ClipEdge& edge, std::size_t i, std::size_t inFocus, std::size_t added) const {
    e.variable("Clip edge", edge.name);
    if (e.terse) return;
    edge.mark(e.figure);
    earlierRings(e.figure);
    outline(e.figure, input, true, Tone::Ideal);
    outline(e.figure, output, false, Tone::Result);
    const auto show = [&](const char* title, const VertexList& list, std::size_t focus, std::size_t count) {
      e.list(title, {"", "Vertex"}, list.size(), focus, count,
             [&](std::size_t n) { return std::vector<Value>{n + 1, list[n].at}; });
    };
    show("Input", input, i, inFocus);
    show("Output", output, output.size() - added, added);
  }

  void beginPass(Explanation& e, std::size_t pass) const {
    const ClipEdge& edge = edges[pass];
    e.say(2, "Pass {} of {}: clip {} against the {} edge.", pass + 1, edges.size(),
          counted(input.size(), "vertex", "vertices"), edge.name);
    e.work("Inside is {}.", edge.insideText());
    state(e, edge, 0, 0, 0);
    if (pass == 0 && isConcave(input.toVector())) e.events.emplace_back("concave");
  }

  Row row(const ClipEdge& edge, const Meeting<Vertex>& m) const {
    std::vector<Value> kept;
    for (std::size_t n = output.size() - m.added; n < output.size(); ++n) kept.emplace_back(output[n].at);
    const Value given = kept.empty() ? Value("none") : joinedPhrase(std::move(kept), " ");
    return {{edge.name, m.s.at, m.p.at, m.caseText(), given}, {}, m.p.at};
  }

  void edgeCase(Explanation& e, const ClipEdge& edge, std::size_t i, const Meeting<Vertex>& m) const {
    if (!m.crossing && m.pInside) e.say(4, "S and P are both inside: keep P {}.", m.p.at);
    if (!m.crossing && !m.pInside) e.say(6, "S and P are both outside: keep nothing.");
    if (m.crossing && m.sInside) e.say(5, "S → P leaves: keep only the crossing I {}.", m.crossing->at);
    if (m.crossing && m.pInside) e.say(7, "S → P enters: keep the crossing I {}, then P {}.", m.crossing->at, m.p.at);
    const char* repeat = m.added < m.expected() ? "  A vertex that repeats its neighbour is listed once." : "";
    if (m.crossing)
      e.work("I = S + t(P − S) with t = {}.{}", edge.crossingOf(m.s.at, m.p.at), repeat);
    else
      e.work("Inside is {}.{}", edge.insideText(), repeat);

    state(e, edge, i, 1, m.added);
    e.variable("S", m.s.at);
    e.variable("P", m.p.at);
    if (m.crossing) e.variable("I", m.crossing->at, true);
    noteTests(e);
    if (edge.beyond(m.p.at).sign() == 0) e.events.emplace_back("on-edge");
    if (e.terse) return;
    askAbout(e, edge, m);
    e.figure.arrow(m.s.at, m.p.at, Tone::Now);
    e.figure.label(m.s.at, "S", Tone::Now);
    e.figure.label(m.p.at, "P", Tone::Now);
    if (!m.crossing) return;
    e.figure.diamond(m.crossing->at, Tone::Now);
    e.figure.label(m.crossing->at, phrase("I {}", m.crossing->at), Tone::Now);
  }

  void finish(Explanation& e, const Path& ring) const {
    e.line = 8;
    if (e.terse) return;
    earlierRings(e.figure);
    if (ring.size() < 3) {
      e.say(8, "{}",
            ring.empty() ? "No vertex is left: the polygon is outside the window."
                         : "Fewer than three vertices are left, so there is no polygon.");
      return;
    }
    e.say(8, "The clipped polygon has {} vertices.", ring.size());
    outline(e.figure, input, true, Tone::Result);
    e.list("Result", {"", "Vertex"}, ring.size(), 0, 0,
           [&](std::size_t n) { return std::vector<Value>{n + 1, ring[n].at}; });
    const auto bridges = bridgesOf(ring, edges);
    if (bridges.empty()) return;
    if (signedArea(ring).sign() == 0)
      e.say(8, "{} vertices are left, but their signed area is 0.", ring.size());
    else
      e.say(8, "The result is one list of {} vertices, so its separate pieces are joined by {}.", ring.size(),
            counted(bridges.size(), "bridge", "bridges"));
    e.work("A bridge runs along the window and back, as from {} to {}. It has no area, but an outline shows it.",
           bridges[0].first, bridges[0].second);
    for (const auto& [from, to] : bridges) e.figure.segment(from, to, Tone::Now);
    e.figure.callout(lerp(bridges[0].first, bridges[0].second, half()), "bridge");
  }
};

/// Whether two or three edges cut it, at tidy points, and leave a good part.
bool isWorthClipping(Path ring, const std::vector<ClipEdge>& edges) {
  int cuts = 0;
  for (const ClipEdge& edge : edges) {
    cuts += std::ranges::all_of(ring, [&](const Vertex& vertex) { return edge.contains(vertex.at); }) ? 0 : 1;
    ring = clippedRing(ring, {edge});
    if (!std::ranges::all_of(ring, [](const Vertex& vertex) { return isTidy(vertex.at, 3); })) return false;
  }
  return (cuts == 2 || cuts == 3) && !ring.empty() && ring.size() <= 7 && signedArea(ring) >= 10;
}

struct SutherlandHodgman {
  static constexpr About about{.name = "sutherland-hodgman",
                               .title = "Sutherland-Hodgman",
                               .summary = "Clips a polygon against a convex window, one edge of the window at a time.",
                               .topic = Topic::Clipping,
                               .rank = 40,
                               .output = Output::Geometry};
  Points points;
  Window window;

  Fields fields() {
    return {{"points", "Polygon", "The polygons to clip.", PointsSlot{.points = &points, .alwaysClosed = true}, true},
            {"window", "Window", "Two opposite corners, or a convex polygon.", WindowSlot{&window}, true}};
  }

  void check() const { requireConvex(window); }

  void sample(const Sampler& canvas) {
    points.given = onePath({canvas.at(10, 45), canvas.at(55, 8), canvas.at(90, 60), canvas.at(45, 92)});
    window.corners = {canvas.at(25, 25), canvas.at(75, 75)};
  }

  Listing listing(const Conventions& /*conventions*/) const {
    Listing listing{{"for each edge of the window", "  input ← output;  output ← empty",
                     "  for each edge S → P of input", "    in → in:    add P", "    in → out:   add the crossing I",
                     "    out → out:  add nothing", "    out → in:   add I, then P", "return output"},
                    {{"edge", "Edge"}, {"sx,sy", "S"}, {"px,py", "P"}, {"case", "Case"}, {"output", "Output"}},
                    {},
                    {&mistakes::crossingLeftOut, &mistakes::outsideVertexKept, &mistakes::edgeCountedOutside,
                     &mistakes::crossingSlopeInverted}};
    if (window.isRectangle()) listing.conventions.emplace_back("clip_order");
    return listing;
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& conventions) {
    window = rolledRectangle(dice);
    const std::vector<ClipEdge> edges = clipEdges(window, conventions.clipOrder);
    const Int vertices = dice.pick({3, 3, 4});
    for (int tries = 0; tries < 60; ++tries) {
      const std::vector<Point> polygon = rolledPolygon(dice, vertices, clipProblemBox);
      points.given = onePath(polygon);
      if (!isWorthClipping(points.given->front(), edges)) continue;
      return Posed{
          phrase("Clip the polygon {} against {}, by Sutherland-Hodgman. Give the case and the output for each "
                 "of its edges in each pass, and the clipped polygon.",
                 namedPoints(polygon), windowText(window))};
    }
    return std::nullopt;
  }

  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"concave", "Is concave", "concave"},
            {"convex", "Is convex", "concave", 0, 0},
            {"on-edge", "Has a vertex on a clip edge", "on-edge"},
            {"off-edge", "Has no vertex on a clip edge", "on-edge", 0, 0}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const Point point = sampleOf(pixel, conventions);
    return phrase("{}; it is {} the polygon", sideOfWindow(clipEdges(window, conventions.clipOrder), point),
                  wordsFor(placeIn(*points.shape.paths, point)));
  }

  void sketch(Figure& figure, const Conventions& /*conventions*/) const {
    figure.path(window.ring(), true, Tone::Window);
    figure.paths(*points.shape.paths, true, Tone::Ghost);
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    struct Setup {
      std::vector<ClipEdge> edges;
      std::vector<VertexList> subjects;
    };
    const auto& [edges, subjects] = t.cached([&] {
      Setup setup{clipEdges(window, conventions.clipOrder), {}};
      for (const Path& path : *points.shape.paths) setup.subjects.push_back(listOf(path));
      return setup;
    });

    SharedList<Shared<Path>> finished;
    VertexList input;
    VertexList output;
    const Narrator tell{edges, input, output, finished};
    for (std::size_t subject = 0; subject < subjects.size(); ++subject) {
      input = subjects[subject];
      for (std::size_t pass = 0; pass < edges.size() && !input.empty(); ++pass) {
        t.step([&](Explanation& e) { tell.beginPass(e, pass); });
        for (std::size_t i = 0; i < input.size(); ++i) {
          t.checkpoint(subject, pass, i, input, output, finished);
          const UsedEdge edge{edges[pass], t.slips(mistakes::edgeCountedOutside),
                              t.slips(mistakes::crossingSlopeInverted)};
          const Meeting meeting =
              meet(edge, input, i, output, {t.slips(mistakes::crossingLeftOut), t.slips(mistakes::outsideVertexKept)});
          t.row([&] { return tell.row(edges[pass], meeting); });
          t.step([&](Explanation& e) { tell.edgeCase(e, edges[pass], i, meeting); });
        }
        input = std::exchange(output, {});
      }
      Path ring = input.toVector();
      t.step([&](Explanation& e) { tell.finish(e, ring); });
      if (ring.size() >= 3) finished.push(std::move(ring));
    }

    Paths rings;
    for (std::size_t i = 0; i < finished.size(); ++i) rings.push_back(*finished[i]);
    return {points.shape.withPaths(std::move(rings))};
  }
};

const Registration<SutherlandHodgman> registration;

} // namespace
} // namespace pixelstep
