#include "core/algorithms/pipeline/geometry_stages.hpp"
#include "core/algorithms/pipeline/lens.hpp"
#include "core/algorithms/pipeline/posed_triangle.hpp"

#include <glm/matrix.hpp>

namespace pixelstep {
namespace {

struct LightSettings {
  Ink ambient{{0, 0, 0}, "", false};
  Triple direction{1, 2, 2};
  Triple position{2, 3, 4};
  bool hasDirection = false;
  bool hasPosition = false;
  Ink color;

  static LightSettings starter() {
    return {.ambient = Ink::of({0x333333}), .hasDirection = true, .color = Ink::of({0xCCCCCC})};
  }

  Fields fields() {
    NumbersSlot towards = vectorSlot(direction, false);
    NumbersSlot at = vectorSlot(position, true);
    towards.given = &hasDirection;
    at.given = &hasPosition;
    return {{"ambient", "Ambient", "Light of this colour that reaches everything.", &ambient},
            {"direction", "Direction", "For a distant light: the direction towards it, in the world.", towards},
            {"position", "Position", "For a point light: where it is in the world.", at},
            {"color", "Colour", "The colour of the distant or point light.", &color}};
  }

  void addTo(std::vector<Light>& lights) const {
    if (hasDirection && hasPosition) throw InputError("give a direction or a position, not both");
    const glm::dvec3 towards = unitOrZero(inDoubles(direction));
    if (hasDirection && towards == glm::dvec3(0))
      throw InputError("direction: (0, 0, 0) is no direction. Give one towards the light, such as [0, 1, 1]");
    if (ambient.given) lights.push_back({Light::Kind::Ambient, {}, inDoubles(ambient)});
    if (hasDirection) lights.push_back({Light::Kind::Directional, towards, inDoubles(color)});
    if (hasPosition) lights.push_back({Light::Kind::Point, inDoubles(position), inDoubles(color)});
    if (!hasDirection && !hasPosition && color.given) lights.push_back({Light::Kind::Ambient, {}, inDoubles(color)});
  }
};

/// A little ambient light, and a lamp over the camera's left shoulder.
std::vector<Light> defaultLights(const glm::dmat4& view) {
  const glm::dvec3 towards = glm::transpose(glm::dmat3(view)) * (glm::dvec3(-2, 3, 6) / 7.0);
  return {{Light::Kind::Ambient, {}, glm::dvec3(0.2)}, {Light::Kind::Directional, towards, glm::dvec3(0.8)}};
}

struct Pipeline {
  static constexpr About about{.name = "pipeline",
                               .title = "3D pipeline",
                               .summary = "Takes meshes through every matrix and clip plane, down to their pixels.",
                               .topic = Topic::Pipeline,
                               .rank = 20,
                               .output = Output::Areas};
  Camera camera;
  Lens lens;
  bool cull = true;
  Visibility visibility = Visibility::ZBuffer;
  Shading shading = Shading::Gouraud;
  bool perspectiveCorrect = true;
  Window viewport;
  std::vector<LightSettings> lights;
  std::vector<Node> nodes;

  Fields fields() {
    Fields all{{"cull", "Cull backs", "Drops triangles whose corners run clockwise as the eye sees them.", &cull},
               {"visibility", "Visibility", "How nearer surfaces hide farther ones.",
                choice(visibility, {{"z-buffer", "Z-buffer"}, {"painter", "Painter's"}})},
               {"shading", "Shading",
                "Where the lights are worked out: nowhere, once a face, at vertices or at pixels.",
                choice(shading, {{"none", "None"}, {"flat", "Flat"}, {"gouraud", "Gouraud"}, {"phong", "Phong"}})},
               {"perspective_correct", "Correct by w", "Interpolates along the surface, not along the screen.",
                &perspectiveCorrect},
               {"viewport", "Viewport", "Two opposite corners of the part of the canvas to draw in.",
                WindowSlot{&viewport, false}},
               {"camera", "Camera", "Its eye, target and up.", GroupSlot{camera.fields()}},
               {"nodes", "Nodes", R"(The scene graph, such as [{"mesh": "cube"}].)", listOf(nodes, "node"), true},
               {"lights", "Lights", "With none, a lamp stands beside the camera.", listOf(lights, "light")}};
    const Fields projection = lens.fields();
    all.insert(all.begin(), projection.begin(), projection.end());
    return all;
  }

  void check() const {
    lens.check();
    if (viewport.corners.empty()) return;
    const Bounds box = viewport.bounds();
    for (const Point& corner : viewport.corners)
      if (!corner.x.isWhole() || !corner.y.isWhole())
        throw InputError(phrase("viewport: {} is not allowed: give whole numbers of pixels", corner).text());
    const Point size = box.high - box.low;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::canvasSide)
      throw InputError(phrase("viewport: it is {} × {} pixels, but each side must be from 1 to the limit, {}", size.x,
                              size.y, limits::canvasSide)
                           .text());
  }

  void sample(const Sampler& /*canvas*/) {
    camera.eye = {3, 2, 4};
    lens.degrees = 45;
    lens.farDistance = 10;
    shading = Shading::Flat;
    nodes = {Node::starter()};
  }

  std::optional<Posed> pose(Dice& dice, const Conventions& /*conventions*/) {
    shading = Shading::None;
    return poseTriangle(dice, camera, lens, nodes);
  }
  static std::vector<Trait> traits(const Conventions& /*conventions*/) {
    return {{"clipped", "Needs clipping", "cut"}, {"inside", "Needs no clipping", "cut", 0, 0}};
  }

  PixelBox viewportOn(const PixelBox& canvas) const {
    if (viewport.corners.empty()) return canvas;
    const Pixel low = nearestPixel(viewport.bounds().low);
    const Pixel size = nearestPixel(viewport.bounds().high) - low;
    return {low, size.x, size.y};
  }

  /// All but the objects.
  World emptyWorld(const ViewBasis& basis, const Conventions& conventions, const PixelBox& canvas) const {
    World world = basis.world();
    world.viewport = viewportOn(canvas);
    lens.applyTo(world);
    for (std::size_t i = 0; i < lights.size(); ++i)
      within("lights: light " + std::to_string(i + 1), [&] { lights[i].addTo(world.lights); });
    if (lights.empty()) world.lights = defaultLights(world.view);
    world.culls = cull;
    world.perspectiveCorrect = perspectiveCorrect;
    world.visibility = visibility;
    world.shading = conventions.lighting == Switch::On ? shading : Shading::None;
    return world;
  }

  Parts parts(const Conventions& conventions, const PixelBox& canvas) const {
    const ViewBasis basis = within("camera", [&] { return ViewBasis(camera); });
    const auto world = std::make_shared<World>(emptyWorld(basis, conventions, canvas));
    const auto walk = std::make_shared<const GraphWalk>(nodes, world->objects);
    const auto geometry = std::make_shared<const Geometry>(world, conventions.clipOrder);

    std::vector stages{graphStage(geometry, walk), modelStage(geometry), cameraStage(geometry, basis),
                       viewStage(geometry)};
    if (cull) stages.push_back(cullStage(geometry));
    stages.push_back(projectionStage(geometry, lens.working(world->viewport)));
    stages.push_back(clipStage(geometry));
    stages.push_back(viewportStage(geometry));
    for (ItemPtr& stage : rasterStages(world, {geometry, &geometry->screen()})) stages.push_back(std::move(stage));
    return {std::move(stages), world};
  }
};

const Registration<Pipeline> registration;

} // namespace
} // namespace pixelstep
