#include "core/algorithms/triangle/facet.hpp"

#include "core/algorithms/fill/vertex_colors.hpp"

namespace pixelstep {
namespace {

std::array<Triple, 3> forCorners(const auto& colorAt) { return {colorAt(0U), colorAt(1U), colorAt(2U)}; }

} // namespace

std::vector<std::string> TriangleStyle::code() const {
  std::vector<std::string> lines{"area2 ← (B − A) × (C − A); find the box"};
  if (light != nullptr) lines.emplace_back("cA, cB, cC ← colour × max(0, n·l)");
  if (traversal == Traversal::Box)
    lines.insert(lines.end(), {"for each pixel P of the box", "  e₀, e₁, e₂ ← edge functions at P",
                               "  if P is outside an edge: reject it", "  α, β, γ ← (e₀, e₁, e₂) / area2",
                               "  plot P in α·cA + β·cB + γ·cC"});
  else
    lines.insert(lines.end(), {"for each row y of the box", "  xl, xr ← where edge functions are 0",
                               "  for each pixel P with xl ≤ x < xr", "    α, β, γ ← (e₀, e₁, e₂) / area2",
                               "    plot P in α·cA + β·cB + γ·cC"});
  return lines;
}

std::vector<Column> TriangleStyle::columns() const {
  std::vector<Column> list;
  if (several) list.push_back({"triangle", "Tri"});
  if (traversal == Traversal::Box)
    list.insert(list.end(), {{"x,y", "Pixel"},
                             {"e0", "e₀"},
                             {"e1", "e₁"},
                             {"e2", "e₂"},
                             {"alpha", "α"},
                             {"beta", "β"},
                             {"gamma", "γ"},
                             {"color", "Colour"}});
  else
    list.insert(list.end(),
                {{"y", "y"}, {"xl", "xl"}, {"xr", "xr"}, {"first", "First"}, {"last", "Last"}, {"count", "Pixels"}});
  return list;
}

Facet::Facet(const Corners& triangle, const Shape& shape, const Ink& plain, const TriangleStyle& style,
             ColorRounding rounding, const PixelBox& canvas)
    : corners(&triangle),
      unlit(forCorners([&](std::size_t i) { return colorOf(*triangle.vertices[i], shape, plain); })),
      colors(forCorners([&](std::size_t i) {
        return style.light != nullptr ? litColor(unlit[i], normalOf(*triangle.vertices[i]), *style.light) : unlit[i];
      })),
      coverage(exactCoverage(triangle.points(), style.sampleOffset, canvas, style.owned)),
      shading(coverage, colors, rounding) {}

} // namespace pixelstep
