#pragma once

#include "core/engine/algorithm.hpp"

// What the circle and the ellipse have in common.

namespace pixelstep {

inline Int wholeRadius(const Number& radius) { return radius.snapped().roundHalfUp(); }

inline Field centerField(Point& center) { return {"center", "Centre", "The centre.", &center}; }

/// A handle at `center` + `direction`·radius.
Handle radiusHandle(std::string_view name, const Point& center, Pixel direction, Number& radius);

void extendByRadii(Bounds& bounds, const Point& center, Pixel radii);

/// "Plot (3, 10).", or with the centre added where that is not the origin.
void tellPlot(Explanation& e, int line, Pixel center, Pixel offset);

/// Says and marks where the mirror images of `offset` went.
void tellMirrors(Explanation& e, int line, Pixel center, Pixel offset, const std::vector<Pixel>& mirrors);

/// Marks the two candidates and the midpoint between them. `f` is the implicit function's value there.
void markCandidates(Explanation& e, Pixel chosen, Pixel other, const Number& f, std::string_view curve);

} // namespace pixelstep
