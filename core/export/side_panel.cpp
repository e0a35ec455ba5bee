#include "core/export/side_panel.hpp"

#include "core/export/working_pictures.hpp"

namespace pixelstep::art {
namespace {

constexpr double inset = 12;
constexpr Int measuredRows = 48; // so that a short table's columns never move

void heading(Picture& panel, std::string_view title) {
  panel.size.y += panel.size.y > 0 ? 8 : 0;
  panel.paragraph(title, panel.palette->muted, headingText);
  panel.size.y += 3;
}

void drawCode(Picture& panel, const std::vector<std::string>& code, std::size_t lines, int current) {
  constexpr double gutter = 22;
  const Palette& palette = *panel.palette;
  const double lineHeight = lines > 9 ? 17 : 20;
  TextStyle style{Face::Code, lines > 9 ? 15.0F : 17.0F};
  for (const std::string& line : code)
    while (style.size > 8 && panel.sizeOf(line, style).x > panel.size.x - gutter) --style.size;
  for (int number = 1; number <= std::ssize(code); ++number) {
    const double middle = panel.size.y + lineHeight * (number - 0.5);
    const bool now = number == current;
    if (now)
      panel.fill({{-4, middle - lineHeight / 2}, {panel.size.x + 4, middle + lineHeight / 2}}, palette.nowWash, 4);
    panel.text({13, middle}, std::to_string(number), now ? palette.nowText : palette.faint, {Face::Regular, 12},
               {1, 0.5});
    panel.text({gutter, middle}, code[static_cast<std::size_t>(number - 1)], palette.ink,
               {now ? Face::CodeBold : Face::Code, style.size}, {0, 0.5});
  }
  panel.size.y += lineHeight * static_cast<double>(lines);
}

Picture variableCards(const std::vector<Variable>& variables, Notation notation, const Palette& palette, double room) {
  constexpr double gap = 4;
  Picture cards(palette, {0, 38});
  const auto widthOf = [&](const Variable& variable) {
    return std::max(cards.sizeOf(variable.value.text(notation), boldText).x,
                    cards.sizeOf(variable.name, headingText).x) +
           10;
  };
  const auto total = [&](double least) {
    double sum = -gap;
    for (const Variable& variable : variables) sum += std::ceil(std::max(least, widthOf(variable))) + gap;
    return sum;
  };
  double least = std::floor(room / static_cast<double>(variables.size()));
  while (least > 0 && total(least) > room) least -= 2;
  for (const Variable& variable : variables) {
    const double left = cards.size.x + (cards.size.x > 0 ? gap : 0);
    const Box card{{left, 0}, {left + std::ceil(std::max(least, widthOf(variable))), cards.size.y}};
    cards.fill(card, variable.changed ? palette.nowWash : palette.paper, 6);
    cards.frame(card, palette.border, 6, 1);
    cards.text({card.center().x, 10}, variable.name, palette.muted, {Face::Regular, 13}, {0.5, 0.5});
    cards.text({card.center().x, 26}, variable.value.text(notation), palette.ink, boldText, {0.5, 0.5});
    cards.size.x = card.max.x;
  }
  return cards;
}

/// The rows around the current one, as many as fit in `room`. Later ones are faint.
Picture tableCard(const Stepper& stepper, std::size_t stage, ReportTable table, const Palette& palette, Vec room) {
  const Int rows = stepper.run().extentOf(stage).rows;
  const Int reached = stepper.stage() == stage ? stepper.row().value_or(-1) : (stepper.stage() > stage ? rows : -1);
  const Int nearFirst = std::max<Int>(0, reached - measuredRows / 2);
  const std::vector<TableEntry> near = stepper.rows(stage, nearFirst, measuredRows);
  for (const std::vector<TableEntry>& entries : {stepper.rows(stage, 0, measuredRows), near})
    for (const TableEntry& entry : entries) table.measure(entry.row);

  TableRows lines(table, palette, 14, room.x * 1.35);
  lines.spread(room.x - 4, 3);
  const double scale = std::min(1.0, (room.x - 4) / lines.width());
  Picture body(palette, {std::max(lines.width(), room.x - 4), 2});
  body.append(lines.heading());
  const double height = (room.y - 4) / scale;
  std::vector<Picture> drawn;
  drawn.reserve(near.size());
  for (Int i = nearFirst; i < nearFirst + std::ssize(near); ++i)
    drawn.push_back(lines.row(near[static_cast<std::size_t>(i - nearFirst)].row,
                              i > reached ? palette.faint : palette.ink, i == reached ? Face::Bold : Face::Regular));

  // Start as early as leaves room for the row after the current one.
  auto first = static_cast<std::size_t>(std::clamp<Int>(reached + 2 - nearFirst, 0, std::ssize(drawn)));
  for (double used = body.size.y; first > 0 && used + drawn[first - 1].size.y <= height; --first)
    used += drawn[first - 1].size.y;
  first = std::min(first, static_cast<std::size_t>(std::max<Int>(0, reached - nearFirst)));
  for (std::size_t i = first; i < drawn.size() && body.size.y + drawn[i].size.y <= height; ++i) {
    if (nearFirst + static_cast<Int>(i) == reached) {
      body.fill({{0, body.size.y}, body.size + Vec(0, drawn[i].size.y)}, palette.nowWash, 0);
      body.fill({{0, body.size.y}, {3, body.size.y + drawn[i].size.y}}, palette.now, 0);
    }
    body.append(std::move(drawn[i]));
  }
  Picture card(palette, room);
  card.fill({{0, 0}, room}, palette.paper, 6);
  card.frame({{0, 0}, room}, palette.border, 6, 1);
  card.place(std::move(body), {2, 0}, scale);
  return card;
}

} // namespace

Picture sidePanel(const Stepper& stepper, std::size_t stage, Notation notation, const Palette& palette, Vec size) {
  const Scene& scene = stepper.run().scene();
  const Item& part = *scene.stages[stage].part;
  const Listing listing = part.listing(scene.conventions);
  const Explanation none;
  const Explanation& now = stepper.stage() == stage ? stepper.explanation() : none;
  const Vec room = size - 2 * inset;

  Picture content(palette, {room.x, 0});
  heading(content, part.about().title);
  drawCode(content, now.code.empty() ? listing.code : now.code, std::max(now.code.size(), listing.code.size()),
           now.line);
  // Before the first step, empty cards hold the place that the variables will take.
  std::vector<Variable> variables = stepper.step() == 0 ? stepper.explain(1).variables : now.variables;
  if (stepper.step() == 0)
    for (Variable& variable : variables) variable = {variable.name, "–"};
  if (!variables.empty()) {
    content.size.y += 10;
    content.append(variableCards(variables, notation, palette, room.x));
  }
  if (!now.matrices.empty()) {
    content.size.y += 8;
    content.append(matrixPicture(now.matrices, notation, palette));
  }
  content.size.y += 10;
  if (!listing.columns.empty() && room.y - content.size.y > 56)
    content.append(
        tableCard(stepper, stage, ReportTable(listing.columns, notation), palette, {room.x, room.y - content.size.y}));

  Picture panel(palette, size);
  panel.fill({{0, 0}, size}, palette.panel, 10);
  const double scale = std::min(1.0, room.y / content.size.y);
  panel.place(std::move(content), Vec(inset), scale);
  return panel;
}

} // namespace pixelstep::art
