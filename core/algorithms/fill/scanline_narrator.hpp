#pragma once

#include "core/algorithms/fill/active_edges.hpp"
#include "core/algorithms/fill/pattern.hpp"
#include "core/algorithms/fill/polygons.hpp"
#include "core/trace/explanation.hpp"

namespace pixelstep {

/// Explains the scanline fill, whose variables it watches.
struct ScanlineNarrator {
  const EdgeTable& table;
  const std::vector<ActiveEdge>& active;
  const Int& y;
  const std::size_t& entered;
  const FillRule& rule;
  FillPattern pattern;
  bool blends; ///< whether the vertices have colours
  const Conventions& conventions;

  Number scanLine() const { return y + conventions.sampleOffset(); }

  Row row() const;
  Row row(const Span& span) const;

  void build(Explanation& e, const Paths& rings) const;
  void update(Explanation& e, std::size_t added, std::size_t dropped) const;
  void pair(Explanation& e, const Span& span) const;
  void endColor(Explanation& e, const Span& span, std::size_t end) const;
  void fill(Explanation& e, const Span& span, Int x) const;
  void advance(Explanation& e) const;
  /// Why a pixel of this scan line was not filled. `place` is where its sample is on the outline.
  Value remarkOn(Int x, Whereabouts place) const;

private:
  int fillLine() const { return blends ? 6 : 5; }
  Number xOf(const Ramp& x) const { return x.value() + conventions.sampleOffset(); }
  Point crossing(std::size_t i) const { return {xOf(active[i].x), scanLine()}; }
  Value ends(const Span& span) const;
  std::vector<Span> spans() const;
  /// "AB at x = 7/2".
  Value crossingText(std::size_t i) const { return phrase("{} at x = {}", active[i].edge->name(), xOf(active[i].x)); }
  Value crossingsText() const;

  void lists(Explanation& e, std::size_t focus, std::size_t focusCount) const;
  void scan(Explanation& e, std::size_t focus, std::size_t focusCount) const;
  void inSpan(Explanation& e, const Span& span) const;
};

} // namespace pixelstep
