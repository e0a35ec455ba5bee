#include "tests/support/fuzzed.hpp"

#include "core/engine/registry.hpp"

namespace pixelstep {
namespace {

Ink randomInk(Random& random) { return Ink::of(classicColors()[random.index(16)].color); }

Point nudged(const Point& point, Random& random) { return point + random.point(6, random.coin() ? 1 : 4); }

void fuzzPoints(const PointsSlot& slot, Random& random) {
  Points& points = *slot.points;
  Paths& paths = points.given.edit();
  if (random.coin()) paths.push_back(paths.front());
  for (Path& path : paths)
    for (Vertex& vertex : path) vertex.at = random.between(0, 9) == 0 ? path.front().at : nudged(vertex.at, random);
  if (random.coin()) points.closed = random.coin();
  const std::size_t count = vertexCount(paths);
  points.colors = {};
  points.normals = {};
  for (std::size_t i = random.coin() ? 0 : count; i < count; ++i) points.colors.edit().push_back(randomInk(random));
  for (std::size_t i = random.coin() ? 0 : count; i < count; ++i)
    points.normals.edit().push_back({random.between(-2, 2), random.between(-2, 2), random.between(1, 3)});
}

void fuzzNumbers(const NumbersSlot& slot, Random& random) {
  if (slot.given != nullptr && random.coin()) *slot.given = !*slot.given;
  const bool fraction = slot.most <= 1;
  for (Number* part : slot.parts) {
    const Number value = fraction ? Number::fraction(random.between(1, 12), 12) : *part + random.between(-3, 3);
    if (random.coin()) *part = std::clamp(value, slot.least, slot.most);
  }
}

void fuzzOps(std::vector<Op>& ops, std::size_t dimensions, Random& random) {
  for (Int more = random.between(0, 2); more > 0; --more)
    ops.push_back({.kind = static_cast<Op::Kind>(random.index(Op::kindNames.size())),
                   .enabled = random.between(0, 4) > 0,
                   .amount = random.point(2, 2),
                   .degrees = 15 * random.between(-8, 8),
                   .mirror = static_cast<Op::Mirror>(random.index(4)),
                   .raw = Matrix(dimensions + 1),
                   .amountZ = random.between(-1, 2),
                   .axis = {random.between(-1, 1), 1, random.between(0, 1)}});
  if (dimensions == 3) std::erase_if(ops, [](const Op& op) { return !op.worksInSpace(); });
}

void fuzz(const Fields& fields, Random& random) {
  for (const Field& field : fields)
    std::visit(
        Overloaded{
            [&](const PointsSlot& slot) { fuzzPoints(slot, random); },
            [&](const WindowSlot& slot) {
              for (Point& corner : slot.window->corners) corner = corner + random.point(2, 2);
            },
            [&](Point* point) { *point = nudged(*point, random); },
            [&](const NumbersSlot& slot) { fuzzNumbers(slot, random); },
            [&](bool* flag) { *flag = random.coin(); },
            [&](const ChoiceSlot& slot) { *slot.index = static_cast<std::uint8_t>(random.index(slot.options.size())); },
            [&](const TextSlot& slot) {
              if (!slot.suggestions.empty()) *slot.text = slot.suggestions[random.index(slot.suggestions.size())].name;
            },
            [&](Ink* ink) { *ink = random.coin() ? randomInk(random) : *ink; },
            [&](const OpsSlot& slot) { fuzzOps(*slot.ops, slot.dimensions, random); },
            [](const MeshSlot&) {},
            [&](const GroupSlot& slot) { fuzz(slot.fields, random); },
            [&](const OneOfSlot& slot) {
              *slot.index = static_cast<std::uint8_t>(random.index(slot.options.size()));
              fuzz({slot.options[*slot.index]}, random);
            },
            [&](const ListSlot& slot) {
              for (std::size_t i = 0; i < slot.size(); ++i) fuzz(slot.fieldsAt(i), random);
            },
        },
        field.slot);
}

} // namespace

Document fuzzedDocument(const Item& algorithm, Random& random) {
  Document document;
  document.canvas.box = {random.pixel(20), random.between(9, 36), random.between(9, 16)};
  fuzz(document.conventions.fields(), random);
  document.conventions.clipping = Switch::On;

  // An outline first, for fills to meet and for keyframes to hold.
  std::unique_ptr<Item> outline = makeItem("midpoint-circle");
  outline->fillWithSample({document.canvas.box});
  std::unique_ptr<Item> item = algorithm.clone();
  item->fillWithSample({document.canvas.box});
  fuzz(item->fields(), random);
  document.scene = {std::move(outline), std::move(item)};
  return document;
}

} // namespace pixelstep
