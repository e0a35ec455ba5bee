#include "core/engine/box_filter.hpp"

#include "core/engine/algorithm.hpp"

#include <array>

namespace pixelstep {
namespace {

/// The samples of one pixel, added up.
struct Block {
  Pixel pixel;
  Int side;
  std::array<Int, 3> sums{};

  Block(const Canvas& buffer, Pixel at, Int samples) : pixel(at), side(samples) {
    for (Int y = 0; y < side; ++y)
      for (Int x = 0; x < side; ++x)
        for (std::size_t c = 0; c < 3; ++c) sums.at(c) += buffer[pixel * side + Pixel{x, y}].channel(c);
  }

  Color average(ColorRounding rounding) const {
    const auto count = static_cast<unsigned>(side * side);
    const unsigned bias = rounding == ColorRounding::Nearest ? count / 2 : 0;
    const auto channel = [&](std::size_t c) { return (static_cast<unsigned>(sums.at(c)) + bias) / count; };
    return Color::fromChannels(channel(0), channel(1), channel(2));
  }

  PixelBox samples() const { return justPixel(pixel).scaled(side); }
  Value sumText() const { return phrase("({}, {}, {})", sums[0], sums[1], sums[2]); }

  void mark(Explanation& e, bool averaged, Color color) const {
    e.figure.cells(samples().origin, samples().last(), averaged ? Tone::Now : Tone::Candidate);
    e.pixel = samples().origin;
    e.variable("x", pixel.x);
    e.variable("y", pixel.y);
    e.variable("Σ", sumText(), !averaged);
    if (averaged) e.variable("colour", colorValue(color), true);
  }

  /// Asks for a channel whose average has to be rounded, if there is one.
  void ask(Explanation& e, Color color) const {
    constexpr std::array names{"red", "green", "blue"};
    for (std::size_t c = 0; c < 3 && !e.terse; ++c)
      if (sums.at(c) % (side * side) != 0)
        return e.ask(
            {Question::Kind::Number, "average",
             phrase("The {} values of the {} samples in {} add up to {}. Which whole value does the pixel get?",
                    names.at(c), side * side, pixel, sums.at(c)),
             color.channel(c)});
  }
};

struct BoxFilter {
  static constexpr About about{.name = "box-filter",
                               .title = "Box filter",
                               .summary = "Averages the samples inside each pixel.",
                               .topic = Topic::Triangles,
                               .rank = 0,
                               .output = Output::Pixels,
                               .readsCanvas = true};
  PixelBox canvas;
  Int samples = 1;

  static Listing listing(const Conventions& /*conventions*/) {
    return {{"for each pixel (x, y)", "  Σ ← the sum of its N × N samples", "  pixel (x, y) ← Σ / N²"},
            {{"x,y", "Pixel"}, {"sum", "Σ"}, {"color", "Average"}},
            {"antialiasing", "color_rounding"}};
  }

  void run(const Conventions& conventions, auto& t) const {
    for (Int i = 0; i < canvas.width * canvas.height; ++i) {
      t.checkpoint(i);
      const Block block(t.canvas(), canvas.origin + Pixel{i % canvas.width, i / canvas.width}, samples);
      const Color color = block.average(conventions.colorRounding);
      t.row([&] { return Row{{block.pixel, block.sumText(), colorValue(color)}, block.samples()}; });
      t.step([&](Explanation& e) {
        e.say(2, "Add up the {} samples inside pixel {}.", samples * samples, block.pixel);
        e.work("Σ = {}", block.sumText());
        block.mark(e, false, color);
        e.events.assign(static_cast<std::size_t>(samples * samples), "test");
      });
      for (Int y = 0; y < samples; ++y)
        for (Int x = 0; x < samples; ++x) t.plot(block.samples().origin + Pixel{x, y}, color);
      t.step([&](Explanation& e) {
        e.say(3, "Pixel {} takes the average of its samples, {}.", block.pixel, colorValue(color));
        e.work("Σ / N² = {} / {}", block.sumText(), samples * samples);
        block.mark(e, true, color);
        if (e.asked)
          e.because(*e.asked, "the average of its {} samples: {} / {} gives {}", samples * samples, block.sumText(),
                    samples * samples, colorValue(color));
        block.ask(e, color);
      });
    }
  }
};

} // namespace

ItemPtr makeBoxFilter(PixelBox canvas, Int samples) {
  return std::make_shared<const ItemOf<BoxFilter>>(BoxFilter{canvas, samples});
}

Canvas filtered(const Canvas& buffer, Int samples, ColorRounding rounding) {
  const PixelBox& large = buffer.box();
  const PixelBox box{
      {large.origin.x / samples, large.origin.y / samples}, large.width / samples, large.height / samples};
  Canvas picture(box, buffer.background());
  for (Int y = box.origin.y; y <= box.last().y; ++y)
    for (Int x = box.origin.x; x <= box.last().x; ++x)
      picture[{x, y}] = Block(buffer, {x, y}, samples).average(rounding);
  return picture;
}

} // namespace pixelstep
