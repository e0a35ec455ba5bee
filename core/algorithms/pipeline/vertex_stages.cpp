// The stages that take each vertex from one space to the next.

#include "core/algorithms/pipeline/geometry_stages.hpp"

namespace pixelstep {
namespace {

/// The steps of a stage that multiplies each vertex by a matrix, and has `row` and `tell`.
Outcome eachVertex(const auto& stage, Vectors vectors, auto& t) {
  const Geometry& geometry = *stage.geometry;
  const std::size_t count = geometry.vertexCount();
  for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
    t.checkpoint(vertex);
    t.row([&] { return stage.row(vertex, geometry.journey(vertex)); });
    t.step([&](Explanation& e) {
      const Journey journey = geometry.journey(vertex);
      e.variable("node", geometry.world().objects[journey.object].name);
      stage.tell(e, vertex, journey, vectors);
      stage.markDot(e, journey.world, Tone::Now, GeometryStage::vertexLabel(vertex));
    });
  }
  return {};
}

std::string assignment(const char* result, const char* matrix, const char* vector, Vectors vectors) {
  return phrase("  {} ← {}", result, productText(matrix, vector, vectors)).text();
}

Row rowOf(std::vector<Value> cells, const std::vector<Number>& coordinates) {
  cells.insert(cells.end(), coordinates.begin(), coordinates.end());
  return {std::move(cells)};
}

/// "z = 1·4 + … = 7", for one row of matrix · vector.
Value rowWorking(const glm::dmat4& matrix, const glm::dvec3& point, int row) {
  const glm::dvec4 vector(point, 1);
  const auto index = static_cast<std::size_t>(row);
  const Matrix shown = tidyMatrix(matrix);
  const std::span<const Number> entries = shown.row(index);
  return phrase("{} = {} = {}", std::string(1, "xyzw"[index]),
                dotProductText({entries.begin(), entries.end()}, tidyParts(vector)), tidyParts(matrix * vector)[index]);
}

struct ModelStage : GeometryStage {
  static constexpr About about = named("model", "Model", "Takes each vertex from its mesh into the world.");

  static Listing listing(const Conventions& conventions) {
    return {{"for each vertex p, with its node's M", assignment("world", "M", "p", conventions.vectors),
             assignment("normal", "inverse transpose of M", "n", conventions.vectors)},
            {{"vertex", "Vertex"}, {"model", "In the mesh"}, {"x", "x"}, {"y", "y"}, {"z", "z"}},
            {"vectors"}};
  }

  Outcome run(const Conventions& conventions, auto& t) const { return eachVertex(*this, conventions.vectors, t); }

  static Row row(std::uint32_t vertex, const Journey& journey) {
    return rowOf({vertexLabel(vertex), vectorText(journey.model)}, tidyParts(journey.world));
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const WorldObject& object = geometry->world().objects[journey.object];
    const glm::dvec4 moved = object.model * glm::dvec4(journey.model, 1);
    e.say(2, "{} of {} goes from {} to {} in the world{}.", vertexLabel(vertex), object.name, vectorText(journey.model),
          vectorText(journey.world), moved.w == 1 ? Value("") : phrase(", after dividing by w = {}", tidy(moved.w)));
    e.work("{}, and so on", rowWorking(object.model, journey.model, 0));
    e.variable("normal", vectorText(geometry->clipVertex(vertex).normal), true);
    showProduct(e, {"M", object.model}, {"p", glm::dvec4(journey.model, 1)}, {"world", moved}, vectors);
    if (journey.model != journey.world) markArrow(e, journey.model, journey.world, Tone::Ghost);
  }
};

struct CameraStage : GeometryStage {
  static constexpr About about = named("camera", "Camera", "Builds the camera's axes u, v and n, and the view matrix.");

  ViewBasis basis;

  static Listing listing(const Conventions& conventions) { return ViewBasis::listing(conventions.vectors); }

  Outcome run(const Conventions& conventions, auto& t) const {
    basis.run(conventions.vectors, t);
    return {};
  }
};

struct ViewStage : GeometryStage {
  static constexpr About about = named("view", "View", "Measures each vertex along the camera's axes.");

  static Listing listing(const Conventions& conventions) {
    return {{"for each vertex", assignment("view", "V", "world", conventions.vectors)},
            {{"vertex", "Vertex"}, {"x", "x"}, {"y", "y"}, {"z", "z"}},
            {"vectors"}};
  }

  Outcome run(const Conventions& conventions, auto& t) const { return eachVertex(*this, conventions.vectors, t); }

  static Row row(std::uint32_t vertex, const Journey& journey) {
    return rowOf({vertexLabel(vertex)}, tidyParts(journey.view));
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const World& world = geometry->world();
    const Number z = tidyParts(journey.view)[2];
    e.say(2, "Seen from the camera, {} is at {}: {}.", vertexLabel(vertex), vectorText(journey.view),
          z == 0 ? Value("level with the eye")
                 : phrase(z < 0 ? "{} in front of the eye" : "{} behind the eye", z.abs()));
    e.work("{}", rowWorking(world.view, journey.world, 2));
    e.variable("view", vectorText(journey.view), true);
    showProduct(e, {"V", world.view}, {"world", glm::dvec4(journey.world, 1)}, {"view", glm::dvec4(journey.view, 1)},
                vectors);
    e.inWorld.push_back({WorldMark::Kind::Arrow, Tone::Ghost, {world.eye, journey.world}, {}});
  }
};

struct ProjectionStage : GeometryStage {
  static constexpr About about =
      named("projection", "Projection", "Gives each vertex clip coordinates, in which the frustum is −w to w.");

  Value working;

  static Listing listing(const Conventions& conventions) {
    return {{"P ← the projection matrix", "for each vertex", assignment("clip", "P", "view", conventions.vectors),
             "  inside if −w ≤ x, y, z ≤ w"},
            {{"vertex", "Vertex"}, {"x", "x"}, {"y", "y"}, {"z", "z"}, {"w", "w"}, {"outside", "Outside"}},
            {"vectors", "clip_order"}};
  }

  Outcome run(const Conventions& conventions, auto& t) const {
    t.step([&](Explanation& e) {
      const World& world = geometry->world();
      e.say(1, "{}",
            world.perspective ? "P copies the distance −z into w, so that dividing by w will shrink what is far away."
                              : "P scales and moves the viewing box to −1 … 1. It leaves w at 1, so nothing shrinks.");
      e.working = working;
      e.matrices = {viewOf({"P", world.projection}, conventions.vectors)};
    });
    return eachVertex(*this, conventions.vectors, t);
  }

  Row row(std::uint32_t vertex, const Journey& journey) const {
    Row row = rowOf({vertexLabel(vertex)}, tidyParts(journey.clip));
    row.flagged = geometry->outcode(vertex) != 0;
    row.cells.push_back(row.flagged ? Value(geometry->frustum().namesOf(geometry->outcode(vertex))) : Value());
    return row;
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const glm::dmat4& projection = geometry->world().projection;
    const Outcode code = geometry->outcode(vertex);
    e.say(3, "{} has clip coordinates {}, {}.", vertexLabel(vertex), vectorText(journey.clip),
          code == 0 ? "which is inside the frustum" : "which is outside: " + geometry->frustum().namesOf(code));
    e.work("{}", rowWorking(projection, journey.view, 2));
    e.variable("clip", vectorText(journey.clip), true);
    showProduct(e, {"P", projection}, {"view", glm::dvec4(journey.view, 1)}, {"clip", journey.clip}, vectors);
  }
};

struct ViewportStage : GeometryStage {
  static constexpr About about =
      named("viewport", "Viewport", "Divides each vertex that is left by its w, and scales it to the canvas.");

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each vertex that is left", "  device ← (x, y, z) / w", "  x ← left + (device.x + 1)·width/2",
             "  y ← bottom + (device.y + 1)·height/2", "  depth ← (device.z + 1)/2"},
            {{"vertex", "Vertex"}, {"w", "w"}, {"x", "x"}, {"y", "y"}, {"depth", "Depth"}},
            {"clip_order"}};
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const std::size_t count = geometry->sources().size();
    if (count == 0) t.step([](Explanation& e) { e.say(1, "No vertex is left after culling and clipping."); });
    for (std::size_t i = 0; i < count; ++i) {
      t.checkpoint(i);
      t.row([&] { return row(i); });
      t.step([&](Explanation& e) { tellDivide(e, i); });
      t.step([&](Explanation& e) { tellViewport(e, i); });
    }
    return {};
  }

  Value label(std::size_t i) const {
    const Geometry::Source& source = geometry->sources()[i];
    const Value name = vertexLabel(source.vertex, source.serial);
    return source.vertex == ClipVertex::crossing ? phrase("{} of {}", name, triangleLabel(source.triangle)) : name;
  }

  Point onCanvas(std::size_t i) const {
    const glm::dvec2& at = geometry->screen().vertices[i].at;
    const PixelBox& box = geometry->world().viewport;
    return {tidy(at.x, static_cast<double>(box.width)), tidy(at.y, static_cast<double>(box.height))};
  }

  Row row(std::size_t i) const {
    const Point at = onCanvas(i);
    return {{label(i), tidy(geometry->sources()[i].clip.w), at.x, at.y, tidy(geometry->screen().vertices[i].depth)},
            {},
            at};
  }

  void show(Explanation& e, std::size_t i, bool isPlaced) const {
    const glm::dvec4& clip = geometry->sources()[i].clip;
    e.variable("clip", vectorText(clip));
    e.variable("device", vectorText(geometry->device(clip)), !isPlaced);
    markDot(e, geometry->screen().vertices[i].position, isPlaced ? Tone::Now : Tone::Candidate, label(i));
  }

  void tellDivide(Explanation& e, std::size_t i) const {
    const glm::dvec4& clip = geometry->sources()[i].clip;
    e.say(2, "Divided by its w, {} has device coordinates {}.", label(i), vectorText(geometry->device(clip)));
    e.work("{} / {()}", vectorText(glm::dvec3(clip)), tidy(clip.w));
    show(e, i, false);
  }

  void tellViewport(Explanation& e, std::size_t i) const {
    const PixelBox& box = geometry->world().viewport;
    const std::vector<Number> device = tidyParts(geometry->device(geometry->sources()[i].clip));
    const Number depth = tidy(geometry->screen().vertices[i].depth);
    e.say(3, "{} lands on the canvas at {}, with depth {}.", label(i), onCanvas(i), depth);
    e.work("x = {} + ({} + 1)·{}/2;   y = {} + ({} + 1)·{}/2;   depth = ({} + 1)/2", box.origin.x, device[0], box.width,
           box.origin.y, device[1], box.height, device[2]);
    show(e, i, true);
  }
};

} // namespace

ItemPtr modelStage(const GeometryPtr& geometry) { return stageOf(ModelStage{{geometry}}); }
ItemPtr cameraStage(const GeometryPtr& geometry, const ViewBasis& basis) {
  return stageOf(CameraStage{{geometry}, basis});
}
ItemPtr viewStage(const GeometryPtr& geometry) { return stageOf(ViewStage{{geometry}}); }
ItemPtr projectionStage(const GeometryPtr& geometry, Value working) {
  return stageOf(ProjectionStage{{geometry}, std::move(working)});
}
ItemPtr viewportStage(const GeometryPtr& geometry) { return stageOf(ViewportStage{{geometry}}); }

} // namespace pixelstep
