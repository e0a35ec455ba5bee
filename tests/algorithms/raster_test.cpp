#include "core/algorithms/pipeline/screen_mesh.hpp"
#include "core/engine/stepper.hpp"
#include "tests/algorithms/area_definitions.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using Vec = glm::dvec3;
constexpr PixelBox view{{-3, 2}, 48, 40};

/// A scene whose triangles need no clipping, taken to the screen by the definitions.
struct Studio {
  World world;
  Conventions conventions;

  Studio() {
    world.viewport = view;
    world.projection = glm::perspective(glm::radians(60.0), 1.2, 1.0, 10.0);
  }

  /// From here on, x and y are those of the canvas, and depth runs from z = 0 to z = −10.
  void lookStraight() {
    world.perspective = false;
    world.projection = glm::ortho(-3.0, 45.0, 2.0, 42.0, 0.0, 10.0);
  }

  void add(const std::vector<Vec>& corners, const Vec& color) {
    world.objects.push_back(
        {"triangle", std::make_shared<Mesh>(Mesh{corners, {3, {0, 0, 1}}, {}, {{0, 1, 2}}}), glm::dmat4(1), color, {}});
  }

  std::shared_ptr<ScreenMesh> screen() const {
    auto mesh = std::make_shared<ScreenMesh>();
    for (std::uint32_t n = 0; n < world.objects.size(); ++n) {
      const WorldObject& object = world.objects[n];
      for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec4 position = object.model * glm::dvec4(object.mesh->positions[i], 1);
        const glm::dvec4 clip = world.projection * world.view * position;
        const Vec unit = (Vec(clip) / clip.w + 1.0) / 2.0;
        const Vec normal = glm::transpose(glm::inverse(glm::dmat3(object.model))) * object.mesh->normals[i];
        mesh->vertices.push_back({view.origin.toVec() + glm::dvec2(unit) * Pixel{view.width, view.height}.toVec(),
                                  unit.z, 1 / clip.w, position, glm::normalize(normal),
                                  object.mesh->colors.empty() ? object.color : object.mesh->colors[i]});
      }
      mesh->triangles.push_back({{3 * n, 3 * n + 1, 3 * n + 2}, n, 0, n});
    }
    return mesh;
  }

  Scene scene(Int samples = 1) const {
    Scene made;
    made.canvas = view.grown(2);
    made.samples = samples;
    made.conventions = conventions;
    for (const ItemPtr& part : rasterStages(std::make_shared<World>(world), screen())) {
      const std::shared_ptr<Item> runnable = part->clone();
      if (part->about().output != Output::Geometry) runnable->magnify({samples, conventions.sampleOffset()});
      made.stages.push_back({part, part, runnable, {}});
    }
    return made;
  }
};

Canvas pictureOf(const Scene& scene) {
  Canvas canvas(scene.buffer(), black);
  paint(scene, canvas);
  return canvas;
}

Stepper stepperOf(const Scene& scene, Pacing pacing = {}) {
  Surface scratch;
  return Stepper(std::make_shared<const Run>(scene, scratch, Progress(), pacing));
}

std::vector<std::string> tableOf(const Scene& scene, std::size_t stage) {
  std::vector<std::string> lines;
  const std::vector<TableEntry> entries = stepperOf(scene).rows(stage, 0, 100);
  lines.reserve(entries.size());
  for (const TableEntry& entry : entries) lines.push_back(joinedPhrase(entry.row.cells, "|").text());
  return lines;
}

double between(Random& random, double least, double most) {
  return least + (most - least) * static_cast<double>(random.between(0, 1'000'000)) / 1e6;
}
Vec vecBetween(Random& random, double least, double most) {
  return {between(random, least, most), between(random, least, most), between(random, least, most)};
}

Studio randomStudio(Random& random, Shading shading) {
  Studio studio;
  World& world = studio.world;
  world.shading = shading;
  world.eye = glm::normalize(vecBetween(random, -1, 1)) * 4.0;
  world.view = glm::lookAt(world.eye, Vec(0), Vec(0, 1, 0));
  world.lights = {{Light::Kind::Ambient, {}, vecBetween(random, 0, 0.3)},
                  {Light::Kind::Directional, glm::normalize(vecBetween(random, -1, 1)), vecBetween(random, 0.3, 1)},
                  {Light::Kind::Point, world.eye + vecBetween(random, -1, 1), vecBetween(random, 0.3, 1)}};
  studio.conventions.pixelCenter = random.coin() ? PixelCenter::Half : PixelCenter::Integer;
  studio.conventions.colorRounding = random.coin() ? ColorRounding::Nearest : ColorRounding::Truncate;
  for (int n = 0; n < 4; ++n) {
    Mesh mesh{{}, {}, {}, {{0, 1, 2}}};
    for (int i = 0; i < 3; ++i) {
      mesh.positions.push_back(vecBetween(random, -1.2, 1.2));
      mesh.normals.push_back(glm::normalize(world.eye + vecBetween(random, -3, 3)));
      mesh.colors.push_back(vecBetween(random, 0, 1));
    }
    const glm::dmat4 model = glm::scale(glm::rotate(glm::dmat4(1), 0.3, Vec(1, 2, 3)), vecBetween(random, 0.6, 1.4));
    const Vec strengths = vecBetween(random, 0.2, 1);
    world.objects.push_back(
        {"", std::make_shared<Mesh>(mesh), model, {}, {strengths.x, strengths.y, strengths.z, 4.5 * (n + 1)}});
  }
  return studio;
}

Vec reflected(const World& world, const Material& material, const Vec& at, Vec normal, const Vec& color) {
  normal = glm::normalize(normal);
  Vec sum = color * material.ambient * world.lights[0].color;
  for (const Light& light : std::span(world.lights).subspan(1)) {
    const Vec l = glm::normalize(light.kind == Light::Kind::Point ? light.vector - at : light.vector);
    if (glm::dot(normal, l) <= 0) continue;
    const double shine = std::max(0.0, glm::dot(glm::reflect(-l, normal), glm::normalize(world.eye - at)));
    sum += light.color *
           (color * material.diffuse * glm::dot(normal, l) + material.specular * std::pow(shine, material.shininess));
  }
  return glm::min(sum, 1.0);
}

struct Hit {
  Vec color{0};
  double depth = 1;
  bool isClose = false; ///< to an edge or another surface, where snapping may decide
};

/// What the ray through a place on the canvas meets first.
Hit cast(const Studio& studio, const std::vector<ScreenVertex>& vertices, glm::dvec2 place) {
  const World& world = studio.world;
  const glm::dmat4 camera = world.projection * world.view;
  const glm::dvec2 device = (place - view.origin.toVec()) / Pixel{view.width, view.height}.toVec() * 2.0 - 1.0;
  const glm::dvec4 through = glm::inverse(camera) * glm::dvec4(device, 0, 1);
  const Vec ray = Vec(through) / through.w - world.eye;
  Hit hit;
  for (std::size_t n = 0; n < world.objects.size(); ++n) {
    const auto all = [&](Vec ScreenVertex::* part) {
      return glm::dmat3(vertices[3 * n].*part, vertices[3 * n + 1].*part, vertices[3 * n + 2].*part);
    };
    const glm::dmat3 p = all(&ScreenVertex::position);
    const glm::dmat3 normals = all(&ScreenVertex::normal);
    const glm::dmat3 colors = all(&ScreenVertex::color);
    const Vec solved = glm::inverse(glm::dmat3(p[1] - p[0], p[2] - p[0], -ray)) * (world.eye - p[0]);
    const Vec weights(1 - solved.x - solved.y, solved.x, solved.y);
    const double margin = std::min({weights.x, weights.y, weights.z});
    hit.isClose = hit.isClose || std::abs(margin) < 1e-3;
    if (margin < 0) continue;
    const glm::dvec4 clip = camera * glm::dvec4(p * weights, 1);
    const double depth = (clip.z / clip.w + 1) / 2;
    hit.isClose = hit.isClose || std::abs(depth - hit.depth) < 1e-5;
    if (depth > hit.depth) continue;
    hit.depth = depth;
    const auto lit = [&](const Vec& at, const Vec& normal) {
      return reflected(world, world.objects[n].material, p * at, normal, colors * at);
    };
    const auto gouraud = glm::dmat3(lit({1, 0, 0}, normals[0]), lit({0, 1, 0}, normals[1]), lit({0, 0, 1}, normals[2]));
    hit.color = std::array{colors * weights, lit(Vec(1.0 / 3), glm::cross(p[1] - p[0], p[2] - p[0])), gouraud * weights,
                           lit(weights, normals * weights)}[static_cast<std::size_t>(world.shading)];
  }
  return hit;
}

TEST(Raster, EachShadingAndTheDepthsAreWhatRayCastingGives) {
  Random random(1);
  int hits = 0;
  for (int i = 0; i < 12; ++i) {
    const Studio studio = randomStudio(random, static_cast<Shading>(i % 4));
    const std::vector<ScreenVertex> vertices = studio.screen()->vertices;
    const double bias = studio.conventions.colorRounding == ColorRounding::Nearest ? 0 : 0.5;
    Stepper stepper = stepperOf(studio.scene());
    stepper.seek(never);
    for (const Pixel pixel : pixelsWhere(view, [](Pixel at) { return (at.x + at.y) % 2 == 0; })) {
      const Hit hit = cast(studio, vertices, pixel.toVec() + studio.conventions.sampleOffset().toDouble());
      if (hit.isClose) continue;
      ASSERT_NEAR(stepper.surface().depth()->canvas()[pixel].rgb / 0x1p32, hit.depth, 1e-5) << i << pixel;
      for (int c = 0; c < 3; ++c)
        ASSERT_NEAR(stepper.surface().canvas()[pixel].channel(static_cast<std::size_t>(c)) + bias, hit.color[c] * 255,
                    0.52)
            << i << pixel;
      hits += hit.depth < 1 ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 400);
}

TEST(Raster, CoversWhatThe2DTriangleDoesInsideTheViewportAtAnyMagnification) {
  Random random(2);
  for (int i = 0; i < 24; ++i) {
    Studio studio;
    studio.lookStraight();
    const bool halves = random.coin();
    studio.conventions.pixelCenter = halves ? PixelCenter::Half : PixelCenter::Integer;
    const Int samples = 1 + i % 3;
    const Ring ring = random.points(3, i % 4 == 0 ? 900'000 : 50, std::array<Int, 3>{1, 2, 256}[random.index(3)]);
    studio.add({{ring[0].toVec(), -1}, {ring[1].toVec(), -2}, {ring[2].toVec(), -3}}, Vec(1));
    const Ring scaled{ring[0] * samples, ring[1] * samples, ring[2] * samples};
    const Canvas expected = pictureOf(prepare(documentOf(areaItem("triangle", {scaled}, R"(, "traversal": "spans")"),
                                                         areaSettings(view.scaled(samples), halves, "", 1))));
    const Canvas drawn = pictureOf(studio.scene(samples));
    for (Pixel at = drawn.box().origin; at.y <= drawn.box().last().y; ++at.y)
      for (at.x = drawn.box().origin.x; at.x <= drawn.box().last().x; ++at.x)
        ASSERT_EQ(drawn[at], expected.box().contains(at) ? expected[at] : black) << pointsText(ring) << at;
  }
}

TEST(Raster, WithoutCorrectionColoursAreLinearOnTheScreen) {
  Studio studio;
  studio.world.projection = glm::frustum(-24.0, 24.0, -20.0, 20.0, 1.0, 10.0);
  // From (1, 22) to (41, 22) on the canvas, three times as far at the right.
  studio.world.objects.push_back(
      {"",
       std::make_shared<Mesh>(
           Mesh{{{-40, 0, -2}, {120, 0, -6}, {-40, 20, -2}}, {3, {0, 0, 1}}, {Vec(0), Vec(1), Vec(0)}, {{0, 1, 2}}}),
       glm::dmat4(1),
       {},
       {}});
  EXPECT_EQ((pictureOf(studio.scene())[{21, 22}].channel(0)), 64);
  studio.world.perspectiveCorrect = false;
  EXPECT_EQ((pictureOf(studio.scene())[{21, 22}].channel(0)), 128);
  studio.conventions.colorRounding = ColorRounding::Truncate;
  EXPECT_EQ((pictureOf(studio.scene())[{21, 22}].channel(0)), 127);
}

Studio overlapping() {
  Studio studio;
  studio.lookStraight();
  studio.add({{0, 4, -2}, {4, 4, -6}, {0, 8, -2}}, {1, 0, 0});
  studio.add({{0, 4, -4}, {4, 4, -4}, {0, 8, -4}}, {0, 0, 1});
  studio.add({{0, 8, -4}, {4, 4, -4}, {0, 4, -4}}, {0, 1, 0});
  return studio;
}

TEST(Raster, OnlyASmallerDepthWinsAndEachTestShowsBoth) {
  const Scene scene = overlapping().scene();
  EXPECT_EQ(tableOf(scene, 0),
            (std::vector<std::string>{"0||triangle|10|10|0", "1||triangle|10|1|9", "2||triangle|10|0|10"}));
  Stepper stepper = stepperOf(scene);
  const auto sentence = [&](Int offset) { return stepper.explain(stepper.stepAt({0, 1, offset})).sentence.text(); };
  EXPECT_EQ(sentence(2), "Reject (1, 4): z = 0.4 is further than the old depth, 0.3.");
  EXPECT_EQ(sentence(3), "Reject (2, 4): z = 0.4 equals the old depth, and only a smaller one wins.");
  EXPECT_EQ(sentence(4), "Plot (3, 4) in (0, 0, 255): z = 0.4 is nearer than the old depth, 0.5.");
}

TEST(Raster, ThePainterGoesFromFarToNearAndKeepsTiesInOrder) {
  Studio studio = overlapping();
  studio.world.visibility = Visibility::Painter;
  EXPECT_EQ(tableOf(studio.scene(), 0),
            (std::vector<std::string>{"1|1|triangle|4", "2|2|triangle|4", "3|0|triangle|10/3"}));
  EXPECT_EQ((pictureOf(studio.scene())[{3, 4}]), Color{0xFF0000});
}

TEST(Raster, ASecondPipelineStartsWithAFreshDepthBuffer) {
  Scene scene = overlapping().scene();
  Studio behind;
  behind.lookStraight();
  behind.add({{0, 4, -9}, {4, 4, -9}, {0, 8, -9}}, Vec(1));
  scene.stages.push_back(behind.scene().stages[0]);
  Stepper stepper = stepperOf(scene);
  stepper.seek(never);
  EXPECT_EQ((stepper.surface().canvas()[{1, 4}]), white);
  EXPECT_TRUE(samePixels(pictureOf(scene), stepper.surface().canvas()));
}

TEST(Raster, ASeekIntoATallTriangleEqualsAReplay) {
  Random random(3);
  const Scene scene = randomStudio(random, Shading::Gouraud).scene(4);
  Stepper seeking = stepperOf(scene, {.stepsBetweenLooks = 0, .gap = {}});
  Stepper replaying = stepperOf(scene, {.gap = std::chrono::hours(1)});
  ASSERT_GT(seeking.run().timeline().keyframes().size(), 8U);
  for (int i = 0; i < 30; ++i) {
    seeking.seek(random.between(2, seeking.run().steps()));
    replaying.seek(seeking.step());
    ASSERT_EQ(seeking.explanation().sentence.text(), replaying.explanation().sentence.text());
    ASSERT_TRUE(samePixels(seeking.surface().canvas(), replaying.surface().canvas()));
  }
}

} // namespace
} // namespace pixelstep
