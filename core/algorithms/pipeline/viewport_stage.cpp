#include "core/algorithms/pipeline/geometry_stages.hpp"

namespace pixelstep {
namespace {

struct ViewportStage : GeometryStage {
  static constexpr About about =
      named("viewport", "Viewport", "Divides each vertex that is left by its w, and scales it to the canvas.");

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each vertex that is left", "  device ← (x, y, z) / w", "  x ← left + (device.x + 1)·width/2",
             "  y ← bottom + (device.y + 1)·height/2", "  depth ← (device.z + 1)/2"},
            {{"vertex", "Vertex"}, {"w", "w"}, {"x", "x"}, {"y", "y"}, {"depth", "Depth"}},
            {"clip_order"},
            {&mistakes::divideForgotten}};
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& /*before*/) const {
    if (box().contains(pixel)) return {};
    const glm::dvec2 device = deviceOf(pixel, conventions);
    return phrase("outside the viewport, from {} to {}: its device coordinates are {.}", box().origin, box().last(),
                  Point{tidy(device.x), tidy(device.y)});
  }

  Outcome run(const Conventions& /*conventions*/, auto& t) const {
    const std::size_t count = geometry->sources().size();
    if (count == 0) t.step([](Explanation& e) { e.say(1, "No vertex is left after culling and clipping."); });
    for (std::size_t i = 0; i < count; ++i) {
      t.checkpoint(i);
      const auto device = [&, divides = !t.slips(mistakes::divideForgotten)] {
        const glm::dvec4& clip = geometry->sources()[i].clip;
        return divides ? geometry->device(clip) : glm::dvec3(clip);
      };
      t.row([&] { return row(i, device()); });
      t.step([&](Explanation& e) { tellDivide(e, i, device()); });
      t.step([&](Explanation& e) { tellViewport(e, i, device()); });
    }
    return {};
  }

  const PixelBox& box() const { return geometry->world().viewport; }

  Value label(std::size_t i) const {
    const Geometry::Source& source = geometry->sources()[i];
    const Value name = vertexLabel(source.vertex, source.serial);
    return source.vertex == ClipVertex::crossing ? phrase("{} of {}", name, triangleLabel(source.triangle)) : name;
  }

  Point onCanvas(const glm::dvec3& device) const {
    const glm::dvec3 at = throughViewport(device, box());
    return {tidy(at.x, static_cast<double>(box().width)), tidy(at.y, static_cast<double>(box().height))};
  }
  Number depthOf(const glm::dvec3& device) const { return tidy(throughViewport(device, box()).z); }

  Row row(std::size_t i, const glm::dvec3& device) const {
    const Point at = onCanvas(device);
    return {{label(i), tidy(geometry->sources()[i].clip.w), at.x, at.y, depthOf(device)}, {}, at};
  }

  void state(Explanation& e, std::size_t i, const glm::dvec3& device, bool isPlaced) const {
    e.variable("clip", vectorText(geometry->sources()[i].clip));
    e.variable("device", vectorText(device), !isPlaced);
  }

  void tellDivide(Explanation& e, std::size_t i, const glm::dvec3& device) const {
    const glm::dvec4& clip = geometry->sources()[i].clip;
    e.say(2, "Divided by its w, {} has device coordinates {}.", label(i), vectorText(device));
    state(e, i, device, false);
    if (e.terse) return;
    e.work("{} / {()}", vectorText(glm::dvec3(clip)), tidy(clip.w));
    // It has no place on the canvas until the next step.
    e.inWorld.push_back({WorldMark::Kind::Dot, Tone::Candidate, {geometry->screen().vertices[i].position}, label(i)});
    const std::vector<Number> parts = tidyParts(device);
    askPoint(e, "device", phrase("{} has clip coordinates {}. What are its device x and y", label(i), vectorText(clip)),
             {parts[0], parts[1]});
  }

  void tellViewport(Explanation& e, std::size_t i, const glm::dvec3& device) const {
    e.say(3, "{} lands on the canvas at {}, with depth {}.", label(i), onCanvas(device), depthOf(device));
    state(e, i, device, true);
    if (e.terse) return;
    const std::vector<Number> parts = tidyParts(device);
    e.work("x = {} + ({} + 1)·{}/2;   y = {} + ({} + 1)·{}/2;   depth = ({} + 1)/2", box().origin.x, parts[0],
           box().width, box().origin.y, parts[1], box().height, parts[2]);
    markDot(e, geometry->screen().vertices[i].position, Tone::Now, label(i));
    askPoint(e, "canvas",
             phrase("The viewport is {} × {}, from {}. Where on the canvas does {} land", box().width, box().height,
                    box().origin, label(i)),
             onCanvas(device));
  }
};

} // namespace

ItemPtr viewportStage(const GeometryPtr& geometry) { return stageOf(ViewportStage{{geometry}}); }

} // namespace pixelstep
