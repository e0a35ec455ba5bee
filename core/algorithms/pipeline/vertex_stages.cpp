// The stages that take each vertex from one space to the next.

#include "core/algorithms/pipeline/geometry_stages.hpp"

namespace pixelstep {
namespace {

/// The steps of a stage that multiplies each vertex by a matrix, and has `line`, `row`, `state` and `tell`.
Outcome eachVertex(const auto& stage, Vectors vectors, auto& t) {
  const Geometry& geometry = *stage.geometry;
  const std::size_t count = geometry.vertexCount();
  for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
    t.checkpoint(vertex);
    t.row([&] { return stage.row(vertex, geometry.journey(vertex)); });
    t.step([&](Explanation& e) {
      const Journey journey = geometry.journey(vertex);
      e.variable("node", geometry.world().objects[journey.object].name);
      e.line = stage.line;
      stage.state(e, vertex, journey);
      if (e.terse) return;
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
  return phrase("{} = {} = {}", axisName(index), dotProductText({entries.begin(), entries.end()}, tidyParts(vector)),
                tidyParts(matrix * vector)[index]);
}

/// Asks for one coordinate of matrix · point.
void askForCoordinate(Explanation& e, std::uint32_t vertex, const Term& matrix, const glm::dvec3& point,
                      std::size_t axis, const char* space, Vectors vectors) {
  const auto& entries = std::get<glm::dmat4>(matrix.value);
  const glm::dvec4 vector(point, 1);
  askNumber(e, "coordinate",
            phrase("{}, and {} is {}. What is its {} in {}", lineOfMatrix(matrix.name, entries, axis, vectors),
                   GeometryStage::vertexLabel(vertex), vectorText(vector), axisName(axis), space),
            tidyParts(entries * vector)[axis]);
}

struct ModelStage : GeometryStage {
  static constexpr About about = named("model", "Model", "Takes each vertex from its mesh into the world.");
  static constexpr int line = 2;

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

  void state(Explanation& e, std::uint32_t vertex, const Journey& /*journey*/) const {
    e.variable("normal", vectorText(geometry->clipVertex(vertex).normal), true);
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const WorldObject& object = geometry->world().objects[journey.object];
    const glm::dvec4 moved = object.model * glm::dvec4(journey.model, 1);
    e.say(line, "{} of {} goes from {} to {} in the world{}.", vertexLabel(vertex), object.name,
          vectorText(journey.model), vectorText(journey.world),
          moved.w == 1 ? Value("") : phrase(", after dividing by w = {}", tidy(moved.w)));
    e.work("{}, and so on", rowWorking(object.model, journey.model, 0));
    showProduct(e, {"M", object.model}, {"p", glm::dvec4(journey.model, 1)}, {"world", moved}, vectors);
    if (moved.w == 1) askForCoordinate(e, vertex, {"M", object.model}, journey.model, 0, "the world", vectors);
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
  static constexpr int line = 2;

  static Listing listing(const Conventions& conventions) {
    return {{"for each vertex", assignment("view", "V", "world", conventions.vectors)},
            {{"vertex", "Vertex"}, {"x", "x"}, {"y", "y"}, {"z", "z"}},
            {"vectors"}};
  }

  Outcome run(const Conventions& conventions, auto& t) const { return eachVertex(*this, conventions.vectors, t); }

  static Row row(std::uint32_t vertex, const Journey& journey) {
    return rowOf({vertexLabel(vertex)}, tidyParts(journey.view));
  }

  static void state(Explanation& e, std::uint32_t /*vertex*/, const Journey& journey) {
    e.variable("view", vectorText(journey.view), true);
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const World& world = geometry->world();
    const Number z = tidyParts(journey.view)[2];
    e.say(line, "Seen from the camera, {} is at {}: {}.", vertexLabel(vertex), vectorText(journey.view),
          z == 0 ? Value("level with the eye")
                 : phrase(z < 0 ? "{} in front of the eye" : "{} behind the eye", z.abs()));
    e.work("{}", rowWorking(world.view, journey.world, 2));
    showProduct(e, {"V", world.view}, {"world", glm::dvec4(journey.world, 1)}, {"view", glm::dvec4(journey.view, 1)},
                vectors);
    askForCoordinate(e, vertex, {"V", world.view}, journey.world, 2, "view space", vectors);
    e.inWorld.push_back({WorldMark::Kind::Arrow, Tone::Ghost, {world.eye, journey.world}, {}});
  }
};

struct ProjectionStage : GeometryStage {
  static constexpr About about =
      named("projection", "Projection", "Gives each vertex clip coordinates, in which the frustum is −w to w.");
  static constexpr int line = 3;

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

  static void state(Explanation& e, std::uint32_t /*vertex*/, const Journey& journey) {
    e.variable("clip", vectorText(journey.clip), true);
  }

  void tell(Explanation& e, std::uint32_t vertex, const Journey& journey, Vectors vectors) const {
    const glm::dmat4& projection = geometry->world().projection;
    const Outcode code = geometry->outcode(vertex);
    e.say(line, "{} has clip coordinates {}, {}.", vertexLabel(vertex), vectorText(journey.clip),
          code == 0 ? "which is inside the frustum" : "which is outside: " + geometry->frustum().namesOf(code));
    e.work("{}", rowWorking(projection, journey.view, 2));
    showProduct(e, {"P", projection}, {"view", glm::dvec4(journey.view, 1)}, {"clip", journey.clip}, vectors);
    askForCoordinate(e, vertex, {"P", projection}, journey.view, 2, "clip coordinates", vectors);
    const std::vector<Number> clip = tidyParts(journey.clip);
    e.ask({Question::Kind::Choice,
           "inside",
           phrase("It also has x = {}, y = {} and w = {}. Where is it?", clip[0], clip[1], clip[3]),
           code == 0 ? "inside the frustum" : "outside",
           {"inside the frustum", "outside"}});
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

} // namespace pixelstep
