#pragma once

#include "core/check/report.hpp"
#include "core/engine/scene.hpp"
#include "core/io/image_file.hpp"
#include "core/trace/explanation.hpp"

#include <map>

namespace pixelstep {
class Surface;
struct Watch;
} // namespace pixelstep

namespace pixelstep::grading {

/// Sorted, with none twice.
using PixelList = std::vector<Pixel>;
void sortOut(PixelList& pixels);

/// What a document gives, with or without a mistake. Each result is worked out when it is first asked for.
class Solution {
public:
  struct Table {
    std::vector<std::string> keys; ///< a column of points has two
    std::vector<std::vector<Value>> rows;
    std::vector<Int> firstSteps;
    bool goesOn = false; ///< past the rows that were asked for
    // Where `table_row` applies, the pixel that it leaves out: the start, as a row before the first, or the end.
    std::vector<Value> before;
    std::vector<Value> after;
  };

  /// The first and the last pixel that each stage writes.
  struct Ends {
    PixelList firsts;
    PixelList lasts;
  };

  /// What the picture is made of.
  struct Colors {
    PixelList blank; ///< these two are a few places in the image, evenly spread
    PixelList drawn;
    std::optional<Color> onlyInk;
  };

  /// A step, with what it says.
  struct Decision {
    Moment moment;
    std::vector<std::string> working;
  };

  Solution(Document document, const Mistake* mistake, Progress progress);

  const Document& document() const { return document_; }
  const Scene& scene() const { return scene_; }
  /// It stops counting at `most`.
  Int steps(Int most);

  /// Has at least `rows` rows, unless it ends sooner.
  const Table& table(std::size_t stage, std::size_t rows);
  /// What an item writes to the sample buffer. With no item, the pixels of the whole scene.
  const PixelList& pixels(std::optional<std::size_t> item);
  const Image& image();
  const Colors& colors();
  const Ends& ends();
  /// The pixels whose sample point lies exactly on an edge of a filled shape.
  const PixelList& edgePixels();
  /// The same on a canvas that cuts nothing off, or itself if there can be none.
  Solution& uncut();

  /// The step that works out a cell of a table that has been asked for.
  Decision decisionOn(std::size_t stage, std::size_t row, std::size_t column, Notation notation);
  /// The last step that draws a pixel of the canvas, or else the last that turns it down or draws beside it.
  const std::optional<Decision>& decisionOn(Pixel pixel, Notation notation);

private:
  /// Runs one stage by itself, on the picture so far if it reads that.
  void traceAlone(std::size_t stage, Watch watch) const;
  /// `ended` hears of each stage once it has run.
  void traceAll(Watch watch, const std::function<void(std::size_t stage, Int steps)>& ended = {},
                Surface* surface = nullptr) const;
  Table tableOf(std::size_t stage, std::size_t rows) const;

  Document document_;
  const Mistake* mistake_;
  Progress progress_;
  Scene scene_;

  std::optional<Int> steps_;
  std::map<std::size_t, Table> tables_;
  std::vector<PixelList> itemPixels_;
  std::optional<PixelList> scenePixels_;
  std::optional<Image> image_;
  std::optional<Colors> colors_;
  std::optional<Ends> ends_;
  std::optional<PixelList> edgePixels_;
  std::unique_ptr<Solution> uncut_;
  std::unique_ptr<Solution> otherRows_;
  std::map<Pixel, std::optional<Decision>> decisions_;
};

/// The pixel of the canvas that a place in an image stands for, and the other way round.
struct ImageFrame {
  PixelBox box;
  bool yUp = true;

  explicit ImageFrame(const Scene& scene) : box(scene.canvas), yUp(scene.conventions.yAxis == YAxis::Up) {}
  Pixel pixelAt(Pixel place) const { return box.origin + turned(place); }
  Pixel placeOf(Pixel pixel) const { return turned(pixel - box.origin); }
  Pixel turned(Pixel offset) const { return {offset.x, yUp ? box.height - 1 - offset.y : offset.y}; }
};

} // namespace pixelstep::grading
