#pragma once

// Liang-Barsky is Cyrus-Beck with the normals of an upright rectangle, so one loop serves both.

#include "core/algorithms/clip/line_clip.hpp"

namespace pixelstep {

struct LimitSlips {
  bool rolesSwapped;
  bool signLost;
  bool edgeIsOutside;
};

/// What one edge asks of P(t) = P₁ + t·D: that p·t ≤ q.
struct EdgeLimit {
  const ClipEdge& edge;
  Number p; ///< N·D, for the outward normal N
  Number q; ///< N·(E − P₁), for a point E of the edge
  Interval before;
  Interval after;
  LimitSlips slips;

  EdgeLimit(const ClipEdge& against, const ClipSegment& segment, const Interval& soFar, LimitSlips made);

  bool isParallel() const { return p.sign() == 0; }
  bool shutsOut() const { return isParallel() && q.sign() < (slips.edgeIsOutside ? 1 : 0); }
  bool enters() const { return (p.sign() < 0) != slips.rolesSwapped; }
  Number t() const { return slips.signLost ? -q / p : q / p; }
};

/// A clipper's names for p and q, and how it works them out.
struct LimitWording {
  std::string_view p;
  std::string_view q;
  Value (*working)(const EdgeLimit& limit, const ClipSegment& segment);
  bool showsNormal;
};

class ParametricNarrator {
public:
  explicit ParametricNarrator(const LimitWording& wording) : wording_(wording) {}

  /// `setUp` and `perEdge` are the two lines of pseudocode in which the clippers differ.
  Listing listing(const LineClipper& clipper, std::string setUp, std::string perEdge) const;
  Row row(const ClipSegment& segment, const EdgeLimit& limit) const;
  static void begin(Explanation& e, const ClipSegment& segment);
  void measure(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit) const;
  void narrow(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit) const;
  static void decide(Explanation& e, const ClipSegment& segment, const Interval& interval, bool keeps);

  static constexpr int lastLine = 10;

private:
  void show(Explanation& e, const ClipSegment& segment, const EdgeLimit& limit, bool applied) const;

  LimitWording wording_;
};

std::optional<Interval> narrowed(const ClipSegment& segment, const std::vector<ClipEdge>& edges,
                                 const ParametricNarrator& tell, auto& t) {
  Interval interval;
  t.step([&](Explanation& e) { tell.begin(e, segment); });
  for (const ClipEdge& edge : edges) {
    const EdgeLimit limit(edge, segment, interval,
                          {t.slips(mistakes::enteringAndLeavingSwapped), t.slips(mistakes::parameterNegated),
                           t.slips(mistakes::edgeCountedOutside)});
    t.row([&] { return tell.row(segment, limit); });
    t.step([&](Explanation& e) { tell.measure(e, segment, limit); });
    t.step([&](Explanation& e) { tell.narrow(e, segment, limit); });
    if (limit.shutsOut()) return std::nullopt;
    interval = limit.after;
  }
  const bool keeps = t.slips(mistakes::edgeCountedOutside) ? interval.t0 < interval.t1 : !interval.empty();
  t.step([&](Explanation& e) { tell.decide(e, segment, interval, keeps); });
  return keeps ? std::optional(interval) : std::nullopt;
}

Shape clipParametric(const Shape& shape, const std::vector<ClipEdge>& edges, const ParametricNarrator& tell, auto& t) {
  return clipEachSegment(shape, t, tell.lastLine,
                         [&](const ClipSegment& segment) { return narrowed(segment, edges, tell, t); });
}

/// The same result, with no steps.
Shape clippedLines(const Shape& shape, const std::vector<ClipEdge>& edges);

} // namespace pixelstep
