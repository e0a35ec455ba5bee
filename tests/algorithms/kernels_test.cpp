// Every width of vector that this processor has must give what the plain formulas do.

#include "core/algorithms/pipeline/fragments.hpp"
#include "tests/support/random.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

double anyShare(Random& random) { return static_cast<double>(random.between(0, 1000)) / 1000; }
glm::dvec3 anyVector(Random& random) { return {anyShare(random), anyShare(random), anyShare(random)}; }

World anyWorld(Random& random) {
  World world;
  world.viewport = {{0, 0}, 40, 40};
  world.eye = anyVector(random) * 4.0;
  world.shading = random.coin() ? Shading::Phong : Shading::None;
  world.perspective = random.coin();
  world.lights = {{Light::Kind::Ambient, {}, anyVector(random) / 4.0},
                  {Light::Kind::Directional, glm::normalize(anyVector(random) - 0.3)},
                  {Light::Kind::Point, anyVector(random) * 3.0, anyVector(random)}};
  world.objects.emplace_back().material = {.specular = anyShare(random), .shininess = random.coin() ? 21 : 2.5};
  return world;
}

ScreenMesh anyTriangle(Random& random) {
  ScreenMesh mesh{{}, {{{0, 1, 2}, 0, 0, 0}}};
  const bool plain = random.between(0, 3) == 0;
  for (const glm::dvec2 at : {glm::dvec2(0, 0), glm::dvec2(39, 0), glm::dvec2(20, 39)})
    mesh.vertices.push_back({at + anyShare(random), anyShare(random), 0.1 + anyShare(random), anyVector(random),
                             anyVector(random) - 0.4, plain ? glm::dvec3(0.5) : anyVector(random)});
  return mesh;
}

TEST(Kernels, DrawTheFragmentsThatTheFormulasGive) {
  Random random(5);
  for (int round = 0; round < 600; ++round) {
    const World world = anyWorld(random);
    const ScreenMesh mesh = anyTriangle(random);
    const RasterSettings settings(world, mesh, {}, {}, world.viewport);
    const Coverage<Int> coverage(settings.cornersOf(mesh.triangles[0]), world.viewport);
    const Int y = random.between(2, round % 4 < 2 ? 6 : 30);
    const PixelRun covered = coverage.row(y).solved(coverage.box());
    const FragmentRun run(settings, mesh.triangles[0], WeightsAlong(coverage).startAt(coverage, {covered.first, y}),
                          round % 5 == 0);
    const Int first = random.between(covered.first, round % 4 < 2 ? covered.first + 2 : covered.last);
    const Int count = random.between(1, covered.last - first + 1);
    const bool testsDepth = round % 3 != 0;

    // In every other round nearly all is hidden, which a bound on the depth must never mistake for all.
    const bool mostlyHidden = round % 2 == 0;
    std::vector<Color> oldDepths(64);
    std::vector<Color> pixels(64, Color{7});
    for (std::size_t i = 0; i < oldDepths.size(); ++i) {
      const std::uint32_t own = run.depth.at(run.weights.at(first + static_cast<Int>(i)));
      oldDepths[i].rgb = std::array{own, own + 1, own - 1, farDepth.rgb}.at(random.index(4));
      if (mostlyHidden) oldDepths[i].rgb = random.between(0, 11) == 0 ? own + 1 : 0;
    }
    std::vector<Color> depths = oldDepths;
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
      const Weights weights = run.weights.at(first + static_cast<Int>(i));
      const std::uint32_t depth = run.depth.at(weights);
      if (testsDepth && !wins<double>(depth, depths[i].rgb, run.keepsFarther)) continue;
      if (testsDepth) depths[i].rgb = depth;
      pixels[i] = run.shader.rounded(world.shading == Shading::Phong ? run.shader.litAt(weights)
                                                                     : run.shader.blendedAt(weights));
    }

    for (const Kernels& kernels : availableKernels()) {
      std::vector<Color> drawn(64, Color{7});
      std::vector<Color> stored = oldDepths;
      kernels.drawFragments(run, drawn.data(), testsDepth ? stored.data() : nullptr, first, count, 0);
      ASSERT_TRUE(drawn == pixels && stored == depths) << "round " << round;
    }
  }
}

TEST(Kernels, MatchAColourAtEveryLength) {
  Random random(6);
  for (std::size_t count = 1; count <= 200; ++count) {
    std::vector<Color> pixels(count);
    std::vector<std::uint64_t> expected((count + 63) / 64);
    for (std::size_t i = 0; i < count; ++i) {
      pixels[i] = random.coin() ? white : Color{0xFFFFFE};
      expected[i / 64] |= std::uint64_t{pixels[i] == white} << i % 64;
    }
    for (const Kernels& kernels : availableKernels()) {
      std::vector<std::uint64_t> bits(expected.size(), 1);
      kernels.matchColor(pixels.data(), std::ssize(pixels), white, bits.data());
      ASSERT_EQ(bits, expected) << count;
    }
  }
}

} // namespace
} // namespace pixelstep
