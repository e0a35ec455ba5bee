#include "core/algorithms/pipeline/raster_narrator.hpp"

#include "core/algorithms/fill/asking.hpp"
#include "core/algorithms/pipeline/raster_values.hpp"

#include <glm/geometric.hpp>

namespace pixelstep {
namespace {

constexpr std::array<std::string_view, 3> cornerNames{"A", "B", "C"};
constexpr std::array<std::string_view, 3> weightNames{"α", "β", "γ"};

Number depthOf(std::uint32_t stored) {
  return stored == farDepth.rgb ? 1 : Number::recognised(stored / depthScale, 1 / depthScale);
}

glm::dvec3 allThree(Weights weights) { return {1 - weights.beta - weights.gamma, weights.beta, weights.gamma}; }

std::string_view nameOf(Light::Kind kind) {
  if (kind == Light::Kind::Ambient) return "ambient";
  return kind == Light::Kind::Point ? "point" : "directional";
}

/// To the nearest tenth, since three channels must fit in a narrow column.
Value shortColor(const glm::dvec3& color) {
  return decimal(glm::dvec3(std::round(color.r * 10), std::round(color.g * 10), std::round(color.b * 10)) / 10.0);
}

} // namespace

RasterNarrator::RasterNarrator(const RasterSettings& settings, std::size_t index, DepthAt depthAt, bool keepsFarther)
    : settings_(&settings), triangle_(&settings.mesh->triangles[index]), depthAt_(std::move(depthAt)),
      keepsFarther_(keepsFarther), code_(*settings.world, settings.shading),
      corners_(inPixels(settings.cornersOf(*triangle_))), coverage_(corners_, settings.scissor),
      depth_(settings, *triangle_), shader_(settings, *triangle_) {}

Point RasterNarrator::corner(std::size_t index) const {
  return {corners_.x[index] + settings_->sampleOffset, corners_.y[index] + settings_->sampleOffset};
}

std::pair<std::size_t, std::size_t> RasterNarrator::piece() const {
  const std::vector<ScreenTriangle>& all = settings_->mesh->triangles;
  const auto index = static_cast<std::size_t>(triangle_ - all.data());
  std::size_t first = index;
  std::size_t end = index + 1;
  while (first > 0 && all[first - 1].number == triangle_->number) --first;
  while (end < all.size() && all[end].number == triangle_->number) ++end;
  return {index - first + 1, end - first};
}

Value RasterNarrator::name() const {
  const auto [which, count] = piece();
  return count == 1 ? phrase("Face {}", triangle_->number) : phrase("Piece {} of face {}", which, triangle_->number);
}

void RasterNarrator::forEachRun(Int firstY, Int lastY, const auto& visit) const {
  withCoverage(*settings_, *triangle_, [&](const auto& coverage) {
    const PixelBox& box = coverage.box();
    for (Int y = std::max(firstY, box.origin.y); y <= std::min(lastY, box.last().y); ++y)
      if (const PixelRun run = coverage.row(y).solved(box); !run.empty())
        visit(y, run, WeightsAlong(coverage).startAt(coverage, {run.first, y}));
  });
}

RasterNarrator::Tally RasterNarrator::tally() const {
  Tally tally;
  forEachRun(coverage_.box().origin.y, coverage_.box().last().y, [&](Int y, PixelRun run, const WeightsAlong& weights) {
    tally.covered += run.size();
    for (Int x = run.first; settings_->testsDepth && x <= run.last; ++x)
      tally.hidden += wins<double>(depth_.at(weights.at(x)), depthAt_({x, y}).rgb, keepsFarther_) ? 0 : 1;
  });
  return tally;
}

Row RasterNarrator::row() const {
  const auto [which, count] = piece();
  const auto [covered, hidden] = tally();
  Row row{{triangle_->number, count == 1 ? Value() : phrase("{} of {}", which, count), object().name, covered}};
  if (settings_->testsDepth) row.cells.insert(row.cells.end(), {covered - hidden, hidden});
  if (covered > 0) row.pixels = coverage_.box();
  return row;
}

void RasterNarrator::markTriangle(Explanation& e, bool colored) const {
  if (e.terse) return;
  e.figure.path({corner(0).toVec(), corner(1).toVec(), corner(2).toVec()}, true, Tone::Window);
  for (std::size_t i = 0; i < 3; ++i) e.figure.label(corner(i), cornerNames[i], Tone::Window);
  e.inWorld.push_back(
      {WorldMark::Kind::Polygon, Tone::Now, {vertex(0).position, vertex(1).position, vertex(2).position}});

  // Beside the list of lights, neither would have room.
  if (!e.lists.empty()) return;
  std::vector<std::string> headings{"", "z"};
  if (settings_->corrects) headings.emplace_back("w");
  const bool showsNormals = settings_->shading == Shading::Phong;
  if (colored) headings.emplace_back(showsNormals ? "Normal" : "Colour");
  e.list("Corners", std::move(headings), 3, 0, 0, [&](std::size_t i) {
    std::vector<Value> cells{cornerNames[i], decimal(vertex(i).depth)};
    if (settings_->corrects) cells.push_back(decimal(1 / vertex(i).inverseW));
    const Weights own{i == 1 ? 1.0 : 0.0, i == 2 ? 1.0 : 0.0};
    if (colored) cells.push_back(showsNormals ? decimal(vertex(i).normal) : shortColor(shader_.colors().at(own)));
    return cells;
  });
}

void RasterNarrator::markHidden(Explanation& e, Pixel current) const {
  constexpr Int rowsShown = 64;
  forEachRun(current.y - rowsShown, current.y, [&](Int y, PixelRun run, const WeightsAlong& weights) {
    const Int last = y == current.y ? current.x - 1 : run.last;
    const auto hidden = [&](Int x) { return x <= last && depth_.at(weights.at(x)) > depthAt_({x, y}).rgb; };
    for (Int x = run.first; x <= last; ++x) {
      if (!hidden(x)) continue;
      const Int first = x;
      while (coverage_.box().width > rowsShown && hidden(x + 1)) ++x;
      e.figure.cells({first, y}, {x, y}, Tone::Rejected);
    }
  });
}

void RasterNarrator::setUp(Explanation& e) const {
  const PixelBox& box = coverage_.box();
  const Value corners = phrase("A = {.}, B = {.}, C = {.}", corner(0), corner(1), corner(2));
  if (coverage_.twiceArea().sign() == 0)
    e.say(code_.triangle, "{} is seen edge-on: it has no area on the screen, and covers no pixel.", name());
  else
    e.say(code_.triangle, "{} has {}, and covers {}.", name(), corners,
          counted(e.terse ? 0 : tally().covered, "pixel", "pixels"));
  e.work("area2 = {.} × {.} = {.}", corner(1) - corner(0), corner(2) - corner(0), coverage_.twiceArea());
  e.variable("face", triangle_->number, true);
  e.variable("area2", phrase("{.}", coverage_.twiceArea()), true);
  if (box.width > 0) {
    e.figure.cells(box.origin, box.last(), Tone::Ghost);
    e.pixel = box.origin + Pixel{box.width / 2, box.height / 2};
  }
  markTriangle(e, code_.lighting == 0);
}

void RasterNarrator::showLighting(Explanation& e, const SurfacePoint& point) const {
  const World& world = *settings_->world;
  const Lighting<double> lighting(world, object().material, point);
  const bool shines = object().material.specular > 0;
  glm::dvec3 diffuse(0);
  glm::dvec3 specular(0);
  glm::dvec3 ambient(0);
  const double reach = glm::distance(world.eye, point.position) / 6;
  const auto arrow = [&](const glm::dvec3& direction, Tone tone, const char* text) {
    if (direction != glm::dvec3(0))
      e.inWorld.push_back({WorldMark::Kind::Arrow, tone, {point.position, point.position + direction * reach}, text});
  };
  for (const Light& light : world.lights) {
    const LightTerm term = lighting.termOf(light);
    (light.kind == Light::Kind::Ambient ? ambient : diffuse) += glm::dvec3(term.diffuse) * 255.0;
    specular += glm::dvec3(term.specular) * 255.0;
    arrow(term.towardsLight, Tone::Candidate, "l");
  }
  arrow(lighting.normal(), Tone::Now, "n");
  arrow(lighting.towardsEye(), Tone::Result, "v");

  const glm::dvec3 sum = ambient + diffuse + specular;
  e.work("c = ambient {} + diffuse {}{} = {}{}", shortColor(ambient), shortColor(diffuse),
         shines ? phrase(" + specular {}", shortColor(specular)) : Value(""), decimal(sum),
         std::max({sum.r, sum.g, sum.b}) > 255.001 ? ", held at 255" : "");
  e.variable("n", decimal(lighting.normal()), true);
  if (shines) e.variable("v", decimal(lighting.towardsEye()), true);
  std::vector<std::string> headings{"Light", "n·l"};
  if (shines) headings.emplace_back("r·v");
  headings.emplace_back("Adds");
  e.list("Lights", std::move(headings), world.lights.size(), 0, 0, [&](std::size_t i) {
    const Light& light = world.lights[i];
    const LightTerm term = lighting.termOf(light);
    std::vector<Value> cells{nameOf(light.kind), light.kind == Light::Kind::Ambient ? Value() : decimal(term.facing)};
    if (shines) cells.push_back(term.facing > 0 ? decimal(term.mirroring) : Value());
    cells.push_back(shortColor((term.diffuse + term.specular) * 255.0));
    return cells;
  });
}

void RasterNarrator::light(Explanation& e, std::size_t index) const {
  const WorldFace face(object(), triangle_->face);
  const bool isFlat = settings_->shading == Shading::Flat;
  const SurfacePoint& point = isFlat ? face.center : face.corners[index];
  const bool isOnScreen = !isFlat && glm::distance(point.position, vertex(index).position) < 1e-9;
  if (isFlat)
    e.say(code_.lighting, "Light face {} once, at its centroid {}, with its own normal.", triangle_->number,
          decimal(point.position));
  else if (isOnScreen)
    e.say(code_.lighting, "Light corner {}, at {} in the world, with the vertex's normal.", cornerNames[index],
          decimal(point.position));
  else
    e.say(code_.lighting, "Light the unclipped face's vertex at {}; this piece's corners blend those colours.",
          decimal(point.position));
  showLighting(e, point);
  e.variable("colour", shortColor(point.color * 255.0));
  markTriangle(e, false);
  const std::vector<Light>& lights = settings_->world->lights;
  const auto lamp = std::ranges::find_if(lights, [](const Light& each) { return each.kind != Light::Kind::Ambient; });
  if (!e.terse && lamp != lights.end()) {
    const Lighting<double> lighting(*settings_->world, object().material, point);
    const LightTerm term = lighting.termOf(*lamp);
    askNumber(e, "cosine",
              phrase("The unit normal is n = {}, and l = {} points to the light. What is n·l",
                     decimal(lighting.normal()), decimal(term.towardsLight)),
              Number::inexact(term.facing));
  }
  if (isOnScreen) e.figure.dot(corner(index), Tone::Now);
}

void RasterNarrator::shade(Explanation& e, const Fragment& fragment, const Value& depthTest) const {
  const Weights surface = shader_.onSurface(fragment.weights);
  const bool isPhong = settings_->shading == Shading::Phong;
  const glm::dvec3 exact = isPhong ? shader_.litAt(fragment.weights) : shader_.blendedAt(fragment.weights);
  e.say(code_.plot, "Plot {} in {}{}.", fragment.pixel, colorValue(shader_.rounded(exact)), depthTest);
  if (settings_->corrects && settings_->shading != Shading::Flat)
    e.variable("corrected", decimal(allThree(surface)), true);
  if (e.terse && !isPhong) return;
  if (isPhong) {
    const auto [position, normal, color] = shader_.pointAt(surface);
    showLighting(e, {position, normal, color});
  } else if (shader_.coloring() == Coloring::Blended) {
    const glm::dvec3 weights = allThree(surface);
    e.work("c = {}·cA + {}·cB + {}·cC = {}", decimal(weights.x), decimal(weights.y), decimal(weights.z),
           decimal(exact));
  } else if (!settings_->testsDepth) {
    e.work("c = {}, as for all of this triangle", decimal(exact));
  }
}

bool RasterNarrator::testDepth(Explanation& e, const Fragment& fragment, const std::array<Number, 3>& weights) const {
  const Pixel pixel = fragment.pixel;
  const std::uint32_t stored = depth_.at(fragment.weights);
  const bool hidden = !wins<double>(stored, fragment.oldDepth, keepsFarther_);
  const Number z = depthOf(stored);
  const Number old = depthOf(fragment.oldDepth);
  // Four decimals cannot tell close depths apart.
  const Number gap = Number::inexact(std::abs(static_cast<double>(stored) - fragment.oldDepth) / depthScale);
  const bool close = gap < Number::fraction(1, 5000);
  const Value margin = close ? phrase(", by {}", gap) : Value("");
  const auto term = [&](std::size_t i) { return phrase("{.}·{}", weights[i], decimal(vertex(i).depth)); };
  if (!e.terse) e.work("z = {} + {} + {} = {.}", term(0), term(1), term(2), z);
  e.variable("z", phrase("{.}", z), true);
  e.variable("old depth", phrase("{.}", old));
  e.variable("new depth", phrase("{.}", hidden ? old : z), !hidden);
  noteTests(e);
  if (hidden) e.events.emplace_back("hidden");
  if (!e.terse) markHidden(e, pixel);
  if (stored == fragment.oldDepth)
    e.say(code_.depthTest, "Reject {}: z = {.} equals the old depth, and only a smaller one wins.", pixel, z);
  else if (hidden)
    e.say(code_.depthTest, "Reject {}: z = {.} is further than the old depth, {.}{}.", pixel, z, old, margin);
  else
    shade(e, fragment, phrase(": z = {.} is nearer than the old depth, {.}{}", z, old, margin));
  if (e.terse) return hidden;

  e.because(pixel, "face {} {} the depth test, {.} against {.}{}", triangle_->number, hidden ? "failed" : "passed", z,
            old, stored == fragment.oldDepth ? ": only a smaller depth wins" : margin);
  askNumber(e, "z",
            phrase("At {} the weights are {.}, {.} and {.}, and the corners' depths are {}. What is z", pixel,
                   weights[0], weights[1], weights[2], decimal({vertex(0).depth, vertex(1).depth, vertex(2).depth})),
            z.markedInexact());
  if (fragment.oldDepth != farDepth.rgb && (!close || stored == fragment.oldDepth))
    askChoice(e, "winner",
              phrase("Face {} has z = {.} at {}, where the buffer holds {.}. Which fragment wins", triangle_->number, z,
                     pixel, old),
              {"the new one", "the old one"}, hidden ? 1 : 0);
  return hidden;
}

void RasterNarrator::fragment(Explanation& e, const Fragment& fragment) const {
  const Pixel pixel = fragment.pixel;
  const Point sample = pixel.toPoint() + Point{settings_->sampleOffset, settings_->sampleOffset};
  const std::array<Number, 3> weights = weightsOf(coverage_, pixel);
  e.variable("P", phrase("{.}", sample), true);
  for (std::size_t i = 0; i < 3; ++i) e.variable(weightNames[i], weights[i], true);

  const bool hidden = settings_->testsDepth && testDepth(e, fragment, weights);
  if (!settings_->testsDepth) {
    shade(e, fragment, ", over whatever is there");
    e.because(pixel, "face {} covers it, at depth {.}, and is painted with no depth test", triangle_->number,
              depthOf(depth_.at(fragment.weights)));
  }

  if (e.terse) return e.focusOn(pixel);
  markTriangle(e, true);
  if (hidden) e.figure.cell(pixel, Tone::Rejected);
  e.focusOn(pixel);
  e.figure.dot(sample, Tone::Now);
  // The point that the pixel truly sees, whether or not the pass corrects for perspective.
  const glm::dvec3 shares =
      allThree(fragment.weights) * glm::dvec3(vertex(0).inverseW, vertex(1).inverseW, vertex(2).inverseW);
  const glm::dvec3 seen = glm::dmat3(vertex(0).position, vertex(1).position, vertex(2).position) * shares;
  e.inWorld.push_back(
      {WorldMark::Kind::Dot, hidden ? Tone::Rejected : Tone::Now, {seen / (shares.x + shares.y + shares.z)}, "P"});
}

} // namespace pixelstep
