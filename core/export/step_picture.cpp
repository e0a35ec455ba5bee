#include "core/export/step_picture.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/export/side_panel.hpp"
#include "core/export/working_pictures.hpp"
#include "core/io/trace_words.hpp"

#include <ranges>
#include <set>

namespace pixelstep::art {
namespace {

constexpr double figureWidth = 596;
constexpr double figureMargin = 14;
constexpr Vec slideSize{960, 540};

/// Those that bear on any stage, and any of the rest that a figure cannot be read without.
std::string conventionsOf(const Scene& scene) {
  std::set<std::string_view> used{"y_axis"};
  std::set<const About*> asked; // each kind of item once, unless the scene is small
  for (const Stage& stage : scene.stages)
    if (asked.insert(&stage.part->about()).second || scene.stages.size() < 1000)
      for (const std::string_view name : stage.part->listing(scene.conventions).conventions) used.insert(name);
  Conventions conventions = scene.conventions;
  std::vector<std::string_view> names;
  for (const Field& field : conventions.fields())
    if (used.contains(field.name) || settingOf(field).name == "off") names.push_back(field.name);
  return "Conventions: " + settingsText(conventions, names);
}

} // namespace

StepPictures::StepPictures(std::shared_ptr<const Run> run, FigureStyle style, Detail detail, bool isSeries)
    : stepper_(std::move(run)), style_(std::move(style)), detail_(detail), isSeries_(isSeries),
      palette_(paletteOf(style_.theme == Theme::Dark)),
      shown_(scene().canvas.cutTo(style_.region.value_or(scene().canvas))), conventions_(conventionsOf(scene())) {
  if (shown_.width == 0)
    throw InputError(
        phrase("the region is off the canvas, which runs from {} to {}", scene().canvas.origin, scene().canvas.last())
            .text());
  if (style_.title.empty() && !scene().stages.empty()) style_.title = scene().stages.front().input->about().title;
  style_.notation.typographic = true;
}

std::string StepPictures::stepText() const {
  return formatted("Step {} of {}", withThousands(stepper_.step()), withThousands(stepper_.run().steps()));
}

std::string StepPictures::sentence() const {
  if (scene().stages.empty()) return "The scene is empty.";
  if (stepper_.step() == 0) return std::string(scene().stages[stepper_.stage()].input->about().summary);
  return (scene().countsSamples(stepper_.stage()) ? "In samples: " : "") +
         stepper_.explanation().sentence.text(style_.notation);
}

std::string StepPictures::description() const { return formatted("{}. {} {}", stepText(), sentence(), conventions_); }

Picture StepPictures::grid(Vec least, Vec most) {
  GridPicture grid(shown_, scene().conventions, palette_, least, most, detail_);
  grid.pixels(stepper_.surface().canvas(), scene().samples, style_.theming, palette_.ink);
  std::optional<Pixel> current;
  if (stage() < scene().stages.size() && (!isFinishedPicture(stepper_) || stage() != stepper_.stage())) {
    const auto draw = [&](const Figure& figure, std::size_t index, Int samples) {
      grid.marks(figure, scene().stages[index].part->about(), style_.notation, samples,
                 idealOpacityOf(stepper_, index, grid.zoom() / 5));
    };
    for (const std::size_t i : sketchedStages(scene(), stage()) | std::views::reverse)
      draw(sketchOf(scene(), i, stage()), i, 1);
    if (stepper_.step() > 0) draw(stepper_.explanation().figure, stepper_.stage(), scene().samples);
    grid.inputs(*scene().stages[stage()].input, style_.notation);
    if (const std::optional<Pixel> sample = stepper_.explanation().pixel)
      current = Pixel{floorDiv(sample->x, scene().samples), floorDiv(sample->y, scene().samples)};
  }
  shortfall_ = grid.shortfall();
  return grid.finish(current);
}

Picture StepPictures::header(double width) const {
  constexpr TextStyle style{Face::Bold, 21};
  Picture picture(palette_, {width, 0});
  const double room =
      width - picture.sizeOf(formatted("Step {0} of {0}", withThousands(stepper_.run().steps())), smallText).x - 24;
  std::vector<std::string> lines = wrapped(style_.title, style, room);
  if (const std::size_t most = style_.layout == Layout::Slide ? 2 : 4; lines.size() > most) {
    lines.resize(most);
    lines.back() += "…";
  }
  picture.text({width, leadingOf(style) / 2 + 1}, stepText(), palette_.muted, smallText, {1, 0.5});
  for (const std::string& line : lines) picture.paragraph(line, palette_.ink, style);
  picture.size.y = std::max(picture.size.y, leadingOf(style));
  return picture;
}

Picture StepPictures::narration(double width, std::optional<double> height) const {
  constexpr double padding = 9;
  Picture words(palette_);
  for (int size = 18; size >= 9 && (size == 18 || words.size.y + 2 * padding > height.value_or(200)); --size) {
    words = Picture(palette_, {width, 0});
    words.paragraph(sentence(), palette_.ink, {Face::Bold, static_cast<float>(size)}, 16);
    words.size.y += stepper_.explanation().working.empty() ? 0 : 2;
    words.paragraph(stepper_.explanation().working.text(style_.notation), palette_.muted,
                    {Face::Regular, static_cast<float>(size - 2)}, 16);
  }
  Picture card(palette_, {width, height.value_or(words.size.y + 2 * padding)});
  card.fill({{0, 0}, card.size}, palette_.nowPale, 8);
  card.fill({{0, 0}, {16, card.size.y}}, palette_.nowPale, 0);
  card.fill({{0, 0}, {4, card.size.y}}, palette_.now, 0);
  const double top = std::max(0.0, std::round((card.size.y - words.size.y) / 2));
  card.clip(Box{{0, 0}, card.size});
  card.place(std::move(words), {0, top});
  card.clip(std::nullopt);
  return card;
}

Picture StepPictures::footer(double width) const {
  Picture picture(palette_, {width, 6});
  const std::string step = style_.layout == Layout::Grid && !isSeries_ ? stepText() + ". " : "";
  picture.paragraph(formatted("{}{}. {}", step, conventions_, trimmed(shortfall_)), palette_.muted,
                    {Face::Regular, 12});
  return picture;
}

Picture StepPictures::figure() {
  Picture page(palette_, {figureWidth, 0});
  const bool narrated = style_.layout == Layout::Figure;
  if (narrated) page.append(header(figureWidth));
  const auto givesOnlyAMatrix = [](const Stage& stage) { return stage.outcome.matrix && !stage.outcome.shape; };
  if (!narrated || isSeries_ || !std::ranges::all_of(scene().stages, givesOnlyAMatrix))
    page.append(grid({figureWidth, 0}, {figureWidth, 520}));
  if (narrated) {
    page.size.y += 4;
    page.append(narration(figureWidth, isSeries_ ? std::optional(88.0) : std::nullopt));
  }
  if (const std::vector<MatrixView>& matrices = stepper_.explanation().matrices;
      narrated && !isSeries_ && !matrices.empty()) {
    page.size.y += 8;
    page.append(matrixPicture(matrices, style_.notation, palette_));
  }
  page.append(footer(figureWidth));
  return page;
}

Picture StepPictures::slide() {
  constexpr double panelWidth = 340;
  constexpr double cardHeight = 76;
  const Vec room = slideSize - 2 * figureMargin;
  const double left = room.x - panelWidth - 12;
  Picture page(palette_, {left, 0});
  page.append(header(left));
  const Vec area{left, room.y - page.size.y - cardHeight - 2 - footer(left).size.y};
  page.append(grid(area, area));
  page.size.y += 2;
  page.append(narration(left, cardHeight));
  page.append(footer(left));
  if (stage() < scene().stages.size())
    page.place(sidePanel(stepper_, stage(), style_.notation, palette_, {panelWidth, room.y}), {room.x - panelWidth, 0});
  page.size = room;
  return page;
}

Picture StepPictures::at(Int step) {
  stepper_.seek(step);
  Picture content = style_.layout == Layout::Slide ? slide() : figure();
  Picture page(palette_, content.size + 2 * figureMargin);
  page.fill({{0, 0}, page.size}, palette_.paper, 0);
  page.place(std::move(content), Vec(figureMargin));
  if (style_.theme == Theme::Grey) page.turnGrey();
  return page;
}

} // namespace pixelstep::art
