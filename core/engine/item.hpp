#pragma once

#include "core/engine/conventions.hpp"
#include "core/trace/figure.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pixelstep {

class Canvas;
class Dice;
class Item;
struct Mistake;
class Painter;
class Skimmer;
struct World;
class Tracer;

/// The parts of a course, in order.
enum class Topic : std::uint8_t { Lines, Curves, Fills, Triangles, Clipping, Transforms, Pipeline };

std::string_view titleOf(Topic topic);

/// What an algorithm makes, which also says what its coordinates mean.
enum class Output : std::uint8_t {
  Pixels,   ///< from whole-numbered input that names pixels
  Areas,    ///< pixels, by sampling geometry as `pixel_center` says
  Geometry, ///< paths for the next item; it draws only overlays, and must not depend on the canvas
};

struct About {
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  Topic topic;
  int rank; ///< its place within the topic
  Output output;
  bool readsCanvas = false;
  bool blends = false; ///< it reads the canvas for its colours alone, so its table needs no picture
};

struct Column {
  std::string key; ///< for JSON and CSV; a column of points has two, such as "x,y"
  std::string heading;
};

struct Listing {
  std::vector<std::string> code;
  std::vector<Column> columns;
  std::vector<std::string_view> conventions; ///< those that bear on this item
  std::vector<const Mistake*> mistakes{};    ///< those that it can make, likeliest first
};

struct Outcome {
  std::optional<Shape> shape{};
  std::optional<Matrix> matrix{}; ///< as `vectors` shows it
};

using ItemPtr = std::shared_ptr<const Item>;

/// An item that runs as several stages, each with its own pseudocode and table, gives them here.
struct Parts {
  std::vector<ItemPtr> stages;
  std::shared_ptr<const World> world{};
};

/// What goes with an item that has made itself into an exam question.
struct Posed {
  Value task;                    ///< all that a student needs to be told, but for the conventions
  std::vector<ItemPtr> before{}; ///< such as the outline that a seed fill needs
  std::optional<PixelBox> canvas{};
};

/// Something that can be required of a question: that its steps note `event` between `least` and `most` times.
struct Trait {
  std::string_view name;  ///< "tie"
  std::string_view label; ///< "Has a tie"
  std::string_view event;
  Int least = 1;
  Int most = limits::steps;
};

/// Something on the grid that can be dragged. `moveTo` writes into the item that made the handle.
struct Handle {
  Value label;
  Point at;
  std::function<void(const Point& to)> moveTo;
  bool snaps = true;
};

/// Picks pixels by their place on the canvas, for an item that has just been added.
struct Sampler {
  PixelBox canvas;

  /// Both run from 0 to 100.
  Point at(Int acrossPercent, Int upPercent) const;
  /// A share of the shorter side, at least 1.
  Int length(Int percent) const;
};

/// Takes an item into the sample buffer of a supersampled canvas.
struct Magnifier {
  Int factor = 1;
  Number sampleOffset;

  /// For geometry that is sampled: a pixel's square becomes its block of samples.
  Point operator()(const Point& point) const;
  Shape operator()(Shape shape) const;
};

/// One algorithm with its parameters. Algorithms do not derive from this; see algorithm.hpp.
class Item {
public:
  virtual ~Item() = default;

  virtual const About& about() const = 0;
  virtual std::unique_ptr<Item> clone() const = 0;

  // These point into the item, so take them from a clone.
  virtual Fields fields() = 0;
  /// Those that no field implies, such as a radius.
  virtual std::vector<Handle> ownHandles() = 0;

  virtual void fillWithSample(const Sampler& sampler) = 0;
  virtual void magnify(const Magnifier& magnifier) = 0;
  /// Takes tidy parameters, to be worked by hand. Nothing if what the dice gave is not worth asking.
  virtual std::optional<Posed> pose(Dice& dice, const Conventions& conventions) = 0;
  virtual std::vector<Trait> traits(const Conventions& conventions) const = 0;

  // These need the item's points resolved.
  virtual void check() const = 0;
  virtual void extend(Bounds& bounds) const = 0;
  virtual Parts parts(const Conventions& conventions, const PixelBox& canvas) const = 0;
  virtual Listing listing(const Conventions& conventions) const = 0;
  virtual void sketch(Figure& figure, const Conventions& conventions) const = 0;
  /// What it has to say of a pixel that none of its steps writes or rejects. `before` is the canvas that it starts on.
  virtual Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const = 0;
  virtual Outcome run(const Conventions& conventions, Painter& painter) const = 0;
  virtual Outcome run(const Conventions& conventions, Tracer& tracer) const = 0;
  virtual Outcome run(const Conventions& conventions, Skimmer& skimmer) const = 0;
};

} // namespace pixelstep
