#include "core/algorithms/pipeline/geometry_stages.hpp"
#include "core/algorithms/pipeline/raster_values.hpp"

namespace pixelstep {
namespace {

using Fate = Geometry::Fate;

std::vector<glm::dvec3> positionsOf(const ClipRing& ring) {
  std::vector<glm::dvec3> positions;
  for (const ClipVertex& vertex : ring.toVector()) positions.push_back(vertex.position);
  return positions;
}

struct ClipStage : GeometryStage {
  static constexpr About about =
      named("clipping", "Clipping", "Cuts triangles to the frustum, near and far first, before the divide by w.");

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each face that is left", "  all inside: keep it", "  all outside one plane: drop it",
             "  for near, far, then each side it crosses", "    for each edge S → P", "      in → in:    add P",
             "      in → out:   add the crossing I", "      out → out:  add nothing", "      out → in:   add I, then P",
             "  cut what is left into a fan"},
            {{"face", "Face"}, {"plane", "Plane"}, {"edge", "S → P"}, {"case", "Case"}, {"output", "Output"}},
            {"clip_order"}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    const World& world = geometry->world();
    const std::optional<Sighting> face = nearestAt(pixel, conventions, [&](const Sighting& seen) {
      return geometry->fates()[seen.triangle] != Fate::Culled &&
             (seen.distance < world.nearDistance || seen.distance > world.farDistance);
    });
    if (!face) return {};
    const bool isNear = face->distance < world.nearDistance;
    return phrase("{} lies over it at a distance of {.}, and is clipped by the {} plane at {.}",
                  triangleLabel(face->triangle), tidy(face->distance), isNear ? "near" : "far",
                  tidy(isNear ? world.nearDistance : world.farDistance));
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const std::vector<Fate>& fates = geometry->fates();
    for (std::uint32_t triangle = 0; triangle < fates.size(); ++triangle) {
      if (fates[triangle] == Fate::Culled) continue;
      t.checkpoint(triangle);
      t.row([&] { return sortingRow(triangle); });
      t.step([&](Explanation& e) { tellSorting(e, triangle); });
      if (fates[triangle] != Fate::Cut) continue;

      const auto watch = [&](const ClipPlane& plane, const ClipRing& input, std::size_t i, const ClipRing& output,
                             const Meeting<ClipVertex>& meeting) {
        t.row([&] { return edgeRow(triangle, plane, output, meeting); });
        t.step([&](Explanation& e) {
          tellEdge(e, plane, meeting);
          showRing(e, "Input", input, i, 1, Tone::Ideal);
          showRing(e, "Output", output, output.size() - meeting.added, meeting.added, Tone::Result);
        });
      };
      const ClipRing left =
          geometry->frustum().clipped(geometry->ring(triangle), geometry->planesCrossed(triangle), watch);
      t.row([&] { return Row{{triangle, {}, {}, "fan", counted(piecesOf(left), "triangle", "triangles")}}; });
      t.step([&](Explanation& e) { tellFan(e, triangle, left); });
    }
    t.step([&](Explanation& e) {
      e.say(1, "Clipping leaves {} to draw.", counted(geometry->screen().triangles.size(), "triangle", "triangles"));
      e.work("Inside: {};   outside: {};   cut: {}", geometry->count(Fate::Inside), geometry->count(Fate::Outside),
             geometry->count(Fate::Cut));
    });
    return {};
  }

  static std::size_t piecesOf(const ClipRing& ring) { return std::max<std::size_t>(ring.size(), 2) - 2; }

  /// Those that it is wholly outside, if there are any, or else those that it crosses.
  std::string planesOf(std::uint32_t triangle) const {
    const auto [a, b, c] = geometry->corners(triangle);
    const Outcode common = geometry->outcode(a) & geometry->outcode(b) & geometry->outcode(c);
    return geometry->frustum().namesOf(common != 0 ? common : geometry->planesCrossed(triangle));
  }

  Row sortingRow(std::uint32_t triangle) const {
    const Fate fate = geometry->fates()[triangle];
    if (fate == Fate::Inside) return {{triangle, {}, {}, "inside", "kept"}};
    if (fate == Fate::Outside) return {{triangle, {}, {}, "outside", "dropped"}};
    return {.cells = {triangle, {}, {}, "crosses", {}}, .flagged = true};
  }

  void tellSorting(Explanation& e, std::uint32_t triangle) const {
    const Fate fate = geometry->fates()[triangle];
    const Value name = triangleLabel(triangle);
    if (fate == Fate::Inside) e.say(2, "All three corners of {} are inside the frustum, so it is kept whole.", name);
    if (fate == Fate::Outside)
      e.say(3, "All three corners of {} are outside the same plane ({}), so it is dropped.", name, planesOf(triangle));
    if (fate == Fate::Cut)
      e.say(4, "Some corners of {} are outside ({}), so it must be cut.", name, planesOf(triangle));
    if (fate == Fate::Cut) e.events.emplace_back("cut");
    if (e.terse) return;
    e.work("A vertex is inside if −w ≤ x, y, z ≤ w.");
    const ClipRing ring = geometry->ring(triangle);
    const std::vector<std::string> fates{"kept whole", "dropped", "cut"};
    e.ask({Question::Kind::Choice, "fate",
           phrase("The corners of {} are {}, {} and {}. What becomes of it?", name, vectorText(ring[0].at),
                  vectorText(ring[1].at), vectorText(ring[2].at)),
           fates[fate == Fate::Inside ? 0 : (fate == Fate::Outside ? 1 : 2)], fates});
    showRing(e, "Input", ring, 0, 0, Tone::Ghost);
    markTriangle(e, triangle, fate == Fate::Outside ? Tone::Rejected : Tone::Now);
  }

  static Row edgeRow(std::uint32_t triangle, const ClipPlane& plane, const ClipRing& output,
                     const Meeting<ClipVertex>& m) {
    std::vector<Value> kept;
    for (std::size_t n = output.size() - m.added; n < output.size(); ++n) kept.push_back(vertexLabel(output[n]));
    return {{triangle, plane.name, phrase("{} → {}", vertexLabel(m.s), vertexLabel(m.p)), m.caseText(),
             kept.empty() ? Value("none") : joinedPhrase(std::move(kept), " ")}};
  }

  static void askAboutEdge(Explanation& e, const ClipPlane& plane, const Meeting<ClipVertex>& m) {
    e.ask({Question::Kind::Choice,
           "case",
           phrase("S is {} and P is {}. Inside the {} plane, {} ≥ 0. Which case is this edge?", vectorText(m.s.at),
                  vectorText(m.p.at), plane.name, plane.formula),
           m.caseText().text(),
           {"in → in", "in → out", "out → out", "out → in"}});
    if (m.crossing)
      askNumber(e, "t", "At what t, from S, does it cross the plane", tidy(plane.crossingOf(m.s.at, m.p.at)));
  }

  void tellEdge(Explanation& e, const ClipPlane& plane, const Meeting<ClipVertex>& m) const {
    const Number s = tidy(plane.distance(m.s.at), std::abs(m.s.at.w));
    const Number p = tidy(plane.distance(m.p.at), std::abs(m.p.at.w));
    if (!e.terse) askAboutEdge(e, plane, m);
    markArrow(e, m.s.position, m.p.position, Tone::Now);
    markDot(e, m.s.position, Tone::Now, "S");
    markDot(e, m.p.position, Tone::Now, "P");
    if (!m.crossing) {
      e.say(m.pInside ? 6 : 8, "S and P are both {} the {} plane: keep {}.", m.pInside ? "inside" : "outside",
            plane.name, m.pInside ? "P" : "nothing");
      e.work("Inside is {} ≥ 0. It is {} at S, and {} at P.", plane.formula, s, p);
      return;
    }
    const Value name = vertexLabel(*m.crossing);
    const Value crossing = vectorText(m.crossing->at);
    if (m.sInside)
      e.say(7, "S → P leaves through the {} plane: keep only the crossing {} {}.", plane.name, name, crossing);
    else
      e.say(9, "S → P enters through the {} plane: keep the crossing {} {}, then P.", plane.name, name, crossing);
    e.work("{} is {} at S and {} at P, so t = {()} / ({} − {()}) = {}. {}", plane.formula, s, p, s, s, p,
           tidy(plane.crossingOf(m.s.at, m.p.at)),
           m.added < m.expected() ? "A vertex that repeats its neighbour is listed once."
                                  : "The same t gives I its colour and normal.");
    e.variable("colour of I", decimal(m.crossing->color), true);
    e.variable("normal of I", vectorText(m.crossing->normal), true);
    markDot(e, m.crossing->position, Tone::Result, name);
  }

  void showRing(Explanation& e, const char* title, const ClipRing& ring, std::size_t focus, std::size_t count,
                Tone tone) const {
    e.list(title, {"", "(x, y, z, w)"}, ring.size(), focus, count,
           [&](std::size_t n) { return std::vector{vertexLabel(ring[n]), vectorText(ring[n].at)}; });
    markPolygon(e, positionsOf(ring), tone);
  }

  void tellFan(Explanation& e, std::uint32_t triangle, const ClipRing& left) const {
    markPolygon(e, positionsOf(geometry->ring(triangle)), Tone::Ghost);
    if (piecesOf(left) == 0) {
      e.say(10, "No area of {} is inside the frustum, so it is dropped.", triangleLabel(triangle));
      return;
    }
    e.say(10, "What is left of {} has {} vertices, and becomes {}.", triangleLabel(triangle), left.size(),
          counted(piecesOf(left), "triangle", "triangles"));
    e.work("Each vertex now has w > 0, so it is safe to divide.");
    showRing(e, "Result", left, 0, 0, Tone::Result);
    for (std::size_t i = 2; i + 1 < left.size(); ++i) markPolygon(e, {left[0].position, left[i].position}, Tone::Now);
  }
};

} // namespace

ItemPtr clipStage(const GeometryPtr& geometry) { return stageOf(ClipStage{{geometry}}); }

} // namespace pixelstep
