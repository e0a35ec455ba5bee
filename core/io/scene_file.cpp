#include "core/io/scene_file.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/io/item_builder.hpp"
#include "core/io/word_lines.hpp"

#include <algorithm>
#include <array>

namespace pixelstep {
namespace {

constexpr Int usualSupersample = 4;

struct Command {
  char letter;
  std::size_t numbers;
  std::string_view form;
};

constexpr std::array<Command, 8> commands{{{'v', 2, "v x y"},
                                           {'c', 3, "c red green blue"},
                                           {'n', 3, "n x y z"},
                                           {'l', 0, "l"},
                                           {'t', 0, "t"},
                                           {'s', 2, "s width height"},
                                           {'w', 4, "w x1 y1 x2 y2"},
                                           {'d', 3, "d x y z"}}};

/// Lines or triangles that come one after another in the file. They make one clipper and one drawing item.
struct Batch {
  std::size_t corners = 0;
  Paths paths{};
  std::vector<Ink> colors{};
  std::vector<Triple> normals{};
};

class SceneReader {
public:
  explicit SceneReader(std::string_view text) : lines_(text) {}

  Preset read() {
    if (!lines_.next()) throw InputError("it is empty; a scene is lines such as \"s 64 48\", \"l\" and \"v 2 3\"");
    do obey(command());
    while (lines_.next());
    requireWholePrimitive();
    return preset();
  }

private:
  char command() const {
    const std::string word = lowered(lines_.words().front());
    const auto* found = std::ranges::find(commands, word.size() == 1 ? word[0] : '\0', &Command::letter);
    if (found == commands.end())
      lines_.refuse(inQuotes(lines_.words().front()) +
                    " is not a command. A line starts with v, c, n, l, t, s, w or d and a space, or with #");
    const std::size_t given = lines_.words().size() - 1;
    if (given > 0) lines_.number(1); // a decimal comma is a likelier cause than the count
    if (given != found->numbers)
      lines_.refuse(formatted("\"{}\" takes {} numbers, but has {}; write \"{}\"", found->letter, found->numbers, given,
                              found->form));
    return found->letter;
  }

  void obey(char letter) {
    switch (letter) {
    case 'v': return addVertex(point(1));
    case 'c': color_ = {channel(1), channel(2), channel(3)}; return;
    case 'n': normal_ = direction(); return;
    case 'l':
    case 't':
      requireWholePrimitive();
      corners_ = letter == 'l' ? 2 : 3;
      return;
    case 's':
      return setOnce(size_, Pixel{lines_.whole(1, 1, limits::canvasSide, "the width"),
                                  lines_.whole(2, 1, limits::canvasSide, "the height")});
    case 'w': return setOnce(window_, Window{{point(1), point(3)}}.bounds());
    default: return setOnce(light_, direction());
    }
  }

  template <class T> void setOnce(std::optional<T>& setting, T value) const {
    if (setting) lines_.refuse(inQuotes(lines_.words().front()) + " holds for the whole scene, so give it only once");
    setting = std::move(value);
  }

  Point point(std::size_t word) const { return {lines_.coordinate(word), lines_.coordinate(word + 1)}; }

  Number channel(std::size_t word) const {
    const Number value = lines_.number(word);
    if (value < 0 || value > 1)
      lines_.refuse(inQuotes(lines_.words()[word]) + " is out of range; red, green and blue run from 0 to 1");
    return value * 255;
  }

  Triple direction() const {
    Triple parts{lines_.coordinate(1), lines_.coordinate(2), lines_.coordinate(3)};
    if (parts == Triple()) lines_.refuse("0 0 0 has no direction; 0 0 1 points at the viewer");
    return parts;
  }

  void addVertex(const Point& at) {
    if (corners_ == 0) return;
    if (batches_.empty() || batches_.back().corners != corners_) batches_.push_back({corners_});
    Batch& batch = batches_.back();
    if (batch.paths.empty() || batch.paths.back().size() == corners_) {
      batch.paths.emplace_back();
      primitivePlace_ = lines_.place();
    }
    batch.paths.back().push_back({at});
    batch.colors.push_back({color_, "", true});
    if (corners_ == 3) batch.normals.push_back(normal_);
    reach_.add(at);
  }

  void requireWholePrimitive() const {
    if (batches_.empty()) return;
    const Batch& batch = batches_.back();
    if (batch.paths.back().size() != batch.corners)
      throw InputError(formatted("{}: the {} that starts here has only {} of its {} vertices", primitivePlace_,
                                 batch.corners == 2 ? "line" : "triangle", batch.paths.back().size(), batch.corners));
  }

  Pixel canvasSize() const {
    if (size_) return *size_;
    const Pixel size{std::max<Int>(reach_.high.x.ceil(), 0) + 2, std::max<Int>(reach_.high.y.ceil(), 0) + 2};
    if (std::max(size.x, size.y) > limits::canvasSide)
      throw InputError(formatted("its vertices reach past the limit for a canvas, {0} × {0}; give the part to draw "
                                 "as \"s width height\"",
                                 limits::canvasSide));
    return size;
  }

  void addItems(Batch& batch, const Bounds& window, std::vector<ItemPtr>& scene) const {
    const bool triangles = batch.corners == 3;
    const ItemBuilder clipper(triangles ? "sutherland-hodgman" : "cohen-sutherland");
    clipper.points().given = std::move(batch.paths);
    clipper.points().colors = std::move(batch.colors);
    clipper.points().normals = std::move(batch.normals);
    clipper.setRectangle("window", window);
    const ItemBuilder drawer(triangles ? "triangle" : "midpoint-line");
    drawer.points().source = Points::Source::Previous;
    if (triangles) {
      const auto& slot = drawer.slot<NumbersSlot>("light");
      for (std::size_t i = 0; i < 3; ++i) *slot.parts[i] = light_ ? (*light_)[i] : 1;
      *slot.given = true;
    }
    scene.insert(scene.end(), {clipper.item(), drawer.item()});
  }

  Preset preset() {
    Preset preset{.document = {}, .hasOrigin = true, .hasSize = true};
    Document& document = preset.document;
    const Pixel size = canvasSize();
    document.canvas.box = {{0, 0}, size.x, size.y};
    document.canvas.background = Ink::of({0}); // its colours blend, and are lit, against real black
    document.canvas.supersample = std::min(usualSupersample, limits::canvasSide / std::max(size.x, size.y));
    Conventions& switches = document.conventions;
    switches.clipping = switches.antialiasing = switches.lighting = Switch::Off;
    document.notes = "Clipping, anti-aliasing and lighting start switched off. Switch each on to see what it changes.";

    const Pixel inset{size.x / 8, size.y / 8};
    const Bounds window = window_.value_or(Bounds{inset.toPoint(), (document.canvas.box.last() - inset).toPoint()});
    for (Batch& batch : batches_) addItems(batch, window, document.scene);
    document.view.item = document.scene.size();
    return preset;
  }

  WordLines lines_;
  std::size_t corners_ = 0; // of the current mode's primitive; the first mode has none, and draws nothing
  Triple color_ = Shade().color;
  Triple normal_ = Shade().normal;
  std::optional<Pixel> size_;
  std::optional<Bounds> window_;
  std::optional<Triple> light_;
  std::vector<Batch> batches_;
  std::string primitivePlace_;
  Bounds reach_;
};

void checkVertexCount(WordLines lines) {
  for (Int vertices = 0; lines.next();)
    if (sameName(lines.words().front(), "v") && ++vertices > limits::vertices)
      lines.refuse("there are more vertices than the limit of " + withThousands(limits::vertices));
}

} // namespace

Preset parseSceneFile(std::string_view text) {
  if (mayPassVertexLimit(text)) checkVertexCount(WordLines(text));
  return SceneReader(text).read();
}

} // namespace pixelstep
